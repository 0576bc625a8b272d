"""What is left of finished games: records and replays."""

from bot.features.records.controls import ExportRecord, Replay
from bot.features.records.replay_gif import replay_gif
from bot.interactions.reply import Reply
from bot.messages.markdown import Markup
from bot.messages.post import Download, Post
from bot.render.artist import Picture
from engines.core.messages import Message
from engines.tables.records import record
from engines.workers.pool import refusing_overruns

_REPLAY_SECONDS = 90


async def export(reply: Reply, control: ExportRecord) -> None:
    kept = await reply.tables.finished.record(control.table)
    name = f"{kept.game}-{control.table}.json"
    words = Message(
        "`tablekeeper verify {file}` replays this and confirms every roll and draw.", file=Markup(name)
    )
    await reply.send(Post([reply.say(words), Download(name, record.dump(kept))]))


async def replay(reply: Reply, control: Replay) -> None:
    kept, say = await reply.tables.finished.record(control.table), reply.say
    advice = Message("Press Record, and give the file to `tablekeeper replay`.")
    with refusing_overruns(Message("I gave up on that replay."), advice):
        data = await reply.tables.workers.run(
            _REPLAY_SECONDS, replay_gif, kept, say.language, owner=reply.work_owner
        )
    about = Message("An animated replay of table {table}.", table=control.table)
    if say.text_first:  # a picture would give way to its words, and this one has none
        await reply.send(Post([say(about), Download("replay.gif", data)]))
    else:
        await reply.send(Post([Picture("replay.gif", data, say.plain(about))]))
