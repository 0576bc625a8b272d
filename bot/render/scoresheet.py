"""The final score sheet, in the game's own colours."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.artist import Picture, Section, Sheet, Theme, drawable_names
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, line_height, mix
from bot.render.fonts import BOLD, TEXT
from bot.render.phone import TALLEST
from engines.core.results import Forfeit, Result
from engines.core.words import listing, who, with_names

_RANK, _ROW, _TIGHTEST_ROW, _GAP, _COLUMN = 70, 64, 46, 12, 100
_INNER = WIDTH - 2 * MARGIN
FORFEITS = {Forfeit.RESIGNED: "resigned", Forfeit.REMOVED: "removed", Forfeit.ABSENT: "absent"}
VOIDED = "Voided: the result stands, but is unrated."


def verdict(result: Result) -> str:
    winners = result.winners
    if result.verdict:
        return result.verdict
    if not winners:
        return "Nobody wins."
    if len(result.totals) == 1:
        return f"{who(0)} finishes with {result.totals[0]} points."
    return f"{listing(map(who, winners))} {'wins' if len(winners) == 1 else 'share the win'}!"


def ranking(result: Result) -> list[int]:
    return sorted(range(len(result.places)), key=result.places.__getitem__)


def forfeit_text(result: Result, seat: int) -> str:
    """Why the seat counts as last whatever its score, or nothing. A substitute is not the one who left."""
    if (forfeit := result.forfeit_of(seat)) is None:
        return ""
    return "seat forfeited" if seat in result.taken_over else FORFEITS[forfeit]


def total_text(result: Result, seat: int) -> str:
    """The seat's score, such as `12` or `12 · resigned`."""
    return " · ".join(filter(None, (str(result.totals[seat]), forfeit_text(result, seat))))


def _note(result: Result) -> str:
    return f"{VOIDED} {result.note}".strip() if result.voided else result.note


def score_text(result: Result) -> list[Section]:
    lines = [
        f"{who(seat)}: {result.totals[seat]} points"
        f" ({', '.join(f'{line.label.lower()} {line.figures[seat]}' for line in result.lines)})."
        for seat in ranking(result)
    ]
    return [Section("Final score", [verdict(result), *lines, _note(result)])]


def score_sheet(theme: Theme, title: str, result: Result, names: Sequence[str]) -> Picture:
    return draw(theme, title, result, names).picture(names)


def draw(theme: Theme, title: str, result: Result, names: Sequence[str]) -> Sheet:
    """Draws the ranking, then each way to score, and then as much of the note as there is room for."""
    shown, order = drawable_names(names), ranking(result)
    note = fonts.wrapped(with_names(f"{result.verdict} {_note(result)}", shown), frame.SIZE, _INNER)
    top, line = frame.TOP + len(order) * (_RANK + _GAP) + _GAP, line_height(frame.SIZE)
    room = TALLEST - top - 2 * _GAP - len(note) * line
    row = min(_ROW, max(_TIGHTEST_ROW, room // (len(result.lines) + 2)))
    table = Box(MARGIN, top, _INNER, row * (len(result.lines) + 2))
    canvas = frame.sheet(theme, title, "Unrated" if result.voided else "Final score")
    for place, seat in enumerate(order):
        box = Box(MARGIN, frame.TOP + place * (_RANK + _GAP), _INNER, _RANK)
        _rank(canvas, theme, box, result, seat, shown[seat])
    _breakdown(canvas, theme, table, result, order)
    y = table.bottom + _GAP
    for words in note[: max(0, (TALLEST - y) // line)]:
        canvas.text(words, MARGIN, y + line // 2, frame.SIZE, theme.paper, room=_INNER, may_cut=True)
        y += line
    return Sheet("score", canvas.trimmed(y + _GAP), score_text(result))


def _rank(canvas: Canvas, theme: Theme, box: Box, result: Result, seat: int, name: str) -> None:
    won = seat in result.winners
    canvas.card(box, theme.accent if won else theme.paper, theme.shadow)
    if won:
        canvas.icon("laurel-crown", box.x + 56, box.middle, 60, theme.ink)
    else:
        place = str(result.places[seat]) if result.winners else "–"
        canvas.text(place, box.x + 56, box.middle, 44, theme.faint, BOLD, "centre")
    room = 740
    if forfeit := forfeit_text(result, seat):
        room -= _GAP + frame.tag(canvas, forfeit, box.x + 112 + room, box.middle, theme.ink, theme.paper)
    frame.nameplate(canvas, seat, name, box.x + 112, box.middle, theme.ink, room, 44)
    canvas.text(str(result.totals[seat]), box.right - 32, box.middle, 54, theme.ink, BOLD, "right")


def _breakdown(canvas: Canvas, theme: Theme, box: Box, result: Result, order: list[int]) -> None:
    canvas.card(box, theme.paper, theme.shadow)
    row, labels = box.height // (len(result.lines) + 2), box.width - _COLUMN * len(order)
    centres = [box.x + labels + _COLUMN * place + _COLUMN // 2 for place in range(len(order))]
    for x, seat in zip(centres, order, strict=True):
        seats.mark(canvas, seat, x, box.y + row // 2, row - 8)
    for number, line in enumerate(result.lines, start=1):
        band = Box(box.x, box.y + number * row, box.width, row)
        face = BOLD if line.strong else TEXT
        if line.strong:
            canvas.fill(band, mix(theme.paper, theme.accent, 0.35))
        canvas.fill(Box(band.x, band.y, band.width, 2), mix(theme.paper, theme.ink, 0.12))
        if line.icon:
            canvas.icon(line.icon, band.x + 34, band.middle, 42, theme.faint)
        canvas.text(line.label, band.x + 66, band.middle, frame.SIZE, theme.ink, face, room=labels - 56)
        for x, seat in zip(centres, order, strict=True):
            canvas.text(str(line.figures[seat]), x, band.middle, frame.SIZE, theme.ink, face, "centre")
    total = Box(box.x, box.bottom - row, box.width, row)
    canvas.rounded(total, theme.ink, top=False)
    canvas.text("Score", total.x + 66, total.middle, frame.SIZE, theme.paper, BOLD)
    for x, seat in zip(centres, order, strict=True):
        canvas.text(str(result.totals[seat]), x, total.middle, 44, theme.accent, BOLD, "centre")
