from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.games.rococo.kinds import Colour
from engines.games.rococo.phases import scoring
from tests.engines.games.rococo.table import Table

NUMBERS = Table().pack.numbers


@pytest.mark.rule("ROC-23", "ROC-30")
def test_full_tens_of_livre_score_and_the_rest_breaks_ties():
    table = Table(players=4)
    for shop, livre in zip(table.shops, (29, 21, 29, 19), strict=True):
        shop.livre = livre
    result = table.game.result(table.state)
    assert (result.totals, result.places) == ((2, 2, 2, 1), (1, 3, 1, 4))


@pytest.mark.rule("ROC-24")
def test_the_last_queens_favor_scores_three():
    table = Table()
    table.state.round = 7
    table.play(0, "couturier favor")
    table.rest_round()
    assert (table.due, table.line("Queen's Favor")) == ([], (3, 0))


# The Royal Hall for 4 pays 6 and 3. Its spaces 0 to 2 have a thimble.
@pytest.mark.rule("ROC-25")
@pytest.mark.parametrize(
    ("spaces", "musician", "paid"),
    [
        ([(3, 4), (0,), (), ()], 1, (6, 3, 0, 0)),
        ([(3,), (0,), (), ()], 0, (3, 6, 0, 0)),
        ([(3,), (4,), (), ()], 1, (3, 6, 0, 0)),
        ([(3, 4), (5, 6), (0,), ()], 2, (6, 6, 0, 0)),
        ([(3, 4), (5,), (6,), ()], 3, (6, 3, 3, 0)),
        ([(3, 4), (5,), (6,), ()], 2, (6, 0, 3, 0)),
        ([(3,), (), (), ()], 1, (6, 0, 0, 0)),
    ],
)
def test_a_hall_pays_by_garments_then_thimbles_then_the_musician(spaces, musician, paid):
    table = Table(players=4)
    for seat, own in enumerate(spaces):
        for space in own:
            table.rent(seat, "amber-gown", 0, space)
    table.fund(musician, "musician", 0)
    assert table.line("Hall majorities") == paid


@pytest.mark.rule("ROC-26", "ROC-27")
@pytest.mark.parametrize(
    ("players", "fireworks", "hall"), [(4, (3, 7), (6, 3)), (3, (2, 6), (5, 2)), (2, (0, 6), (5, 0))]
)
def test_most_fireworks_ties_to_the_dearest_and_two_players_get_no_second(players, fireworks, hall):
    table = Table(players=players)
    table.fund(0, "firework", 1, 2)
    table.fund(1, "firework", 0, 3)
    table.rent(0, "amber-gown", 0, 0)
    table.rent(1, "amber-gown", 0, 4)
    assert (table.line("Most fireworks")[:2], table.line("Hall majorities")[:2]) == (fireworks, hall)


@pytest.mark.rule("ROC-28")
@given(st.lists(st.integers(2, 4), max_size=4), st.lists(st.integers(2, 3), max_size=4))
def test_the_balcony_is_the_best_of_all_assignments(garments, fireworks):
    places = [*fireworks, *[1] * len(garments)]
    best = max(sum(map(int.__mul__, garments, chosen)) for chosen in permutations(places, len(garments)))
    assert scoring.balcony_gain(garments, fireworks) == best - sum(garments)


@pytest.mark.rule("ROC-29")
@given(st.lists(st.sampled_from(Colour), max_size=6), st.integers(1, 3), st.sampled_from([4, 5, 8]))
def test_statue_sets_are_the_best_of_all_assignments(colours, statues, cap):
    def points(sets):
        return sum(
            min(cap, 2 * len({c for c, s in zip(colours, sets, strict=True) if s == n}))
            for n in range(statues)
        )

    best = max(map(points, product(range(statues), repeat=len(colours))))
    assert scoring.statue_points(colours, statues, NUMBERS.model_copy(update={"statue_most": cap})) == best


@pytest.mark.rule("ROC-28", "ROC-29", "ROC-30")
def test_a_whole_score_sheet():
    table = Table(livre=23)
    table.rent(0, "sapphire-gown", 0, 0)
    table.rent(0, "amber-gown", 0, 2)
    table.rent(0, "rose-gown", 1, 2)
    table.fund(0, "firework", 3)
    table.fund(0, "statue", 0)
    result = table.game.result(table.state)
    assert {str(line.label): line.figures[0] for line in result.lines if line.figures[0]} == {
        "Livre": 2,
        "Hall majorities": 5 + 4,
        "Most fireworks": 6,
        "Balcony": 4 * 2,
        "Statue sets": 6,
        "Garments": 4 + 2 + 3,
        "Decorations": 8 + 2,
    }
    assert (result.totals[0], result.winners) == (50, (0,))
