"""The tokens of choices that name no component. Records, buttons and typed moves hold them, so they never change.

Nothing here uses a label or the helpers for wording, so that those can.
"""

from collections.abc import Iterable
from functools import lru_cache

from engines.games.rococo.effects import Goods, Offer
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.pack import Bales, GuestSpace, Side, Tile


def slot(drawer: int, place: int) -> str:
    return f"{'abc'[drawer]}{place + 1}"


def swap(scraps: Goods) -> str:
    return "both" if scraps.thread and scraps.lace else "thread" if scraps.thread else "lace"


def goods(amounts: Goods) -> str:
    return _goods(amounts.livre, amounts.thread, amounts.lace, amounts.prestige)


@lru_cache(maxsize=512)
def _goods(*amounts: int) -> str:
    kinds = zip(amounts, ("livre", "thread", "lace", "prestige"), strict=True)
    *most, last = [f"{amount} {kind}" for amount, kind in kinds if amount] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


def trade(offer: Offer) -> str:
    return f"{goods(offer.get)} for {goods(offer.pay)}" if offer.pay else goods(offer.get)


def silk(tiles: Iterable[Tile]) -> str:
    return " and ".join([_face(tile.bales) for tile in tiles])


@lru_cache(maxsize=512)
def _face(face: Bales) -> str:
    return "/".join(f"{bales} {colour}" for colour, bales in zip(Colour, face, strict=True) if bales)


def hall(side: Side, number: int) -> str:
    return f"rent {side.halls[number].name.lower()}"


def site(side: Side, number: int) -> str:
    kind, space = side.sites[number]
    return side.halls[number].name.lower() if kind is Ornament.MUSICIAN else str(space.cost)


def guest_space(space: GuestSpace) -> str:
    parts = (
        (["thimble"] if space.thimble else [])
        + ([goods(space.reward)] if space.reward else [])
        + (["free tile"] if space.tile else [])
    )
    return ", ".join(parts) or "plain"
