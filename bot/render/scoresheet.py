"""The final score sheet, in the game's own colours."""

from bot.render import fonts, frame, seats
from bot.render.artist import Picture, Section, Sheet, drawable_names
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD, TEXT, line_height
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST
from bot.render.theme import Theme
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.results import Forfeit, Result
from engines.core.words import who
from engines.core.writer import Writer

_RANK, _ROW, _TIGHTEST_ROW, _GAP, _COLUMN = 70, 64, 46, 12, 100
_INNER = WIDTH - 2 * MARGIN
FORFEITS = {
    Forfeit.RESIGNED: Message("resigned"),
    Forfeit.REMOVED: Message("removed"),
    Forfeit.ABSENT: Message("absent"),
}
VOIDED = Message("Voided: the result stands, but is unrated.")


def verdict(result: Result) -> Text:
    winners = result.winners
    if result.verdict:
        return result.verdict
    if not winners:
        return Message("Nobody wins.")
    if len(result.totals) == 1:
        return Plural(
            "{player} finishes with {n} point.",
            "{player} finishes with {n} points.",
            result.totals[0],
            player=who(0),
        )
    if len(winners) == 1:
        return Message("{player} wins!", player=who(winners[0]))
    return Message("{players} share the win!", players=Listing(map(who, winners)))


def ranking(result: Result) -> list[int]:
    return sorted(range(len(result.places)), key=result.places.__getitem__)


def forfeit_text(result: Result, seat: int) -> Text:
    """Why the seat counts as last whatever its score, or nothing. A substitute is not the one who left."""
    if (forfeit := result.forfeit_of(seat)) is None:
        return ""
    return Message("seat forfeited") if seat in result.taken_over else FORFEITS[forfeit]


def total_text(result: Result, seat: int) -> Text:
    """The seat's score, such as `12` or `12 · resigned`."""
    return Joined([result.totals[seat], forfeit_text(result, seat)], " · ")


def _note(result: Result) -> Text:
    return Joined([VOIDED, result.note]) if result.voided else result.note


def score_text(result: Result) -> list[Section]:
    def line(seat: int) -> Text:
        parts = (Message("{source} {n}", source=each.label, n=each.figures[seat]) for each in result.lines)
        return Plural(
            "{player}: {n} point ({parts}).",
            "{player}: {n} points ({parts}).",
            result.totals[seat],
            player=who(seat),
            parts=Listing(parts, "commas"),
        )

    return [Section(Message("Final score"), [verdict(result), *map(line, ranking(result)), _note(result)])]


def score_sheet(theme: Theme, title: str, result: Result, say: Writer) -> Picture:
    return draw(theme, title, result, say).picture(say.names)


def draw(theme: Theme, title: str, result: Result, say: Writer) -> Sheet:
    """Draws the ranking, then each way to score, and then as much of the note as there is room for."""
    shown, order = drawable_names(say.names, say.language), ranking(result)
    say = Writer(say.language, shown)
    note = fonts.wrapped(say(Joined([result.verdict, _note(result)])), frame.SIZE, _INNER)
    top, line = frame.TOP + len(order) * (_RANK + _GAP) + _GAP, line_height(frame.SIZE)
    room = TALLEST - top - 2 * _GAP - len(note) * line
    row = min(_ROW, max(_TIGHTEST_ROW, room // (len(result.lines) + 2)))
    table = Box(MARGIN, top, _INNER, row * (len(result.lines) + 2))
    canvas = frame.sheet(
        theme, title, Message("Unrated") if result.voided else Message("Final score"), say=say
    )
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
    frame.nameplate(canvas, seat, name, box.x + 112, box.middle, theme.ink, room, 44, theme=theme)
    canvas.text(str(result.totals[seat]), box.right - 32, box.middle, 54, theme.ink, BOLD, "right")


def _breakdown(canvas: Canvas, theme: Theme, box: Box, result: Result, order: list[int]) -> None:
    canvas.card(box, theme.paper, theme.shadow)
    row, labels = box.height // (len(result.lines) + 2), box.width - _COLUMN * len(order)
    centres = [box.x + labels + _COLUMN * place + _COLUMN // 2 for place in range(len(order))]
    for x, seat in zip(centres, order, strict=True):
        seats.mark(canvas, seat, x, box.y + row // 2, row - 8, theme)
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
    canvas.text(Message("Score"), total.x + 66, total.middle, frame.SIZE, theme.paper, BOLD)
    for x, seat in zip(centres, order, strict=True):
        canvas.text(str(result.totals[seat]), x, total.middle, 44, theme.accent, BOLD, "centre")
