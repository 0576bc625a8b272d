"""The cards for elites, abilities and feats: a painting with the name and price, over the powers."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, Gradient, sheer
from bot.render.fonts import BOLD
from bot.render.games.wroth import counters, homelands, powers, style, text
from bot.render.games.wroth.powers import Power
from bot.render.games.wroth.standing import snapped
from bot.render.games.wroth.style import GILT, INKED, IVORY, LARGE, OBSIDIAN, SMALL, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Message, Text, name_of
from engines.core.writer import Writer
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import troops
from engines.games.wroth.state import State

WIDE, TALL, ART = 520, 340, 156
_RIM, _ROW, _GAP, _INDENT = 7, 52, 14, 60
_INSIDE, OPENED = WIDE - 2 * _RIM, ART + 2 * _RIM
_MOST_LEGIBLE = 3  # powers on a card
_EDGING = "#d0a650"


class Card(NamedTuple):
    """All that is printed on a card, in the reader's language."""

    people: int
    name: str
    icon: str
    powers: tuple[tuple[str, str, str], ...]  # each with its icon, colour and words
    price: int = 0
    vitality: int = 0

    @property
    def art(self) -> int:
        """The height of its painting, which takes the room that its powers leave."""
        return ART + _ROW * (3 - min(3, max(1, len(self.powers))))


class Held(NamedTuple):
    """A card on a mat."""

    card: Card
    remark: Text
    spent: bool = False


def printed(people: int, say: Writer, name: Text, icon: str, own: Sequence[Power]) -> Card:
    return Card(people, say(name), icon, tuple((each.icon, each.colour, say(each.words)) for each in own))


def as_printed(people: int, say: Writer, thing: Elite | Ability | Feat) -> Card:
    card = printed(people, say, name_of(thing), powers.painting(thing), powers.of(thing))
    if isinstance(thing, Elite):
        return card._replace(price=thing.cost, vitality=thing.vitality)
    return card._replace(price=thing.cost) if isinstance(thing, Ability) else card


def of(state: State, say: Writer, seat: int, thing: Elite | Ability | Feat) -> Card:
    """The card, with the price that the seat pays."""
    card = as_printed(style.people_of(state, seat), say, thing)
    return card._replace(price=troops.price(state, seat, thing)) if isinstance(thing, Elite) else card


def on_mat(state: State, say: Writer, seat: int) -> list[Held]:
    army, people = state.armies[seat], style.people_of(state, seat)
    held = [
        Held(of(state, say, seat, kind), Message("{n} left", n=army.on_mat(kind)))
        for kind in army.faction.elites
    ]
    if state.scenario and seat == state.players:
        rule = printed(
            people, say, name_of(state.scenario), "all-seeing-eye", powers.of_perk(state.scenario.rule)
        )
        return [
            Held(rule, Message("scenario")),
            *(each._replace(card=each.card._replace(price=0)) for each in held),
        ]
    held += [Held(of(state, say, seat, ability), Message("ability")) for ability in army.faction.abilities]
    if feat := army.feat:
        return [
            *held,
            Held(of(state, say, seat, feat), text.standing_of_feat(state, seat, feat), army.feat_used),
        ]
    choices = [powers.of(feat)[0]._replace(words=name_of(feat)) for feat in army.faction.feats]
    return [*held, Held(printed(people, say, Message("A feat to pick"), "scroll-unfurled", choices), "")]


@lru_cache(maxsize=128)
def _hero(icon: str) -> Piece:
    figure = Canvas(136, 136)
    figure.icon(icon, 68, 68, 128, GILT, Edge(OBSIDIAN, 4))
    return figure.cut()


def _painting(canvas: Canvas, card: Card, box: Box) -> None:
    zoom = (box.height + ART) / (2 * ART)
    canvas.fit(homelands.landscape(card.people, box.width, box.height), box)
    y = box.bottom - ART * zoom / 2 - (box.height - ART) / 8
    canvas.place(_hero(card.icon), box.right - 15 - 68 * zoom, y, zoom)
    room = box.width - 166
    canvas.text(
        card.name, box.x + 16, box.y + 37, LARGE, IVORY, THEME.face, room=room, may_cut=True, edge=INKED
    )
    x, y = box.x + 46, box.bottom - 45
    if card.price:
        canvas.place(counters.gem(card.price), x, y)
        x += 68
    if card.vitality:
        canvas.place(drop(card.vitality), x, y)


@lru_cache(maxsize=16)
def drop(vitality: int) -> Piece:
    """An elite's vitality, on a drop of blood."""
    face = Canvas(60, 72)
    face.shape(
        "M30 2 Q57 32 57 46 Q55 70 30 70 Q5 70 3 46 Q3 32 30 2Z", style.lit(style.BLOOD), Edge(OBSIDIAN, 2)
    )
    face.text(str(vitality), 30, 43, 42, WHITE, BOLD, "centre")
    return face.cut()


def _powers(canvas: Canvas, card: Card, box: Box) -> None:
    room = box.width - _INDENT - 4
    if len(card.powers) <= _MOST_LEGIBLE and all(
        fonts.width(words, SMALL) <= room for *_, words in card.powers
    ):
        _list_powers(canvas, card, box)
    else:
        canvas.fit(_small_print(card, box.width, box.height), box)


@lru_cache(maxsize=64)
def _small_print(card: Card, width: int, height: int) -> Piece:
    """Powers that must shrink to fit, which they may only on a piece."""
    _list_powers(panel := Canvas(width, height), card, panel.bounds)
    return panel.cut()


def _list_powers(canvas: Canvas, card: Card, box: Box) -> None:
    canvas.fill(box, THEME.paper)
    pitch = min(_ROW, (box.height - 6) // max(1, len(card.powers)))
    size, top = min(SMALL, pitch), box.middle - pitch * (len(card.powers) - 1) / 2
    for number, (icon, colour, words) in enumerate(card.powers):
        y = top + pitch * number
        canvas.place(counters.seal(icon, colour), box.x + _INDENT / 2, y, min(1, pitch / 46))
        canvas.text(words, box.x + _INDENT, y, size, THEME.ink, room=box.width - _INDENT - 4, may_cut=True)


def blank(width: int, height: int) -> Canvas:
    face = Canvas(width, height)
    face.fill(face.bounds, _EDGING)
    return face


def _print(canvas: Canvas, card: Card, left: int, top: int) -> None:
    canvas.rounded(box := Box(left, top, WIDE, TALL), _EDGING, 12)
    art = box.inset(_RIM)._replace(height=card.art)
    _painting(canvas, card, art)
    _powers(canvas, card, Box(art.x, art.bottom + 3, _INSIDE, TALL - card.art - 2 * _RIM - 3))


@lru_cache(maxsize=128)
def face(card: Card) -> Piece:
    _print(front := Canvas(WIDE, TALL), card, 0, 0)
    return front.cut()


def open_out(canvas: Canvas, card: Card, left: int, top: int) -> None:
    """Draws the card with its powers beside its painting, to lie under the map."""
    canvas.rounded(Box(left, top, 2 * WIDE, OPENED), _EDGING, 12)
    _painting(canvas, card, Box(left + _RIM, top + _RIM, _INSIDE, ART))
    _powers(canvas, card, Box(left + WIDE - 4, top + _RIM, WIDE - 3, ART))


@lru_cache(maxsize=64)
def thumbnail(people: int, icon: str) -> Piece:
    """The lit end of a card's painting, as large as a die."""
    front, land = blank(counters.DIE, 110), homelands.HOMELANDS[people]
    front.rounded(front.bounds.inset(5), Gradient((land.glow, land.sky, land.night), "outward"), 8)
    front.place(_hero(icon), 50, 55, 0.64)
    return front.cut(radius=12, edge=INKED, shadow=4)


@lru_cache(maxsize=64)
def _tab(remark: str) -> Piece:
    tab = Canvas(min(210, fonts.width(remark, SMALL) + 24), 50)
    tab.rounded(tab.bounds, sheer(OBSIDIAN, 0.7), 12)
    tab.text(remark, tab.bounds.centre, 24, SMALL, IVORY, align="centre", room=200, may_cut=True)
    return tab.cut()


@cache
def _veil() -> Piece:
    veil = Canvas(WIDE, TALL)
    veil.rounded(veil.bounds, sheer(OBSIDIAN, 0.3), 12)
    return veil.cut()


def lay(canvas: Canvas, held: Held, x: float, y: float, zoom: float = 1) -> None:
    """Lays a card around the point, with its remark after its numbers. A spent one is dimmed."""
    if zoom == 1:  # its parts take less memory than its whole face
        _print(canvas, held.card, round(x) - WIDE // 2, round(y) - TALL // 2)
    else:
        canvas.place(face(held.card), x, y, zoom)
    if held.spent:
        canvas.place(_veil(), x, y, zoom)
    if held.remark:
        tab, numbers = _tab(canvas.say(held.remark)), bool(held.card.price) + bool(held.card.vitality)
        across = 20 + 70 * numbers + tab.width / 2 - WIDE / 2
        canvas.place(tab, x + across * zoom, y + (held.card.art - 36 - TALL / 2) * zoom, zoom)


def spread(canvas: Canvas, cards: Sequence[Held], box: Box) -> int:
    """Lays the cards in rows, as large as the box allows. Returns the `y` at which they end."""

    def zoom_in(columns: int) -> float:
        rows = ceil(len(cards) / columns)
        return min(1, box.width / (columns * (WIDE + _GAP)), box.height / (rows * (TALL + _GAP)))

    columns = max(range(1, len(cards) + 1), key=zoom_in)
    zoom = snapped(zoom_in(columns))
    across, down = (WIDE + _GAP) * zoom, (TALL + _GAP) * zoom
    for number, held in enumerate(cards):
        row, column = divmod(number, columns)
        lay(
            canvas, held, box.centre + across * (column - (columns - 1) / 2), box.y + down * (row + 0.5), zoom
        )
    return box.y + round(down * ceil(len(cards) / columns))
