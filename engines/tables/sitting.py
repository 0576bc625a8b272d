"""A started table with its state: what may be seen of it, and how it moves on. No I/O."""

from dataclasses import replace
from typing import Any

from engines.core import snapshots
from engines.core.chance import SealedChance
from engines.core.choices import Menu, Path
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame, View
from engines.core.packs import Pack
from engines.core.results import Result, places_by
from engines.core.walking import Step, forced_move
from engines.core.words import listing, spell, who
from engines.players import DEFAULT_AGENT
from engines.store.records import Entry, Kind, Status, Table


class Sitting:
    """The state stays inside. Views, menus and the result are the only ways to look at it."""

    def __init__(self, table: Table, game: AnyGame, pack: Pack, state: Any) -> None:
        self.table = table
        self.game = game
        self.pack = pack
        self._state = state
        # What was played on this copy, with the snapshot after each: for the store to commit.
        self.played: list[tuple[Entry, str]] = []

    @classmethod
    def start(cls, table: Table, game: AnyGame, pack: Pack) -> "Sitting":
        chance = SealedChance(table.seed)
        referee = Referee(chance)
        sitting = cls(table, game, pack, game.start(pack, table.setup, referee))
        table.status = Status.RUNNING
        sitting._record(Kind.START, None, (), referee, [None] * len(table.seats))
        sitting._play_forced_moves()
        return sitting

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
        """Those who resigned come last, whatever their seats went on to score. Allies do not win by it."""
        result = self.game.result(self._state)
        resigned = [seat.resigned for seat in self.table.seats]
        if not any(resigned):
            return result
        places = places_by([(not gone, -place) for gone, place in zip(resigned, result.places, strict=True)])
        unfinished = self.game.due(self._state) and (result.together or resigned.count(False) != 1)
        if not result.winners or unfinished:
            places = tuple(max(2, place) for place in places)  # left unfinished, or lost by all
        places = tuple(max(2, place) if gone else place for gone, place in zip(resigned, places, strict=True))
        names = listing(who(seat) for seat, gone in enumerate(resigned) if gone)
        verdict = "" if self.game.due(self._state) else result.verdict
        return replace(result, places=places, note=f"{names} resigned. {result.note}", verdict=verdict)

    def seat_of(self, user_id: int) -> int:
        """The seat that this person may play now."""
        seat = self.table.seat_of(user_id)
        if seat is None:
            raise NotYourTurn("You do not sit at this table.")
        if self.over:
            raise OutOfDate("This game is over.")
        if self.table.seats[seat].resigned:
            raise NotYourTurn("You have resigned from this game.")
        return seat

    def question(self, seat: int, revision: int | None = None) -> Menu:
        """The seat's decision. With a revision: only if it is the one that was being asked then."""
        menu = self.menu(seat)
        if menu is None:
            raise NotYourTurn(f"It is not your move. The table waits for {listing(map(who, self.awaited))}.")
        if revision is not None and not self.table.seats[seat].asked_at <= revision <= self.table.revision:
            raise OutOfDate("That choice was for an earlier moment of the game, so nothing was played.")
        return menu

    def play(self, seat: int, move: Step, request_id: int | None = None) -> None:
        if not move.whole:
            raise Refusal("That is not a whole move yet.")
        self._play(Kind.MOVE, seat, move, request_id)
        self._play_forced_moves()

    def resign(self, seat: int) -> None:
        """The computer plays the seat on, unless that leaves no person or no opponent."""
        seats, referee = self.table.seats, self._referee()
        seats[seat].resigned, seats[seat].agent = True, DEFAULT_AGENT
        needed = 1 if self.game.result(self._state).together else 2
        if not any(other.person for other in seats) or sum(not other.resigned for other in seats) < needed:
            self.table.status = Status.FINISHED
        referee.tell(f"{who(seat)} resigns.{'' if self.over else ' The computer plays that seat from here.'}")
        self._record(Kind.RESIGNATION, seat, (), referee, self._questions())

    def _referee(self) -> Referee:
        return Referee(SealedChance(self.table.seed, self.table.drawn))

    def _play(self, kind: Kind, seat: int, move: Step, request_id: int | None = None) -> None:
        referee, questions = self._referee(), self._questions()
        if kind is Kind.FORCED and self.table.seats[seat].person:
            referee.whisper(seat, f"You had only one move, so it was played for you: {move.taken[0].label}.")
        self.game.play(self._state, move, referee)
        self._record(kind, seat, move.path, referee, questions, request_id)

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

    def _record(
        self,
        kind: Kind,
        mover: int | None,
        path: Path,
        referee: Referee,
        asked_before: list[object],
        request_id: int | None = None,
    ) -> None:
        table, chance = self.table, referee.chance
        assert isinstance(chance, SealedChance)
        table.revision += 1
        table.drawn = chance.drawn
        due = self.game.due(self._state)
        if not due:
            table.status = Status.FINISHED
        # One seat's move leaves the others' open questions valid, so simultaneous answers all count.
        for number, (seat, asked) in enumerate(zip(table.seats, self._questions(), strict=True)):
            seat.awaited = number in due and not self.over
            if number == mover or asked != asked_before[number]:
                seat.asked_at = table.revision
        entry = Entry(
            table.revision, kind, mover, path, tuple(referee.events), tuple(chance.outcomes), request_id
        )
        self.played.append((entry, snapshots.save(self.game, self._state)))
