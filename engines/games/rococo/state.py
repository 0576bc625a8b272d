"""Everything on the table. Only the cards in a hand and the faces of rack tiles are secret."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from engines.core.editions import SavedByNumber
from engines.core.snapshots import Ref, ThePack
from engines.games.rococo.editions import EDITIONS, Edition
from engines.games.rococo.effects import Goods
from engines.games.rococo.kinds import Good, Ornament
from engines.games.rococo.pack import Employee, Garment, RococoPack, Side, Site, Tile


class Phase(StrEnum):
    PREPARE = "prepare"
    PICK = "pick"
    ACT = "act"
    OVER = "over"


class Task(StrEnum):
    """What is left of a turn after its main action."""

    FREE_TILE = "free tile"
    BONUS = "bonus"


# Python 3.11 takes as long to find an enum's member as to make three calls.
FREE_TILE, BONUS = Task.FREE_TILE, Task.BONUS


@dataclass(frozen=True, slots=True)
class Guest:
    """A rented garment, and where it is worn."""

    garment: Ref[Garment]
    hall: int
    space: int


@dataclass(slots=True)
class Shop:
    livre: int = 0
    thread: int = 0
    lace: int = 0
    prestige: int = 0  # earned in play, from bonuses
    tokens: int = 0
    supply: list[Ref[Employee]] = field(default_factory=list)
    picked: list[Ref[Employee]] = field(default_factory=list)  # the secret part of the hand
    handed: list[Ref[Employee]] = field(
        default_factory=list
    )  # the part that was hired, or came without choice
    discards: list[Ref[Employee]] = field(default_factory=list)
    rack: list[Ref[Tile]] = field(default_factory=list)
    guests: list[Guest] = field(default_factory=list)
    owed: int = 0  # how many cards it has still to pick
    # In another seat's view: how many of the supply are really in the hand, and of the bag on the rack.
    unseen_cards: int = 0
    unseen_tiles: int = 0
    seen: int = 0  # how many of the state's changes came before its last turn

    def clone(self) -> Shop:
        return Shop(
            self.livre, self.thread, self.lace, self.prestige, self.tokens, self.supply[:], self.picked[:],
            self.handed[:], self.discards[:], self.rack[:], self.guests[:], self.owed, self.unseen_cards,
            self.unseen_tiles, self.seen,
        )  # fmt: skip

    @property
    def hand(self) -> list[Employee]:
        return self.handed + self.picked

    @property
    def staff(self) -> list[Employee]:
        return self.handed + self.picked + self.supply + self.discards

    def gain(self, goods: Goods, times: int = 1) -> None:
        self.livre += goods.livre * times
        self.thread += goods.thread * times
        self.lace += goods.lace * times
        self.prestige += goods.prestige * times

    def holds(self, good: Good) -> int:
        return {
            Good.LIVRE: self.livre,
            Good.THREAD: self.thread,
            Good.LACE: self.lace,
            Good.PRESTIGE: self.prestige,
        }[good]

    def has(self, goods: Goods) -> bool:
        return (
            self.livre >= goods.livre
            and self.thread >= goods.thread
            and self.lace >= goods.lace
            and self.prestige >= goods.prestige
        )


class Spot(NamedTuple):
    """A place on the board."""

    hall: int | None = None
    space: int | None = None
    site: int | None = None
    all_halls: int | None = None
    window: int | None = None
    drawer: int | None = None
    for_hire: bool = False
    favor: bool = False


class Change(NamedTuple):
    """A seat put something there, or took something from there."""

    seat: int
    round: int
    spot: Spot


@dataclass(slots=True)
class State:
    pack: ThePack[RococoPack]
    shops: list[Shop]
    first: int
    deck: list[Ref[Employee]]
    garment_bag: list[Ref[Garment]]
    tile_bag: list[Ref[Tile]]
    windows: list[Ref[Garment] | None]
    drawers: list[list[Ref[Tile] | None]]
    patrons: list[int | None]  # the owner of each of the side's sites
    for_hire: list[Ref[Employee]] = field(default_factory=list)
    departed: list[Ref[Employee]] = field(default_factory=list)
    garment_discards: list[Ref[Garment]] = field(default_factory=list)
    tile_discards: list[Ref[Tile]] = field(default_factory=list)
    all_halls: list[int] = field(default_factory=list)  # seats, best space first
    favor: int | None = None
    round: int = 0
    phase: Phase = Phase.PREPARE
    waiting: list[int] = field(default_factory=list)
    turn: int = 0
    played: Ref[Employee] | None = None  # the card of the turn in progress
    tasks: list[Task] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # oldest first, as far back as some seat has missed
    edition: Annotated[Edition, SavedByNumber(EDITIONS)] = EDITIONS[-1]

    def clone(self) -> State:
        return State(
            self.pack, [shop.clone() for shop in self.shops], self.first, self.deck[:], self.garment_bag[:],
            self.tile_bag[:], self.windows[:], [drawer[:] for drawer in self.drawers], self.patrons[:],
            self.for_hire[:], self.departed[:], self.garment_discards[:], self.tile_discards[:],
            self.all_halls[:], self.favor, self.round, self.phase, self.waiting[:], self.turn, self.played,
            self.tasks[:], self.changes[:], self.edition,
        )  # fmt: skip

    @property
    def side(self) -> Side:
        return self.pack.side_for[len(self.shops)]

    def latest(self, seat: int | None) -> list[Change]:
        """What the others have changed since the seat's last turn. A spectator looks with whoever is to act."""
        if seat is not None:
            return [change for change in self.changes[self.shops[seat].seen :] if change.seat != seat]
        if self.phase is not Phase.ACT:
            return self.changes
        return self.changes[self.shops[self.turn].seen :] if self.tasks else self.latest(self.turn)

    def funded(self, seat: int, kind: Ornament) -> list[Site]:
        sites = []  # asked so often, and so seldom with any, that a comprehension would double its time
        for number, site in self.side.numbered[kind]:
            if self.patrons[number] == seat:
                sites.append(site)
        return sites

    def seated(self, hall: int) -> dict[int, tuple[int, Garment]]:
        """The taken guest spaces of a hall, each with its owner and garment."""
        return {
            guest.space: (seat, guest.garment)
            for seat, shop in enumerate(self.shops)
            for guest in shop.guests
            if guest.hall == hall
        }
