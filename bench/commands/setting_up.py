"""A moderator changes each of the server's settings."""

from bench.commands import crowded
from bench.commands.inputs import Size
from bench.commands.stage import Stage
from bot.features.gm import controls as gm
from engines.games import GAMES

_MOST_PICKS = 25  # in one of Discord's lists


async def by_panel(stage: Stage) -> None:
    """From each list that takes several picks, the largest takes all that it can."""
    moderator, most = stage.moderator, 1 if stage.size is Size.SMALL else _MOST_PICKS
    channels, games = [stage.new_channel() for _ in range(most)], [*GAMES][:most]
    await stage.click(gm.SetRole(), moderator, pick=stage.server.guild.create_role("Referees"))
    await stage.click(gm.AllowChannels(), moderator, pick=channels)
    await stage.submit(gm.SetLimits(), [["5000"], ["100"]], moderator)
    await stage.click(gm.SetPace(), moderator, pick="live")
    await stage.submit(gm.SetZone(), [["Tokyo"]], moderator)
    await stage.click(gm.SetResults(), moderator, pick=channels[0])
    await stage.click(gm.SetHome(), moderator, pick=channels[0])
    for page in (
        gm.ShowSetup,
        gm.ShowRole,
        gm.ShowChannels,
        gm.ShowGames,
        gm.AskLimits,
        gm.ShowPace,
        gm.AskZone,
        gm.ShowResults,
        gm.ShowHome,
    ):
        await stage.click(page(), moderator)
    for setting in (gm.SetHome, gm.SetResults, gm.SetRole):
        await stage.click(setting(to_none=True), moderator)
    await stage.click(gm.RemoveChannels(), moderator, pick=[str(each.id) for each in channels])
    for on in (False, True):
        await stage.click(gm.SwitchGames(on), moderator, pick=games)


async def by_command(stage: Stage) -> None:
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
    await stage.slash("gm home", moderator, channel=channel)
