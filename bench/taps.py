"""Taps for a turn, on the bot's own panels, for the moves that `normal` would make: `python -m bench.taps [GAME]`."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, groupby, product, takewhile
from statistics import mean, median

from discord import ui

from bench.steps import NAMES, decisions
from bot.features.move import forms, menu, news
from bot.features.move.controls import Choose, ChooseFromList
from bot.messages.controls import CustomId
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from bot.render.artist import artist_for
from bot.render.phone import SHOWN_WIDTH
from engines.core.chance import FastChance
from engines.core.choices import Menu, Path
from engines.core.errors import Refusal
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form
from engines.core.game import AnyGame, State
from engines.core.keys import follow_key, path_key
from engines.core.orders import form_of
from engines.core.walking import Step, first_question
from engines.games import GAMES
from engines.store.models.table import Table
from engines.tables import game_log

GAMES_EACH, PLAYERS = 6, 3
_MOST_PAGES = 6


@dataclass(frozen=True, slots=True)
class Move:
    table: Table
    seat: int
    topic: str
    asked: Menu
    path: Path
    in_private: bool  # it is not asked on the board
    new_round: bool  # one has begun since the move before
    world: State  # as the seat may imagine it
    news: int  # the height of its latest line


def _moves(game: AnyGame, number: int) -> Iterator[Move]:
    told = 0
    for decision in decisions(game, PLAYERS, "normal", number):
        sitting, seat = decision.sitting, decision.seat
        entries, view = sitting.played.entries, sitting.view(seat)
        asked = game.menu(world := game.imagine(view, FastChance(0)), seat)
        assert asked is not None
        new_round = any(event.headline for entry in entries[told:] for event in entry.events)
        in_private, told = asked.secret or len(sitting.awaited) > 1, len(entries)
        yield Move(
            sitting.table,
            seat,
            game.topic(view.known),
            asked,
            decision.move.path,
            in_private,
            new_round,
            world,
            news.latest_height(MarkdownWriter().at(sitting.table), game_log.since_last_move(entries, seat)),
        )


def _room(move: Move, step: Step) -> int:
    """What the step's picture and the news leave of a private panel."""
    game = GAMES[move.table.game]
    sheet = artist_for(game).draw_step(game.view(move.world, move.seat), NAMES[:PLAYERS], move.seat, step)
    _, _, width, height = sheet.canvas.bounds
    return news.ROOM - height * SHOWN_WIDTH // width - (0 if step.back() else move.news)


def _controls(move: Move, step: Step, page: int) -> dict[str, int]:
    """Where each control on the page leads, and its taps: one for a button, two for an entry in a list."""
    found: dict[str, int] = {}
    asked = menu.question(MarkdownWriter().at(move.table), move.seat, step, page, room=_room(move, step))
    for item in Post(asked).layout().walk_children():
        control = CustomId.parse(getattr(item, "custom_id", ""))
        if control and isinstance(item, ui.Select) and control.action == ChooseFromList.action:
            found |= {control.key + option.value: 2 for option in item.options}
        elif control and control.action == Choose.action and not control.page:
            found[control.key] = 1
    return found


def _ways(moves: Sequence[Move], step: Step, *, reorder: bool = True) -> Iterator[tuple[int, int]]:
    """The taps of each way from this step of the first move, and how many of the moves it makes."""
    move, wanted, here = moves[0], path_key(moves[0].path), path_key(step.path)
    if step.whole:
        yield bool(step.warning), 1
        return
    if (form := form_of(step)) and not form.any_order:
        yield from _by_form(moves, step, form)
    elif form and reorder:
        yield from _in_any_order(moves, form)
    for page in range(_MOST_PAGES):
        controls = _controls(move, step, page)
        if onward := [key for key in controls if wanted.startswith(key) and len(key) > len(here)]:
            key = max(onward, key=len)
            for taps, made in _ways(moves, follow_key(Step(move.asked), key).skip_ahead()):
                yield page + controls[key] + taps, made
            return


def _leads_to(step: Step, tokens: Path, path: Path) -> bool:
    with suppress(Refusal):
        reached = step.reach(tokens).path
        return reached == path or bool(step.menu and step.menu.any_order and sorted(reached) == sorted(path))
    return False


def _by_form(moves: Sequence[Move], step: Step, form: Form) -> Iterator[tuple[int, int]]:
    if not form.separate:
        fillings = product(
            *(
                [p for n in range(f.least, f.most + 1) for p in combinations(f.answers, n)]
                for f in form.fields
            )
        )
        for picks in fillings:
            if _leads_to(step, tuple(t for own in picks for a in own for t in a.tokens), moves[0].path):
                yield _form_taps(form, picks) + bool(Step(moves[0].asked).follow(moves[0].path).warning), 1
                return
        return
    picked: list[list[Answer]] = [[] for _ in form.fields]
    for made, move in enumerate(moves, 1):
        start, lead = (step, ()) if made == 1 else (Step(move.asked), form.again)
        found = [
            (own, answer)
            for field, own in zip(form.fields, picked, strict=True)
            for answer in field.answers
            if answer.tokens and len(own) < field.most and answer not in own
            if _leads_to(start, (*lead, *answer.tokens), move.path)
        ]
        if not found:
            return
        found[0][0].append(found[0][1])
        following = moves[made : made + 1]
        closes = bool(form.closing) and any(
            c.token == form.closing[0] for m in following for c in m.asked.answers()
        )
        if not closes or following[0].path == form.closing:
            yield _form_taps(form, picked), made + closes


def _in_any_order(moves: Sequence[Move], form: Form) -> Iterator[tuple[int, int]]:
    """The rest of the topic's moves, if the form says that their order is free: some by buttons, and then the form.

    Moves that begin alike belong to one field, and keep their order.
    """
    paths = tuple(move.path for move in takewhile(lambda move: move.topic == moves[0].topic, moves))
    heads = {answer.tokens[0] for field in form.fields for answer in field.answers if answer.tokens}
    known: dict[tuple[Path, ...], int] = {(): 0}

    def fewest(at: Move, left: tuple[Path, ...]) -> int:
        ways = list(_all_by_form(at.asked, left))
        firsts = {path[0]: path for path in reversed(left) if path != form.closing or len(left) == 1}
        for path in firsts.values():
            rest = left[: left.index(path)] + left[left.index(path) + 1 :]
            if rest not in known:
                known[rest] = fewest(_after(at, path), rest)
            alone = _ways([replace(at, path=path)], first_question(at.asked), reorder=False)
            ways.append(min(taps for taps, _ in alone) + known[rest])
        return min(ways)

    if all(path[0] in heads or path == form.closing for path in paths):
        yield fewest(moves[0], paths), len(paths)


def _after(move: Move, path: Path) -> Move:
    game, world = GAMES[move.table.game], move.world.clone()
    game.play(world, Step(game.menu(world, move.seat)).follow(path), Referee(FastChance(0), silent=True))
    asked = game.menu(world, move.seat)
    assert asked is not None
    return replace(move, world=world, asked=asked)


def _all_by_form(asked: Menu, paths: Sequence[Path]) -> Iterator[int]:
    """The taps, if one answer in each field makes exactly these moves."""
    if not (form := form_of(Step(asked))):
        return
    left, picks = [path for path in paths if path != form.closing], []
    for field in form.fields:
        heads = {answer.tokens[0] for answer in field.answers if answer.tokens}
        own = [path for path in left if path[0] in heads]
        left = [path for path in left if path[0] not in heads]
        picks.append([answer for answer in field.answers if own == [answer.tokens, *answer.more]])
        if own and not picks[-1]:
            return
    if not left and any(picks):
        asks = not form.closing and len(paths) == 1 and Step(asked).follow(paths[0]).warning
        yield _form_taps(form, picks) + bool(asks)


def _form_taps(form: Form, picks: Sequence[Sequence[Answer]]) -> int:
    """One opens it and one sends it. A list that takes one answer is sent by that answer."""
    if forms.is_inline(form):
        return 1 + len(picks[0]) + (form.fields[0].most > 1)
    return 2 + sum(_field_taps(field, own) for field, own in zip(form.fields, picks, strict=True))


def _field_taps(field: Field, picked: Sequence[Answer]) -> int:
    usual = [answer for answer in field.answers if answer.usual]
    wanted = picked or [answer for answer in field.answers if not answer.tokens]
    ticks = sum(a not in usual for a in wanted) + (field.most > 1) * sum(a not in wanted for a in usual)
    return ticks + (1 + (field.most > 1)) * bool(ticks and forms.is_a_list(field))


def _run_taps(moves: Sequence[Move]) -> list[tuple[str, int]]:
    """The fewest taps for one person's moves in a row, by topic. My move counts, unless a panel is open."""

    @cache
    def best(at: int, panel_open: bool) -> tuple[tuple[str, int], ...]:
        if at == len(moves):
            return ()
        move = moves[at]
        panel_open &= not move.new_round
        my_move = move.in_private and not panel_open
        plans = [
            ((move.topic, my_move + taps), *best(at + made, panel_open or my_move or taps > 1))
            for taps, made in _ways(moves[at:], first_question(move.asked))
        ]
        return min(plans, key=lambda plan: sum(taps for _, taps in plan))

    return [
        (topic, sum(t for _, t in own)) for topic, own in groupby(best(0, False), key=lambda pair: pair[0])
    ]


def main() -> None:
    for game in [GAMES[key] for key in sys.argv[1:]] or GAMES.values():
        taps = defaultdict(list)
        for number in range(GAMES_EACH):
            for _, run in groupby(_moves(game, number), key=lambda move: move.seat):
                for topic, count in _run_taps(list(run)):
                    taps[topic].append(count)
        each = GAMES_EACH * PLAYERS
        print(f"{game.title}: {sum(map(sum, taps.values())) / each:.0f} taps a player in a game")
        for topic, counts in sorted(taps.items(), key=lambda pair: -sum(pair[1])):
            print(
                f"  {topic}: {len(counts) / each:.1f} turns, median {median(counts):g}, mean {mean(counts):.1f}"
            )


if __name__ == "__main__":
    main()
