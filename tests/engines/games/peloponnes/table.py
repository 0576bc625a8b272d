from engines.games.peloponnes.state import City, Lot, Stage
from tests.support.driver import Driver


class Table(Driver):
    """Starts from empty cities without a civilisation, so that a test states all that matters to it."""

    key = "peloponnes"

    def __init__(self, *cities):
        super().__init__(len(cities))
        self.state.cities = self.cities = [self.city(**city) for city in cities]
        self.state.order = list(range(len(cities)))
        self.state.lots, self.state.waiting = [], []

    def city(self, **fields):
        for row in ("buildings", "unfinished", "lands"):
            fields[row] = [self[name] for name in fields.get(row, "").split()]
        for single in {"won", "civilisation"} & set(fields):
            fields[single] = self[fields[single]]
        return City(**fields)

    def run(self, *stages):
        self.state.agenda = [*stages, Stage.END]
        self.proceed()
        return self

    def auction(self, open_row, conquest_row="", then=()):
        self.state.lots = [Lot(self[name], False) for name in open_row.split()]
        self.state.lots += [Lot(self[name], True) for name in conquest_row.split()]
        return self.run(Stage.AUCTION, *then)

    def strike(self, disaster):
        self.state.chit_bag, self.state.chits = [disaster], [disaster] * 2
        return self.run(Stage.CHIT)


class Game(Driver):
    key = "peloponnes"

    def pass_round(self):
        number = self.state.round
        while self.due and self.state.round == number:
            seat = self.due[0]
            tokens = self.open(seat)
            step = self.step(seat, "pass" if "pass" in tokens else tokens[0])
            self.game.play(self.state, step, self.referee)


def names(tiles):
    return [tile.id for tile in tiles]
