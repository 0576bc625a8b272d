"""The step in which an employee takes an action. Each action is a view of the place where it is taken."""

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.games.rococo import cards, halls, signs, workshop
from bot.render.games.rococo.art import ornaments, portraits
from bot.render.games.rococo.asking import Asking, Drawn, remark_on, slip
from bot.render.games.rococo.style import GAP, SMALL, THEME
from bot.render.layout import Box
from bot.render.painting import Piece
from engines.core.messages import Message, Wordings
from engines.games.rococo.kinds import Colour, Ornament
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import acquiring, staffing

_ACTIONS = ("acquire", "tailor", "hire", "fund", "favor", "depute")
_PLACE = 270  # an action's height
_LARGEST = 2  # the zoom of what it has on offer


def draw(asking: Asking, card: Employee) -> Drawn:
    canvas, y = asking.begin(Message("One action"))
    boxes = cards.places(len(_ACTIONS), cards.at_work(canvas, card, y), _PLACE)
    for action, box in zip(_ACTIONS, boxes, strict=True):
        _place(canvas, asking, action, card, box)
    return asking.end(canvas, boxes[-1].bottom + GAP + 2)


def _place(canvas: Canvas, asking: Asking, action: str, card: Employee, box: Box) -> None:
    choice, (things, terms) = asking.choices[action], _offer(asking, action, card)
    slip(canvas, box, closed=choice.blocked)
    view = Box(box.x + 10, box.y + 70, box.width - 20, 128)
    for thing, cell in zip(things, view.cells(max(1, len(things)), gap=2), strict=False):
        zoom = min(_LARGEST, cell.width / thing.width, cell.height / thing.height)
        canvas.place(thing, cell.centre, cell.middle, zoom, opacity=0.16 if choice.blocked else 1)
    if choice.blocked:
        canvas.text(
            choice.label, box.centre, box.y + 38, SMALL, THEME.faint, THEME.face, "centre", view.width
        )
        reason = Box(box.x + 4, view.y, box.width - 8, box.bottom - view.y - 8)
        brief = (
            Message("You can make no garment now.") if action == "tailor" else Message("Not possible now.")
        )
        canvas.passage(Wordings(remark_on(choice), brief), reason, SMALL, THEME.ink, "centre")
    else:
        frame.option(canvas, choice.label, box.centre, box.y + 38, view.width)
        signs.line(canvas, terms, box.centre, box.bottom - 36, view.width, "centre")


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
            garments = [halls.guest(garment) for garment, _ in workshop.on_display(state)[-3:]]
            return garments, [Message("rent"), signs.shield(), Message("or sell"), signs.coin()]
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
