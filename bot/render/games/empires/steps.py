"""Which picture each question gets, and the pictures of those that are about cards."""

from bot.render.artist import Sheet
from bot.render.games.empires import cards, fight_steps, map_steps, rows, shop, style, text
from bot.render.games.empires.asking import Asking
from bot.render.games.empires.rows import Row
from bot.render.painting import Piece
from bot.render.phone import TALLEST
from engines.core.choices import Tone
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.games.empires import words
from engines.games.empires.pack import Card
from engines.games.empires.phases import question_subjects
from engines.games.empires.phases.question_subjects import Scene
from engines.games.empires.state import State
from engines.games.empires.units import Squad


def draw(state: State, say: Writer, seat: int, step: Step) -> Sheet:
    assert step.menu is not None
    asking = Asking(state, say, seat, step.menu)
    return asking.sheet(_draw(asking, step))


def _draw(asking: Asking, step: Step) -> int:
    state, empire = asking.state, asking.state.empires[asking.seat]
    match asking.menu.about:
        case Scene.TILE:
            return map_steps.tile(asking)
        case question_subjects.Facing(place):
            return map_steps.facing(asking, place)
        case question_subjects.Budget(left):
            return shop.draw(asking, step, left)
        case Scene.DISCARD:
            return _list(
                asking,
                Message("Discard a plan"),
                Message("Each gives {refund}.", refund=words.popularity(state.pack.numbers.refund)),
            )
        case question_subjects.Bases(recruits):
            return map_steps.refuge(asking, Message("Recruits"), Message("They join a leader"), recruits)
        case Scene.TURN:
            return map_steps.turn(asking)
        case question_subjects.Placing(card):
            return map_steps.placing(asking, card)
        case Scene.SHOOTERS:
            return map_steps.shooters(asking, None)
        case question_subjects.Shot(source):
            return map_steps.shooters(asking, source)
        case question_subjects.Destination(source):
            return map_steps.destination(asking, source)
        case question_subjects.Party(source, place, among):
            return map_steps.party(asking, source, place, among)
        case question_subjects.Attack(place, squad):
            return fight_steps.before(asking, place, squad)
        case Scene.BATTLES:
            return map_steps.battles(asking)
        case question_subjects.Battle(place):
            return fight_steps.before(asking, place)
        case Scene.REACTION if state.fight:
            return fight_steps.before(asking, state.fight.place)
        case Scene.REACTION:
            held = Message("You have {means}.", means=text.means(state, asking.seat))
            idle = Message("No card fits now.") if len(asking.answers) == 1 else ""
            return _list(asking, Message("The round ends"), Joined([held, idle]))
        case question_subjects.Casualties():
            return fight_steps.losses(asking)
        case Scene.RETREAT:
            return fight_steps.retreat(asking)
        case Scene.MINOR:
            return _list(
                asking,
                Message("In exile"),
                Message("An ally lends you its ability until you are home again."),
            )
        case Scene.RETURN:
            away = state.supply(asking.seat).leaders
            return map_steps.refuge(asking, Message("In exile"), Message("Coming back"), Squad(leaders=away))
        case Scene.FLIGHT:
            flight = state.flights[0]
            return map_steps.refuge(
                asking, Message("Uprising"), Message("Driven out"), flight.squad, flight.place
            )
        case question_subjects.Arming(card):
            return _list(asking, Message("Standing orders"), text.arming(empire, card), card)
        case Scene.ORDERS:
            return _list(
                asking, Message("Standing orders"), Message("They answer for you when you are attacked.")
            )
    raise AssertionError(f"no picture for {asking.menu.about}")


def _art(asking: Asking, token: str) -> Piece | None:
    card = asking.state.pack.components.get(token)
    return cards.art(card, asking.seat) if isinstance(card, Card) else None


def _list(asking: Asking, title: Text, remark: Text, card: Card | None = None) -> int:
    """Draws each answer with what it does."""
    top = asking.title(title)
    answers = [choice for choice in asking.answers if choice.tone is not Tone.QUIET]
    options = [Row(choice.label, choice.detail, art=_art(asking, choice.token)) for choice in answers]
    if card:
        asking.said.append(text.entry(name_of(card), card.summary))
        top = cards.lay(asking.canvas, top, card, card.effect, style.look_of(asking.state, asking.seat))
    top = asking.note(top, remark, most=4)
    asking.explain(options)
    return rows.draw(asking.canvas, top, options, TALLEST - top)
