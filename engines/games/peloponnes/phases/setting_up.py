"""Setting up, and dealing the civilisations (PEL-1, PEL-2, PEL-26)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.words import who
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Civilisation, PeloponnesPack
from engines.games.peloponnes.phases import resources
from engines.games.peloponnes.phases.question_subjects import Founding
from engines.games.peloponnes.state import City, Stage, State


def lay_out(pack: PeloponnesPack, players: int) -> State:
    numbers = pack.numbers
    chits: list[Disaster | None] = [*Disaster] * numbers.chits_per_disaster + [None] * numbers.blank_chits
    cities = [City() for _ in range(players)]
    return State(pack, cities, list(range(players)), list(pack.tiles), chits, [Stage.FOUNDING, Stage.REVEAL])


def begin(state: State, referee: Referee) -> None:
    if state.solo:
        state.waiting = [0]
        return
    box = list(state.pack.civilisations)
    dealt = [referee.chance.draw(box) for _ in state.cities]
    state.order.sort(key=lambda seat: dealt[seat].order)
    for seat in state.order:
        _found(state, seat, dealt[seat])
    if not referee.silent:
        referee.tell(Joined([_rules(seat, dealt[seat]) for seat in state.order]))


def _found(state: State, seat: int, civilisation: Civilisation) -> None:
    city = state.cities[seat]
    city.civilisation = civilisation
    resources.gain(city, civilisation.start, state.pack.numbers)
    resources.lose_inhabitants(city, civilisation.loses_once)


def _rules(seat: int, civilisation: Civilisation) -> Text:
    return Message("{player} rules {city}.", player=who(seat), city=civilisation)


def menu(state: State, seat: int) -> Menu:
    return LazyMenu(Each(partial(_lead, state, seat), state.pack.civilisations), _ask)


def _ask() -> Question:
    return Question(Message("Which civilisation will you lead?"), Founding())


def _lead(state: State, seat: int, civilisation: Civilisation) -> Choice:
    def play(referee: Referee) -> None:
        _found(state, seat, civilisation)
        if not referee.silent:
            referee.tell(_rules(seat, civilisation))
        state.done(seat)

    return LazyChoice(civilisation.id, _describe, civilisation, play=play)


def _describe(civilisation: Civilisation) -> Description:
    return Description(name_of(civilisation), civilisation.text)
