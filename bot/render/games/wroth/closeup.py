"""A step inside one place: its armies large, and for each option who would stand there and what that scores."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.frame import SIZE, TITLE_BAR
from bot.render.games.wroth import cards, figures, island, plates, race, style, terrain
from bot.render.games.wroth.style import IVORY, OBSIDIAN, RULE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Choice, Menu
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.wroth.phases import control
from engines.games.wroth.phases.marching import Escort
from engines.games.wroth.phases.preview import preview_of
from engines.games.wroth.phases.question_subjects import Inside
from engines.games.wroth.state import State

_SCENE, _ROW, _HEADING, _MOST_ROWS, _SCALE = 340, 76, 56, 6, 1.5
_LEFT, _RIGHT, _COLUMN = MARGIN + 14, WIDTH - MARGIN - 20, 680

_LABEL = 520


class Row(NamedTuple):
    label: Text
    words: Text
    after: State | None  # unless more remains to be chosen
    lettered: bool = False

    def height(self, say: Writer) -> int:
        return _ROW + cards.text_height(say, self.words)


def draw(state: State, say: Writer, seat: int, menu: Menu, about: Inside) -> PhoneCanvas:
    canvas = race.sheet(state, say, about.order.title)
    _scene(canvas, state, about.region)
    rows = [_row(choice) for choice in menu.answers()]
    key = island.within(island.key(state, (), [about.region]), frame.KEY_ROW, say)
    top = frame.key(canvas, THEME, TITLE_BAR + _SCENE, key) + 6
    room = TALLEST - top - _HEADING - 2 * cards.LINE - 30
    shown = _worth_showing(say, rows, seat, about.region, room)
    notes = _sum(shown, seat, about.region)
    if rest := [row.label for row in rows if row not in shown]:
        notes.insert(0, Message("{n} more: {options}", n=len(rest), options=Listing(rest, "commas")))
    height = _HEADING + sum(row.height(say) for row in shown) + 10 + cards.LINE * len(notes)
    canvas.card(box := Box(MARGIN, top, WIDTH - 2 * MARGIN, height), THEME.paper, THEME.shadow)
    source = (
        Message("Choice")
        if about.origin is None
        else Message("From {place}", place=state.place(about.origin))
    )
    canvas.text(source, _LEFT + 6, top + 30, SMALLEST_TEXT, THEME.faint, room=340)
    columns = _columns(canvas, state, seat, about.region, shown)
    canvas.text(
        Message("Here afterwards"), _COLUMN, top + 30, SMALLEST_TEXT, THEME.faint, align="centre", room=330
    )
    canvas.text(Message("Total"), _RIGHT, top + 30, SMALLEST_TEXT, THEME.faint, align="right", room=180)
    top += _HEADING
    for row in shown:
        _line(canvas, state, seat, about.region, row, top, columns)
        top += row.height(say)
    for note in notes:
        canvas.text(
            note, _LEFT + 6, top + cards.LINE // 2, SMALLEST_TEXT, THEME.faint, room=cards.ROOM, may_cut=True
        )
        top += cards.LINE
    return canvas.trimmed(box.bottom + 20)


def _sum(rows: Sequence[Row], seat: int, region: int) -> list[Text]:
    """A line on the most that the region would pay the seat's side, where that is more than its token."""
    pays = [
        control.pay(after, holder, region)
        for _, _, after, _ in rows
        if region and after and (holder := control.controller(after, region)) is not None
        if holder not in after.enemies(seat)
    ]
    best = max(pays, key=sum, default=None)
    return [Message("It can pay you {sum}.", sum=best.text)] if best and sum(best) > best.token else []


def _row(choice: Choice) -> Row:
    """A choice's row. A choice of elites is shown with as many basic troops as may go with them."""
    onward = Step(None).take(choice).menu
    last = next(onward.answers()) if onward else choice
    preview = preview_of(last)
    after = preview.after() if preview else None
    if onward is None:
        losses = preview.losses.sentences if preview and preview.losses else ""
        letter = preview.letter if preview else ""
        return Row(letter or choice.label, losses, after, bool(letter))
    company = (
        Message("With up to {troops}.", troops=last.label)
        if len(onward.options) > 1
        else Message("With {troops}.", troops=last.label)
    )
    if isinstance(escort := choice.preview, Escort):
        return Row(escort.letter, Joined([Message("{elites}.", elites=escort.names), company]), after, True)
    return Row(choice.label, company, after)


def _worth_showing(say: Writer, rows: Sequence[Row], seat: int, region: int, room: int) -> list[Row]:
    """The rows to show: those that spell out a button's letter, and the ends of each run that comes to the same."""

    def result(row: Row) -> object:
        return row.after and (control.controller(row.after, region), control.side_due(row.after, seat))

    runs = [list(run) for _, run in groupby(rows, result)]
    lettered = [row for row in rows if row.lettered] if len(rows) <= _MOST_ROWS else []
    wanted = [*lettered, *(run[-1] for run in runs), *(run[0] for run in runs), *rows]
    kept: list[Row] = []
    for row in wanted:
        if row not in kept and len(kept) < _MOST_ROWS and row.height(say) <= room:
            kept.append(row)
            room -= row.height(say)
    return [row for row in rows if row in kept]


def _scene(canvas: Canvas, state: State, region: int) -> None:
    canvas.image.paste(terrain.backdrop(state.pack.regions, region, WIDTH, _SCENE), (0, TITLE_BAR))
    if region:
        plates.draw(canvas, state, region, plates.around(canvas, state, region, WIDTH // 2, TITLE_BAR + 46))
    else:
        _sign(canvas, Message("Shores: no points"), TITLE_BAR + 46, OBSIDIAN, IVORY)
    present = [seat for seat, army in enumerate(state.armies) if army.troops[region]]
    holder, y = control.controller(state, region) if region else None, TITLE_BAR + 178
    if not present:
        _sign(canvas, Message("Nobody is here yet"), y, IVORY, THEME.ink)
    room = (WIDTH - 2 * MARGIN) // max(1, len(present))
    for place, seat in enumerate(present):
        army, look, x = state.armies[seat], style.look_of(state, seat), MARGIN + room * place + room // 2
        elites = army.elites(region)
        pitch = min(104, (room - 150) // max(1, len(elites)))
        middle = x - pitch * len(elites) // 2
        for number, piece in reversed(list(enumerate(elites, 1))):
            figures.elite(canvas, look, piece, middle + 16 + pitch * number, y, _SCALE)
        figures.warrior(canvas, look, army.troops[region], middle, y, _SCALE, crowned=seat == holder)
        name = style.name_of(state, canvas.say, seat)
        width = min(room - 8, fonts.width(name, SMALLEST_TEXT, BOLD) + 28)
        canvas.rounded(Box(x - width // 2, y + 96, width, 52), OBSIDIAN, 14)
        canvas.text(name, x, y + 122, SMALLEST_TEXT, IVORY, BOLD, "centre", width - 16, may_cut=True)


def _sign(canvas: Canvas, text: Text, y: int, colour: str, ink: str) -> None:
    frame.tag(canvas, text, (WIDTH + canvas.width(text, SIZE, BOLD) + 30) // 2, y, colour, ink)


def _due(state: State, after: State, seat: int) -> str:
    was, now = control.side_due(state, seat), control.side_due(after, seat)
    return f"{was} → {now}" if now != was else str(now)


def _columns(canvas: Canvas, state: State, seat: int, region: int, rows: Sequence[Row]) -> dict[int, int]:
    """Each army's `x`, the same in every row."""
    afters = [row.after for row in rows if row.after]
    present = [
        s for s in range(len(state.armies)) if any(one.armies[s].troops[region] for one in (state, *afters))
    ]
    left = _LEFT + 8 + min(_LABEL, max((cards.option_width(canvas, row.label) for row in rows), default=0))
    right = _RIGHT - 8 - max((fonts.width(_due(state, one, seat), SIZE, BOLD) for one in afters), default=0)
    pitch = min(84, (right - left) // max(1, len(present)))
    width = pitch * len(present)
    first = max(left, min(_COLUMN - width // 2, right - width)) + pitch // 2
    return {owner: first + pitch * place for place, owner in enumerate(present)}


def _line(
    canvas: Canvas, state: State, seat: int, region: int, row: Row, top: int, columns: dict[int, int]
) -> None:
    y = top + _ROW // 2 + 4
    canvas.fill(Box(_LEFT, top, _RIGHT - _LEFT, 2), RULE)
    cards.option(canvas, row.label, _LEFT, y, _LABEL)
    cards.write(canvas, row.words, _LEFT + 6, top + _ROW - 4)
    if not (after := row.after):
        return
    due = _due(state, after, seat)
    canvas.text(
        due,
        _RIGHT,
        y,
        SIZE,
        THEME.faint if control.side_due(after, seat) == control.side_due(state, seat) else THEME.ink,
        BOLD,
        "right",
    )
    holder = control.controller(after, region) if region else None
    for owner, x in columns.items():
        figures.shield(
            canvas, style.look_of(state, owner), after.armies[owner].troops[region], x, y, owner == holder
        )
