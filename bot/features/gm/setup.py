from functools import partial

from bot.app import App
from bot.features.gm import confirmations, controls, server_commands, setup_clicks, table_commands
from bot.interactions import table_option, zone_option
from bot.interactions.visibility import ACTS_ON_HIDDEN_TABLES


def setup(app: App) -> None:
    _add_setting_up(app)
    _add_setup_panel(app)
    _add_acting(app)


def _add_setting_up(app: App) -> None:
    command = partial(app.command, group=app.gm)
    command("setup", "See and change how this server is set up", server_commands.show)
    command("role", "Name the role that may use /gm. Needs Manage Server", server_commands.role)
    command(
        "channel",
        "Add a channel to those that allow tables, or take it off. With none listed, all do",
        server_commands.channel,
    )
    command(
        "game",
        "Switch a game on or off. Running tables play on",
        server_commands.game,
        choices={"game": app.game_choices},
    )
    command("limits", "Limit the number of open tables", server_commands.limits)
    command("pace", "Set the pace that new lobbies begin with", server_commands.pace)
    command(
        "time-zone",
        "Set the time zone of the daily challenge and of leagues' dates",
        server_commands.time_zone,
        suggest={"zone": zone_option.suggest},
    )
    command("results", "Name the channel in which the results of games are posted", server_commands.results)
    command("home", "Name the channel of a post that shows what is going on here", server_commands.home)
    command("check", "Name the permissions that I lack in a channel", server_commands.check)


def _add_setup_panel(app: App) -> None:
    app.click(controls.ShowSetup, setup_clicks.overview)
    app.click(controls.ShowRole, setup_clicks.show_role)
    app.click(controls.SetRole, setup_clicks.set_role)
    app.click(controls.ShowChannels, setup_clicks.show_channels)
    app.click(controls.AllowChannels, setup_clicks.allow_channels)
    app.click(controls.RemoveChannels, setup_clicks.remove_channels)
    app.click(controls.ShowGames, setup_clicks.show_games)
    app.click(controls.SwitchGames, setup_clicks.switch_games)
    app.click(controls.AskLimits, setup_clicks.ask_limits, acknowledge=False)
    app.click(controls.SetLimits, setup_clicks.set_limits)
    app.click(controls.ShowPace, setup_clicks.show_pace)
    app.click(controls.SetPace, setup_clicks.set_pace)
    app.click(controls.AskZone, setup_clicks.ask_zone, acknowledge=False)
    app.click(controls.SetZone, setup_clicks.set_zone)
    app.click(controls.ShowResults, setup_clicks.show_results)
    app.click(controls.SetResults, setup_clicks.set_results)
    app.click(controls.ShowHome, setup_clicks.show_home)
    app.click(controls.SetHome, setup_clicks.set_home)


def _add_acting(app: App) -> None:
    app.command(
        "tables", "List this server's open tables, with their seats", table_commands.tables, group=app.gm
    )
    app.command("audit", "What moderators have done here", table_commands.audit, group=app.gm)
    app.click(controls.ListTables, table_commands.list_tables)
    app.click(controls.ShowAudit, table_commands.list_audit)

    command = partial(app.command, group=app.gm, extras=ACTS_ON_HIDDEN_TABLES)
    command("pause", "Pause a table until a moderator resumes it", table_commands.set_paused, [True])
    command("resume", "End a table's pause", table_commands.set_paused, [False])
    command(
        "end",
        "End a game with no winner, or close a lobby",
        table_commands.end,
        tables=table_option.lobby_or_running,
    )
    command(
        "void",
        "Make a game unrated. A finished one gives back what it did to ratings",
        table_commands.void,
        tables=table_option.started,
    )
    command(
        "replace", "Give a seat to someone else", table_commands.replace, tables=table_option.lobby_or_running
    )
    command(
        "remove",
        "Remove a player. The computer plays the seat until a substitute takes it",
        table_commands.remove,
        tables=table_option.lobby_or_running,
    )
    command("force", "Have the computer make the decision that a table waits for", table_commands.force)
    command(
        "rewind",
        "Take a game back to just after one of its moves",
        table_commands.rewind,
        suggest={"move": table_commands.suggest_moves},
    )
    command("move", "Move a table to another channel", table_commands.move_table)

    app.click(controls.EndTable, confirmations.end, on_hidden_tables=True)
    app.click(controls.VoidTable, confirmations.void, on_hidden_tables=True)
    app.click(controls.ForceMove, confirmations.force, on_hidden_tables=True)
    app.click(controls.Rewind, confirmations.rewind, on_hidden_tables=True)
    app.click(controls.RemovePlayer, confirmations.reseat, on_hidden_tables=True)
    app.click(controls.ReplacePlayer, confirmations.reseat, on_hidden_tables=True)
