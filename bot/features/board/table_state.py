"""The part of the board's message that is about the table and not the game: a pause, seats on offer, and a vote."""

from discord import ButtonStyle

from bot.features.table_actions.controls import Agree, AskToResume, Decline, TakeSeat
from bot.messages.markdown import Markup
from bot.messages.post import Part, rows
from bot.messages.writer import MarkdownWriter
from engines.core.messages import Listing, Message, Text
from engines.core.words import who
from engines.store.models.table import Motion, Pause, Table, Vote
from engines.tables.people import voting

_MOST_QUOTED = 4


def parts(say: MarkdownWriter, table: Table) -> list[Part]:
    """The pause, open seats and vote, for the board's message. Each thing's buttons stand right under its words."""
    found: list[Part] = []
    if table.paused is Pause.MODERATOR:
        found.append(say(Message("⏸️ **Paused by a moderator.**")))
    elif table.paused:
        found.append(say(Message("⏸️ **Paused.**")))
        if not table.vote:
            found += rows(say.button(AskToResume(table.id), Message("Resume"), ButtonStyle.success))
    if offered := [number for number, seat in enumerate(table.seats) if seat.offered]:
        found.append(
            say.lines(
                Message("🪑 Seat {n}, {player}, is open to a substitute.", n=n + 1, player=who(n))
                for n in offered
            )
        )
        found += rows(
            *(say.button(TakeSeat(table.id, seat=n), Message("Take seat {n}", n=n + 1)) for n in offered)
        )
    if vote := table.vote:
        agree = Message("Do you agree, {players}?", players=Listing(map(say.mention, voting.unheard(table))))
        found.append(say.lines([Markup(f"🗳️ {say(request(vote))}"), *_undo_terms(say, vote), agree]))
        found += rows(
            say.button(Agree(table.id, vote.opened), Message("Agree"), ButtonStyle.success),
            say.button(Decline(table.id, vote.opened), Message("Decline")),
        )
    return found


def request(vote: Vote) -> Text:
    player = who(vote.by)
    match vote.motion:
        case Motion.UNDO:
            return Message(
                "{player} asks to take back their last move, and all that followed it.", player=player
            )
        case Motion.PAUSE:
            return Message("{player} asks to pause the game.", player=player)
        case Motion.RESUME:
            return Message("{player} asks to end the pause.", player=player)
        case Motion.OPEN_SEAT:
            return Message(
                "{player} asks to open {late}’s seat to a substitute. The game waits until one comes.",
                player=player,
                late=who(vote.target),
            )
        case Motion.VOID:
            return Message(
                "{player} asks to make the game unrated. It goes on, and changes nobody’s rating.",
                player=player,
            )


def _undo_terms(say: MarkdownWriter, vote: Vote) -> list[Text]:
    """What those who are asked would agree to. Each move is quoted whole."""
    if not vote.move:
        return []
    moves: list[Text] = [vote.move, *vote.later]
    if len(moves) > _MOST_QUOTED:
        moves[_MOST_QUOTED:] = [Message("And {n} more.", n=len(moves) - _MOST_QUOTED)]
    player = who(vote.by)
    shown = Message(
        "These moves have shown {player} no secret of others, and no roll or draw.", player=player
    )
    if vote.seen:
        shown = Message(
            "These moves have shown {player} {secrets}. That stays known.",
            player=player,
            secrets=Listing(vote.seen),
        )
    terms = Message(
        "If all agree, the game goes back to before them, and everyone has again what they had. Rolls and draws "
        "come out anew."
    )
    return [*(Markup(f"- {say(move)}") for move in moves), Markup(f"\n{say(shown)}"), say.small(terms)]
