import ast
import re
from pathlib import Path

import bot
from bot.client import create_bot
from bot.settings import Settings


def test_every_subcommand_that_a_message_names_exists():
    commands = {each.qualified_name for each in create_bot(Settings.model_construct()).tree.walk_commands()}
    root = Path(bot.__file__).parent.parent
    texts = [
        node.value
        for package in ("bot", "engines")
        for file in (root / package).rglob("*.py")
        if re.search("/(gm|league) ", source := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    named = {name for text in texts for name in re.findall(r"/((?:gm|league) [a-z-]+)", text)}
    assert "gm ban" in named
    assert named <= commands
