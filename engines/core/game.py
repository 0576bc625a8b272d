"""The interface that every game implements. Rules are pure: no clock, no I/O, and chance only from the referee."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path as Folder
from typing import Any, Generic, Protocol, Self, TypeVar

from engines.core.chance import Chance
from engines.core.choices import Menu, Path
from engines.core.editions import Edition, find_edition
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.length import Length
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.packs import Pack
from engines.core.results import Result
from engines.core.setup import Setting, Setup, Upload, Value, find_value
from engines.core.walking import Step


class State(Protocol):
    round: int

    def clone(self) -> Self:
        """A copy that shares no mutable part with this state."""


P = TypeVar("P", bound=Pack)
S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class Secret(Generic[S]):
    """One kind of thing that each seat keeps to itself.

    `blank(state, seats)` takes it out of a copy of the state, for the seats that the viewer is not. It also takes out
    whatever would give it away, such as what is left in the deck.
    """

    name: Text
    blank: Callable[[S, Container[int]], None]
    # Only to verify records of format version 1, whose undos had a shown secret chosen again. New games need none.
    reopen: Callable[[S, int], None] | None = None
    # Its owner may change it at any time, so an undo need not ask whether it was shown.
    fleeting: bool = False


@dataclass(frozen=True, slots=True)
class View(Generic[S]):
    """All that one seat, or a spectator (None), may know: a copy of the state with the secrets blanked."""

    seat: int | None
    known: S


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: Text
    paragraphs: tuple[Text, ...]
    rulings: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Term:
    """A word that the game uses, defined in a sentence or two."""

    name: Text
    text: Text
    also: tuple[Text, ...] = ()  # other words for it, and its other forms


class Complexity(Enum):
    """How hard a game is to learn."""

    LIGHT = Message("Easy to learn")
    MEDIUM = Message("Fairly easy to learn")
    HEAVY = Message("Harder to learn")


class Game(ABC, Generic[P, S]):
    key: str  # the slash command
    title: str  # the same in every language
    tagline: Text  # what it is about, in a few words
    fun: Text = ""  # what makes it fun, in a line, for someone who is choosing a game
    complexity: Complexity | None = None
    aim: Text  # how to win, in a sentence or two: the first thing that a table is told
    credit: Text
    players: range
    pack_type: type[P]
    state_type: type[S]
    folder: Folder  # holds `house.toml`, and perhaps `help.toml`, `judge.json` and `icons`
    pictures: str  # the name of the module whose `ARTIST` draws the game
    editions: Sequence[Edition] = (Edition(1),)  # oldest first, numbered from 1
    # One function for each change to the state's saved form, oldest first. Each edits the JSON in place.
    upgrades: Sequence[Callable[[dict[str, Any]], None]] = ()
    secrets: Sequence[Secret[S]] = ()
    # The state's fields that are public although no event announces them. The contract takes all others as hidden.
    face_up: Sequence[str] = ()
    upload: Upload | None = None
    # It can be a daily challenge: its solo game is for a high score, and its draws do not depend on the player's moves.
    daily: bool = False
    halt: Text = ""  # the name of a pause that any one player may call, where the rules have one
    # For someone learning: what to explain the first time that each topic comes up, as the `topic` of a
    # decision or where the rules call `referee.explain`.
    lessons: Mapping[str, Text] = {}
    lengths: tuple[Length, Length] | None = (
        None  # with two players and with four, to estimate how long it takes
    )
    # If set, the computer's playouts last this many carefully chosen turns, instead of running to the round's end.
    # For games in which a small sample of moves seldom holds a good one. An odd number ends on the seat's own turn.
    turns_ahead: int = 0
    # For the expert, where playouts by the real rules are too slow: plays a round or two in a simplified model, and
    # returns the seat's prospects from 0 to 1. Its `float` argument is `evaluate` straight after the move.
    sketch: Callable[[S, int, float, Chance], float] | None = None

    @abstractmethod
    def lay_out(self, pack: P, setup: Setup, referee: Referee) -> S:
        """The initial state, before the first `proceed`."""

    def proceed(self, state: S, referee: Referee) -> None:
        """Runs every step that needs no decision, until a seat must decide or the game is over."""

    @abstractmethod
    def due(self, state: S) -> Sequence[int]:
        """The seats that must decide now. It is empty only when the game is over."""

    @abstractmethod
    def menu(self, state: S, seat: int) -> Menu | None:
        """The seat's decision. A seat that is not due may have one too, such as changing a secret pick."""

    @abstractmethod
    def status(self, state: S) -> Text:
        """A few public words on how far the game is, such as “Round 2 of 8”."""

    @abstractmethod
    def result(self, state: S) -> Result:
        """The score sheet as it stands."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """How good the state is for the seat. It is asked straight after a move, before `proceed`."""

    @abstractmethod
    def census(self, state: S) -> Counter[str]:
        """Counts every limited component, wherever it is. The contract checks that no move changes the counts."""

    @abstractmethod
    def rules(self, pack: P) -> Sequence[RulesPage]:
        """The rules as players read them."""

    def features(self, state: S, seat: int) -> Sequence[float]:
        """The seat's position in numbers, from which `tablekeeper train` learns its chance of winning.

        The first is how far the game has come, from 0 to 1, and the second rises with `evaluate`. None names
        a component, so they hold for any pack. They are asked for before and after `proceed`.
        """
        return 0.5, self.evaluate(state, seat)

    def guess(self, state: S, chance: Chance) -> None:
        """Fills each blanked secret with a random value that fits what the viewer knows."""

    def aim_in(self, state: S) -> Text:
        """How to win this game, if its settings or its number of players change that."""
        return self.aim

    def lessons_for(self, pack: P) -> Mapping[str, Text]:
        """In place of `lessons`, for lessons that quote the pack's numbers."""
        return self.lessons

    def topic(self, state: S) -> str:
        """What kind of decision is being asked for, as a key of `lessons`."""
        return ""

    def glossary(self, pack: P) -> Sequence[Term]:
        """Every term that the game's text and pictures use, for `lookup` and the Explain button."""
        return ()

    def idea(self, state: S, path: Path) -> Hashable:
        """A key that groups similar moves, such as bids of three amounts on one tile.

        Hints show one move of each group.
        """
        return path[:1]

    def advice(self, state: S, seat: int, move: Step) -> Text:
        """A hint: what the move does and why that is good, in a sentence or two. The state is the seat's view."""
        chosen = Listing([choice.label for choice in move.taken])
        if details := Joined([choice.detail for choice in move.taken], "; "):
            return Message("Choose {choices}: {details}.", choices=chosen, details=details)
        return Message("Choose {choices}.", choices=chosen)

    def settings(self, pack: P) -> Sequence[Setting]:
        """What the lobby may decide for the whole table."""
        return ()

    def pack_notes(self, pack: P) -> Sequence[Text]:
        """What the lobby should say about the pack, such as what an upload left out."""
        return ()

    def factions(self, pack: P) -> Sequence[Value]:
        """What each player may pick in the lobby, no two the same."""
        return ()

    def faction_of(self, state: S, seat: int) -> str:
        """The name of the seat's faction, for `sim --report`."""
        return ""

    def components_at(self, state: S) -> Mapping[str, str]:
        """The id of what stands at each place, by the place's token, for plans and `sim --report`."""
        return {}

    def check_setup(self, pack: P, setup: Setup) -> None:
        """Raises a `Refusal` for settings that are valid one by one, but not together."""

    def shortlist(self, state: S, seat: int) -> Sequence[Path] | None:
        """The moves that a computer player should try, for a decision with too many to try them all.

        The last is the one to fall back on, such as passing. It is never left out of a sample.
        """
        return None

    def longlist(self, state: S, seat: int) -> Sequence[Path] | None:
        """A wider `shortlist` for the expert, which has time for more moves."""
        return self.shortlist(state, seat)

    @cached_property
    def house_pack_text(self) -> str:
        return (self.folder / "house.toml").read_text(encoding="utf-8")

    @cached_property
    def house_pack(self) -> P:
        return self.pack_type.parse(self.house_pack_text)

    def check_players(self, players: int) -> None:
        if players not in self.players:
            raise Refusal(
                Message(
                    "{game} is for {least} to {most} players, not {n}.",
                    game=self.title,
                    least=self.players[0],
                    most=self.players[-1],
                    n=players,
                )
            )

    def complete(self, pack: P, setup: Setup) -> Setup:
        """The setup, checked, with its defaults filled in."""
        self.check_players(setup.players)
        settings = {setting.key: setting for setting in self.settings(pack)}
        for key in setup.options.keys() - settings.keys():
            raise Refusal(
                Message(
                    "{game} has no setting “{typed}”. It has {settings}.",
                    game=self.title,
                    typed=key,
                    settings=Listing(settings) or Message("none"),
                )
            )
        picked = [find_value(self.factions(pack), key, Message("Faction")) for key in setup.factions if key]
        if len(set(picked)) < len(picked) or len(setup.factions) > setup.players:
            raise Refusal(Message("Each seat has one faction, and no two seats have the same."))
        whole = replace(
            setup,
            options={key: setting.value(setup.options.get(key)).key for key, setting in settings.items()},
            factions=setup.factions + ("",) * (setup.players - len(setup.factions)),
            roll_call=setup.roll_call or tuple(range(setup.players)),
            edition=find_edition(self.editions, setup.edition).number,
        )
        self.check_setup(pack, whole)
        return whole

    def start(self, pack: P, setup: Setup, referee: Referee) -> S:
        state = self.lay_out(pack, self.complete(pack, setup), referee)
        self.proceed(state, referee)
        return state

    def play(self, state: S, move: Step, referee: Referee) -> None:
        """Plays a whole move that was found in this state's own menu."""
        effect = move.taken[-1].play
        assert effect is not None, "the move is not whole"
        effect(referee)
        self.proceed(state, referee)

    def view(self, state: S, seat: int | None) -> View[S]:
        known = state.clone()
        others = [other for other in range(self.players[-1]) if other != seat]
        for secret in self.secrets:
            secret.blank(known, others)
        return View(seat, known)

    def imagine(self, view: View[S], chance: Chance) -> S:
        """A full state that fits the view, with the secrets guessed."""
        state = view.known.clone()
        self.guess(state, chance)
        return state


AnyGame = Game[Any, Any]
