"""Which picture a question gets, and the key to its signs."""

from bot.render.games.wroth import closeup, counters, drafting, feats, island, places, ties, tray
from bot.render.keys import KeyEntry
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Message
from engines.core.writer import Writer
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Spending, Where
from engines.games.wroth.state import State


def draw(state: State, say: Writer, seat: int, menu: Menu) -> tuple[PhoneCanvas, list[KeyEntry]]:
    marks = state.marks_for(seat)
    match about := menu.about:
        case Where():
            outlined = "" if about.origin is None else Message("start")
            return places.where(state, say, seat, menu, about), island.key(state, (), outlined=outlined)
        case Gathering():
            return places.gathering(state, say, seat, menu, about), island.key(
                state, (), outlined=Message("target")
            )
        case Inside():
            return closeup.draw(state, say, seat, menu, about), island.key(state, (), [about.region])
        case Spending():
            return drafting.spending(state, say, seat, menu, about), []
        case Plain.DRAFT if state.round == 1:
            return drafting.first(state, say, seat), _dice(state, seat)
        case Plain.DRAFT:
            return drafting.later(state, say, seat), island.key(state, marks)
        case Plain.SPOILS:
            return tray.spoils(state, say, seat, menu), island.key(state, marks, outlined=Message("this one"))
        case Plain.FEAT:
            return feats.draw(state, say, seat), feats.key(state, seat)
        case Plain.VOTE:
            return ties.vote(state, say, seat, menu), []
        case Plain.DUEL:
            return ties.duel(state, say, seat), []
    return tray.turn(state, say, seat, menu), island.key(state, marks)


def _dice(state: State, seat: int) -> list[KeyEntry]:
    entries: list[KeyEntry] = [(counters.die(state.pool[0]), Message("action die: one turn"))]
    if eye := state.armies[seat].eye:
        entries.append((counters.die(eye, True), Message("black die: an extra")))
    return entries
