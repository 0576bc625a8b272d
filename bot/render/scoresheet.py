"""The final score sheet, in the game's own colours."""

from collections.abc import Sequence

from bot.render import fonts, frame, seats
from bot.render.artist import Picture, Section, Sheet, Theme, drawable_names
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas, line_height, mix
from bot.render.fonts import BOLD, TEXT
from engines.core.results import Result
from engines.core.words import listing, who, with_names

_RANK, _ROW, _LABELS, _NOTE = 92, 64, 360, 30
_INNER = WIDTH - 2 * MARGIN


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


def score_text(result: Result) -> list[Section]:
    lines = [
        f"{who(seat)}: {result.totals[seat]} points"
        f" ({', '.join(f'{line.label.lower()} {line.figures[seat]}' for line in result.lines)})."
        for seat in ranking(result)
    ]
    return [Section("Final score", [verdict(result), *lines, result.note])]


def score_sheet(theme: Theme, title: str, result: Result, names: Sequence[str]) -> Picture:
    shown, order = drawable_names(names), ranking(result)
    note = with_names(f"{result.verdict} {result.note}", shown)
    table = Box(
        MARGIN, frame.TOP + len(order) * (_RANK + 14) + 10, _INNER, _ROW * (len(result.lines) + 2) + 24
    )
    notes = len(fonts.wrapped(note, _NOTE, _INNER)) * line_height(_NOTE)
    canvas = frame.page(theme, table.bottom + notes + 48, title, "Final score")
    for row, seat in enumerate(order):
        _rank(
            canvas,
            theme,
            Box(MARGIN, frame.TOP + row * (_RANK + 14), _INNER, _RANK),
            result,
            seat,
            shown[seat],
        )
    _breakdown(canvas, theme, table, result, order)
    canvas.paragraph(note, MARGIN, table.bottom + 42, _NOTE, theme.paper, _INNER)
    return Sheet("score", canvas, score_text(result)).picture(names)


def _rank(canvas: Canvas, theme: Theme, box: Box, result: Result, seat: int, name: str) -> None:
    won = seat in result.winners
    canvas.card(box, theme.accent if won else theme.paper, theme.shadow)
    if won:
        canvas.icon("laurel-crown", box.x + 56, box.middle, 68, theme.ink)
    else:
        place = str(result.places[seat]) if result.winners else "–"
        canvas.text(place, box.x + 56, box.middle, 44, theme.faint, BOLD, "centre")
    frame.nameplate(canvas, seat, name, box.x + 112, box.middle, theme.ink, 740, 44)
    canvas.text(str(result.totals[seat]), box.right - 32, box.middle, 60, theme.ink, BOLD, "right")


def _breakdown(canvas: Canvas, theme: Theme, box: Box, result: Result, order: list[int]) -> None:
    canvas.card(box, theme.paper, theme.shadow)
    column = (box.width - _LABELS) // len(order)
    centres = [box.x + _LABELS + column * place + column // 2 for place in range(len(order))]
    for x, seat in zip(centres, order, strict=True):
        seats.mark(canvas, seat, x, box.y + 42, 54)
    for row, line in enumerate(result.lines, start=1):
        band = Box(box.x, box.y + 14 + row * _ROW, box.width, _ROW)
        face = BOLD if line.strong else TEXT
        if line.strong:
            canvas.fill(band, mix(theme.paper, theme.accent, 0.35))
        canvas.fill(Box(band.x, band.y, band.width, 2), mix(theme.paper, theme.ink, 0.12))
        if line.icon:
            canvas.icon(line.icon, band.x + 44, band.middle, 44, theme.faint)
        canvas.text(line.label, band.x + 84, band.middle, 34, theme.ink, face, room=_LABELS - 84)
        for x, seat in zip(centres, order, strict=True):
            canvas.text(str(line.figures[seat]), x, band.middle, 38, theme.ink, face, "centre")
    total = Box(box.x, box.bottom - _ROW - 10, box.width, _ROW + 10)
    canvas.rounded(total, theme.ink, top=False)
    canvas.text("Score", total.x + 84, total.middle, 38, theme.paper, BOLD)
    for x, seat in zip(centres, order, strict=True):
        canvas.text(str(result.totals[seat]), x, total.middle, 44, theme.accent, BOLD, "centre")
