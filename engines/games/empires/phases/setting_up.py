"""Seating the factions and making the map (PGE-1 to PGE-6)."""

from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations, cycle, permutations

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.editions import find_edition
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Wordings
from engines.core.setup import Setting, Setup, Value, deal_factions
from engines.core.words import who
from engines.games.empires import hexes
from engines.games.empires.editions import EDITIONS
from engines.games.empires.ground import Ground
from engines.games.empires.hexes import KIDOPOLIS
from engines.games.empires.pack import LARGE_FROM, EmpiresPack, Kind, Terrain
from engines.games.empires.phases import common_words
from engines.games.empires.phases.question_subjects import Facing, Scene
from engines.games.empires.state import Ask, Empire, State
from engines.games.empires.units import NOBODY

PRESET, BUILT, RANDOM = "preset", "build", "random"
MAP = Setting(
    "map",
    Message("Map"),
    (
        Value(PRESET, Message("Preset")),
        Value(
            BUILT,
            Message("Built by the players"),
            Message("Take turns to place tiles before the first round"),
        ),
        Value(RANDOM, Message("Built by the bot"), Message("A new map every time")),
    ),
)


_ground = lru_cache(maxsize=32)(Ground)  # games on a preset map share what it has worked out


def lay_out(pack: EmpiresPack, setup: Setup, referee: Referee) -> State:
    factions, plan = deal_factions(pack.factions, setup, referee.chance), pack.maps[setup.players - 2]
    rings, seats = hexes.layout(setup.players >= LARGE_FROM), range(setup.players)
    circle = _seating(tuple(faction.grade for faction in factions))
    homes = tuple(rings.outer[plan.homes[circle.index(seat)] - 1] for seat in seats)
    tiles: list[Terrain | None] = [pack.centre, *[None] * (rings.outer.stop - 1)]
    if setup.options[MAP.key] == PRESET:
        terrains = {terrain.id: terrain for terrain in pack.terrains}
        for ring, pattern in (
            (rings.inner, plan.inner),
            (rings.middle, plan.middle),
            (rings.outer, plan.outer),
        ):
            for place, name in zip(ring, cycle(pattern)):
                tiles[place] = terrains[name]
    for home in homes:
        tiles[home] = pack.home
    first = referee.chance.pick([seat for seat in seats if factions[seat].goes_first] or seats)
    pet = next((seat for seat in seats if factions[seat].teachers_pet), first)
    teacher = next(place for place in rings.near[homes[pet]] if place in rings.middle)
    empires = [Empire(faction, pack.numbers.starting_popularity) for faction in factions]
    size = len(tiles)
    state = State(
        pack,
        _ground(homes, tuple(tiles)),
        empires,
        [None] * size,
        [NOBODY] * size,
        [NOBODY] * size,
        first,
        teacher,
        edition=find_edition(EDITIONS, setup.edition),
    )
    for seat, (faction, home) in enumerate(zip(factions, homes, strict=True)):
        state.occupy(seat, home, faction.start_for(setup.players))
    if not referee.silent:
        _introduce(state, referee)
    if setup.options[MAP.key] != PRESET:
        state.mixes = tuple(plan.mixes[state.order().index(seat)] for seat in seats)
    while setup.options[MAP.key] == RANDOM and next_tile(state, Referee(referee.chance, silent=True)):
        _lay(state, referee.chance.pick(sites(state)), referee.chance.pick((False, True)))
    return state


def _introduce(state: State, referee: Referee) -> None:
    for seat, home in enumerate(state.ground.homes):
        faction, place = state.empires[seat].side, state.ground.name(home)
        referee.tell(
            Message(
                "{player} leads the {faction} from {place}.", player=who(seat), faction=faction, place=place
            )
        )
    pairs = [pair for pair in combinations(range(state.players), 2) if state.rivals(*pair)]
    if pairs:
        referee.tell(
            Joined(Message("{players} are rivals.", players=Listing(map(who, pair))) for pair in pairs)
        )


@lru_cache(maxsize=1024)
def _seating(grades: tuple[int, ...]) -> tuple[int, ...]:
    """PGE-2: the seats around the map, with as few rivals side by side as can be."""

    def clashes(circle: tuple[int, ...]) -> int:
        return sum(grades[circle[at - 1]] == grades[seat] for at, seat in enumerate(circle))

    return min(((0, *rest) for rest in permutations(range(1, len(grades)))), key=clashes)


def finish(state: State, referee: Referee) -> None:
    """Finishes the map: with two players, the neutral Empire moves in (PGE-35)."""
    if state.players == 2:
        neutral = state.pack.neutral
        state.empires.append(Empire(neutral))
        for place in (KIDOPOLIS, *state.ground.layout.inner):
            state.occupy(2, place, neutral.guard if place else neutral.start)
        if not referee.silent:
            referee.tell(Message("The neutral {empire} holds the centre.", empire=state.name(2)))


def next_tile(state: State, referee: Referee) -> bool:
    """Turns up the next tile in snake order. False once the map is whole."""
    if not any(map(any, state.mixes)):
        return False
    order = state.order()
    snake = order if len(order) == 2 else order + order[::-1]
    while not any(state.mixes[seat := snake[state.laid % len(snake)]]):
        state.laid += 1
    state.laid += 1
    state.tile = _draw(state, seat, referee, dry=False)
    if not sites(state):
        if not referee.silent:
            swapped = Message(
                "{tile} has no legal place, so {player} takes the next tile.",
                tile=state.tile,
                player=who(seat),
            )
            referee.tell(swapped, routine=True)
        state.tile = _draw(state, seat, referee, dry=True)
    state.ask(Ask.TILE, seat)
    return True


def _draw(state: State, seat: int, referee: Referee, *, dry: bool) -> Terrain:
    lot = referee.chance.pick([lot for lot, left in enumerate(state.mixes[seat]) for _ in range(left)])
    fitting = [t for t in state.pack.terrains if t.lot == lot and not (dry and t.kind is Kind.MUD)]
    return referee.chance.pick([t for t in fitting for _ in range(t.copies - state.ground.tiles.count(t))])


def sites(state: State) -> list[int]:
    """Where the tile may go: in the innermost ring with room, and mud apart from mud (PGE-4, PGE-5)."""
    ground, rings = state.ground, state.ground.layout
    empty = [place for place, tile in enumerate(ground.tiles) if not tile]
    free = [place for place in empty if rings.depth(place) == rings.depth(empty[0])]
    if not state.tile or state.tile.kind is not Kind.MUD:
        return free
    shunned = {place for place in ground.places if ground[place].kind is Kind.MUD}
    shunned.update(ground.homes if state.players == 2 else ())
    return [place for place in free if shunned.isdisjoint(rings.near[place])]


def menu(state: State, seat: int) -> Menu:
    tile, ground = state.tile, state.ground
    assert tile

    def lay(place: int, outward: bool, referee: Referee) -> None:
        _lay(state, place, outward)
        state.trace(seat, (place,))
        if not referee.silent:
            told = Message(
                "{player} places {tile} on {place}.", player=who(seat), tile=tile, place=ground.name(place)
            )
            referee.tell(told, routine=True)

    def facing(place: int, outward: bool) -> Choice:
        return LazyChoice(
            "outward" if outward else "inward", _facing, outward, play=partial(lay, place, outward)
        )

    def which_way(place: int) -> Menu:
        return LazyMenu(Each(partial(facing, place), (False, True)), _ask_which_way, place)

    def option(place: int) -> Choice:
        if tile.kind is Kind.MUD:
            return LazyChoice(
                ground.tokens[place], common_words.place, state, place, then=partial(which_way, place)
            )
        return LazyChoice(
            ground.tokens[place], common_words.place, state, place, play=partial(lay, place, False)
        )

    return LazyMenu(Each(option, sites(state)), _ask_where, tile)


def _ask_where(tile: Terrain) -> Question:
    return Question(Message("Where do you place {tile}?", tile=tile), Scene.TILE)


def _ask_which_way(place: int) -> Question:
    return Question(Message("Which way does the mud face?"), Facing(place))


def _facing(outward: bool) -> Description:
    if outward:
        return Description(Wordings(Message("Away from the centre"), Message("Outward")))
    return Description(Wordings(Message("Toward the centre"), Message("Inward")))


def _lay(state: State, place: int, outward: bool) -> None:
    ground, tile, [seat] = state.ground, state.tile, state.waiting
    assert tile
    turned = (place,) if outward and tile.kind is Kind.MUD else ()
    state.ground = replace(
        ground,
        tiles=(*ground.tiles[:place], tile, *ground.tiles[place + 1 :]),
        outward=ground.outward + turned,
    )
    mix = tuple(left - (lot == tile.lot) for lot, left in enumerate(state.mixes[seat]))
    state.mixes = (*state.mixes[:seat], mix, *state.mixes[seat + 1 :])
    state.tile, state.waiting = None, []
