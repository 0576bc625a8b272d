"""`tablekeeper doctor`: checks the configuration, the database, the fonts and the packs. It changes nothing."""

import os
from argparse import Namespace
from collections.abc import Callable

from dotenv import dotenv_values
from PIL import features

from bot.cli import files, hosting
from bot.render import fonts
from bot.render.artist import artist_for
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.packs import read_toml
from engines.core.words import count, listing
from engines.games import GAMES, PLUG_IN_FAULTS
from engines.store import upkeep
from engines.store.database import StoreTrouble, UnusableDatabase
from engines.store.location import describe
from engines.tables import packs, trial_games


def _configuration() -> str:
    settings = hosting.read_settings()
    known = {f"TABLEKEEPER_{name.upper()}" for name in Settings.model_fields if name != "discord_token"}
    given = map(str.upper, [*os.environ, *dotenv_values(".env", encoding="utf-8-sig")])
    if unknown := sorted({name for name in given if name.startswith("TABLEKEEPER_")} - known):
        raise Refusal(f"There is no setting {listing(unknown, 'or')}. .env.example lists them.")
    if not settings.token:
        return "no DISCORD_TOKEN, so only the playground can run"
    hosting.check_token(settings.token)
    return "a token is set. Only Discord can say whether it is valid"


def _database() -> str:
    found = upkeep.examine(location := hosting.read_settings().database)
    path = describe(location)
    if found is None:
        return f"{path} will be made at the first start"
    for text in found.packs:
        data = read_toml(text)
        if game := GAMES.get(data.get("game", "")):  # the finished tables of a game may outlast it
            game.pack_type.from_data(data)
    return f"{path} is sound, with {count(found.tables, 'table')} and {count(len(found.packs), 'pack')}"


def _fonts() -> str:
    for face in (fonts.TEXT, fonts.BOLD, *(artist_for(game).theme.face for game in GAMES.values())):
        fonts.lettering("Aa 山 م 🎲", 30, face)
    joined = features.check("raqm")
    return "all load" + (
        "" if joined else ". Without FriBiDi, Arabic and Indic names are drawn letter by letter"
    )


def _packs() -> str:
    if PLUG_IN_FAULTS:
        raise Refusal(" ".join(f"{name} is left out: {why}" for name, why in PLUG_IN_FAULTS.items()))
    with files.trying_a_pack():
        for game in GAMES.values():
            _play_and_draw(game)
    return f"{count(len(GAMES), 'house pack')} played and drawn"


def _play_and_draw(game: AnyGame) -> None:
    """One trial game shows that a game is installed whole. `pack check` plays them all, for a pack that is new."""
    pack = packs.parse(game, game.house_pack_text, new=True)
    setup, artist = trial_games.setups(game, pack)[0], artist_for(game)
    *_, last = trial_games.play(game, pack, setup)
    names = [f"Player {seat + 1}" for seat in range(setup.players)]
    artist.board(game.view(last.state, None), names)
    artist.hand(game.view(last.state, 0), names)


def main(options: Namespace) -> None:
    checks: dict[str, Callable[[], str]] = {
        "Configuration": _configuration,
        "Database": _database,
        "Fonts": _fonts,
        "Packs": _packs,
    }
    faults = 0
    for name, check in checks.items():
        try:
            print(f"ok     {name}: {check()}.")
        except (Refusal, UnusableDatabase, StoreTrouble, OSError) as error:
            faults += 1
            print(f"FAULT  {name}: {error}")
    if faults:
        raise Refusal(f"Found {count(faults, 'fault')}.")
