"""Undo and rewind: what going back to an earlier state would take back and reveal, and going back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from engines.core import disclosure, snapshots
from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.disclosure import Shown
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.walking import Step
from engines.core.words import count, shorten, who
from engines.store.models.log import MOVES, Entry, EntryKind
from engines.tables import game_log
from engines.tables.play import log_writing, moves
from engines.tables.play.sitting import Sitting

_LONGEST_MOVE = 200


class PrivateMove(NamedTuple):
    """A move that left no trace for the others, such as a change of standing orders."""

    seat: int
    path: Path
    words: str


@dataclass(frozen=True, slots=True)
class Rollback:
    """What going back to the revision `target` would take back, and what has been revealed since."""

    target: int
    snapshot: str
    shown: tuple[Shown, ...]
    movers: frozenset[int | None]
    by_chance: bool
    move: str = ""  # the first of those that are taken back, in public words
    later: tuple[str, ...] = ()  # and the others that the table has seen
    only_private: bool = False  # that move left no trace, and no other that did has followed it
    later_private: tuple[PrivateMove, ...] = ()  # which are made again, where they still can be
    drew: frozenset[int] = frozenset()  # the seats that were told in private what chance gave them

    def announcement(self, seat: int) -> str:
        later = f", and the {count(len(self.later), 'move')} after it" if self.later else ""
        return f"{who(seat)} takes back a move{later}."

    def is_free_for(self, seat: int) -> bool:
        """Whether the seat may undo without a vote: only it has moved, and it has learnt nothing new."""
        return self.movers == {seat} and not self.by_chance and all(owner == seat for owner, _ in self.shown)

    def seen_by(self, game: AnyGame, seat: int) -> tuple[str, ...]:
        """What the seat has learnt since, in words that tell nobody more than they saw themselves."""
        seen = [
            f"part of {who(owner)}’s {game.secrets[number].name}"
            for owner, number in self.shown
            if owner != seat
        ]
        if self.by_chance:
            secretly = ", some of it in secret" if seat in self.drew else ""
            seen.append(f"what was rolled or drawn{secretly}")
        return tuple(seen)


def before_last_move(log: Sequence[Entry], seat: int) -> int:
    """The revision at which the seat last had something to decide."""
    for before, entry in reversed(list(pairwise(game_log.effective_entries(log)))):
        if entry.seat == seat and entry.kind in (EntryKind.MOVE, EntryKind.TIMEOUT) and not entry.continues:
            return before.revision
    raise Refusal("You have made no move that could be taken back.")


def plan_rollback(
    game: AnyGame,
    pack: Pack,
    players: int,
    log: Sequence[Entry],
    states: Mapping[int, str],
    target: int,
    *,
    rewind: bool = False,
) -> Rollback:
    """What going back to the target would take back.

    Secrets stay known once shown, so moves that an earlier undo has taken back count too.
    Private moves are played again afterwards, except the one that an undo (not a `rewind`) is asked for.
    """
    since = [entry for entry in log if entry.revision >= target and entry.kind is not EntryKind.NOTE]
    later_moves = [(before.revision, entry) for before, entry in pairwise(since) if entry.kind in MOVES]
    gone, shown, movers = game_log.undone(since), set[Shown](), set[int | None]()
    words, private, noticed = list[str](), list[PrivateMove](), False
    for before, entry in later_moves:
        assert entry.seat is not None
        state, outcomes = snapshots.load(game, pack, states[before]), [drawn for _, drawn in entry.outcomes]
        shown |= disclosure.shown_by(game, state, entry.seat, entry.path, outcomes, players, shown)
        if entry.revision in gone:
            continue
        public, own = _in_words(game, state, entry.seat, entry, outcomes)
        if own and (words or rewind):
            private.append(PrivateMove(entry.seat, entry.path, own))
        else:
            words.append(public)
            movers.add(entry.seat)
            noticed = noticed or not own
    drawing = [entry for _, entry in later_moves if entry.outcomes]
    return Rollback(
        target,
        states[target],
        tuple(sorted(shown)),
        movers=frozenset(movers),
        by_chance=bool(drawing),
        move=words[0] if words else "",
        later=tuple(words[1:]),
        only_private=not noticed,
        later_private=tuple(private),
        drew=frozenset(e.only_for for entry in drawing for e in entry.events if e.only_for is not None),
    )


def _in_words(game: AnyGame, state: Any, seat: int, entry: Entry, outcomes: Sequence[int]) -> tuple[str, str]:
    """The move's public description, and its private one if the others could not notice it."""
    menu, seen = game.menu(state, seat), game.view(state, None)
    assert menu is not None
    move = Step(menu).follow(entry.path)
    labels = shorten(str(move.trail), _LONGEST_MOVE)
    if public := [event.text for event in disclosure.told_by(move, outcomes) if event.reaches(None)]:
        return shorten(public[0], _LONGEST_MOVE), ""
    if menu.secret and game.view(state, None) == seen:
        return "a private choice", labels
    return "a move that told the table nothing" if menu.secret else labels, ""


def roll_back(sitting: Sitting, rollback: Rollback, news: str) -> None:
    """Restores an earlier state. The count of draws from the seed is not reset, so chance comes out anew."""
    table = sitting.table
    sitting.drop_vote("the game goes back in another way")
    table.keep_alive()
    referee = log_writing.new_referee(table)
    referee.tell(
        f"{news} What was rolled or drawn since then comes out anew." if rollback.by_chance else news
    )
    sitting._state = snapshots.load(sitting.game, sitting.pack, rollback.snapshot)
    for seat in table.seats:
        if not rollback.only_private:
            seat.restart_clock()
        seat.plan = seat.plan.dropped("An undo took the game back, so your plan was dropped.")
    all_different = [object()] * len(table.seats)  # so every seat's buttons go stale
    log_writing.append(sitting, EntryKind.UNDO, referee, all_different, target=rollback.target)
    for private in rollback.later_private:
        _play_again(sitting, private)
    moves.play_forced_moves(sitting)


def _play_again(sitting: Sitting, private: PrivateMove) -> None:
    """Plays a private move again, if it is still legal and the others still could not notice it."""
    game, seat, trial = sitting.game, private.seat, sitting._state.clone()
    with suppress(Refusal):
        if (move := Step(game.menu(trial, seat)).follow(private.path)).whole:
            game.play(trial, move, Referee(FastChance(0), silent=True))
            if game.view(trial, None) == sitting.view(None):
                moves.apply(sitting, EntryKind.MOVE, seat, Step(sitting.question(seat)).follow(private.path))
                return
    sitting.note(f"The undo also took back your private choice: {private.words}.", only_for=seat)
