"""The private panels of a move: a question with its picture and news, and what follows the last answer."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from bot import drawing
from bot.features.move import asking, news
from bot.features.move.onward import onward, will_wait
from bot.features.move.turn import Turn
from bot.features.move.waiting import plan_news
from bot.interactions.reply import Reply
from bot.messages import outcome, screen, text
from bot.messages.post import Part, Post
from bot.render import scenes
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core import incidents
from engines.core.events import Event
from engines.core.messages import Message
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import game_log
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines

log = logging.getLogger(__name__)

_LONGEST_TRAIL = 300


async def current(reply: Reply, table_id: int, lessons_read: int) -> list[Part]:
    """The person's first question, or the next lesson before it. At the table, the board has told the public news."""
    sitting, step = await reply.tables.submit(table_id, reply.user_id, first_question)
    seat = sitting.seat_of(reply.user_id)
    events = [] if lessons_read else await reply.tables.directory.news(sitting.table, seat)
    return await _first_question(reply, sitting, seat, step, _untold(reply, events), lessons_read)


def _untold(reply: Reply, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if reply.elsewhere or event.only_for is not None]


async def _first_question(
    reply: Reply, sitting: Sitting, seat: int, step: Step, events: Sequence[Event], lessons_read: int
) -> list[Part]:
    table = sitting.table
    say = reply.say.at(table)
    lessons = await reply.tables.directory.lessons(table, seat)
    plan = plan_news(say, table, seat)
    room = panel_room(reply) - screen.height(plan) - news.latest_height(say, events)
    turn = Turn(say, seat, step, await picture(reply, sitting, seat, step), room, 0, lessons, lessons_read)
    asked = [*plan, *await reply.run_rules(turn.parts)]
    return [news.above(say, asked, events, seat), *asked]


def panel_room(reply: Reply) -> int:
    """A panel that is away from its table has one more line, which names the table."""
    return news.ROOM - (screen.height(["-# …"]) if reply.elsewhere else 0)


async def answer(reply: Reply, sitting: Sitting, step: Step, page: int = 0) -> None:
    """Shows the next step of a move, or what follows it. A click on the board is answered by the board itself."""
    table = sitting.table
    say, seat = reply.say.at(table), table.seat_of(reply.user_id)
    assert seat is not None
    if not step.whole:
        turn = Turn(say, seat, step, await picture(reply, sitting, seat, step), panel_room(reply), page)
        await reply.show(Post(await reply.run_rules(turn.parts)))
    elif reply.in_private:
        await reply.show(Post([_done(reply, sitting, seat, step), *await _after_move(reply, sitting, seat)]))
    elif will_wait(table, seat) and not deadlines.pace_of(table).live:
        await reply.send(Post([_done(reply, sitting, seat, step), *await _leaving(reply, table, seat)]))


def _done(reply: Reply, sitting: Sitting, seat: int, move: Step) -> str:
    if any(entry.continues and entry.seat == seat for entry in sitting.played.entries):
        return reply.say.small(Message("✓ Your whole order is played."))
    trail = shorten(reply.say.plain(move.trail), _LONGEST_TRAIL)
    return reply.say.small(Message("✓ {move}", move=trail))


async def _after_move(reply: Reply, sitting: Sitting, seat: int) -> list[Part]:
    """The next question, if the panel asks it. The board tells what is public, unless the panel is far from it."""
    table, events = sitting.table, game_log.events_for(sitting.played.entries, seat)
    if table.is_asked_in_private:
        step = await reply.run_rules(lambda: first_question(sitting.question(seat)))
        return await _first_question(reply, sitting, seat, step, events, 0)
    say, below = reply.say.at(table), await _leaving(reply, table, seat)
    if reply.elsewhere and sitting.over:
        below = [*await _result(reply, sitting), *below]
    return [news.above(say, below, _untold(reply, events), seat), *below]


async def _result(reply: Reply, sitting: Sitting) -> list[Part]:
    say, result = reply.say.at(sitting.table), await reply.run_rules(sitting.result)

    def scene() -> Scene:
        return Scene(sitting.game, sitting.view(None), partial(scenes.score, say.plain, result))

    return [await picture_of(reply, sitting.table, scene), outcome.standings(say, result)]


async def _leaving(reply: Reply, table: Table, seat: int) -> list[Part]:
    return [*plan_news(reply.say.at(table), table, seat), *await onward(reply, table)]


async def picture(reply: Reply, sitting: Sitting, seat: int, step: Step) -> Picture | str:
    scene = partial(asking.scene, reply.say.at(sitting.table), sitting, seat, step)
    return await picture_of(reply, sitting.table, scene)


async def picture_of(reply: Reply, table: Table, scene: Callable[[], Scene]) -> Picture | str:
    """The scene's picture, or a note if drawing fails, so that the move goes on without it."""
    try:
        return (await drawing.draw(reply.tables, table, scene, now=True))[0]
    except Exception as error:
        reference = incidents.report(log, f"A step at table {table.id} could not be drawn", error)
        return text.not_drawn(reply.say, reference)
