"""Playmobattle: a war between the boxes on a toy shop's shelves."""

from collections import Counter
from collections.abc import Sequence

from engines.core.choices import Menu, Path
from engines.core.events import Referee
from engines.core.game import Game, RulesPage
from engines.core.results import Result
from engines.core.setup import Setting, Setup
from engines.games.playmobattle import evaluation, flow, listing, rulebook, stocking
from engines.games.playmobattle.pack import PlaymobattlePack
from engines.games.playmobattle.state import State


class Playmobattle(Game[PlaymobattlePack, State]):
    key = "playmobattle"
    title = "Playmobattle"
    tagline = "The boxes on a toy shop's shelf go to war."
    aim = (
        "Buy boxes, earn money with them and strike your neighbours’. A box’s price is its hit points, and "
        "whoever owns most hit points when the shop closes wins."
    )
    credit = "a fan, on the blog Workshop Yesterday"
    players = range(2, 7)
    pack_type = PlaymobattlePack
    state_type = State
    lessons = rulebook.LESSONS
    upload = listing.UPLOAD
    halt = "Rule One"

    def settings(self, pack: PlaymobattlePack) -> Sequence[Setting]:
        return stocking.settings(pack)

    def check_setup(self, pack: PlaymobattlePack, setup: Setup) -> None:
        stocking.check(pack, setup)

    def lay_out(self, pack: PlaymobattlePack, setup: Setup, referee: Referee) -> State:
        return stocking.lay_out(pack, setup, referee)

    def proceed(self, state: State, referee: Referee) -> None:
        flow.proceed(state, referee)

    def due(self, state: State) -> Sequence[int]:
        return state.waiting

    def menu(self, state: State, seat: int) -> Menu | None:
        return flow.menu(state, seat)

    def status(self, state: State) -> str:
        return flow.status(state)

    def topic(self, state: State) -> str:
        return state.phase

    def result(self, state: State) -> Result:
        return flow.result(state)

    def evaluate(self, state: State, seat: int) -> float:
        return evaluation.evaluate(state, seat)

    def shortlist(self, state: State, seat: int) -> Sequence[Path] | None:
        return evaluation.shortlist(state, seat)

    def census(self, state: State) -> Counter[str]:
        """A shelf is drawn from the catalogue, so what is kept is how many different boxes it has."""
        boxes = [*(unit.box for unit in state.units if unit), *state.sold]
        return Counter(
            {
                "boxes to each space": len(set(boxes)) // len(state.units),
                "too many": len(boxes) - len(state.units),
            }
        )

    def rules(self, pack: PlaymobattlePack) -> Sequence[RulesPage]:
        return rulebook.pages(pack)
