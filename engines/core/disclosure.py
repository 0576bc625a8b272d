"""Works out which secrets a move has revealed, so that games need no code for it.

The move is replayed with each secret changed in turn. If the other players then see something different, the
move revealed that secret.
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


class _NotInBag(Exception):
    """With the secret changed, the item that the real move drew is not in the bag."""


class _ReplayedChance(Chance):
    """Repeats a move's random outcomes, and records the items they pick. Given `things`, it picks those again."""

    def __init__(self, outcomes: Sequence[int], things: Sequence[object] | None = None) -> None:
        self._outcomes, self._things = iter(outcomes), None if things is None else iter(things)
        self.picked: list[object] = []
        # With a secret changed, a move may need more outcomes. They must vary, or a battle of misses would never end.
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
        raise _NotInBag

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

    def seen(state: Any, chance: _ReplayedChance) -> tuple[Any, list[Any]]:
        after, referee = state.clone(), Referee(chance)
        game.play(after, Step(game.menu(after, seat)).follow(path), referee)
        return game.view(after, None), referee.events

    lasting = [number for number, secret in enumerate(game.secrets) if not secret.fleeting]
    suspects = [(o, n) for o in range(players) for n in lasting if (o, n) not in known]
    if not suspects:
        return set()
    real = _ReplayedChance(outcomes)
    view, events = seen(before, real)

    def differs(owner: int, other: Any) -> bool:
        heard = [event for event in events if event.only_for != owner]
        try:
            other_view, other_events = seen(other, _ReplayedChance(outcomes, real.picked))
        except _NotInBag:
            return False
        except Refusal:  # the move is legal only with the real secret, so any visible effect reveals it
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
    """Replays a move with its random outcomes, and returns its own events, without those of `proceed`."""
    referee, effect = Referee(_ReplayedChance(outcomes)), move.taken[-1].play
    assert effect is not None, "the move is not whole"
    effect(referee)
    return referee.events


def renew(game: AnyGame, state: Any, shown: Sequence[Shown], referee: Referee) -> None:
    """Has revealed secrets chosen or drawn again, as an undo did in records of format version 1, to verify those."""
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
    if redrawn:
        game.guess(state, referee.chance)
