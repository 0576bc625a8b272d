"""Playground Empires: school factions fight for a hex playground."""

from collections import Counter
from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import Game, RulesPage
from engines.core.results import Result
from engines.core.setup import Setting, Setup, Value
from engines.games.empires import building, deck, evaluation, flow, hidden, rulebook, scoring
from engines.games.empires.pack import EmpiresPack
from engines.games.empires.state import State


class Empires(Game[EmpiresPack, State]):
    key = "empires"
    title = "Playground Empires"
    tagline = "Lead a school gang, and conquer the playground."
    aim = (
        "Spread out to earn popularity, spend it on throwers and sluggers, and score by taking territories "
        "from others and holding the centre. First to 15 wins."
    )
    credit = "Sterling Birdwell, Hachette Games"
    players = range(2, 7)
    pack_type = EmpiresPack
    state_type = State
    lessons = rulebook.LESSONS
    secrets = hidden.SECRETS

    def settings(self, pack: EmpiresPack) -> Sequence[Setting]:
        return [building.MAP]

    def factions(self, pack: EmpiresPack) -> Sequence[Value]:
        return [Value(faction.id, faction.name, faction.style) for faction in pack.factions]

    def faction_of(self, state: State, seat: int) -> str:
        return state.empires[seat].side.id

    def lay_out(self, pack: EmpiresPack, setup: Setup, referee: Referee) -> State:
        return building.lay_out(pack, setup, referee)

    def proceed(self, state: State, referee: Referee) -> None:
        flow.proceed(state, referee)

    def due(self, state: State) -> Sequence[int]:
        return state.waiting

    def menu(self, state: State, seat: int) -> Menu | None:
        return flow.menu(state, seat)

    def status(self, state: State) -> str:
        return flow.status(state)

    def topic(self, state: State) -> str:
        return state.asked

    def result(self, state: State) -> Result:
        return scoring.result(state)

    def evaluate(self, state: State, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def shortlist(self, state: State, seat: int) -> Sequence[Path] | None:
        return evaluation.shortlist(state, seat)

    def guess(self, state: State, chance: Chance) -> None:
        hidden.guess(state, chance)

    def census(self, state: State) -> Counter[str]:
        """The supply is what is not on the map, so any count below zero shows up as a unit too many."""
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

    def rules(self, pack: EmpiresPack) -> Sequence[RulesPage]:
        return rulebook.pages(pack)
