"""A seat's private message."""

import hashlib
from functools import partial

from bot.features.hand.controls import HandAsText, RetryDirectMessages
from bot.features.move import tools
from bot.features.move.asking import my_move_button
from bot.features.notes.controls import EditNotes
from bot.features.plans.controls import OpenPlan
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, packed, paged, rows
from bot.messages.titles import go_to, title
from bot.messages.writer import MarkdownWriter
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from engines.core.messages import Message
from engines.store.models.table import Table
from engines.tables.play.sitting import Sitting


def digest(sitting: Sitting, seat: int) -> str:
    """A digest that changes when the hand does, and needs no drawing."""
    return hashlib.sha256(repr(artist_for(sitting.game).hand_text(sitting.view(seat))).encode()).hexdigest()[
        :32
    ]


def scene(say: MarkdownWriter, sitting: Sitting, seat: int) -> Scene:
    return Scene(sitting.game, sitting.view(seat), partial(scenes.hand, say.plain))


def hand(
    say: MarkdownWriter,
    sitting: Sitting,
    drawn: Picture | str,
    story: str = "",
    *,
    notes: str = "",
    place: int | None = None,
    dms_closed: bool = False,
) -> Post:
    """The hand's post. With a `place`, it links to the table there."""
    table = sitting.table
    buttons = [] if sitting.over else [my_move_button(say, table.id)]
    if not sitting.over and len(table.people) > 1:
        buttons.append(say.button(OpenPlan(table.id), Message("Plan ahead")))
    if notes or not sitting.over:
        buttons.append(say.button(EditNotes(table.id), Message("Notes")))
    buttons.append(say.button(HandAsText(table.id), Message("As text")))
    if place:
        buttons += [tools.log(say, table.id), tools.board(say, table.id), go_to(say, table, place)]
    if dms_closed:
        buttons.append(say.button(RetryDirectMessages(table.id), Message("Try direct messages again")))
    heading = say(Message("**Your hand** · {table}", table=title(sitting.game, table)))
    post = Post([heading, story, drawn, _notes(say, notes), *packed(*buttons)], titled=True)
    return post.in_words(say) if say.text_first else post


def _notes(say: MarkdownWriter, notes: str) -> str:
    if not notes:
        return ""
    return "\n".join([say.small(Message("Your notes")), *(f"> {say(line)}" for line in notes.splitlines())])


def closed(say: MarkdownWriter, sitting: Sitting) -> Post:
    """The post that replaces a hand that is no longer kept current."""
    return Post([say(Message("{table} is over.", table=title(sitting.game, sitting.table)))], titled=True)


def hand_as_text(
    say: MarkdownWriter, sitting: Sitting, seat: int, control: HandAsText, notes: str = ""
) -> Post:
    lines = text.section_lines(say, artist_for(sitting.game).hand_text(sitting.view(seat)))
    if notes:
        lines.append(_notes(say, notes))
    return paged(say, text.paginate(lines, 2 * PAGE_LENGTH), control)


def dms_closed_notice(say: MarkdownWriter, table: Table, seat: int) -> Post:
    notice = Message(
        "{player} I cannot send you direct messages. The game goes on: **Hand** shows you your hand here, in private.",
        player=say.mention(seat),
    )
    user_id = table.seats[seat].user_id
    return Post([say(notice), *rows(tools.hand(say, table.id))], [user_id] if user_id else [], plain=True)
