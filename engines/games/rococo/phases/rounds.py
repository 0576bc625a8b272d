"""Setting up, preparing a round, and income (ROC-1 to ROC-6, ROC-22)."""

from typing import TypeVar

from engines.core.chance import Chance
from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Measure, Ornament
from engines.games.rococo.pack import Employee, RococoPack
from engines.games.rococo.phases import lesson_schedule
from engines.games.rococo.state import Shop, State

T = TypeVar("T")


def lay_out(pack: RococoPack, players: int, referee: Referee) -> State:
    numbers = pack.numbers
    shops = [Shop(tokens=numbers.tokens, supply=list(pack.starting_staff)) for _ in range(players)]
    for shop in shops:
        shop.gain(numbers.start)
    return State(
        pack,
        shops,
        first=referee.chance.below(players),
        deck=list(pack.employees),
        garment_bag=list(pack.garments),
        tile_bag=list(pack.tiles),
        windows=[None] * len(numbers.window_prices),
        drawers=[[None] * len(numbers.tile_prices) for _ in range(numbers.drawers)],
        patrons=[None] * len(pack.side_for[players].sites),
    )


def draw(bag: list[T], discards: list[T], chance: Chance) -> T | None:
    """Draws one item, if any is left. An empty bag is refilled from the discards."""
    if not bag:
        bag += discards
        discards.clear()
    return chance.draw(bag) if bag else None


def prepare(state: State, referee: Referee) -> None:
    numbers, chance = state.pack.numbers, referee.chance
    state.round += 1
    _forget_what_all_have_seen(state)
    if not referee.silent:
        referee.announce(heading(state))
        referee.tell(_start_player(state), routine=True)
    if state.favor is not None:
        state.first, state.favor = state.favor, None
    _show_employees(state, chance)
    lesson_schedule.before_picking(state, referee)
    for drawer in state.drawers:
        drawer[:] = [tile or draw(state.tile_bag, state.tile_discards, chance) for tile in drawer]
    state.garment_discards += filter(None, state.windows[-numbers.windows_cleared :])
    staying = list(filter(None, state.windows[: -numbers.windows_cleared]))
    new = [draw(state.garment_bag, state.garment_discards, chance) for _ in state.windows[len(staying) :]]
    state.windows = [*reversed(new), *staying]


def heading(state: State) -> Text:
    return Message("Round {n} of {rounds}", n=state.round, rounds=state.pack.numbers.rounds)


def _start_player(state: State) -> Text:
    if state.favor is None:
        return Message("{player} will act first.", player=who(state.first))
    return Message("{player} will act first, by the Queen's Favor.", player=who(state.favor))


def _forget_what_all_have_seen(state: State) -> None:
    seen = min(shop.seen for shop in state.shops)
    del state.changes[:seen]
    for shop in state.shops:
        shop.seen -= seen


def _show_employees(state: State, chance: Chance) -> None:
    state.departed += state.for_hire
    state.for_hire = []
    lowest: list[Employee] = []
    while state.deck and len(state.for_hire) < len(state.pack.numbers.hire_prices):
        if not lowest:
            level = min([card.level for card in state.deck])
            lowest = [card for card in state.deck if card.level == level]
        card = chance.draw(lowest)
        state.deck.remove(card)
        state.for_hire.append(card)


def income(state: State, seat: int) -> int:
    livre = state.pack.numbers.income
    if state.funded(seat, Ornament.LEFT_KITCHEN):
        livre += state.patrons.count(seat)
    if state.funded(seat, Ornament.RIGHT_KITCHEN):
        livre += len(state.shops[seat].guests)
    return livre


def pay_income(state: State, referee: Referee) -> None:
    paid = [income(state, seat) for seat in range(len(state.shops))]
    for shop, livre in zip(state.shops, paid, strict=True):
        shop.livre += livre
    if not referee.silent:
        _tell_income(state, paid, referee)


def _tell_income(state: State, paid: list[int], referee: Referee) -> None:
    usual = state.pack.numbers.income
    if max(paid) == usual:
        referee.tell(Message("Income: {livre} each.", livre=words.livre(usual)))
        return
    shares = [Message("{n} for {player}", n=livre, player=who(seat)) for seat, livre in enumerate(paid)]
    referee.tell(Message("Income in Livre: {shares}.", shares=Listing(shares, "commas")))
    for seat, livre in enumerate(paid):
        if livre > usual:
            referee.log(
                Message(
                    "{player}’s kitchens pay {livre} of that, for {things}.",
                    player=who(seat),
                    livre=words.livre(livre - usual),
                    things=_paid_for(state, seat),
                )
            )


def _paid_for(state: State, seat: int) -> Text:
    sources = (
        (Ornament.LEFT_KITCHEN, Measure.DECORATIONS, state.patrons.count(seat)),
        (Ornament.RIGHT_KITCHEN, Measure.GARMENTS, len(state.shops[seat].guests)),
    )
    return Listing(words.tally(what, n) for kind, what, n in sources if n and state.funded(seat, kind))
