"""The tokens of choices that name no component. Records, buttons and typed moves hold them, so they never change.

Nothing here uses a label or the helpers for wording, so that those can.
"""

from collections.abc import Iterable

from engines.games.rococo.effects import Goods, Offer
from engines.games.rococo.pack import Colour, GuestSpace, Tile


def slot(drawer: int, place: int) -> str:
    return f"{'abc'[drawer]}{place + 1}"


def goods(amounts: Goods) -> str:
    *most, last = [f"{amount} {kind}" for kind, amount in amounts.present()] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def trade(offer: Offer) -> str:
    return f"{goods(offer.get)} for {goods(offer.pay)}" if offer.pay else goods(offer.get)


def silk(tiles: Iterable[Tile]) -> str:
    return " and ".join(
        "/".join(f"{bales} {colour}" for colour, bales in zip(Colour, tile.bales, strict=True) if bales)
        for tile in tiles
    )


def guest_space(space: GuestSpace) -> str:
    parts = (
        ["thimble"] * space.thimble + [goods(space.reward)] * bool(space.reward) + ["free tile"] * space.tile
    )
    return ", ".join(parts) or "plain"
