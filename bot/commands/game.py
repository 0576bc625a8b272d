"""A game's slash commands, the same for every game in the registry."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands import learning, locate, looking, moving, pack_export, seating
from bot.commands.clicks import HANDLERS
from bot.commands.reply import Desk, Reply, TableNumber, answering
from bot.panels.controls import Action, Control
from bot.panels.post import Download, Post
from engines.core.game import AnyGame
from engines.tables import options
from engines.tables.opening import Wish

_Guest = discord.Member | None
_TABLE = "The table's number, if you play at several"
# The commands that do what a button does.
_AS_BUTTONS = (
    ("board", Action.BOARD, "Show the board, to you alone"),
    ("hand", Action.HAND, "Show your hand, to you alone"),
    ("plan", Action.PLAN, "Line up your next moves, in secret, to be played while you are away"),
    ("log", Action.LOG, "What has happened so far"),
    ("catch-up", Action.CATCH_UP, "What has happened since your last move"),
    ("hint", Action.HINT, "The moves that the computer likes, to you alone"),
    ("undo", Action.UNDO, "Take back your last move, asking the others if need be"),
    ("pause", Action.PAUSE, "Ask the table for a pause"),
    ("resume", Action.RESUME, "Ask the table to end its pause"),
    ("seat", Action.MORE, "Find a substitute, let the computer play, or take your seat back"),
    ("here", Action.BRING_HERE, "Post the board again in this channel, and play on here"),
    ("resign", Action.ASK_TO_RESIGN, "Give up your seat. You are asked first"),
    ("review", Action.REVIEW, "See where a finished game was won and lost, and step through it"),
    ("export", Action.EXPORT, "Get a finished game's record, which anyone can verify"),
)


def game_commands(game: AnyGame, desk: Desk) -> app_commands.Group:
    group = app_commands.Group(name=game.key, description=f"{game.title}: {game.tagline}")
    _add_opening(group, game, desk)

    @group.command(description="Make your move: pick a suggestion, or type it")
    @app_commands.describe(move="Your move. A suggestion that ends in … goes on with buttons", table=_TABLE)
    async def move(
        interaction: discord.Interaction, move: Range[str, 1, 500], table: TableNumber | None = None
    ) -> None:
        async with answering(desk, interaction) as reply:
            await moving.typed(reply, game, move, table)

    @move.autocomplete("move")
    async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        number = interaction.namespace.table
        found = await moving.suggestions(
            Reply(desk, interaction), game, typed, number if isinstance(number, int) else None
        )
        return [app_commands.Choice(name=suggestion.name, value=suggestion.value) for suggestion in found]

    def add_as_button(name: str, action: Action, description: str) -> None:
        @group.command(name=name, description=description)
        @app_commands.describe(table=_TABLE)
        async def press(interaction: discord.Interaction, table: TableNumber | None = None) -> None:
            async with answering(desk, interaction) as reply:
                handler = desk.handlers.get(action) or HANDLERS[action]
                await handler(reply, Control(action, (await locate.find(reply, game, table)).id))

    for command in _AS_BUTTONS:
        add_as_button(*command)

    @group.command(description=f"How to play {game.title}")
    async def rules(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await looking.rules(reply, Control(Action.RULES, key=game.key))

    @group.command(description="Find a card, tile or rule")
    @app_commands.describe(name="Its name, or something like it")
    async def lookup(interaction: discord.Interaction, name: Range[str, 1, 100]) -> None:
        async with answering(desk, interaction) as reply:
            await learning.look_up(reply, game, name)

    @group.command(description="Get this server's components as a workbook, to read or edit")
    async def pack(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            await pack_export.export(reply, game)

    return group


def _add_opening(group: app_commands.Group, game: AnyGame, desk: Desk) -> None:
    """Adds `new` and `learn`; and for a game that takes a file, its option and `template`."""
    command = group.command(name="new", description=f"Open a table of {game.title}")
    described = app_commands.describe(
        players=f"Seats at the table, {game.players[0]} to {game.players[-1]}, computers included",
        computers="How many of the seats the computer takes",
        invite="A friend, whose seat is held until they answer",
        access="Who can join. With guests it is by invitation, and otherwise open",
        **dict.fromkeys(("invite_2", "invite_3", "invite_4", "invite_5"), "Another friend"),
    )
    ways = app_commands.choices(
        access=[
            app_commands.Choice(name=f"{v.label}: {v.detail}".rstrip(": "), value=v.key)
            for v in options.ACCESS.values
        ]
    )

    async def with_file(
        interaction: discord.Interaction,
        players: int | None = None,
        computers: int = 0,
        file: discord.Attachment | None = None,
        access: str | None = None,
        invite: _Guest = None,
        invite_2: _Guest = None,
        invite_3: _Guest = None,
        invite_4: _Guest = None,
        invite_5: _Guest = None,
    ) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            guests = dict(
                seating.guest(reply, each)
                for each in (invite, invite_2, invite_3, invite_4, invite_5)
                if each
            )
            chosen = {options.ACCESS.key: options.ACCESS.value(access).key} if access else {}
            wish = Wish(players, computers, chosen, guests=guests)
            await seating.open_table(reply, game, wish, file)

    async def plain(
        interaction: discord.Interaction,
        players: int | None = None,
        computers: int = 0,
        access: str | None = None,
        invite: _Guest = None,
        invite_2: _Guest = None,
        invite_3: _Guest = None,
        invite_4: _Guest = None,
        invite_5: _Guest = None,
    ) -> None:
        await with_file(
            interaction, players, computers, None, access, invite, invite_2, invite_3, invite_4, invite_5
        )

    @group.command(description="Play against an easy computer, with each phase explained as it comes up")
    async def learn(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction, acknowledge=False) as reply:
            await seating.learn(reply, game)

    if (upload := game.upload) is None:
        command(ways(described(plain)))
        return
    command(
        app_commands.rename(file=upload.name)(
            app_commands.describe(file=upload.description)(ways(described(with_file)))
        )
    )

    @group.command(description=f"An example of a {upload.name} file, to fill in")
    async def template(interaction: discord.Interaction) -> None:
        async with answering(desk, interaction) as reply:
            # Without the byte-order mark, Excel misreads accents.
            example = Download(
                f"{upload.name}.csv", (await reply.run_rules(upload.template)).encode("utf-8-sig")
            )
            await reply.send(
                Post([f"Fill this in, and attach it to `/{game.key} new` as **{upload.name}**.", example])
            )
