"""A started table with its state: what may be seen of it, and how it moves on. No I/O."""

import hashlib
import json
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from engines.core import snapshots
from engines.core.chance import FastChance, SealedChance
from engines.core.choices import Menu, Path
from engines.core.editions import find_edition
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.events import Event, Referee
from engines.core.game import AnyGame, View
from engines.core.orders import Order
from engines.core.packs import Pack
from engines.core.results import Result
from engines.core.walking import Step, forced_move
from engines.core.words import listing, spell, who
from engines.store.models import Entry, Forfeit, Kind, Motion, Status, Table
from engines.store.tables import Played
from engines.tables import endings, forfeits, options
from engines.tables.history import PrivateMove, WayBack
from engines.tables.plans.following import Decision

LESSON_SIGN = "📖"
WISHES = {
    Motion.UNDO: "take back their last move",
    Motion.PAUSE: "pause",
    Motion.RESUME: "go on",
    Motion.OPEN_SEAT: "open a late player’s seat to a substitute",
    Motion.VOID: "make the game unrated",
}


def fingerprint(before: str, entry: Entry) -> str:
    """The fingerprint of a game up to and with this entry: 16 digits of a SHA-256 that takes in the one before."""
    facts = [before, entry.revision, entry.kind, entry.seat, entry.path, entry.outcomes, entry.target]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


class Sitting:
    """A table with its game open.

    The state stays inside. Views, menus and the result are the only ways to look at it.
    """

    def __init__(self, table: Table, game: AnyGame, pack: Pack, state: Any) -> None:
        table.casual = options.is_casual(table)  # of a table that an earlier release started
        self.table = table
        self.game = game
        self.pack = pack
        self._state = state
        self.played = Played()  # on this copy, for the store to commit

    @classmethod
    def start(cls, table: Table, game: AnyGame, pack: Pack) -> "Sitting":
        table.status, table.invitations = Status.RUNNING, []
        for seat in table.seats:
            seat.moved = False
        table.roll_call, table.host = options.roll_call(table), table.people[0]
        table.edition = find_edition(game.editions, table.edition).number
        referee = Referee(SealedChance(table.seed))
        sitting = cls(table, game, pack, game.start(pack, options.setup(table), referee))
        contest = endings.is_contest(table, sitting.result())
        table.casual = table.unrated = not contest or bool(options.why_casual(table, game, pack))
        sitting._record(Kind.START, None, (), referee, [None] * len(table.seats))
        sitting._play_forced_moves()
        return sitting

    @classmethod
    def resume(cls, table: Table, game: AnyGame, pack: Pack, earlier: Played, news: str) -> "Sitting":
        """Goes on from the end of another table's log. With that table's seed, the whole record can be verified."""
        last = earlier.entries[-1]
        table.status, table.casual, table.unrated = Status.RUNNING, True, True
        table.revision, table.fingerprint = last.revision, last.fingerprint
        table.drawn = sum(len(entry.outcomes) for entry in earlier.entries)
        sitting = cls(table, game, pack, snapshots.load(game, pack, earlier.snapshots[last.revision]))
        if not (due := game.due(sitting._state)):
            raise Refusal("The game is over at that point. Go back a move.")
        for number, seat in enumerate(table.seats):
            seat.awaited, seat.asked_at = number in due, table.revision
        sitting.played = earlier
        sitting.note(news)
        sitting._play_forced_moves()
        return sitting

    def fork(self) -> "Sitting":
        """A copy to go on with, which can be dropped if that fails."""
        other = Sitting(deepcopy(self.table), self.game, self.pack, self._state.clone())
        other.played = Played([*self.played.entries], {**self.played.snapshots}, self.played.request_id)
        return other

    def adopt(self, fork: "Sitting") -> None:
        self.table, self._state, self.played = fork.table, fork._state, fork.played

    @property
    def over(self) -> bool:
        return self.table.status is Status.FINISHED

    @property
    def status(self) -> str:
        return "Game over" if self.over else self.game.status(self._state)

    @property
    def awaited(self) -> list[int]:
        return [number for number, seat in enumerate(self.table.seats) if seat.awaited]

    def view(self, seat: int | None) -> View[Any]:
        return self.game.view(self._state, seat)

    def menu(self, seat: int) -> Menu | None:
        return None if self.over else self.game.menu(self._state, seat)

    def result(self) -> Result:
        """The result as it stands, or as it was stored when the game ended."""
        stored = self.table.result
        return endings.as_it_counts(self.table, stored) if stored else self._reckon()

    def _reckon(self) -> Result:
        unfinished = bool(self.game.due(self._state))
        return endings.of_game(self.table, self.game.result(self._state), unfinished=unfinished)

    def seat_of(self, user_id: int, *, away: bool = False) -> int:
        """The seat that this person may play now, or if `away` is allowed, could take back."""
        seat = self.table.seat_of(user_id)
        if seat is None:
            raise NotYourTurn("You do not sit at this table.")
        if self.over:
            raise OutOfDate("This game is over.")
        if self.table.seats[seat].resigned:
            raise NotYourTurn("You have resigned from this game.")
        if not (away or self.table.seats[seat].person):
            raise NotYourTurn("The computer plays your seat. You can take it back under More.")
        return seat

    def check_running(self) -> None:
        if self.table.paused:
            raise Refusal("The game is paused.")

    def check_unaided(self, what: str) -> None:
        if self.table.daily:
            raise Refusal(f"The daily challenge has no {what}.")

    def question(self, seat: int, revision: int | None = None) -> Menu:
        """The seat's decision. With a revision: only if it is the one that was being asked then."""
        menu = self.menu(seat)
        if menu is None:
            raise NotYourTurn(f"It is not your move. The table waits for {listing(map(who, self.awaited))}.")
        if revision is not None and not self.table.seats[seat].asked_at <= revision <= self.table.revision:
            raise OutOfDate("That choice was for an earlier moment of the game, so nothing was played.")
        return menu

    def play(self, seat: int, move: Step, kind: Kind = Kind.MOVE, *, planned: bool = False) -> None:
        if not move.whole:
            raise Refusal("That is not a whole move yet.")
        table, by_person = self.table, self.table.seats[seat].person
        asked = table.vote and table.vote.motion is Motion.UNDO and by_person
        before = self.view(None) if asked else None
        own = table.seats[seat]
        stands_in = kind is Kind.TIMEOUT or own.user_id != own.starter_id
        if by_person and kind is Kind.MOVE:
            table.keep_alive()
            own.moved |= not stands_in
        if not planned and table.seats[seat].awaited:
            self._overtake_plan(seat)
        self._play(kind, seat, move)
        self.played.entries[-1] = replace(self.played.entries[-1], planned=planned)
        self._play_forced_moves()
        # A private change leaves the request open: its lapsing would tell of the change.
        if before and before != self.view(None):
            self.drop_vote(f"{who(seat)} has moved")
        if stands_in:
            self._count_miss(seat)
            if self.over:
                self._finish()  # the game's last decision can be the one that forfeits it
        self._drop_vote_at_end()

    def _count_miss(self, seat: int) -> None:
        own = self.table.seats[seat]
        own.missed += 1
        strict = options.chosen(self.table, options.TIMEOUT) == options.STRICT
        if forfeits.of(own):
            return
        if own.missed < forfeits.MOST_MISSED:
            if strict and own.person and not self.over:
                self.note(f"That is strike {own.missed} of {forfeits.MOST_MISSED} for {who(seat)}.")
            return
        own.forfeit = Forfeit.ABSENT
        whose = who(seat) if own.user_id == own.starter_id else f"the first player of seat {seat + 1}"
        made = f"{forfeits.MOST_MISSED} decisions have now been made for {whose}"
        if strict and own.user_id == own.starter_id and not self.over:
            self._drop_out(seat, f"{made}, who is out of the game.")
        elif endings.is_contest(self.table, self.game.result(self._state)):
            self.note(f"{made}, so the game counts as a last place for them.")

    def _overtake_plan(self, seat: int) -> None:
        """Drops the draft's step for the seat's decision, which is being made in another way."""
        own = self.table.seats[seat]
        draft = [step for step in own.plan.draft or () if step.round >= self._state.round]
        if draft and Decision(self.game, self._state, seat).is_meant_by(draft[0]) and not draft[0].repeats:
            del draft[0]
        own.plan = replace(
            own.plan, draft=tuple(draft) or None, stopped="", played=(), held=own.plan.held and bool(draft)
        )

    def play_order(self, seat: int, order: Order) -> None:
        """Plays all parts of an order. If a part is refused, this copy of the table must be dropped."""
        self.play(seat, order.first)
        for path in order.later:
            if not self._continue(seat, path):
                raise Refusal("Those parts cannot all be played together, so nothing was played.")
        if order.closing:
            self._continue(seat, order.closing)

    def _continue(self, seat: int, path: Path) -> bool:
        """Plays a later part of an order, if it is on offer and nothing has been played since the part before."""
        entries, at = self.played.entries, len(self.played.entries)
        last = next(entry for entry in reversed(entries) if entry.kind is not Kind.NOTE)
        if seat not in self.awaited or last.kind is not Kind.MOVE:
            return False
        try:
            move = Step(self.question(seat)).reach(path)
        except Refusal:
            return False
        if move.whole:
            self.play(seat, move)
            entries[at] = replace(entries[at], continues=True)
        return move.whole

    def go_back(self, way: WayBack, news: str) -> None:
        """Takes the game back to an earlier state.

        Everyone has again what they had. The seed's count goes on, so chance comes out anew.
        """
        self.drop_vote("the game goes back in another way")
        self.table.keep_alive()
        referee = self._referee()
        referee.tell(f"{news} What was rolled or drawn since then comes out anew." if way.by_chance else news)
        self._state = snapshots.load(self.game, self.pack, way.snapshot)
        for seat in () if way.only_private else self.table.seats:
            seat.restart_clock()
        for seat in self.table.seats:
            seat.plan = seat.plan.dropped("An undo took the game back, so your plan was dropped.")
        self._record(Kind.UNDO, None, (), referee, [object()] * len(self.table.seats), way.target)
        for private in way.later_private:
            self._make_again(private)
        self._play_forced_moves()

    def _make_again(self, private: PrivateMove) -> None:
        """Makes a private move again, but only if it can still be made, and would still leave no trace."""
        seat, trial = private.seat, self._state.clone()
        with suppress(Refusal):
            if (move := Step(self.game.menu(trial, seat)).follow(private.path)).whole:
                self.game.play(trial, move, Referee(FastChance(0), silent=True))
                if self.game.view(trial, None) == self.view(None):
                    self._play(Kind.MOVE, seat, Step(self.question(seat)).follow(private.path))
                    return
        self.note(f"The undo also took back your private choice: {private.words}.", only_for=seat)

    def drop_vote(self, why: str) -> None:
        """Ends a request that has been neither granted nor declined, if there is one, and says so."""
        vote, self.table.vote = self.table.vote, None
        if vote:
            self.note(f"{who(vote.by)}’s request to {WISHES[vote.motion]} has lapsed: {why}.")

    def _drop_vote_at_end(self) -> None:
        if self.over:
            self.drop_vote("the game is over")

    def resign(self, seat: int) -> None:
        """Resigns the seat. The computer plays it on, unless that leaves no person or no opponent."""
        self._drop_out(seat, f"{who(seat)} resigns.")

    def _drop_out(self, seat: int, news: str) -> None:
        table, own = self.table, self.table.seats[seat]
        own.resigned, own.agent, own.offered = True, options.chosen(table, options.LEVEL), False
        left = [other for other in table.seats if not other.resigned]
        if len(left) < (1 if self.game.result(self._state).together else 2) or all(
            s.user_id is None for s in left
        ):
            self._finish()
        self.note(f"{news}{'' if self.over else ' The computer plays that seat from here.'}")
        self._drop_vote_at_end()

    def void(self, news: str) -> None:
        """Makes the game unrated. Its result stands, and it is played as it was set up."""
        self.table.unrated = self.table.voided = True
        if self.over:
            self.table.result = self.result()
        self.note(news)

    def stop(self, why: str) -> None:
        """Ends the game, and the present standing decides it."""
        self.table.stopped = True
        self._end(why)

    def end(self, why: str) -> None:
        """Calls the game off: it is unrated, and nobody wins."""
        self.table.unrated = True
        self._end(why)

    def _end(self, why: str) -> None:
        self.table.ending = why
        self._finish()
        self.note(why)
        self._drop_vote_at_end()

    def move_to(self, channel_id: int, by: str) -> None:
        """Moves the table to that channel.

        Delivery sees the count of postings change, and posts the board anew there.
        """
        self.table.channel_id, self.table.postings = channel_id, self.table.postings + 1
        self.note(f"{by} brought the table here.")

    def note(self, text: str, only_for: int | None = None) -> None:
        """Tells the table, or one seat, of something that is no move."""
        self.table.revision += 1
        self.played.entries.append(Entry(self.table.revision, Kind.NOTE, events=(Event(text, only_for),)))

    def _finish(self) -> None:
        table = self.table
        table.status, table.paused, table.forgotten = Status.FINISHED, None, []
        table.result = self._reckon()
        for seat in table.seats:
            seat.awaited = seat.offered = False

    def _referee(self) -> Referee:
        return Referee(SealedChance(self.table.seed, self.table.drawn))

    def _play(self, kind: Kind, seat: int, move: Step) -> None:
        referee, questions = self._referee(), self._questions()
        if kind is Kind.FORCED:
            referee.tell(
                f"{who(seat)} has only one move, so it is played: {move.taken[0].label}.", routine=True
            )
        if kind is Kind.TIMEOUT and self.table.seats[seat].person:
            referee.tell(f"The computer decides for {who(seat)}.")
        self.game.play(self._state, move, referee)
        # Changing something private, such as a standing order, buys no time.
        if any(event.reaches(None) for event in referee.events):
            self.table.seats[seat].restart_clock()
        self._record(kind, seat, move.path, referee, questions)

    def _play_forced_moves(self) -> None:
        while True:
            for seat in self.awaited:
                if move := forced_move(self.question(seat)):
                    self._play(Kind.FORCED, seat, move)
                    break
            else:
                return

    def _questions(self) -> list[object]:
        """For each seat, something that changes when its decision does."""
        menus = (self.menu(seat) for seat in range(len(self.table.seats)))
        return [menu and (spell(menu.prompt), [c.token for c in menu.choices()]) for menu in menus]

    def _teach(self, referee: Referee) -> None:
        """Puts each lesson that is new to the table before the events that it explains."""
        taught, lessons = self.table.lessons, self.game.lessons
        if taught is None:
            return
        coming = [] if self.over else [(len(referee.events), self.game.topic(self._state))]
        before = len(taught)
        for at, topic in (*referee.topics, *coming):
            if topic in lessons and topic not in taught:
                referee.events.insert(
                    at + len(taught) - before, Event(f"{LESSON_SIGN} {lessons[topic]}", lesson=True)
                )
                taught.append(topic)

    def _record(
        self,
        kind: Kind,
        mover: int | None,
        path: Path,
        referee: Referee,
        asked_before: list[object],
        target: int = 0,
    ) -> None:
        table, chance = self.table, referee.chance
        assert isinstance(chance, SealedChance)
        table.revision += 1
        table.drawn = chance.drawn
        if not (due := self.game.due(self._state)):
            self._finish()
        # Computers answer at once, so only a person's answer can leave someone the last.
        others_done = (
            mover is not None
            and mover not in due
            and table.seats[mover].awaited
            and table.seats[mover].person
        )
        # One seat's move leaves the others' open questions valid, so simultaneous answers all count.
        for number, (seat, asked) in enumerate(zip(table.seats, self._questions(), strict=True)):
            seat.last = list(due) == [number] != [mover] and (seat.last or (seat.awaited and others_done))
            seat.awaited = number in due
            if seat.moved and not forfeits.of(seat):
                seat.reached_round = self._state.round
            if number == mover or asked != asked_before[number]:
                seat.asked_at = table.revision
            if not seat.awaited:
                seat.restart_clock()
        self._teach(referee)
        totals = self.game.result(self._state).totals
        entry = Entry(
            table.revision, kind, mover, path, tuple(referee.events), tuple(chance.outcomes), totals, target
        )
        table.fingerprint = fingerprint(table.fingerprint, entry)
        self.played.entries.append(replace(entry, fingerprint=table.fingerprint))
        self.played.snapshots[table.revision] = snapshots.save(self.game, self._state)
