"""What the people at a table decide together: an undo that is not free, a pause, opening a seat, and voiding."""

from engines.core.errors import OutOfDate, Refusal
from engines.core.words import who
from engines.store.models.table import Motion, Pause, Table, Vote
from engines.tables import options
from engines.tables.play.ending import void_game
from engines.tables.play.sitting import MOTION_WORDS, Sitting
from engines.tables.play.undo import Rollback
from engines.tables.results import forfeits
from engines.tables.timing.deadlines import late_seats


def needed(table: Table, motion: Motion) -> int:
    """How many must agree to the motion.

    It takes everyone for an undo or to void the game, most for a pause, and most of the others to open a seat.
    Half can end a pause, so one absent player cannot keep it.
    """
    people = len(table.people)
    return {
        Motion.UNDO: people,
        Motion.VOID: people,
        Motion.PAUSE: people // 2 + 1,
        Motion.RESUME: (people + 1) // 2,
        Motion.OPEN_SEAT: (people - 1) // 2 + 1,
    }[motion]


def _voters(table: Table, vote: Vote) -> list[int]:
    return [seat for seat in table.people if (vote.motion, vote.target) != (Motion.OPEN_SEAT, seat)]


def _missing(table: Table, motion: Motion) -> str:
    """Who is away and would have to agree, in words, if anyone.

    Where a result is at stake, no computer or substitute agrees in a person's stead.
    """
    away = forfeits.away(table) if motion in (Motion.UNDO, Motion.VOID) else []
    return f"the player of seat {away[0] + 1} is away" if away else ""


def unheard(table: Table) -> list[int]:
    vote = table.vote
    return [seat for seat in _voters(table, vote) if seat not in (*vote.ayes, *vote.noes)] if vote else []


def propose(sitting: Sitting, seat: int, motion: Motion, target: int = 0) -> None:
    """Opens a vote on the motion, or agrees to the one that is open. It replaces a vote on something else."""
    table = sitting.table
    if away := _missing(table, motion):
        raise Refusal(f"That takes everyone’s agreement, and {away}.")
    if table.vote and (table.vote.motion, table.vote.target) == (motion, target):
        cast(sitting, seat, table.vote.opened, agree=True)
        return
    sitting.drop_vote(f"{who(seat)} has asked for something else")
    table.vote = Vote(motion, seat, table.revision + 1, [seat], target=target)
    if needed(table, motion) > 1:
        sitting.note(f"{who(seat)} asks to {MOTION_WORDS[motion]}.")


def describe_undo(sitting: Sitting, rollback: Rollback) -> None:
    """Notes in the vote on an undo what it would take back. If the asker has seen more, all are asked again."""
    vote = sitting.table.vote
    assert vote is not None
    seen = rollback.seen_by(sitting.game, vote.by)
    if vote.move and seen != vote.seen:
        sitting.note(f"{who(vote.by)} has seen more since asking for the undo, so everyone is asked again.")
        vote.ayes, vote.opened = [vote.by], sitting.table.revision
    vote.move, vote.later, vote.seen = rollback.move, rollback.later, seen


def cast(sitting: Sitting, seat: int, opened: int, *, agree: bool) -> None:
    table, vote = sitting.table, sitting.table.vote
    if vote is None or vote.opened != opened:
        raise OutOfDate("That vote is over.")
    if seat not in _voters(table, vote):
        raise Refusal("This vote is about your seat. It ends as soon as you move.")
    if seat in (vote.ayes if agree else vote.noes):
        raise Refusal("You have said so already. The table waits for the others.")
    vote.ayes, vote.noes = ([s for s in side if s != seat] for side in (vote.ayes, vote.noes))
    (vote.ayes if agree else vote.noes).append(seat)
    table.revision += 1
    if vote.by in vote.noes or len(set(_voters(table, vote)) - set(vote.noes)) < needed(table, vote.motion):
        table.vote = None
        sitting.note(f"{who(seat)} {'withdraws' if seat == vote.by else 'declines'} the request.")


def settle(sitting: Sitting) -> int | None:
    """Carries out a vote that has passed. For an undo, it returns the revision that the caller must go back to."""
    table, vote = sitting.table, sitting.table.vote
    if vote is None:
        return None
    if vote.by not in table.people:
        sitting.drop_vote("the computer plays that seat now")
    elif away := _missing(table, vote.motion):
        sitting.drop_vote(away)
    elif vote.motion is Motion.OPEN_SEAT and vote.target not in late_seats(table):
        sitting.drop_vote(f"{who(vote.target)} is no longer late")
    elif len(set(vote.ayes) & set(table.people)) >= needed(table, vote.motion):
        table.vote = None
        if vote.motion is Motion.UNDO:
            return vote.target
        if vote.motion is Motion.VOID:
            void_game(sitting, "All agree: the game is unrated from here on.")
        elif vote.motion is Motion.OPEN_SEAT:
            table.seats[vote.target].offered = True
            sitting.note(f"The players have opened {who(vote.target)}’s seat to a substitute.")
        else:
            set_pause(sitting, Pause.VOTE if vote.motion is Motion.PAUSE else None, "The players")
    return None


def set_pause(sitting: Sitting, pause: Pause | None, by: str) -> None:
    table = sitting.table
    table.paused, table.halted_by = pause, None
    table.keep_alive()
    if table.vote and table.vote.motion is (Motion.PAUSE if pause else Motion.RESUME):
        table.vote = None  # it has got what it asked for
    sitting.note(f"{by} paused the game. The clock stands still." if pause else f"{by} ended the pause.")
    sitting.drop_vote("the game is paused" if pause else "the game goes on")


def ask_to_pause(sitting: Sitting, seat: int) -> None:
    sitting.check_running()
    propose(sitting, seat, Motion.PAUSE)


def ask_to_void(sitting: Sitting, seat: int) -> None:
    if not options.is_rated(sitting.table):
        raise Refusal("This game is unrated already.")
    propose(sitting, seat, Motion.VOID)


def ask_to_resume(sitting: Sitting, seat: int) -> None:
    table = sitting.table
    if table.paused is None:
        raise Refusal("The game is not paused.")
    if table.paused is Pause.MODERATOR:
        raise Refusal("A moderator paused this game, and only a moderator can end the pause.")
    if table.halted_by == seat:
        set_pause(sitting, None, who(seat))
    else:
        propose(sitting, seat, Motion.RESUME)


def halt(sitting: Sitting, seat: int) -> None:
    if not sitting.game.halt:
        raise Refusal(f"In {sitting.game.title}, a pause takes a vote.")
    sitting.check_running()
    set_pause(sitting, Pause.HALT, f"{sitting.game.halt}! {who(seat)}")
    sitting.table.halted_by = seat
