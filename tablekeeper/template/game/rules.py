"""The rules. They are pure: no clock, no files, and chance only from the referee."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from tablekeeper import (
    Choice,
    Claim,
    Complexity,
    Each,
    Game,
    Line,
    Menu,
    Message,
    Ref,
    Referee,
    Result,
    RulesPage,
    Setup,
    Step,
    Term,
    Text,
    ThePack,
    name_of,
    places_by,
    who,
)

from . import lessons
from .lessons import points
from .pack import Good, MarketPack

STALLS = 3


@dataclass(slots=True)
class State:
    pack: ThePack[MarketPack]
    market: list[Ref[Good]]
    baskets: list[list[Ref[Good]]]  # by seat
    first: int
    turns: int = 0
    round: int = 1

    def clone(self) -> "State":
        return replace(self, market=[*self.market], baskets=[[*basket] for basket in self.baskets])

    def points_for_goods(self, seat: int) -> int:
        return sum(good.points for good in self.baskets[seat])

    def points_for_pairs(self, seat: int) -> int:
        return self.pack.pair_bonus * sum(held // 2 for held in Counter(self.baskets[seat]).values())

    def score(self, seat: int) -> int:
        return self.points_for_goods(seat) + self.points_for_pairs(seat)

    def gain(self, seat: int, good: Good) -> int:
        return good.points + self.pack.pair_bonus * (self.baskets[seat].count(good) % 2)


def take(state: State, seat: int, good: Good, referee: Referee) -> None:
    referee.tell(
        Message(
            "{player} takes {good}, for {points}.",
            player=who(seat),
            good=good,
            points=points(state.gain(seat, good)),
        )
    )
    state.market.remove(good)
    state.baskets[seat].append(good)
    state.turns += 1
    state.round = min(state.pack.rounds, 1 + state.turns // len(state.baskets))


class ExampleGame(Game[MarketPack, State]):
    key = "example-game"
    title = "Example Game"
    tagline = Message("Pick the best of the market.")
    fun = Message("Take the good that a rival needs for a pair.")
    complexity = Complexity.LIGHT
    aim = Message("Score the most points with goods, and with pairs of them.")
    credit = Message("made from tablekeeper’s template")
    players = range(2, 5)
    pack_type, state_type = MarketPack, State
    lessons = lessons.LESSONS
    folder = Path(__file__).parent
    pictures = f"{__package__}.pictures"

    def lay_out(self, pack: MarketPack, setup: Setup, referee: Referee) -> State:
        first = referee.chance.below(setup.players)
        referee.tell(Message("{player} begins.", player=who(first)))
        return State(pack, [], [[] for _ in range(setup.players)], first)

    def proceed(self, state: State, referee: Referee) -> None:
        while len(state.market) < STALLS:
            state.market.append(
                referee.chance.pick([good for good in state.pack.goods if good not in state.market])
            )

    def due(self, state: State) -> list[int]:
        seats = len(state.baskets)
        return [(state.first + state.turns) % seats] if state.turns < state.pack.rounds * seats else []

    def menu(self, state: State, seat: int) -> Menu | None:
        def offer(good: Good) -> Choice:
            # The contract plays each choice, to see that its claim is true.
            outcome = points(
                Claim(state.gain(seat, good), lambda after: after.score(seat) - state.score(seat))
            )
            return Choice(good.id, name_of(good), outcome=outcome, play=partial(take, state, seat, good))

        return (
            Menu(Message("Which good do you take?"), Each(offer, [*state.market]))
            if seat in self.due(state)
            else None
        )

    def status(self, state: State) -> Text:
        return Message("Round {n} of {last}", n=state.round, last=state.pack.rounds)

    def result(self, state: State) -> Result:
        seats = range(len(state.baskets))
        totals = tuple(map(state.score, seats))
        lines = (
            Line(Message("Goods"), tuple(map(state.points_for_goods, seats))),
            Line(Message("Pairs"), tuple(map(state.points_for_pairs, seats))),
        )
        return Result(totals, places_by([(total,) for total in totals]), lines)

    def evaluate(self, state: State, seat: int) -> float:
        return state.score(seat) - max(
            state.score(other) for other in range(len(state.baskets)) if other != seat
        )

    def features(self, state: State, seat: int) -> list[float]:
        progress = state.turns / (state.pack.rounds * len(state.baskets))
        best = max(state.gain(seat, good) for good in state.market) if seat in self.due(state) else 0
        return [progress, state.score(seat), state.pack.rounds - len(state.baskets[seat]), best]

    def census(self, state: State) -> Counter[str]:
        """Goods never run out, so all that is limited here is the baskets."""
        return Counter(baskets=len(state.baskets))

    def topic(self, state: State) -> str:
        return "market"

    def advice(self, state: State, seat: int, move: Step) -> Text:
        [good] = [good for good in state.market if good.id == move.path[0]]
        return Message(
            "Take {good}, which scores {points}.", good=good, points=points(state.gain(seat, good))
        )

    def rules(self, pack: MarketPack) -> list[RulesPage]:
        return lessons.rulebook(pack)

    def glossary(self, pack: MarketPack) -> list[Term]:
        return lessons.glossary(pack)
