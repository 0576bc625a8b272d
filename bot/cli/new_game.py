"""`tablekeeper new-game`: writes a package with a tiny working game, to be made into one's own."""

import re
from argparse import Namespace
from pathlib import Path

from bot.cli import files
from engines.core import registry
from engines.core.errors import Refusal
from engines.core.installation import ROOT
from engines.games import GAMES

_TEMPLATE = ROOT / "tablekeeper" / "template"


def main(options: Namespace) -> None:
    words = options.name.lower().replace("_", " ").replace("-", " ").split()
    registry.check_key(key := "-".join(words), GAMES)
    folder: Path = options.out or Path(f"tablekeeper-{key}")
    if folder.exists():
        raise Refusal(f"{folder} exists already. Name a new folder with --out.")
    title, package = " ".join(words).title(), "_".join(["tablekeeper", *words])
    names = {
        "tablekeeper_example_game": package,
        "example-game": key,
        "Example Game": title,
        "ExampleGame": f"{title.replace(' ', '')}Game",
    }
    places = {_TEMPLATE / "pyproject.toml.in": "pyproject.toml", _TEMPLATE / "README.md": "README.md"}
    places |= {file: f"{package}/{file.name}" for file in sorted((_TEMPLATE / "game").glob("*.*"))}
    for source, place in places.items():
        text = re.sub("|".join(names), lambda found: names[found[0]], source.read_text(encoding="utf-8"))
        files.write(folder / place, text.encode())
    print(f"Next: pip install --editable {folder.absolute()}\nThen /{key} is there in: tablekeeper demo")
