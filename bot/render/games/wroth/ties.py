"""Settling a tie for the win."""

from functools import partial

from bot.render import frame
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, figures, race
from bot.render.games.wroth.cards import Card
from bot.render.games.wroth.style import THEME
from bot.render.layout import grid
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Listing, Message
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.phases import control, hidden_information
from engines.games.wroth.state import State, Throw


def vote(state: State, say: Writer, menu: Menu) -> PhoneCanvas:
    canvas, top = race.sheet(state, say, Message("A tie for the win")), TOP
    for seat, box in zip(state.contenders, grid(top, 1, 76, len(state.contenders), 10), strict=True):
        canvas.rounded(box, THEME.shadow)
        merits = Listing(
            [words.points(state.armies[seat].points), words.regions(len(control.held(state, seat)))], "commas"
        )
        canvas.text(merits, box.right - 20, box.middle, SIZE, THEME.paper, align="right", room=420)
        frame.nameplate(canvas, seat, say.names[seat], box.x + 14, box.middle, THEME.paper, 560)
        top = box.bottom + cards.GAP
    options = [
        Card(partial(cards.seal, icon), choice.label, choice.detail, option=True)
        for choice, icon in zip(menu.answers(), ("shaking-hands", "scissors"), strict=True)
    ]
    return canvas.trimmed(cards.stack(canvas, options, top) + 8)


def duel(state: State, say: Writer) -> PhoneCanvas:
    canvas, boxes = race.sheet(state, say, Message("A duel for the win")), grid(TOP, 3, 380, 3)
    for throw, box in zip(Throw, boxes, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        figures.medallion(canvas, throw, box.centre, box.y + 124, 210)
        frame.option(canvas, throw.label, box.centre, box.y + 274, box.width)
        canvas.text(
            Message("beats {sign}", sign=hidden_information.BEATS[throw].called),
            box.centre,
            box.y + 340,
            SIZE,
            THEME.faint,
            align="centre",
            room=box.width,
        )
    return canvas.trimmed(boxes[-1].bottom + 28)
