"""A finished game's record, and the replay that confirms it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engines.core import disclosure
from engines.core.chance import SealedChance, seal
from engines.core.disclosure import Shown
from engines.core.editions import find_edition
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message
from engines.core.registry import instance_of
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.core.words import shorten
from engines.games import GAMES
from engines.store.models.log import MOVES, Entry, EntryKind
from engines.store.models.table import Status, Table
from engines.tables import lobby, options, packs
from engines.tables.game_log import fingerprint
from engines.uploads import sheets, text

MOST_BYTES = 8_000_000
Hash = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Reseed(BaseModel):
    """A seed that a game got when it was restored from a backup. The count of draws goes on."""

    model_config = ConfigDict(extra="forbid")

    after: int  # the last revision that drew from the seed before
    seed: Hash
    seal: Hash


class GameRecord(BaseModel):
    """A whole game, as it can be replayed and verified.

    Its entries have no events: replaying the moves produces them.
    """

    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    game: str
    names: list[str] = Field(min_length=1, max_length=6)
    seed: Hash
    seal: Hash
    setup: Setup
    entries: list[Entry] = Field(min_length=1, max_length=50_000)
    pack: str
    edition: int = 1  # a record that names none is from before there were others
    reseeds: list[Reseed] = Field(default=[], max_length=100)
    _kind: type[AnyGame] | None = None  # of a game that a host has injected

    def among(self, games: Mapping[str, AnyGame]) -> Self:
        """Has the record replayed by its game in `games` rather than the installed one, also in other processes."""
        if self.game in games and games[self.game] is not GAMES.get(self.game):
            self._kind = type(games[self.game])
        return self

    @property
    def rules(self) -> AnyGame:
        if self._kind:
            return instance_of(self._kind)
        if self.game not in GAMES:
            raise Refusal(Message("I do not know the game “{game}”.", game=shorten(self.game, 40)))
        return GAMES[self.game]

    @property
    def shown_names(self) -> list[str]:
        return [lobby.tidy_name(name) for name in self.names]


@dataclass(frozen=True, slots=True)
class Moment:
    game: AnyGame
    entry: Entry
    state: Any


def seeds_of(table: Table) -> list[bytes]:
    """The seeds that the table has drawn from, in order. Only a restore gives it more than one."""
    return [*(each.seed for each in table.earlier_seeds), table.seed]


def of_table(table: Table, log: Sequence[Entry], pack_text: str) -> GameRecord:
    if table.status is not Status.FINISHED:
        raise Refusal(Message("A game's record holds its secrets, so it comes only when the game is over."))
    return of_log(table, log, pack_text)


def of_log(table: Table, log: Sequence[Entry], pack_text: str) -> GameRecord:
    """The record of the game as far as this log goes, with its secrets, whether or not the game is over."""
    first, *later = seeds_of(table)
    return GameRecord(
        format=1,
        game=table.game,
        names=table.names,
        seed=first.hex(),
        seal=seal(first),
        reseeds=[
            Reseed(after=before.until, seed=seed.hex(), seal=seal(seed))
            for before, seed in zip(table.earlier_seeds, later, strict=True)
            if before.until < log[-1].revision
        ],
        setup=replace(options.setup(table), edition=None),
        edition=table.edition or 1,
        entries=[replace(entry, events=()) for entry in log if entry.kind is not EntryKind.NOTE],
        pack=pack_text,
    )


def dump(record: GameRecord) -> bytes:
    left_out: dict[str, Any] = {
        "setup": {"edition"},
        "entries": {"__all__": {"events", "continues", "planned"}},
    }
    if not record.reseeds:
        left_out["reseeds"] = True
    return record.model_dump_json(exclude=left_out).encode()


def read(data: bytes, games: Mapping[str, AnyGame] = GAMES) -> GameRecord:
    sheets.check_size(len(data), MOST_BYTES)
    try:
        return GameRecord.model_validate_json(text.decoded(data)).among(games)
    except ValidationError as error:
        problem = error.errors()[0]
        place = shorten(" › ".join(map(str, problem["loc"])), 80) or Message("the file")
        raise Refusal(
            Message(
                "This is not a game's record that I can read. {place}: {fault}.",
                place=place,
                fault=problem["msg"],
            )
        ) from None


def replay(record: GameRecord) -> Iterator[Moment]:
    """Each entry with the state after it, which the next one changes. Refuses at the first that differs."""
    game, seeds = record.rules, [Reseed(after=0, seed=record.seed, seal=record.seal), *record.reseeds]
    setup = replace(record.setup, edition=find_edition(game.editions, record.edition).number)
    if any(seal(bytes.fromhex(each.seed)) != each.seal for each in seeds):
        raise Refusal(Message("The seed does not have the hash that the record gives."))
    seats = list(range(len(record.names)))
    if setup.players != len(seats) or sorted(setup.roll_call) != seats or setup.host not in seats:
        raise Refusal(Message("The record's set-up does not fit its players."))
    pack, drawn, state, check, revision = packs.parse(game, record.pack), 0, None, "", 0
    targets, kept = {entry.target for entry in record.entries}, dict[int, Any]()
    for entry in record.entries:
        seed = next((each.seed for each in reversed(seeds) if each.after < entry.revision), record.seed)
        chance = SealedChance(bytes.fromhex(seed), drawn)
        referee = Referee(chance, silent=True)
        try:
            if entry.revision <= revision or (entry.kind is EntryKind.START) != (state is None):
                raise Refusal(Message("It is out of order."))
            state = (
                game.start(pack, setup, referee)
                if state is None
                else _apply(game, state, entry, kept, setup, referee)
            )
            if tuple(chance.outcomes) != entry.outcomes:
                raise Refusal(Message("Its rolls and draws are not those that the seed gives."))
            if game.result(state).totals != entry.totals:
                raise Refusal(Message("The score after it is not the one that the rules give."))
            if (check := fingerprint(check, entry)) != entry.fingerprint:
                raise Refusal(Message("It is not the move that was fingerprinted."))
        except Refusal as refusal:
            tokens = shorten(" ".join(entry.path), 80) or entry.kind.value
            differs = Message("Move {n} ({move}) differs.", n=entry.revision, move=tokens)
            raise Refusal(Joined([differs, refusal.text])) from None
        drawn, revision = chance.drawn, entry.revision
        if revision in targets:
            kept[revision] = state.clone()
        yield Moment(game, entry, state)


def _apply(
    game: AnyGame, state: Any, entry: Entry, kept: dict[int, Any], setup: Setup, referee: Referee
) -> Any:
    if entry.kind is EntryKind.UNDO:
        possible = _tokens_of([(o, n) for o in range(setup.players) for n in range(len(game.secrets))])
        if entry.target not in kept or not set(entry.path) <= set(possible):
            raise Refusal(Message("It goes back to no earlier move."))
        state = kept[entry.target].clone()
        disclosure.renew(game, state, _shown_in(entry.path), referee)
        return state
    if entry.kind not in MOVES or entry.seat is None or entry.seat not in range(setup.players):
        raise Refusal(Message("It is nobody's move."))
    move = Step(game.menu(state, entry.seat)).follow(entry.path)
    if not move.taken or not move.whole:
        raise Refusal(Message("It is not a whole move."))
    game.play(state, move, referee)
    return state


def _tokens_of(shown: Sequence[Shown]) -> tuple[str, ...]:
    return tuple(f"{owner} {number}" for owner, number in shown)


def _shown_in(tokens: Sequence[str]) -> list[Shown]:
    return [(int(owner), int(number)) for owner, number in map(str.split, tokens)]
