"""Plays a game's rules directly, by typed moves."""

import pytest

from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.setup import Setup
from engines.core.typed import read_move
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games import GAMES
from engines.tables import account

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
say = Writer(names=NAMES)


def by_edition(first, second):
    """Runs a test under edition 1 and edition 2 of a game's rules, each with the value that it expects."""
    return pytest.mark.parametrize(("edition", "expected"), [(1, first), (2, second)])


class LoadedChance(FastChance):
    """Gives the wanted things first, each at the first draw that holds it, and random ones after that."""

    def __init__(self, seed):
        super().__init__(seed)
        self.wanted = []
        self.rolls = []

    def below(self, limit):
        return self.rolls.pop(0) - 1 if self.rolls else super().below(limit)

    def pick(self, items):
        if self.wanted and self.wanted[0] in items:
            return self.wanted.pop(0)
        return items[super().below(len(items))]

    def draw(self, bag):
        item = self.pick(bag)
        bag.remove(item)
        return item


class Driver:
    key = ""

    def __init__(self, players=2, seed=1, wanted=(), **setup):
        self.game = GAMES[self.key]
        self.pack = self.game.house_pack
        self.referee = Referee(LoadedChance(seed))
        self.load(*wanted)
        self.state = self.game.start(self.pack, Setup(players, **setup), self.referee)

    def __getitem__(self, name):
        return self.pack.components[name]

    def load(self, *wanted):
        """Decides what the next draws will be. Components go by their ids."""
        self.referee.chance.wanted += [self.pack.components.get(item, item) for item in wanted]

    def roll(self, *faces):
        """Decides what the next dice will show."""
        self.referee.chance.rolls += faces
        return self

    def proceed(self):
        self.game.proceed(self.state, self.referee)

    @property
    def due(self):
        return list(self.game.due(self.state))

    def step(self, seat, text=""):
        return (
            read_move(self.game.menu(self.state, seat), text)
            if text
            else Step(self.game.menu(self.state, seat))
        )

    def prompt(self, seat, text=""):
        return say(self.step(seat, text).menu.prompt)

    def open(self, seat, text=""):
        return [choice.token for choice in self.step(seat, text).menu.answers()]

    def asks(self, seat, *tokens):
        """The open answers straight after these, even where there is only one."""
        return [choice.token for choice in self.step(seat).follow(tokens).menu.open_choices()]

    def play(self, seat, text):
        step = self.step(seat, text)
        assert step.whole, f"“{text}” goes on to {[choice.token for choice in step.choices()]}"
        self.game.play(self.state, step, self.referee)

    def refusal(self, seat, text):
        with pytest.raises(Refusal) as caught:
            self.step(seat, text)
        return say(caught.value.text)

    def told(self, seat=None):
        return "\n".join(say(event.text) for event in self.referee.events if event.reaches(seat))

    def outcomes(self):
        """What of that stays in the channel."""
        return [say(event.text) for event in account.outcomes(self.referee.events) if event.reaches(None)]
