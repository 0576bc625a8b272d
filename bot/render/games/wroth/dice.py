"""Steps about dice: the first draft, and which to give up for an exodus or for nothing."""

from collections import Counter
from collections.abc import Sequence

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box, Canvas
from bot.render.frame import TOP
from bot.render.games.wroth import cards, race, style
from bot.render.games.wroth.style import RULE, THEME
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.words import listing, sentence
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import die_faces
from engines.games.wroth.phases.question_subjects import Spending
from engines.games.wroth.state import State
from engines.games.wroth.text import advice

_INNER, _HELD = WIDTH - 2 * MARGIN, 62


def draft(state: State, names: Sequence[str], seat: int) -> PhoneCanvas:
    canvas, top = race.sheet(state, f"Round {state.round}: the draft"), TOP
    groups, held = Counter(state.pool), _HELD * len(state.armies) + 16
    left, share = (
        MARGIN + 170,
        (TALLEST - TOP - held - frame.KEY_ROW - cards.LINE - 24) // len(groups) - cards.GAP,
    )
    room = WIDTH - MARGIN - 14 - left
    for face, number in groups.items():
        meaning = sentence(die_faces.brief(state, seat, face))
        fact = advice.situation(state, seat, face) if share >= 80 + 2 * cards.LINE else ""
        box = Box(MARGIN, top, _INNER, min(share, 84 + cards.LINE * (1 + bool(fact))))
        canvas.card(box, THEME.paper, THEME.shadow)
        size = min(112, box.height - 40)
        for place in reversed(range(min(3, number))):
            style.die(
                canvas, face, MARGIN + 74 + 12 * place, box.middle - 10 * place + 6 * min(2, number - 1), size
            )
        right = cards.option(canvas, face.capitalize(), left, top + 42).right
        canvas.text(f"{number} left", right + 14, top + 42, SMALLEST_TEXT, THEME.faint)
        below = cards.write(canvas, meaning, left, top + 76, room, 1)
        cards.write(canvas, fact, left, below, room, 1, THEME.faint)
        top = box.bottom + cards.GAP
    top = _held(canvas, state, names, Box(MARGIN, top + 4, _INNER, held))
    key: list[frame.KeyEntry] = [
        (lambda canvas, x, y: style.die(canvas, Face.MANEUVER, x, y, 44), "action die: one turn"),
        (
            lambda canvas, x, y: style.die(canvas, Face.ASSAULT, x, y, 44, all_seeing=True),
            "all-seeing: an extra",
        ),
    ]
    top = frame.key(canvas, THEME, top + 4, key)
    if eye := state.armies[seat].eye:
        yours = f"Your {eye}: {die_faces.brief(state, seat, eye)}."
        top = cards.write(canvas, yours, MARGIN + 20, top, most=1, ink=THEME.paper)
    return canvas.trimmed(top + 10)


def _held(canvas: Canvas, state: State, names: Sequence[str], box: Box) -> int:
    """Draws everyone's dice so far, with a gap for each that is still to come."""
    canvas.rounded(box, THEME.paper)
    each = state.pack.numbers.tables[state.players - 1].each
    for seat, army in enumerate(state.armies):
        y, x = box.y + 8 + _HELD * seat + _HELD // 2, box.x + 370
        frame.nameplate(
            canvas,
            style.look_of(state, seat),
            style.name_of(state, names, seat),
            box.x + 12,
            y,
            THEME.ink,
            320,
        )
        if seat == state.players:
            race.automaton_dice(canvas, state, x - 26, y, box.right - 12)
            continue
        for place in range(each):
            if place < len(army.dice):
                style.die(canvas, army.dice[place], x + 62 * place, y, 52)
            else:
                canvas.rounded(Box(x + 62 * place - 26, y - 26, 52, 52), RULE, 10)
        if army.eye:
            style.die(canvas, army.eye, box.x + 680, y, 52, all_seeing=True)
            canvas.text(army.eye, box.x + 718, y, SMALLEST_TEXT, THEME.ink)
    return box.bottom


def spending(state: State, seat: int, menu: Menu, about: Spending) -> PhoneCanvas:
    canvas, army = race.sheet(state, "Exodus" if about.exodus else "Waste a die"), state.armies[seat]
    words = (
        "Give up two dice, whatever they show, to spread any troops of one place over the regions next to it."
        if about.exodus
        else "The die does nothing, but counts as this turn’s."
    )
    top = cards.write(canvas, words, MARGIN + 8, TOP - 6, ink=THEME.paper) + cards.GAP
    height = min(136, (TALLEST - top) // len(about.options) - 10)
    for choice, (spent, all_seeing) in zip(menu.answers(), about.options, strict=True):
        box = Box(MARGIN, top, _INNER, height)
        canvas.card(box, THEME.paper, THEME.shadow)
        dice = [(face, False) for face in spent] + [(army.eye, True) for _ in range(all_seeing) if army.eye]
        for place, (face, black) in enumerate(dice):
            style.die(
                canvas, face, box.x + 62 + 102 * place, box.middle, min(92, height - 16), all_seeing=black
            )
        kept = [
            *(Counter(army.dice) - Counter(spent)).elements(),
            *([army.eye] if army.eye and not all_seeing else []),
        ]
        left, roomy = box.x + 28 + 102 * len(dice), height >= 124
        cards.option(canvas, choice.label, left, top + 42 if roomy else box.middle)
        if roomy:
            keeps = f"Dice left: {listing(map(str, kept), empty='none')}"
            canvas.text(
                keeps, left, top + 100, SMALLEST_TEXT, THEME.faint, room=box.right - left - 8, may_cut=True
            )
        top = box.bottom + 10
    return canvas.trimmed(top + 12)
