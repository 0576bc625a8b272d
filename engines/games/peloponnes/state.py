"""Everything on the table. All of it is public: stacks and the chit bag have no order to give away.

A chit is what players know as a disaster token. In the code, a token is always a choice's.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.snapshots import Ref, ThePack
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import (
    Asset,
    Building,
    Civilisation,
    Land,
    PeloponnesPack,
    Tile,
)


class Stage(StrEnum):
    FOUNDING = "founding"
    REVEAL = "reveal"
    SUPPLY = "supply"
    AUCTION = "auction"
    PLACEMENT = "placement"
    INCOME = "income"
    CHIT = "chit"
    END = "end"


@dataclass(slots=True)
class City:
    civilisation: Ref[Civilisation] | None = None
    inhabitants: int = 0
    coins: int = 0  # a standing bid is still among them
    wood: int = 0
    stone: int = 0
    food: int = 0
    luxury: int = 0
    buildings: list[Ref[Building]] = field(default_factory=list)
    unfinished: list[Ref[Building]] = field(default_factory=list)  # those of them with a coin on top
    lands: list[Ref[Land]] = field(default_factory=list)
    bid: int | None = None  # this round's; 0 after a pass or a withdrawal
    won: Ref[Tile] | None = None  # paid for, not yet placed
    hungry: int = 0  # inhabitants for whom there was no food, until luxury is spent or refused
    choices: int = 0  # goods of this round's income that it has yet to choose
    # What it has lost since the last auction closed, for the board to mark.
    lost_tiles: tuple[Ref[Tile], ...] = ()
    lost_goods: tuple[tuple[Good, int], ...] = ()

    def clone(self) -> City:
        return City(
            self.civilisation, self.inhabitants, self.coins, self.wood, self.stone, self.food, self.luxury,
            self.buildings[:], self.unfinished[:], self.lands[:], self.bid, self.won, self.hungry,
            self.choices, self.lost_tiles, self.lost_goods,
        )  # fmt: skip

    @property
    def tiles(self) -> list[Tile]:
        return [*self.lands, *self.buildings]

    @property
    def assets(self) -> list[Asset]:
        """All that can give it a power."""
        return [self.civilisation, *self.lands, *self.buildings] if self.civilisation else [*self.tiles]

    @property
    def takes_any_land(self) -> bool:
        return any(asset.any_land for asset in self.assets)

    def protected_from(self, disaster: Disaster) -> bool:
        return any(disaster in asset.protections for asset in self.assets)

    def fits(self, land: Land) -> bool:
        """Whether the city can take the land, which must share a resource with the last one. The first is free."""
        shares = not self.lands or not land.produces.isdisjoint(self.lands[-1].produces)
        return shares or land.any_land or self.takes_any_land


@dataclass(slots=True)
class Lot:
    """A tile on offer."""

    tile: Ref[Tile]
    conquest: bool
    bidder: int | None = None
    paid: int = 0  # once the auction has closed

    @property
    def conquered(self) -> bool:
        return self.conquest and self.bidder is not None


@dataclass(slots=True)
class State:
    pack: ThePack[PeloponnesPack]
    cities: list[City]
    order: list[int]
    unseen: list[Ref[Tile]]
    chit_bag: list[Disaster | None]
    agenda: list[Stage]  # what follows the present stage
    stage: Stage = Stage.FOUNDING
    round: int = 0
    waiting: list[int] = field(default_factory=list)
    lots: list[Lot] = field(default_factory=list)
    gone: list[Ref[Tile]] = field(default_factory=list)
    chits: list[Disaster | None] = field(default_factory=list)  # revealed, in order
    last_mover: int | None = None
    last_auction: tuple[Lot, ...] = ()  # as it closed; never changed again

    def clone(self) -> State:
        return State(
            self.pack, [city.clone() for city in self.cities], self.order[:], self.unseen[:],
            self.chit_bag[:], self.agenda[:], self.stage, self.round, self.waiting[:],
            [Lot(lot.tile, lot.conquest, lot.bidder) for lot in self.lots], self.gone[:], self.chits[:],
            self.last_mover, self.last_auction,
        )  # fmt: skip

    @property
    def solo(self) -> bool:
        return len(self.cities) == 1

    @property
    def last_round(self) -> bool:
        return self.round == len(self.pack.numbers.rounds)

    def supply_rounds(self) -> list[int]:
        """The later rounds that could reveal a supply mark."""
        rounds, marked = self.pack.numbers.rounds, {tile.stack for tile in self.unseen if tile.supply}
        return [number for number in range(self.round + 1, len(rounds) + 1) if rounds[number - 1] in marked]

    def chits_to_go(self, disaster: Disaster) -> int:
        """How many of the disaster's chits are still in the bag: 0 once it has struck."""
        return self.chit_bag.count(disaster)

    def done(self, seat: int) -> None:
        """Notes that the seat has made its decision."""
        self.waiting.remove(seat)
        self.last_mover = seat
