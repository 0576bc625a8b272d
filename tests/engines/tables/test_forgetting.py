import re

import pytest

from engines.core.errors import Refusal
from engines.core.walking import passing_move
from engines.store.models.table import Status
from engines.store.personal import PersonalStore
from engines.tables import opening, rematches
from engines.tables.moderation import Moderator
from engines.tables.people import seats, voting
from tests.engines.tables.support import play_a_while, started, take

MODERATOR, STRANGER = 8, 9


async def refused(tables, seat, user):
    with pytest.raises(Refusal, match="cannot sit in it again"):
        await take(tables, seat, user)


@pytest.mark.parametrize("user", [MODERATOR, 1], ids=["the moderator", "the removed member"])
async def test_the_bar_of_a_removal_outlives_forgetting(tables, user):
    await started(tables)
    await Moderator(tables, 1, MODERATOR).replace(1, 1, 0, None)
    await tables.privacy.forget(user)
    await refused(tables, 1, user)
    assert await tables._store.naming(user) == []
    await take(tables, 1, STRANGER)


@pytest.mark.parametrize("before", ["playing", "resigned", "lent"])
async def test_a_forgotten_player_cannot_read_a_rivals_offered_seat(tables, before):
    await started(tables, people=3)
    if before == "resigned":
        await tables.moves.resign(1, 0)
    if before == "lent":
        await tables.moves.act(1, 0, seats.offer)
        await take(tables, 0, STRANGER)
    await tables.moves.act(1, 1, seats.offer)
    await tables.privacy.forget(0)
    await refused(tables, 1, 0)
    with pytest.raises(Refusal, match="cannot sit in it again"):
        await Moderator(tables, 1, MODERATOR).replace(1, 2, 0, (0, "P0"))


async def test_marks_differ_between_tables_and_go_when_the_game_ends(tables):
    await started(tables)
    await started(tables)
    await tables.privacy.forget(0)
    [first], [second] = [(await tables.directory.get(number)).forgotten for number in (1, 2)]
    assert first[-4:] != second[-4:]
    await tables.moves.resign(1, 1)
    assert (await tables.directory.get(1)).forgotten == []


async def test_resigning_and_being_forgotten_does_not_cost_the_winner_a_rating(tables):
    await started(tables, people=3)
    await play_a_while(tables)
    await tables.moves.resign(1, 0)
    await tables.privacy.forget(0)
    await tables.moves.resign(1, 1)
    assert [(r.user_id, r.games, r.wins) for r in await tables.directory.ratings(1)] == [(2, 1, 1), (1, 1, 0)]
    rematch, _ = await rematches.open_lobby(tables, 1, opening.Requester(1, 1, 2, "P2"))
    assert (rematch.names, rematch.capacity, [each.name for each in rematch.held]) == (["P2"], 3, ["P1"])


async def test_a_forgotten_substitutes_seat_counts_for_its_owner_again(tables):
    await started(tables, people=1, computers=1)
    await tables.moves.act(1, 0, seats.offer)
    await take(tables, 0, STRANGER)
    await tables.privacy.forget(STRANGER)
    assert [table.id for table in await tables.directory.tables_of(0)] == [1]
    await take(tables, 0, 0)
    assert (await tables.directory.get(1)).people == [0]


async def test_a_table_ends_with_the_last_who_could_come_back(tables):
    await started(tables)
    await tables.moves.act(1, 1, seats.hand_to_computer)
    await tables.privacy.forget(0)
    assert (await tables.directory.get(1)).status is Status.RUNNING
    await tables.privacy.forget(1)
    assert await tables.directory.count_open(1) == 0


async def test_stored_messages_name_no_person_and_a_persons_own_data_has_them_in_english(tables):
    sitting = await started(tables, people=3)
    planner = sitting.view(None).known.order[-1]
    await tables.moves.plan(1, planner, lambda editor: editor.add_move(passing_move(editor.decision().menu)))
    moderator = Moderator(tables, 1, MODERATOR, "Mo")
    await moderator.replace(1, sitting.awaited[0], 0, (STRANGER, "Stranger"))
    await tables.moves.act(1, STRANGER, voting.ask_to_pause)
    await moderator.pause(1, paused=True)
    database = tables._store._database
    texts = [
        *await database.rows("SELECT entry FROM log"),
        *await database.rows("SELECT deed, message FROM audit"),
    ]
    assert not re.search(r"Stranger|\bP[0-9]\b|\bMo\b", str([tuple(row) for row in texts]))
    [table] = (await PersonalStore(database).about(planner))["tables"]
    [move] = table["seats"][0]["planned_moves"]
    assert move.startswith("Pass")
    deeds = [each["deed"] for each in (await PersonalStore(database).about(MODERATOR))["moderation"]]
    assert deeds == [f"Replaced the player in seat {sitting.awaited[0] + 1}.", "Paused the game."]
