"""Which picture a question gets."""

from collections.abc import Sequence

from bot.render.games.wroth import closeup, dice, feats, places, ties, tray
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Spending, Where
from engines.games.wroth.state import State


def draw(state: State, names: Sequence[str], seat: int, menu: Menu) -> PhoneCanvas:
    match about := menu.about:
        case Where():
            canvas = places.where(state, seat, menu, about)
        case Gathering():
            canvas = places.gathering(state, seat, menu, about)
        case Inside():
            canvas = closeup.draw(state, names, seat, menu, about)
        case Spending():
            canvas = dice.spending(state, seat, menu, about)
        case Plain.DRAFT:
            canvas = tray.draft(state, seat) if state.round > 1 else dice.draft(state, names, seat)
        case Plain.SPOILS:
            canvas = tray.spoils(state, seat, menu)
        case Plain.FEAT:
            canvas = feats.draw(state, seat)
        case Plain.VOTE:
            canvas = ties.vote(state, names, menu)
        case Plain.DUEL:
            canvas = ties.duel(state)
        case _:
            canvas = tray.turn(state, names, seat, menu)
    return canvas
