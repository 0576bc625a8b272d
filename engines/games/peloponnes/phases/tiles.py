"""Tiles entering and leaving a city (PEL-11 to PEL-13)."""

from engines.games.peloponnes.pack import Building, Land, Numbers, Tile
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.state import City, State


def can_place(city: City, tile: Tile, numbers: Numbers) -> bool:
    """A land must fit. A building must be paid for, or have a coin put on it."""
    if isinstance(tile, Building):
        return resources.purse(city, numbers) > 0 or resources.can_pay(city, tile.cost, numbers)
    return isinstance(tile, Land) and city.fits(tile)


def add(city: City, tile: Tile, numbers: Numbers) -> None:
    """Puts the tile into the city, which gets its gift."""
    city.won = None
    if isinstance(tile, Building):
        city.buildings.append(tile)
    elif isinstance(tile, Land):
        city.lands.append(tile)
    resources.gain(city, tile.gift, numbers)
    if tile.loses_once:
        resources.lose_inhabitants(city, tile.loses_once)


def build(city: City, building: Building, numbers: Numbers) -> None:
    resources.pay(city, building.cost, numbers)
    add(city, building, numbers)


def leave_unfinished(city: City, building: Building, numbers: Numbers) -> None:
    resources.pay(city, resources.ONE_COIN, numbers)
    city.unfinished.append(building)
    add(city, building, numbers)


def finish(city: City, building: Building, numbers: Numbers) -> None:
    resources.pay(city, building.cost, numbers)
    _take_coin_back(city, building)


def lose(state: State, city: City, tile: Tile) -> None:
    """Takes a tile out of the game, whether it was placed or only won. A coin on it returns."""
    if tile is city.won:
        city.won = None
    elif isinstance(tile, Land):
        city.lands.remove(tile)
    elif isinstance(tile, Building):
        city.buildings.remove(tile)
        if tile in city.unfinished:
            _take_coin_back(city, tile)
    city.lost_tiles += (tile,)
    state.gone.append(tile)


def _take_coin_back(city: City, building: Building) -> None:
    city.unfinished.remove(building)
    city.coins += 1
