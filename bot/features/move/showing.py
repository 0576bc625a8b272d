"""The private panels of a move: a question with its picture and news, and what follows the last answer."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.features.move import asking, news, pictures, tools
from bot.features.move.onward import onward, will_wait
from bot.features.move.turn import Turn
from bot.features.move.waiting import plan_news
from bot.interactions.reply import Reply
from bot.messages import outcome, screen
from bot.messages.post import Part, Post, packed
from bot.render.artist import Picture
from bot.render.scenes import Scene
from engines.core.events import Event
from engines.core.messages import Message
from engines.core.walking import Step, first_question
from engines.core.words import shorten
from engines.store.models.table import Table
from engines.tables import game_log
from engines.tables.play.sitting import Sitting
from engines.tables.timing import deadlines

_LONGEST_TRAIL = 300


async def current(reply: Reply, table_id: int, lessons_read: int, lead: str = "") -> list[Part]:
    """The person's first question, or the next lesson before it. At the table, the board has told the public news."""
    sitting, step = await reply.tables.submit(table_id, reply.user_id, first_question)
    seat = sitting.seat_of(reply.user_id)
    events = [] if lessons_read else await reply.tables.directory.news(sitting.table, seat)
    return await _first_question(reply, sitting, seat, step, _untold(reply, events), lessons_read, lead)


def _untold(reply: Reply, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if reply.elsewhere or event.only_for is not None]


async def _first_question(
    reply: Reply,
    sitting: Sitting,
    seat: int,
    step: Step,
    events: Sequence[Event],
    lessons_read: int,
    lead: str,
) -> list[Part]:
    table = sitting.table
    say = reply.say.at(table)
    lessons = await reply.tables.directory.lessons(table, seat)
    plan = plan_news(say, table, seat)
    room = panel_room(reply) - screen.height(plan) - news.latest_height(say, events)
    whole_table, picture = await step_pictures(reply, sitting, seat, step)
    turn = Turn(say, seat, step, picture, room, 0, lessons, lessons_read)
    asked = [*plan, *await reply.run_rules(turn.parts)]
    return [whole_table, lead, news.above(say, asked, events, seat), *asked]


def panel_room(reply: Reply) -> int:
    """A panel that is away from its table has one more line, which names the table."""
    return news.ROOM - (screen.height(["-# …"]) if reply.elsewhere else 0)


async def answer(reply: Reply, sitting: Sitting, step: Step, page: int = 0) -> None:
    """Shows the next step of a move, or what follows it. A click on the board is answered by the board itself."""
    table = sitting.table
    say, seat = reply.say.at(table), table.seat_of(reply.user_id)
    assert seat is not None
    if not step.whole:
        whole_table, picture = await step_pictures(reply, sitting, seat, step)
        turn = Turn(say, seat, step, picture, panel_room(reply), page)
        await reply.show(Post([whole_table, *await reply.run_rules(turn.parts)]))
    elif reply.in_private:
        await reply.show(Post(await _after_move(reply, sitting, seat, _done(reply, sitting, seat, step))))
    elif will_wait(table, seat) and not deadlines.pace_of(table).live:
        await reply.send(Post([_done(reply, sitting, seat, step), *await _leaving(reply, table, seat)]))


def _done(reply: Reply, sitting: Sitting, seat: int, move: Step) -> str:
    if any(entry.continues and entry.seat == seat for entry in sitting.played.entries):
        return reply.say.small(Message("✓ Your whole order is played."))
    trail = shorten(reply.say.plain(move.trail), _LONGEST_TRAIL)
    return reply.say.small(Message("✓ {move}", move=trail))


async def _after_move(reply: Reply, sitting: Sitting, seat: int, done: str) -> list[Part]:
    """The next question, if the panel asks it. The board tells what is public, unless the panel is far from it."""
    table, events = sitting.table, game_log.events_for(sitting.played.entries, seat)
    if table.is_asked_in_private:
        step = await reply.run_rules(lambda: first_question(sitting.question(seat)))
        return await _first_question(reply, sitting, seat, step, events, 0, done)
    say, below = reply.say.at(table), await _leaving(reply, table, seat)
    if reply.elsewhere and sitting.over:
        below = [*await _result(reply, sitting), *below]
    return [done, news.above(say, below, _untold(reply, events), seat), *below]


async def _result(reply: Reply, sitting: Sitting) -> list[Part]:
    say, result = reply.say.at(sitting.table), await reply.run_rules(sitting.result)
    drawn = await pictures.draw(say, reply.tables, sitting, partial(asking.ending_scene, say, sitting))
    buttons = packed(tools.scores(say, sitting.table.id), tools.board(say, sitting.table.id))
    return [*outcome.with_picture(say, outcome.standings(say, result), drawn.pictures[0]), *buttons]


async def _leaving(reply: Reply, table: Table, seat: int) -> list[Part]:
    return [*plan_news(reply.say.at(table), table, seat), *await onward(reply, table)]


async def step_pictures(
    reply: Reply, sitting: Sitting, seat: int, step: Step
) -> tuple[Picture | str, Picture | str]:
    return await pictures_of(
        reply, sitting, partial(asking.scene, reply.say.at(sitting.table), sitting, seat, step)
    )


async def pictures_of(
    reply: Reply, sitting: Sitting, scene: Callable[[], Scene]
) -> tuple[Picture | str, Picture | str]:
    """The whole table if the person has chosen that, which goes at the very top of a panel, and the step's picture."""
    say = reply.say.at(sitting.table)
    drawn = await pictures.draw(say, reply.tables, sitting, scene, whole_table=reply.gets_whole_table)
    return drawn.whole_table, drawn.pictures[0]
