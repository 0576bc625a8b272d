"""The private picture: the faction's sheet, the standing orders, and the cards."""

from collections.abc import Sequence

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import rows, style, text
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, Box
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.writer import Writer
from engines.games.empires.effects import Timing
from engines.games.empires.pack import Card
from engines.games.empires.state import Empire, State

_SIZE, _LINE, _LABEL, _BAND, _CAPTION, _GAP = 39, 46, 176, 52, 56, 8
_IN_FULL, _IN_BRIEF, _BY_NAME = range(3)
_TIMES = {
    Timing.RECRUIT: Message("before you recruit"),
    Timing.TURN: Message("before you march"),
    Timing.ATTACK: Message("as you start a battle"),
    Timing.DEFEND: Message("when you are attacked"),
    Timing.BOMBARDED: Message("when you are shot at"),
    Timing.PRESTIGE: Message("just before the awards"),
}


def draw(state: State, say: Writer, seat: int) -> PhoneCanvas:
    empire = state.empires[seat]
    canvas = frame.sheet(THEME, name_of(empire.side), text.purse(state, seat), say=say)
    top = _sheet(canvas, text.facts(state, seat))
    groups = [
        (
            Message("Secret plans"),
            Message("{n} of {most}", n=len(empire.plans), most=state.pack.numbers.hand),
            empire.plans,
        ),
        (Message("Faction cards"), Message("you can play only one"), empire.cards[len(empire.plans) :]),
    ]
    # Plans are shortened last, since the faction's cards stay the same all game.
    levels = [(_IN_FULL, _IN_FULL), (_IN_FULL, _IN_BRIEF), (_IN_BRIEF, _IN_BRIEF), (_IN_BRIEF, _BY_NAME)]

    def fits(pair: tuple[int, int]) -> bool:
        lines = [
            _lines(say, empire, card, level)
            for (_, _, own), level in zip(groups, pair, strict=True)
            for card in own
        ]
        return top + 2 * _CAPTION + sum(_height(own) + _GAP for own in lines) <= TALLEST

    for (title, remark, cards), level in zip(
        groups, next((pair for pair in levels if fits(pair)), (_BY_NAME, _BY_NAME)), strict=True
    ):
        if cards or title is groups[0][0]:
            frame.caption(canvas, THEME, top + _CAPTION // 2, title, remark)
            top += _CAPTION
        for card in cards:
            top = _card(canvas, top, card, _lines(say, empire, card, level))
    return canvas.trimmed(top + 12)


def _sheet(canvas: Canvas, facts: Sequence[tuple[Text, Text]]) -> int:
    room = rows.INNER - _LABEL - 20
    wrapped = [(label, fonts.wrapped(canvas.say(fact), _SIZE, room)[:2]) for label, fact in facts]
    box = Box(MARGIN, frame.TOP - 8, rows.INNER, sum(_LINE * len(lines) + 6 for _, lines in wrapped) + 10)
    canvas.card(box, THEME.paper, THEME.shadow)
    y = box.y + 8 + _LINE // 2
    for label, lines in wrapped:
        canvas.text(label, box.x + 14, y, 40, style.STUN, THEME.face, room=_LABEL - 8)
        for line in lines:
            canvas.text(line, box.x + _LABEL + 12, y, _SIZE, THEME.ink)
            y += _LINE
        y += 6
    return box.bottom + 10


def _lines(say: Writer, empire: Empire, card: Card, level: int) -> Sequence[str]:
    if level == _BY_NAME:
        return ()
    effect = card.effect if level == _IN_FULL else card.gist
    return fonts.wrapped(say(Joined([effect, text.arming(empire, card)])), _SIZE, rows.INNER - 28)


def _height(lines: Sequence[str]) -> int:
    return _BAND + _LINE * len(lines) + 8 * bool(lines)


def _card(canvas: Canvas, top: int, card: Card, lines: Sequence[str]) -> int:
    box = Box(MARGIN, top, rows.INNER, _height(lines))
    canvas.rounded(box, THEME.paper, 14)
    canvas.rounded(box._replace(height=_BAND), style.STUN, 14, bottom=not lines)
    used = canvas.text(
        _TIMES[card.when], box.right - 14, top + _BAND // 2, _SIZE, WHITE, align="right", room=560
    )
    canvas.text(
        name_of(card), box.x + 14, top + _BAND // 2, 44, WHITE, THEME.face, room=box.width - used - 44
    )
    for row, line in enumerate(lines):
        canvas.text(line, box.x + 14, top + _BAND + 3 + _LINE * row + _LINE // 2, _SIZE, THEME.ink)
    return box.bottom + _GAP
