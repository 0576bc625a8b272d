"""The lists from which a lobby's settings and factions are picked."""

from collections.abc import Sequence

from discord import ui

from bot.features.lobby import controls
from bot.features.packs.controls import PickPack
from bot.messages import pop_ups
from bot.messages.controls import Control
from bot.messages.post import Part
from bot.messages.writer import MarkdownWriter
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import Pack
from engines.core.setup import Setting, Value
from engines.store.models.table import Table
from engines.tables import options, pack_names

DRAWN = "?"  # in place of a faction's key


def in_lobby(
    say: MarkdownWriter, game: AnyGame, pack: Pack, table: Table, packs: Sequence[Value]
) -> list[Part]:
    """The server's packs, the game's first setting, and the factions that nobody has picked."""
    found = [of_setting(say, table, setting) for setting in game.settings(pack)[:1]]
    if packs:
        now = (
            Message("Pack: {name}", name=pack_names.shown(table.pack_name))
            if table.pack_name
            else Message("Change the pack…")
        )
        found.insert(0, of_values(say, PickPack(table.id), now, packs))
    if factions := game.factions(pack):
        taken = {seat.faction for seat in table.seats}
        free = [faction for faction in factions if faction.key not in taken]
        drawn = Value(DRAWN, Message("Draw one for me"), Message("This is what happens if you pick none"))
        found.append(
            of_values(say, controls.PickFaction(table.id), Message("Pick your faction"), [*free, drawn])
        )
    return found


def of_setting(say: MarkdownWriter, table: Table, setting: Setting, *, among_players: bool = False) -> Part:
    now = Message("{setting}: {value}", setting=setting.title, value=options.picked(table, setting).label)
    values = options.offered(table, setting).values
    return of_values(say, controls.SetOption(table.id, setting.key, among_players), now, values)


def of_values(say: MarkdownWriter, control: Control, placeholder: Text, values: Sequence[Value]) -> Part:
    return ui.ActionRow(pop_ups.choice(say, str(control), values, (), placeholder=placeholder))
