"""After each change of a game's state: updates who is awaited, and adds a log entry and a snapshot."""

from dataclasses import replace

from engines.core import snapshots
from engines.core.chance import SealedChance
from engines.core.choices import Path
from engines.core.events import Referee
from engines.store.models.log import Entry, EntryKind
from engines.store.models.table import Table
from engines.tables import game_log
from engines.tables.play import ending, lessons
from engines.tables.play.sitting import Sitting
from engines.tables.results import forfeits


def new_referee(table: Table) -> Referee:
    """A referee that draws on from the table's seed. `append` stores how far it has drawn."""
    return Referee(SealedChance(table.seed, table.drawn))


def questions(sitting: Sitting) -> list[object]:
    """For each seat, a value that changes when its decision does. It compares messages, before any wording."""
    menus = (sitting.menu(seat) for seat in range(len(sitting.table.seats)))
    return [menu and (menu.prompt, [c.token for c in menu.choices()]) for menu in menus]


def append(
    sitting: Sitting,
    kind: EntryKind,
    referee: Referee,
    asked_before: list[object],
    *,
    mover: int | None = None,
    path: Path = (),
    target: int = 0,
) -> None:
    """Logs the change that the referee has seen. `asked_before` are the `questions` from before it."""
    table, game, state, chance = sitting.table, sitting.game, sitting._state, referee.chance
    assert isinstance(chance, SealedChance)
    table.revision += 1
    table.drawn = chance.drawn
    if not (due := game.due(state)):
        ending.finish(sitting)
    # Computers answer at once, so only a person's answer can leave someone as the last to answer.
    others_done = (
        mover is not None and mover not in due and table.seats[mover].awaited and table.seats[mover].person
    )
    # One seat's move leaves the others' open questions valid, so simultaneous answers all count.
    for number, (seat, asked) in enumerate(zip(table.seats, questions(sitting), strict=True)):
        waits_alone = list(due) == [number] and number != mover
        seat.last = waits_alone and (seat.last or (seat.awaited and others_done))
        seat.awaited = number in due
        if seat.moved and not forfeits.of(seat):
            seat.reached_round = state.round
        if number == mover or asked != asked_before[number]:
            seat.asked_at = table.revision
        if not seat.awaited:
            seat.restart_clock()
    lessons.insert_new(sitting, referee)
    totals = game.result(state).totals
    entry = Entry(
        table.revision, kind, mover, path, tuple(referee.events), tuple(chance.outcomes), totals, target
    )
    table.fingerprint = game_log.fingerprint(table.fingerprint, entry)
    sitting.played.entries.append(replace(entry, fingerprint=table.fingerprint))
    sitting.played.snapshots[table.revision] = snapshots.save(game, state)
