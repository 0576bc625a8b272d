"""A step that picks a place: the map with the options marked, and the card or dice that are being used."""

from bot.render import frame
from bot.render.fonts import BOLD
from bot.render.games.wroth import cards, furniture, island, mats, tray
from bot.render.games.wroth.furniture import GAP, HEADER, INNER, MAP_END
from bot.render.games.wroth.island import Focus
from bot.render.games.wroth.style import LINE, SMALL, THEME
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Joined, Message, Text
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import die_faces
from engines.games.wroth.phases.question_subjects import Gathering, Where
from engines.games.wroth.state import REGIONS, State

_TOP, _HEAD, _DIE = MAP_END + 6, 62, 88
_EXODUS = Message("Any troops go to adjacent regions. “Needs” counts the troops to take control.")


def where(state: State, say: Writer, seat: int, menu: Menu, about: Where) -> PhoneCanvas:
    canvas, means = _map(state, say, seat, menu, about.origin, leaving=True), about.order.means
    if isinstance(means, Elite | Ability | Feat):
        box = _mat(canvas, seat, _HEAD + cards.OPENED + 8)
        tray.head(canvas, state, seat, state.name(seat), box.y + _HEAD // 2 + 2)
        cards.open_out(canvas, cards.of(state, say, seat, means), box.centre - cards.WIDE, box.y + _HEAD)
        return canvas.trimmed(box.bottom + 6)
    if state.leaving is not None:  # an exodus under way has been explained, and its answers need the room
        onward = Message("Exodus from {place}: send more, or stop.", place=state.place(state.leaving))
        box = _mat(canvas, seat, _HEAD)
        canvas.text(
            onward, box.centre, box.middle, SMALL, THEME.ink, BOLD, "centre", INNER - 40, may_cut=True
        )
        return canvas.trimmed(box.bottom + 6)
    dice, boost = about.order.dice, die_faces.boost(state, seat, means) if isinstance(means, Face) else ""
    rule: Text = Joined([about.effect.text, boost]) if about.effect else _EXODUS
    rule = Message("{name}: {text}", name=about.order.title, text=rule)
    left = GAP + 24 + _DIE * len(dice)
    room = WIDTH - GAP - 14 - left
    height = min(5 * LINE, furniture.text_height(say, rule, room))
    box = _mat(canvas, seat, max(2 * LINE, height) + 18)
    mats.rack(canvas, dice, Box(GAP + 14, box.middle - _DIE // 2, _DIE * len(dice), _DIE))
    furniture.write(canvas, rule, Box(left, box.middle - height // 2, room, height), THEME.ink)
    return canvas.trimmed(box.bottom + 6)


def gathering(state: State, say: Writer, seat: int, menu: Menu, about: Gathering) -> PhoneCanvas:
    canvas, army = _map(state, say, seat, menu, about.region), state.armies[seat]
    box = _mat(canvas, seat, 136)
    title = Message("Gather up to {n} into {place}", n=about.most, place=state.place(about.region))
    canvas.text(title, box.centre, box.y + 34, SMALL, THEME.ink, BOLD, "centre", INNER - 40)
    piles = ((Message("Reserve"), army.reserve), (Message("Discard"), army.discard))
    y = box.y + 94
    for (name, number), (sign, amount), cell in zip(
        piles, mats.stocks(state, seat)[1:], box.cells(2), strict=True
    ):
        canvas.fit(sign, Box.around(cell.x + 110, y, 64, 62))
        if number:
            right = frame.option(canvas, name, cell.centre, y, 230).right
            canvas.text(str(number), right + 14, y, SMALL, THEME.ink, BOLD)
        else:
            canvas.text(amount, cell.x + 156, y, SMALL, THEME.ink, room=cell.width - 170)
    return canvas.trimmed(box.bottom + 6)


def _mat(canvas: PhoneCanvas, seat: int, height: int) -> Box:
    furniture.mat(canvas, seat, box := Box(GAP, _TOP, INNER, height))
    return box


def _map(
    state: State, say: Writer, seat: int, menu: Menu, origin: int | None, *, leaving: bool = False
) -> PhoneCanvas:
    """The turn's picture has shown the latest moves, so this one is clear of them."""
    canvas = furniture.sea(state, say, seat)
    island.draw(canvas, state, (), 0, HEADER, Focus(seat, _options(state, menu), origin, leaving))
    return canvas


def _options(state: State, menu: Menu) -> dict[int, Text]:
    tokens = state.pack.tokens_of_places
    return {tokens.index(c.token): c.label for c in menu.answers() if c.token in tokens}


def key(state: State, menu: Menu, origin: int | None, outlined: Text) -> list[KeyEntry]:
    """The map's signs. `outlined` is what the origin's outline means."""
    lit = {*_options(state, menu), origin}
    return island.key(
        state, (), outlined="" if origin is None else outlined, dusk=not lit.issuperset(REGIONS)
    )
