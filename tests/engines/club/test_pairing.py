"""Whole seasons for 2 to 200 entrants, with results drawn by lot."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engines.club.leagues import divisions, pairing, results, rounds, standings
from engines.store.models.league import Entrant, Format, League, Stage, Terms

entrants, sizes, seeds = st.integers(2, 200), st.integers(2, 6), st.integers(0, 999)
few = settings(max_examples=20)


def season(kind, people, size, seed=0, *, blocks=(), leavers=0, previous=None, **terms):
    whim = random.Random(seed)
    league = League(1, 1, 1, Terms("L", kind, ("wroth",), size, "daily", 0, 10**7, **terms), Stage.RUNNING)
    league.entrants = [Entrant(n + 1, f"P{n}") for n in range(people)]
    divisions.seed(league, dict.fromkeys(range(1, people + 1), 0), previous)
    while rounds.has_more(league):
        league.rounds.append(rounds.next_round(league, {frozenset(pair) for pair in blocks}, 0))
        for match in league.rounds[-1].matches:
            match.absent = results.absentees(league, match, blocks)
            results.walk_over(match)
            match.places |= {n: whim.randint(1, len(match.seated)) for n in match.seated}
        if len(league.rounds) <= leavers:
            whim.choice(league.entrants).withdrawn = True
    league.stage = Stage.FINISHED
    return league


def meetings(league):
    return Counter(frozenset(pair) for match in league.matches for pair in combinations(match.players, 2))


def byes(league):
    return Counter(match.players[0] for match in league.matches if len(match.players) == 1)


def seated(round_):
    return sorted(n for match in round_.matches for n in match.players)


def test_in_a_circle_everyone_meets_everyone_once():
    for people in (*range(2, 34), 199, 200):
        schedule = [pairing.circle(range(people), n) for n in range(people - 1 + people % 2)]
        assert all(sorted(n for pair in each for n in pair) == list(range(people)) for each in schedule)
        pairs = [frozenset(pair) for each in schedule for pair in each]
        assert len(pairs) == len(set(pairs)) == people * (people - 1) // 2 + people * (people % 2)


@few
@given(entrants, seeds)
@example(2, 0)
@example(200, 0)
def test_a_round_robin_for_two_is_complete_in_each_division_and_shares_the_first_seat(people, seed):
    league = season(Format.ROUND_ROBIN, people, 2, seed)
    groups = [divisions.members(league, n) for n in range(divisions.count(league))]
    assert max(map(len, groups)) <= min(12, min(map(len, groups)) + 1)
    assert meetings(league) == Counter(frozenset(pair) for group in groups for pair in combinations(group, 2))
    lead = Counter()
    for first, second in (match.players for match in league.matches if len(match.players) == 2):
        lead.update({first: 1, second: -1})
    assert max(map(abs, lead.values())) <= 3


@few
@given(entrants, seeds)
@example(2, 0)
@example(13, 0)
@example(200, 0)
def test_a_swiss_for_two_repeats_no_pair_and_no_bye(people, seed):
    league = season(Format.SWISS, people, 2, seed)
    assert len(league.rounds) == (people - 1).bit_length()
    assert all(seated(each) == list(range(people)) for each in league.rounds)
    assert set(meetings(league).values()) | set(byes(league).values()) == {1}


@settings(max_examples=12)
@given(entrants, st.integers(3, 6), seeds)
@example(200, 4, 0)
def test_a_swiss_of_larger_tables_seats_everyone_evenly_and_in_a_large_field_repeats_nobody(
    people, size, seed
):
    league = season(Format.SWISS, people, size, seed)
    for each in league.rounds:
        tables = [len(match.players) for match in each.matches]
        assert seated(each) == list(range(people))
        assert 2 <= min(tables) <= max(tables) <= min(size, min(tables) + 1)
    assert people < 2 * size * size or set(meetings(league).values()) == {1}


@pytest.mark.parametrize(
    ("people", "size", "least"), [(9, 3, 0.85), (12, 3, 0.9), (12, 4, 0.8), (11, 5, 0.75)]
)
def test_a_round_robin_of_larger_tables_lets_most_meet_and_none_often(people, size, least):
    met = meetings(season(Format.ROUND_ROBIN, people, size))
    assert len(met) >= least * people * (people - 1) / 2
    assert max(met.values()) <= 3


@given(entrants, sizes, seeds, st.integers(0, 3))
@example(2, 2, 0, 0)
@example(200, 2, 0, 0)
def test_a_knock_out_seats_just_those_who_went_through_down_to_one_final(people, size, seed, leavers):
    league = season(Format.KNOCK_OUT, people, size, seed, leavers=leavers)
    left = list(range(people))
    for each, shape in zip(league.rounds, rounds.knock_out_tables(people, size), strict=True):
        assert (seated(each), [len(match.players) for match in each.matches]) == (left, shape)
        left = sorted(n for match in each.matches for n in standings.through(league, match))
    [final] = league.rounds[-1].matches
    assert leavers or final.places[standings.winner(league)] == min(final.places.values())
    assert sorted(byes(league)) == list(range(2 ** (people - 1).bit_length() - people if size == 2 else 0))


@few
@given(st.integers(2, 40), sizes, seeds, st.sampled_from([Format.SWISS, Format.ROUND_ROBIN]))
def test_whoever_has_withdrawn_gets_no_seat_and_no_title(people, size, seed, kind):
    league = season(kind, people, size, seed, leavers=1)
    [gone] = standings.out(league)
    assert not any(gone in match.seated for each in league.rounds[1:] for match in each.matches)
    assert standings.winner(league) != gone


@few
@given(st.integers(12, 60), st.integers(2, 4), seeds)
def test_a_swiss_pairs_around_blocks(people, size, seed):
    blocks = {(0, people // 2), (1, 0), (2, 3)}
    assert (
        meetings(season(Format.SWISS, people, size, seed, blocks=blocks))
        .keys()
        .isdisjoint(map(frozenset, blocks))
    )


def test_the_two_best_go_up_the_two_last_go_down_and_newcomers_start_at_the_bottom():
    first = season(Format.ROUND_ROBIN, 12, 2, repeats=True, division=6)
    upper, lower = ([first.entrants[row.number].user_id for row in standings.table(first, n)] for n in (0, 1))
    second = season(Format.ROUND_ROBIN, 14, 2, previous=first, repeats=True, division=8)
    now = [{second.entrants[n].user_id for n in divisions.members(second, d)} for d in (0, 1)]
    assert now == [{*upper[:4], *lower[:2]}, {*upper[4:], *lower[2:], 13, 14}]
