"""Disaster chits, and what the five disasters take (PEL-15 to PEL-19). `rescue` asks which tiles to keep."""

from collections.abc import Sequence

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import TILE_DISASTERS, Disaster, Good
from engines.games.peloponnes.pack import Numbers, Price, Tile
from engines.games.peloponnes.phases import costs, news, resources, tiles
from engines.games.peloponnes.state import City, State


def reveal_chit(state: State, referee: Referee) -> None:
    chit = referee.chance.draw(state.chit_bag)
    state.chits.append(chit)
    if not referee.silent:
        _tell_of_chit(state, chit, referee)
    if not chit or state.chits_to_go(chit):
        return
    for seat in state.order:
        city = state.cities[seat]
        if city.protected_from(chit):
            continue
        if chit in TILE_DISASTERS:
            _threaten(state, seat, referee)
        else:
            take_toll(city, chit, state.pack.numbers)


def toll(city: City, disaster: Disaster, numbers: Numbers) -> tuple[Good, int]:
    """What drought, plague or decline takes from an unprotected city. Thirds round up."""
    if disaster is Disaster.DROUGHT:
        return Good.FOOD, -(-city.food // numbers.drought_divisor)
    if disaster is Disaster.PLAGUE:
        return Good.INHABITANTS, -(-city.inhabitants // numbers.plague_divisor)
    return Good.LUXURY, min(city.luxury, numbers.decline_luxury)


def take_toll(city: City, disaster: Disaster, numbers: Numbers) -> None:
    good, amount = toll(city, disaster, numbers)
    if amount:
        setattr(city, good, getattr(city, good) - amount)
        city.lost_goods += ((good, amount),)


def threatened(city: City, disaster: Disaster, numbers: Numbers) -> tuple[Sequence[Tile], Price]:
    """The tiles that an earthquake or a tempest threatens, and the price of keeping each."""
    if disaster is Disaster.EARTHQUAKE:
        return city.buildings, numbers.earthquake_price
    return city.lands, numbers.tempest_price


def striking(state: State) -> Disaster:
    """The disaster that is being settled."""
    disaster = state.chits[-1]
    assert disaster is not None
    return disaster


def at_stake(state: State, seat: int) -> tuple[Sequence[Tile], Price]:
    return threatened(state.cities[seat], striking(state), state.pack.numbers)


def most_kept(city: City, at_risk: Sequence[Tile], price: Price, numbers: Numbers) -> int:
    """How many of the tiles the city can pay for."""
    return sum(resources.can_pay(city, price, numbers, kept + 1) for kept in range(len(at_risk)))


def _threaten(state: State, seat: int, referee: Referee) -> None:
    at_risk, price = at_stake(state, seat)
    if not at_risk:
        return
    if resources.can_pay(state.cities[seat], price, state.pack.numbers):
        state.waiting.append(seat)
    else:
        settle(state, seat, tuple(at_risk), referee)


def settle(state: State, seat: int, abandoned: tuple[Tile, ...], referee: Referee) -> None:
    """The seat pays for the threatened tiles that it keeps, and loses the others."""
    city = state.cities[seat]
    at_risk, price = at_stake(state, seat)
    kept = len(at_risk) - len(abandoned)
    if not referee.silent:
        _tell_of_settling(state, seat, kept, abandoned, referee)
    resources.pay(city, price, state.pack.numbers, kept)
    for tile in abandoned:
        tiles.lose(state, city, tile)


def _tell_of_chit(state: State, chit: Disaster | None, referee: Referee) -> None:
    referee.explain("chit")
    if chit is None:
        referee.log(Message("A blank disaster token is drawn."))
        return
    needed, to_go = state.pack.numbers.chits_per_disaster, state.chits_to_go(chit)
    referee.log(
        Message(
            "A token is drawn for {disaster}: {n} of {needed}.",
            disaster=words.DISASTERS[chit],
            n=needed - to_go,
            needed=needed,
        )
    )
    if not to_go:
        referee.tell(_strike(state, chit), vital=True)


def _strike(state: State, disaster: Disaster) -> Text:
    """The one line that tells of a disaster. Ask before it has taken anything."""
    safe = [seat for seat in state.order if state.cities[seat].protected_from(disaster)]
    exposed = [seat for seat in state.order if seat not in safe]
    sentences: list[Text] = [Message("{disaster} strikes!", disaster=words.DISASTER_TITLES[disaster])]
    if exposed:
        sentences.append(_harm(state, disaster, exposed))
    if safe:
        players = Listing(map(who, safe))
        sentences.append(
            Plural("{players} is protected.", "{players} are protected.", len(safe), players=players)
        )
    return Joined(sentences)


def _harm(state: State, disaster: Disaster, exposed: Sequence[int]) -> Text:
    numbers = state.pack.numbers
    if disaster not in TILE_DISASTERS:
        tolls = {seat: toll(state.cities[seat], disaster, numbers) for seat in exposed}
        if losses := Listing(news.taken_from(seat, good, n) for seat, (good, n) in tolls.items() if n):
            return Message("It takes {losses}.", losses=losses)
    elif any(at_stake(state, seat)[0] for seat in exposed):
        return price_of_keeping(disaster, numbers)
    return Message("It does no harm.")


def price_of_keeping(disaster: Disaster, numbers: Numbers) -> Text:
    if disaster is Disaster.EARTHQUAKE:
        return Message("Each building costs {price} to keep.", price=numbers.earthquake_price.text)
    return Message("Each land costs {price} to keep.", price=numbers.tempest_price.text)


def _tell_of_settling(
    state: State, seat: int, kept: int, abandoned: tuple[Tile, ...], referee: Referee
) -> None:
    """Paying is only a step. What a disaster destroys in several cities becomes one line."""
    disaster = striking(state)
    if kept:
        price = costs.payment(state.cities[seat], at_stake(state, seat)[1], state.pack.numbers, kept)
        saved = words.tiles_at_stake(disaster, kept)
        referee.tell(
            Message("{player} pays {price} to keep {tiles}.", player=who(seat), price=price, tiles=saved),
            routine=True,
        )
    if abandoned:
        losses = Listing(
            [Message("{player}’s {tiles}", player=who(seat), tiles=Listing(abandoned))], "commas"
        )
        if disaster is Disaster.EARTHQUAKE:
            told = Message("The earthquake destroys {losses}.", losses=losses)
        else:
            told = Message("The tempest destroys {losses}.", losses=losses)
        referee.tell(told, vital=True, merges=True)
