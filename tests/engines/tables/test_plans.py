"""Whatever is planned, in every game."""

import random
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import pytest

from bot.features.board import panel as board
from bot.features.plans.controls import Aim
from bot.features.plans.overview_panel import overview
from bot.features.plans.question_panel import question
from bot.features.plans.step_panel import one_step
from bot.messages import screen
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from engines.core import snapshots
from engines.core.chance import FastChance
from engines.core.errors import Refusal
from engines.core.keys import WIDTH
from engines.core.walking import Step, passing_move, random_move
from engines.games import GAMES
from engines.store.models.log import EntryKind
from engines.store.models.plan import Caution, Plan
from engines.store.models.table import Seat, Table
from engines.tables.people import seats
from engines.tables.plans import playing
from engines.tables.plans.editing import MOST_STEPS, PlanEditor
from engines.tables.plans.following import follow
from engines.tables.play.moves import play_move
from engines.tables.play.sitting import Sitting
from engines.tables.play.starting import start_game
from tests.engines.tables.support import move, started, take


def start(key, seed):
    table = Table(1, key, 1, 1, 3, "", bytes([seed]), seats=[Seat(f"P{n}", n + 1) for n in range(3)])
    return start_game(table, GAMES[key], GAMES[key].house_pack)


def plan_anything(editor, whim, chance):
    def any_move(number=None):
        return random_move(editor.decision(number).menu, chance)

    editor.set_caution(whim.choice(list(Caution)))
    for _ in range(whim.randrange(6)):
        with suppress(Refusal):
            number = whim.randrange(len(editor.steps) or 1)
            whim.choice(
                [
                    *[lambda _: editor.add_move(any_move())] * 6,
                    lambda _: editor.pass_phase(),
                    lambda n: editor.add_fallback(n, any_move(n)),
                    lambda n: editor.choose_again(n, any_move(n)),
                    editor.switch_passing,
                    editor.switch_repeating,
                    lambda n: editor.bid_between(n, 0, whim.randrange(9)),
                    editor.remove,
                ]
            )(number)
    editor.save()


def say_at(sitting):
    return MarkdownWriter().at(sitting.table)


def seen_by_others(sitting, seat):
    views = [snapshots.save(sitting.game, sitting.view(n).known) for n in (None, 0, 1, 2) if n != seat]
    plans = [overview(say_at(sitting), PlanEditor(sitting, n)).parts[:2] for n in range(3) if n != seat]
    return views, plans, board.digest(sitting), sitting.table.revision, sitting.table.drawn


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("key", GAMES)
def test_a_plan_plays_only_legal_moves_and_shows_in_no_other_view(key, seed):
    """A twin table knows no plans, and gets each move as if it were typed."""
    sitting, twin, whim, chance = start(key, seed), start(key, seed), random.Random(seed), FastChance(seed)
    for _ in range(40):
        if sitting.over:
            break
        seat, logged = whim.randrange(3), len(sitting.played.entries)
        before = seen_by_others(sitting, seat)
        plan_anything(editor := PlanEditor(sitting, seat), whim, chance)
        assert seen_by_others(sitting, seat) == before
        say = say_at(sitting)
        shown = [
            overview(say, editor).parts,
            *(one_step(say, editor, n).parts for n in range(len(editor.steps))[:1]),
        ]
        if editor.copy().decision:
            asked = question(say, editor, Aim())
            shown.append([asked.above, *asked.below(screen.HEIGHT)])
        assert all(Post([*parts, "a picture", "its game"]).fits() for parts in shown)
        if not playing.due(sitting.table):
            mover = sitting.awaited[0]
            play_move(sitting, mover, random_move(sitting.question(mover), chance))
        while due := playing.due(sitting.table):
            playing.play_next(sitting, due[0])
        for entry in sitting.played.entries[logged:]:
            if entry.kind is EntryKind.MOVE:
                play_move(twin, entry.seat, Step(twin.question(entry.seat)).follow(entry.path))
    assert [(e.events, e.outcomes) for e in sitting.played.entries] == [
        (e.events, e.outcomes) for e in twin.played.entries
    ]
    assert sitting.table.fingerprint == twin.table.fingerprint
    assert sum(entry.planned for entry in sitting.played.entries) >= 10


@pytest.mark.parametrize("key", GAMES)
def test_the_copy_is_the_same_whatever_is_hidden_from_its_owner(key):
    sitting, chance = start(key, 0), FastChance(0)
    for _ in range(8):
        play_move(sitting, seat := sitting.awaited[0], random_move(sitting.question(seat), chance))
    table = deepcopy(sitting.table)
    table.seed = b"another"
    other = Sitting(table, sitting.game, sitting.pack, sitting.game.imagine(sitting.view(0), FastChance(9)))
    editors = PlanEditor(sitting, 0), PlanEditor(other, 0)
    for editor in editors:
        chance = FastChance(1)
        for _ in range(5):
            editor.add_move(random_move(editor.decision().menu, chance))
    assert len({(e.steps, snapshots.save(sitting.game, e.copy().state)) for e in editors}) == 1


def pass_phase(editor):
    editor.pass_phase()


async def idle_seat(tables):
    sitting = await started(tables, people=3)
    seat = sitting.view(None).known.order[-1]
    await tables.moves.plan(1, seat, pass_phase)
    assert (await tables.directory.get(1)).seats[seat].plan.steps
    return seat


async def test_a_substitute_inherits_no_plan(tables):
    seat = await idle_seat(tables)
    await tables.moves.act(1, seat, seats.offer)
    await take(tables, seat, 7)
    assert (await tables.directory.get(1)).seats[seat].plan == Plan()


async def test_an_undo_drops_plans_and_says_so_to_their_owners_alone(tables):
    seat = await idle_seat(tables)
    [mover] = (await tables.loader.open(await tables.directory.get(1))).awaited
    await move(tables)
    table = (await tables.moves.undo(1, mover)).table
    assert not table.seats[seat].plan.steps
    assert ["undo" in str(each.plan.stopped) for each in table.seats] == [n == seat for n in range(3)]


async def test_a_plan_that_fails_loses_nobody_their_move(tables, monkeypatch):
    seat = await idle_seat(tables)
    monkeypatch.setattr(playing, "follow", lambda *_: 1 / 0)
    while seat not in (await tables.loader.open(await tables.directory.get(1))).awaited:
        await move(tables)
    assert (await tables.directory.get(1)).seats[seat].plan.stopped == playing.FAILED


def test_the_longest_plan_fits_its_panel_and_a_longer_is_refused():
    editor, chance = PlanEditor(start("rococo", 0), 0), FastChance(0)
    editor.add_move(random_move(editor.decision().menu, chance))
    wordy = replace(editor.steps[0], moves=(replace(editor.steps[0].moves[0], words="*" * 300),) * 5)
    steps = tuple(replace(wordy, round=9, status=f"{n} {'_' * 99}") for n in range(MOST_STEPS))
    editor.sitting.table.seats[0].plan = Plan(steps, stopped="*" * 999)
    editor = PlanEditor(editor.sitting, 0)
    assert Post(overview(say_at(editor.sitting), editor).parts).fits()
    with pytest.raises(Refusal, match="at most 50 moves"):
        editor.add_move(random_move(editor.decision().menu, chance))


@pytest.mark.parametrize("caution", Caution)
def test_only_the_bold_play_a_move_from_made_up_draws_among_new_choices(caution):
    """Not even a pass, which would look the same among any tiles."""
    sitting = start("peloponnes", 0)
    editor = PlanEditor(sitting, seat := sitting.awaited[0])
    editor.set_caution(caution)
    while not any(step.guessed for step in editor.steps):
        editor.add_move(passing_move(editor.decision().menu))
    editor.save()
    while playing.due(sitting.table) or seat not in sitting.awaited:
        if playing.due(sitting.table):
            playing.play_next(sitting, seat)
        else:
            play_move(sitting, other := sitting.awaited[0], passing_move(sitting.question(other)))
    bold = caution is Caution.BOLD
    assert sitting.view(None).known.round == 2 + bold
    assert ("not on offer when you planned" in str(sitting.table.seats[seat].plan.stopped)) != bold


@pytest.mark.parametrize("as_a_move", [True, False])
def test_doing_nothing_is_not_played_once_there_is_more_to_choose_from(as_a_move):
    editor = PlanEditor(sitting := start("peloponnes", 0), sitting.awaited[0])
    editor.add_move(passing_move(editor.decision().menu)) if as_a_move else editor.pass_phase()
    with_one_tile_less = replace(editor.steps[0], offered=editor.steps[0].offered[WIDTH:])
    verdict = follow(editor.decision(0), [with_one_tile_less], Caution.NORMAL)
    assert (verdict.move is None, "was not on offer" in str(verdict.reason)) == (as_a_move, as_a_move)
