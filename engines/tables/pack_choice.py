"""A host changes the pack that a lobby is to play."""

from dataclasses import dataclass

from engines.core.errors import BadPack, Refusal
from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import Pack
from engines.store.models.table import Table
from engines.store.packs import hash_of
from engines.store.table_writes import PackRewrite
from engines.tables import lobby, opening, options, pack_names, packed_view, server_packs
from engines.tables.service import Tables
from engines.tables.services.retrying import retried
from engines.tables.services.transactions import Baseline


@dataclass(frozen=True, slots=True)
class Resets:
    """What a lobby had picked, and its new pack lacks."""

    settings: list[Text]  # their titles
    factions: list[str]  # the names of those who had picked one


@retried
async def choose(tables: Tables, table_id: int, user_id: int, number: int) -> Resets:
    """Gives the lobby the server's pack of that number. A file that was brought to the table goes with it."""
    async with tables.locked(table_id) as table:
        lobby.check_host(table, user_id)
        before, old_hash, game = Baseline.of(table), table.pack_hash, tables.games[table.game]
        name = (await server_packs.of(tables, game, table.guild_id)).numbered(number).name
        request = opening.TableRequest(pack_name=name, upload_from=opening.upload_of(table))
        text, table.pack_name, uploaded = await opening.pack_for(tables, game, table.guild_id, request)
        try:
            new = await tables.run_rules(table, packed_view.parsed, game, text)
        except BadPack as faults:
            raise Refusal(
                Message(
                    "The file that was brought to this table does not fit {pack}. {faults}",
                    pack=pack_names.shown(name),
                    faults=faults.text,
                )
            ) from None
        resets = await tables.run_rules(table, _fit, table, game, await tables.loader.pack(table), new)
        table.pack_hash, table.uploaded = hash_of(text), uploaded
        table.revision += 1
        await tables.transactions.schedule(table)
        await tables.save(table, before, None, PackRewrite(table.id, old_hash, text, ()))
        return resets


def _fit(table: Table, game: AnyGame, old: Pack, new: Pack) -> Resets:
    """Takes back the lobby's picks that the new pack lacks."""
    resets, picks = Resets([], []), options.setup(table).options
    offered = {(setting.key, value.key) for setting in game.settings(new) for value in setting.values}
    for setting in game.settings(old):
        if setting.key in picks and (setting.key, picks[setting.key]) not in offered:
            del table.options[setting.key]
            resets.settings.append(setting.title)
    factions = {faction.key for faction in game.factions(new)}
    for seat in table.seats:
        if seat.faction and seat.faction not in factions:
            seat.faction = ""
            resets.factions.append(seat.name)
    lobby.check_setup(table, game, new)
    return resets
