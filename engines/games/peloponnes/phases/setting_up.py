"""Setting up, and dealing the civilisations (PEL-1, PEL-2, PEL-26)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.core.words import who
from engines.games.peloponnes.pack import Civilisation, Disaster, PeloponnesPack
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
        _found(state, seat, dealt[seat], referee)


def menu(state: State, seat: int) -> Menu:
    options = [partial(_lead, state, seat, civilisation) for civilisation in state.pack.civilisations]
    return Menu("Which civilisation will you lead?", options, about=Founding())


def _lead(state: State, seat: int, civilisation: Civilisation) -> Choice:
    def play(referee: Referee) -> None:
        _found(state, seat, civilisation, referee)
        state.done(seat)

    return Choice(civilisation.id, civilisation.name, lambda: civilisation.text, play=play)


def _found(state: State, seat: int, civilisation: Civilisation, referee: Referee) -> None:
    city = state.cities[seat]
    city.civilisation = civilisation
    resources.gain(city, civilisation.start, state.pack.numbers)
    resources.lose_inhabitants(city, civilisation.loses_once)
    referee.tell(f"{who(seat)} leads {civilisation.name}.")
