"""The whole table: the board in the middle, the dice tray below it, and each army's mat at a side."""

from bot.render import frame, seats, tabletop
from bot.render.canvas import Canvas
from bot.render.colours import mix
from bot.render.fonts import BOLD
from bot.render.games.wroth import board, cards, counters, drafting, furniture, mats, style
from bot.render.games.wroth.style import GOLD, INKED, IVORY, THEME
from bot.render.layout import WIDTH, Box
from bot.render.tabletop import TABLE, TableCanvas
from engines.core.messages import Message, name_of
from engines.core.writer import Writer
from engines.games.wroth import words
from engines.games.wroth.effects import Face
from engines.games.wroth.state import State

_GAP, _RIM, _TEXT = 22, 10, 26
_PRINT, _EDGING = "#8fc4b8", "#cfa24e"
_LEFT = (TABLE.width - WIDTH) // 2
_SIDE = _LEFT - _RIM - 2 * _GAP
_SHORT_MAT, _CRAMPED_MAT, _TALL_MAT = (
    316,
    600,
    1000,
)  # the automaton's below two others, those, and one with a side to itself


def draw(state: State, say: Writer) -> TableCanvas:
    canvas, top = tabletop.empty(say), _GAP + _RIM
    box = Box(_LEFT, top, WIDTH, board.height(state)).inset(-_RIM)
    for part, colour in ((box.moved(4, 8), "#24160c"), (box, _EDGING), (box.inset(_RIM), THEME.ground)):
        canvas.fill(part, colour)
    board.lay(canvas, state, _LEFT, top)
    _supply(canvas, state, Box(box.x, box.bottom + _GAP, box.width, TABLE.height - box.bottom - 2 * _GAP))
    for seat, place in _places(state).items():
        _mat(canvas, state, seat, place)
    return canvas


def _places(state: State) -> dict[int, Box]:
    """Each army's mat lies on the side of its zone."""
    armies, height, places = range(len(state.armies)), TABLE.height - 2 * _GAP, {}
    for x, side in ((_GAP, list(armies[::2])), (TABLE.width - _GAP - _SIDE, list(armies[1::2]))):
        column = Box(x, _GAP, _SIDE, height)
        if len(side) > 2:
            places[side.pop()] = Box(x, column.bottom - _SHORT_MAT, _SIDE, _SHORT_MAT)
            column = column._replace(height=height - _SHORT_MAT - _GAP)
        places.update(zip(side, column.cells(1, max(1, len(side)), _GAP), strict=False))
    return places


def _supply(canvas: Canvas, state: State, box: Box) -> None:
    """Draws the dice that are still to be drafted, and the pool of Corra."""
    dice, gems = box._replace(width=760), Box(box.x + 760 + _GAP, box.y, box.width - 760 - _GAP, box.height)
    for tray in (dice, gems):
        furniture.dice_tray(canvas, tray)
    if state.pool:
        drafting.thrown(
            canvas, [(face, False) for face in state.pool], Box.around(dice.centre, dice.middle - 14, 700, 72)
        )
        canvas.text(Message("To draft"), dice.centre, dice.bottom - 28, _TEXT, GOLD, BOLD, "centre")
    else:
        _faces(canvas, dice.inset(20))
    for number in range(min(14, state.corra)):
        column, row = divmod(number, 2)
        canvas.place(counters.gem(), gems.x + 46 + 34 * column + 17 * row, gems.middle - 32 + 32 * row, 0.56)
    pool = Message("Pool: {corra}", corra=words.corra(state.corra))
    canvas.text(pool, gems.centre, gems.bottom - 32, _TEXT, GOLD, BOLD, "centre", gems.width - 30)


def _faces(canvas: Canvas, box: Box) -> None:
    """Draws what is printed on the empty tray's felt: the faces of the dice, with their names."""
    for face, cell in zip(Face, box.cells(len(Face), gap=0), strict=True):
        canvas.icon(style.FACES[face], cell.centre, cell.middle - 14, 54, _PRINT)
        canvas.text(face.label, cell.centre, cell.middle + 30, 20, _PRINT, BOLD, "centre", cell.width - 2)


def _mat(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    army, people, look = state.armies[seat], style.people_of(state, seat), style.look_of(state, seat)
    colour = seats.LOOKS[look].colour
    canvas.rounded(box, colour, 20)
    canvas.rounded(box.inset(10), mix(colour, style.OBSIDIAN, 0.5), 12)
    inside = box.inset(12)
    banner = inside._replace(
        height=96 if box.height < _CRAMPED_MAT else 170 if box.height > _TALL_MAT else 124
    )
    mats.banner(canvas, people, look, banner)
    room = banner.width - banner.height * 5 // 3 - 10
    frame.nameplate(
        canvas, look, style.name_of(state, canvas.say, seat), banner.x + 8, banner.y + 30, IVORY, room, 34
    )
    canvas.text(
        name_of(army.faction),
        banner.x + 14,
        banner.y + 72,
        34,
        THEME.accent,
        THEME.face,
        room=room,
        edge=INKED,
    )
    top = banner.bottom + 4
    if seat < state.players:
        for (sign, amount), cell in zip(
            mats.stocks(state, seat), Box(inside.x, top, inside.width, 66).cells(3, gap=0), strict=True
        ):
            canvas.fit(sign, Box.around(cell.x + 26, cell.middle, 48, 54))
            canvas.text(amount, cell.x + 54, cell.middle, _TEXT, IVORY, BOLD, room=cell.width - 56)
        top += 68
    rack = Box(inside.x, top, inside.width, 52 if box.height < _CRAMPED_MAT else 84)
    canvas.rounded(rack, furniture.OAK, 14)
    mats.rack(
        canvas,
        mats.held(state, seat) if seat < state.players else army.all_dice,
        rack.inset(4)._replace(width=rack.width - (200 if seat == state.first else 8)),
    )
    if seat == state.first:
        canvas.place(counters.seal("flying-flag", style.BLOOD), rack.right - 30, rack.middle)
        canvas.text(Message("goes first"), rack.right - 60, rack.middle, 22, IVORY, BOLD, "right", 130)
    cards.spread(
        canvas,
        cards.on_mat(state, canvas.say, seat),
        Box(inside.x, rack.bottom + 6, inside.width, inside.bottom - rack.bottom - 6),
    )
