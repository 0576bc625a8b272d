import pytest

from engines.club.queue import best_seating
from engines.core.errors import Refusal
from engines.store.tickets import Ticket
from engines.tables.moderation import Moderator
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import wait


def ticket(user, games=("wroth",), pace="daily", players=2, channel=1, sees=()):
    return Ticket(1, user, f"P{user}", games, pace, players, channel, sees)


def test_the_longest_waiting_gets_the_game_and_the_opponent_nearest_in_rating():
    tickets = [ticket(1, ("wroth", "rococo")), ticket(2), ticket(3), ticket(4, ("rococo",))]
    ratings = {("wroth", 1): 1500, ("wroth", 2): 900, ("wroth", 3): 1400, ("rococo", 4): 1300}
    seating = best_seating(tickets, ratings, ())
    assert (seating.game, [each.user_id for each in seating.tickets]) == ("wroth", [1, 3])
    seating = best_seating(tickets, ratings, {(3, 1)})
    assert (seating.game, [each.user_id for each in seating.tickets]) == ("rococo", [1, 4])


def test_a_table_opens_only_where_all_can_see_it():
    assert best_seating([ticket(1, channel=5), ticket(2, channel=6)], {}, ()) is None
    assert best_seating([ticket(1, channel=5, sees=(6,)), ticket(2, channel=6)], {}, ()).channel_id == 6


async def test_only_the_same_pace_and_size_meet_and_a_table_uses_up_its_tickets(club):
    for each in (ticket(1, players=3), ticket(2, pace="live"), ticket(3), ticket(4, players=3)):
        assert await club.queue.join(each) is None
    table = await club.queue.join(ticket(5, players=3))
    assert (table.status, table.names) == ("running", ["P1", "P4", "P5"])
    assert [each.user_id for each in await club.queue.waiting(1)] == [2, 3]


async def test_a_ticket_runs_out(club):
    await club.queue.join(ticket(1))
    await wait(club.tables, 7 * DAY)
    assert await club.queue.join(ticket(2)) is None


async def test_lifting_a_block_seats_those_whom_it_kept_apart(club):
    await club.exclusions.block(1, 2, "P2")
    assert [await club.queue.join(ticket(user)) for user in (1, 2)] == [None, None]
    await club.exclusions.unblock(1, (await club.exclusions.blocks_of(1))[0].id)
    await club.queue.seat_all()
    assert (await club.tables.directory.get(1)).names == ["P1", "P2"]


async def test_a_ban_and_being_forgotten_each_end_a_wait(club):
    await club.queue.join(ticket(1))
    await club.exclusions.ban(Moderator(club.tables, 1, 99), 1, "P1")
    with pytest.raises(Refusal, match="banned"):
        await club.queue.join(ticket(1))
    await club.queue.join(ticket(2))
    await club.tables.privacy.forget(2)
    assert await club.queue.waiting(1) == []
