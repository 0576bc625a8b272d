"""Works out which secrets a move has shown, so that no game has to say.

A secret was shown if the others would have seen something else, had it been different.
"""

from collections.abc import Container, Sequence
from typing import Any, TypeVar

from engines.core.chance import Chance, FastChance
from engines.core.choices import Path
from engines.core.errors import Refusal
from engines.core.events import Event, Referee
from engines.core.game import AnyGame
from engines.core.walking import Step

T = TypeVar("T")
Shown = tuple[int, int]  # the owner's seat, and the secret's number in the game's list
_GUESSES = 16  # a guess at one of three feats misses the difference once in 43 million times


class _OtherWorld(Exception):
    """What was really drawn is not there to be drawn."""


class _Echo(Chance):
    """Gives the outcomes that a move had, and notes the things that they picked. Or gives those things again."""

    def __init__(self, outcomes: Sequence[int], things: Sequence[object] | None = None) -> None:
        self._outcomes, self._things = iter(outcomes), None if things is None else iter(things)
        self.picked: list[object] = []
        # In another world a move may need more outcomes. They must vary, or a battle of misses would never end.
        self._more = FastChance(0)

    def below(self, limit: int) -> int:
        outcome = next(self._outcomes, None)
        return self._more.below(limit) if outcome is None else outcome % limit

    def _place(self, items: Sequence[T]) -> int:
        at = self.below(len(items))
        thing = items[at] if self._things is None else next(self._things, items[at])
        self.picked.append(thing)
        for place, item in enumerate(items):
            if item == thing:
                return at if items[at] == thing else place
        raise _OtherWorld

    def pick(self, items: Sequence[T]) -> T:
        return items[self._place(items)]

    def draw(self, bag: list[T]) -> T:
        return bag.pop(self._place(bag))


def shown_by(
    game: AnyGame,
    before: Any,
    seat: int,
    path: Path,
    outcomes: Sequence[int],
    players: int,
    known: Container[Shown] = (),
) -> set[Shown]:
    """The secrets, other than those already `known`, that this move from this state showed."""

    def seen(state: Any, echo: _Echo) -> tuple[Any, list[Any]]:
        after, referee = state.clone(), Referee(echo)
        game.play(after, Step(game.menu(after, seat)).follow(path), referee)
        return game.view(after, None), referee.events

    lasting = [number for number, secret in enumerate(game.secrets) if not secret.fleeting]
    suspects = [(o, n) for o in range(players) for n in lasting if (o, n) not in known]
    if not suspects:
        return set()
    real = _Echo(outcomes)
    view, events = seen(before, real)

    def differs(owner: int, other: Any) -> bool:
        heard = [event for event in events if event.only_for != owner]
        try:
            other_view, other_events = seen(other, _Echo(outcomes, real.picked))
        except _OtherWorld:
            return False
        except Refusal:  # the move took this very secret, which tells if anyone could see the move
            return bool(heard) or view != game.view(before, None)
        return other_view != view or heard != [event for event in other_events if event.only_for != owner]

    found = set()
    for owner, number in suspects:
        blank = before.clone()
        game.secrets[number].blank(blank, [owner])
        for attempt in range(_GUESSES if blank != before else 0):
            other = blank.clone()
            game.guess(other, FastChance(attempt))
            if differs(owner, other):
                found.add((owner, number))
                break
    return found


def told_by(move: Step, outcomes: Sequence[int]) -> list[Event]:
    """Plays a move again with the outcomes that it had, and returns what it told before anything followed from it."""
    referee, effect = Referee(_Echo(outcomes)), move.taken[-1].play
    assert effect is not None, "the move is not whole"
    effect(referee)
    return referee.events


def renew(game: AnyGame, state: Any, shown: Sequence[Shown], referee: Referee) -> None:
    """What an undo did in format version 1, whose records must verify: shown secrets were chosen or drawn again."""
    redrawn = False
    for owner, number in shown:
        secret, blank = game.secrets[number], state.clone()
        secret.blank(blank, [owner])
        if game.view(blank, owner) == game.view(state, owner):
            continue
        if secret.reopen:
            secret.reopen(state, owner)
        else:
            secret.blank(state, [owner])
            redrawn = True
        fate = "you may choose again" if secret.reopen else "they were drawn afresh"
        referee.whisper(owner, f"The others saw something of your {secret.name}, so {fate}.")
    if redrawn:
        game.guess(state, referee.chance)
