"""The part of the board's message that is about the table and not the game: a pause, seats on offer, and a vote."""

from discord import ButtonStyle

from bot.features.table_actions.controls import Agree, AskToResume, Decline, TakeSeat
from bot.messages import text
from bot.messages.post import Part, rows
from engines.core.words import listing, sentence, shorten, who
from engines.store.models.table import Motion, Pause, Table, Vote
from engines.tables.people import voting

_MOST_QUOTED = 4
_QUESTIONS = {
    Motion.UNDO: "take back their last move, and all that followed it",
    Motion.PAUSE: "pause the game",
    Motion.RESUME: "end the pause",
    Motion.OPEN_SEAT: "open {late}’s seat to a substitute. The game waits until one comes",
    Motion.VOID: "make the game unrated. It goes on, and changes nobody’s rating",
}


def parts(table: Table) -> list[Part]:
    """The pause, open seats and vote, for the board's message. Each thing's buttons stand right under its words."""
    found: list[Part] = []
    if table.paused:
        found.append(f"⏸️ **Paused{' by a moderator' if table.paused is Pause.MODERATOR else ''}.**")
        if table.paused is not Pause.MODERATOR and not table.vote:
            found += rows(AskToResume(table.id).button("Resume", ButtonStyle.success))
    if offered := [number for number, seat in enumerate(table.seats) if seat.offered]:
        found.append(
            "\n".join(f"🪑 Seat {n + 1}, {text.name(table, n)}, is open to a substitute." for n in offered)
        )
        found += rows(*(TakeSeat(table.id, seat=n).button(f"Take seat {n + 1}") for n in offered))
    if vote := table.vote:
        waiting = listing(text.mention(table, seat) for seat in voting.unheard(table))
        late = text.name(table, vote.target) if vote.motion is Motion.OPEN_SEAT else ""
        asks = f"🗳️ {text.name(table, vote.by)} asks to {_QUESTIONS[vote.motion].format(late=late)}."
        found.append("\n".join([asks, *_undo_terms(table, vote), f"Do you agree, {waiting}?"]))
        found += rows(
            Agree(table.id, vote.opened).button("Agree", ButtonStyle.success),
            Decline(table.id, vote.opened).button("Decline"),
        )
    return found


def _undo_terms(table: Table, vote: Vote) -> list[str]:
    """What those who are asked would agree to."""
    if not vote.move:
        return []
    moves = [vote.move, *vote.later]
    quoted = [f"- {text.told(sentence(shorten(move, 120)), table)}" for move in moves[:_MOST_QUOTED]]
    more = [f"- And {len(moves) - _MOST_QUOTED} more."] if len(moves) > _MOST_QUOTED else []
    shown = (
        f"{listing(vote.seen)}. That stays known" if vote.seen else "no secret of others, and no roll or draw"
    )
    return [
        *quoted,
        *more,
        text.told(f"\nThese moves have shown {who(vote.by)} {shown}.", table),
        "-# If all agree, the game goes back to before them, and everyone has again what they had. Rolls and draws "
        "come out anew.",
    ]
