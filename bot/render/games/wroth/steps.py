"""Which picture a question gets, and the key to its signs."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.games.wroth import cards, closeup, counters, drafting, feats, island, places, ties, tray
from bot.render.keys import KeyEntry
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.wroth.pack import Elite
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Spending, Where
from engines.games.wroth.state import State


class Drawn(NamedTuple):
    canvas: PhoneCanvas
    key: Sequence[KeyEntry] = ()
    is_overview: bool = False  # whether it shows all that the overview does


def draw(state: State, say: Writer, seat: int, menu: Menu) -> Drawn:
    match about := menu.about:
        case Where():
            key = places.key(state, menu, about.origin, Message("move from here"))
            if isinstance(kind := about.order.means, Elite):
                key.insert(0, (cards.drop(kind.vitality), Message("damage to defeat it")))
            return Drawn(places.where(state, say, seat, menu, about), key)
        case Gathering():
            key = places.key(state, menu, about.region, Message("gather here"))
            return Drawn(places.gathering(state, say, seat, menu, about), key)
        case Inside():
            return Drawn(closeup.draw(state, say, seat, menu, about), island.key(state, (), [about.region]))
        case Spending():
            return Drawn(drafting.spending(state, say, seat, menu, about))
        case Plain.DRAFT if state.round == 1:
            return Drawn(drafting.first(state, say, seat), _dice(state, seat))
        case Plain.DRAFT:
            return _with_key(state, drafting.later(state, say, seat))
        case Plain.SPOILS:
            return _with_key(state, tray.spoils(state, say, seat, menu), Message("this one"))
        case Plain.FEAT:
            return Drawn(feats.draw(state, say, seat), feats.key(state, seat))
        case Plain.VOTE:
            return Drawn(ties.vote(state, say, seat, menu))
        case Plain.DUEL:
            return Drawn(ties.duel(state, say, seat))
    return _with_key(state, tray.turn(state, say, seat, menu))


def _with_key(state: State, step: tray.MapStep, outlined: Text = "") -> Drawn:
    return Drawn(step.canvas, island.key(state, state.marks, outlined=outlined), step.is_overview)


def _dice(state: State, seat: int) -> list[KeyEntry]:
    entries: list[KeyEntry] = [(counters.die(state.pool[0]), Message("action die: one turn"))]
    if eye := state.armies[seat].eye:
        entries.append((counters.die(eye, True), Message("black die: an extra")))
    return entries
