"""Everyone buys in secret, and then all recruits arrive together (PGE-7 to PGE-9, PGE-34)."""

from functools import cache, partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.empires import amounts, cards, deck, exile, neutral, shopping, units
from engines.games.empires.effects import Timing, Ware
from engines.games.empires.pack import Card
from engines.games.empires.state import Ask, Cart, Phase, State
from engines.games.empires.subjects import Bases, Scene
from engines.games.empires.units import NOBODY, Squad

_WARES, _some = tuple(Ware), cache(count)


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


def prices(state: State, seat: int) -> dict[Ware, int]:
    return Purchase(state, seat).prices


def menu(state: State, seat: int) -> Menu:
    """It asks for throwers, sluggers and plans in turn. People get them as one form, and the usual mixes."""
    empire = state.empires[seat]
    purchase = Purchase(state, seat)
    options = list(purchase.ask((), empire.popularity).options)
    unconfirmed = empire.cart is not None and seat in state.waiting
    if unconfirmed:
        options.insert(0, partial(Choice, "done", "Done", play=partial(_finish, state, seat)))
    if not state.edition.plans_come_with_recruits:
        options.append(purchase.one_plan)
    if empire.cart is None or not state.edition.plans_come_with_recruits:
        options += cards.offer(state, seat, Timing.RECRUIT)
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
        about=Scene.PURCHASE,
        shortcuts=partial(shopping.mixes, purchase.offer),
        form=partial(shopping.form, purchase.offer),
    )


class Purchase:
    def __init__(self, state: State, seat: int) -> None:
        powers, own = state.powers(seat), state.empires[seat].faction.limits
        self.state, self.seat, self.bases = state, seat, exile.bases(state, seat)
        off = tuple(set(powers.cheaper)) if state.edition.one_discount else powers.cheaper
        self.prices = {
            ware: max(1, cost - off.count(ware)) for ware, cost in state.pack.numbers.costs.items()
        }
        supply = state.supply(seat) if self.bases else NOBODY
        self.free = powers.free.within(supply)
        stock = (
            supply.throwers - self.free.throwers,
            supply.sluggers - self.free.sluggers,
            deck.room(state, seat),
        )
        # The most of each that can be bought, popularity aside.
        self.limits = {
            ware: min(own[ware] + powers.limits, left) for ware, left in zip(_WARES, stock, strict=True)
        }
        if not state.edition.plans_come_with_recruits:
            self.limits[Ware.PLAN] = stock[2]

    def offer(self) -> shopping.Offer:
        return shopping.Offer(self.state.empires[self.seat].popularity, self.prices, self.limits)

    def one_plan(self) -> Choice:
        """Bought by itself, it can be seen, played or discarded before the units are chosen."""
        state, seat, price, label = self.state, self.seat, self.prices[Ware.PLAN], "Buy a plan first"
        if not self.limits[Ware.PLAN]:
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
        if cost := plans * self.prices[Ware.PLAN]:
            self.state.empires[self.seat].popularity -= cost
            off = self.state.pack.numbers.costs[Ware.PLAN] - self.prices[Ware.PLAN]
            price = f"for {self.prices[Ware.PLAN]} popularity{' each' * (plans > 1)}"
            deck.draw(self.state, self.seat, plans, price + f" (a discount of {off})" * bool(off), referee)

    def ask(self, bought: tuple[int, ...], left: int) -> Menu:
        ware = _WARES[len(bought)]
        numbers = range(min(self.limits[ware], left // self.prices[ware]), -1, -1)
        options = [partial(self._option, ware, (*bought, n), left - n * self.prices[ware]) for n in numbers]
        return Menu(
            lambda: f"You have {left} popularity left. How many {ware}s?", options, about=Scene.PURCHASE
        )

    def _option(self, ware: Ware, bought: tuple[int, ...], left: int) -> Choice:
        token, label = units.counted_token(bought[-1], ware), _some(bought[-1], ware)
        if len(bought) < len(_WARES):
            outcome = partial(shopping.last_word, self.offer) if len(bought) == 1 else ""
            return Choice(token, label, then=partial(self.ask, bought, left), outcome=outcome)
        recruits = self.free.plus(Squad(0, 0, *bought[:2]))
        cart, bases = Cart(recruits, bought[2]), self.bases
        if len(bases) > 1 and any(recruits):
            choice = Choice(token, label, then=partial(self._where, cart, bases))
        else:
            choice = self._final(token, label, cart)
        choice.warning = partial(shopping.waste, self.offer, bought)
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
            form=partial(amounts.split, cart.recruits, purpose, "split", 0),
        )

    def _final(self, token: str, label: str, cart: Cart) -> Choice:
        def play(referee: Referee) -> None:
            at_once = 0 if self.state.edition.plans_come_with_recruits else cart.plans
            self._draw(at_once, referee)
            self.state.empires[self.seat].cart = cart._replace(plans=cart.plans - at_once)
            # PGE-7: the last to finish would otherwise get no chance to use what they have just drawn.
            if not (at_once and self.state.waiting == [self.seat]):
                _finish(self.state, self.seat, referee)

        return Choice(token, label, play=play)


def _finish(state: State, seat: int, referee: Referee) -> None:
    if seat in state.waiting:
        state.waiting.remove(seat)
        referee.tell(f"{who(seat)} has finished recruiting.", routine=True)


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
        squads = (cart.recruits.minus(cart.second), cart.second)
        for base, squad in zip(exile.bases(state, seat), squads, strict=False) if any(cart.recruits) else ():
            if any(squad):
                state.enter(seat, base, squad)
                if not referee.silent:
                    referee.tell(
                        f"{who(seat)} recruits {squad} in {state.ground.labels[base]}.", routine=True
                    )
        deck.draw(state, seat, cart.plans, "with the recruits", referee)
