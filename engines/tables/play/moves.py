"""Playing a move, with the forced moves that follow it."""

from dataclasses import replace

from engines.core.choices import Path
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.core.orders import Order
from engines.core.walking import Step, forced_move
from engines.core.words import who
from engines.store.models.log import EntryKind
from engines.store.models.table import Motion
from engines.tables.plans.following import Decision
from engines.tables.play import ending, log_writing, missed
from engines.tables.play.sitting import Sitting


def play_move(
    sitting: Sitting, seat: int, move: Step, kind: EntryKind = EntryKind.MOVE, *, planned: bool = False
) -> None:
    if not move.whole:
        raise Refusal(Message("That is not a whole move yet."))
    table, own = sitting.table, sitting.table.seats[seat]
    may_cancel_undo = table.vote and table.vote.motion is Motion.UNDO and own.person
    before = sitting.view(None) if may_cancel_undo else None
    by_stand_in = kind is EntryKind.TIMEOUT or own.user_id != own.starter_id
    if own.person and kind is EntryKind.MOVE:
        table.keep_alive()
        if not by_stand_in:
            own.moved = True
    if not planned and own.awaited:
        _drop_drafted_step(sitting, seat)
    apply(sitting, kind, seat, move)
    sitting.played.entries[-1] = replace(sitting.played.entries[-1], planned=planned)
    play_forced_moves(sitting)
    # A private change leaves a request to undo open, since cancelling it would reveal the change.
    if before and before != sitting.view(None):
        sitting.drop_vote(Message("{player} has moved.", player=who(seat)))
    if by_stand_in:
        missed.count(sitting, seat)
        if sitting.over:
            ending.finish(sitting)  # again, since missing the game's last decision can forfeit it
    ending.drop_vote_if_over(sitting)


def _drop_drafted_step(sitting: Sitting, seat: int) -> None:
    """Drops the step that the seat's draft plan has for this decision, which is being made without the plan."""
    own, state = sitting.table.seats[seat], sitting._state
    draft = [step for step in own.plan.draft or () if step.round >= state.round]
    if draft and Decision(sitting.game, state, seat).is_meant_by(draft[0]) and not draft[0].repeats:
        del draft[0]
    own.plan = replace(
        own.plan, draft=tuple(draft) or None, stopped="", played=(), held=own.plan.held and bool(draft)
    )


def play_order(sitting: Sitting, seat: int, order: Order) -> None:
    """Plays all parts of an order. If a part is refused, this copy of the table must be dropped."""
    play_move(sitting, seat, order.first)
    for path in order.later:
        if not _continue_order(sitting, seat, path):
            raise Refusal(Message("Those parts cannot all be played together, so nothing was played."))
    if order.closing:
        _continue_order(sitting, seat, order.closing)


def _continue_order(sitting: Sitting, seat: int, path: Path) -> bool:
    """Plays a later part of an order, if it is on offer and nothing has been played since the part before."""
    entries, at = sitting.played.entries, len(sitting.played.entries)
    last = next(entry for entry in reversed(entries) if entry.kind is not EntryKind.NOTE)
    if seat not in sitting.awaited or last.kind is not EntryKind.MOVE:
        return False
    try:
        move = Step(sitting.question(seat)).reach(path)
    except Refusal:
        return False
    if move.whole:
        play_move(sitting, seat, move)
        entries[at] = replace(entries[at], continues=True)
    return move.whole


def apply(sitting: Sitting, kind: EntryKind, seat: int, move: Step) -> None:
    """Has the rules play this one move, and logs it."""
    referee, questions = log_writing.new_referee(sitting.table), log_writing.questions(sitting)
    move.trail  # noqa: B018 (choices describe themselves from the state, so they must before it changes)
    if kind is EntryKind.FORCED:
        referee.log(
            Message("{player} has only one move: {move}.", player=who(seat), move=move.taken[0].label)
        )
    if kind is EntryKind.TIMEOUT and sitting.table.seats[seat].person:
        referee.tell(Message("The computer decides for {player}.", player=who(seat)), vital=True)
    sitting.game.play(sitting._state, move, referee)
    # Changing something private, such as a standing order, does not restart the clock.
    if any(event.reaches(None) for event in referee.events):
        sitting.table.seats[seat].restart_clock()
    log_writing.append(sitting, kind, referee, questions, mover=seat, path=move.path)


def play_forced_moves(sitting: Sitting) -> None:
    while True:
        for seat in sitting.awaited:
            if move := forced_move(sitting.question(seat)):
                apply(sitting, EntryKind.FORCED, seat, move)
                break
        else:
            return
