"""`tablekeeper doctor`: checks the configuration, the database, the fonts and the packs. It changes nothing."""

import os
from argparse import Namespace
from collections.abc import Callable

from dotenv import dotenv_values
from PIL import features

from bot.cli import files, hosting
from bot.features.packs.check import check_pack
from bot.render import fonts
from bot.render.artist import artist_for
from bot.settings import Settings
from engines.core.errors import Refusal
from engines.core.packs import read_toml
from engines.core.words import count, listing
from engines.games import GAMES, PLUG_IN_FAULTS
from engines.store import upkeep
from engines.store.database import StoreTrouble, UnusableDatabase
from engines.store.location import describe
from engines.tables import packs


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
        if read_toml(text).get("game") in GAMES:  # the finished tables of a game may outlast it
            packs.parse(packs.game_of(text), text)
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
        checked = [check_pack(game.house_pack_text) for game in GAMES.values()]
    return f"{count(len(checked), 'house pack')} played and drawn"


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
