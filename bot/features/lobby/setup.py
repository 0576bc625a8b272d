from discord import app_commands

from bot.app import App, in_english
from bot.features.lobby import clicks, commands, controls, delivery
from engines.core.game import AnyGame
from engines.core.messages import Joined
from engines.tables import options


def setup(app: App) -> None:
    for game, group in app.game_groups.items():
        _add_new(app, game, group)
    learn = "Play against an easy computer, with each phase explained as it comes up"
    app.game_command("learn", learn, commands.learn, acknowledge=False)

    app.click(controls.NewTable, clicks.new_table, acknowledge=False)
    app.click(controls.Learn, clicks.learn, acknowledge=False)
    app.click(controls.Rematch, clicks.rematch)
    app.click(controls.Join, clicks.join)
    app.click(controls.Leave, clicks.leave)
    app.click(controls.DeclineInvitation, clicks.decline)
    app.click(controls.AddComputer, clicks.add_computer)
    app.click(controls.RemoveComputer, clicks.remove_computer)
    app.click(controls.Start, clicks.start)
    app.click(controls.ShowPlayers, clicks.players)
    app.click(controls.SetSeats, clicks.set_seats)
    app.click(controls.Invite, clicks.invite)
    app.click(controls.Uninvite, clicks.uninvite)
    app.click(controls.ShowSettings, clicks.settings)
    app.click(controls.SetOption, clicks.set_option)
    app.click(controls.PickFaction, clicks.pick_faction)

    app.courier.tasks.in_lobby.append(delivery.tasks_in_lobby)
    app.courier.tasks.in_game.append(delivery.tasks_in_game)


def _add_new(app: App, game: AnyGame, group: app_commands.Group) -> None:
    """Adds `/game new`. A game that takes a file also gets an option for that, and `/game template`."""
    access = [
        app_commands.Choice(name=in_english(Joined([way.label, way.detail], ": ")), value=way.key)
        for way in options.ACCESS.values
    ]
    describe = {"players": f"Seats at the table, {game.players[0]} to {game.players[-1]}, computers included"}
    if game.upload:
        describe["file"] = in_english(game.upload.description)
    command = app.command(
        "new",
        f"Open a table of {game.title}",
        commands.new,
        [game],
        group=group,
        acknowledge=False,
        choices={"access": access},
        describe=describe,
        without=() if game.upload else ("file",),
    )
    if upload := game.upload:
        app_commands.rename(file=upload.name)(command)
        example = f"An example of a {upload.name} file, to fill in"
        app.command("template", example, commands.template, [game, upload], group=group)
