"""The step in which an employee takes an action. Open actions are bright rows, and closed ones quiet lines."""

from bot.render import fonts
from bot.render.canvas import Canvas
from bot.render.games.rococo import cards, halls, powers, signs, style
from bot.render.games.rococo.art import ornaments, portraits
from bot.render.games.rococo.asking import Asking, Drawn, remark_on, slip
from bot.render.games.rococo.style import CLOSED, GAP, SMALL, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.choices import Choice
from engines.core.messages import Message, Wordings
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import acquiring, staffing

_ACTIONS = ("acquire", "tailor", "hire", "fund", "favor", "depute")
_ROW = 104  # an open action's height
_NAME, _THINGS = 326, 256  # the widths of an action's name, and of what it has on offer


def draw(asking: Asking, card: Employee) -> Drawn:
    canvas, y = asking.begin(Message("One action"))
    y = cards.at_work(canvas, card, y)
    for action in sorted(_ACTIONS, key=lambda each: asking.choices[each].blocked):
        choice = asking.choices[action]
        y = (
            _closed(canvas, choice, y)
            if choice.blocked
            else _open(canvas, choice, y, *_offer(asking, action, card))
        )
    return asking.end(canvas, y + 4)


def _open(canvas: Canvas, choice: Choice, top: int, things: list[Piece], terms: list[signs.Item]) -> int:
    slip(canvas, box := style.band(top, _ROW))
    halls.name(canvas, choice.label, box.x + 14, box.middle, _NAME - 14, offered=True)
    view = Box(box.x + _NAME + 4, top + 9, _THINGS, _ROW - 18)
    for thing, cell in zip(things, view.cells(max(3, len(things)), gap=4), strict=False):
        canvas.fit(thing, cell)
    signs.line(canvas, terms, box.right - 20, box.middle, box.right - view.right - 30, "right")
    return box.bottom + GAP


def _closed(canvas: Canvas, choice: Choice, top: int) -> int:
    line, reason = fonts.line_height(SMALL), remark_on(choice)
    box = style.band(top, line)
    told = box._replace(x=box.x + _NAME, width=box.width - _NAME - 14)
    told = told._replace(height=line * min(2, len(fonts.wrapped(canvas.say(reason), SMALL, told.width))))
    canvas.text(choice.label, box.x + 18, box.middle, SMALL, CLOSED, THEME.face, room=_NAME - 30)
    canvas.passage(Wordings(reason, Message("Not possible now.")), told, SMALL, CLOSED)
    canvas.fill(style.band(told.bottom + 4, 2), THEME.faint)
    return told.bottom + GAP + 2


def _offer(asking: Asking, action: str, card: Employee) -> tuple[list[Piece], list[signs.Item]]:
    """What the action has on offer, and its terms."""
    state, numbers = asking.state, asking.state.pack.numbers
    match action:
        case "acquire":
            stocked = [(number, tile) for number, row in enumerate(state.drawers) for tile in row if tile]
            price = min((acquiring.drawer_price(state, number) for number, _ in stocked), default=0)
            silks = [colour for colour in Colour if any(colour in tile.silk for _, tile in stocked)]
            return signs.bales(silks), [Message("silk from"), signs.coin(price)]
        case "tailor":
            return [signs.emblem(powers.ACTION_ICONS["tailor"])], [
                Message("rent"),
                signs.shield(),
                Message("or sell"),
                signs.coin(),
            ]
        case "hire":
            faces = [portraits.portrait(each.id, each.rank) for each in state.for_hire[:3]]
            return faces, [Message("extra turn"), signs.coin(staffing.hire_price(state))]
        case "fund":
            kinds = (Ornament.MUSICIAN, Ornament.STATUE, Ornament.RIGHT_KITCHEN)
            return [*map(ornaments.decoration, kinds)], [signs.coin(), signs.arrow(), signs.shield()]
        case "favor":
            is_last = state.round == numbers.rounds
            also = signs.shield(f"+{numbers.favor_prestige}") if is_last else Message("first next round")
            return [signs.favor()], [signs.coin(f"+{numbers.favor_livre}"), also]
    return [signs.emblem("exit-door")], [
        signs.coin(f"+{numbers.depute[card.rank]}"),
        Message("lose the card"),
    ]
