"""Everyone buys in secret, and then all recruits arrive together (PGE-7 to PGE-9, PGE-34)."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial

from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.core.messages import Message
from engines.core.words import who
from engines.games.empires import words
from engines.games.empires.effects import Timing, Ware
from engines.games.empires.pack import Card
from engines.games.empires.phases import cards, common_words, deck, exile, neutral, picking, purchase_words
from engines.games.empires.phases.purchase_offer import Offer
from engines.games.empires.phases.question_subjects import Bases
from engines.games.empires.state import Ask, Cart, Phase, State
from engines.games.empires.units import NOBODY, Squad, counted_token

# Looking up an enum's member is slow.
_THROWER, _SLUGGER, _PLAN = Ware
_RECRUIT, _BOUGHT = Timing.RECRUIT, deck.Cause.PURCHASE


def begin(state: State, referee: Referee) -> None:
    state.round += 1
    state.phase, state.tokens = Phase.RECRUIT, ()
    state.earlier_trails, state.trails = state.trails if state.round > 1 else (), ()
    for empire in state.empires:
        empire.boosts = ()
    if not referee.silent:
        referee.announce(Message("Round {n}", n=state.round))
    if state.players < len(state.empires):
        neutral.recruit(state, referee)
    state.ask(Ask.PURCHASE, *range(state.players))


def menu(state: State, seat: int) -> Menu:
    """The seat's purchase, which asks for throwers, sluggers and plans in turn."""
    empire, purchase = state.empires[seat], Purchase(state, seat)
    entries: list[int | Card | Option] = [*purchase.amounts(_THROWER, empire.popularity)]
    if empire.cart is not None and seat in state.waiting:
        entries.insert(0, purchase.done)
    if not state.edition.plans_come_with_recruits:
        entries.append(purchase.one_plan)
    if empire.cart is None or not state.edition.plans_come_with_recruits:
        entries += cards.held(state, seat, _RECRUIT)
        if empire.plans:
            entries.append(purchase.discarding)
    return LazyMenu(
        Each(purchase.opening, entries), purchase_words.ask, purchase, secret=True, always_ask=True
    )


class Purchase:
    """What one seat may buy now, and the choices that buy it."""

    __slots__ = ("bases", "free", "limits", "prices", "seat", "state")

    def __init__(self, state: State, seat: int) -> None:
        powers, own = state.powers(seat), state.empires[seat].faction.limits
        self.state, self.seat, self.bases = state, seat, exile.bases(state, seat)
        self.prices = _discounted(state, powers.cheaper) if powers.cheaper else state.pack.numbers.costs
        supply = state.supply(seat) if self.bases else NOBODY
        self.free = free = powers.free.within(supply) if any(powers.free) else NOBODY
        room, more = deck.room(state, seat), powers.limits
        # The most of each that can be bought, popularity aside.
        self.limits = {
            _THROWER: min(own[_THROWER] + more, supply.throwers - free.throwers),
            _SLUGGER: min(own[_SLUGGER] + more, supply.sluggers - free.sluggers),
            _PLAN: min(own[_PLAN] + more, room) if state.edition.plans_come_with_recruits else room,
        }

    def offer(self) -> Offer:
        empire = self.state.empires[self.seat]
        offer = Offer(empire.popularity, self.prices, self.limits)
        if empire.cart is None:
            return offer
        paid_for = empire.cart.recruits.minus(self.free)
        return offer._replace(ordered=(paid_for.throwers, paid_for.sluggers, empire.cart.plans))

    def amounts(self, ware: Ware, left: int) -> range:
        """How many can be bought with that popularity, the most first."""
        return range(min(self.limits[ware], left // self.prices[ware]), -1, -1)

    def opening(self, entry: int | Card | Option) -> Choice:
        """A first choice: that many throwers, a card, or another option."""
        if not isinstance(entry, int):
            return entry() if callable(entry) else cards.option(self.state, self.seat, entry)
        left = self.state.empires[self.seat].popularity - entry * self.prices[_THROWER]
        then = partial(self._ask, _SLUGGER, (entry,), left)
        return LazyChoice(counted_token(entry, _THROWER), purchase_words.amount, self, (entry,), then=then)

    def _ask(self, ware: Ware, bought: tuple[int, ...], left: int) -> Menu:
        def option(number: int) -> Choice:
            token, mix = counted_token(number, ware), (*bought, number)
            if ware is _PLAN:
                return self._last(token, mix)
            then = partial(self._ask, _PLAN, mix, left - number * self.prices[ware])
            return LazyChoice(token, purchase_words.amount, self, mix, then=then)

        return LazyMenu(Each(option, self.amounts(ware, left)), purchase_words.ask_how_many, ware, left)

    def _last(self, token: str, mix: tuple[int, ...]) -> Choice:
        throwers, sluggers, plans = mix
        recruits = _recruits(self.free, throwers, sluggers)
        if len(self.bases) > 1 and any(recruits):
            return LazyChoice(
                token, purchase_words.amount, self, mix, then=partial(self._where, recruits, plans)
            )
        play = partial(self._order, recruits, plans, NOBODY)
        return LazyChoice(token, purchase_words.amount, self, mix, play=play)

    def _where(self, recruits: Squad, plans: int) -> Menu:
        """PGE-31: an exile's recruits join either leader."""
        state, order = self.state, partial(self._order, recruits, plans)
        about = Bases(recruits, state.ground.layout.names[self.bases[1]])

        def all_to(base: int, second: Squad) -> Choice:
            return LazyChoice(
                state.ground.tokens[base], common_words.place, state, base, play=partial(order, second)
            )

        def with_second(last: picking.Amount, second: Squad) -> Choice:
            return LazyChoice(last.token, picking.describe, last, play=partial(order, second))

        def split() -> Choice:
            then = partial(picking.pick, recruits, 0, sum(recruits), with_second, about)
            return LazyChoice("split", purchase_words.split, about, then=then)

        options = [partial(all_to, *each) for each in zip(self.bases, (NOBODY, recruits), strict=True)]
        return LazyMenu([*options, split], purchase_words.ask_for_base, about)

    def _order(self, recruits: Squad, plans: int, second: Squad, referee: Referee) -> None:
        state = self.state
        at_once = 0 if state.edition.plans_come_with_recruits else plans
        if at_once:
            self._draw(at_once, referee)
        state.empires[self.seat].cart = Cart(recruits, plans - at_once, second)
        # PGE-7: the last to finish would otherwise get no chance to use what they have just drawn.
        if not (at_once and state.waiting == [self.seat]):
            self._finish(referee)

    def _draw(self, plans: int, referee: Referee) -> None:
        self.state.empires[self.seat].popularity -= plans * self.prices[_PLAN]
        deck.draw(self.state, self.seat, plans, _BOUGHT, referee)

    def done(self) -> Choice:
        return LazyChoice("done", purchase_words.done, play=self._finish)

    def _finish(self, referee: Referee) -> None:
        if self.seat in self.state.waiting:
            self.state.waiting.remove(self.seat)
            if not referee.silent:
                referee.log(Message("{player} has finished recruiting.", player=who(self.seat)))

    def one_plan(self) -> Choice:
        """The choice to buy a plan by itself, to be seen, played or discarded before the units are chosen."""
        if not self.limits[_PLAN] or self.prices[_PLAN] > self.state.empires[self.seat].popularity:
            return LazyChoice("buy plan", purchase_words.one_plan, self, blocked=True)
        return LazyChoice("buy plan", purchase_words.one_plan, self, play=self._buy_one_plan)

    def _buy_one_plan(self, referee: Referee) -> None:
        self._draw(1, referee)
        cards.reopen_purchase(self.state, self.seat, referee)

    def discarding(self) -> Choice:
        return LazyChoice("discard", purchase_words.discarding, self.state, then=self._which_plan)

    def _which_plan(self) -> Menu:
        state, seat = self.state, self.seat

        def option(plan: Card) -> Choice:
            return LazyChoice(
                plan.id, purchase_words.discard, state, seat, plan, play=partial(self._discard, plan)
            )

        options = Each(option, state.empires[seat].plans)
        return LazyMenu(options, purchase_words.ask_which_to_discard, state, always_ask=True)

    def _discard(self, plan: Card, referee: Referee) -> None:
        state, seat, refund = self.state, self.seat, self.state.pack.numbers.refund
        deck.spend(state, seat, plan)
        state.empires[seat].popularity += refund
        if not referee.silent:
            gain = words.popularity(refund)
            told = Message("{player} discards {card} for {gain}.", player=who(seat), card=plan, gain=gain)
            referee.tell(told, routine=True)
        cards.reopen_purchase(state, seat, referee)


@lru_cache(maxsize=1024)
def _recruits(free: Squad, throwers: int, sluggers: int) -> Squad:
    return free.plus(Squad(throwers=throwers, sluggers=sluggers))


def _discounted(state: State, discounts: tuple[Ware, ...]) -> Mapping[Ware, int]:
    """PGE-7: each discount takes 1 off a price, down to 1."""
    prices = state.pack.numbers.costs.copy()
    for ware in set(discounts) if state.edition.one_discount else discounts:
        prices[ware] = max(1, prices[ware] - 1)
    return prices


def deploy(state: State, referee: Referee) -> None:
    for seat in state.order():
        empire = state.empires[seat]
        cart, empire.cart, empire.popularity = empire.cart or Cart(), None, 0
        if any(cart.recruits) and (bases := exile.bases(state, seat)):
            _arrive(state, seat, bases[0], cart.recruits.minus(cart.second), referee)
            if any(cart.second) and len(bases) > 1:
                _arrive(state, seat, bases[1], cart.second, referee)
        if cart.plans:
            deck.draw(state, seat, cart.plans, _BOUGHT, referee)


def _arrive(state: State, seat: int, base: int, squad: Squad, referee: Referee) -> None:
    state.enter(seat, base, squad)
    if not referee.silent and any(squad):
        referee.tell(purchase_words.recruited(state, seat, base, squad), routine=True)
