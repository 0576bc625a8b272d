"""What moderators do."""

from operator import attrgetter

from bench.commands import crowded, inputs
from bench.commands.stage import Stage
from bot.features.exclusions.controls import Ban, ShowBans, Unban
from bot.features.gm import controls as gm
from bot.features.packs.controls import ResetPack
from engines.core.game import AnyGame


async def rewinding(stage: Stage, game: AnyGame) -> None:
    """All the way back to the first move."""
    table, moderator = await stage.sit_down(game), stage.moderator
    first = inputs.played(game, stage.size).early.played.entries[1].revision
    await stage.suggest("gm rewind", "move", "", moderator, table=table)
    await stage.slash("gm rewind", moderator, table=table, move=first)
    await stage.click(gm.Rewind(table, first), moderator)


async def tables(stage: Stage) -> None:
    game, moderator, newcomer = crowded.first_game(), stage.moderator, stage.newcomer()
    await stage.sit_down(game, attrgetter("over"))
    await stage.server.wait(0)  # a sweep rates the finished game
    *_, oldest = await stage.bot.tables.directory.games_of(stage.server.guild.id, stage.ann.id)
    await stage.slash("gm void", moderator, table=oldest.table_id)
    await stage.click(gm.VoidTable(oldest.table_id), moderator)
    table = await stage.sit_down(game)
    for command in ("tables", "audit"):
        await stage.slash(f"gm {command}", moderator)
    for control in (gm.ListTables(), gm.ShowAudit()):
        await stage.click(control, moderator)
    for command in ("pause", "resume", "force"):
        await stage.slash(f"gm {command}", moderator, table=table)
    await stage.click(gm.ForceMove(table, (await stage.sitting(table)).table.revision), moderator)
    await stage.slash("gm replace", moderator, table=table, seat=1, newcomer=newcomer)
    await stage.click(gm.ReplacePlayer(table, 0, 0, 0, str(newcomer.id)), moderator)
    await stage.slash("gm remove", moderator, table=table, seat=2)
    await stage.click(gm.RemovePlayer(table, 1, 0, 0), moderator)
    await stage.slash("gm move", moderator, table=table, channel=stage.new_channel())
    await stage.slash("gm end", moderator, table=table)
    await stage.click(gm.EndTable(table), moderator)


async def bans(stage: Stage) -> None:
    """Of someone with one seat. Each further seat costs what it does in `being_forgotten`."""
    moderator, [member, *_] = (
        stage.moderator,
        await stage.others_at(await stage.sit_down(crowded.first_game())),
    )
    await stage.slash("gm ban", moderator, member=member)
    await stage.click(Ban(str(member.id)), moderator)
    await stage.click(ShowBans(), moderator)
    await stage.slash("gm unban", moderator, member=member)
    await stage.click(Ban(str(member.id)), moderator)
    listed = await stage.bot.club.exclusions.bans_in(stage.server.guild.id)
    await stage.click(Unban(), moderator, pick=str(listed[-1].id))


async def packs(stage: Stage, game: AnyGame) -> None:
    moderator, file = stage.moderator, ("pack.toml", inputs.pack_text(game, stage.size).encode())
    await stage.slash(f"{game.key} pack")
    await stage.slash("gm pack export", game=game.key)
    await stage.slash("gm pack upload", moderator, file=file)
    await stage.slash("gm pack reset", moderator, game=game.key)
    await stage.click(ResetPack(game.key), moderator)


async def setting_up(stage: Stage) -> None:
    moderator, channel = stage.moderator, stage.place
    await stage.slash("gm setup", moderator)
    await stage.slash("gm check", moderator)
    await stage.slash("gm role", moderator, role=stage.server.guild.create_role("Game masters"))
    await stage.slash("gm channel", moderator, channel=channel, allowed=True)
    await stage.slash("gm game", moderator, game=crowded.first_game().key, allowed=True)
    await stage.slash("gm pace", moderator, pace="daily")
    await stage.suggest("gm time-zone", "zone", "Lisbo", moderator)
    await stage.slash("gm time-zone", moderator, zone="Lisbon")
    await stage.slash("gm results", moderator, channel=channel)
    await stage.slash("gm limits", moderator, server=5000, person=100)
