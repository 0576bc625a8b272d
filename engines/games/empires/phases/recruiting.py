"""Everyone buys in secret, and then all recruits arrive together (PGE-7 to PGE-9, PGE-34)."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache, partial

from engines.core.choices import Choice, Each, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.empires import units
from engines.games.empires.effects import Timing, Ware
from engines.games.empires.pack import Card
from engines.games.empires.phases import amount_forms, cards, deck, exile, neutral, purchase_shortcuts
from engines.games.empires.phases.question_subjects import Bases, Scene
from engines.games.empires.powers import Powers
from engines.games.empires.state import Ask, Cart, Phase, State
from engines.games.empires.units import NOBODY, Squad

_WARES = tuple(Ware)
# Looking up an enum's member is slow.
_THROWER, _SLUGGER, _PLAN = _WARES
_RECRUIT, _PURCHASE = Timing.RECRUIT, Scene.PURCHASE


def begin(state: State, referee: Referee) -> None:
    state.round += 1
    state.phase, state.tokens = Phase.RECRUIT, ()
    state.earlier_trails, state.trails = state.trails if state.round > 1 else (), ()
    for empire in state.empires:
        empire.boosts = ()
    referee.announce(f"Round {state.round}")
    if state.players < len(state.empires):
        neutral.recruit(state, referee)
    state.ask(Ask.PURCHASE, *range(state.players))


def prices(state: State, seat: int) -> Mapping[Ware, int]:
    return Purchase(state, seat).prices


def menu(state: State, seat: int) -> Menu:
    """The seat's purchase, which asks for throwers, sluggers and plans in turn.

    People get them as one form, and the usual mixes.
    """
    empire = state.empires[seat]
    purchase = Purchase(state, seat)
    options: list[Option] = [*purchase.amounts((), empire.popularity)]
    unconfirmed = empire.cart is not None and seat in state.waiting
    if unconfirmed:
        options.insert(0, partial(Choice, "done", "Done", play=partial(_finish, state, seat)))
    if not state.edition.plans_come_with_recruits:
        options.append(purchase.one_plan)
    if empire.cart is None or not state.edition.plans_come_with_recruits:
        options += cards.offer(state, seat, _RECRUIT)
        options += [partial(_discarding, state, seat)] if empire.plans else []

    def prompt() -> str:
        if unconfirmed:
            return "You have bought, and drawn. Are you done, or do you use a plan first?"
        if empire.popularity < min(purchase.prices.values()):
            return f"Your {empire.popularity} popularity buys nothing more. Do you finish recruiting?"
        again = "You have bought, and may still change it. " if empire.cart else ""
        return f"{again}What do you recruit with your {empire.popularity} popularity?"

    return Menu(
        prompt,
        options,
        secret=True,
        always_ask=True,
        about=_PURCHASE,
        shortcuts=partial(purchase_shortcuts.mixes, purchase.offer),
        form=partial(purchase_shortcuts.form, purchase.offer),
    )


@lru_cache(maxsize=1024)
def _prices(costs: tuple[tuple[Ware, int], ...], powers: Powers, one_discount: bool) -> Mapping[Ware, int]:
    off = tuple(set(powers.cheaper)) if one_discount else powers.cheaper
    return {ware: max(1, cost - off.count(ware)) for ware, cost in costs}


@cache
def _token_and_label(number: int, ware: Ware) -> tuple[str, str]:
    return units.counted_token(number, ware), count(number, ware)


class Purchase:
    def __init__(self, state: State, seat: int) -> None:
        powers, own = state.powers(seat), state.empires[seat].faction.limits
        self.state, self.seat, self.bases = state, seat, exile.bases(state, seat)
        self.prices = _prices(tuple(state.pack.numbers.costs.items()), powers, state.edition.one_discount)
        supply = state.supply(seat) if self.bases else NOBODY
        self.free = free = powers.free.within(supply) if any(powers.free) else NOBODY
        room, more = deck.room(state, seat), powers.limits
        # The most of each that can be bought, popularity aside.
        self.limits = {
            _THROWER: min(own[_THROWER] + more, supply.throwers - free.throwers),
            _SLUGGER: min(own[_SLUGGER] + more, supply.sluggers - free.sluggers),
            _PLAN: min(own[_PLAN] + more, room) if state.edition.plans_come_with_recruits else room,
        }

    def offer(self) -> purchase_shortcuts.Offer:
        return purchase_shortcuts.Offer(self.state.empires[self.seat].popularity, self.prices, self.limits)

    def one_plan(self) -> Choice:
        """The choice to buy a plan by itself, to be seen, played or discarded before the units are chosen."""
        state, seat, price, label = self.state, self.seat, self.prices[_PLAN], "Buy a plan first"
        if not self.limits[_PLAN]:
            full = state.empires[seat].hand_size >= state.pack.numbers.hand
            return Choice("buy plan", label, blocked="your hand is full" if full else "none is left to draw")
        if price > state.empires[seat].popularity:
            return Choice("buy plan", label, blocked=f"it costs {price} popularity")

        def play(referee: Referee) -> None:
            self._draw(1, referee)
            cards.reopen_purchase(state, seat, referee)

        return Choice(
            "buy plan", label, f"pay {price}, see it now, and then recruit", play=play, tone=Tone.QUIET
        )

    def _draw(self, plans: int, referee: Referee) -> None:
        if cost := plans * self.prices[_PLAN]:
            self.state.empires[self.seat].popularity -= cost
            off = self.state.pack.numbers.costs[_PLAN] - self.prices[_PLAN]
            price = f"for {self.prices[_PLAN]} popularity{' each' if plans > 1 else ''}"
            deck.draw(
                self.state, self.seat, plans, price + (f" (a discount of {off})" if off else ""), referee
            )

    def amounts(self, bought: tuple[int, ...], left: int) -> Each[int]:
        """An option for each amount of the next ware that can be bought."""
        ware = _WARES[len(bought)]
        most = min(self.limits[ware], left // self.prices[ware])
        return Each(partial(self._option, ware, bought, left), range(most, -1, -1))

    def ask(self, bought: tuple[int, ...], left: int) -> Menu:
        return Menu(
            lambda: f"You have {left} popularity left. How many {_WARES[len(bought)]}s?",
            self.amounts(bought, left),
            about=_PURCHASE,
        )

    def _option(self, ware: Ware, bought: tuple[int, ...], left: int, number: int) -> Choice:
        token, label = _token_and_label(number, ware)
        bought += (number,)
        if ware is not _PLAN:
            choice = Choice(token, label, "", partial(self.ask, bought, left - number * self.prices[ware]))
            if ware is _THROWER:
                choice.outcome = partial(purchase_shortcuts.last_word, self.offer)
            return choice
        throwers, sluggers, plans = bought
        recruits = self.free.plus(Squad(0, 0, throwers, sluggers))
        cart, bases = Cart(recruits, plans), self.bases
        if len(bases) > 1 and any(recruits):
            choice = Choice(token, label, then=partial(self._where, cart, bases))
        else:
            choice = self._final(token, label, cart)
        choice.warning = partial(purchase_shortcuts.waste, self.offer, bought)
        return choice

    def _where(self, cart: Cart, bases: list[int]) -> Menu:
        ground = self.state.ground
        purpose = f"go to {ground.labels[bases[1]]}"

        def with_second(token: str, label: str, part: Squad) -> Choice:
            return self._final(token, label, cart._replace(second=part))

        def split() -> Menu:
            return units.pick(cart.recruits, 0, 99, purpose, with_second, Bases(cart.recruits))

        options: list[Option] = [
            partial(self._final, ground.tokens[base], ground.labels[base], cart._replace(second=part))
            for base, part in zip(bases, (NOBODY, cart.recruits), strict=True)
        ]
        options.append(partial(Choice, "split", "Some to each", then=split))
        return Menu(
            "You have no home. Which of your leaders do the recruits join?",
            options,
            about=Bases(cart.recruits),
            form=partial(amount_forms.split, cart.recruits, purpose, "split", 0),
        )

    def _final(self, token: str, label: str, cart: Cart) -> Choice:
        def play(referee: Referee) -> None:
            at_once = 0 if self.state.edition.plans_come_with_recruits else cart.plans
            self._draw(at_once, referee)
            self.state.empires[self.seat].cart = cart._replace(plans=0) if at_once else cart
            # PGE-7: the last to finish would otherwise get no chance to use what they have just drawn.
            if not (at_once and self.state.waiting == [self.seat]):
                _finish(self.state, self.seat, referee)

        return Choice(token, label, play=play)


def _finish(state: State, seat: int, referee: Referee) -> None:
    if seat in state.waiting:
        state.waiting.remove(seat)
        referee.tell(lambda: f"{who(seat)} has finished recruiting.", routine=True)


def _discarding(state: State, seat: int) -> Choice:
    empire, refund = state.empires[seat], state.pack.numbers.refund

    def discard(plan: Card, referee: Referee) -> None:
        deck.spend(state, seat, plan)
        empire.popularity += refund
        referee.tell(f"{who(seat)} discards {plan.name} for {refund} popularity.", routine=True)
        cards.reopen_purchase(state, seat, referee)

    def which() -> Menu:
        options = [
            partial(Choice, p.id, p.name, p.text, play=partial(discard, p), tone=Tone.RISKY)
            for p in empire.plans
        ]
        return Menu(
            f"Which plan do you discard, for {refund} popularity?",
            options,
            always_ask=True,
            about=Scene.DISCARD,
        )

    return Choice("discard", "Discard a plan", f"for {refund} popularity", which, tone=Tone.QUIET)


def deploy(state: State, referee: Referee) -> None:
    for seat in state.order():
        empire = state.empires[seat]
        cart, empire.cart, empire.popularity = empire.cart or Cart(), None, 0
        if any(cart.recruits):
            _arrive(state, seat, cart, referee)
        if cart.plans:
            deck.draw(state, seat, cart.plans, "with the recruits", referee)


def _arrive(state: State, seat: int, cart: Cart, referee: Referee) -> None:
    squads = (cart.recruits.minus(cart.second), cart.second)
    for base, squad in zip(exile.bases(state, seat), squads, strict=False):
        if any(squad):
            state.enter(seat, base, squad)
            if not referee.silent:
                referee.tell(f"{who(seat)} recruits {squad} in {state.ground.labels[base]}.", routine=True)
