from engines.games.rococo.kinds import Ornament
from engines.games.rococo.state import Guest, Phase
from tests.support.driver import Driver


class Game(Driver):
    key = "rococo"

    def cards(self, names):
        return [self[name] for name in names.split()]

    def rest_round(self):
        """Everyone picks the first cards on offer, and does nothing with them."""
        number = self.state.round
        while self.due and self.state.round == number:
            step = self.step(self.due[0])
            while not step.whole:
                choices = step.menu.open_choices()
                step = step.take(next((c for c in choices if c.token in ("no action", "skip")), choices[0]))
            self.game.play(self.state, step, self.referee)


class Table(Game):
    """Seat 0 is to act with the given hand. The others hold a Stitcher, so the round goes on."""

    def __init__(self, hand="couturier", rack="", players=2, window="", **goods):
        super().__init__(players)
        self.shops, self.shop = self.state.shops, self.state.shops[0]
        for shop in self.shops:
            shop.owed, shop.picked = 0, self.cards(hand if shop is self.shop else "stitcher")
            shop.supply = [card for card in shop.supply if card not in shop.picked]
        self.shop.rack = [self[f"tile-{number}"] for number in rack.split()]
        for name, amount in goods.items():
            setattr(self.shop, name, amount)
        if window:
            self.state.windows = [None] * 5 + [self[window]]
        self.state.phase, self.state.first, self.state.turn, self.state.waiting = Phase.ACT, 0, 0, [0]

    @property
    def goods(self):
        return self.shop.livre, self.shop.thread, self.shop.lace

    def drawer(self, *numbers):
        self.state.drawers[0] = [number and self[f"tile-{number}"] for number in numbers]

    def rent(self, seat, garment, hall, space):
        self.shops[seat].guests.append(Guest(self[garment], hall, space))

    def fund(self, seat, kind, *places):
        for place in places:
            self.state.patrons[self.state.side.numbers[Ornament(kind)][place]] = seat

    def line(self, label):
        return next(line.figures for line in self.game.result(self.state).lines if str(line.label) == label)


def names(components):
    return [component and component.id for component in components]
