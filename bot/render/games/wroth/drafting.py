"""Steps about dice: the draft, and which to give up for an exodus or for nothing."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, furniture, island, land, mats, race, style, text, warriors
from bot.render.games.wroth.furniture import GAP, HEADER, INNER
from bot.render.games.wroth.standings import FULL
from bot.render.games.wroth.style import GOLD, IVORY, SMALL, THEME
from bot.render.games.wroth.tray import MapStep
from bot.render.keys import TALLEST_WITH_KEY
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Listing, Message, Wordings
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES
from engines.games.wroth.phases import die_faces, outcomes
from engines.games.wroth.phases.question_subjects import Spending
from engines.games.wroth.state import State

_TILTS = (-7, 6)  # in degrees, as the dice fell
_NOTE = 104  # its height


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
    canvas, groups = furniture.sheet(state, say, seat, FULL), Counter(state.pool)
    rows = ceil(len(groups) / 2)
    box = Box(GAP, FULL + GAP, INNER, min(280 * rows, 740) + 30)
    furniture.dice_tray(canvas, box)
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
    if state.scenario:
        frame.nameplate(
            canvas, seats.NEUTRAL, style.name_of(state, say, state.players), MARGIN, top + 26, IVORY, 330
        )
        race.automaton_dice(canvas, state, 370, top + 26, WIDTH - MARGIN)
        top += 52 + GAP
    return canvas.trimmed(_for_a_newcomer(canvas, state, seat, top) + GAP)


def _for_a_newcomer(canvas: Canvas, state: State, seat: int, top: int) -> int:
    """Says where the seat's troops are, and what its black die is. Returns the `y` at which that ends."""
    army = state.armies[seat]
    waiting = Message(
        "On the shores you have {troops}. Move into regions to score.",
        troops=words.troops(army.troops[SHORES]),
    )
    notes = [(warriors.warrior(style.people_of(state, seat), seat), waiting)]
    if army.eye:
        meaning = die_faces.brief(state, seat, army.eye)
        extra = Message(
            "Your black die is an extra action. {die}: {meaning}", die=army.eye.label, meaning=meaning
        )
        notes.append((counters.die(army.eye, True), extra))
    furniture.mat(canvas, seat, box := Box(GAP, top, INNER, _NOTE * len(notes) + 20))
    for (sign, note), row in zip(notes, box.inset(10).cells(1, len(notes), 0), strict=True):
        canvas.place(sign, row.x + 50, row.middle, 0.75)
        canvas.passage(note, Box(row.x + 104, row.y, row.width - 110, row.height), SMALL, THEME.ink)
    return box.bottom


def later(state: State, say: Writer, seat: int) -> MapStep:
    """Once there are troops in the regions, the map says more about a die's worth than its rule does."""
    canvas, groups = furniture.sea(state, say, seat, FULL), Counter(state.pool)
    island.draw(canvas, state, state.marks, 0, FULL)
    furniture.mat(canvas, seat, box := Box(GAP, FULL + land.HEIGHT + 4, INNER, 212))
    for (face, number), cell in zip(groups.items(), box.inset(8).cells(len(groups), gap=0), strict=True):
        thrown(canvas, [(face, False)] * number, Box(cell.x + 10, cell.y, cell.width - 20, 78))
        frame.option(canvas, face.label, cell.centre, cell.y + 110, cell.width)
    y = box.bottom - 34
    right = mats.purse(canvas, state, seat, y)
    if eye := state.armies[seat].eye:
        canvas.place(counters.die(eye, True), MARGIN + 26, y, 0.4)
        meaning = outcomes.of_face(state, seat, eye)
        told = Wordings(
            Message("Black die: {die}, {meaning}", die=eye.called, meaning=meaning),
            Message("Black die: {meaning}", meaning=meaning),
            meaning,
        )
        canvas.text(told, MARGIN + 56, y, SMALL, THEME.ink, room=right - MARGIN - 50)
    return MapStep(canvas.trimmed(box.bottom + 4), is_overview=not state.scenario)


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
    furniture.dice_tray(canvas, box)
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
