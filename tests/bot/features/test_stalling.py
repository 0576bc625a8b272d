import pytest

from engines.core.errors import Refusal
from engines.tables.people import stalling
from tests.support.server import answer, labels, words


async def stalled(server, *people):
    """The table, the person whose time is up, and the others."""
    table = await server.start(*people)
    [late] = table.awaited
    await server.wait(24.1)
    return table, late, [person for person in people if person is not late]


def nudges(table):
    return [post for post in table.posts if "has nudged you" in words(post)]


async def test_nothing_can_be_done_before_time_is_up_nor_by_a_spectator_or_the_late_player(server):
    table = await server.start(server.ann, server.bob)
    [late], tables = table.awaited, server.env.bot.tables
    seat = table.people.index(late)
    other = table.people[1 - seat]
    await server.wait(23)
    assert "Nudge" not in labels(await table.press(other, "More"))
    with pytest.raises(Refusal, match="no longer late"):
        await tables.moves.act(table.id, other.id, lambda s, own: stalling.let_computer_decide(s, own, seat))
    await server.wait(1.1)
    offered = ["Nudge" in labels(await table.press(person, "More")) for person in (other, late, server.cy)]
    assert offered == [True, False, False]


async def test_a_table_has_one_nudge_for_each_day_that_it_has_waited(server):
    table, late, [first, second] = await stalled(server, server.ann, server.bob, server.cy)
    opened_earlier = await table.press(second, "More")
    await table.press(first, "More", "Nudge")
    assert "Nudge" not in labels(await table.press(second, "More"))
    assert "nudged already" in words(answer(await second.click(opened_earlier, label="Nudge")))
    assert [table.pinged(post) for post in nudges(table)] == [[late.id]]
    await server.wait(24)
    await table.press(second, "More", "Nudge")
    assert len(nudges(table)) == 2


async def test_the_computer_makes_one_decision_and_a_second_click_makes_none(server):
    table, late, [other] = await stalled(server, server.ann, server.bob)
    first, second = [await table.press(other, "More") for _ in range(2)]
    assert "counts against them alone" in words(first)
    await other.click(first, label="Computer decides")
    assert "no longer late" in words(answer(await other.click(second, label="Computer decides")))
    stored = (await table.stored()).table
    assert (table.awaited, stored.unrated, stored.seats[stored.seat_of(late.id)].person) == (
        [other],
        False,
        True,
    )


async def test_most_of_the_others_open_a_seat_which_its_player_can_take_back(server):
    table, late, [first, second] = await stalled(server, server.ann, server.bob, server.cy)
    take = f"Take seat {table.people.index(late) + 1}"
    await table.press(first, "More", "Open their seat")
    assert (take in labels(table.board), table.pinged(table.board)) == (False, [second.id])
    assert "about your seat" in words(await table.press(late, "Decline"))
    await table.press(second, "Agree")
    await table.press(server.member("Dee"), take)
    assert "Dee" in (await table.stored()).table.names
    await table.press(late, "More", "Take my seat back")
    assert (await table.stored()).table.names == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize("ending", ["moved", "declined"])
async def test_the_vote_on_a_seat_fails(server, ending):
    table, late, [first, second] = await stalled(server, server.ann, server.bob, server.cy)
    await table.press(first, "More", "Open their seat")
    await (table.slash(late, "move", move="pass") if ending == "moved" else table.press(second, "Decline"))
    stored = (await table.stored()).table
    assert (stored.vote, any(seat.offered for seat in stored.seats)) == (None, False)


async def test_a_moderator_sees_how_long_a_table_has_waited(server):
    await server.start(server.ann, server.bob)
    moderator = server.moderator()
    for hours, shown in ((0.51, "30 minutes"), (5, "5 hours"), (70, "3 days")):
        await server.wait(hours)
        assert f"(awaited for {shown})" in words(answer(await moderator.slash(server.channel, "gm tables")))
