"""What the people at a table decide together: an undo that is not free, a pause, opening a seat, and voiding."""

from engines.core.errors import OutOfDate, Refusal
from engines.core.messages import Joined, Message, Text
from engines.core.words import who
from engines.store.models.table import Motion, Pause, Table, Vote
from engines.tables import options
from engines.tables.play.ending import void_game
from engines.tables.play.sitting import Sitting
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


def _missing(table: Table, motion: Motion) -> Text:
    """Says who is away and would have to agree, if anyone.

    Where a result is at stake, no computer or substitute agrees in a person's stead.
    """
    away = forfeits.away(table) if motion in (Motion.UNDO, Motion.VOID) else []
    return Message("The player of seat {n} is away.", n=away[0] + 1) if away else ""


def unheard(table: Table) -> list[int]:
    vote = table.vote
    return [seat for seat in _voters(table, vote) if seat not in (*vote.ayes, *vote.noes)] if vote else []


def can_propose(table: Table, seat: int, motion: Motion, target: int = 0) -> bool:
    """Whether all who must agree are there, and the seat has not agreed already."""
    vote = table.vote
    agreed = vote and (vote.motion, vote.target) == (motion, target) and seat in vote.ayes
    return not (agreed or _missing(table, motion))


def propose(sitting: Sitting, seat: int, motion: Motion, target: int = 0) -> None:
    """Opens a vote on the motion, or agrees to the one that is open. It replaces a vote on something else."""
    table = sitting.table
    if away := _missing(table, motion):
        raise Refusal(Joined([Message("That takes everyone’s agreement."), away]))
    if table.vote and (table.vote.motion, table.vote.target) == (motion, target):
        cast(sitting, seat, table.vote.opened, agree=True)
        return
    sitting.drop_vote(Message("{player} has asked for something else.", player=who(seat)))
    table.vote = Vote(motion, seat, table.revision + 1, [seat], target=target)
    if needed(table, motion) > 1:
        sitting.note(_asks(who(seat), motion))


def _asks(player: str, motion: Motion) -> Text:
    return {
        Motion.UNDO: Message("{player} asks to take back their last move.", player=player),
        Motion.PAUSE: Message("{player} asks to pause.", player=player),
        Motion.RESUME: Message("{player} asks to go on.", player=player),
        Motion.OPEN_SEAT: Message(
            "{player} asks to open a late player’s seat to a substitute.", player=player
        ),
        Motion.VOID: Message("{player} asks to make the game unrated.", player=player),
    }[motion]


def describe_undo(sitting: Sitting, rollback: Rollback) -> None:
    """Notes in the vote on an undo what it would take back. If the asker has seen more, all are asked again."""
    vote = sitting.table.vote
    assert vote is not None
    seen = rollback.seen_by(sitting.game, vote.by)
    if vote.move and len(seen) > len(vote.seen):
        sitting.note(
            Message(
                "{player} has seen more since asking for the undo, so everyone is asked again.",
                player=who(vote.by),
            )
        )
        vote.ayes, vote.opened = [vote.by], sitting.table.revision
    vote.move, vote.later, vote.seen = rollback.move, rollback.later, seen


def cast(sitting: Sitting, seat: int, opened: int, *, agree: bool) -> None:
    table, vote = sitting.table, sitting.table.vote
    if vote is None or vote.opened != opened:
        raise OutOfDate(Message("That vote is over."))
    if seat not in _voters(table, vote):
        raise Refusal(Message("This vote is about your seat. It ends as soon as you move."))
    if seat in (vote.ayes if agree else vote.noes):
        raise Refusal(Message("You have said so already. The table waits for the others."))
    vote.ayes, vote.noes = ([s for s in side if s != seat] for side in (vote.ayes, vote.noes))
    (vote.ayes if agree else vote.noes).append(seat)
    table.revision += 1
    if vote.by in vote.noes or len(set(_voters(table, vote)) - set(vote.noes)) < needed(table, vote.motion):
        table.vote = None
        if seat == vote.by:
            sitting.note(Message("{player} withdraws the request.", player=who(seat)))
        else:
            sitting.note(Message("{player} declines the request.", player=who(seat)))


def settle(sitting: Sitting) -> int | None:
    """Carries out a vote that has passed. For an undo, it returns the revision that the caller must go back to."""
    table, vote = sitting.table, sitting.table.vote
    if vote is None:
        return None
    if vote.by not in table.people:
        sitting.drop_vote(Message("The computer plays that seat now."))
    elif away := _missing(table, vote.motion):
        sitting.drop_vote(away)
    elif vote.motion is Motion.OPEN_SEAT and vote.target not in late_seats(table):
        sitting.drop_vote(Message("{player} is no longer late.", player=who(vote.target)))
    elif len(set(vote.ayes) & set(table.people)) >= needed(table, vote.motion):
        table.vote = None
        if vote.motion is Motion.UNDO:
            return vote.target
        if vote.motion is Motion.VOID:
            void_game(sitting, Message("All agree: the game is unrated from here on."))
        elif vote.motion is Motion.OPEN_SEAT:
            table.seats[vote.target].offered = True
            sitting.note(
                Message("The players have opened {player}’s seat to a substitute.", player=who(vote.target))
            )
        elif vote.motion is Motion.PAUSE:
            set_pause(sitting, Pause.VOTE, Message("The players paused the game."))
        else:
            set_pause(sitting, None, Message("The players ended the pause."))
    return None


def set_pause(sitting: Sitting, pause: Pause | None, news: Text) -> None:
    table = sitting.table
    table.paused, table.halted_by = pause, None
    table.keep_alive()
    if table.vote and table.vote.motion is (Motion.PAUSE if pause else Motion.RESUME):
        table.vote = None  # it has got what it asked for
    sitting.note(Joined([news, Message("The clock stands still.")]) if pause else news)
    sitting.drop_vote(Message("The game is paused.") if pause else Message("The game goes on."))


def ask_to_pause(sitting: Sitting, seat: int) -> None:
    sitting.check_running()
    propose(sitting, seat, Motion.PAUSE)


def ask_to_void(sitting: Sitting, seat: int) -> None:
    if not options.is_rated(sitting.table):
        raise Refusal(Message("This game is unrated already."))
    propose(sitting, seat, Motion.VOID)


def ask_to_resume(sitting: Sitting, seat: int) -> None:
    table = sitting.table
    if table.paused is None:
        raise Refusal(Message("The game is not paused."))
    if table.paused is Pause.MODERATOR:
        raise Refusal(Message("A moderator paused this game, and only a moderator can end the pause."))
    if table.halted_by == seat:
        set_pause(sitting, None, Message("{player} ended the pause.", player=who(seat)))
    else:
        propose(sitting, seat, Motion.RESUME)


def halt(sitting: Sitting, seat: int) -> None:
    if not sitting.game.halt:
        raise Refusal(Message("In {game}, a pause takes a vote.", game=sitting.game.title))
    sitting.check_running()
    news = Message("{call}! {player} paused the game.", call=sitting.game.halt, player=who(seat))
    set_pause(sitting, Pause.HALT, news)
    sitting.table.halted_by = seat
