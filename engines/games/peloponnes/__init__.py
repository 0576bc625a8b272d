"""Peloponnes: eight auctions grow a Greek city state."""

from collections import Counter
from collections.abc import Sequence

from engines.core.events import Referee
from engines.core.game import Complexity, Game
from engines.core.installation import ASSETS
from engines.core.length import Length
from engines.core.messages import Message, Text
from engines.core.setup import Setup
from engines.games.peloponnes.computer import evaluation
from engines.games.peloponnes.computer.features import features
from engines.games.peloponnes.pack import PeloponnesPack
from engines.games.peloponnes.phases import flow, scoring, setting_up
from engines.games.peloponnes.state import Stage, State
from engines.games.peloponnes.text import advice, glossary, rulebook
from engines.games.peloponnes.text.lessons import AIM, SOLO_AIM, lessons_for


class Peloponnes(Game[PeloponnesPack, State]):
    key = "peloponnes"
    title = "Peloponnes"
    tagline = Message("Grow a Greek city state in eight auctions.")
    fun = Message("You get one bid a round, and a disaster is always on its way.")
    complexity = Complexity.LIGHT
    aim = AIM
    credit = Message("Bernd Eisenstein, Irongames")
    players = range(1, 6)
    lengths = Length(34, 11, 6), Length(69, 28, 11)
    pack_type = PeloponnesPack
    state_type = State
    folder = ASSETS / "packs" / key
    pictures = "bot.render.games.peloponnes"
    lessons_for = staticmethod(lessons_for)
    daily = True

    proceed = staticmethod(flow.proceed)
    menu = staticmethod(flow.menu)
    status = staticmethod(flow.status)
    result = staticmethod(scoring.result)
    evaluate = staticmethod(evaluation.evaluate)
    features = staticmethod(features)
    rules = staticmethod(rulebook.pages)
    glossary = staticmethod(glossary.terms)
    idea = staticmethod(advice.idea)
    advice = staticmethod(advice.advice)

    def lay_out(self, pack: PeloponnesPack, setup: Setup, referee: Referee) -> State:
        return setting_up.lay_out(pack, setup.players)

    def due(self, state: State) -> Sequence[int]:
        return state.waiting

    def aim_in(self, state: State) -> Text:
        return SOLO_AIM if state.solo else self.aim

    def topic(self, state: State) -> str:
        if state.stage is Stage.PLACEMENT:
            return ""  # its picture and its buttons say all there is to it
        return "buying" if state.solo and state.stage is Stage.AUCTION else state.stage

    def census(self, state: State) -> Counter[str]:
        tiles = [*state.unseen, *state.gone, *(lot.tile for lot in state.lots)]
        for city in state.cities:
            tiles += [*city.tiles, *filter(None, [city.won])]
        chits = [chit or "blank" for chit in state.chit_bag + state.chits]
        return Counter([*(tile.id for tile in tiles), *chits])
