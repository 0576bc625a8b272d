"""What members do beside their games, and with their seats."""

from datetime import UTC, datetime
from operator import attrgetter

from discord import app_commands

from bench.commands import crowded, inputs, names
from bench.commands.at_a_table import agree
from bench.commands.inputs import Size
from bench.commands.stage import Stage
from bot.features.board.controls import BringHere
from bot.features.daily.controls import ShowDaily, StartDaily
from bot.features.evening.controls import AskForTime, CheckIn, SetTime
from bot.features.exclusions.controls import ShowBlocks, Unblock
from bot.features.help.controls import ChooseGame, ShowCommands
from bot.features.history.controls import ShowHistory, ShowRivals
from bot.features.inbox.controls import MyTables, ShowNext
from bot.features.league import controls as league
from bot.features.lobby.controls import Join, SetOption, Start
from bot.features.open_seats.controls import SetAlerts, ShowOpenSeats
from bot.features.privacy.controls import ForgetMe, ShowPrivacy
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.features.ratings.controls import ShowHallOfFame, ShowLeaderboard
from bot.features.settings.controls import SetHeadsUp, SetTextFirst, SetWholeTable
from bot.features.table_actions import controls as actions
from bot.features.watch.controls import Follow, ShowWatchable
from bot.interactions import table_option
from bot.messages.confirmation import Cancel
from engines.club.leagues import dates
from engines.games import GAMES
from engines.store.leagues import LeagueStore
from engines.store.models.league import Entrant, Format
from engines.tables import options
from engines.tables.timing.deadlines import HOUR


async def lists(stage: Stage) -> None:
    game = crowded.first_game()
    await stage.sit_down(game, attrgetter("over"))
    await stage.sit_down(game)
    await stage.server.wait(0)  # a sweep rates the finished game
    for command in ("help", "tables", "next", "lobbies", "history", "stats", "my-data", "league list"):
        await stage.slash(command)
    await stage.slash("leaderboard", game=game.key)
    own = f"{stage.ann.id}-"
    for kind in (MyTables, ShowNext, ShowOpenSeats, ShowPrivacy, league.ListLeagues, Cancel):
        await stage.click(kind())
    for control in (
        ChooseGame(),
        ShowCommands(),
        ShowHallOfFame(),
        ShowHistory(own),
        ShowRivals(own),
        ShowLeaderboard(game.key),
    ):
        await stage.click(control)
    await stage.click(SetAlerts(), pick=game.key)


async def suggesting_tables(stage: Stage) -> None:
    """Of every command that has the option. Words that fit no table have all of them looked at."""
    await stage.sit_down(crowded.first_game())
    by_row: dict[str, str] = {}
    for command in stage.bot.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.get_parameter(table_option.NAME):
            by_row.setdefault(names.of_command(command.qualified_name), command.qualified_name)
    for name in by_row.values():
        by = stage.ann if name.split()[0] in GAMES else stage.moderator
        for typed in ("", "nobody"):
            await stage.suggest(name, table_option.NAME, typed, by)


async def watching(stage: Stage) -> None:
    """In the largest server, `ann` then follows as many tables as she may."""
    game, (host, guest) = crowded.first_game(), (stage.newcomer(), stage.newcomer())
    with stage.untimed():
        post = await stage.slash(f"{game.key} new", host, players=2)
        table = await stage.newest_table(host)
        await stage.click(Join(table), guest, on=post)
        await stage.click(Start(table), host, on=post)
    stage.place = stage.new_channel()
    await stage.slash("watch")
    for control in (ShowWatchable(), Follow(table), Follow(table), Follow(table, page=1)):
        await stage.click(control)


async def an_evening(stage: Stage) -> None:
    """A blitz table with terms of entry is set for a time. The last check-in starts it."""
    game = crowded.first_game()
    guests = [stage.newcomer() for _ in range(inputs.players(game, stage.size) - 1)]

    def in_hours(hours: int) -> str:
        return f"{datetime.fromtimestamp(stage.server.wall() + hours * HOUR, UTC):%Y-%m-%d %H:%M}"

    post = await stage.slash(f"{game.key} new", players=len(guests) + 1, time=in_hours(24))
    table = await stage.newest_table()
    await stage.click(SetOption(table, options.PACE.key), pick=options.BLITZ)
    await stage.click(SetOption(table, options.RELIABILITY.key), pick=min(options.LEAST_RELIABILITY))
    await stage.click(AskForTime(table), on=post)
    await stage.submit(SetTime(table), [[in_hours(1)], ["UTC"]])
    for guest in guests:
        await stage.click(Join(table), guest, on=post)
    await stage.server.wait(hours=1)
    for person in (stage.ann, *guests):
        await stage.click(CheckIn(table), person, on=post)


async def settings(stage: Stage) -> None:
    await stage.suggest("settings", "time_zone", "Lisbo")
    await stage.slash("settings", time_zone="Lisbon")
    await stage.slash("holiday", days=1)
    await stage.slash("holiday", days=0)
    for on in (True, False):
        await stage.click(SetTextFirst(on))
        await stage.click(SetWholeTable(on))
        await stage.click(SetHeadsUp(on))
    other = stage.newcomer()
    await stage.slash("block", player=other)
    await stage.slash("unblock", player=other)
    await stage.slash("block", player=other)
    await stage.click(ShowBlocks())
    *_, block = await stage.bot.club.exclusions.blocks_of(stage.ann.id)
    await stage.click(Unblock(), pick=str(block.id))


async def finding_a_game(stage: Stage) -> None:
    await stage.slash("daily")
    await stage.click(ShowDaily())
    await stage.click(StartDaily())
    await stage.slash("play")
    await stage.click(OpenQueueForm())
    game = crowded.first_game()
    players = 2 if stage.size is Size.SMALL else game.players[-1]
    wish = [[game.key], [options.NO_CLOCK], [str(players)]]
    await stage.submit(JoinQueue(), wish)
    await stage.click(LeaveQueue())
    for person in (stage.ann, *(stage.newcomer() for _ in range(players - 1))):
        await stage.submit(JoinQueue(), wish, person)


async def votes(stage: Stage) -> None:
    """In a game that one player can halt."""
    game = next(game for game in GAMES.values() if game.halt)
    table = await stage.sit_down(game)
    await stage.slash(f"{game.key} pause")
    await agree(stage, table)
    await stage.slash(f"{game.key} resume")
    await agree(stage, table)
    await stage.click(actions.Halt(table))
    await stage.click(actions.AskToResume(table))
    await stage.click(actions.AskToPause(table))
    vote = (await stage.sitting(table)).table.vote
    assert vote
    await stage.click(actions.Decline(table, vote.opened))
    await stage.click(actions.AskToVoid(table))
    await agree(stage, table)
    stage.place = stage.new_channel()
    await stage.slash(f"{game.key} here", table=table)
    stage.place = stage.new_channel()
    await stage.click(BringHere(table))


async def seats(stage: Stage) -> None:
    game = crowded.first_game()
    table = await stage.sit_down(game, attrgetter("early"), pace="live")
    own, [other, *_] = (await stage.sitting(table)).awaited[0], await stage.others_at(table)
    await stage.click(actions.OfferSeat(table))
    await stage.click(actions.TakeSeat(table, own), stage.newcomer())
    await stage.click(actions.TakeSeatBack(table))
    await stage.server.wait(hours=0.2)
    for kind in (actions.ShowRemedies, actions.Nudge, actions.OpenSeat, actions.DecideFor):
        await stage.click(kind(table, own), other)
    await stage.click(actions.StepAway(table))
    await stage.slash(f"{game.key} resign")
    await stage.click(actions.AskToResign(table))
    await stage.click(actions.Resign(table))


async def a_league(stage: Stage) -> None:
    """Swiss, at tables for two, so that the largest opens a hundred tables at its start."""
    moderator, game, store = stage.moderator, crowded.first_game(), LeagueStore(stage.bot.database)
    await stage.slash("league new", moderator)
    await stage.click(league.OpenLeagueForm(False, 12), moderator)
    form = [[Format.SWISS.value], [game.key], ["2"], ["daily"], [dates.usual("UTC", stage.server.wall())]]
    await stage.submit(league.CreateLeague(False, 12), form, moderator)
    [new, *_] = await store.of_server(stage.server.guild.id)
    others = [stage.newcomer() for _ in range(3 if stage.size is Size.SMALL else crowded.PEOPLE - 1)]
    new.entrants = [Entrant(person.id, person.name) for person in others]
    await store.save(new)
    await stage.click(league.SignUp(new.id))
    for command in ("start", "remove", "here", "cancel"):
        await stage.suggest(f"league {command}", "league", "", moderator)
    await stage.slash("league start", moderator, league=new.id)
    for kind in (league.ShowLeague, league.ShowStandings, league.ShowGames, league.ShowLeagueRules):
        await stage.click(kind(new.id))
    [table, *_] = await stage.bot.tables.directory.tables_of(stage.ann.id)
    await stage.click(league.AskToWithdraw(new.id))
    await stage.click(league.Withdraw(new.id))
    await stage.slash("league correct", moderator, table=table.id, player=stage.ann, place=1)
    staying = next(person for person in others if table.seat_of(person.id) is not None)
    await stage.slash("league remove", moderator, league=new.id, player=staying)
    stage.place = stage.new_channel()
    await stage.slash("league here", moderator, league=new.id)
    await stage.slash("league cancel", moderator, league=new.id)
    await stage.click(league.CancelLeague(new.id), moderator)


async def being_forgotten(stage: Stage) -> None:
    await stage.sit_down(crowded.first_game())
    await stage.slash("forget-me")
    await stage.click(ForgetMe())
