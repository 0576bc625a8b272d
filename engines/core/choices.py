"""The tree of choices. A move is a path through it, and a move is legal exactly if it is in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import repeat
from typing import Any, Generic, TypeVar, TypeVarTuple, overload

from engines.core.errors import Illegal
from engines.core.events import Referee
from engines.core.forms import Form, Shortcut
from engines.core.messages import LazyText, Message, Text, resolved

Facts = TypeVarTuple("Facts")
T = TypeVar("T")
Path = tuple[str, ...]
Play = Callable[[Referee], None]
# As the shortest wording of an outcome: the button says only its label, and that another question follows.
GOES_ON = "…"


class Tone(Enum):
    USUAL = "usual"
    QUIET = "quiet"  # passing, skipping, declining
    RISKY = "risky"  # something is lost


class Presume(Enum):
    """Whether a choice's button also answers the next question, if that completes the move."""

    NOTHING = "nothing"
    ONLY = "only"  # the answer, if there is no other
    FIRST = "first"  # the first, which is the usual one


class _Field(Generic[T]):
    """Lets a choice be read and changed as its `description` is, and a menu as its `question`."""

    def __init__(self, holder: str) -> None:
        self._holder = holder

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value: T = getattr(getattr(instance, self._holder), self._name)
        return value

    def __set__(self, instance: object, value: T | Callable[[], T]) -> None:
        setattr(getattr(instance, self._holder), self._name, value)


class _TextField(_Field[Text]):
    """Builds a lazy text when it is first read."""

    def __get__(self, instance: object, owner: type | None = None) -> Text:
        self.__set__(instance, text := resolved(super().__get__(instance)))
        return text


@dataclass(slots=True)
class Description:
    """All that a person is told of a choice. The computer reads none of it.

    A label or an outcome may be `Wordings`, of which the panel picks the longest that fits.
    """

    label: Text  # names the thing chosen. It must not contain `who(seat)`; a detail may
    detail: LazyText = ""
    outcome: LazyText = ""  # what it does, in a few words for its button, the key number first: "7 damage"
    reason: LazyText = ""  # why it is blocked
    warning: LazyText = ""  # how its move may harm the player. A tap then asks first; a typed move does not
    tone: Tone = Tone.USUAL
    presume: Presume = Presume.NOTHING
    also_called: tuple[Text, ...] = ()  # other names that may be typed
    preview: object = None  # what it leads to, for the artist and for hints. The game chooses its type
    # What its words promise beside their `Claim`s, as a test of the state after the move. The contract runs it.
    promise: Callable[[Any], bool] | None = None


class Choice:
    """Leads on to a menu (`then`), ends the move (`play`), or says why it cannot be taken (`blocked`).

    The token is stored in records and buttons. It is unique in its menu, and names the thing chosen, not its
    place in the list. `passes` marks one that passes the turn, so that a plan can repeat it for the rest of a phase.
    The other arguments are those of `Description`.
    """

    token: str
    then: Callable[[], Menu] | None
    play: Play | None
    blocked: bool
    passes: bool
    # Of a choice that ends its move: one more question, to which stored records may hold an answer.
    former_question: Callable[[], Menu] | None = None

    label, detail, outcome = _TextField("description"), _TextField("description"), _TextField("description")
    reason, warning = _TextField("description"), _TextField("description")
    tone, presume = _Field[Tone]("description"), _Field[Presume]("description")
    also_called, preview = _Field[tuple[Text, ...]]("description"), _Field[object]("description")

    _description: Description | None = None
    _describe: Callable[..., Description]
    _facts: tuple[object, ...]

    def __init__(
        self,
        token: str,
        label: Text,
        detail: LazyText = "",
        then: Callable[[], Menu] | None = None,
        play: Play | None = None,
        blocked: LazyText = "",
        tone: Tone = Tone.USUAL,
        presume: Presume = Presume.NOTHING,
        also_called: tuple[Text, ...] = (),
        outcome: LazyText = "",
        warning: LazyText = "",
        passes: bool = False,
    ) -> None:
        self.token, self.then, self.play, self.blocked, self.passes = token, then, play, bool(blocked), passes
        self._description = Description(label, detail, outcome, blocked, warning, tone, presume, also_called)

    @property
    def description(self) -> Description:
        """Ask before the move is played, since it is worked out from the state."""
        if self._description is None:
            self._description = self._describe(*self._facts)
        return self._description

    def refusal(self) -> Illegal:
        return Illegal(Message("{choice:capital}: {reason}.", choice=self.label, reason=self.reason))


class LazyChoice(Choice):
    """A choice that is described only if a person sees it, by `describe(*facts)`. A playout pays nothing for that.

    >>> def describe(amount): return Description(Message("Bid {n}", n=amount))
    >>> str(LazyChoice("3", describe, 3, play=print).label)
    'Bid 3'
    """

    def __init__(
        self,
        token: str,
        describe: Callable[[*Facts], Description],
        *facts: *Facts,
        then: Callable[[], Menu] | None = None,
        play: Play | None = None,
        blocked: bool = False,
        passes: bool = False,
    ) -> None:
        self.token = token
        self.then = then
        self.play = play
        self.blocked = blocked
        self.passes = passes
        self._describe = describe
        self._facts = facts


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
class Question:
    """How a menu is put to a person. The computer reads none of it."""

    prompt: LazyText
    about: object = None  # what it is about, for the game's artist to draw. The game chooses its type
    shortcuts: Callable[[], Sequence[Shortcut]] | None = None
    form: Callable[[], Form | None] | None = None
    otherwise: Text = ""  # the label of the button for the other answers, where choices `presume` one
    list_label: Text = ""  # stands for "Choose…" if the answers come as a list, to tell it from a form's list


class Menu:
    """One question. At least one of its options is open, so every open path ends in a whole move.

    The arguments that are not explained below are those of `Question`.
    """

    options: Sequence[Option]
    # Set on a decision's first menu if it shows something hidden. It is then never posted in public, and never
    # answered automatically, since an instant answer would reveal that the player had no other.
    secret: bool
    always_ask: bool  # it is asked even if it has one answer
    any_order: bool  # the same choices in another order make the same move
    # Choices that do not answer the question, such as changing standing orders. Computer players ignore them.
    extras: Sequence[Option]
    bids: bool  # its tokens are amounts to bid, in rising order, so a plan may bid "up to" one
    # For a menu with very many answers, which may list only some: the answer with a token, found without building
    # the others. On None, the listed options are searched.
    find: Callable[[str], Choice | None] | None = None

    prompt, otherwise, about = _TextField("question"), _TextField("question"), _Field[object]("question")
    shortcuts = _Field[Callable[[], Sequence[Shortcut]] | None]("question")
    form = _Field[Callable[[], Form | None] | None]("question")

    _question: Question | None = None
    _ask: Callable[..., Question]
    _facts: tuple[object, ...]

    def __init__(
        self,
        prompt: LazyText,
        options: Sequence[Option],
        secret: bool = False,
        always_ask: bool = False,
        any_order: bool = False,
        extras: Sequence[Option] = (),
        otherwise: Text = "",
        about: object = None,
        shortcuts: Callable[[], Sequence[Shortcut]] | None = None,
        form: Callable[[], Form | None] | None = None,
        bids: bool = False,
    ) -> None:
        self.options, self.secret, self.always_ask, self.any_order = options, secret, always_ask, any_order
        self.extras, self.bids = extras, bids
        self._question = Question(prompt, about, shortcuts, form, otherwise)

    @property
    def question(self) -> Question:
        if self._question is None:
            self._question = self._ask(*self._facts)
        return self._question

    def without_extras(self) -> Menu:
        other = copy(self)
        other.extras = ()
        return other

    def choices(self) -> list[Choice]:
        return [option() for option in (*self.options, *self.extras)]

    def open_choices(self) -> list[Choice]:
        return [choice for choice in self.choices() if not choice.blocked]

    def answers(self) -> Iterator[Choice]:
        """The open choices that answer the question, built one by one."""
        return (choice for option in self.options if not (choice := option()).blocked)


class LazyMenu(Menu):
    """A menu that is put into words only if a person is asked, by `ask(*facts)`."""

    def __init__(
        self,
        options: Sequence[Option],
        ask: Callable[[*Facts], Question],
        *facts: *Facts,
        secret: bool = False,
        always_ask: bool = False,
        any_order: bool = False,
        extras: Sequence[Option] = (),
        bids: bool = False,
    ) -> None:
        self.options = options
        self.secret = secret
        self.always_ask = always_ask
        self.any_order = any_order
        self.extras = extras
        self.bids = bids
        self._ask = ask
        self._facts = facts


def any_open(options: Iterable[Option]) -> bool:
    """Whether any of the options can be taken. It stops building them at the first open one."""
    for option in options:  # noqa: SIM110 (`any` would take as long as building a choice does)
        if not option().blocked:
            return True
    return False


def confirmation(
    prompt: LazyText, label: Text, play: Play, tone: Tone = Tone.USUAL, about: object = None
) -> Menu:
    """A last step that says what the move will do before it is played."""
    return Menu(
        prompt, [lambda: Choice("confirm", label, play=play, tone=tone)], always_ask=True, about=about
    )
