"""The computer's judgement of a shop, in prestige: what it has scored, and what its means could still buy."""

from typing import NamedTuple

from engines.games.rococo.effects import BlindDraw, Extra, Gain, Goods, SellSilk, Trade
from engines.games.rococo.kinds import Ornament, Rank
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import rounds, scoring, silk
from engines.games.rococo.phases.counting import measure
from engines.games.rococo.state import Shop, State, Task

_ACTION = {Rank.MASTER: 2.3, Rank.JOURNEYMAN: 1.9, Rank.APPRENTICE: 1.4}
_EXTRA = {"acquire": 1.0, "tailor": 0.8, "fund": 0.4, "hire": 1.0}
_BALE, _NOTION, _TILE = 0.55, 0.55, 1.2
_GARMENTS_A_ROUND, _DECORATIONS_A_ROUND = 0.8, 0.5


class Appraisal(NamedTuple):
    """The parts of a shop's worth."""

    scored: float
    livre: float
    income: float
    prospects: float
    materials: float
    hand: float
    staff: float
    rest_of_turn: float


def evaluate(state: State, seat: int) -> float:
    return sum(appraise(state, seat, scoring.score_of(state, seat)))


def appraise(state: State, seat: int, score: scoring.Score) -> Appraisal:
    shop, numbers = state.shops[seat], state.pack.numbers
    later, hand, staff = numbers.rounds - state.round, shop.hand, shop.staff
    acting = state.turn == seat and bool(state.tasks)
    turns = numbers.hand * later + len(hand) + 0.5 * acting
    premium, spendable = min(0.5, 0.64 * state.side.musicians_rate), min(shop.livre, 12 + 8 * turns, 45)
    rate = _livre_rate(turns, numbers.livre_per_prestige, premium)
    cards = [_ACTION[card.rank] + _bonus(state, seat, card, rate) for card in staff]  # the hand comes first
    rest = 0.0
    if acting and state.played:
        rest += _TILE * (Task.FREE_TILE in state.tasks)
        rest += _bonus(state, seat, state.played, rate) * (Task.BONUS in state.tasks)
    return Appraisal(
        # An early lead is seldom kept.
        sum(score) - score.livre - (score.halls + score.fireworks) * 0.6 * later / numbers.rounds,
        rate * spendable + (shop.livre - spendable) / numbers.livre_per_prestige,
        rounds.income(state, seat)
        * sum([_livre_rate(numbers.hand * n, 10, premium) for n in range(later + 1)]),
        _prospects(state, seat, later, rate),
        min(1.0, turns / 4) * _materials(state, shop),
        sum(cards[: len(hand)]),
        sum(cards) / len(cards) * numbers.hand * later,
        rest,
    )


def _livre_rate(turns: float, per_prestige: int, premium: float) -> float:
    """What a Livre is worth in prestige. It buys decorations while there are turns left to buy them in."""
    return 1 / per_prestige + premium * min(1.0, turns / 4.5)


def _materials(state: State, shop: Shop) -> float:
    have = silk.total([tile.bales for tile in shop.rack])
    worth = _BALE * min(sum(have), 5) + 0.15 * min(sum(have), 9)
    worth += _NOTION * (min(shop.thread, 2) + min(shop.lace, 2)) + 0.1 * (shop.thread + shop.lace)
    nearest = 0.0
    for garment in filter(None, state.windows):
        short = sum(max(0, need - own) for need, own in zip(garment.bales, have, strict=True))
        short += max(0, garment.thread - shop.thread) + max(0, garment.lace - shop.lace)
        nearest = max(nearest, garment.prestige * 0.55 ** (short + 1))
    return worth + nearest


def _prospects(state: State, seat: int, later: int, rate: float) -> float:
    """What decorations will earn from garments and decorations that are still to come."""
    shop = state.shops[seat]
    coming = _GARMENTS_A_ROUND * later
    statues = len(state.funded(seat, Ornament.STATUE))
    royal = sum(guest.hall == scoring.ROYAL_HALL for guest in shop.guests)
    fireworks = len(state.funded(seat, Ornament.FIREWORK))
    worth = 1.2 * min(coming, max(0, 4 * statues - len(shop.guests)))
    worth += 2.0 * min(coming / 3, max(0, fireworks - royal)) + min(coming / 3, max(0, royal - fireworks))
    growth = later * later / 2 * rate * 0.7
    worth += growth * _GARMENTS_A_ROUND * bool(state.funded(seat, Ornament.RIGHT_KITCHEN))
    worth += growth * _DECORATIONS_A_ROUND * bool(state.funded(seat, Ornament.LEFT_KITCHEN))
    if later and seat not in state.all_halls:
        worth += 0.12 * scoring.halls_reached(state, seat) ** 2
    return worth


def _goods(goods: Goods, rate: float) -> float:
    return goods.prestige + rate * goods.livre + 2 * rate * (goods.thread + goods.lace)


def _bonus(state: State, seat: int, card: Employee, rate: float) -> float:
    """What a card's bonus is worth: a little under what it is likely to bring, so that using it beats keeping it."""
    match card.bonus:
        case Gain(gain=goods, per=per, every=every):
            return _goods(goods, rate) * ((measure(state, seat, per) + 0.5) / every if per else 1)
        case Trade(trade=offers, times=times):
            return 0.7 * times * max(0.0, *(_goods(o.get, rate) - _goods(o.pay, rate) for o in offers))
        case Extra(action=action, discount=discount):
            return _EXTRA[action] + 0.5 * rate * discount
        case BlindDraw(draw_tiles=tiles):
            return 4 * rate * tiles
        case SellSilk(per_bale=goods):
            return 0.4 * _goods(goods, rate)
        case None:
            return 0.0
