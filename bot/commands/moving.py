"""Making a move, by clicking or by typing. Both walk the one tree of choices."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.commands import locate
from bot.commands.reply import Reply, refusal_line
from bot.jobs import studio
from bot.panels import menu as panel
from bot.panels import text
from bot.panels.controls import Action, Control
from bot.panels.post import Part, Post
from bot.panels.suggestions import MOST, Suggestion, suggest
from engines.core.choices import Menu
from engines.core.errors import NotYourTurn, OutOfDate, Refusal
from engines.core.game import AnyGame
from engines.core.keys import follow_key
from engines.core.typed import read_move
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.tables import history
from engines.tables.sitting import Sitting

_LONGEST_NEWS = 800


async def typed(reply: Reply, game: AnyGame, move: str, number: int | None) -> None:
    named, move = locate.split_number(move)
    table = await locate.find(reply, game, number if named is None else named)
    await _submit(reply, table.id, partial(read_move, text=move))


async def my_move(reply: Reply, control: Control) -> None:
    sitting, step = await reply.tables.submit(control.table, reply.user_id, first_question)
    await reply.send(Post(await _question(reply, sitting, sitting.seat_of(reply.user_id), step)))


async def clicked(reply: Reply, control: Control) -> None:
    key, page = control.key, control.page
    if control.action is Action.CHOOSE_FROM_LIST:
        key, page = key + reply.picked, 0
    try:
        await _submit(
            reply, control.table, lambda menu: follow_key(Step(menu), key).skip_ahead(), control, page
        )
    except (OutOfDate, NotYourTurn) as refusal:
        # If this person does have something to decide, it comes with the refusal.
        current: list[Part] = []
        with suppress(Refusal):
            sitting, step = await reply.tables.submit(control.table, reply.user_id, first_question)
            current = await _question(reply, sitting, sitting.seat_of(reply.user_id), step)
        await reply.send(Post([refusal_line(refusal), *current]))


async def _submit(
    reply: Reply, table_id: int, find: Callable[[Menu], Step], control: Control | None = None, page: int = 0
) -> None:
    sitting, step = await reply.tables.submit(
        table_id,
        reply.user_id,
        find,
        seat=control.seat if control else None,
        revision=control.revision if control else None,
        request_id=reply.interaction.id,
    )
    table = sitting.table
    seat = table.seat_of(reply.user_id)
    assert seat is not None
    if not step.whole:
        await reply.show(Post(await _question(reply, sitting, seat, step, page)))
        return
    reply.courier.nudge(table_id)
    # A click on the board is answered by the board itself.
    if control is None or reply.on_private_panel:
        await reply.show(
            Post(
                [
                    f"-# ✓ {text.escape(shorten(panel.trail(step), 300))}",
                    *_learnt(sitting, seat),
                    *await _follow_up(reply, sitting, seat),
                ]
            )
        )


def _learnt(sitting: Sitting, seat: int) -> list[str]:
    """What the move told this seat alone, such as a card that it drew."""
    secrets = [event for event in history.told(sitting.played.entries, seat) if event.only_for is not None]
    return text.paginate(text.event_lines(secrets, sitting.table), _LONGEST_NEWS)[-1:]


async def _follow_up(reply: Reply, sitting: Sitting, seat: int) -> list[Part]:
    """The same turn's next decision, so that the player need not go back to the board for it."""
    new_chapter = any(event.headline for entry in sitting.played.entries for event in entry.events)
    if seat not in sitting.awaited or new_chapter:
        return []
    return await _question(reply, sitting, seat, first_question(sitting.question(seat)))


async def _question(reply: Reply, sitting: Sitting, seat: int, step: Step, page: int = 0) -> list[Part]:
    scene = panel.scene(sitting, seat, step)
    drawn = await studio.draw(reply.tables, sitting.table, scene, now=True) if scene else []
    return [*drawn, *panel.question(sitting.table, seat, step, page)]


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
