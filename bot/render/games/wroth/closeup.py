"""A step inside one place: its armies large, and for each option who would stand there and what that scores."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import figures, furniture, plates, ranks, scenery, style, terrain
from bot.render.games.wroth.figures import HEADLESS, Force
from bot.render.games.wroth.furniture import GAP, HEADER, INNER
from bot.render.games.wroth.land import ROW
from bot.render.games.wroth.scenery import CLOSE
from bot.render.games.wroth.style import GOLD, INKED, IVORY, LARGE, LINE, SMALL, THEME
from bot.render.games.wroth.warriors import WIDE
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice, Menu
from engines.core.messages import Joined, Listing, Message, Text, Wordings
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.wroth.phases import control
from engines.games.wroth.phases.marching import Escort
from engines.games.wroth.phases.preview import preview_of
from engines.games.wroth.phases.question_subjects import Inside
from engines.games.wroth.state import State

_TOP, _LABEL, _MOST_SHOWN = HEADER + CLOSE + 54, 70, 6
_TEXT = (INNER - GAP) // 2 - 28  # the width of an option's words


class Row(NamedTuple):
    label: Text
    words: Text
    after: State | None  # unless more remains to be chosen
    lettered: bool = False


def draw(state: State, say: Writer, seat: int, menu: Menu, about: Inside) -> PhoneCanvas:
    canvas, rows = furniture.sheet(state, say, seat), [_row(choice) for choice in menu.answers()]
    _scene(canvas, state, about)
    caption = Wordings(Message("Who is here afterwards, and what you would score"), Message("Afterwards"))
    canvas.text(caption, WIDTH / 2, _TOP - 28, SMALL, GOLD, align="centre", room=INNER)
    room = TALLEST_WITH_KEY - _TOP - 2 * LINE
    wordy = max(furniture.text_height(say, row.words, _TEXT) for row in rows)
    # The armies are only shields where that lets every option be spelt out.
    height, lines = _LABEL + ROW + 6 + wordy, ceil(min(_MOST_SHOWN, len(rows)) / 2)
    bare = lines * (height + GAP) > room
    height = min(room - GAP, height - ROW + HEADLESS if bare else height)
    shown = _worth_showing(rows, seat, about.region, min(_MOST_SHOWN, 2 * (room // (height + GAP))))
    lines = ceil(len(shown) / 2)
    area = Box(GAP, _TOP, INNER, lines * (height + GAP) - GAP)
    for row, box in zip(shown, furniture.in_pairs(area, len(shown), GAP), strict=True):
        _option(canvas, state, seat, about.region, row, box, bare)
    notes, top = _sum(shown, seat, about.region), area.bottom + GAP
    if rest := [row.label for row in rows if row not in shown]:
        notes.insert(0, Message("{n} more: {options}", n=len(rest), options=Listing(rest, "commas")))
    for note in notes:
        canvas.text(note, MARGIN, top + LINE // 2, SMALL, IVORY, room=WIDTH - 2 * MARGIN, may_cut=True)
        top += LINE
    return canvas.trimmed(top + (0 if notes else 4))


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


def _worth_showing(rows: Sequence[Row], seat: int, region: int, most: int) -> list[Row]:
    """The rows to show: those that spell out a button's letter, and the ends of each run that comes to the same."""

    def result(row: Row) -> object:
        return row.after and (control.controller(row.after, region), control.side_due(row.after, seat))

    runs = [list(run) for _, run in groupby(rows, result)]
    lettered = [row for row in rows if row.lettered] if len(rows) <= _MOST_SHOWN else []
    kept: list[Row] = []
    for row in (*lettered, *(run[-1] for run in runs), *(run[0] for run in runs), *rows):
        if row not in kept and len(kept) < most:
            kept.append(row)
    return [row for row in rows if row in kept]


def _scene(canvas: Canvas, state: State, about: Inside) -> None:
    region, y = about.region, HEADER + 38
    kind = terrain.of(state.pack.regions[region - 1], region) if region else terrain.BEACH
    canvas.fit(scenery.close_view(kind), Box(0, HEADER, WIDTH, CLOSE))
    canvas.text(about.order.title, MARGIN, y, LARGE, IVORY, THEME.face, room=330, may_cut=True, edge=INKED)
    if about.origin is not None:
        source = Message("From {place}", place=state.place(about.origin))
        canvas.text(source, WIDTH - MARGIN, y, SMALL, IVORY, BOLD, "right", 330, may_cut=True, edge=INKED)
    if region:
        plate = plates.group(plates.of(state, canvas.say, region), 352)
        plate.draw(canvas, Box.around(WIDTH // 2, y, plate.width, plate.height))
    else:
        canvas.text(Message("Shores: no points"), WIDTH / 2, y, SMALL, IVORY, BOLD, "centre", 350, edge=INKED)
    present = [seat for seat, army in enumerate(state.armies) if army.troops[region]]
    if not present:
        canvas.text(
            Message("Nobody is here yet"),
            WIDTH / 2,
            HEADER + 230,
            LARGE,
            IVORY,
            THEME.face,
            "centre",
            edge=INKED,
        )
        return
    for seat, box in zip(
        present, Box(MARGIN, HEADER + 70, WIDTH - 2 * MARGIN, 180).cells(len(present), gap=8), strict=True
    ):
        force = figures.force_at(state, seat, region)
        figures.army(force, figures.columns_in(box.width)).draw(canvas, box)
        name = style.name_of(state, canvas.say, seat)
        canvas.text(
            name,
            box.centre,
            box.bottom + 24,
            SMALL,
            IVORY,
            BOLD,
            "centre",
            box.width,
            may_cut=True,
            edge=INKED,
        )


def _crowned(state: State, region: int) -> list[Force]:
    """The armies there. They have no banner over them, so the controller wears the crown."""
    holder = control.controller(state, region) if region else None
    look = None if holder is None else style.look_of(state, holder)
    return [force._replace(crowned=force.look == look) for force in ranks.at(state, region)]


def _option(canvas: Canvas, state: State, seat: int, region: int, row: Row, box: Box, bare: bool) -> None:
    furniture.slip(canvas, box)
    frame.option(canvas, row.label, box.centre, box.y + 37, box.width - 12)
    armies = Box(box.x + 8, box.y + _LABEL, box.width - 16, HEADLESS if bare else ROW)
    furniture.write(
        canvas, row.words, Box(box.x + 14, armies.bottom + 2, _TEXT, box.bottom - armies.bottom), THEME.ink
    )
    if not (after := row.after):
        return
    was, now = control.side_due(state, seat), control.side_due(after, seat)
    due, ink = (f"{was} → {now}", THEME.ink) if now != was else (str(now), THEME.faint)
    used = canvas.text(due, box.right - 16, armies.middle - 20, 44, ink, BOLD, "right")
    unit = canvas.text(
        Message("points"), box.right - 16, armies.middle + 19, SMALL, THEME.faint, align="right", room=160
    )
    armies = armies._replace(width=armies.width - max(used, unit) - 16)
    if not (present := _crowned(after, region)):
        canvas.text(
            Message("Nobody"),
            armies.centre,
            armies.middle,
            LARGE,
            THEME.faint,
            THEME.face,
            "centre",
            armies.width,
        )
    elif bare:
        row_width = min(armies.width, WIDE * len(present))
        places = Box.around(armies.centre, armies.middle, row_width, HEADLESS).cells(len(present), gap=0)
        for force, place in zip(present, places, strict=True):
            figures.headless(force).draw(canvas, place)
    else:
        for group, place in ranks.row(present, armies):
            group.draw(canvas, place)
