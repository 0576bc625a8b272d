"""What a server's pack may be called. Its name is also written into it, so that its files and records carry it."""

import re
import tomllib
import unicodedata
from contextlib import suppress

import tomli_w

from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import read_toml

LONGEST = 32
HOUSE = "House pack"
UNNAMED = "Server pack"  # for an edited copy that still has the house pack's name
_NAME_LINE = re.compile(r"^name[ \t]*=.*\n", re.MULTILINE)


def shown(name: str) -> Text:
    """The house pack's name is in the reader's language, and any other is as its moderator wrote it."""
    return Message("House pack") if name == HOUSE else name


def same(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _imitates_house_pack(game: AnyGame, name: str) -> bool:
    return _letters(name) in (_letters(HOUSE), _letters(game.house_pack.name))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())).removeprefix("the")


def typed(game: AnyGame, name: str) -> str:
    """The name that a moderator has typed, tidied. It refuses one that a pack may not have."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not (0 < len(name) <= LONGEST and name.isprintable()):
        raise Refusal(Message("A pack's name has 1 to {n} characters, and no invisible ones.", n=LONGEST))
    if _imitates_house_pack(game, name):
        raise Refusal(Message("“{name}” would be taken for the house pack. Choose another name.", name=name))
    return name


def own(game: AnyGame, written: str) -> str:
    """The name for a pack that was given none but the one written in it."""
    return UNNAMED if _imitates_house_pack(game, written) else " ".join(written.split())


def renamed(pack_text: str, name: str) -> str:
    """The pack with that name. It keeps its comments, unless its name is written in an unusual way."""
    data = read_toml(pack_text)
    if data["name"] == name:
        return pack_text
    wanted = data | {"name": name}
    edited = _NAME_LINE.sub(lambda _: tomli_w.dumps({"name": name}), pack_text, count=1)
    with suppress(tomllib.TOMLDecodeError):
        if tomllib.loads(edited) == wanted:
            return edited
    return tomli_w.dumps(wanted)
