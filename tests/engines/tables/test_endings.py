"""However a game ends, its table, its outcome and its league's match give the same result."""

import pytest

from engines.club.leagues import results
from engines.club.leagues.points import points_in
from engines.core.results import Forfeit, Result
from engines.store.models.league import Match
from engines.store.models.table import Seat, Table
from engines.tables.moderation import Moderator
from engines.tables.people import seats
from engines.tables.results import table_result
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import play_a_while, started, take, wait


async def everywhere(tables):
    """The places and forfeits on which all agree, and the league's points."""
    table, outcome, match = (
        await tables.directory.get(1),
        await tables.finished.outcome(1),
        Match([0, 1], "peloponnes"),
    )
    result = (await tables.loader.open(table)).result()
    results.take(match, outcome)
    gone = [result.forfeit_of(seat) for seat in (0, 1)]
    assert (table.result, result.voided) == (result, outcome.voided)
    assert list(result.places) == [p.place for p in outcome.placings] == list(match.places.values())
    assert gone == [p.forfeit for p in outcome.placings]
    return result.winners, gone, [points_in(match, player) for player in (0, 1)]


async def test_nobody_wins_if_both_are_absent(tables):
    await started(tables, timeout="strict", level="easy")
    while (await tables.directory.get(1)).status == "running":
        await wait(tables, DAY)
        await tables.computer.play(1)
    assert await everywhere(tables) == ((), ["absent", "absent"], [0, 0])


async def test_a_removed_players_seat_does_not_win_when_the_other_resigns(tables):
    await started(tables)
    await Moderator(tables, 1, 8).replace(1, 0, 0, (9, "Sub"))
    await tables.moves.resign(1, 1)
    assert await everywhere(tables) == ((), ["removed", "resigned"], [0, 0])


async def test_a_voided_resignation_stands(tables):
    await started(tables)
    await play_a_while(tables)
    await tables.moves.resign(1, 0)
    await Moderator(tables, 1, 8).void(1)
    assert await everywhere(tables) == ((1,), ["resigned", None], [0, 1])
    assert (await tables.finished.outcome(1)).voided


async def test_a_game_that_is_called_off_is_a_tie_whoever_had_forfeited(tables):
    await started(tables)
    await tables.moves.act(1, 0, seats.offer)
    await take(tables, 0, 9)
    await tables.privacy.forget(0)
    await Moderator(tables, 1, 8).end(1)
    assert await everywhere(tables) == ((), [None, None], [0.5, 0.5])


@pytest.mark.parametrize(("by_the_rules", "places"), [((1, 2), (2, 1)), ((2, 3), (3, 2))])
def test_a_forfeit_comes_last_and_makes_no_winner_where_the_rules_have_none(by_the_rules, places):
    table = Table(1, "empires", 1, 1, 2, "", b"", seats=[Seat("A", 1, forfeit=Forfeit.ABSENT), Seat("B", 2)])
    result = table_result.of_game(table, Result((9, 5), by_the_rules, ()), unfinished=False)
    assert (result.places, table_result.with_forfeits(table, result)) == (places, result)
