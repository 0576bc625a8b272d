"""Disaster chits, and what the five disasters take (PEL-15 to PEL-19)."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.peloponnes import placement, stores
from engines.games.peloponnes.pack import Building, Disaster, Good, Land, Numbers, Price, Tile
from engines.games.peloponnes.state import City, State

TILE_DISASTERS = (Disaster.EARTHQUAKE, Disaster.TEMPEST)


def reveal_chit(state: State, referee: Referee) -> None:
    chit = referee.chance.draw(state.chit_bag)
    state.chits.append(chit)
    if chit is None:
        referee.tell("Disaster chit: blank.")
    elif state.chits_to_go(chit):
        needed = state.pack.numbers.chits_per_disaster
        referee.tell(f"Disaster chit: {chit}, {state.chits.count(chit)} of {needed}.")
    else:
        referee.announce(f"{chit.capitalize()} strikes!")
        for seat in state.order:
            _strike(state, seat, chit, referee)


def toll(city: City, disaster: Disaster, numbers: Numbers) -> tuple[Good, int]:
    """What drought, plague or decline takes from an unprotected city. Thirds round up."""
    if disaster is Disaster.DROUGHT:
        return Good.FOOD, -(-city.food // numbers.drought_divisor)
    if disaster is Disaster.PLAGUE:
        return Good.INHABITANTS, -(-city.inhabitants // numbers.plague_divisor)
    return Good.LUXURY, min(city.luxury, numbers.decline_luxury)


def threatened(city: City, disaster: Disaster, numbers: Numbers) -> tuple[Sequence[Tile], Price]:
    """The tiles that an earthquake or a tempest threatens, and the price of keeping each."""
    if disaster is Disaster.EARTHQUAKE:
        return city.buildings, numbers.earthquake_price
    return city.lands, numbers.tempest_price


def _strike(state: State, seat: int, disaster: Disaster, referee: Referee) -> None:
    city, numbers = state.cities[seat], state.pack.numbers
    if city.protected_from(disaster):
        referee.tell(f"{who(seat)} is protected.")
    elif disaster in TILE_DISASTERS:
        tiles, price = threatened(city, disaster, numbers)
        if not tiles:
            referee.tell(f"{who(seat)} loses nothing.")
        elif stores.can_pay(city, price, numbers):
            state.waiting.append(seat)
        else:
            _settle(state, seat, tuple(tiles), referee)
    else:
        good, amount = toll(city, disaster, numbers)
        setattr(city, good, getattr(city, good) - amount)
        referee.tell(f"{who(seat)} loses {good.counted(amount) if amount else 'nothing'}.")


def _at_stake(state: State, seat: int) -> tuple[Sequence[Tile], Price]:
    disaster = state.chits[-1]
    assert disaster is not None
    return threatened(state.cities[seat], disaster, state.pack.numbers)


def menu(state: State, seat: int, abandoned: tuple[Tile, ...] = ()) -> Menu:
    """The player abandons tiles one by one, then pays for all the others."""
    tiles, price = _at_stake(state, seat)
    kept = [tile for tile in tiles if tile not in abandoned]
    options = [partial(_pay, state, seat, abandoned)]
    options += [partial(_abandon, state, seat, abandoned, tile) for tile in kept]

    def prompt() -> str:
        kind = "building" if isinstance(tiles[0], Building) else "land"
        return f"The {state.chits[-1]} strikes. Pay {price} for each {kind} that you keep."

    return Menu(prompt, options, any_order=True, always_ask=True)


def _abandon(state: State, seat: int, abandoned: tuple[Tile, ...], tile: Tile) -> Choice:
    def detail() -> str:
        income = f" and {tile.income} each round" if any(tile.income.present()) else ""
        return "; ".join([f"{tile.prestige} prestige{income}", *tile.powers()])

    then = partial(menu, state, seat, (*abandoned, tile))
    return Choice(f"lose {tile.id}", f"Lose {tile.name}", detail, then=then, tone=Tone.RISKY)


def _pay(state: State, seat: int, abandoned: tuple[Tile, ...]) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = _at_stake(state, seat)
    kept = len(tiles) - len(abandoned)
    label = "Keep all" if not abandoned else "Keep the rest" if kept else "Keep none"
    if not stores.can_pay(city, price, numbers, kept):
        return Choice("pay", label, blocked=lambda: stores.shortage_text(city, price, kept))

    def play(referee: Referee) -> None:
        _settle(state, seat, abandoned, referee)
        state.done(seat)

    return Choice("pay", label, lambda: f"pay {stores.payment_text(city, price, numbers, kept)}", play=play)


def _settle(state: State, seat: int, abandoned: tuple[Tile, ...], referee: Referee) -> None:
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = _at_stake(state, seat)
    kept = len(tiles) - len(abandoned)

    def story() -> str:
        paid = [f"pays {stores.payment_text(city, price, numbers, kept)}"] if kept else []
        lost = listing(tile.name for tile in abandoned)
        return f"{who(seat)} {', and '.join([*paid, f'loses {lost}'])}."

    referee.tell(story)
    stores.pay(city, price, numbers, kept)
    for tile in abandoned:
        if isinstance(tile, Building):
            placement.remove_building(state, seat, tile)
        elif isinstance(tile, Land):
            city.lands.remove(tile)
            state.gone.append(tile)
