from functools import partial

from bot.app import App
from bot.features.league import clicks, commands, controls, delivery, setting_up
from bot.interactions.visibility import ACTS_ON_HIDDEN_TABLES
from engines.store.models.table import Status, Table


def setup(app: App) -> None:
    group, form = app.server_group("league", "Leagues and tournaments"), setting_up.LeagueForm()
    command, of_league = partial(app.command, group=group), {"league": commands.suggest}
    command("list", "This server's leagues: sign up, or see how they stand", commands.list_)
    command(
        "new",
        "Moderators: set up a league or tournament in this channel, in one form",
        commands.new,
        [form],
        acknowledge=False,
    )
    command(
        "start", "Moderators: close a league's sign-up, and start it now", commands.start, suggest=of_league
    )
    command(
        "correct",
        "Moderators: correct a player's place in a league's game",
        commands.correct,
        extras=ACTS_ON_HIDDEN_TABLES,
        tables=commands.is_league_result,
    )
    command(
        "remove",
        "Moderators: take a member out of a league, for good once it has started",
        commands.remove,
        suggest=of_league,
    )
    command(
        "here",
        "Moderators: bring a league's post, and its later tables, to this channel",
        commands.here,
        suggest=of_league,
    )
    command(
        "cancel",
        "Moderators: cancel a league, and its later seasons. You are asked first",
        commands.cancel,
        suggest=of_league,
    )

    app.click(controls.OpenLeagueForm, form.open, acknowledge=False)
    app.click(controls.CreateLeague, form.submit)
    app.click(controls.ListLeagues, clicks.list_leagues)
    app.click(controls.ShowLeague, clicks.show)
    app.click(controls.SignUp, clicks.sign_up)
    app.click(controls.AskToWithdraw, clicks.ask_to_withdraw)
    app.click(controls.Withdraw, clicks.withdraw)
    app.click(controls.ShowStandings, clicks.show_standings)
    app.click(controls.ShowGames, clicks.games)
    app.click(controls.ShowLeagueRules, clicks.show_rules)
    app.click(controls.CancelLeague, clicks.cancel)

    posts = delivery.LeaguePosts(
        app.client, app.courier.messenger, app.courier.writers, app.club, app.announcements
    )
    run = app.jobs.add("Running the leagues", app.club.run_leagues)
    post = app.jobs.add("Posting the leagues", posts.update_all)

    def run_after_game(table: Table) -> None:
        if table.league is not None and table.status is Status.FINISHED:
            run()

    app.tables.transactions.on_change.append(run_after_game)
    app.club.leagues.on_change += [run, post]
