"""Playmobattle: a war between the boxes on a toy shop's shelves."""

from collections import Counter
from collections.abc import Sequence

from engines.core.game import Complexity, Game
from engines.core.installation import ASSETS
from engines.core.length import Length
from engines.core.messages import Message
from engines.games.playmobattle import price_list
from engines.games.playmobattle.computer import evaluation
from engines.games.playmobattle.computer.features import features
from engines.games.playmobattle.computer.longlist import longlist
from engines.games.playmobattle.computer.sketch import sketch
from engines.games.playmobattle.editions import EDITIONS
from engines.games.playmobattle.pack import PlaymobattlePack
from engines.games.playmobattle.phases import flow, setting_up
from engines.games.playmobattle.phases import settings as lobby
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import MOST_SEATS, UPGRADES, State
from engines.games.playmobattle.text import advice, glossary, lessons, rulebook


class Playmobattle(Game[PlaymobattlePack, State]):
    key = "playmobattle"
    title = "Playmobattle"
    tagline = Message("The boxes on a toy shop's shelf go to war.")
    fun = Message("Buy an army of boxed toys, and knock your rivals’ off the shelf.")
    complexity = Complexity.MEDIUM
    aim = Message(
        "Buy boxes, earn money with them and strike your rivals’. Whoever’s boxes have the most hit points (HP) "
        "after the last round wins."
    )
    credit = Message("a fan, on the blog Workshop Yesterday")
    players = range(2, MOST_SEATS + 1)
    lengths = Length(191, 48, 10), Length(210, 73, 15)
    pack_type = PlaymobattlePack
    state_type = State
    folder = ASSETS / "packs" / key
    pictures = "bot.render.games.playmobattle"
    editions = EDITIONS
    upgrades = UPGRADES
    aim_in = staticmethod(lessons.aim_in)
    lessons = lessons.LESSONS
    upload = price_list.UPLOAD
    halt = Message("Rule One")

    settings = staticmethod(lobby.settings)
    pack_notes = staticmethod(price_list.notes)
    check_setup = staticmethod(lobby.check)
    lay_out = staticmethod(setting_up.lay_out)
    proceed = staticmethod(flow.proceed)
    menu = staticmethod(flow.menu)
    status = staticmethod(rounds.status)
    result = staticmethod(flow.result)
    evaluate = staticmethod(evaluation.evaluate)
    features = staticmethod(features)
    shortlist = staticmethod(evaluation.shortlist)
    longlist = staticmethod(longlist)
    sketch = staticmethod(sketch)
    rules = staticmethod(rulebook.pages)
    glossary = staticmethod(glossary.terms)
    idea = staticmethod(advice.idea)
    advice = staticmethod(advice.advice)

    def components_at(self, state: State) -> dict[str, str]:
        return {
            token: unit.box.id for token, unit in zip(state.shelf.tokens, state.units, strict=True) if unit
        }

    def due(self, state: State) -> Sequence[int]:
        return state.waiting

    def topic(self, state: State) -> str:
        return state.phase

    def census(self, state: State) -> Counter[str]:
        """Counts the boxes against the spaces.

        A shelf is drawn from the catalogue, so only the number of different boxes stays constant.
        """
        boxes = [*(unit.box for unit in state.units if unit), *state.sold]
        return Counter(
            {
                "boxes to each space": len(set(boxes)) // len(state.units),
                "too many": len(boxes) - len(state.units),
            }
        )
