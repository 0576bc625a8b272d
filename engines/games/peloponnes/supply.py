"""A supply round: feeding, then finishing buildings (PEL-20 to PEL-22)."""

from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.peloponnes import placement, stores
from engines.games.peloponnes.pack import Building
from engines.games.peloponnes.state import Stage, State


def begin(state: State, referee: Referee) -> None:
    referee.announce("Last supply round" if state.agenda == [Stage.END] else "Supply round")
    for seat in state.order:
        city = state.cities[seat]
        eaten = min(city.food, city.inhabitants)
        city.food -= eaten
        city.hungry = city.inhabitants - eaten
        if not city.hungry or city.luxury < state.pack.numbers.luxury_per_good:
            _end_meal(state, seat, 0, referee)
        if city.hungry or city.unfinished:
            state.waiting.append(seat)


def menu(state: State, seat: int) -> Menu:
    city = state.cities[seat]
    if city.hungry:
        rate = state.pack.numbers.luxury_per_good
        most = min(city.hungry, city.luxury // rate)
        prompt = (
            f"Your food has run out, with {count(city.hungry, 'inhabitant')} unfed. Feed them on luxury goods"
            f" at {rate} each (you have {city.luxury}), or lose them."
        )
        return Menu(prompt, [partial(_feed, state, seat, fed) for fed in range(most, -1, -1)])
    options = [
        partial(act, state, seat, building) for building in city.unfinished for act in (_finish, _remove)
    ]
    return Menu("Finish or remove each unfinished building. Its coin comes back either way.", options)


def _feed(state: State, seat: int, fed: int) -> Choice:
    def play(referee: Referee) -> None:
        _end_meal(state, seat, fed, referee)
        _carry_on(state, seat)

    return Choice(f"feed {fed}", f"Feed {fed or 'none'}", play=play, tone=Tone.USUAL if fed else Tone.RISKY)


def _end_meal(state: State, seat: int, fed_on_luxury: int, referee: Referee) -> None:
    city = state.cities[seat]
    luxury = fed_on_luxury * state.pack.numbers.luxury_per_good
    lost = city.hungry - fed_on_luxury
    city.luxury -= luxury
    city.inhabitants -= lost
    city.hungry = 0
    referee.tell(
        f"{who(seat)} feeds {count(city.inhabitants, 'inhabitant')}"
        f"{f', spending {luxury} luxury' if luxury else ''}{f', and loses {lost}' if lost else ''}."
    )


def _finish(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    token, label = f"finish {building.id}", f"Finish {building.name}"
    if not stores.can_pay(city, building.cost, numbers):
        return Choice(token, label, blocked=lambda: stores.shortage_text(city, building.cost))

    def play(referee: Referee) -> None:
        stores.pay(city, building.cost, numbers)
        city.unfinished.remove(building)
        city.coins += 1
        referee.tell(f"{who(seat)} finishes {building.name}.")
        _carry_on(state, seat)

    return Choice(token, label, lambda: f"pay {stores.payment_text(city, building.cost, numbers)}", play=play)


def _remove(state: State, seat: int, building: Building) -> Choice:
    def play(referee: Referee) -> None:
        placement.remove_building(state, seat, building)
        referee.tell(f"{who(seat)} does not pay for {building.name}, and loses it.")
        _carry_on(state, seat)

    detail = f"lose {building.prestige} prestige"
    return Choice(f"remove {building.id}", f"Remove {building.name}", detail, play=play, tone=Tone.RISKY)


def _carry_on(state: State, seat: int) -> None:
    state.last_mover = seat
    if not state.cities[seat].unfinished:
        state.done(seat)
