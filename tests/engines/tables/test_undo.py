"""Undo in the service: the barrier, races, and that it is never a way to peek."""

import asyncio
import random
from contextlib import suppress
from functools import partial

import pytest

from engines.core import snapshots
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.typed import read_move
from engines.core.walking import random_move
from engines.games import GAMES
from engines.store.records import Kind
from engines.tables import history, record, voting
from tests.engines.tables.support import started


async def play(tables, seat, text):
    return (await tables.submit(1, seat, partial(read_move, text=text)))[0]


async def test_a_secret_pick_is_taken_back_freely_until_it_is_revealed(tables):
    sitting = await started(tables, people=3, game=GAMES["wroth"])
    feats = [sitting.menu(seat).choices()[0].token for seat in range(3)]
    await play(tables, 0, feats[0])
    assert (await tables.undo(1, 0)).awaited == [0, 1, 2]
    for seat in range(3):
        await play(tables, seat, feats[seat])
    assert (await tables.undo(1, 2)).table.vote
    sitting = await agree(tables)
    assert sitting.awaited == [0, 1, 2]
    assert [sitting.view(seat).known.armies[seat].feat for seat in range(3)] == [None] * 3


async def agree(tables):
    sitting = await tables.open(await tables.get(1))
    while vote := sitting.table.vote:
        sitting = await tables.act(
            1, voting.unheard(sitting.table)[0], partial(voting.cast, opened=vote.opened, agree=True)
        )
    return sitting


async def test_what_was_drawn_is_drawn_afresh(tables):
    await started(tables, people=1)
    await play(tables, 0, "argos")
    offers = set()
    for _ in range(4):
        offers.add(tuple(lot.tile for lot in (await play(tables, 0, "pass")).view(0).known.lots))
        assert (await tables.undo(1, 0)).view(0).known.round == 1
    assert len(offers) == 4


async def test_an_undo_that_races_with_a_move_leaves_one_game(tables):
    sitting = await started(tables, people=3)
    [first] = sitting.awaited
    sitting = await play(tables, first, "pass")
    move = tables.submit(
        1, sitting.awaited[0], partial(read_move, text="pass"), revision=sitting.table.revision
    )
    undone, moved = await asyncio.gather(tables.undo(1, first), move, return_exceptions=True)
    assert (undone.awaited, isinstance(moved, Refusal)) == ([first], True)


async def test_an_undo_overtakes_a_thinking_computer(tables, monkeypatch):
    await started(tables, people=1, computers=1)
    while await tables.play_computer(1):
        pass
    before = (await tables.open(await tables.get(1))).view(0)
    await play(tables, 0, "pass")
    think = tables.liked_moves

    async def slowly(*arguments):
        paths = await think(*arguments)
        await tables.undo(1, 0)
        return paths

    monkeypatch.setattr(tables, "liked_moves", slowly)
    assert await tables.play_computer(1)
    assert (await tables.open(await tables.get(1))).view(0) == before


def secrets_of(sitting, seat):
    """What the seat alone knows, as each game's rules page lists it, read without the core's help."""
    state = sitting.view(seat).known
    if sitting.game.key == "rococo":
        return {("card", c.id) for c in state.shops[seat].picked} | {
            ("tile", t.id) for t in state.shops[seat].rack
        }
    if sitting.game.key == "wroth":
        return (
            {("feat", state.armies[seat].feat.id)}
            if state.armies[seat].feat and state.phase == "feats"
            else set()
        )
    return {("plan", plan.id) for plan in state.empires[seat].plans} | (
        {("cart", state.empires[seat].cart)} - {("cart", None)}
    )


@pytest.mark.parametrize("key", ["rococo", "wroth", "empires"])
@pytest.mark.parametrize("seed", range(4))
async def test_no_sequence_of_moves_and_undos_lets_a_shown_secret_stay(tables, key, seed):
    """Whenever an undo goes back to where a seat held a secret that was since given up, that kind is renewed."""
    whim, chance, game = random.Random(seed), FastChance(seed), GAMES[key]
    sitting, held, given_up, undos = await started(tables, people=3, game=game), {}, [], 0
    kinds = {"card": 0, "tile": 1, "feat": 0, "plan": 0, "cart": 2}
    for _ in range(40 if key == "wroth" else 110):
        before = [secrets_of(sitting, seat) for seat in range(3)]
        held[sitting.table.revision] = before
        if sitting.over:
            break
        if whim.random() > 0.22:
            sitting, _ = await tables.submit(
                1, whim.choice(sitting.awaited), partial(random_move, chance=chance)
            )
            given_up += [
                (sitting.table.revision, s, fact)
                for s in range(3)
                for fact in before[s] - secrets_of(sitting, s)
            ]
            continue
        with suppress(Refusal):
            asked = await tables.undo(1, whim.randrange(3))
            sitting = await agree(tables)
            undo = [e for e in await tables.store.log(1, 0, sitting.table.revision) if e.kind is Kind.UNDO][
                -1
            ]
            shown = {
                (s, kinds[fact[0]])
                for at, s, fact in given_up
                if at > undo.target and fact in held[undo.target][s]
            }
            assert shown <= set(history.shown_in(undo.path))
            assert asked.table.vote or not shown
            for seat, kind in shown:
                chosen = {fact[0] for fact in secrets_of(sitting, seat)} & {"card", "feat", "cart"}
                assert kind not in {kinds[name] for name in chosen}
            assert game.census(sitting._state) == game.census(game.imagine(sitting.view(0), chance))
            undos += 1
    assert undos
    if not sitting.over:
        async with tables.changing(1) as sitting:
            sitting.end("Enough.")
    log = await tables.store.log(1, 0, sitting.table.revision)
    *_, last = record.replay(
        record.read(record.dump(record.of_table(sitting.table, log, game.house_pack_text)))
    )
    assert snapshots.save(game, last.state) == await tables.store.snapshot(sitting.table)
