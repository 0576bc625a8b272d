"""A seat's private message."""

import hashlib
from functools import partial

from discord import ui

from bot.panels import text
from bot.panels.board import my_move_button
from bot.panels.controls import Action, Control
from bot.panels.lobby import title
from bot.panels.post import PAGE_LENGTH, Post, paged, rows
from bot.render import scenes
from bot.render.artist import Picture, artist_for
from bot.render.scenes import Scene
from engines.store.models import Table
from engines.tables.sitting import Sitting


def digest(sitting: Sitting, seat: int) -> str:
    """A digest that changes when the hand does, and needs no drawing."""
    return hashlib.sha256(repr(artist_for(sitting.game).hand_text(sitting.view(seat))).encode()).hexdigest()[
        :32
    ]


def scene(sitting: Sitting, seat: int) -> Scene:
    return Scene(sitting.game, sitting.view(seat), partial(scenes.hand, sitting.table.names))


def picture(sitting: Sitting, seat: int) -> Picture:
    return scene(sitting, seat).draw()[0]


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
        buttons.append(Control(Action.PLAN, table.id).button("Plan ahead"))
    buttons.append(Control(Action.HAND_TEXT, table.id).button("As text"))
    if place:
        buttons.append(Control(Action.CATCH_UP, table.id).button("Catch up"))
        buttons.append(Control(Action.BOARD, table.id).button("Board"))
        buttons.append(ui.Button(label="Go to the table", url=text.link(table, place)))
    if dms_closed:
        buttons.append(Control(Action.RETRY_DMS, table.id).button("Try direct messages again"))
    return Post([f"**Your hand** · {title(sitting.game, table)}", story, drawn, *rows(*buttons)])


def closed(sitting: Sitting) -> Post:
    """The post that replaces a hand that is no longer kept current."""
    return Post([f"{title(sitting.game, sitting.table)} is over."])


def hand_as_text(sitting: Sitting, seat: int, control: Control) -> Post:
    lines = text.section_lines(artist_for(sitting.game).hand_text(sitting.view(seat)), sitting.table)
    return paged(text.paginate(lines, 2 * PAGE_LENGTH), control)


def dms_closed_notice(table: Table, seat: int) -> Post:
    notice = (
        f"{text.mention(table, seat)} I cannot send you direct messages. The game goes on: "
        "**Hand** shows you your hand here, in private."
    )
    user_id = table.seats[seat].user_id
    buttons = rows(Control(Action.HAND, table.id).button("Hand"))
    return Post([notice, *buttons], [user_id] if user_id else [], plain=True)
