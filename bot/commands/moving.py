"""Making a move, by clicking or by typing. Both walk the one tree of choices."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.commands import locate
from bot.commands.reply import Reply, refusal_line
from bot.jobs import studio
from bot.panels import board, forms, news, text
from bot.panels import menu as panel
from bot.panels.controls import Action, Control
from bot.panels.explain import explanation
from bot.panels.post import Part, Post
from bot.panels.suggestions import MOST, Suggestion, suggest
from bot.render.artist import Picture
from engines.core import incidents, orders
from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.keys import follow_key
from engines.core.orders import Order
from engines.core.typed import read_move
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.tables import history
from engines.tables.sitting import Sitting

log = logging.getLogger(__name__)


async def typed(reply: Reply, game: AnyGame, move: str, number: int | None) -> None:
    named, move = locate.split_number(move)
    table = await locate.find(reply, game, number if named is None else named)
    await _answer(reply, *await _submit(reply, table.id, partial(read_move, text=move)))


async def my_move(reply: Reply, control: Control) -> None:
    await reply.send(Post(await _current(reply, control.table)))


async def _current(reply: Reply, table_id: int) -> list[Part]:
    sitting, step = await reply.tables.submit(table_id, reply.user_id, first_question)
    seat = sitting.seat_of(reply.user_id)
    asked = await _question(reply, sitting, seat, step)
    since = await reply.tables.news(sitting.table, seat, seat)
    return [*news.above(asked, since, sitting.table, seat), *asked]


async def clicked(reply: Reply, control: Control) -> None:
    key, page = control.key, control.page
    if control.action is Action.CHOOSE_FROM_LIST:
        key, page = key + reply.picked, 0
    warned: list[Step] = []

    def find(menu: Menu) -> Step | Order:
        step = follow_key(Step(menu), key)
        if control.action is Action.FILL:
            order = orders.fill(step, reply.picks)
        else:
            order = Order(step.skip_ahead() if key else first_question(menu))
        # An order of several moves is too long for a button to confirm, so its answers say their own risks.
        move, single = order.first, not (order.later or order.closing)
        if single and move.whole and move.warning and control.action is not Action.CONFIRM:
            warned.append(move)
            return move.back() or Step(menu)
        return order

    async with _or_current(reply, control):
        sitting, step = await _submit(reply, control.table, find, control)
        if warned:
            asked = panel.confirmation(sitting.table, control.seat, warned[0])
            await reply.show(Post([await picture(reply, sitting, control.seat, step), *asked]))
        else:
            await _answer(reply, sitting, step, page)


async def open_form(reply: Reply, control: Control) -> None:
    """Call it unacknowledged: a pop-up has to be the first answer."""
    async with _or_current(reply, control):
        _, step = await _submit(reply, control.table, partial(_unfinished, control.key), control)
        if (form := orders.form_of(step)) is None:
            raise OutOfDate("That form is no longer on offer.")
        await reply.interaction.response.send_modal(forms.pop_up(form, control))


async def explain(reply: Reply, control: Control) -> None:
    """Anyone may ask about the question on the board."""
    sitting = await reply.sitting(control)
    if own := sitting.table.seat_of(reply.user_id) == control.seat:
        step = _unfinished(control.key, sitting.question(sitting.seat_of(reply.user_id), control.revision))
    elif board.asked_in_public(sitting) == control.seat:
        step = first_question(sitting.question(control.seat))
    else:
        raise OutOfDate("That question is no longer being asked.")
    await (reply.show if control.page else reply.send)(explanation(sitting, step, control, own=own))


def _unfinished(key: str, menu: Menu) -> Step:
    if (step := follow_key(Step(menu), key)).whole:
        raise OutOfDate("That question is no longer being asked.")
    return step


@asynccontextmanager
async def _or_current(reply: Reply, control: Control) -> AsyncIterator[None]:
    """If a stale click's person does have something to decide, it comes with the refusal."""
    try:
        yield
    except (OutOfDate, NotYourTurn) as refusal:
        if not reply.interaction.response.is_done():
            await reply.acknowledge()
        current: list[Part] = []
        with suppress(Refusal):
            current = await _current(reply, control.table)
        await reply.send(Post([refusal_line(refusal), *current]))


async def _submit(
    reply: Reply, table_id: int, find: Callable[[Menu], Step | Order], control: Control | None = None
) -> tuple[Sitting, Step]:
    return await reply.tables.submit(
        table_id,
        reply.user_id,
        find,
        seat=control.seat if control else None,
        revision=control.revision if control else None,
        request_id=reply.interaction.id,
    )


async def _answer(reply: Reply, sitting: Sitting, step: Step, page: int = 0) -> None:
    seat = sitting.table.seat_of(reply.user_id)
    assert seat is not None
    if not step.whole:
        await reply.show(Post(await _question(reply, sitting, seat, step, page)))
        return
    # A click on the board is answered by the board itself, and so is a new round.
    private = reply.interaction.message is None or reply.on_private_panel
    events = history.told(sitting.played.entries, seat)
    goes_on = private and seat in sitting.awaited and not any(event.headline for event in events)
    reply.courier.nudge(sitting.table.id, asked_in_private=goes_on)
    if not private:
        return
    more = " and the rest of your order" * any(entry.continues for entry in sitting.played.entries)
    asked = await _question(reply, sitting, seat, first_question(sitting.question(seat))) if goes_on else []
    told = news.above(asked, [e for e in events if goes_on or e.only_for is not None], sitting.table, seat)
    await reply.show(Post([f"-# ✓ {text.escape(shorten(panel.trail(step), 300))}{more}", *told, *asked]))


async def _question(reply: Reply, sitting: Sitting, seat: int, step: Step, page: int = 0) -> list[Part]:
    return [await picture(reply, sitting, seat, step), *panel.question(sitting.table, seat, step, page)]


async def picture(reply: Reply, sitting: Sitting, seat: int, step: Step) -> Picture | str:
    """If drawing fails, the move goes on without it."""
    try:
        return (await studio.draw(reply.tables, sitting.table, panel.scene(sitting, seat, step), now=True))[0]
    except Exception as error:
        reference = incidents.report(log, f"A step at table {sitting.table.id} could not be drawn", error)
        return f"-# I could not draw this: press Explain. The host can look up `{reference}` in the log."


async def suggestions(reply: Reply, game: AnyGame, move: str, number: int | None) -> list[Suggestion]:
    """Only ever the person's own choices. With several tables in question, each says which it is for."""
    named, move = locate.split_number(move)
    number = number if named is None else named
    found: list[Suggestion] = []
    with suppress(Refusal):
        tables = (
            await locate.candidates(reply, game)
            if number is None
            else [await locate.find(reply, game, number)]
        )
        for table in tables:
            prefix = f"#{table.id} " if len(tables) > 1 or named is not None else ""
            with suppress(Refusal):
                sitting = await reply.tables.open(table)
                found += suggest(sitting.question(sitting.seat_of(reply.user_id)), move, table.names, prefix)
            if len(found) >= MOST:
                break
    return found[:MOST]
