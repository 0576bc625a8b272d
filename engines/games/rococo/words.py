"""The noun phrases that Rococo's sentences share."""

from collections.abc import Iterable

from engines.core.messages import Listing, Message, Plural, Text, WithSign, Wordings
from engines.games.rococo.kinds import Colour, Good, Material, Measure, Ornament, Rank

COLOURS = {
    Colour.YELLOW: Message("yellow"),
    Colour.GREEN: Message("green"),
    Colour.RED: Message("red"),
    Colour.BLUE: Message("blue"),
}
RANKS = {
    Rank.MASTER: Message("Master"),
    Rank.JOURNEYMAN: Message("Journeyman"),
    Rank.APPRENTICE: Message("Apprentice"),
}
ONE_OF_RANK = {
    Rank.MASTER: Message("a Master"),
    Rank.JOURNEYMAN: Message("a Journeyman"),
    Rank.APPRENTICE: Message("an Apprentice"),
}
ORNAMENTS = {
    Ornament.MUSICIAN: Message("Musician"),
    Ornament.STATUE: Message("Statue"),
    Ornament.FIREWORK: Message("Firework"),
    Ornament.LEFT_KITCHEN: Message("Left kitchen"),
    Ornament.RIGHT_KITCHEN: Message("Right kitchen"),
}
_AMOUNTS = {
    Good.LIVRE: Plural("{n} Livre", "{n} Livre", 0),
    Good.THREAD: Plural("{n} thread", "{n} thread", 0),
    Good.LACE: Plural("{n} lace", "{n} lace", 0),
    Good.PRESTIGE: Plural("{n} prestige", "{n} prestige", 0),
}
_CHANGES = {
    Good.LIVRE: Plural("{n:+} Livre", "{n:+} Livre", 0),
    Good.THREAD: Plural("{n:+} thread", "{n:+} thread", 0),
    Good.LACE: Plural("{n:+} lace", "{n:+} lace", 0),
    Good.PRESTIGE: Plural("{n:+} prestige", "{n:+} prestige", 0),
}
_BALES = {
    Colour.YELLOW: Plural("{n} yellow", "{n} yellow", 0),
    Colour.GREEN: Plural("{n} green", "{n} green", 0),
    Colour.RED: Plural("{n} red", "{n} red", 0),
    Colour.BLUE: Plural("{n} blue", "{n} blue", 0),
}
# What a card pays for. It follows "per", so the singular has no number.
_RATES = {
    Measure.GARMENTS: Plural("rented garment", "{n} rented garments", 0),
    Measure.YELLOW: Plural("rented yellow garment", "{n} rented yellow garments", 0),
    Measure.GREEN: Plural("rented green garment", "{n} rented green garments", 0),
    Measure.RED: Plural("rented red garment", "{n} rented red garments", 0),
    Measure.BLUE: Plural("rented blue garment", "{n} rented blue garments", 0),
    Measure.COLOURS: Plural("colour that you have rented", "{n} colours that you have rented", 0),
    Measure.HALLS: Plural("hall with a garment of yours", "{n} halls with a garment of yours", 0),
    Measure.THIMBLES: Plural("garment on a thimble space", "{n} garments on thimble spaces", 0),
    Measure.COUPLES: Plural("rented pair of gown and coat", "{n} rented pairs of gown and coat", 0),
    Measure.DECORATIONS: Plural("decoration of yours", "{n} decorations of yours", 0),
    Measure.STAFF: Plural("employee of yours", "{n} employees of yours", 0),
    Measure.NOTIONS: Plural("pair of thread and lace", "{n} pairs of thread and lace", 0),
}
_TALLIES = {
    Measure.GARMENTS: Plural("{n} rented garment", "{n} rented garments", 0),
    Measure.YELLOW: Plural("{n} rented yellow garment", "{n} rented yellow garments", 0),
    Measure.GREEN: Plural("{n} rented green garment", "{n} rented green garments", 0),
    Measure.RED: Plural("{n} rented red garment", "{n} rented red garments", 0),
    Measure.BLUE: Plural("{n} rented blue garment", "{n} rented blue garments", 0),
    Measure.COLOURS: Plural("{n} colour of rented garment", "{n} colours of rented garments", 0),
    Measure.HALLS: Plural("{n} hall with a garment", "{n} halls with a garment", 0),
    Measure.THIMBLES: Plural("{n} garment on a thimble space", "{n} garments on thimble spaces", 0),
    Measure.COUPLES: Plural("{n} rented pair of gown and coat", "{n} rented pairs of gown and coat", 0),
    Measure.DECORATIONS: Plural("{n} decoration", "{n} decorations", 0),
    Measure.STAFF: Plural("{n} employee", "{n} employees", 0),
    Measure.NOTIONS: Plural("{n} pair of thread and lace", "{n} pairs of thread and lace", 0),
}


def amount(good: Good, number: int) -> WithSign:
    return WithSign(good.value, _AMOUNTS[good].with_values(n=number))


def change(good: Good, number: int) -> WithSign:
    """An amount that is gained or lost, such as "+2 Livre"."""
    return WithSign(good.value, _CHANGES[good].with_values(n=number))


def livre(number: int) -> WithSign:
    return amount(Good.LIVRE, number)


def prestige(number: int) -> WithSign:
    return amount(Good.PRESTIGE, number)


def points(number: int) -> Wordings:
    """A change of prestige on a button, which may have room only for the number."""
    return Wordings(change(Good.PRESTIGE, number), Message("{n:+}", n=number))


def bales(colour: Colour, number: int) -> Message:
    return _BALES[colour].with_values(n=number)


def silk(amounts: Iterable[tuple[Colour, int]]) -> Message:
    """Such as "1 yellow and 2 green silk"."""
    return Message("{bales} silk", bales=Listing(bales(colour, number) for colour, number in amounts))


def materials(amounts: Iterable[tuple[Material, int]]) -> Listing:
    """Such as "2 green silk, 1 lace and 4 Livre"."""
    return Listing(silk([(kind, n)]) if isinstance(kind, Colour) else amount(kind, n) for kind, n in amounts)


def price(number: int) -> Text:
    """A price that stands by itself, as on a button."""
    return livre(number) if number else Message("free")


def rate(what: Measure, every: int) -> Message:
    return _RATES[what].with_values(n=every)


def tally(what: Measure, number: int) -> Message:
    return _TALLIES[what].with_values(n=number)


def tiles(number: int) -> Message:
    return Plural("{n} tile", "{n} tiles", number)
