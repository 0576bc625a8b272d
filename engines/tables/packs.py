"""Checking a pack that someone has written: its form, and then that it can be played."""

import unicodedata
from typing import Any

import tomli_w

from engines.core.chance import FastChance
from engines.core.errors import BadPack, Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.packs import MOST_BYTES, Pack, read_toml
from engines.core.setup import Setup
from engines.core.shapes import plain
from engines.core.walking import random_move
from engines.core.words import listing
from engines.games import GAMES
from engines.uploads import pack_reader, sheets, xlsx
from engines.uploads.text import decoded

_MOST_MOVES = 5000


def text_of(data: bytes) -> str:
    """A pack's file, TOML or XLSX, as the TOML that is stored."""
    sheets.check_size(len(data), MOST_BYTES)
    if xlsx.is_workbook(data):
        text = tomli_w.dumps(plain(pack_reader.read(data, lambda key: _named(key).pack_type)))
        sheets.check_size(len(text.encode()), MOST_BYTES)
        return text
    text = unicodedata.normalize("NFC", decoded(data)).replace("\N{NO-BREAK SPACE}", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def game_of(text: str) -> AnyGame:
    return _named(read_toml(text).get("game"))


def _named(key: object) -> AnyGame:
    if not isinstance(key, str) or key not in GAMES:
        raise BadPack(f"game: the pack must say which it is for: {listing(GAMES, 'or')}")
    return GAMES[key]


def parse(game: AnyGame, text: str) -> Pack:
    pack: Pack = game.pack_type.parse(text)
    if pack.game != game.key:
        raise BadPack(f"game: this pack is for {pack.game}, not {game.key}")
    return pack


def try_out(game: AnyGame, pack: Pack) -> list[Any]:
    """Plays a random game at each player count, and returns a state from the middle of each."""
    states = []
    for players in game.players:
        try:
            game.rules(pack)
            states += _trial(game, pack, players)
        except BadPack:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: is there too little of something?"
            raise BadPack(f"A trial game for {players} broke off ({cause})") from None
    if not states:
        raise BadPack("No number of players can start a game with this pack.")
    return states


def _trial(game: AnyGame, pack: Pack, players: int) -> list[Any]:
    """The state from the middle, or none if the pack is not for so many."""
    referee, whims = Referee(FastChance(players)), FastChance(0)
    try:
        middle = state = game.start(pack, Setup(players), referee)
    except Refusal:
        return []
    for moves in range(_MOST_MOVES):
        if not (due := game.due(state)):
            game.result(state)
            return [middle]
        middle = state.clone() if moves <= 30 else middle
        menu = game.menu(state, due[0])
        assert menu is not None
        game.play(state, random_move(menu, whims), referee)
    raise BadPack(f"A trial game for {players} did not end within {_MOST_MOVES:,} moves.")
