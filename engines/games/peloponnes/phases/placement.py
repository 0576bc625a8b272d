"""Adding a won tile to the city (PEL-10 to PEL-13)."""

from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import Text, listing, spell, who
from engines.games.peloponnes.pack import Building, Good, Land, Tile
from engines.games.peloponnes.phases import debts, resources
from engines.games.peloponnes.phases.question_subjects import Placement
from engines.games.peloponnes.phases.resources import ONE_COIN
from engines.games.peloponnes.state import State


def begin(state: State, referee: Referee) -> None:
    numbers = state.pack.numbers
    for seat in state.order:
        city = state.cities[seat]
        tile = city.won
        if isinstance(tile, Land):
            if city.fits(tile):
                city.lands.append(tile)
                _welcome(state, seat, tile, f"{who(seat)} settles {tile.name}", referee)
            else:
                _lose(state, seat, tile, partial(_misfit, city.lands[-1]), referee)
        elif isinstance(tile, Building):
            if resources.can_pay(city, tile.cost, numbers) or resources.can_pay(city, ONE_COIN, numbers):
                state.waiting.append(seat)
            else:
                _lose(state, seat, tile, "they can neither pay for it nor put a coin on it", referee)


def _misfit(last: Land) -> str:
    return f"it produces no {listing(sorted(last.produces), 'or')}, as their last land, {last.name}, does"


def menu(state: State, seat: int) -> Menu:
    city, numbers = state.cities[seat], state.pack.numbers
    building = city.won
    assert isinstance(building, Building)
    options = [partial(_build, state, seat, building), partial(_mark, state, seat, building)]
    # Spending luxury is always optional, so whoever has no other way may let the building go.
    if not city.coins and resources.luxury_needed(city, building.cost, numbers):
        options.append(partial(_give_up, state, seat, building))
    return Menu(
        f"You won {building.name}. Do you build it now, or later?", options, about=Placement(building)
    )


def _build(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    if not resources.can_pay(city, building.cost, numbers):
        return Choice("build", "Build now", blocked=lambda: resources.shortage_text(city, building.cost))

    def play(referee: Referee) -> None:
        paid = "" if referee.silent else resources.payment_text(city, building.cost, numbers)
        resources.pay(city, building.cost, numbers)
        city.buildings.append(building)
        _welcome(state, seat, building, f"{who(seat)} builds {building.name} for {paid}", referee)
        state.done(seat)

    return Choice(
        "build",
        "Build now",
        lambda: f"pay {resources.payment_text(city, building.cost, numbers)}",
        play=play,
        outcome=lambda: resources.brief_payment("Build now", city, building.cost, numbers),
    )


def _mark(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    if not resources.can_pay(city, ONE_COIN, numbers):
        return Choice("later", "Build later", blocked=lambda: resources.shortage_text(city, ONE_COIN))

    def detail() -> str:
        deposit = resources.payment_text(city, ONE_COIN, numbers)
        return f"put {deposit} on it, and get a coin back at the next supply round; then pay {building.cost} or lose it"

    def deed() -> str:
        deposit, able = (
            resources.payment_text(city, ONE_COIN, numbers),
            resources.can_pay(city, building.cost, numbers),
        )
        return (
            f"{'' if able else 'Unable to build yet, '}{who(seat)} leaves {building.name} unfinished for {deposit}, "
            f"owing {building.cost}"
        )

    def play(referee: Referee) -> None:
        told = "" if referee.silent else deed()
        resources.pay(city, ONE_COIN, numbers)
        city.buildings.append(building)
        city.unfinished.append(building)
        _welcome(state, seat, building, told, referee)
        state.done(seat)

    return Choice(
        "later",
        "Build later",
        detail,
        play=play,
        tone=Tone.QUIET,
        outcome="pay at supply or lose it",
        warning=lambda: debts.warning(state, city, building),
    )


def _give_up(state: State, seat: int, building: Building) -> Choice:
    def play(referee: Referee) -> None:
        _lose(state, seat, building, "they keep their luxury goods instead", referee)
        state.done(seat)

    return Choice(
        "give up",
        "Give it up",
        "keep your luxury goods",
        play=play,
        tone=Tone.RISKY,
        outcome=f"lose {building.name}",
        warning=lambda: f"You get nothing from {building.name}, and your bid stays paid.",
    )


def _welcome(state: State, seat: int, tile: Tile, deed: str, referee: Referee) -> None:
    city, numbers = state.cities[seat], state.pack.numbers
    city.won = None
    if not referee.silent:
        gift = f" It brings {tile.gift}." if any(tile.gift.present()) else ""
        spilt = resources.overflow_text(city, tile.gift, numbers)
        referee.tell(f"{deed}.{gift}{spilt}", routine=tile not in city.unfinished)
    resources.gain(city, tile.gift, numbers)
    if tile.loses_once and (lost := resources.lose_inhabitants(city, tile.loses_once)):
        referee.tell(f"For {tile.name}, {who(seat)} gives up {Good.INHABITANTS.counted(lost)}.")


def _lose(state: State, seat: int, tile: Tile, reason: Text, referee: Referee) -> None:
    state.cities[seat].won = None
    state.gone.append(tile)
    state.cities[seat].lost_tiles += (tile,)
    referee.tell(lambda: f"{who(seat)} loses {tile.name}: {spell(reason)}.")


def remove_building(state: State, seat: int, building: Building) -> None:
    """Takes a building out of the city. A coin on it returns."""
    city = state.cities[seat]
    city.buildings.remove(building)
    city.lost_tiles += (building,)
    state.gone.append(building)
    if building in city.unfinished:
        city.unfinished.remove(building)
        city.coins += 1
