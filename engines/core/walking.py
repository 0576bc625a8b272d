"""Functions that walk the tree of choices, shared by buttons, typed moves, computer players and tests."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from engines.core.chance import Chance
from engines.core.choices import Choice, Each, Menu, Path, Presume
from engines.core.errors import Unreadable
from engines.core.messages import Joined, Message, Text


@dataclass(slots=True)
class Step:
    """A place in the tree: the choices taken so far, and the next question unless the move is whole."""

    menu: Menu | None
    taken: tuple[Choice, ...] = ()
    before: Step | None = None

    @property
    def whole(self) -> bool:
        return self.menu is None

    @property
    def path(self) -> Path:
        return tuple([choice.token for choice in self.taken])

    def choices(self) -> list[Choice]:
        return self.menu.choices() if self.menu else []

    def take(self, choice: Choice) -> Step:
        if choice.blocked:
            raise choice.refusal()
        return Step(choice.then() if choice.then else None, (*self.taken, choice), self)

    def find(self, token: str) -> Choice | None:
        """The choice with that token, listed or not."""
        if (menu := self.menu) is None:
            return None
        if menu.find and (found := menu.find(token)):
            return found
        for options in (menu.options, menu.extras):
            for option in options:
                if (choice := option()).token == token:
                    return choice
        return None

    def follow(self, path: Iterable[str]) -> Step:
        step = self
        for token in path:
            if step.taken and (ask := step.taken[-1].former_question):
                step = Step(ask(), step.taken, step.before)
            if (found := step.find(token)) is None:
                raise Unreadable(Message("“{typed}” is not a choice here.", typed=token))
            step = step.take(found)
        return step

    def reach(self, tokens: Iterable[str]) -> Step:
        """Follows the tokens as `follow` does, but they may leave out any step that has one answer."""
        step = self
        for token in tokens:
            while (only := step.only_answer()) and all(choice.token != token for choice in step.choices()):
                step = step.take(only)
            step = step.follow([token])
        return step.skip_ahead()

    @property
    def trail(self) -> Text:
        """The labels of the choices taken. Ask before the move is played; afterwards, it gives the same."""
        return Joined([choice.label for choice in self.taken], " › ")

    @property
    def warning(self) -> Text:
        """What a player should know before this move is played."""
        return Joined([choice.warning for choice in self.taken]) or ""

    def only_answer(self) -> Choice | None:
        """The menu's only open answer, if it has just one and may be skipped."""
        if self.menu is None or self.menu.always_ask:
            return None
        choices = list(islice(self.menu.answers(), 2))
        return choices[0] if len(choices) == 1 else None

    def skip_ahead(self) -> Step:
        """Passes over steps with one answer. It never takes a decision's first step."""
        step = self
        while step.taken and (choice := step.only_answer()):
            step = step.take(choice)
        return step

    def presumed(self, choice: Choice) -> Step | None:
        """The whole move that this choice and its usual answer make, if it has one."""
        if choice.blocked or choice.presume is Presume.NOTHING:
            return None
        step = self.take(choice).skip_ahead()
        answers = list(islice(step.menu.answers(), 2)) if step.menu else []
        if not answers or (len(answers) > 1 and choice.presume is Presume.ONLY):
            return None
        step = step.take(answers[0]).skip_ahead()
        return step if step.whole else None

    def back(self) -> Step | None:
        """The previous step that the player was asked, passing over those that were skipped."""
        step = self.before
        while step and step.only_answer() and not (step.menu and step.menu.extras):
            step = step.before
        return step


def first_question(menu: Menu) -> Step:
    """The first step to show a player. Steps with one answer are skipped, unless that would complete the move."""
    step = Step(menu)
    while step.menu and not step.menu.extras and (choice := step.only_answer()) and choice.then:
        step = step.take(choice)
    return step


def forced_move(menu: Menu) -> Step | None:
    """The move to play for a player who has no other, unless playing it at once would tell a secret."""
    first = Step(menu)
    choice = None if menu.secret else first.only_answer()
    step = first.take(choice).skip_ahead() if choice else first
    return step if step.whole else None


def first_move(step: Step) -> Step:
    """Completes the move by taking the first answer to each remaining question."""
    while step.menu:
        step = step.take(next(step.menu.answers()))
    return step


def passing_move(menu: Menu) -> Step | None:
    """The move that passes the turn, if the decision has one. A card may have to be played for it first."""
    first = Step(menu)
    for step in (first, first.take(next(menu.answers()))):
        for option in reversed(step.menu.options) if step.menu else ():
            if (choice := option()).passes and not choice.blocked:
                return first_move(step.take(choice))
    return None


def all_moves(menu: Menu) -> Iterator[Step]:
    """Every whole move, lazily; moves that differ only in the order of their choices come once."""
    seen: set[Path] = set()

    def below(step: Step) -> Iterator[Step]:
        if step.menu is None:
            yield step
            return
        for choice in step.menu.answers():
            if step.menu.any_order:
                chosen = tuple(sorted((*step.path, choice.token)))
                if chosen in seen:
                    continue
                seen.add(chosen)
            yield from below(step.take(choice))

    return below(Step(menu))


def random_move(menu: Menu, chance: Chance) -> Step:
    """A whole move that takes, at each step, any open choice with equal chance."""
    taken: tuple[Choice, ...] = ()
    while True:
        options = menu.options
        if type(options) is Each:
            items = [*options.items]
            while (choice := options.build(chance.draw(items))).blocked:
                pass
        else:
            left = [*options]
            while (choice := chance.draw(left)()).blocked:
                pass
        taken += (choice,)
        if choice.then is None:
            return Step(None, taken)
        menu = choice.then()
