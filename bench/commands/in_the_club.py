"""What members do beside their games, and with their seats."""

from operator import attrgetter

from bench.commands import crowded
from bench.commands.at_a_table import agree
from bench.commands.inputs import Size
from bench.commands.stage import Stage
from bot.features.board.controls import BringHere
from bot.features.daily.controls import StartDaily
from bot.features.exclusions.controls import ShowBlocks, Unblock
from bot.features.history.controls import ShowHistory, ShowRivals
from bot.features.inbox.controls import MyTables, ShowNext
from bot.features.league import controls as league
from bot.features.open_seats.controls import SetAlerts, ShowOpenSeats
from bot.features.privacy.controls import ForgetMe, ShowPrivacy
from bot.features.queue.controls import JoinQueue, LeaveQueue, OpenQueueForm
from bot.features.ratings.controls import ShowLeaderboard
from bot.features.settings.controls import SetTextFirst, SetWholeTable
from bot.features.table_actions import controls as actions
from bot.messages.confirmation import Cancel
from engines.club.leagues import dates
from engines.games import GAMES
from engines.store.leagues import LeagueStore
from engines.store.models.league import Entrant, Format
from engines.tables import options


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
    for control in (ShowHistory(own), ShowRivals(own), ShowLeaderboard(game.key)):
        await stage.click(control)
    await stage.click(SetAlerts(), pick=game.key)


async def settings(stage: Stage) -> None:
    await stage.suggest("settings", "time_zone", "Lisbo")
    await stage.slash("settings", time_zone="Lisbon")
    await stage.slash("holiday", days=1)
    await stage.slash("holiday", days=0)
    for on in (True, False):
        await stage.click(SetTextFirst(on))
        await stage.click(SetWholeTable(on))
    other = stage.newcomer()
    await stage.slash("block", player=other)
    await stage.slash("unblock", player=other)
    await stage.slash("block", player=other)
    await stage.click(ShowBlocks())
    *_, block = await stage.bot.club.exclusions.blocks_of(stage.ann.id)
    await stage.click(Unblock(), pick=str(block.id))


async def finding_a_game(stage: Stage) -> None:
    await stage.slash("daily")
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
    for kind in (actions.Nudge, actions.OpenSeat, actions.DecideFor):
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
