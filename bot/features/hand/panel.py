"""A seat's private message."""

import hashlib
from functools import partial

from discord import ui

from bot.features.board.controls import ShowBoard
from bot.features.hand.controls import HandAsText, RetryDirectMessages, ShowHand
from bot.features.log.controls import CatchUp
from bot.features.move.menu import my_move_button
from bot.features.plans.controls import OpenPlan
from bot.messages import text
from bot.messages.post import PAGE_LENGTH, Post, paged, rows
from bot.messages.titles import title
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from engines.store.models.table import Table
from engines.tables.play.sitting import Sitting


def digest(sitting: Sitting, seat: int) -> str:
    """A digest that changes when the hand does, and needs no drawing."""
    return hashlib.sha256(repr(artist_for(sitting.game).hand_text(sitting.view(seat))).encode()).hexdigest()[
        :32
    ]


def scene(sitting: Sitting, seat: int) -> Scene:
    return Scene(sitting.game, sitting.view(seat), partial(scenes.hand, sitting.table.names))


def hand(
    sitting: Sitting,
    drawn: Picture | str,
    story: str = "",
    *,
    place: int | None = None,
    dms_closed: bool = False,
) -> Post:
    """The hand's post. With a `place`, it links to the table there."""
    table = sitting.table
    buttons = [] if sitting.over else [my_move_button(table.id)]
    if not sitting.over and len(table.people) > 1:
        buttons.append(OpenPlan(table.id).button("Plan ahead"))
    buttons.append(HandAsText(table.id).button("As text"))
    if place:
        buttons.append(CatchUp(table.id).button("Catch up"))
        buttons.append(ShowBoard(table.id).button("Board"))
        buttons.append(ui.Button(label="Go to the table", url=text.link(table, place)))
    if dms_closed:
        buttons.append(RetryDirectMessages(table.id).button("Try direct messages again"))
    return Post([f"**Your hand** · {title(sitting.game, table)}", story, drawn, *rows(*buttons)])


def closed(sitting: Sitting) -> Post:
    """The post that replaces a hand that is no longer kept current."""
    return Post([f"{title(sitting.game, sitting.table)} is over."])


def hand_as_text(sitting: Sitting, seat: int, control: HandAsText) -> Post:
    lines = text.section_lines(artist_for(sitting.game).hand_text(sitting.view(seat)), sitting.table)
    return paged(text.paginate(lines, 2 * PAGE_LENGTH), control)


def dms_closed_notice(table: Table, seat: int) -> Post:
    notice = (
        f"{text.mention(table, seat)} I cannot send you direct messages. The game goes on: "
        "**Hand** shows you your hand here, in private."
    )
    user_id = table.seats[seat].user_id
    buttons = rows(ShowHand(table.id).button("Hand"))
    return Post([notice, *buttons], [user_id] if user_id else [], plain=True)
