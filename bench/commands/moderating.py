"""What moderators do."""

from operator import attrgetter

from bench.commands import crowded, inputs
from bench.commands.stage import Stage
from bot.features.exclusions.controls import Ban, ShowBans, Unban
from bot.features.gm import controls as gm
from bot.features.packs import controls as pack_controls
from bot.features.server_stats.controls import ShowServerStats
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
    for command in ("tables", "audit", "stats"):
        await stage.slash(f"gm {command}", moderator)
    for control in (gm.ListTables(), gm.ShowAudit(), ShowServerStats(), ShowServerStats(as_text=True)):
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
    """In the largest server the upload is the game's tenth, and each change is shown in all the game's lobbies."""
    moderator, key, text = stage.moderator, game.key, inputs.pack_text(game, stage.size)
    await stage.slash(f"{key} pack")
    await stage.slash("gm pack export", game=key)
    await stage.slash("gm pack upload", moderator, file=("pack.toml", text.encode()))
    name = (await stage.packs(game)).usual.name
    await stage.slash(
        "gm pack upload", moderator, file=("pack.toml", f"{text}# Edited\n".encode()), name=name
    )
    pack = (await stage.packs(game)).usual.number
    await stage.slash("gm pack list", moderator)
    await stage.slash("gm pack list", moderator, game=key)
    await stage.click(pack_controls.PickGameForPacks(), moderator, pick=key)
    await stage.click(pack_controls.ShowPacks(key), moderator)
    await stage.click(pack_controls.PickPackToManage(key), moderator, pick=str(pack))
    await stage.click(pack_controls.PickPackToExport(key), pick=str(pack))
    await stage.click(pack_controls.ExportPack(key, pack), moderator)
    post = await stage.slash(f"{key} new")
    await stage.click(pack_controls.PickPack(await stage.newest_table()), pick="0", on=post)
    await stage.click(pack_controls.PickPack(await stage.newest_table()), pick=str(pack), on=post)
    await stage.slash("gm pack reset", moderator, game=key)
    await stage.click(pack_controls.ResetPack(key), moderator)
    await stage.click(pack_controls.MakePackUsual(key, pack), moderator)
    await stage.click(pack_controls.BringBackPack(key, pack), moderator)
    pack = (await stage.packs(game)).usual.number
    await stage.click(pack_controls.AskToDeletePack(key, pack), moderator)
    await stage.click(pack_controls.DeletePack(key, pack), moderator)
