"""Positions in Wroth, set up by hand."""

from engines.games.wroth.effects import Face
from engines.games.wroth.state import Phase, Piece
from tests.support.driver import Driver, say

SHORES, CRAG, MOOR, DUNES, FEN, WOOD, VALE, SPIRE, RUINS = range(9)


class Wroth(Driver):
    key = "wroth"

    def __init__(self, *factions, mode="versus", **more):
        super().__init__(len(factions), factions=factions, options={"mode": mode}, **more)
        self.armies = self.state.armies

    def pick_feats(self):
        for seat in self.due:
            self.play(seat, self.open(seat)[-1])
        return self

    def acting(self, *dice, eye=None, corra=0, feat=None, clear=True):
        """Ann's turn in round 2. Every token is worth 2, and the other players have a mine die."""
        state = self.state
        state.phase, state.round, state.first, state.turn, state.waiting = Phase.ACTIONS, 2, 0, 0, [0]
        state.tokens = (self["farm"],) * 8
        for seat, army in enumerate(self.armies):
            army.dice = (Face.MINE,) * (seat < state.players)
            if clear:
                army.troops, army.pieces, army.reserve = [0] * 9, (), army.faction.troops
        ann = self.armies[0]
        ann.dice, ann.eye, ann.corra = tuple(sorted(map(Face, dice))), eye and Face(eye), corra
        ann.feat = feat and self[feat]
        return self

    def put(self, seat, region, basics=0, *elites):
        army = self.armies[seat]
        army.troops[region] += basics + len(elites)
        army.pieces += tuple(Piece(self[name], region, self[name].vitality) for name in elites)
        return self

    def at(self, region):
        return [army.troops[region] for army in self.armies]

    def says(self, seat, text):
        return say(self.step(seat, text).taken[-1].detail)

    def score(self):
        """Ends the actions, and returns what each army scores."""
        before = [army.points for army in self.armies]
        for army in self.armies:
            army.dice = ()
        self.state.phase, self.state.waiting = Phase.ACTIONS, []
        self.proceed()
        return [army.points - had for army, had in zip(self.armies, before, strict=True)]
