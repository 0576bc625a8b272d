"""Which picture each question gets, and the pictures of those that are about cards."""

from collections.abc import Sequence

from bot.render import frame
from bot.render.artist import Section, Sheet
from bot.render.games.empires import fight_steps, map_steps, rows, shop, text
from bot.render.games.empires.asking import Asking
from bot.render.games.empires.rows import Row
from bot.render.phone import TALLEST
from engines.core.choices import Tone
from engines.core.walking import Step
from engines.core.words import sentence, spell
from engines.games.empires.pack import Card
from engines.games.empires.phases import question_subjects
from engines.games.empires.phases.question_subjects import Scene
from engines.games.empires.state import State
from engines.games.empires.units import Squad


def draw(state: State, names: Sequence[str], seat: int, step: Step) -> Sheet:
    assert step.menu is not None
    asking = Asking(state, names, seat, step.menu)
    bottom = _draw(asking, step)
    return Sheet("step", asking.canvas.trimmed(bottom + 10), [Section(asking.heading, asking.said)])


def _draw(asking: Asking, step: Step) -> int:
    state, empire = asking.state, asking.state.empires[asking.seat]
    match asking.menu.about:
        case Scene.TILE:
            return map_steps.tile(asking)
        case question_subjects.Facing(place):
            return map_steps.facing(asking, place)
        case Scene.PURCHASE:
            return shop.draw(asking, step)
        case Scene.DISCARD:
            return _list(asking, "Discard a plan", f"Each gives {state.pack.numbers.refund} popularity.")
        case question_subjects.Bases(recruits):
            return map_steps.refuge(asking, "Recruits", "They join a leader", recruits)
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
            held = f"You have {text.means(state, asking.seat)}."
            return _list(
                asking, "The round ends", held + (" No card fits now." if len(asking.answers) == 1 else "")
            )
        case Scene.LOSSES:
            return fight_steps.losses(asking)
        case Scene.RETREAT:
            return fight_steps.retreat(asking)
        case Scene.MINOR:
            return _list(asking, "In exile", "An ally lends you its ability until you are home again.")
        case Scene.RETURN:
            away = state.supply(asking.seat).leaders
            return map_steps.refuge(asking, "In exile", "Coming back", Squad(leaders=away))
        case Scene.FLIGHT:
            flight = state.flights[0]
            return map_steps.refuge(asking, "Uprising", "Driven out", flight.squad, flight.place)
        case question_subjects.Arming(card):
            return _list(asking, "Standing orders", f"{text.arming(empire, card)}.", card)
        case Scene.ORDERS:
            return _list(asking, "Standing orders", "They answer for you when you are attacked.")
    raise AssertionError(f"no picture for {asking.menu.about}")


def _list(asking: Asking, title: str, remark: str, card: Card | None = None) -> int:
    """Draws each answer with what it does."""
    asking.title(title)
    answers = [choice for choice in asking.answers if choice.tone is not Tone.QUIET]
    options = [Row(c.label, sentence(words) if (words := spell(c.detail)) else "") for c in answers]
    asking.said += [remark, *(f"{row.name}: {row.words}" for row in options if row.words)]
    top = rows.card(asking.canvas, frame.TOP, card.name, card.text) if card else frame.TOP
    top = rows.note(asking.canvas, top, remark, most=4) + 8
    return rows.draw(asking.canvas, top, options, TALLEST - top)
