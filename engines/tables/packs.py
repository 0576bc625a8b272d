"""Checking a pack that someone has written: its form, and then that it can be played."""

import unicodedata
from collections.abc import Mapping
from typing import Any

import tomli_w

from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.messages import Listing, Message
from engines.core.packs import MOST_BYTES, Pack, read_toml
from engines.core.shapes import plain
from engines.games import GAMES
from engines.tables import trial_games
from engines.uploads import pack_reader, sheets, xlsx
from engines.uploads.text import decoded

_MIDDLE = 30  # moves


def text_of(data: bytes, *, new: bool = False, games: Mapping[str, AnyGame] = GAMES) -> str:
    """A pack's file, TOML or XLSX, as the TOML that is stored. If `new`, a workbook's limits are told by cell."""
    sheets.check_size(len(data), MOST_BYTES)
    if xlsx.is_workbook(data):
        text = tomli_w.dumps(plain(pack_reader.read(data, lambda key: _named(key, games).pack_type, new=new)))
        sheets.check_size(len(text.encode()), MOST_BYTES)
        return text
    text = unicodedata.normalize("NFC", decoded(data)).replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def game_of(text: str, games: Mapping[str, AnyGame] = GAMES) -> AnyGame:
    return _named(read_toml(text).get("game"), games)


def _named(key: object, games: Mapping[str, AnyGame]) -> AnyGame:
    if not isinstance(key, str) or key not in games:
        raise BadPack(Message("game: the pack must say which it is for: {games}", games=Listing(games, "or")))
    return games[key]


def parse(game: AnyGame, text: str, *, new: bool = False) -> Pack:
    pack: Pack = game.pack_type.parse(text, new=new)
    if pack.game != game.key:
        raise BadPack(Message("game: this pack is for {named}, not {game}", named=pack.game, game=game.key))
    return pack


def try_out(game: AnyGame, pack: Pack) -> list[Any]:
    """Plays the trial games, and returns a state from the middle of each. Any error but `BadPack` is a bug."""
    game.rules(pack)
    states = []
    for setup in trial_games.setups(game, pack):
        *_, middle = (at.state.clone() for at in trial_games.play(game, pack, setup) if at.number <= _MIDDLE)
        states.append(middle)
    return states
