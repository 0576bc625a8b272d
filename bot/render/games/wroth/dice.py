"""Steps about dice: the first draft, and which to give up for an exodus or for nothing."""

from collections import Counter

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.frame import TOP
from bot.render.games.wroth import cards, race, style
from bot.render.games.wroth.style import RULE, THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Listing, Message
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import die_faces
from engines.games.wroth.phases.question_subjects import Spending
from engines.games.wroth.state import State
from engines.games.wroth.text import advice

_INNER, _HELD = WIDTH - 2 * MARGIN, 62
_KEY: list[frame.KeyEntry] = [
    (lambda canvas, x, y: style.die(canvas, Face.MANEUVER, x, y, 44), Message("action die: one turn")),
    (
        lambda canvas, x, y: style.die(canvas, Face.ASSAULT, x, y, 44, all_seeing=True),
        Message("black die: an extra"),
    ),
]


def draft(state: State, say: Writer, seat: int) -> PhoneCanvas:
    canvas, top = race.sheet(state, say, Message("Round {n}: the draft", n=state.round)), TOP
    groups, held = Counter(state.pool), _HELD * len(state.armies) + 16
    left, share = (
        MARGIN + 170,
        (style.tallest(len(groups)) - TOP - held - frame.key_height(_KEY, say) - cards.LINE - 24)
        // len(groups)
        - cards.GAP,
    )
    room = WIDTH - MARGIN - 14 - left
    for face, number in groups.items():
        meaning = die_faces.brief(state, seat, face) if share >= 76 + cards.LINE else ""
        fact = advice.situation(state, seat, face) if share >= 80 + 2 * cards.LINE else ""
        box = Box(MARGIN, top, _INNER, min(share, 84 + cards.LINE * (1 + bool(fact))))
        canvas.card(box, THEME.paper, THEME.shadow)
        size = min(112, box.height - 40)
        for place in reversed(range(min(3, number))):
            style.die(
                canvas, face, MARGIN + 74 + 12 * place, box.middle - 10 * place + 6 * min(2, number - 1), size
            )
        right = cards.option(canvas, face.label, left, top + 42).right
        canvas.text(Message("{n} left", n=number), right + 14, top + 42, SMALLEST_TEXT, THEME.faint)
        below = cards.write(canvas, meaning, left, top + 76, room, 1)
        cards.write(canvas, fact, left, below, room, 1, THEME.faint)
        top = box.bottom + cards.GAP
    top = _held(canvas, state, Box(MARGIN, top + 4, _INNER, held))
    top = frame.key(canvas, THEME, top + 4, _KEY)
    if eye := state.armies[seat].eye:
        yours = Message("Your {die}: {meaning}", die=eye.called, meaning=die_faces.brief(state, seat, eye))
        top = cards.write(canvas, yours, MARGIN + 20, top, most=1, ink=THEME.paper)
    return canvas.trimmed(top + 10)


def _held(canvas: Canvas, state: State, box: Box) -> int:
    """Draws everyone's dice so far, with a gap for each that is still to come."""
    canvas.rounded(box, THEME.paper)
    each = state.pack.numbers.tables[state.players - 1].each
    for seat, army in enumerate(state.armies):
        y, x = box.y + 8 + _HELD * seat + _HELD // 2, box.x + 370
        frame.nameplate(
            canvas,
            style.look_of(state, seat),
            style.name_of(state, canvas.say, seat),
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
            canvas.text(army.eye.called, box.x + 718, y, SMALLEST_TEXT, THEME.ink, room=box.width - 730)
    return box.bottom


def spending(state: State, say: Writer, seat: int, menu: Menu, about: Spending) -> PhoneCanvas:
    title, rule = Message("Waste a die"), Message("The die does nothing, but counts as this turn’s.")
    if about.exodus:
        title, rule = (
            Message("Exodus"),
            Message(
                "Give up two dice, whatever they show, to spread any troops of one place over the regions next to it."
            ),
        )
    canvas, army = race.sheet(state, say, title), state.armies[seat]
    top = cards.write(canvas, rule, MARGIN + 8, TOP - 6, ink=THEME.paper) + cards.GAP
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
        cards.option(canvas, choice.label, left, top + 42 if roomy else box.middle, box.right - left - 8)
        if roomy:
            keeps = (
                Message("Dice left: {dice}", dice=Listing(face.called for face in kept))
                if kept
                else Message("No dice left")
            )
            canvas.text(
                keeps, left, top + 100, SMALLEST_TEXT, THEME.faint, room=box.right - left - 8, may_cut=True
            )
        top = box.bottom + 10
    return canvas.trimmed(top + 12)
