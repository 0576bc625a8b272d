"""The private picture: the faction's sheet, the standing orders, and the cards."""

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.empires import cards, header, pieces, rows, style, text
from bot.render.games.empires.art import kids
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Joined, Message, Text, Wordings, name_of
from engines.core.writer import Writer
from engines.games.empires import words
from engines.games.empires.effects import Ware
from engines.games.empires.pack import MELEE_DIE, RANGED_DIE, Card
from engines.games.empires.phases.recruiting import Purchase
from engines.games.empires.state import Empire, State
from engines.games.empires.units import Unit

_SIZE, _LINE, _LABEL, _CAPTION, _UNITS = 39, 46, 176, 54, 132
_IN_FULL, _IN_BRIEF, _GIST_ALONE, _BY_NAME = range(4)
# Of plans and of faction cards. Plans are shortened last, since the faction's cards stay the same all game.
_LEVELS = (
    (_IN_FULL, _IN_FULL),
    (_IN_FULL, _IN_BRIEF),
    (_IN_BRIEF, _IN_BRIEF),
    (_IN_BRIEF, _BY_NAME),
    (_GIST_ALONE, _BY_NAME),
)


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    empire, canvas = state.empires[seat], header.yard(say)
    header.title(canvas, name_of(empire.side), text.purse(state, seat))
    top = _sheet(canvas, state, seat)
    held = Message("{n} of {most}", n=len(empire.plans), most=state.pack.numbers.hand)
    price = Message("{n} popularity each", n=Purchase(state, seat).prices[Ware.PLAN])
    groups = [
        (Message("Secret plans"), Joined([held, price], " · "), empire.plans),
        (Message("Faction cards"), Message("you can play only one"), empire.cards[len(empire.plans) :]),
    ]

    def fits(levels: tuple[int, int]) -> bool:
        heights = (
            cards.height(say(_words(empire, card, level))) + cards.GAP
            for (_, _, own), level in zip(groups, levels, strict=True)
            for card in own
        )
        return top + 2 * _CAPTION + sum(heights) <= TALLEST

    levels = next((pair for pair in _LEVELS if fits(pair)), (_BY_NAME, _BY_NAME))
    for (title, remark, own), level in zip(groups, levels, strict=True):
        if own or title is groups[0][0]:
            y = top + _CAPTION // 2 - 2
            used = canvas.text(title, MARGIN + 4, y, 44, THEME.ink, THEME.face)
            canvas.text(
                remark, WIDTH - MARGIN, y, _SIZE, THEME.ink, align="right", room=rows.INNER - used - 30
            )
            top += _CAPTION
        for card in own:
            top = cards.lay(canvas, top, card, _words(empire, card, level), seat)
    return canvas.trimmed(top + 8)


def _sheet(canvas: Canvas, state: State, seat: int) -> int:
    room = rows.INNER - _LABEL - 20
    facts = [
        (label, fonts.wrapped(canvas.say(fact), _SIZE, room)[:2]) for label, fact in text.facts(state, seat)
    ]
    box = Box(MARGIN, header.TOP, rows.INNER, _UNITS + sum(_LINE * len(lines) + 4 for _, lines in facts) + 10)
    canvas.rounded(box, THEME.paper, 18)
    band = box._replace(height=_UNITS)
    canvas.rounded(band, mix(style.look(state, seat).colour, WHITE, 0.72), 18, bottom=False)
    _unit(canvas, state, seat, band._replace(width=560), Ware.THROWER)
    _unit(canvas, state, seat, Box(band.x + 560, band.y, band.width - 560, _UNITS), Ware.SLUGGER)
    y = band.bottom + 6 + _LINE // 2
    for label, lines in facts:
        canvas.text(label, box.x + 14, y, 40, style.STUN, THEME.face, room=_LABEL - 8)
        for line in lines:
            canvas.text(line, box.x + _LABEL + 12, y, _SIZE, THEME.ink)
            y += _LINE
        y += 4
    return box.bottom + 8


def _unit(canvas: Canvas, state: State, seat: int, box: Box, ware: Ware) -> None:
    """Draws a kind of unit: its price, how many a round can be bought, and what each face of its die does."""
    faction, ranged = state.empires[seat].faction, ware is Ware.THROWER
    table, faces = (faction.ranged, RANGED_DIE) if ranged else (faction.melee, MELEE_DIE)
    canvas.place(kids.kid(Unit.THROWER if ranged else Unit.SLUGGER, seat), box.x + 56, box.middle, 0.85)
    canvas.place(pieces.popularity(Purchase(state, seat).prices[ware]), box.x + 134, box.y + 34)
    most = words.wares(ware, faction.limits[ware])
    limit = Wordings(Message("up to {wares}", wares=most), most)
    canvas.text(limit, box.x + 168, box.y + 34, 40, THEME.ink, THEME.face, room=box.width - 172)
    for face in range(1, faces + 1):
        die = pieces.die(face, (face >= table.stun) + (face >= table.knockout), rolled=False)
        canvas.place(die, box.x + 80 + 55 * face, box.y + 95)


def _words(empire: Empire, card: Card, level: int) -> Text:
    if level == _BY_NAME:
        return ""
    if level == _GIST_ALONE:
        return card.gist
    return Joined([card.effect if level == _IN_FULL else card.gist, text.arming(empire, card)])
