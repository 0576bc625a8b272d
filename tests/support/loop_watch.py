"""Notices when the product calls a game's code on the event loop, where it could hold up every table."""

import inspect
import sys
import threading
from functools import wraps

from bot.render.artist import artist_for
from engines.core.choices import Menu
from engines.core.game import Game
from engines.core.packs import Pack
from engines.core.walking import Step
from engines.games import GAMES

_HARMLESS = {"check_players"}


def _product_coroutine():
    """The innermost coroutine on the stack, if it is the product's and not a test's."""
    frame = sys._getframe()
    while frame and not frame.f_code.co_flags & inspect.CO_COROUTINE:
        frame = frame.f_back
    module = frame.f_globals["__name__"] if frame else ""
    return f"{module}, line {frame.f_lineno}" if module.startswith(("bot.", "engines.")) else None


def watch(monkeypatch):
    """Returns the set in which such calls are noted."""
    found = set()

    def watched(function):
        @wraps(function)
        def call(*arguments, **named):
            if threading.current_thread() is threading.main_thread() and (caller := _product_coroutine()):
                found.add(f"{function.__qualname__} from {caller}")
            return function(*arguments, **named)

        return call

    for kind in (
        Game,
        Menu,
        Step,
        *(type(each) for game in GAMES.values() for each in (game, artist_for(game))),
    ):
        for name, member in list(vars(kind).items()):
            if inspect.isfunction(member) and not name.startswith("_") and name not in _HARMLESS:
                monkeypatch.setattr(kind, name, watched(member))
    monkeypatch.setattr(Pack, "parse", classmethod(watched(Pack.parse.__func__)))
    return found
