"""Settling a tie for the win."""

from collections.abc import Sequence
from functools import partial

from bot.render import frame
from bot.render.canvas import grid
from bot.render.frame import SIZE, TOP
from bot.render.games.wroth import cards, figures, race
from bot.render.games.wroth.cards import Card
from bot.render.games.wroth.style import THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.words import count
from engines.games.wroth.phases import control, hidden_information
from engines.games.wroth.state import State, Throw


def vote(state: State, names: Sequence[str], menu: Menu) -> PhoneCanvas:
    canvas, top = race.sheet(state, "A tie for the win"), TOP
    for seat, box in zip(state.contenders, grid(top, 1, 76, len(state.contenders), 10), strict=True):
        canvas.rounded(box, THEME.shadow)
        merits = f"{state.armies[seat].points} points, {count(len(control.held(state, seat)), 'region')}"
        canvas.text(merits, box.right - 20, box.middle, SIZE, THEME.paper, align="right")
        frame.nameplate(canvas, seat, names[seat], box.x + 14, box.middle, THEME.paper, 560)
        top = box.bottom + cards.GAP
    texts = (
        ("shaking-hands", "You all win, if all who are tied agree."),
        ("scissors", "All who are tied play in secret. One wins alone."),
    )
    options = [
        Card(partial(cards.seal, icon), choice.label, text, option=True)
        for choice, (icon, text) in zip(menu.answers(), texts, strict=True)
    ]
    return canvas.trimmed(cards.stack(canvas, options, top) + 8)


def duel(state: State) -> PhoneCanvas:
    canvas, boxes = race.sheet(state, "A duel for the win"), grid(TOP, 3, 380, 3)
    for throw, box in zip(Throw, boxes, strict=True):
        canvas.card(box, THEME.paper, THEME.shadow)
        figures.medallion(canvas, throw, box.centre, box.y + 124, 210)
        frame.option(canvas, throw.capitalize(), box.centre, box.y + 274)
        canvas.text(
            f"beats {hidden_information.BEATS[throw]}",
            box.centre,
            box.y + 340,
            SIZE,
            THEME.faint,
            align="centre",
        )
    return canvas.trimmed(boxes[-1].bottom + 28)
