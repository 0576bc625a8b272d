"""Playground Empires: school factions fight for a hex playground.

To add a card, add a line to `plans` in `assets/packs/empires/house.toml`. Only a new kind of effect needs code, in
`effects.py`, `effect_words.py` and `phases/cards.py`: see “Adding a card” in `docs/games/empires.md`.
"""

from collections import Counter
from collections.abc import Sequence

from engines.core.game import Complexity, Game
from engines.core.installation import ASSETS
from engines.core.length import Length
from engines.core.messages import Message, Text, name_of
from engines.core.setup import Setting, Value
from engines.games.empires.computer import evaluation
from engines.games.empires.computer.features import features
from engines.games.empires.computer.longlist import longlist
from engines.games.empires.computer.sketch import sketch
from engines.games.empires.editions import EDITIONS
from engines.games.empires.pack import EmpiresPack
from engines.games.empires.phases import deck, flow, hidden_information, scoring, setting_up
from engines.games.empires.state import UPGRADES, Ask, State
from engines.games.empires.text import advice, glossary, rulebook
from engines.games.empires.text.lessons import LESSONS, race_to


class Empires(Game[EmpiresPack, State]):
    key = "empires"
    title = "Playground Empires"
    tagline = Message("Lead a school gang, and conquer the playground.")
    fun = Message("Spring secret plans and roll for battle, where the teacher can’t see.")
    complexity = Complexity.HEAVY
    aim = race_to(15)
    credit = Message("Sterling Birdwell, Hachette Games")
    players = range(2, 7)
    face_up = ("phase", "turn")
    lengths = Length(77, 7, 4), Length(177, 12, 8)
    pack_type = EmpiresPack
    state_type = State
    folder = ASSETS / "packs" / key
    pictures = "bot.render.games.empires"
    editions = EDITIONS
    upgrades = UPGRADES
    lessons = LESSONS
    secrets = hidden_information.SECRETS

    lay_out = staticmethod(setting_up.lay_out)
    proceed = staticmethod(flow.proceed)
    menu = staticmethod(flow.menu)
    status = staticmethod(flow.status)
    result = staticmethod(scoring.result)
    evaluate = staticmethod(evaluation.evaluate)
    features = staticmethod(features)
    shortlist = staticmethod(evaluation.shortlist)
    longlist = staticmethod(longlist)
    sketch = staticmethod(sketch)
    guess = staticmethod(hidden_information.guess)
    rules = staticmethod(rulebook.pages)
    glossary = staticmethod(glossary.terms)
    idea = staticmethod(advice.idea)
    advice = staticmethod(advice.advice)

    def aim_in(self, state: State) -> Text:
        return race_to(state.pack.numbers.goal)

    def settings(self, pack: EmpiresPack) -> Sequence[Setting]:
        return [setting_up.MAP]

    def factions(self, pack: EmpiresPack) -> Sequence[Value]:
        return [Value(faction.id, name_of(faction), faction.introduction) for faction in pack.factions]

    def faction_of(self, state: State, seat: int) -> str:
        return state.empires[seat].side.id

    def components_at(self, state: State) -> dict[str, str]:
        return {state.ground.tokens[place]: state.ground[place].id for place in state.ground.places}

    def due(self, state: State) -> Sequence[int]:
        return state.waiting

    def topic(self, state: State) -> str:
        """The kind of decision that is asked for.

        Where leaders return and where units flee are both matters of exile.
        """
        return Ask.MINOR if state.asked in (Ask.RETURN, Ask.FLIGHT) else state.asked

    def census(self, state: State) -> Counter[str]:
        """Counts the plans, and any units too many.

        The supply is what is not on the map, so any count below zero shows up as a unit too many.
        """
        held = [plan for empire in state.empires for plan in empire.plans]
        box = Counter(plan.id for plan in (*held, *state.discards, *deck.undrawn(state)))
        squads = [
            *state.active,
            *state.stunned,
            *state.invaders.values(),
            *map(state.supply, range(len(state.empires))),
        ]
        box["units too many"] = -sum(min(0, *squad) for squad in squads)
        return +box
