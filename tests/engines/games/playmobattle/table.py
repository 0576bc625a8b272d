"""Positions in Playmobattle, on shelves written out by hand."""

from dataclasses import replace

from engines.core.setup import Setup
from engines.games import GAMES
from engines.games.playmobattle.pack import Shelved, Stat
from engines.games.playmobattle.state import Phase
from tests.support.driver import Driver

HOUSE = GAMES["playmobattle"].house_pack


def shelved(rows):
    """A box is `number[/option…]`, such as `3750/pink/w3/$12/sale8/large`. `S` starts the rack's row.

    Without options it is yellow, costs $10, and is of size 2 in a space of 2. `w3` widens the space alone.
    """
    rack = rows[0].startswith("S ")
    for row, line in enumerate(rows, not rack):
        left = 0
        for word in line.removeprefix("S ").split():
            number, *options = word.split("/")
            box = {
                "colour": "yellow",
                "price": 10,
                "size": 2,
                "width": 2,
                "kind": "usual" if row else "special",
            }
            for option in options:
                keys = {"$": ["price"], "sale": ["sale"], "w": ["width"], "x": ["size", "width"]}.get(
                    option.rstrip("0123456789")
                )
                value = "".join(filter(str.isdigit, option))
                box |= (
                    dict.fromkeys(keys, int(value))
                    if keys
                    else {"kind" if option == "large" else "colour": option}
                )
            yield Shelved(id=f"box-{row}-{left}", name="Box", number=number, row=row, left=left, **box)
            left += box["width"]


class Shop(Driver):
    key = "playmobattle"

    def __init__(self, *rows, players=2, **setup):
        super().__init__(players)
        self.pack = HOUSE.model_copy(update={"shelf": tuple(shelved(rows))})
        self.state = self.game.start(self.pack, Setup(players, **setup), self.referee)

    def at(self, name):
        return self.state.shelf.tokens.index(name)

    def unit(self, name):
        return self.state.units[self.at(name)]

    def stats(self, name):
        return "".join(str(self.unit(name).stat(stat)) for stat in Stat)

    def change(self, name, **fields):
        self.state.units[self.at(name)] = replace(self.unit(name), **fields)
        return self

    def playing(self, *owned, phase=Phase.ACTIONS, money=0):
        """Ann's go in round 1. Each argument names one seat's boxes."""
        state = self.state
        for seat, names in enumerate(owned):
            for name in names.split():
                self.change(name, owner=seat)
        state.round, state.phase, state.passes = 1, phase, 0
        state.order, state.money = tuple(range(len(state.money))), [money] * len(state.money)
        self.proceed()
        return self

    def do(self, *moves):
        for move in moves:
            self.play(self.due[0], move)
        return self

    def next_round(self):
        state, number = self.state, self.state.round
        while state.round == number and self.due:
            self.do("done" if state.turn else "collect" if state.phase is Phase.LOCKED else "pass")
        return self

    def neighbours(self, name):
        return " ".join(self.state.shelf.tokens[other] for other in self.state.adjacent(self.at(name)))
