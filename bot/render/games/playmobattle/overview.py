"""The pictures that ask nothing: the board, its details, and the lobby's preview of an uploaded shelf."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.artist import Section, Sheet
from bot.render.canvas import Box
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, layout, players, shelf, signs, text
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.phone import TALLEST
from engines.core.words import count, shorten
from engines.games.playmobattle.pack import STATS, Colour
from engines.games.playmobattle.phases import descriptions, flow
from engines.games.playmobattle.state import State

_TOP, _FOOT = frame.TITLE_BAR + 14, 18


def board(state: State, viewer: int | None, names: Sequence[str]) -> Sheet:
    canvas = frame.sheet(THEME, "Playmobattle", flow.status(state))
    top = players.draw(canvas, state, names, _TOP)
    seat = state.waiting[0] if viewer is None and state.waiting else viewer
    whose = "the last" if seat is None else f"{shorten(names[seat], 12)}’s"
    display = Display(changes.since(state, seat))
    leads = [signs.LEADS.entry] if players.leaders(state) else []
    entries = [*leads, *shelf.key(state, display, whose)]
    plan = layout.whole(state.shelf, top, _room(top, entries), range(shelf.SMALL[0], shelf.LABELLED.stop))
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, [*leads, *shelf.key(state, display, whose, drawn)])
    return Sheet("board", canvas.trimmed(bottom + 8), [*text.players(state), *text.shelf(state, plan.cells)])


def _room(top: int, entries: Sequence[frame.KeyEntry]) -> int:
    return TALLEST - top - frame.key_height(entries) - _FOOT


def statistics(state: State, viewer: int | None) -> list[Sheet]:
    """The sheets of the shelf with its statistics.

    A tall shelf takes two. A wide one shows the part around the viewer's boxes or the latest change.
    """
    display, last = Display(stats=STATS, powers=[*Colour]), len(state.units) - 1
    if not layout.fits_across(state.shelf):
        seat = state.waiting[0] if viewer is None and state.waiting else viewer
        wanted = [*([] if seat is None else state.owned(seat)), *(mark.target for mark in state.marks[-1:])]
        return [_with_statistics(state, "statistics", "Statistics", wanted, display)]
    if _shows_whole(state, display):
        return [_with_statistics(state, "statistics", "Statistics", (), display)]
    return [
        _with_statistics(state, "statistics", "The top shelves", (), display),
        _with_statistics(state, "lower", "The bottom shelves", [last], display),
    ]


def _shows_whole(state: State, display: Display) -> bool:
    return layout.is_readable(state.shelf, _room(_TOP, shelf.key(state, display, "")), shelf.WITH_STATS[0])


def _with_statistics(state: State, name: str, title: str, wanted: Sequence[int], display: Display) -> Sheet:
    entries = shelf.key(state, display, "")
    plan = layout.around(state.shelf, _TOP, _room(_TOP, entries), shelf.WITH_STATS, wanted)
    spaces = (f"{len(plan.cells)} of " if len(plan.cells) < len(state.units) else "") + count(
        len(state.units), "space"
    )
    canvas = frame.sheet(THEME, title, spaces)
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, shelf.key(state, display, "", drawn))
    return Sheet(name, canvas.trimmed(bottom + 8), text.shelf(state, plan.cells))


def colours(state: State) -> Sheet:
    canvas, y = frame.sheet(THEME, "Powers", "By the packaging’s colour"), frame.TOP
    powers = descriptions.colours(state.pack.numbers)
    for colour, (name, power) in powers.items():
        box = Box(EDGE, y, INNER, 144)
        canvas.card(box, THEME.paper, THEME.shadow)
        signs.power(colour).draw(canvas, box.x + 50, box.middle, 76)
        canvas.text(name, box.x + 100, box.y + 48, SIZE, THEME.ink, BOLD)
        canvas.text(f"{colour} pack", box.x + 100, box.y + 92, SIZE, THEME.faint)
        canvas.passage(power, Box(box.x + 384, box.y, box.width - 388, box.height), SIZE, THEME.ink)
        y = box.bottom + 9
    lines = [f"{name} ({colour} packaging): {power}" for colour, (name, power) in powers.items()]
    return Sheet("colours", canvas.trimmed(y + 6), [Section("Powers", lines)])


def preview(state: State) -> list[Sheet]:
    """The shelf with its statistics. One too large for that comes whole, and then its top left corner."""
    corner = Display(stats=STATS, painted=True)
    if _shows_whole(state, corner):
        return [_with_statistics(state, "board", "Your shelf, as I read it", (), corner)]
    canvas = frame.sheet(THEME, "Your shelf, as I read it", count(len(state.units), "box", "boxes"))
    display = Display(painted=True)
    entries = shelf.key(state, display, "")
    plan = layout.whole(state.shelf, _TOP, _room(_TOP, entries), range(shelf.SMALL[0], shelf.LABELLED.stop))
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, shelf.key(state, display, "", drawn))
    whole = Sheet("board", canvas.trimmed(bottom + 8), text.shelf(state, plan.cells))
    return [whole, _with_statistics(state, "corner", "Its top left corner", (), corner)]
