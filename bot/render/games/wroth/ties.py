"""Settling a tie for the win."""

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import figures, furniture, scenery, style, terrain
from bot.render.games.wroth.figures import Force
from bot.render.games.wroth.furniture import GAP, HEADER, INNER
from bot.render.games.wroth.scenery import CLOSE
from bot.render.games.wroth.style import GILT, INKED, IVORY, OBSIDIAN, SMALL, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.phases import control, hidden_information
from engines.games.wroth.state import State, Throw


def vote(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    canvas = furniture.sheet(state, say, seat)
    canvas.fit(scenery.close_view(terrain.BEACH), Box(0, HEADER, WIDTH, CLOSE))
    places = Box(MARGIN, HEADER + 14, WIDTH - 2 * MARGIN, 180).cells(len(state.contenders))
    for rival, box in zip(state.contenders, places, strict=True):
        figures.army(Force(style.people_of(state, rival), rival, state.armies[rival].points)).draw(
            canvas, box
        )
        for down, line in ((28, say.names[rival]), (74, words.regions(len(control.held(state, rival))))):
            y = box.bottom + down
            canvas.text(
                line, box.centre, y, SMALL, IVORY, BOLD, "centre", box.width, may_cut=True, edge=INKED
            )
    boxes = Box(GAP, HEADER + CLOSE + GAP, INNER, 440).cells(2, gap=GAP)
    for choice, icon, box in zip(menu.answers(), ("shaking-hands", "scissors"), boxes, strict=True):
        _option(canvas, icon, choice.label, choice.detail, box)
    return canvas.trimmed(boxes[0].bottom + 2 * GAP)


def duel(state: State, say: Writer, seat: int) -> PhoneCanvas:
    canvas, boxes = furniture.sheet(state, say, seat), Box(GAP, HEADER + GAP, INNER, 340).cells(3, gap=GAP)
    for throw, box in zip(Throw, boxes, strict=True):
        beats = Message("beats {sign}", sign=hidden_information.BEATS[throw].called)
        _option(canvas, throw, throw.label, beats, box)
    return canvas.trimmed(boxes[0].bottom + 2 * GAP)


def _option(canvas: Canvas, icon: str, name: Text, meaning: Text, box: Box) -> None:
    furniture.slip(canvas, box)
    canvas.disc(box.centre, box.y + 92, 160, style.lit(OBSIDIAN))
    canvas.icon(icon, box.centre, box.y + 92, 116, GILT)
    frame.option(canvas, name, box.centre, box.y + 208, box.width)
    canvas.passage(
        meaning, Box(box.x + 12, box.y + 240, box.width - 24, box.height - 242), SMALL, THEME.ink, "centre"
    )
