"""A step that picks a place: the map with the options marked, and the card or die that is being used."""

from bot.render import frame
from bot.render.games.wroth import cards, island, race, style
from bot.render.games.wroth.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import SMALLEST_TEXT, TALLEST, PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Joined, Message, Text
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import die_faces
from engines.games.wroth.phases.question_subjects import Gathering, Where
from engines.games.wroth.state import State

_STRIP = 76
_EXODUS = Message("Any troops go to adjacent regions. “Needs” counts the troops to take control.")


def where(state: State, say: Writer, seat: int, menu: Menu, about: Where) -> PhoneCanvas:
    means = about.order.means
    canvas, top = _map(state, say, seat, menu, about.order.title, about.origin, Message("start"))
    purse = Message("you have {corra}", corra=words.corra(state.armies[seat].corra))
    if isinstance(means, Elite):
        bottom = cards.draw(canvas, cards.of_elite(state, seat, means, ""), top)
    elif isinstance(means, Ability | Feat):
        bottom = cards.draw(canvas, cards.of_power(means, purse if isinstance(means, Ability) else ""), top)
    elif state.leaving is not None:  # an exodus under way has been explained, and its answers need the room
        bottom = top
    else:
        bottom = _strip(canvas, state, seat, about, top)
    return canvas.trimmed(bottom + 14)


def _strip(canvas: PhoneCanvas, state: State, seat: int, about: Where, top: int) -> int:
    """Draws the dice in use, and what they do. Returns the `y` at which it ends."""
    means, dice = about.order.means, about.order.dice
    boost = die_faces.boost(state, seat, means) if isinstance(means, Face) else ""
    rule = Joined([about.effect.text, boost]) if about.effect else _EXODUS
    left = MARGIN + 20 + 66 * len(dice)
    room = WIDTH - MARGIN - 12 - left
    height = min(cards.text_height(canvas.say, rule, room), (TALLEST - top - 16) // cards.LINE * cards.LINE)
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, max(_STRIP, 16 + height))
    canvas.rounded(box, THEME.paper)
    for place, (face, all_seeing) in enumerate(dice):
        style.die(canvas, face, MARGIN + 42 + 66 * place, box.middle, 56, all_seeing=all_seeing)
    cards.write(canvas, rule, left, box.middle - height // 2, room, height // cards.LINE)
    return box.bottom


def gathering(state: State, say: Writer, seat: int, menu: Menu, about: Gathering) -> PhoneCanvas:
    canvas, top = _map(
        state,
        say,
        seat,
        menu,
        Message("Gather into {place}", place=state.place(about.region)),
        about.region,
        Message("target"),
    )
    army, box = state.armies[seat], Box(MARGIN, top, WIDTH - 2 * MARGIN, _STRIP)
    canvas.rounded(box, THEME.paper)
    left = MARGIN + 16
    for name, number in ((Message("Discard"), army.discard), (Message("Reserve"), army.reserve)):
        if number:
            left = cards.option(canvas, name, left, box.middle).right + 10
            left += 30 + canvas.text(number, left, box.middle, SMALLEST_TEXT, THEME.ink)
    if not (army.discard or army.reserve):
        canvas.text(
            Message("Discard and reserve are empty."), left, box.middle, SMALLEST_TEXT, THEME.ink, room=740
        )
    canvas.text(
        Message("up to {n}", n=about.most),
        box.right - 20,
        box.middle,
        SMALLEST_TEXT,
        THEME.faint,
        align="right",
    )
    return canvas.trimmed(box.bottom + 12)


def _map(
    state: State, say: Writer, seat: int, menu: Menu, title: Text, origin: int | None, role: Text
) -> tuple[PhoneCanvas, int]:
    """The sheet, and the `y` at which its key ends."""
    canvas, marks, tokens = race.sheet(state, say, title), state.marks_for(seat), state.pack.tokens_of_places
    options = {tokens.index(c.token): c.label for c in menu.answers() if c.token in tokens}
    island.draw(canvas, state, marks, seat, options, origin)
    key = island.key(state, marks, outlined="" if origin is None else role)
    room = frame.KEY_ROW * (2 if style.tallest(len(menu.options)) == TALLEST else 1)
    return canvas, frame.key(canvas, THEME, island.BOTTOM, island.within(key, room, say))
