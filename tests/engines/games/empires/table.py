"""Positions in Playground Empires, set up by hand on the four-player map.

Ann (Hornets), Bob (Teacher's Pets), Cy (Glitter Gang, Ann's rival) and Di (Mud Pies) have the homes C2, C6, C11 and
C15. Ann's d8 stuns on 7 and knocks out on 8, Bob's stuns from 6. All d6 stun on 5 and knock out on 6.
"""

from dataclasses import replace

from engines.games.empires.phases import turn
from engines.games.empires.state import Ask, Phase, Retreat, Source
from engines.games.empires.units import NOBODY, Squad
from tests.support.driver import Driver, say

FOUR = ("yellow", "grey", "pink", "green")


def squad(letters):
    """`LTTS` is a leader, two throwers and a slugger."""
    return Squad(*map(letters.count, "LKTS"))


class Empires(Driver):
    key = "empires"

    def __init__(self, *factions, building="preset", **more):
        factions = factions or FOUR
        super().__init__(len(factions), factions=factions, options={"map": building}, **more)
        self.empires = self.state.empires

    def at(self, name):
        return self.state.ground.tokens.index(name)

    def bare(self):
        """Sandboxes everywhere, nobody in the homes, nobody asked or retreating, and the teacher far away on B10."""
        state = self.state
        self.lay(
            **{
                name: "sandbox"
                for name, tile in zip(state.ground.tokens, state.ground.tiles, strict=True)
                if tile and tile.copies
            }
        )
        state.active, state.teacher = [NOBODY] * len(state.active), self.at("b10")
        for seat in range(len(self.empires)):
            self.order(seat, retreat=Retreat.NEVER, away=True)
            self.empires[seat].played_card = True
        return self

    def lay(self, **tiles):
        ground = self.state.ground
        laid = [
            self[tiles[name]] if name in tiles else tile
            for name, tile in zip(ground.tokens, ground.tiles, strict=True)
        ]
        self.state.ground = replace(ground, tiles=tuple(laid))
        return self

    def put(self, seat, stunned="", **places):
        for name, letters in places.items():
            place = self.at(name)
            self.state.occupy(seat, place, squad(letters))
            self.state.stunned[place] = squad(stunned)
        return self

    def give(self, seat, *names):
        for card in map(self.pack.components.get, names):
            if card in self.pack.plans:
                self.empires[seat].plans += (card,)
            else:
                self.empires[seat].played_card = False
        return self

    def order(self, seat, **orders):
        self.empires[seat].orders = replace(self.empires[seat].orders, **orders)
        return self

    def moving(self, seat=0):
        self.state.first = seat
        turn.begin(self.state, seat)
        self.state.ask(Ask.TURN, seat)
        return self

    def do(self, *moves):
        for move in moves:
            self.play(self.due[0], move)
        return self

    def attack(self, *rolls, card="fight"):
        """Everyone on B2 attacks B3."""
        return self.moving().roll(*rolls).do("b2 b3 all", "end", card)

    def prestige(self):
        """Skips to the end of the action phase."""
        state = self.state
        state.phase, state.turn, state.waiting = Phase.FIGHT, state.order()[-1], []
        for empire in self.empires:
            empire.popularity = 0
        self.proceed()
        return self

    def there(self, name):
        """The owner, the active units and the stunned ones."""
        place = self.at(name)
        words = [
            "".join(letter * n for letter, n in zip("LKTS", s[place], strict=True))
            for s in (self.state.active, self.state.stunned)
        ]
        return self.state.owners[place], *words

    def says(self, seat, text):
        return say(self.step(seat, text).taken[-1].detail)

    @property
    def points(self):
        return [empire.points for empire in self.empires]

    def scored(self, *points):
        for seat, own in enumerate(points):
            self.state.score(seat, Source.CONQUEST, own - self.points[seat])
        return self
