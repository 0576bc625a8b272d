"""The bonuses that exchange one thing for another: trades, and selling silk."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text, Wordings
from engines.games.rococo import words
from engines.games.rococo.effects import Offer, SellSilk, Trade
from engines.games.rococo.kinds import Good
from engines.games.rococo.pack import Tile
from engines.games.rococo.phases import tokens
from engines.games.rococo.phases.pending_action import PendingAction
from engines.games.rococo.phases.question_subjects import SilkSale, Trading


def deals(pending: PendingAction, bonus: Trade) -> Menu:
    return LazyMenu(Each(partial(_deal, pending, bonus), bonus.deals), _ask_deal, pending)


def _deal(pending: PendingAction, bonus: Trade, offer: Offer) -> Choice:
    if not pending.shop.has(offer.pay):
        return LazyChoice(tokens.trade(offer), _describe_too_dear, bonus, offer, blocked=True)
    return LazyChoice(
        tokens.trade(offer), _describe_deal, pending, bonus, offer, play=partial(_trade, pending, offer)
    )


def _trade(pending: PendingAction, offer: Offer, referee: Referee) -> None:
    if not referee.silent:
        tell_gain(pending, offer.get.present(), referee, price=offer.pay.text if offer.pay else "")
    pending.carry_out()
    pending.shop.gain(offer.pay, -1)
    pending.shop.gain(offer.get)


def silk_sales(pending: PendingAction, bonus: SellSilk) -> Menu:
    faces = {tile.bales: tile for tile in pending.shop.rack}
    return LazyMenu(Each(partial(_silk_sale, pending, bonus), list(faces.values())), _ask_silk_sale, pending)


def _silk_sale(pending: PendingAction, bonus: SellSilk, tile: Tile) -> Choice:
    play = partial(_sell_silk, pending, bonus, tile)
    return LazyChoice(tokens.silk([tile]), _describe_silk_sale, pending, bonus, tile, play=play)


def _sell_silk(pending: PendingAction, bonus: SellSilk, tile: Tile, referee: Referee) -> None:
    if not referee.silent:
        tell_gain(pending, bonus.per_bale.present(len(tile.silk)), referee, price=words.silk(tile.colours))
    pending.carry_out()
    pending.shop.rack.remove(tile)
    pending.state.tile_discards.append(tile)
    pending.shop.gain(bonus.per_bale, len(tile.silk))


def tell_gain(
    pending: PendingAction, gains: list[tuple[Good, int]], referee: Referee, price: Text = ""
) -> None:
    """A trade stays in the channel only if it brings prestige. A gift always does, since it may come unasked."""
    player, goods = pending.player, words.materials(gains) or Message("nothing")
    if price:
        told = Message("{player} trades {price} for {goods}.", player=player, price=price, goods=goods)
    else:
        told = Message("{player} gains {goods}.", player=player, goods=goods)
    scores = any(good is Good.PRESTIGE for good, _ in gains)
    pending.tell(referee, told, vital=scores, routine=bool(price) and not scores)


def _ask_deal(pending: PendingAction) -> Question:
    return Question(Message("What do you take?"), Trading(pending.card))


def _label(bonus: Trade, offer: Offer, goods: Text, price: Text) -> Text:
    """The whole deal, or in brief the side of it that no other deal has."""
    if not offer.pay:
        return goods
    whole = Message("{goods} for {price}", goods=goods, price=price)
    if len({deal.get for deal in bonus.deals}) == len(bonus.deals):
        return Wordings(whole, Message("Buy {goods}", goods=goods))
    if len({deal.pay for deal in bonus.deals}) == len(bonus.deals):
        return Wordings(whole, Message("Pay {price}", price=price))
    return whole


def _describe_too_dear(bonus: Trade, offer: Offer) -> Description:
    price = offer.pay.text
    return Description(
        _label(bonus, offer, offer.get.text, price), reason=Message("you do not have {price}", price=price)
    )


def _describe_deal(pending: PendingAction, bonus: Trade, offer: Offer) -> Description:
    paid, got = dict(offer.pay.present()), dict(offer.get.present())

    goods = words.materials(
        (good, pending.gains(good, n, after_paying=paid.get(good, 0))) for good, n in got.items()
    )
    price = words.materials(
        (good, pending.pays(n, good, after_gaining=got.get(good, 0))) for good, n in paid.items()
    )
    return Description(_label(bonus, offer, goods or offer.get.text, price))


def _ask_silk_sale(pending: PendingAction) -> Question:
    return Question(Message("Which tile do you sell?"), SilkSale(pending.card))


def _describe_silk_sale(pending: PendingAction, bonus: SellSilk, tile: Tile) -> Description:
    gains = bonus.per_bale.present(len(tile.silk))
    return Description(
        tile.face,
        Message("{goods} for each bale", goods=bonus.per_bale.text),
        Listing(words.change(good, pending.gains(good, amount)) for good, amount in gains),
    )
