"""The tree of choices. A move is a path through it, and a move is legal exactly if it is in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import repeat
from typing import Generic, TypeVar, overload

from engines.core.errors import Illegal
from engines.core.events import Referee
from engines.core.forms import Form, Shortcut
from engines.core.words import Text, sentence, spell

T = TypeVar("T")
Path = tuple[str, ...]
Play = Callable[[Referee], None]


class Tone(Enum):
    USUAL = "usual"
    QUIET = "quiet"  # passing, skipping, declining
    RISKY = "risky"  # something is lost


class Presume(Enum):
    """Whether a choice's button also answers the next question, if that completes the move."""

    NOTHING = "nothing"
    ONLY = "only"  # the answer, if there is no other
    FIRST = "first"  # the first, which is the usual one


@dataclass(slots=True)
class Choice:
    """Leads on to a menu (`then`), ends the move (`play`), or says why it cannot be taken (`blocked`).

    The token is stored in records and buttons. It is unique in its menu, and names the thing chosen, not its
    place in the list. A label must not contain `who(seat)`; a detail may.
    """

    token: str
    label: str
    detail: Text = ""
    then: Callable[[], Menu] | None = None
    play: Play | None = None
    blocked: Text = ""
    tone: Tone = Tone.USUAL
    presume: Presume = Presume.NOTHING
    also_called: tuple[str, ...] = ()  # other names that may be typed, such as one too long for its label
    outcome: Text = ""  # what it does, in a few words for its button, the key number first: "7 damage"
    warning: Text = ""  # how its move may harm the player. A tap then asks first; a typed move does not
    passes: bool = False  # it passes the turn, so a plan can repeat it for the rest of a phase

    def refusal(self) -> Illegal:
        return Illegal(sentence(f"{self.label}: {spell(self.blocked)}"))


# A function that builds a choice when it is needed. A random playout builds about one per menu.
Option = Callable[[], Choice]


@dataclass(slots=True)
class Each(Sequence[Option], Generic[T]):
    """An option for each item. It is quicker than a list of options, since each is made only when it is used.

    Pass a copy of any list that a move will change.

    >>> sums = Each(lambda n: Choice(str(n), f"Bid {n}"), range(1, 4))
    >>> len(sums), sums[-1]().label, [option().token for option in sums[:2]]
    (3, 'Bid 3', ['1', '2'])
    """

    build: Callable[[T], Choice]
    items: Sequence[T]

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Option]:
        return map(partial, repeat(self.build), self.items)

    @overload
    def __getitem__(self, at: int) -> Option: ...
    @overload
    def __getitem__(self, at: slice) -> Each[T]: ...
    def __getitem__(self, at: int | slice) -> Option | Each[T]:
        if isinstance(at, slice):
            return Each(self.build, self.items[at])
        return partial(self.build, self.items[at])


@dataclass(slots=True)
class Menu:
    """One question. At least one of its options is open, so every open path ends in a whole move."""

    prompt: Text
    options: Sequence[Option]
    # Set on a decision's first menu if it shows something hidden. It is then never posted in public, and never
    # answered automatically, since an instant answer would reveal that the player had no other.
    secret: bool = False
    # Asked even if it has one answer.
    always_ask: bool = False
    # The same choices in another order make the same move.
    any_order: bool = False
    # Choices that do not answer the question, such as changing standing orders. Computer players ignore them.
    extras: Sequence[Option] = ()
    # The label of the button that leads to the other answers, where choices `presume` one.
    otherwise: str = "Other ways…"
    # What the question is about, for the game's artist to draw. The game chooses its type.
    about: object = None
    # Built only when a person is asked.
    shortcuts: Callable[[], Sequence[Shortcut]] | None = None
    form: Callable[[], Form | None] | None = None
    # Its tokens are amounts to bid, in rising order, so a plan may bid "up to" one.
    bids: bool = False

    def choices(self) -> list[Choice]:
        return [option() for option in (*self.options, *self.extras)]

    def open_choices(self) -> list[Choice]:
        return [choice for choice in self.choices() if not choice.blocked]

    def answers(self) -> Iterator[Choice]:
        """The open choices that answer the question, built one by one."""
        return (choice for option in self.options if not (choice := option()).blocked)


def any_open(options: Iterable[Option]) -> bool:
    """Whether any of the options can be taken. It stops building them at the first open one."""
    for option in options:  # noqa: SIM110 (`any` would take as long as building a choice does)
        if not option().blocked:
            return True
    return False


def confirmation(prompt: Text, label: str, play: Play, tone: Tone = Tone.USUAL, about: object = None) -> Menu:
    """A last step that says what the move will do before it is played."""
    return Menu(
        prompt, [lambda: Choice("confirm", label, play=play, tone=tone)], always_ask=True, about=about
    )
