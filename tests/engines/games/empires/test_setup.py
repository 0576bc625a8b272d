from collections import Counter
from itertools import pairwise

import pytest

from engines.games.empires import hexes
from engines.games.empires.pack import Kind
from engines.games.empires.state import Phase
from tests.engines.games.empires.table import Empires

COUNTS = pytest.mark.parametrize("players", range(2, 7))


@pytest.mark.rule("PGE-1")
def test_the_factions_and_their_pieces():
    game = Empires()
    assert Counter(faction.grade for faction in game.pack.factions) == {3: 2, 4: 2, 5: 2}
    assert {
        (f.units.leaders, f.units.throwers, f.units.sluggers, len(f.cards)) for f in game.pack.factions
    } == {(2, 20, 24, 3)}
    assert [empire.popularity for empire in game.empires] == [4] * 4
    assert [game.state.rivals(0, other) for other in (1, 2, 3)] == [False, True, False]
    assert min(len(game.pack.plans) - 24, len(game.pack.minors) - 6, len(game.pack.neutral.cards) - 8) >= 0
    assert len({plan.summary for plan in game.pack.plans}) == len(game.pack.plans)


@pytest.mark.rule("PGE-2")
@pytest.mark.parametrize(("large", "sizes"), [(False, (1, 6, 12, 18)), (True, (3, 9, 15, 21))])
def test_rings_close_around_kidopolis(large, sizes):
    rings = hexes.layout(large)
    assert (len(rings.cells[0]), len(rings.inner), len(rings.middle), len(rings.outer)) == sizes
    assert rings.near[0] == tuple(rings.inner)
    for ring in (rings.inner, rings.middle, rings.outer):
        assert all(b in rings.near[a] for a, b in pairwise([*ring, ring[0]]))


@pytest.mark.rule("PGE-2", "PGE-4")
@COUNTS
@pytest.mark.parametrize("building", ["preset", "random"])
def test_homes_and_what_is_in_play(players, building):
    state = Empires(*("grey", "green", "yellow", "pink", "blue", "orange")[:players], building=building).state
    assert len(state.ground.places) == {2: 21, 3: 22, 4: 37, 5: 46, 6: 46}[players]
    for seat, home in enumerate(state.ground.homes):
        assert home in state.ground.layout.outer
        assert (state.owners[home], state.active[home]) == (
            seat,
            state.empires[seat].faction.start_for(state.players),
        )
    if players > 3:
        assert not any(state.rivals(*pair) for pair in pairwise(state.order() * 2))


@pytest.mark.rule("PGE-3", "PGE-6")
def test_who_is_first_and_where_the_teacher_starts():
    firsts = set()
    for seed in range(12):
        state = Empires("grey", "blue", "yellow", seed=seed).state
        assert state.first == 2
        assert state.teacher in set(state.ground.near[state.ground.homes[0]]) & set(
            state.ground.layout.middle
        )
        state = Empires("pink", "blue", "green", seed=seed).state
        assert state.teacher in state.ground.near[state.ground.homes[state.first]]
        firsts.add(state.first)
    assert firsts == {0, 1, 2}


@pytest.mark.rule("PGE-4")
@pytest.mark.parametrize(
    ("factions", "order"),
    [(("yellow", "grey"), [0, 1] * 9), (("yellow", "grey", "blue"), [0, 1, 2, 2, 1, 0] * 3)],
)
def test_players_build_ring_by_ring_from_their_mixes(factions, order):
    game, laid = Empires(*factions, building="build"), []
    while game.state.phase is Phase.BUILD:
        [seat], tile = game.due, game.state.tile
        place = game.open(seat)[-1]
        game.play(seat, place + " outward" * (tile.kind is Kind.MUD))
        laid.append((seat, place[0], tile.lot))
    assert [seat for seat, _, _ in laid] == order
    assert "".join(ring for _, ring, _ in laid) == "a" * 6 + "b" * 12
    for seat, mix in enumerate(game.pack.maps[len(factions) - 2].mixes):
        assert Counter(lot for by, _, lot in laid if by == seat) == dict(enumerate(mix))


@pytest.mark.rule("PGE-5")
@COUNTS
def test_mud_keeps_its_distance(players):
    for seed, building in enumerate(["preset", *["random"] * 25]):
        ground = Empires(*[""] * players, building=building, seed=seed).state.ground
        mud = {place for place in ground.places if ground[place].kind is Kind.MUD}
        assert all(mud.isdisjoint(ground.near[p]) for p in (*mud, *ground.homes * (players == 2)))


@pytest.mark.rule("PGE-5")
def test_mud_with_no_place_is_swapped():
    game = Empires("yellow", "grey", building="build").lay(a1="mud", a2="tree", a3="tree", a4="tree")
    game.state.tile = game["tree"]
    game.load(0, "mud", 1, "hill")
    game.play(0, "a5")
    assert (game.due, game.state.tile.id) == ([1], "hill")
    assert "Mud has no legal place" in game.told()
