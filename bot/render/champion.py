"""The picture that announces a league's winner."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

from bot.render import finale, fonts
from bot.render.artist import SCENE, Picture, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.club import THEME
from bot.render.colours import WHITE, Gradient, mix, sheer
from bot.render.fonts import BOLD
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.phone import PhoneCanvas
from bot.render.sprites import Edge
from engines.core.messages import Message, Ordinal, Text
from engines.core.writer import Writer

_PLATE, _GAP, _RAYS = 92, 14, 14
_CUP = WIDTH // 2, 490
_GOLD = Gradient((mix(THEME.accent, WHITE, 0.55), THEME.accent, mix(THEME.accent, THEME.ink, 0.25)))


class Podium(NamedTuple):
    league: Text
    season: Text  # empty for a league that does not repeat
    winner: str
    runners_up: Sequence[str]  # from second place on


def picture(say: Writer, podium: Podium) -> Picture:
    lines = [Message("{name} has won.", name=podium.winner)]
    for place, name in enumerate(podium.runners_up, 2):
        lines.append(Message("{name} is {place}.", name=name, place=Ordinal(place)))
    return Sheet("champion", draw(say, podium), [Section(podium.league, lines)]).picture(())


def draw(say: Writer, podium: Podium) -> Canvas:
    plates = grid(finale.RIBBON.bottom + 52, 1, _PLATE, len(podium.runners_up), _GAP)
    bottom = plates[-1].bottom if plates else finale.RIBBON.bottom + 28
    canvas = PhoneCanvas.blank(bottom + MARGIN, Gradient((THEME.shadow, THEME.ground, THEME.shadow)), say=say)
    _trophy(canvas)
    canvas.fit(finale.confetti((THEME.accent, THEME.paper)), SCENE)
    title, edge = fonts.drawable(say(podium.league)) or Message("League"), Edge(THEME.shadow, 7)
    _headline(canvas, title, Box(50, 26, WIDTH - 100, 100), THEME.accent, edge)
    canvas.text(podium.season, WIDTH // 2, 162, 48, THEME.paper, BOLD, "centre", 980, edge=edge)
    finale.place_ribbon(canvas, THEME)
    _headline(canvas, _drawable(podium.winner), finale.RIBBON.inset(12), THEME.ink)
    for place, (name, box) in enumerate(zip(podium.runners_up, plates, strict=True), 2):
        _plate(canvas, box, place, name)
    return canvas


def _headline(canvas: Canvas, words: Text, box: Box, colour: str, edge: Edge | None = None) -> None:
    size = 84 if canvas.width(words, 70, THEME.face) <= box.width else 58
    canvas.text(
        words, box.centre, box.middle, size, colour, THEME.face, "centre", box.width, edge=edge, may_cut=True
    )


def _drawable(name: str) -> Text:
    return fonts.drawable(name) or Message("Player")


def _trophy(canvas: Canvas) -> None:
    """A cup in a wreath, before rays of light."""
    x, y = _CUP
    for ray in range(_RAYS):
        angles = (tau * (ray + part) / _RAYS for part in (0.25, 0.75))
        tips = [(x + 1000 * cos(angle), y + 1000 * sin(angle)) for angle in angles]
        canvas.shape([_CUP, *tips], sheer(THEME.accent, 0.08))
    canvas.icon("laurels", x, y + 10, 620, mix(THEME.ground, THEME.accent, 0.55), Edge(THEME.shadow, 5))
    canvas.icon("trophy-cup", x, y - 20, 340, _GOLD, Edge(THEME.shadow, 8))


def _plate(canvas: Canvas, box: Box, place: int, name: str) -> None:
    canvas.card(box, THEME.paper, THEME.shadow, 22)
    canvas.text(Ordinal(place), box.x + 76, box.middle, 48, THEME.faint, THEME.face, "centre", 130)
    room = box.width - 180
    canvas.text(_drawable(name), box.x + 156, box.middle, 52, THEME.ink, BOLD, room=room, may_cut=True)
