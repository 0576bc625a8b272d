"""Disaster chits, and what the five disasters take (PEL-15 to PEL-19)."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.peloponnes.pack import Building, Disaster, Good, Land, Numbers, Price, Tile
from engines.games.peloponnes.phases import placement, resources
from engines.games.peloponnes.phases.question_subjects import Rescue
from engines.games.peloponnes.state import City, State

TILE_DISASTERS = (Disaster.EARTHQUAKE, Disaster.TEMPEST)


def reveal_chit(state: State, referee: Referee) -> None:
    chit = referee.chance.draw(state.chit_bag)
    state.chits.append(chit)
    to_go = state.chits_to_go(chit) if chit else 0
    if not referee.silent:
        _tell_of_chit(chit, to_go, state.pack.numbers, referee)
    if not chit or to_go:
        return
    if chit in TILE_DISASTERS:
        for seat in state.order:
            _threaten(state, seat, chit, referee)
    else:
        _take_toll(state, chit, referee)


def _tell_of_chit(chit: Disaster | None, to_go: int, numbers: Numbers, referee: Referee) -> None:
    referee.explain("chit")
    if chit is None:
        referee.tell("A blank chit is drawn.", routine=True)
        return
    if to_go <= 1:
        referee.explain(chit)
    tally = f"{numbers.chits_per_disaster - to_go} of {numbers.chits_per_disaster}"
    if to_go:
        referee.tell(f"A chit is drawn for {chit}: {tally}.", routine=to_go > 1)
    else:
        referee.announce(f"Chit {tally}: {chit.capitalize()} strikes!")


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


def kind_at_stake(disaster: Disaster) -> str:
    return "building" if disaster is Disaster.EARTHQUAKE else "land"


def _threaten(state: State, seat: int, disaster: Disaster, referee: Referee) -> None:
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = threatened(city, disaster, numbers)
    if city.protected_from(disaster):
        referee.tell(lambda: f"{_fate(state, seat, disaster)}.")
    elif not tiles:
        referee.tell(f"{who(seat)} has no {kind_at_stake(disaster)} to lose.")
    elif resources.can_pay(city, price, numbers):
        state.waiting.append(seat)
    else:
        _settle(state, seat, tuple(tiles), referee)


def _take_toll(state: State, disaster: Disaster, referee: Referee) -> None:
    """Two cities share one event, so that the news shows both. More would not fit in it."""
    numbers = state.pack.numbers
    if not referee.silent:
        divisor = numbers.drought_divisor if disaster is Disaster.DROUGHT else numbers.plague_divisor
        rule = (
            f"up to {numbers.decline_luxury} luxury"
            if disaster is Disaster.DECLINE
            else f"1/{divisor}, rounded up"
        )
        fates = [_fate(state, seat, disaster) for seat in state.order]
        for told in ["; ".join(fates)] if len(fates) <= 2 else fates:
            referee.tell(f"The {disaster} takes {rule}: {told}.")
    for city in state.cities:
        good, amount = toll(city, disaster, numbers)
        if amount and not city.protected_from(disaster):
            setattr(city, good, getattr(city, good) - amount)
            city.lost_goods += ((good, amount),)


def _fate(state: State, seat: int, disaster: Disaster) -> str:
    city = state.cities[seat]
    for asset in city.assets:
        if disaster in asset.protections:
            return f"{who(seat)} is protected by {asset.name}"
    good, amount = toll(city, disaster, state.pack.numbers)
    return f"{who(seat)} loses {f'{amount} of {good.counted(getattr(city, good))}' if amount else 'nothing'}"


def striking(state: State) -> Disaster:
    """The disaster that is being settled."""
    disaster = state.chits[-1]
    assert disaster is not None
    return disaster


def at_stake(state: State, seat: int) -> tuple[Sequence[Tile], Price]:
    return threatened(state.cities[seat], striking(state), state.pack.numbers)


def most_kept(city: City, tiles: Sequence[Tile], price: Price, numbers: Numbers) -> int:
    """How many of the tiles the city can pay for."""
    return sum(resources.can_pay(city, price, numbers, kept + 1) for kept in range(len(tiles)))


def menu(state: State, seat: int, abandoned: tuple[Tile, ...] = ()) -> Menu:
    """The menu in which the player abandons tiles one by one, then pays for all the others."""
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = at_stake(state, seat)
    kept = [tile for tile in tiles if tile not in abandoned]
    options = [partial(_pay, state, seat, abandoned)]
    options += [partial(_abandon, state, seat, abandoned, tile) for tile in kept]

    def prompt() -> str:
        kind, most = kind_at_stake(striking(state)), most_kept(city, tiles, price, numbers)
        if not kept:
            return f"Do you give up every {kind}?"
        if most >= len(kept):
            return f"Do you pay {price} for each {kind} that you keep, or lose {'more' if abandoned else 'some'}?"
        paid = resources.payment_text(city, price, numbers, most)
        return f"You can keep only {count(most, kind)}, for {paid}. Which do you lose{' next' if abandoned else ''}?"

    return Menu(prompt, options, any_order=True, always_ask=True, about=Rescue(abandoned))


def _abandon(state: State, seat: int, abandoned: tuple[Tile, ...], tile: Tile) -> Choice:
    return Choice(
        f"lose {tile.id}",
        f"Lose {tile.name}",
        tile.worth,
        then=partial(menu, state, seat, (*abandoned, tile)),
        tone=Tone.RISKY,
        outcome=f"−{tile.prestige} prestige",
    )


def _pay(state: State, seat: int, abandoned: tuple[Tile, ...]) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = at_stake(state, seat)
    kept = len(tiles) - len(abandoned)
    label = "Keep all" if not abandoned else "Keep the rest" if kept else "Keep none"
    if not resources.can_pay(city, price, numbers, kept):
        return Choice("pay", label, blocked=lambda: resources.shortage_text(city, price, kept))

    def play(referee: Referee) -> None:
        _settle(state, seat, abandoned, referee)
        state.done(seat)

    def outcome() -> str:
        if kept:
            return resources.brief_payment(label, city, price, numbers, kept)
        return f"−{sum(tile.prestige for tile in abandoned)} prestige"

    return Choice(
        "pay",
        label,
        lambda: f"pay {resources.payment_text(city, price, numbers, kept)}",
        play=play,
        tone=Tone.USUAL if kept else Tone.RISKY,
        outcome=outcome,
    )


def _settle(state: State, seat: int, abandoned: tuple[Tile, ...], referee: Referee) -> None:
    city, numbers = state.cities[seat], state.pack.numbers
    tiles, price = at_stake(state, seat)
    kept = len(tiles) - len(abandoned)

    def story() -> str:
        kind, lost = kind_at_stake(striking(state)), listing(tile.name for tile in abandoned)
        if not resources.can_pay(city, price, numbers):
            return f"Unable to pay {price} for even one {kind}, {who(seat)} loses {lost}."
        if not kept:
            return f"{who(seat)} pays nothing, and loses {lost}."
        paid = f"{who(seat)} pays {resources.payment_text(city, price, numbers, kept)} to keep {count(kept, kind)}"
        return f"{paid}, and loses {lost}." if abandoned else f"{paid}."

    referee.tell(story)
    resources.pay(city, price, numbers, kept)
    for tile in abandoned:
        if isinstance(tile, Building):
            placement.remove_building(state, seat, tile)
        elif isinstance(tile, Land):
            city.lands.remove(tile)
            city.lost_tiles += (tile,)
            state.gone.append(tile)
