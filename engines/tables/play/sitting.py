"""A started table with its game loaded, and what may be seen of it."""

from copy import deepcopy
from typing import Any

from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.events import Event
from engines.core.game import AnyGame, View
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.packs import Pack
from engines.core.results import Result
from engines.core.words import who
from engines.store.models.log import Entry, EntryKind, LogBatch
from engines.store.models.table import Motion, Status, Table, Vote
from engines.tables import options
from engines.tables.results import table_result


class Sitting:
    """A table with its game loaded.

    The game's state holds every seat's secrets, so it is private to `engines.tables.play`, whose other modules change
    it. Everything else sees the game only through views, menus and the result.
    """

    def __init__(self, table: Table, game: AnyGame, pack: Pack, state: Any) -> None:
        table.casual = options.is_casual(table)  # earlier releases did not store it
        self.table = table
        self.game = game
        self.pack = pack
        self._state = state
        self.played = LogBatch()  # what has been played on this copy, for the store to commit
        self.moved_in_private: int | None = None  # the seat, if it moved by a command or a private panel
        self.asked_to_undo: Text = ""  # the move, in words for its own seat alone

    def fork(self) -> "Sitting":
        """A copy to play on. `adopt` it if that succeeds, and drop it otherwise."""
        other = Sitting(deepcopy(self.table), self.game, self.pack, self._state.clone())
        other.played = LogBatch([*self.played.entries], {**self.played.snapshots}, self.played.request_id)
        return other

    def adopt(self, fork: "Sitting") -> None:
        self.table, self._state, self.played = fork.table, fork._state, fork.played

    @property
    def over(self) -> bool:
        return self.table.status is Status.FINISHED

    @property
    def status(self) -> Text:
        return Message("Game over") if self.over else self.game.status(self._state)

    @property
    def round(self) -> int:
        return int(self._state.round)

    @property
    def aim(self) -> Text:
        return self.game.aim_in(self._state)

    @property
    def awaited(self) -> list[int]:
        return [number for number, seat in enumerate(self.table.seats) if seat.awaited]

    def view(self, seat: int | None) -> View[Any]:
        return self.game.view(self._state, seat)

    def menu(self, seat: int) -> Menu | None:
        return None if self.over else self.game.menu(self._state, seat)

    def result(self) -> Result:
        """The result as it stands, or as it was stored when the game ended."""
        if self.table.result:
            return table_result.with_forfeits(self.table, self.table.result)
        unfinished = bool(self.game.due(self._state))
        return table_result.of_game(self.table, self.game.result(self._state), unfinished=unfinished)

    def seat_of(self, user_id: int, *, away: bool = False) -> int:
        """The seat that this person may play now, or if `away` is allowed, could take back."""
        seat = self.table.seat_of(user_id)
        if seat is None:
            raise NotYourTurn(Message("You do not sit at this table."))
        if self.over:
            raise OutOfDate(Message("This game is over."))
        if self.table.seats[seat].resigned:
            raise NotYourTurn(Message("You have resigned from this game."))
        if not (away or self.table.seats[seat].person):
            raise NotYourTurn(Message("The computer plays your seat. You can take it back under More."))
        return seat

    def check_running(self) -> None:
        if self.table.paused:
            raise Refusal(Message("The game is paused."))

    def check_not_daily(self, refusal: Text) -> None:
        if self.table.daily:
            raise Refusal(refusal)

    def question(self, seat: int, revision: int | None = None) -> Menu:
        """The seat's decision. With a revision: only if it is the one that was being asked then."""
        menu = self.menu(seat)
        if menu is None:
            awaited = Listing(map(who, self.awaited))
            raise NotYourTurn(Message("It is not your move. The table waits for {players}.", players=awaited))
        if revision is not None and not self.table.seats[seat].asked_at <= revision <= self.table.revision:
            raise OutOfDate(
                Message("That choice was for an earlier moment of the game, so nothing was played.")
            )
        return menu

    def note(self, text: Text, only_for: int | None = None) -> None:
        """Logs a message for the table, or for one seat, that is not about a move."""
        self.table.revision += 1
        self.played.entries.append(
            Entry(self.table.revision, EntryKind.NOTE, events=(Event(text, only_for, vital=True),))
        )

    def drop_vote(self, why: Text) -> None:
        """Ends a request that has been neither granted nor declined, if there is one, and says why."""
        vote, self.table.vote = self.table.vote, None
        if vote:
            self.note(Joined([_lapsed(vote), why]))


def _lapsed(vote: Vote) -> Text:
    player = who(vote.by)
    return {
        Motion.UNDO: Message("{player}’s request to take back their last move has lapsed.", player=player),
        Motion.PAUSE: Message("{player}’s request to pause has lapsed.", player=player),
        Motion.RESUME: Message("{player}’s request to go on has lapsed.", player=player),
        Motion.OPEN_SEAT: Message("{player}’s request to open a seat has lapsed.", player=player),
        Motion.VOID: Message("{player}’s request to make the game unrated has lapsed.", player=player),
    }[vote.motion]
