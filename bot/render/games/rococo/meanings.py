"""The signs of a picture's key, and what each means."""

from bot.render.games.rococo import halls, signs
from bot.render.games.rococo.art import ornaments, scenery, silks
from bot.render.keys import KeyEntry
from engines.core.messages import Message
from engines.games.rococo import words
from engines.games.rococo.kinds import Colour, Good, Ornament
from engines.games.rococo.state import State

PRESTIGE: KeyEntry = (signs.shield(), Message("prestige"))
LIVRE: KeyEntry = (signs.coin(), Message("Livre"))
THIMBLE: KeyEntry = (signs.thimble(), Message("Masters only"))
SILK: KeyEntry = (silks.bale(Colour.RED), Message("bale of silk"))
TILE: KeyEntry = (signs.tile_back(), Message("tile"))
READY: KeyEntry = (signs.tick(), Message("you have all it takes"))
LACKING: KeyEntry = (signs.too_few(signs.space(56)), Message("you have too few"))
NOTIONS: tuple[KeyEntry, ...] = (
    (signs.notion(Good.THREAD), Message("thread")),
    (signs.notion(Good.LACE), Message("lace")),
)
PURSE = (PRESTIGE, *NOTIONS, LIVRE)


def in_halls(state: State) -> list[KeyEntry]:
    guests = [guest for shop in state.shops for guest in shop.guests]
    taken = {(guest.hall, guest.space) for guest in guests}
    free = [
        space
        for number, hall in enumerate(state.side.halls)
        for place, space in enumerate(hall.spaces)
        if (number, place) not in taken
    ]
    return [
        *([THIMBLE] if any(space.thimble for space in free) else []),
        *([(scenery.vacant(), Message("free space"))] if free else []),
        (ornaments.decoration(Ornament.MUSICIAN), words.ORNAMENTS[Ornament.MUSICIAN]),
        *([(halls.guest(guests[0].garment), Message("rented garment"))] if guests else []),
        *([TILE] if any(space.tile for space in free) else []),
    ]


def around_halls(state: State) -> list[KeyEntry]:
    """The fireworks, the kitchens and All Halls."""
    side = state.side
    fireworks = [site for _, site in side.numbered[Ornament.FIREWORK]]
    multiplies = Message("Firework: multiplies one {hall} garment", hall=side.halls[0].title)
    everywhere = Message("All Halls: a garment or musician in every hall")
    return [
        *((ornaments.multiplier(site.multiplier), multiplies) for site in fireworks[:1]),
        (
            ornaments.decoration(Ornament.LEFT_KITCHEN),
            Message("Left kitchen: 1 Livre a round per decoration"),
        ),
        (
            ornaments.decoration(Ornament.RIGHT_KITCHEN),
            Message("Right kitchen: 1 Livre a round per rented garment"),
        ),
        *((signs.shield(prize), everywhere) for prize in side.all_halls[:1]),
    ]


def on_garments(state: State, *, ticks: bool) -> list[KeyEntry]:
    shown = [garment for garment in state.windows if garment]
    thimble = [THIMBLE] if any(garment.thimble for garment in shown) else []
    return [*([READY, LACKING] if ticks else []), SILK, *thimble] if shown else []
