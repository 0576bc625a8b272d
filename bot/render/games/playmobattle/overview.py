"""The pictures that ask nothing: the board, and the lobby's preview of an uploaded shelf."""

from bot.render.artist import Section, Sheet
from bot.render.games.playmobattle import changes, layout, players, shelf, shop, signs, text
from bot.render.games.playmobattle.display import PLAIN, Display
from bot.render.games.playmobattle.style import EDGE, INNER
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message, Plural, Text
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.phases.wording import rounds
from engines.games.playmobattle.state import State

_WALL = Box(EDGE, shop.TOP, INNER, TALLEST_WITH_KEY - shop.TOP)
_GAP = 6


def board(say: Writer, state: State, viewer: int | None) -> Sheet:
    """The baskets stand beside the Specials, or where there is no room there, on the floor."""
    canvas = shop.sheet(say, "Playmobattle", rounds.status(state))
    plan = layout.whole(state.shelf, _WALL)
    if not (baskets := players.places(state, _beside_the_rack(state, plan))):
        floor = players.height(state) + 2 * _GAP
        plan = layout.whole(state.shelf, _WALL._replace(height=_WALL.height - floor))
        baskets = Box(EDGE, plan.bottom + _GAP, INNER, players.height(state)).cells(len(state.money), gap=8)
    key = shelf.draw(canvas, state, plan, Display(changes.since(state, viewer)))
    players.baskets(canvas, state, baskets)
    if players.leaders(state):
        key.append(signs.LEADS.entry)
    sections = [text.summary(state), *text.pictured(state, plan.cells, brief=True)]
    return Sheet("board", canvas.trimmed(max(plan.bottom, baskets[-1].bottom + _GAP)), sections, key)


def _beside_the_rack(state: State, plan: layout.Plan) -> Box:
    left = max((plan.cells[at].right for at in state.shelf.rack), default=WIDTH) + 18
    return Box(left, _WALL.y + _GAP, WIDTH - 14 - left, plan.pitch - 3 * _GAP)


def preview(say: Writer, state: State) -> list[Sheet]:
    """The shelf with its figures. One too large for that comes whole, and then its top left corner."""
    sheets = [
        _part(say, state, "board", Message("Your shelf, as I read it"), layout.whole(state.shelf, _WALL))
    ]
    if not layout.is_readable(state.shelf, _WALL.height, layout.FULL[0]):
        corner = layout.around(state.shelf, _WALL.y, _WALL.height, layout.FULL[24:], ())
        sheets.append(_part(say, state, "corner", Message("Its top left corner"), corner))
    return sheets


def _part(say: Writer, state: State, name: str, title: Text, plan: layout.Plan) -> Sheet:
    shown, spaces = len(plan.cells), words.spaces(len(state.units))
    if shown < len(state.units):
        spaces = Plural("{shown} of {n} space", "{shown} of {n} spaces", len(state.units), shown=shown)
    canvas = shop.sheet(say, title, spaces)
    key = shelf.draw(canvas, state, plan, PLAIN)
    extent = Section(Message("The shelf"), [Message("This shows {spaces}.", spaces=spaces)])
    return Sheet(name, canvas.trimmed(plan.bottom), [extent, *text.pictured(state, plan.cells)], key)
