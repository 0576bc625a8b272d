"""Making a move, by clicking or by typing. Both walk the one tree of choices."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from discord import app_commands
from discord.app_commands import Choice, Range

from bot import drawing
from bot.features.move import choosing, menu, news
from bot.features.move.controls import AtQuestion, Explain, MyMove
from bot.features.move.explain import explanation
from bot.features.move.onward import onward, will_wait
from bot.features.move.suggestions import MOST, Suggestion, suggest
from bot.features.move.waiting import plan_news
from bot.interactions import locate
from bot.interactions.reply import Reply, TableNumber, refusal_line
from bot.messages import text
from bot.messages.post import Part, Post
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core import incidents
from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.orders import Order
from engines.core.typed import read_move
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import game_log
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines

log = logging.getLogger(__name__)


@app_commands.describe(
    move="Your move. A suggestion that ends in … goes on with buttons", table=locate.TABLE_OPTION
)
async def typed(
    reply: Reply, game: AnyGame, move: Range[str, 1, 500], table: TableNumber | None = None
) -> None:
    named, move = locate.split_number(move)
    meant = await locate.find(reply, game, table if named is None else named)
    await _answer(reply, *await _submit(reply, meant.id, partial(read_move, text=move)))
    reply.courier.heard_from(meant.id, reply.interaction)


async def my_move(reply: Reply, control: MyMove) -> None:
    """Shows the person's current question. With `in_place`, it replaces the panel that led to it."""
    await (reply.show if control.in_place else reply.send)(Post(await _current(reply, control.table)))


async def _current(reply: Reply, table_id: int) -> list[Part]:
    sitting, step = await reply.tables.submit(table_id, reply.user_id, first_question)
    seat = sitting.seat_of(reply.user_id)
    drawn, *question = await _question(reply, sitting, seat, step)
    asked = [drawn, *plan_news(sitting.table, seat), *question]
    since = await reply.tables.directory.news(sitting.table, seat, seat)
    return [*news.above(asked, since, sitting.table, seat), *asked]


async def clicked(reply: Reply, control: AtQuestion) -> None:
    warned: list[Step] = []

    def find(root: Menu) -> Step | Order:
        order = choosing.order_of(reply, control, root)
        if choosing.needs_confirming(order, control):
            warned.append(order.first)
            return order.first.back() or Step(root)
        return order

    async with _or_current(reply, control):
        sitting, step = await _submit(reply, control.table, find, control)
        if warned:
            asked = await reply.run_rules(menu.confirmation, sitting.table, control.seat, warned[0])
            await reply.show(Post([await picture(reply, sitting, control.seat, step), *asked]))
        else:
            await _answer(reply, sitting, step, choosing.page_of(control))


async def open_form(reply: Reply, control: AtQuestion) -> None:
    """Opens the step's form as a pop-up. Call it unacknowledged: a pop-up has to be the first answer."""
    async with _or_current(reply, control):
        _, step = await _submit(reply, control.table, partial(choosing.unfinished, control.key), control)
        await choosing.pop_up(reply, control, step)


async def explain(reply: Reply, control: Explain) -> None:
    """Explains the person's own question, or the one on the board, which anyone may ask about."""
    sitting = await reply.sitting(control)

    def compose() -> Post:
        if own := sitting.table.seat_of(reply.user_id) == control.seat:
            step = choosing.unfinished(
                control.key, sitting.question(sitting.seat_of(reply.user_id), control.revision)
            )
        elif menu.asked_in_public(sitting) == control.seat:
            step = first_question(sitting.question(control.seat))
        else:
            raise OutOfDate("That question is no longer being asked.")
        return explanation(sitting, step, control, own=own)

    await reply.show_page(control, await reply.run_rules(compose))


@asynccontextmanager
async def _or_current(reply: Reply, control: AtQuestion) -> AsyncIterator[None]:
    """Refuses a stale click, and sends with the refusal whatever its person does have to decide."""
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
    reply: Reply, table_id: int, find: Callable[[Menu], Step | Order], control: AtQuestion | None = None
) -> tuple[Sitting, Step]:
    return await reply.tables.submit(
        table_id,
        reply.user_id,
        find,
        seat=control.seat if control else None,
        revision=control.revision if control else None,
        request_id=reply.interaction.id,
        in_private=reply.in_private,
    )


async def _answer(reply: Reply, sitting: Sitting, step: Step, page: int = 0) -> None:
    seat = sitting.table.seat_of(reply.user_id)
    assert seat is not None
    if not step.whole:
        await reply.show(Post(await _question(reply, sitting, seat, step, page)))
        return
    # A click on the board is answered by the board itself, and so is a new round.
    events, goes_on = game_log.events_for(sitting.played.entries, seat), sitting.table.is_asked_in_private
    done = f"-# ✓ {text.escape(shorten(menu.trail(step), 300))}"
    if any(entry.continues and entry.seat == seat for entry in sitting.played.entries):
        done += " and the rest of your order"
    if reply.in_private:
        asked = (
            await _question(reply, sitting, seat, None)
            if goes_on
            else await _leaving(reply, sitting.table, seat)
        )
        told = [event for event in events if goes_on or event.only_for is not None]
        await reply.show(Post([done, *news.above(asked, told, sitting.table, seat), *asked]))
    elif will_wait(sitting.table, seat) and not deadlines.pace_of(sitting.table).live:
        await reply.send(Post([done, *await _leaving(reply, sitting.table, seat)]))


async def _leaving(reply: Reply, table: Table, seat: int) -> list[Part]:
    return [*plan_news(table, seat), *await onward(reply, table)]


async def _question(
    reply: Reply, sitting: Sitting, seat: int, step: Step | None, page: int = 0
) -> list[Part]:
    """The picture and the panel of a step, or without one, of the seat's first question."""

    def compose() -> tuple[Step, list[Part]]:
        asked = step or first_question(sitting.question(seat))
        return asked, menu.question(sitting.table, seat, asked, page)

    asked, parts = await reply.tables.run_rules(sitting.table, compose)
    return [await picture(reply, sitting, seat, asked), *parts]


async def picture(reply: Reply, sitting: Sitting, seat: int, step: Step) -> Picture | str:
    return await picture_of(reply, sitting.table, partial(menu.scene, sitting, seat, step))


async def picture_of(reply: Reply, table: Table, scene: Callable[[], Scene]) -> Picture | str:
    """The scene's picture, or a note if drawing fails, so that the move goes on without it."""
    try:
        return (await drawing.draw(reply.tables, table, scene, now=True))[0]
    except Exception as error:
        reference = incidents.report(log, f"A step at table {table.id} could not be drawn", error)
        return f"-# I could not draw this: press Explain. The host can look up `{reference}` in the log."


async def suggestions(reply: Reply, game: AnyGame, move: str) -> list[Choice[str]]:
    """The suggestions for a typed move, which are only ever the person's own choices.

    With several tables in question, each says which it is for.
    """
    named, move = locate.split_number(move)
    option = reply.interaction.namespace.table
    number = option if named is None and isinstance(option, int) else named
    found: list[Suggestion] = []

    def at(sitting: Sitting, prefix: str) -> list[Suggestion]:
        return suggest(sitting.question(sitting.seat_of(reply.user_id)), move, sitting.table.names, prefix)

    with suppress(Refusal):
        tables = (
            await locate.candidates(reply, game)
            if number is None
            else [await locate.find(reply, game, number)]
        )
        for table in tables:
            prefix = f"#{table.id} " if len(tables) > 1 or named is not None else ""
            with suppress(Refusal):
                found += await reply.tables.run_rules(
                    table, at, await reply.tables.loader.open(table), prefix
                )
            if len(found) >= MOST:
                break
    return [Choice(name=each.name, value=each.value) for each in found[:MOST]]
