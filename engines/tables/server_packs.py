"""The packs that a server can play a game with: the house pack, and those that its moderators have uploaded."""

from dataclasses import dataclass

from engines.core.errors import OutOfDate
from engines.core.game import AnyGame
from engines.core.messages import Message
from engines.core.setup import Value
from engines.store.models.settings import NamedPack
from engines.store.models.table import Table
from engines.tables import pack_names, packed_view
from engines.tables.service import Tables
from engines.workers.fair_queue import Owner


@dataclass(frozen=True, slots=True)
class GamePacks:
    """A server's packs for one game."""

    house: NamedPack
    uploads: tuple[NamedPack, ...]
    usual: NamedPack  # new tables begin with it

    @property
    def all(self) -> tuple[NamedPack, ...]:
        return self.house, *self.uploads

    def named(self, name: str) -> NamedPack | None:
        return next((pack for pack in self.all if pack_names.same(pack.name, name)), None)

    def numbered(self, number: int) -> NamedPack:
        for pack in self.all:
            if pack.number == number:
                return pack
        raise OutOfDate(Message("That pack has been replaced or deleted."))

    def name_at_table(self, pack_hash: str) -> str:
        """A table's `pack_name`. Where there is no other pack to choose, it has none."""
        return next((pack.name for pack in self.all if pack.hash == pack_hash), "") if self.uploads else ""

    def as_values(self, *, marking_usual: bool = True) -> list[Value]:
        """The entries of a list to choose from."""
        about = {self.house: Message("Comes with the game")}
        if marking_usual:
            about[self.usual] = Message("The usual one here")
        return [
            Value(str(pack.number), pack_names.shown(pack.name), about.get(pack, "")) for pack in self.all
        ]


async def of(tables: Tables, game: AnyGame, guild_id: int) -> GamePacks:
    server, house = await tables.directory.server(guild_id), NamedPack(pack_names.HOUSE, "")
    uploads, usual_hash = server.named_packs.get(game.key, ()), server.packs.get(game.key, "")
    usual = next((pack for pack in (house, *uploads) if pack.hash == usual_hash), None)
    if usual is None:  # an earlier release stored it, without a name
        text = await tables.directory.pack_by_hash(usual_hash)
        usual = NamedPack(await tables.run_rules(Owner(guild_id), _own_name, game, text), usual_hash)
        uploads = (*uploads, usual)
    return GamePacks(house, uploads, usual)


def _own_name(game: AnyGame, pack_text: str) -> str:
    return pack_names.own(game, packed_view.parsed(game, pack_text).name)


async def text_of(tables: Tables, game: AnyGame, pack_hash: str) -> str:
    return await tables.directory.pack_by_hash(pack_hash) if pack_hash else game.house_pack_text


async def choices(tables: Tables, table: Table) -> list[Value]:
    """The packs that a lobby lists. There are none if it plays the only one.

    The usual one is not marked, so that no lobby's post changes with it.
    """
    packs = await of(tables, tables.games[table.game], table.guild_id)
    has_choice = packs.uploads or table.pack_name not in ("", packs.house.name)
    return packs.as_values(marking_usual=False) if has_choice else []
