"""The key to each picture's signs, the least obvious first."""

from collections.abc import Sequence

from bot.render.games.peloponnes import faces, goods
from bot.render.games.peloponnes.art import tokens
from bot.render.games.peloponnes.style import DANGER, THEME
from bot.render.keys import KeyEntry
from engines.core.messages import Message
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Asset, Building, Tile
from engines.games.peloponnes.state import City, Stage, State


def _goods(state: State) -> list[KeyEntry]:
    numbers = state.pack.numbers
    meanings = {
        Good.LUXURY: words.GOODS[Good.LUXURY],
        Good.INHABITANTS: Message(
            "inhabitant: {population}", population=words.population(numbers.points_per_inhabitant)
        ),
        **{good: words.GOODS[good] for good in (Good.FOOD, Good.WOOD, Good.STONE)},
        Good.COINS: Message("coins ({n} = 1 prestige)", n=numbers.coins_per_prestige),
    }
    return [(tokens.good(good), meaning) for good, meaning in meanings.items()]


def _choice(assets: Sequence[Asset]) -> list[KeyEntry]:
    """For tiles whose income is shown."""
    return [(tokens.good(None), Message("your choice"))] if any(asset.choice for asset in assets) else []


def _on_tiles(state: State, assets: Sequence[Asset]) -> list[KeyEntry]:
    key: list[KeyEntry] = []
    if tiles := [asset for asset in assets if isinstance(asset, Tile)]:
        key.append((tokens.prestige(tiles[0].prestige), Message("prestige")))
    guarded = {disaster for asset in assets for disaster in asset.protections if state.chits_to_go(disaster)}
    for disaster in Disaster:
        if disaster in guarded:
            safe = Message("safe from {disasters}", disasters=words.disasters([disaster]))
            key.append((tokens.shield(disaster), safe))
    return key


def _on_mats(cities: Sequence[City]) -> list[KeyEntry]:
    key: list[KeyEntry] = []
    if any(city.unfinished for city in cities):
        key.append((faces.scaffold(), Message("unfinished")))
    if any(city.lost_tiles for city in cities):
        key.append((tokens.cross(), Message("just lost")))
    return key


def board(state: State) -> list[KeyEntry]:
    if state.stage is Stage.FOUNDING:
        offered = state.pack.civilisations
        return [*_goods(state), *_choice(offered), *_on_tiles(state, offered)]
    score = (
        tokens.figure("=", THEME.ink),
        Message("score: the lower of prestige and population"),
    )
    key = [
        score,
        *_goods(state),
        *_on_tiles(state, [asset for city in state.cities for asset in city.assets]),
    ]
    return [*key, *_on_mats(state.cities), (tokens.hollow(), Message("disaster token to come"))]


def step(state: State, seat: int, subjects: Sequence[Tile]) -> list[KeyEntry]:
    """For a step that is about those tiles."""
    city = state.cities[seat]
    key = [*_choice(subjects), *_on_tiles(state, subjects), *_goods(state)]
    if any(
        isinstance(tile, Building) and goods.lacking(city, tile.cost)
        for tile in subjects
        if tile not in city.tiles
    ):
        key.append((tokens.figure("2", DANGER), Message("red: too few")))
    return key + _on_mats([city])
