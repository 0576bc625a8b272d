"""Steps about dice: the draft, and which to give up for an exodus or for nothing."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, furniture, island, mats, race, style, text
from bot.render.games.wroth.furniture import GAP, HEADER, INNER, MAP_END, OAK
from bot.render.games.wroth.style import GOLD, IVORY, LINE, SMALL
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Listing, Message
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import die_faces
from engines.games.wroth.phases.question_subjects import Spending
from engines.games.wroth.state import State

_TILTS = (-7, 6)  # in degrees, as the dice fell
_RACK = 70


def thrown(canvas: Canvas, dice: Sequence[tuple[Face, bool]], box: Box) -> None:
    """Draws dice that lie askew in the middle of the box."""
    pitch = min(box.height, box.width // max(1, len(dice)))
    for place, die in enumerate(dice):
        x = box.centre + pitch * (place - (len(dice) - 1) / 2)
        canvas.place(
            counters.die(*die),
            x,
            box.middle,
            max(0.1, round(pitch / 120, 1)),
            turn=_TILTS[place % len(_TILTS)],
        )


def first(state: State, say: Writer, seat: int) -> PhoneCanvas:
    """The first draft, which says what each face does."""
    canvas, groups = furniture.sheet(state, say, seat), Counter(state.pool)
    rows = ceil(len(groups) / 2)
    box = Box(GAP, HEADER + GAP, INNER, min(280 * rows, 760) + 30)
    canvas.fit(furniture.dice_tray(box.width, box.height), box)
    for (face, number), cell in zip(
        groups.items(), furniture.in_pairs(box.inset(18), len(groups), 0), strict=True
    ):
        thrown(canvas, [(face, False)] * number, Box(cell.x, cell.y + 4, cell.width, cell.height - 164))
        frame.option(canvas, face.label, cell.centre, cell.bottom - 130, cell.width)
        meaning = die_faces.brief(state, seat, face)
        canvas.passage(
            meaning, Box(cell.x + 10, cell.bottom - 100, cell.width - 20, 98), SMALL, IVORY, "centre"
        )
    top = box.bottom + GAP
    for owner in range(len(state.armies)):
        canvas.rounded(rack := Box(GAP, top, INNER, _RACK), OAK, 14)
        name = style.name_of(state, say, owner)
        frame.nameplate(canvas, style.look_of(state, owner), name, rack.x + 12, rack.middle, IVORY, 330)
        if owner == state.players:
            race.automaton_dice(canvas, state, 370, rack.middle, rack.right - 12)
        else:
            held = mats.held(state, owner)
            mats.rack(canvas, held, Box(370, rack.y + 2, 400, _RACK - 4))
            if eye := state.armies[owner].eye:
                canvas.text(
                    eye.called, 378 + min(400, (_RACK - 4) * len(held)), rack.middle, SMALL, IVORY, room=280
                )
        top = rack.bottom + 6
    return canvas.trimmed(_black_die(canvas, state, seat, top + 4) + 6)


def later(state: State, say: Writer, seat: int) -> PhoneCanvas:
    """Once there are troops in the regions, the map says more about a die's worth than its rule does."""
    canvas, groups = furniture.sheet(state, say, seat, MAP_END), Counter(state.pool)
    island.draw(canvas, state, state.marks_for(seat), 0, HEADER)
    canvas.fit(furniture.dice_tray(INNER, 164), box := Box(GAP, MAP_END + 4, INNER, 164))
    for (face, number), cell in zip(groups.items(), box.inset(14).cells(len(groups), gap=0), strict=True):
        thrown(canvas, [(face, False)] * number, Box(cell.x + 10, cell.y + 2, cell.width - 20, 74))
        frame.option(canvas, face.label, cell.centre, cell.bottom - 30, cell.width)
    racks = Box(GAP, box.bottom + 6, INNER, 62).cells(state.players, gap=8)
    for owner, rack in enumerate(racks):
        if owner == seat:
            canvas.rounded(rack.inset(-3), IVORY, 17)
        canvas.rounded(rack, OAK, 14)
        seats.mark(canvas, owner, rack.x + 30, rack.middle, 42)
        mats.rack(canvas, mats.held(state, owner), Box(rack.x + 58, rack.y + 1, rack.width - 64, 60))
    y = racks[0].bottom + 28
    right = mats.purse(canvas, state, seat, y)
    if eye := state.armies[seat].eye:
        canvas.place(counters.die(eye, True), MARGIN + 20, y, 0.4)
        canvas.text(eye.called, MARGIN + 52, y, SMALL, IVORY, room=right - MARGIN - 40)
    return canvas.trimmed(y + 28)


def _black_die(canvas: Canvas, state: State, seat: int, top: int) -> int:
    if not (eye := state.armies[seat].eye):
        return top
    yours = Message("Your {die}: {meaning}", die=eye.called, meaning=die_faces.brief(state, seat, eye))
    canvas.place(counters.die(eye, True), MARGIN + 20, top + LINE // 2, 0.4)
    furniture.write(canvas, yours, Box(MARGIN + 52, top, WIDTH - 2 * MARGIN - 52, LINE), IVORY)
    return top + LINE + 4


def spending(state: State, say: Writer, seat: int, menu: Menu, about: Spending) -> PhoneCanvas:
    rule = text.entry(Message("Waste a die"), Message("It does nothing, but counts as this turn’s."))
    if about.exodus:
        rule = text.entry(
            Message("Exodus"),
            Message("Give up any two dice to spread one place’s troops over the regions next to it."),
        )
    canvas, army = furniture.sheet(state, say, seat), state.armies[seat]
    told = Box(MARGIN, HEADER + 8, WIDTH - 2 * MARGIN, furniture.text_height(say, rule, WIDTH - 2 * MARGIN))
    furniture.write(canvas, rule, told, GOLD)
    top = told.bottom + 8
    height = min(132, (TALLEST_WITH_KEY - top - 40) // len(about.options))
    box = Box(GAP, top, INNER, height * len(about.options) + 28)
    canvas.fit(furniture.dice_tray(box.width, box.height), box)
    rows = box.inset(14).cells(1, len(about.options), 0)
    for choice, (spent, all_seeing), row in zip(menu.answers(), about.options, rows, strict=True):
        dice = [(face, False) for face in spent] + ([(army.eye, True)] if army.eye and all_seeing else [])
        thrown(canvas, dice, Box(row.x + 10, row.y + 6, 120 * len(dice), row.height - 12))
        left, roomy = row.x + 30 + 120 * len(dice), height >= 124
        width = min(row.right - left, canvas.width(choice.label, frame.SIZE, BOLD) + 32)
        frame.option(canvas, choice.label, left + width // 2, row.y + 42 if roomy else row.middle, width)
        if roomy:
            kept = [face.called for face, _ in (Counter(army.all_dice) - Counter(dice)).elements()]
            keeps = Message("Dice left: {dice}", dice=Listing(kept)) if kept else Message("No dice left")
            canvas.text(keeps, left, row.y + 100, SMALL, IVORY, room=row.right - left, may_cut=True)
    return canvas.trimmed(box.bottom + GAP)
