"""What a seat may not know: which cards the others picked, and what is on their racks.

Secrets go back among the things they could be, which are then sorted so that order tells nothing.
"""

from collections.abc import Container
from operator import attrgetter

from engines.core.chance import Chance
from engines.core.game import Secret
from engines.core.messages import Message
from engines.games.rococo.phases import picking
from engines.games.rococo.state import State

_BY_ID = attrgetter("id")


def _blank_picks(state: State, owners: Container[int]) -> None:
    for seat, shop in enumerate(state.shops):
        if seat in owners:
            shop.unseen_cards = len(shop.picked)
            shop.supply = sorted(shop.supply + shop.picked, key=_BY_ID)
            shop.picked = []


def _blank_racks(state: State, owners: Container[int]) -> None:
    for seat, shop in enumerate(state.shops):
        if seat in owners:
            shop.unseen_tiles = len(shop.rack)
            state.tile_bag += shop.rack
            shop.rack = []
    state.tile_bag.sort(key=_BY_ID)


SECRETS = (
    Secret(Message("picked employees"), _blank_picks, picking.reopen),
    Secret(Message("silk tiles"), _blank_racks),
)


def guess(state: State, chance: Chance) -> None:
    for shop in state.shops:
        shop.picked += [chance.draw(shop.supply) for _ in range(shop.unseen_cards)]
        shop.rack += [chance.draw(state.tile_bag) for _ in range(shop.unseen_tiles)]
        shop.unseen_cards = shop.unseen_tiles = 0
