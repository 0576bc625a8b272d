"""Undo in the service: what it gives back, when it is free, what a request says, and races."""

import asyncio
import random
import zlib
from contextlib import suppress
from functools import partial

import pytest

from engines.core import disclosure, snapshots
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.events import Event, UndoneEvent
from engines.core.typed import read_move
from engines.core.walking import random_move
from engines.core.writer import Writer
from engines.games import GAMES
from engines.games.empires.state import Armed
from engines.store.models.log import MOVES, EntryKind
from engines.tables import game_log
from engines.tables.moderation import Moderator
from engines.tables.people import seats, voting
from engines.tables.play.ending import call_off_game
from engines.tables.records import record
from tests.engines.games.empires.table import Empires
from tests.engines.tables.support import started
from tests.support.driver import NAMES

say = Writer(names=NAMES)


async def play(tables, seat, text):
    return (await tables.submit(1, seat, partial(read_move, text=text)))[0]


async def test_a_secret_pick_is_taken_back_freely_until_it_is_revealed(tables):
    sitting = await started(tables, people=3, game=GAMES["wroth"])
    feats = [sitting.menu(seat).choices()[0].token for seat in range(3)]
    await play(tables, 0, feats[0])
    assert (await tables.moves.undo(1, 0)).awaited == [0, 1, 2]
    for seat in range(3):
        await play(tables, seat, feats[seat])
    vote = (await tables.moves.undo(1, 2)).table.vote
    assert [say(words) for words in (vote.move, *vote.seen)] == [
        "Cy has picked a feat.",
        "part of Ann’s secret choice",
        "part of Bob’s secret choice",
        "what was rolled or drawn",
    ]
    sitting = await agree(tables)
    assert sitting.awaited == [2]
    assert [sitting.view(seat).known.armies[seat].feat.id for seat in range(2)] == feats[:2]


async def agree(tables):
    sitting = await tables.loader.open(await tables.directory.get(1))
    while vote := sitting.table.vote:
        sitting = await tables.moves.act(
            1, voting.unheard(sitting.table)[0], partial(voting.cast, opened=vote.opened, agree=True)
        )
    return sitting


async def test_what_was_drawn_is_drawn_afresh(tables):
    await started(tables, people=1)
    await play(tables, 0, "argos")
    offers = set()
    for _ in range(4):
        offers.add(tuple(lot.tile for lot in (await play(tables, 0, "pass")).view(0).known.lots))
        assert (await tables.moves.undo(1, 0)).view(0).known.round == 1
    assert len(offers) == 4


async def test_an_undo_that_races_with_a_move_leaves_one_game(tables):
    sitting = await started(tables, people=3)
    [first] = sitting.awaited
    sitting = await play(tables, first, "pass")
    move = tables.submit(
        1, sitting.awaited[0], partial(read_move, text="pass"), revision=sitting.table.revision
    )
    undone, moved = await asyncio.gather(tables.moves.undo(1, first), move, return_exceptions=True)
    assert (undone.awaited, isinstance(moved, Refusal)) == ([first], True)


async def test_an_undo_overtakes_a_thinking_computer(tables, monkeypatch):
    await started(tables, people=1, computers=1)
    while await tables.computer.play(1):
        pass
    before = (await tables.loader.open(await tables.directory.get(1))).view(0)
    await play(tables, 0, "pass")
    think = tables.computer.best_moves

    async def slowly(*arguments):
        paths = await think(*arguments)
        await tables.moves.undo(1, 0)
        return paths

    monkeypatch.setattr(tables.computer, "best_moves", slowly)
    assert await tables.computer.play(1)
    assert (await tables.loader.open(await tables.directory.get(1))).view(0) == before


async def arranged(tables, change):
    """Edits the stored position."""
    sitting = await tables.loader.open(await tables.directory.get(1))
    change(sitting._state, sitting.pack.components)
    packed = zlib.compress(snapshots.save(sitting.game, sitting._state).encode())
    await tables._store._database.write(
        "UPDATE snapshots SET state = ? WHERE revision = (SELECT max(revision) FROM snapshots)", packed
    )
    return sitting


async def tailors(tables):
    """Both have picked, and each has two tiles of silk. Returns who acts first, and who second."""
    await started(tables, game=GAMES["rococo"])
    for seat in (0, 1):
        await play(tables, seat, "couturier stitcher sweeper")

    def stock(state, parts):
        state.windows = [None] * 5 + [parts["amber-gown"]]
        yellow = [tile for tile in state.tile_bag if tile.silk == ("yellow", "yellow")]
        others = [tile for tile in state.tile_bag if "yellow" not in tile.silk]
        for shop in state.shops:
            shop.rack = [yellow.pop(), others.pop()]
            state.tile_bag = [tile for tile in state.tile_bag if tile not in shop.rack]

    sitting = await arranged(tables, stock)
    return sitting, sitting.awaited[0], 1 - sitting.awaited[0]


async def test_a_garment_is_taken_back_freely_with_the_silk_that_went_into_it(tables):
    before, first, _ = await tailors(tables)
    assert len((await play(tables, first, "couturier tailor amber gown sell"))._state.shops[first].rack) == 1
    after = await tables.moves.undo(1, first)
    assert (after.table.vote, after._state) == (None, before._state)


async def test_past_anothers_card_both_keep_their_picks_and_their_silk(tables):
    before, first, second = await tailors(tables)
    await play(tables, first, "stitcher no action")
    await play(tables, second, "couturier tailor amber gown sell")
    vote = (await tables.moves.undo(1, first)).table.vote
    assert say(vote.move) == f"{NAMES[first]} takes no action."
    assert [say(words) for words in vote.seen] == [
        f"part of {NAMES[second]}’s picked employees",
        f"part of {NAMES[second]}’s silk tiles",
    ]
    assert (await agree(tables))._state == before._state


async def test_a_rewind_gives_back_as_an_undo_does(tables):
    before, first, second = await tailors(tables)
    await play(tables, first, "couturier tailor amber gown sell")
    await play(tables, second, "sweeper no action")
    await Moderator(tables, 1, 9).rewind(1, before.table.revision)
    assert (await tables.loader.open(await tables.directory.get(1)))._state == before._state


async def test_what_an_earlier_undo_took_back_has_still_been_seen(tables):
    _, first, second = await tailors(tables)
    await play(tables, first, "stitcher no action")
    await play(tables, second, "stitcher no action")
    await tables.moves.undo(1, second)
    assert (await tables.moves.undo(1, first)).table.vote.seen


async def story(tables, seat=None):
    return "\n".join(say(e.text) for e in await tables.directory.events(await tables.directory.get(1), seat))


async def test_a_private_change_neither_bars_an_undo_nor_ends_a_request_and_it_stays(tables):
    await started(tables, people=3, game=GAMES["empires"])
    await play(tables, 0, "1 thrower")
    await play(tables, 1, "orders retreat never")
    sitting = await tables.moves.undo(1, 0)
    assert (sitting.table.vote, sitting.awaited) == (None, [0, 1, 2])
    assert sitting.view(1).known.empires[1].orders.retreat == "never"
    await play(tables, 1, "1 thrower")
    await play(tables, 0, "0 throwers 2 sluggers")
    assert (await tables.moves.undo(1, 1)).table.vote
    assert (await play(tables, 2, "orders retreat always")).table.vote
    await play(tables, 0, "0 throwers 1 slugger")
    sitting = await agree(tables)
    assert (sitting.view(2).known.empires[2].orders.retreat, sitting.awaited) == ("always", [0, 1, 2])
    assert "also took back your private choice: 0 throwers › 1 slugger" in await story(tables, 0)
    assert "slugger" not in await story(tables, 2)


async def test_nor_does_a_rewind_drop_one(tables):
    start = (await started(tables, people=3, game=GAMES["empires"])).table.revision
    await play(tables, 1, "orders retreat never")
    await play(tables, 0, "1 thrower")
    await Moderator(tables, 1, 9).rewind(1, start)
    sitting = await tables.loader.open(await tables.directory.get(1))
    assert (sitting.awaited, sitting.view(1).known.empires[1].orders.retreat) == ([0, 1, 2], "never")


async def test_taking_back_a_private_change_buys_no_time(tables):
    since = (await started(tables, people=3, game=GAMES["empires"])).table.seats[1].since
    await play(tables, 1, "orders retreat never")
    sitting = await tables.moves.undo(1, 1)
    assert (sitting.table.seats[1].since, sitting.view(1).known.empires[1].orders.retreat) == (
        since,
        "hopeless",
    )


def test_a_request_never_tells_of_a_card_that_was_held_back():
    def shown(card, *armed):
        game = Empires().bare().put(0, b2="SS").put(1, b3="S").give(1, card).moving().do("b2 b3 all", "end")
        game.order(1, armed=tuple((game[card], trigger) for trigger in armed))
        return disclosure.shown_by(game.game, game.state, 0, ("fight",), [5, 5, 0], 4)

    assert shown("marbles", Armed.NEVER) == shown("tattle")


async def asking(tables, **options):
    sitting = await started(tables, people=3, **options)
    await play(tables, first := sitting.awaited[0], "pass")
    sitting = await play(tables, (await tables.loader.open(await tables.directory.get(1))).awaited[0], "pass")
    await tables.moves.undo(1, first)
    return first, sitting.awaited[0]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (lambda tables, asker, due: play(tables, due, "pass"), "has moved"),
        (
            lambda tables, asker, due: tables.moves.act(1, due, voting.ask_to_pause),
            "asked for something else",
        ),
        (lambda tables, asker, due: tables.moves.act(1, asker, seats.hand_to_computer), "The computer plays"),
        (lambda tables, asker, due: tables.privacy.forget(asker), "changed hands"),
        (lambda tables, asker, due: Moderator(tables, 1, 9).pause(1, paused=True), "is paused"),
        (lambda tables, asker, due: Moderator(tables, 1, 9).end(1), "is over"),
    ],
)
async def test_a_request_that_lapses_says_so(tables, event, cause):
    asker, due = await asking(tables)
    await event(tables, asker, due)
    [line] = [line for line in (await story(tables)).splitlines() if "has lapsed" in line]
    assert line.startswith(f"{NAMES[asker]}’s request to take back their last move has lapsed")
    assert cause in line


async def test_a_request_that_is_granted_does_not_lapse_and_the_log_marks_what_went(tables):
    await asking(tables)
    sitting = await agree(tables)
    events = await tables.directory.events(sitting.table, None)
    assert ["passes" in say(event.text) for event in events if isinstance(event, UndoneEvent)] == [True, True]
    assert "lapsed" not in await story(tables)


async def test_a_request_is_granted_when_the_last_to_be_asked_is_gone(tables):
    asker, due = await asking(tables)
    [other] = {0, 1, 2} - {asker, due}
    await tables.moves.act(
        1, other, partial(voting.cast, opened=(await tables.directory.get(1)).vote.opened, agree=True)
    )
    await tables.privacy.forget(due)
    assert (await tables.loader.open(await tables.directory.get(1))).awaited == [asker]


async def test_consent_is_asked_again_if_the_computer_shows_the_asker_more(tables):
    asker, due = await asking(tables, hints="on")
    [other] = {0, 1, 2} - {asker, due}
    async with tables.transaction(1) as sitting:
        seats.hand_to_computer(sitting, due)
        opened = sitting.table.vote.opened
    assert sitting.table.vote.seen == ()
    while await tables.computer.play(1):
        pass
    assert [*map(say, (await tables.directory.get(1)).vote.seen)] == ["what was rolled or drawn"]
    with pytest.raises(Refusal, match="That vote is over"):
        await tables.moves.act(1, other, partial(voting.cast, opened=opened, agree=True))


async def test_a_request_that_was_stored_in_english_is_not_asked_again_for_that(tables):
    await started(tables, people=3, game=GAMES["wroth"])
    sitting = await tables.loader.open(await tables.directory.get(1))
    for seat in range(3):
        await play(tables, seat, sitting.menu(seat).choices()[0].token)
    sitting = await tables.moves.undo(1, 2)
    vote = sitting.table.vote
    vote.seen, vote.ayes = tuple(map(say, vote.seen)), [2, 0]
    voting.describe_undo(sitting, await tables.loader.plan_rollback(sitting, vote.target))
    assert vote.ayes == [2, 0]


async def test_a_free_undo_names_a_secret_pick_to_its_owner_alone(tables):
    sitting = await started(tables, people=3, game=GAMES["wroth"])
    feat = sitting.menu(0).choices()[0]
    name = say(feat.label)
    await play(tables, 0, feat.token)
    assert say((await tables.moves.undo(1, 0)).asked_to_undo) == name
    told = (await story(tables)).splitlines()[-1]
    assert (told.startswith("Ann takes back a move: “"), name in told) == (True, False)


async def test_a_request_quotes_a_long_move_whole(tables, monkeypatch):
    told = " ".join(["A move that is told at length."] * 10)
    monkeypatch.setattr(disclosure, "told_by", lambda *_: [Event(told)])
    await asking(tables)
    vote = (await tables.directory.get(1)).vote
    assert [*map(say, (vote.move, *vote.later))] == [told, told]


def secrets_of(state, key, seat):
    """What the seat alone knows, as each game's rules page lists it, read without the core's help."""
    if key == "rococo":
        return {*state.shops[seat].picked, *state.shops[seat].rack}
    if key == "wroth":
        return {state.armies[seat].feat} - {None} if state.phase == "feats" else set()
    return set(state.empires[seat].plans)


@pytest.mark.parametrize(
    ("key", "seed"),
    [("rococo", 1), ("rococo", 2), *((key, n) for key in ("wroth", "empires") for n in range(4))],
)
@pytest.mark.sqlite_only
async def test_every_undo_restores_exactly_and_none_is_a_free_look_at_a_secret(tables, key, seed):
    whim, chance, game = random.Random(seed), FastChance(seed), GAMES[key]
    sitting, given_up, undos = await started(tables, people=3, game=game), [], 0
    for _ in range(40 if key == "wroth" else 110):
        before = [secrets_of(sitting._state, key, seat) for seat in range(3)]
        if sitting.over:
            break
        if whim.random() > 0.22:
            find = partial(random_move, chance=chance)
            sitting, _ = await tables.submit(1, whim.choice(sitting.awaited), find)
            at = sitting.table.revision
            given_up += [
                (at, s, fact) for s in range(3) for fact in before[s] - secrets_of(sitting._state, key, s)
            ]
            continue
        asker = whim.randrange(3)
        with suppress(Refusal):
            vote = (await tables.moves.undo(1, asker)).table.vote
            sitting = await agree(tables)
            *_, undo = (
                e for e in await tables._store.log(1, 0, sitting.table.revision) if e.kind is EntryKind.UNDO
            )
            states = await tables._store.snapshots(1, undo.target)
            assert states[undo.revision] == states[undo.target]
            then = snapshots.load(game, sitting.pack, states[undo.target])
            for at, owner, fact in given_up:
                if at > undo.target and owner != asker and fact in secrets_of(then, key, owner):
                    assert f"{NAMES[owner]}’s" in " ".join(map(say, vote.seen))
            undos += 1
    assert undos
    if not sitting.over:
        async with tables.transaction(1) as sitting:
            call_off_game(sitting, "Enough.")
    log = await tables._store.log(1, 0, sitting.table.revision)
    assert game_log.undone(log) == {e.revision for e in log if e.kind in MOVES} - {
        e.revision for e in game_log.effective_entries(log)
    }
    *_, last = record.replay(
        record.read(record.dump(record.of_table(sitting.table, log, game.house_pack_text)))
    )
    assert snapshots.save(game, last.state) == await tables._store.snapshot(sitting.table)


def test_a_battle_that_another_hand_would_have_drawn_out_still_ends():
    """Bob's Marbles end it with no roll. With any other plan it needs dice that the move never had."""
    game = Empires().bare().put(0, b2="S").put(1, b3="S").give(1, "marbles").moving().do("b2 b3 all", "end")
    game.state.edition = game.game.editions[0]
    assert (1, 0) in disclosure.shown_by(game.game, game.state, 0, ("fight",), [], 4)
