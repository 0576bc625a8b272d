"""A supply round: feeding, then finishing buildings (PEL-20 to PEL-22)."""

from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.peloponnes.pack import Building, Good
from engines.games.peloponnes.phases import placement, resources
from engines.games.peloponnes.phases.question_subjects import Finishing, Hunger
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
        most = min(city.hungry, city.luxury // state.pack.numbers.luxury_per_good)
        prompt = f"Your food leaves {count(city.hungry, 'inhabitant')} unfed. How many do you feed on luxury?"
        return Menu(
            prompt, [partial(_feed, state, seat, fed) for fed in range(most, -1, -1)], about=Hunger(most)
        )
    options = [
        partial(act, state, seat, building) for building in city.unfinished for act in (_finish, _remove)
    ]
    which = city.unfinished[0].name if len(city.unfinished) == 1 else "each unfinished building"
    return Menu(f"Do you pay for {which}, or lose it?", options, about=Finishing())


def _feed(state: State, seat: int, fed: int) -> Choice:
    def play(referee: Referee) -> None:
        _end_meal(state, seat, fed, referee)
        _carry_on(state, seat)

    def outcome() -> str:
        lost, luxury = state.cities[seat].hungry - fed, fed * state.pack.numbers.luxury_per_good
        if not fed:
            return f"lose {count(lost, 'inhabitant')}"
        return f"{luxury} luxury, {f'lose {lost}' if lost else 'lose nobody'}"

    tone = Tone.USUAL if fed else Tone.RISKY
    return Choice(f"feed {fed}", f"Feed {fed or 'none'}", play=play, tone=tone, outcome=outcome)


def _end_meal(state: State, seat: int, fed_on_luxury: int, referee: Referee) -> None:
    city = state.cities[seat]
    luxury = fed_on_luxury * state.pack.numbers.luxury_per_good
    lost = city.hungry - fed_on_luxury
    if not referee.silent:
        referee.tell(_meal_in_words(seat, city.inhabitants, city.inhabitants - city.hungry, luxury, lost))
    city.luxury -= luxury
    city.hungry = 0
    if lost:
        city.inhabitants -= lost
        city.lost_goods += ((Good.INHABITANTS, lost),)


def _meal_in_words(seat: int, mouths: int, food: int, luxury: int, lost: int) -> str:
    meal = listing(
        ([f"{food} food"] if food else []) + ([f"{luxury} luxury"] if luxury else []), empty="no food"
    )
    if not mouths:
        return f"{who(seat)} has nobody to feed."
    if lost:
        return f"With {meal} for {count(mouths, 'inhabitant')}, {who(seat)} loses {lost} to hunger."
    return f"{who(seat)} feeds {count(mouths, 'inhabitant')} with {meal}."


def _finish(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    token, label = f"finish {building.id}", f"Finish {building.name}"
    if not resources.can_pay(city, building.cost, numbers):
        return Choice(token, label, blocked=lambda: resources.shortage_text(city, building.cost))

    def paid() -> str:
        return resources.payment_text(city, building.cost, numbers)

    def play(referee: Referee) -> None:
        referee.tell(
            lambda: f"{who(seat)} finishes {building.name} for {paid()}, and takes its coin back.",
            routine=True,
        )
        resources.pay(city, building.cost, numbers)
        city.unfinished.remove(building)
        city.coins += 1
        _carry_on(state, seat)

    return Choice(
        token,
        label,
        lambda: f"pay {paid()}",
        play=play,
        outcome=lambda: resources.brief_payment(label, city, building.cost, numbers),
        warning=lambda: _crowds_out(state, seat, building),
    )


def _crowds_out(state: State, seat: int, building: Building) -> str:
    """Warns where paying for this building leaves too little for a better one."""
    city, numbers = state.cities[seat], state.pack.numbers
    after = city.clone()
    resources.pay(after, building.cost, numbers)
    after.coins += 1
    better = [
        f"{other.name} ({other.prestige} prestige)"
        for other in city.unfinished
        if other.prestige > building.prestige
        and resources.can_pay(city, other.cost, numbers)
        and not resources.can_pay(after, other.cost, numbers)
    ]
    return f"You could then no longer pay for {listing(better, 'or')}." if better else ""


def _remove(state: State, seat: int, building: Building) -> Choice:
    def story() -> str:
        verb = (
            "does not"
            if resources.can_pay(state.cities[seat], building.cost, state.pack.numbers)
            else "cannot"
        )
        return f"Since {who(seat)} {verb} pay {building.cost}, {building.name} is lost. Its coin comes back."

    def play(referee: Referee) -> None:
        referee.tell(story)
        placement.remove_building(state, seat, building)
        _carry_on(state, seat)

    return Choice(
        f"remove {building.id}",
        f"Remove {building.name}",
        building.worth,
        play=play,
        tone=Tone.RISKY,
        outcome=f"−{building.prestige} prestige",
    )


def _carry_on(state: State, seat: int) -> None:
    state.last_mover = seat
    if not state.cities[seat].unfinished:
        state.done(seat)
