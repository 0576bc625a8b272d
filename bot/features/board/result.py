"""Turns a finished game's lobby into its result, so that the channel learns who won. An edit makes no sound."""

from functools import partial

from bot.delivery.table_update import TableUpdate
from bot.features.board import ending
from bot.features.board.notes import ResultShown
from bot.features.lobby import delivery as lobby
from bot.features.move import pictures
from bot.features.move.asking import ending_scene
from bot.interactions.visibility import may_show_in
from bot.messages.markdown import Markup
from bot.messages.outcome import with_picture
from bot.messages.post import Post
from bot.messages.titles import title
from bot.render.artist import Picture
from engines.core.messages import Joined, Message
from engines.tables.play.sitting import Sitting


async def show(update: TableUpdate, sitting: Sitting) -> None:
    """If the table has moved to where some readers of its lobby cannot follow, that only says where it was played."""
    posted, shown = update.lobby, ResultShown(update.place, update.table.revision)
    if not (posted.channel_id and posted.message_id) or shown == update.find(ResultShown):
        return
    elsewhere = update.place if update.place != posted.channel_id else None
    if elsewhere is None or await may_show_in(update.client, update.table, posted.channel_id):
        await update.edit(posted, await _post(update, sitting, elsewhere))
    else:
        await update.edit(posted, await lobby.compose(update, elsewhere))
    await update.record(shown)


async def _post(update: TableUpdate, sitting: Sitting, place: int | None) -> Post:
    say, table = update.say, update.table
    outcome = await update.tables.finished.outcome(table.id)
    drawn = await pictures.draw(say, update.tables, sitting, partial(ending_scene, say, sitting), now=False)
    picture = next((each for each in drawn.pictures if isinstance(each, Picture)), "")
    heading = Joined([say.bold(title(update.game, table)), table.occasion], " · ")
    words = "\n".join([say(heading), await update.run_rules(ending.words, say, sitting, outcome)])
    where = Message("Played in {place}.", place=Markup(f"<#{place}>")) if place else ""
    return Post([*with_picture(say, words, picture), say(where)])
