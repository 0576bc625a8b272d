"""Life without a home: other bases, minor factions and the uprising (PGE-31 to PGE-33)."""

from __future__ import annotations

from functools import partial

from engines.core.chance import Chance
from engines.core.choices import Choice, Menu, Presume
from engines.core.events import Referee
from engines.core.words import sentence, who
from engines.games.empires import units
from engines.games.empires.pack import Minor
from engines.games.empires.phases import amount_forms, standing_orders
from engines.games.empires.phases.combat import retreating
from engines.games.empires.phases.question_subjects import Party, Scene
from engines.games.empires.state import Ask, Flight, State
from engines.games.empires.units import NOBODY, Squad, Unit


def at_home(state: State, seat: int) -> bool:
    return state.owners[state.ground.homes[seat]] == seat


def bases(state: State, seat: int) -> list[int]:
    if state.owners[home := state.ground.homes[seat]] == seat:
        return [home]
    return [place for place in state.territories(seat) if state.active[place].leaders]


def bring_leaders_back(state: State, referee: Referee) -> bool:
    """Returns fallen leaders to the map. False while someone has to choose where."""
    for seat in state.order():
        own = state.territories(seat)
        if own and sum([state.active[place][0] for place in own]) < state.empires[seat].side.units.leaders:
            places = _refuges(state, seat)
            if len(places) > 1:
                state.ask(Ask.RETURN, seat)
                return False
            _return(state, seat, places[0], referee)
    return True


def _refuges(state: State, seat: int) -> list[int]:
    popularity = {place: state.ground[place].popularity for place in state.territories(seat)}
    return bases(state, seat) or [
        place for place, own in popularity.items() if own == max(popularity.values())
    ]


def return_menu(state: State, seat: int) -> Menu:
    ground = state.ground
    options = [
        partial(Choice, ground.tokens[place], ground.labels[place], play=partial(_return, state, seat, place))
        for place in _refuges(state, seat)
    ]
    return Menu("You have no home. Where do your leaders return?", options, about=Scene.RETURN)


def _return(state: State, seat: int, place: int, referee: Referee) -> None:
    state.waiting = []
    squad = state.muster(seat, place, Squad(leaders=2))
    referee.tell(lambda: f"{who(seat)} gets {squad} back in {state.ground.labels[place]}.", routine=True)


def offer_minors(state: State, chance: Chance) -> bool:
    """Offers minor factions to the next player who has just been exiled, and returns whether there is one."""
    for seat, empire in enumerate(state.empires):
        if empire.exiled:
            deal_minors(state, seat, chance)
            state.ask(Ask.MINOR, seat)
            return True
    return False


def deal_minors(state: State, seat: int, chance: Chance) -> None:
    free = [
        minor for minor in state.pack.minors if all(minor is not empire.minor for empire in state.empires)
    ]
    state.empires[seat].offer = tuple(chance.draw(free) for _ in range(min(2, len(free))))


def minor_menu(state: State, seat: int) -> Menu:
    empire = state.empires[seat]

    def keep(minor: Minor, referee: Referee) -> None:
        empire.minor, empire.exiled, empire.offer, state.waiting = minor, False, (), []
        referee.tell(f"{who(seat)} is in exile, and allies with the {minor.name} ({minor.ability}).")

    options = [partial(Choice, m.id, m.name, str(m.ability), play=partial(keep, m)) for m in empire.offer]
    return Menu(
        "You have lost your home. Which minor faction helps you until you hold it again?",
        options,
        secret=True,
        about=Scene.MINOR,
    )


def begin_prestige(state: State, referee: Referee) -> None:
    for seat, empire in enumerate(state.empires[: state.players]):
        if empire.minor and at_home(state, seat):
            referee.tell(f"{who(seat)} is home again, and the {empire.minor.name} leave.")
            empire.minor = None
    for seat in [seat for seat in state.order() if not state.territories(seat)]:
        _rise_up(state, seat, referee)


def _rise_up(state: State, seat: int, referee: Referee) -> None:
    home = state.ground.homes[seat]
    foe, there = state.owners[home], state.active[home].plus(state.stunned[home])
    assert foe is not None
    rolls = {kind: [referee.chance.below(6) + 1 for _ in range(there[kind])] for kind in Unit if kind}
    turned = Squad(0, *(sum(roll >= 4 for roll in rolled) for rolled in rolls.values()))
    fleeing, havens = there.minus(turned), retreating.havens(state, foe, home)
    state.occupy(seat, home, NOBODY)
    asked = standing_orders.asks(state, foe, present=True) and not state.edition.orders_always_answer
    if asked and any(fleeing) and len(havens) > 1:
        state.flights += (Flight(foe, home, fleeing),)
        fate = "fleeing"
    elif havens:
        state.enter(foe, havens[0], fleeing)
        if any(fleeing):
            state.trace(foe, home, havens[0], retreat=True)
        fate = f"fleeing to {state.ground.labels[havens[0]]}"
    else:
        fate = "with nowhere to flee"
    converts = Squad(0, 0, turned.throwers, turned.sluggers + turned.knights)
    risen = state.muster(seat, home, state.pack.numbers.uprising.plus(converts))
    if referee.silent:
        return
    referee.tell(
        f"{who(seat)} has nothing left, and so rises up in {state.ground.labels[home]} with {risen}!"
    )
    if dice := ", ".join(str(roll) for rolled in rolls.values() for roll in rolled):
        referee.tell(
            f"🎲 The occupiers change sides on 4+ and roll {dice}: that turns {turned}.", routine=True
        )
    if any(fleeing):
        referee.tell(sentence(f"{state.name(foe)} has {fleeing} {fate}"))


def ask_where_to_flee(state: State) -> bool:
    """Asks the next player whom an uprising has driven out, if there is one. Another may have taken their havens."""
    state.flights = tuple(f for f in state.flights if retreating.havens(state, f.seat, f.place))
    if state.flights:
        state.ask(Ask.FLIGHT, state.flights[0].seat)
    return bool(state.flights)


def flight_menu(state: State, seat: int) -> Menu:
    (flight, *later), ground = state.flights, state.ground

    def flee(haven: int, squad: Squad, referee: Referee) -> None:
        rest = flight.squad.minus(squad)
        state.flights, state.waiting = (*([flight._replace(squad=rest)] if any(rest) else []), *later), []
        state.enter(seat, haven, squad)
        state.trace(seat, flight.place, haven, retreat=True)
        referee.tell(f"{who(seat)} flees to {ground.labels[haven]} with {squad}.")

    def who_goes(haven: int) -> Menu:
        def final(token: str, label: str, squad: Squad) -> Choice:
            return Choice(token, label, play=partial(flee, haven, squad))

        about = Party(flight.place, haven, flight.squad)
        everyone = partial(Choice, "all", "All", play=partial(flee, haven, flight.squad))
        some = partial(
            Choice, "some", "Some…", then=partial(units.pick, flight.squad, 1, 99, "flee", final, about)
        )
        form = partial(amount_forms.split, flight.squad, "flee")
        return Menu(f"Who flees to {ground.labels[haven]}?", [everyone, some], about=about, form=form)

    options = [
        partial(
            Choice,
            ground.tokens[haven],
            ground.labels[haven],
            then=partial(who_goes, haven),
            presume=Presume.FIRST,
        )
        for haven in retreating.havens(state, seat, flight.place)
    ]
    prompt = f"An uprising drives {flight.squad} out of {ground.labels[flight.place]}. Where do they flee?"
    return Menu(prompt, options, otherwise="Only some…", about=Scene.FLIGHT)
