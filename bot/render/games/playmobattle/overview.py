"""The pictures that ask nothing: the board, its details, and the lobby's preview of an uploaded shelf."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.artist import Section, Sheet
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import changes, layout, players, shelf, signs, text
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import Box
from bot.render.phone import TALLEST
from engines.core.messages import Message, Plural, Text
from engines.core.words import shorten
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import STATS, Colour
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import State

_TOP, _FOOT = frame.TITLE_BAR + 14, 18
_AS_READ = Message("Your shelf, as I read it")


def board(say: Writer, state: State, viewer: int | None) -> Sheet:
    canvas = frame.sheet(THEME, "Playmobattle", rounds.status(state), say=say)
    top = players.draw(canvas, state, _TOP)
    seat = state.waiting[0] if viewer is None and state.waiting else viewer
    if seat is None:
        since = Message("new since the last go")
    else:
        since = Message("new since {player}’s go", player=shorten(say.names[seat], 12))
    display = Display(changes.since(state, seat), since=since)
    leads = [signs.LEADS.entry] if players.leaders(state) else []
    entries = [*leads, *shelf.key(state, display)]
    plan = layout.whole(
        state.shelf, top, _room(say, top, entries), range(shelf.SMALL[0], shelf.LABELLED.stop)
    )
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, [*leads, *shelf.key(state, display, drawn)])
    return Sheet(
        "board",
        canvas.trimmed(bottom + 8),
        [text.summary(state), *text.pictured(state, plan.cells, brief=True)],
    )


def _room(say: Writer, top: int, entries: Sequence[frame.KeyEntry]) -> int:
    return TALLEST - top - frame.key_height(entries, say) - _FOOT


def statistics(say: Writer, state: State, viewer: int | None) -> list[Sheet]:
    """The sheets of the shelf with its statistics.

    A tall shelf takes two. A wide one shows the part around the viewer's boxes or the latest change.
    """
    display, last = Display(stats=STATS, powers=[*Colour]), len(state.units) - 1
    if not layout.fits_across(state.shelf):
        seat = state.waiting[0] if viewer is None and state.waiting else viewer
        wanted = [*([] if seat is None else state.owned(seat)), *(mark.target for mark in state.marks[-1:])]
        return [_with_statistics(say, state, "statistics", Message("Statistics"), wanted, display)]
    if _shows_whole(say, state, display):
        return [_with_statistics(say, state, "statistics", Message("Statistics"), (), display)]
    return [
        _with_statistics(say, state, "statistics", Message("The top shelves"), (), display),
        _with_statistics(say, state, "lower", Message("The bottom shelves"), [last], display),
    ]


def _shows_whole(say: Writer, state: State, display: Display) -> bool:
    return layout.is_readable(state.shelf, _room(say, _TOP, shelf.key(state, display)), shelf.WITH_STATS[0])


def _with_statistics(
    say: Writer, state: State, name: str, title: Text, wanted: Sequence[int], display: Display
) -> Sheet:
    entries = shelf.key(state, display)
    plan = layout.around(state.shelf, _TOP, _room(say, _TOP, entries), shelf.WITH_STATS, wanted)
    canvas = frame.sheet(THEME, title, _spaces(state, plan), say=say)
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, shelf.key(state, display, drawn))
    return Sheet(name, canvas.trimmed(bottom + 8), [_extent(state, plan), *text.pictured(state, plan.cells)])


def _spaces(state: State, plan: layout.Plan) -> Text:
    if len(plan.cells) == len(state.units):
        return words.spaces(len(state.units))
    return Plural("{shown} of {n} space", "{shown} of {n} spaces", len(state.units), shown=len(plan.cells))


def _extent(state: State, plan: layout.Plan) -> Section:
    return Section(Message("The shelf"), [Message("This shows {spaces}.", spaces=_spaces(state, plan))])


def colours(say: Writer, state: State) -> Sheet:
    canvas, y = (
        frame.sheet(THEME, Message("Powers"), Message("By the packaging’s colour"), say=say),
        frame.TOP,
    )
    powers = wording.power_rules(state.pack.numbers)
    for colour, power in powers.items():
        box = Box(EDGE, y, INNER, 144)
        canvas.card(box, THEME.paper, THEME.shadow)
        signs.power(colour).draw(canvas, box.x + 50, box.middle, 76)
        canvas.text(colour.power, box.x + 100, box.y + 48, SIZE, THEME.ink, BOLD, room=280)
        canvas.text(colour.word, box.x + 100, box.y + 92, SIZE, THEME.faint, room=280)
        canvas.passage(power, Box(box.x + 384, box.y, box.width - 388, box.height), SIZE, THEME.ink)
        y = box.bottom + 9
    lines = [
        Message("{colour:capital}, {power}: {rule}", colour=colour.word, power=colour.power, rule=rule)
        for colour, rule in powers.items()
    ]
    return Sheet("colours", canvas.trimmed(y + 6), [Section(Message("Powers"), lines)])


def preview(say: Writer, state: State) -> list[Sheet]:
    """The shelf with its statistics. One too large for that comes whole, and then its top left corner."""
    corner = Display(stats=STATS, painted=True)
    if _shows_whole(say, state, corner):
        return [_with_statistics(say, state, "board", _AS_READ, (), corner)]
    canvas = frame.sheet(THEME, _AS_READ, words.boxes(len(state.units)), say=say)
    display = Display(painted=True)
    entries = shelf.key(state, display)
    plan = layout.whole(
        state.shelf, _TOP, _room(say, _TOP, entries), range(shelf.SMALL[0], shelf.LABELLED.stop)
    )
    drawn = shelf.draw(canvas, state, plan, display)
    bottom = frame.key(canvas, THEME, plan.bottom + 10, shelf.key(state, display, drawn))
    whole = Sheet(
        "board", canvas.trimmed(bottom + 8), [_extent(state, plan), *text.pictured(state, plan.cells)]
    )
    return [whole, _with_statistics(say, state, "corner", Message("Its top left corner"), (), corner)]
