"""Which picture a question gets."""

from bot.render.games.wroth import closeup, dice, feats, places, ties, tray
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.writer import Writer
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Spending, Where
from engines.games.wroth.state import State


def draw(state: State, say: Writer, seat: int, menu: Menu) -> PhoneCanvas:
    match about := menu.about:
        case Where():
            canvas = places.where(state, say, seat, menu, about)
        case Gathering():
            canvas = places.gathering(state, say, seat, menu, about)
        case Inside():
            canvas = closeup.draw(state, say, seat, menu, about)
        case Spending():
            canvas = dice.spending(state, say, seat, menu, about)
        case Plain.DRAFT:
            canvas = tray.draft(state, say, seat) if state.round > 1 else dice.draft(state, say, seat)
        case Plain.SPOILS:
            canvas = tray.spoils(state, say, seat, menu)
        case Plain.FEAT:
            canvas = feats.draw(state, say, seat)
        case Plain.VOTE:
            canvas = ties.vote(state, say, menu)
        case Plain.DUEL:
            canvas = ties.duel(state, say)
        case _:
            canvas = tray.turn(state, say, seat, menu)
    return canvas
