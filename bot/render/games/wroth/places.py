"""A step that picks a place: the map with the options marked, and the card or die that is being used."""

from bot.render import frame
from bot.render.canvas import MARGIN, WIDTH, Box
from bot.render.games.wroth import cards, island, race, style
from bot.render.games.wroth.style import THEME
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.words import sentence, spell
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import button_limits, die_faces
from engines.games.wroth.phases.question_subjects import Gathering, Where
from engines.games.wroth.state import State

_STRIP = 76
_SWING = "“+3/−2”: you score 3 more, your enemies 2 less."
_EXODUS = "Any troops go to adjacent regions. “Needs” counts the troops to take control."


def where(state: State, seat: int, menu: Menu, about: Where) -> PhoneCanvas:
    means = about.order.means
    canvas, top = _map(state, seat, menu, sentence(about.order.cause)[:-1], about.origin, "start")
    purse = f"you have {state.armies[seat].corra}"
    if isinstance(means, Elite):
        bottom = cards.draw(canvas, cards.of_elite(state, seat, means, purse), top)
    elif isinstance(means, Ability | Feat):
        bottom = cards.draw(canvas, cards.of_power(means, purse if isinstance(means, Ability) else ""), top)
    else:
        bottom = _strip(canvas, state, seat, about, top)
    if bottom + cards.LINE + 8 <= TALLEST and _abbreviates(menu):
        bottom = cards.write(canvas, _SWING, MARGIN + 8, bottom + 8, ink=THEME.paper) - 8
    return canvas.trimmed(bottom + 14)


def _abbreviates(menu: Menu) -> bool:
    """Whether a button has only room for the two numbers of a swing."""
    if len(menu.options) <= button_limits.FEW:
        return False
    quick = menu.shortcuts() if menu.shortcuts else ()
    return any("/" in each.outcome for each in quick) or any("/" in spell(c.outcome) for c in menu.answers())


def _strip(canvas: PhoneCanvas, state: State, seat: int, about: Where, top: int) -> int:
    """Draws the dice in use, and what they do. Returns the `y` at which it ends."""
    order, means = about.order, about.order.means
    assert not isinstance(means, Elite | Ability | Feat)
    spent = (means,) if isinstance(means, Face) else means or ()
    dice = [(face, order.all_seeing and isinstance(means, Face)) for face in spent]
    if isinstance(means, tuple) and order.all_seeing and (eye := state.armies[seat].eye):
        dice.append((eye, True))
    words = sentence(str(about.effect)) if about.effect else _EXODUS
    if isinstance(means, Face):
        words += die_faces.boost(state, seat, means)
    left = MARGIN + 20 + 66 * len(dice)
    room = WIDTH - MARGIN - 12 - left
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, max(_STRIP, 16 + cards.LINE * len(cards.wrapped(words, room))))
    canvas.rounded(box, THEME.paper)
    for place, (face, all_seeing) in enumerate(dice):
        style.die(canvas, face, MARGIN + 42 + 66 * place, box.middle, 56, all_seeing=all_seeing)
    cards.write(canvas, words, left, box.middle - cards.LINE * len(cards.wrapped(words, room)) // 2, room)
    return box.bottom


def gathering(state: State, seat: int, menu: Menu, about: Gathering) -> PhoneCanvas:
    canvas, top = _map(
        state, seat, menu, f"Gather into {state.pack.names[about.region]}", about.region, "target"
    )
    army, box = state.armies[seat], Box(MARGIN, top, WIDTH - 2 * MARGIN, _STRIP)
    canvas.rounded(box, THEME.paper)
    left = MARGIN + 16
    for name, number in (("Discard", army.discard), ("Reserve", army.reserve)):
        if number:
            left = cards.option(canvas, name, left, box.middle).right + 10
            left += 30 + canvas.text(f"has {number}", left, box.middle, SMALLEST_TEXT, THEME.ink)
    if not (army.discard or army.reserve):
        canvas.text("Discard and reserve are empty.", left, box.middle, SMALLEST_TEXT, THEME.ink)
    canvas.text(f"up to {about.most}", box.right - 20, box.middle, SMALLEST_TEXT, THEME.faint, align="right")
    return canvas.trimmed(box.bottom + 12)


def _map(
    state: State, seat: int, menu: Menu, title: str, origin: int | None, role: str
) -> tuple[PhoneCanvas, int]:
    """The sheet, and the `y` at which its key ends."""
    canvas, marks, tokens = race.sheet(state, title), state.marks_for(seat), state.pack.tokens_of_places
    options = {tokens.index(c.token): c.label for c in menu.answers() if c.token in tokens}
    island.draw(canvas, state, marks, seat, options, origin)
    return canvas, frame.key(
        canvas, THEME, island.BOTTOM, island.key(state, marks, outlined="" if origin is None else role)
    )
