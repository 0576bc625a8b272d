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
from engines.core.messages import Joined, Message, Plural, Text
from engines.core.packs import Pack
from engines.core.walking import Step
from engines.core.words import who
from engines.store.models.log import MOVES, Entry, EntryKind
from engines.tables import account, game_log
from engines.tables.play import log_writing, moves
from engines.tables.play.sitting import Sitting

_MOST_STEPS = 3  # that are quoted of a move with no outcome


class PrivateMove(NamedTuple):
    """A move that left no trace for the others, such as a change of standing orders."""

    seat: int
    path: Path
    words: Text


@dataclass(frozen=True, slots=True)
class Rollback:
    """What going back to the revision `target` would take back, and what has been revealed since."""

    target: int
    snapshot: str
    shown: tuple[Shown, ...]
    movers: frozenset[int | None]
    by_chance: bool
    move: Text = ""  # the first of those that are taken back, in public words
    labels: Text = ""  # that move as its own seat chose it, which may be secret
    later: tuple[Text, ...] = ()  # the others that the table has seen
    only_private: bool = False  # that move left no trace, and no other that did has followed it
    later_private: tuple[PrivateMove, ...] = ()  # which are made again, where they still can be
    drew: frozenset[int] = frozenset()  # the seats that were told in private what chance gave them

    def announcement(self, seat: int) -> Text:
        player = who(seat)
        if self.only_private:
            return Message("{player} takes back a private choice.", player=player)
        if not self.later:
            return Message("{player} takes back a move: “{move}”", player=player, move=self.move)
        return Plural(
            "{player} takes back a move, and {n} after it: “{move}”",
            "{player} takes back a move, and the {n} after it: “{move}”",
            len(self.later),
            player=player,
            move=self.move,
        )

    def is_free_for(self, seat: int) -> bool:
        """Whether the seat may undo without a vote: only it has moved, and it has learnt nothing new."""
        return self.movers == {seat} and not self.by_chance and all(owner == seat for owner, _ in self.shown)

    def seen_by(self, game: AnyGame, seat: int) -> tuple[Text, ...]:
        """What the seat has learnt since, in words that tell nobody more than they saw. Later moves only add to it."""
        seen = [
            Message("part of {player}’s {secret}", player=who(owner), secret=game.secrets[number].name)
            for owner, number in self.shown
            if owner != seat
        ]
        if self.by_chance:
            seen.append(Message("what was rolled or drawn"))
        if seat in self.drew:
            seen.append(Message("a secret draw of their own"))
        return tuple(seen)


class _MoveWords(NamedTuple):
    public: Text
    labels: Text  # for the mover alone
    unnoticed: bool = False  # by the others


def is_decision_of(entry: Entry, seat: int) -> bool:
    """Whether the entry is a move that the seat could ask to take back."""
    return entry.seat == seat and entry.kind in (EntryKind.MOVE, EntryKind.TIMEOUT) and not entry.continues


def before_last_move(log: Sequence[Entry], seat: int) -> int:
    """The revision at which the seat last had something to decide."""
    for before, entry in reversed(list(pairwise(game_log.effective_entries(log)))):
        if is_decision_of(entry, seat):
            return before.revision
    raise Refusal(Message("You have made no move that could be taken back."))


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

    Secrets stay known once shown, so moves that an earlier undo has taken back count too. They are slow to find, and
    decide only who must agree, so a moderator's `rewind` has none.
    Private moves are played again afterwards, except the one that an undo (not a rewind) is asked for.
    """
    since = [entry for entry in log if entry.revision >= target and entry.kind is not EntryKind.NOTE]
    later_moves = [(before.revision, entry) for before, entry in pairwise(since) if entry.kind in MOVES]
    gone, shown, movers = game_log.undone(since), set[Shown](), set[int | None]()
    taken_back, private = list[_MoveWords](), list[PrivateMove]()
    for before, entry in later_moves:
        assert entry.seat is not None
        state, outcomes = snapshots.load(game, pack, states[before]), [drawn for _, drawn in entry.outcomes]
        if not rewind:
            shown |= disclosure.shown_by(game, state, entry.seat, entry.path, outcomes, players, shown)
        if entry.revision in gone:
            continue
        words = _in_words(game, state, entry.seat, entry, outcomes)
        if words.unnoticed and (taken_back or rewind):
            private.append(PrivateMove(entry.seat, entry.path, words.labels))
        else:
            taken_back.append(words)
            movers.add(entry.seat)
    drawing = [entry for _, entry in later_moves if entry.outcomes]
    return Rollback(
        target,
        states[target],
        tuple(sorted(shown)),
        movers=frozenset(movers),
        by_chance=bool(drawing),
        move=taken_back[0].public if taken_back else "",
        labels=taken_back[0].labels if taken_back else "",
        later=tuple(words.public for words in taken_back[1:]),
        only_private=all(words.unnoticed for words in taken_back),
        later_private=tuple(private),
        drew=frozenset(e.only_for for entry in drawing for e in entry.events if e.only_for is not None),
    )


def _in_words(game: AnyGame, state: Any, seat: int, entry: Entry, outcomes: Sequence[int]) -> _MoveWords:
    """Plays the move on the state, to find what it told the table."""
    menu, seen = game.menu(state, seat), game.view(state, None)
    assert menu is not None
    move = Step(menu).follow(entry.path)
    labels = move.trail
    if public := [event for event in disclosure.told_by(move, outcomes) if event.reaches(None)]:
        telling = account.outcomes(public)[:1] or public[:_MOST_STEPS]
        return _MoveWords(Joined(event.text for event in telling), labels)
    if menu.secret:
        return _MoveWords(Message("A private choice."), labels, unnoticed=game.view(state, None) == seen)
    return _MoveWords(labels, labels)


def roll_back(sitting: Sitting, rollback: Rollback, news: Text) -> None:
    """Restores an earlier state. The count of draws from the seed is not reset, so chance comes out anew."""
    table = sitting.table
    sitting.drop_vote(Message("The game goes back in another way."))
    table.keep_alive()
    referee = log_writing.new_referee(table)
    anew = Message("What was rolled or drawn since then comes out anew.")
    referee.tell(Joined([news, anew]) if rollback.by_chance else news, vital=True)
    sitting._state = snapshots.load(sitting.game, sitting.pack, rollback.snapshot)
    for seat in table.seats:
        if not rollback.only_private:
            seat.restart_clock()
        seat.plan = seat.plan.dropped(Message("An undo took the game back, so your plan was dropped."))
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
    sitting.note(
        Message("The undo also took back your private choice: {move}.", move=private.words), only_for=seat
    )
