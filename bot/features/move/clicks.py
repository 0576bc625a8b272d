"""Making a move, by clicking or by typing. Both walk the one tree of choices."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.move import asking, choosing, menu, showing
from bot.features.move.controls import ALL_LESSONS, AtQuestion, Explain, MyMove
from bot.features.move.explain import explanation, key_picture
from bot.features.move.suggestions import MOST, Suggestion, suggest
from bot.interactions import locate
from bot.interactions.reply import Reply, TableNumber, refusal_line
from bot.messages.post import Part, Post
from bot.render import scenes
from bot.render.scenes import Scene
from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.orders import Order
from engines.core.typed import read_move
from engines.core.walking import Step, first_question
from engines.tables.play.sitting import Sitting


@app_commands.describe(
    move="Your move. A suggestion that ends in … goes on with buttons", table=locate.TABLE_OPTION
)
async def typed(
    reply: Reply, game: AnyGame, move: Range[str, 1, 500], table: TableNumber | None = None
) -> None:
    named, move = locate.split_number(move)
    meant = await locate.find(reply, game, table if named is None else named)
    await showing.answer(
        reply, *await _submit(reply, meant.id, partial(read_move, text=move, language=reply.say.language))
    )
    reply.courier.heard_from(meant.id, reply.interaction)


async def my_move(reply: Reply, control: MyMove) -> None:
    """Shows the person's current question. With `in_place`, it replaces the panel that led to it."""
    post = Post(await showing.current(reply, control.table, control.lessons_read))
    await (reply.show if control.in_place else reply.send)(post)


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
            asked = await reply.run_rules(
                menu.confirmation, reply.say.at(sitting.table), control.seat, warned[0]
            )
            await reply.show(Post([*await showing.step_pictures(reply, sitting, control.seat, step), *asked]))
        else:
            await showing.answer(reply, sitting, step, choosing.page_of(control))


async def open_form(reply: Reply, control: AtQuestion) -> None:
    """Opens the step's form as a pop-up. Call it unacknowledged: a pop-up has to be the first answer."""
    async with _or_current(reply, control):
        _, step = await _submit(reply, control.table, partial(choosing.unfinished, control.key), control)
        await choosing.pop_up(reply, control, step)


async def explain(reply: Reply, control: Explain) -> None:
    """Explains the person's own question, or the one on the board, which anyone may ask about."""
    sitting = await reply.sitting(control)
    say, own = reply.say.at(sitting.table), sitting.table.seat_of(reply.user_id) == control.seat

    def asked() -> Step:
        if own:
            return choosing.unfinished(
                control.key, sitting.question(sitting.seat_of(reply.user_id), control.revision)
            )
        if asking.asked_in_public(sitting) == control.seat:
            return first_question(sitting.question(control.seat))
        raise OutOfDate(Message("That question is no longer being asked."))

    def key_scene() -> Scene:
        view = sitting.view(control.seat if own else None)
        return Scene(sitting.game, view, partial(scenes.key_to_step, say.plain, control.seat, step.path))

    step = await reply.run_rules(asked)
    key = await key_picture(reply, sitting, key_scene)
    await reply.show_page(
        control, await reply.run_rules(explanation, say, sitting, step, control, key, own=own)
    )


@asynccontextmanager
async def _or_current(reply: Reply, control: AtQuestion) -> AsyncIterator[None]:
    """Refuses a stale click, and sends with the refusal whatever its person does have to decide."""
    try:
        yield
    except (OutOfDate, NotYourTurn) as refusal:
        if not reply.interaction.response.is_done():
            await reply.acknowledge()
        refused = refusal_line(reply.say, refusal)
        parts: list[Part] = [refused]
        with suppress(Refusal):
            parts = await showing.current(reply, control.table, ALL_LESSONS, refused)
        await reply.send(Post(parts))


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


async def suggestions(reply: Reply, game: AnyGame, move: str) -> list[Choice[str]]:
    """The suggestions for a typed move, which are only ever the person's own choices.

    With several tables in question, each says which it is for.
    """
    named, move = locate.split_number(move)
    option = reply.interaction.namespace.table
    number = option if named is None and isinstance(option, int) else named
    found: list[Suggestion] = []

    def at(sitting: Sitting, prefix: str) -> list[Suggestion]:
        return suggest(
            sitting.question(sitting.seat_of(reply.user_id)), move, reply.say.at(sitting.table).plain, prefix
        )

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
