"""What is left of finished games: records and replays."""

from bot.features.records.controls import ExportRecord, Replay
from bot.features.records.replay_gif import replay_gif
from bot.interactions.reply import Reply
from bot.messages.post import Download, Post
from bot.render.artist import Picture
from engines.tables.records import record
from engines.workers.pool import refusing_overruns

_REPLAY_SECONDS = 90


async def export(reply: Reply, control: ExportRecord) -> None:
    kept = await reply.tables.finished.record(control.table)
    name = f"{kept.game}-{control.table}.json"
    await reply.send(
        Post(
            [
                f"`tablekeeper verify {name}` replays this and confirms every roll and draw.",
                Download(name, record.dump(kept)),
            ]
        )
    )


async def replay(reply: Reply, control: Replay) -> None:
    kept = await reply.tables.finished.record(control.table)
    with refusing_overruns("that replay", "Press Record, and give the file to “tablekeeper replay”."):
        data = await reply.tables.workers.run(_REPLAY_SECONDS, replay_gif, kept, owner=reply.work_owner)
    await reply.send(Post([Picture("replay.gif", data, f"An animated replay of table {control.table}.")]))
