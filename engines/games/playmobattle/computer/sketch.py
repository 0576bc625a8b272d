"""The expert's look ahead: the rest of this round and all of the next, played with rough figures."""

from math import exp

from engines.core.chance import Chance
from engines.games.playmobattle.computer.sketch_boxes import NO_BLOW, Figure
from engines.games.playmobattle.phases import contests
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Turn

_MOST_BOXES, _MOST_PURCHASES = 200, 60  # a larger shelf is judged as it stands
_ROUNDS = 2.8  # for which a box's output counts
_MERCENARY, _SAVINGS = 0.7, 1.1  # of its worth, and hit points for a dollar that is left
_NEXT_ROUND, _GLANCE = 0.25, 3.4  # how much these count, the second as a share of the shelf's value


def sketch(state: State, seat: int, glance: float, chance: Chance) -> float:
    shop = _Shop(state, chance)
    if playable := len(shop.figures) <= _MOST_BOXES:
        shop.finish_round(state)
    share = shop.share(seat)
    if playable and shop.round < shop.last_round:
        shop.next_round()
        share += _NEXT_ROUND * (shop.share(seat) - share)
    value = 1 + sum([figure.box.price for figure in shop.figures])
    lean = exp(max(-9.0, min(9.0, _GLANCE * glance / value)))
    return share * lean / (share * lean + 1 - share)


class _Shop:
    def __init__(self, state: State, chance: Chance) -> None:
        numbers = state.pack.numbers
        self.spaces = [
            Figure(unit, numbers, 0.9 + chance.below(101) / 500) if unit else None for unit in state.units
        ]
        self.figures = [figure for figure in self.spaces if figure]
        self.money, self.order, self.outbid = state.money[:], state.order, numbers.outbid
        self.round, self.last_round = state.round, state.last_round

    @property
    def rounds(self) -> float:
        return min(_ROUNDS, self.last_round - self.round)

    def share(self, seat: int) -> float:
        """The seat's share of the win. A lead feeds on itself, and the less time is left, the surer it is."""
        rounds, boxes = self.rounds, [0.0] * len(self.money)
        for figure in self.figures:
            if figure.owner is not None:
                worth = figure.worth(rounds * min(1.0, 0.8 + figure.left / 60))
                boxes[figure.owner] += worth * (_MERCENARY if rounds and figure.box.sale else 1)
        rate, power = _SAVINGS if rounds else 0.01, 2 + 6 / (1 + rounds) ** 2
        mights: list[float] = [
            (5 + own + rate * min(money, own + 20) * bool(own)) ** power
            for own, money in zip(boxes, self.money, strict=True)
        ]
        return mights[seat] / sum(mights)

    def finish_round(self, state: State) -> None:
        for figure, near in zip(self.spaces, state.shelf.adjacent, strict=True):
            if figure:
                figure.near = [other for at in near if (other := self.spaces[at])]
        if state.phase in (Phase.OPENING, Phase.RECRUITMENT):
            self._recruit(state.passes, opening=state.phase is Phase.OPENING)
            if state.phase is Phase.OPENING:
                self.next_round()
            return
        owned = self._line_up()
        if state.phase is Phase.LOCKED:
            waiting = (
                f for f, unit in zip(self.spaces, state.units, strict=True) if f and unit and not unit.acted
            )
            self._take_free_actions(list(waiting))
        elif state.turn:
            self._finish_go(state, state.turn)
        self._act(owned)

    def next_round(self) -> None:
        self.round += 1
        for figure in self.figures:
            if figure.owner is not None:
                figure.rest(figure.box.stats)
        self._lead(richest=True)
        owned = self._line_up()
        self._take_free_actions(owned)
        self._act(owned)

    def _lead(self, *, richest: bool) -> None:
        first = self.order.index((max if richest else min)(self.order, key=self.money.__getitem__))
        self.order = self.order[first:] + self.order[:first]

    def _pass_on(self) -> None:
        self.order = self.order[1:] + self.order[:1]

    def _line_up(self) -> list[Figure]:
        owned = [figure for figure in self.figures if figure.owner is not None]
        for figure in owned:
            figure.look_around()
        return owned

    def _take_free_actions(self, figures: list[Figure]) -> None:
        for figure in figures:
            if figure.locked and figure.owner is not None:
                self.money[figure.owner] += figure.take_free_action()

    def _finish_go(self, state: State, turn: Turn) -> None:
        if (figure := self.spaces[turn.at]) and (seat := figure.owner) is not None:
            figure.tactics = turn.tactics
            figure.foes = [foe for at in contests.foes(state, turn.at, turn.far) if (foe := self.spaces[at])]
            self.money[seat] += figure.activate(figure.best_blow(self.rounds) if turn.attack else NO_BLOW)
        self._pass_on()

    def _act(self, owned: list[Figure]) -> None:
        """Plays the actions, each side's most harmful boxes first, and then the recruitment."""
        rounds, ready = self.rounds, [figure for figure in owned if figure.ready]
        ready.sort(key=lambda figure: figure.best_blow(rounds).gain * figure.taste)
        queues = {seat: [figure for figure in ready if figure.owner == seat] for seat in self.order}
        while any(queues.values()):
            for seat, queue in queues.items():
                while queue and not queue[-1].ready:
                    queue.pop()
                if queue:
                    figure = queue.pop()
                    self.money[seat] += figure.activate(figure.best_blow(rounds))
        self._lead(richest=False)
        self._recruit()

    def _recruit(self, passes: int = 0, *, opening: bool = False) -> None:
        for _ in range(_MOST_PURCHASES):
            if passes >= len(self.order):
                break
            passes = 0 if self._buy(self.order[0], opening) else passes + 1
            self._pass_on()

    def _offers(self, seat: int, opening: bool) -> dict[Figure, int]:
        offers: dict[Figure, int] = {}
        for figure in self.figures:
            if figure.owner == seat:
                for other in figure.near:
                    if other.owner is None:
                        offers[other] = max(1, offers.get(other, other.box.cost) - figure.box.discount)
            elif figure.owner is None:
                if opening:
                    offers.setdefault(figure, figure.box.cost)
            elif figure.box.sale and figure.hired < self.round:
                offers[figure] = figure.bid + self.outbid
        return offers

    def _buy(self, seat: int, opening: bool) -> bool:
        """Buys the box that gives most for the money, if the seat can afford any. A rival's mercenary counts twice."""
        money, rounds = self.money[seat], self.rounds
        costs = {figure: cost for figure, cost in self._offers(seat, opening).items() if cost <= money}
        if not costs:
            return False
        best = max(costs, key=lambda f: f.worth(rounds) * f.taste * (1 + (f.owner is not None)) / costs[f])
        best.hired = self.round if best.owner is None else best.hired
        best.owner, best.bid = seat, costs[best]
        self.money[seat] -= best.bid
        return True
