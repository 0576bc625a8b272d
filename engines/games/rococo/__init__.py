"""Rococo: tailors dress the king's ball, with a small deck of employees."""

from collections import Counter

from engines.core.editions import find_edition, mark_first_edition
from engines.core.events import Referee
from engines.core.game import Complexity, Game
from engines.core.installation import ASSETS
from engines.core.length import Length
from engines.core.messages import Message
from engines.core.setup import Setup
from engines.games.rococo.computer import evaluation
from engines.games.rococo.computer.features import features
from engines.games.rococo.editions import EDITIONS
from engines.games.rococo.pack import RococoPack
from engines.games.rococo.phases import flow, hidden_information, rounds, scoring, tokens
from engines.games.rococo.state import State, Task
from engines.games.rococo.text import advice, glossary, rulebook
from engines.games.rococo.text.lessons import lessons_for


class Rococo(Game[RococoPack, State]):
    key = "rococo"
    title = "Rococo"
    tagline = Message("Run a tailor's shop, and dress the king's ball.")
    fun = Message("Hire clever staff, and snatch the silk that your rivals were saving for.")
    complexity = Complexity.HEAVY
    aim = Message(
        "Most prestige wins. Buy silk and make garments, then rent them to guests for prestige or sell them "
        "for Livre to fund decorations."
    )
    credit = Message("Matthias Cramer, Louis Malz and Stefan Malz, Eagle-Gryphon Games")
    players = range(2, 6)
    face_up = ("drawers",)
    lengths = Length(88, 26, 8), Length(170, 58, 12)
    pack_type = RococoPack
    state_type = State
    folder = ASSETS / "packs" / key
    pictures = "bot.render.games.rococo"
    editions = EDITIONS
    upgrades = (mark_first_edition,)
    lessons_for = staticmethod(lessons_for)
    secrets = hidden_information.SECRETS

    proceed = staticmethod(flow.proceed)
    play = staticmethod(flow.play)
    due = staticmethod(flow.due)
    menu = staticmethod(flow.menu)
    status = staticmethod(flow.status)
    result = staticmethod(scoring.result)
    evaluate = staticmethod(evaluation.evaluate)
    features = staticmethod(features)
    guess = staticmethod(hidden_information.guess)
    rules = staticmethod(rulebook.pages)
    glossary = staticmethod(glossary.terms)
    idea = staticmethod(advice.idea)
    advice = staticmethod(advice.advice)

    def lay_out(self, pack: RococoPack, setup: Setup, referee: Referee) -> State:
        state = rounds.lay_out(pack, setup.players, referee)
        state.edition = find_edition(EDITIONS, setup.edition)
        return state

    def topic(self, state: State) -> str:
        return "halls" if Task.FREE_TILE in state.tasks else state.phase

    def components_at(self, state: State) -> dict[str, str]:
        return {
            tokens.slot(drawer, slot): tile.id
            for drawer, tiles in enumerate(state.drawers)
            for slot, tile in enumerate(tiles)
            if tile
        }

    def census(self, state: State) -> Counter[str]:
        pieces = [
            *state.garment_bag, *state.garment_discards, *state.windows,
            *state.tile_bag, *state.tile_discards, *(tile for drawer in state.drawers for tile in drawer),
            *state.deck, *state.for_hire, *state.departed,
        ]  # fmt: skip
        tokens = len(state.all_halls) + sum(owner is not None for owner in state.patrons)
        for shop in state.shops:
            pieces += [*shop.staff, *shop.rack, *(guest.garment for guest in shop.guests)]
            tokens += shop.tokens + len(shop.guests)
        return Counter(piece.id for piece in pieces if piece) + Counter({"trademark tokens": tokens})
