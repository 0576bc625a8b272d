"""What an employee's card does, as a line of signs. Explain and `lookup` have its sentence."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from bot.render.canvas import Canvas
from bot.render.games.rococo import signs
from bot.render.games.rococo.art import figures, ornaments, portraits, scenery, silks
from bot.render.games.rococo.style import GOLD, OUTLINE, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.rococo import words
from engines.games.rococo.effects import BlindDraw, Crown, Extra, Gain, Goods, Offer, SellSilk, Trade
from engines.games.rococo.kinds import Colour, Good, Measure, Ornament, Rank
from engines.games.rococo.pack import Employee

PER, _OR, _GAIN = Message("per"), Message("or"), Message("gain")
NO_BONUS = Message("No bonus")
ACTION_ICONS = {"tailor": "scissors", "hire": "shaking-hands"}


def of(card: Employee, say: Writer) -> list[signs.Item]:
    match card.bonus or card.crown:
        case Gain(gain=gain, per=None):
            return [_GAIN, *signs.goods(gain)]
        case Gain(gain=gain, per=Measure() as per, every=every):
            return rate(gain, per, every)
        case Crown(prestige=prestige, per=per, every=every):
            return rate(Goods(prestige=prestige), per, every)
        case Trade() as trade:
            return _trade(trade)
        case Extra(action=action, discount=discount):
            verb, thing = _extra(action)
            return [verb, signs.so_many(1, thing), *([signs.coin(f"−{discount}")] if discount else [])]
        case BlindDraw(draw_tiles=number):
            return [Message("draw"), signs.so_many(number, signs.tile_back())]
        case SellSilk(per_bale=goods):
            return [signs.tile_back(), signs.arrow(), *signs.goods(goods), PER, silks.bale(None)]
    return [signs.word(say(NO_BONUS), THEME.faint)]


def _extra(action: str) -> tuple[Message, Piece]:
    """The verb for an extra action, and what it gets."""
    return {
        "acquire": (Message("buy"), signs.tile_back()),
        "tailor": (Message("tailor"), figures.guest("gown", None)),
        "fund": (Message("fund"), ornaments.decoration(Ornament.MUSICIAN)),
        "hire": (Message("hire"), portraits.portrait("", Rank.JOURNEYMAN)),
    }[action]


def rate(goods: Goods, per: Measure, every: int = 1) -> list[signs.Item]:
    return [*signs.goods(goods), PER, *([signs.figure(every)] if every > 1 else []), counted(per)]


def _either(ways: Iterable[Sequence[Piece]]) -> list[signs.Item]:
    items: list[signs.Item] = []
    for way in ways:
        items += [_OR, *way]
    return items[1:]


def _trade(trade: Trade) -> list[signs.Item]:
    prices, gains = dict.fromkeys(o.pay for o in trade.trade), dict.fromkeys(o.get for o in trade.trade)
    repeats = [signs.figure(f"×{trade.times}")] if trade.times > 1 else []
    got = _either(map(signs.goods, gains))
    if not any(prices):
        return [_GAIN, *got, *repeats]
    if all(prices) and 1 in (len(prices), len(gains)):
        return [*_either(map(signs.goods, prices)), signs.arrow(), *got, *repeats]
    return [*_either(map(exchange, trade.trade)), *repeats]


def exchange(offer: Offer) -> list[Piece]:
    return [*signs.goods(offer.pay), *([signs.arrow()] if offer.pay else []), *signs.goods(offer.get)]


@cache
def bag() -> Piece:
    sack = Canvas(48, 54)
    sack.shape("M17 15 L10 2 Q24 7 38 2 L31 15 C54 28 52 53 24 53 C-4 53 -6 28 17 15 Z", "#a8825c")
    sack.stroke("M16 15 H32 M28 16 L34 26", 4, THEME.accent)
    return sack.cut(edge=OUTLINE)


@cache
def crown() -> Piece:
    sign = Canvas(76, 70)
    sign.icon("crown", 38, 35, 68, GOLD, OUTLINE)
    return sign.cut()


@cache
def counted(what: Measure) -> Piece:
    """The sign for what a card pays by."""
    gown = figures.guest("gown", None)
    things: Sequence[Piece] = {
        Measure.GARMENTS: [gown],
        **{Measure(colour): [figures.guest("gown", colour)] for colour in Colour},
        Measure.COLOURS: [figures.guest("gown", colour) for colour in Colour],
        Measure.HALLS: [scenery.niche(0)],
        Measure.THIMBLES: [gown, signs.thimble()],
        Measure.COUPLES: [gown, figures.guest("coat", None)],
        Measure.DECORATIONS: [ornaments.decoration(kind) for kind in (Ornament.STATUE, Ornament.MUSICIAN)],
        Measure.STAFF: [portraits.portrait("", Rank.JOURNEYMAN)],
        Measure.NOTIONS: [signs.notion(Good.THREAD), signs.notion(Good.LACE)],
    }[what]
    pitch = 24 if len(things) > 2 else 44
    sign = Canvas(58 + pitch * (len(things) - 1), 66)
    for place, thing in enumerate(things):
        sign.fit(thing, Box(pitch * place, 0, 58, 66).inset(2 if thing.height > 66 else 8))
    return sign.cut(edge=OUTLINE if what is Measure.HALLS else None)


def _is_about_tiles(card: Employee) -> bool:
    bonus = card.bonus
    return isinstance(bonus, BlindDraw | SellSilk) or (isinstance(bonus, Extra) and bonus.action == "acquire")


def key(cards: Sequence[Employee]) -> list[KeyEntry]:
    """The meanings of the signs for these cards' powers."""
    effects = [card.bonus or card.crown for card in cards]
    measures = dict.fromkeys(e.per for e in effects if isinstance(e, Gain | Crown) and e.per)
    entries = [*_crown_key(cards), *((counted(what), words.rate(what, 1)) for what in islice(measures, 3))]
    if any(map(_is_about_tiles, cards)):
        entries.append((signs.tile_back(), Message("silk tile")))
    return entries


def _crown_key(cards: Sequence[Employee]) -> list[KeyEntry]:
    return [(crown(), Message("scores at the end"))] if any(card.crown for card in cards) else []


def corner_key(cards: Sequence[Employee]) -> list[KeyEntry]:
    """The meanings of the signs beside these cards' portraits."""
    entries, ranks = _crown_key(cards), {card.rank for card in cards}
    if ranks - {Rank.APPRENTICE}:
        entries.append((signs.emblem(ACTION_ICONS["tailor"]), Message("can tailor")))
    if Rank.MASTER in ranks:
        entries.append((signs.emblem(ACTION_ICONS["hire"]), Message("can hire")))
    return entries
