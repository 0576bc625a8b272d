"""Life without a home: other bases, minor factions and the uprising (PGE-31 to PGE-33)."""

from __future__ import annotations

from functools import partial

from engines.core.chance import Chance
from engines.core.choices import Choice, Each, LazyChoice, LazyMenu, Menu
from engines.core.events import Referee
from engines.games.empires.pack import Minor
from engines.games.empires.phases import common_words, exile_words, picking, standing_orders
from engines.games.empires.phases.combat import retreating
from engines.games.empires.phases.question_subjects import Party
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
        empire, standing = state.empires[seat], 0
        for place in empire.territories:
            standing += state.active[place].leaders
        if empire.territories and standing < empire.side.units.leaders:
            places = _refuges(state, seat)
            if len(places) > 1:
                state.ask(Ask.RETURN, seat)
                return False
            _return(state, seat, places[0], referee)
    return True


def _refuges(state: State, seat: int) -> list[int]:
    if found := bases(state, seat):
        return found
    own, popularity = state.territories(seat), state.ground.popularity
    most = max(popularity[place] for place in own)
    return [place for place in own if popularity[place] == most]


def return_menu(state: State, seat: int) -> Menu:
    def option(place: int) -> Choice:
        play = partial(_return, state, seat, place)
        return LazyChoice(state.ground.tokens[place], common_words.place, state, place, play=play)

    return LazyMenu(Each(option, _refuges(state, seat)), exile_words.ask_where_leaders_return)


def _return(state: State, seat: int, place: int, referee: Referee) -> None:
    state.waiting = []
    squad = state.muster(seat, place, Squad(leaders=2))
    if not referee.silent:
        referee.tell(exile_words.returned(state, seat, place, squad), routine=True)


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
        if not referee.silent:
            referee.tell(exile_words.allied(seat, minor))

    def option(minor: Minor) -> Choice:
        return LazyChoice(minor.id, exile_words.minor, minor, play=partial(keep, minor))

    return LazyMenu(Each(option, empire.offer), exile_words.ask_for_minor, secret=True)


def begin_prestige(state: State, referee: Referee) -> None:
    for seat, empire in enumerate(state.empires[: state.players]):
        if empire.minor and at_home(state, seat):
            if not referee.silent:
                referee.tell(exile_words.home_again(seat, empire.minor))
            empire.minor = None
    for seat in [seat for seat in state.order() if not state.empires[seat].territories]:
        _rise_up(state, seat, referee)


def _rise_up(state: State, seat: int, referee: Referee) -> None:
    home = state.ground.homes[seat]
    foe, there = state.owners[home], state.active[home].plus(state.stunned[home])
    assert foe is not None
    rolls = {kind: [referee.chance.below(6) + 1 for _ in range(there[kind])] for kind in Unit if kind}
    turned = Squad(0, *(sum(roll >= 4 for roll in rolled) for rolled in rolls.values()))
    fleeing, havens = there.minus(turned), retreating.havens(state, foe, home)
    state.occupy(seat, home, NOBODY)
    converts = Squad(0, 0, turned.throwers, turned.sluggers + turned.knights)
    risen = state.muster(seat, home, state.pack.numbers.uprising.plus(converts))
    if not referee.silent:
        dice = [roll for rolled in rolls.values() for roll in rolled]
        exile_words.tell_uprising(state, seat, risen, dice, turned, referee)
    if not any(fleeing):
        return
    asked = standing_orders.asks(state, foe, present=True) and not state.edition.orders_always_answer
    if asked and len(havens) > 1:
        state.flights += (Flight(foe, home, fleeing),)
    elif havens:
        _flee(state, Flight(foe, home, fleeing), havens[0], referee)
    elif not referee.silent:
        referee.tell(exile_words.fled(state, foe, None, fleeing))


def _flee(state: State, flight: Flight, haven: int, referee: Referee) -> None:
    state.enter(flight.seat, haven, flight.squad)
    state.trace(flight.seat, (flight.place, haven), retreat=True)
    if not referee.silent:
        referee.tell(exile_words.fled(state, flight.seat, haven, flight.squad), routine=True)


def ask_where_to_flee(state: State) -> bool:
    """Asks the next player whom an uprising has driven out, if there is one. Another may have taken their havens."""
    if state.flights:
        state.flights = tuple(f for f in state.flights if retreating.havens(state, f.seat, f.place))
    if state.flights:
        state.ask(Ask.FLIGHT, state.flights[0].seat)
    return bool(state.flights)


def flight_menu(state: State, seat: int) -> Menu:
    flight, *later = state.flights

    def flee(haven: int, squad: Squad, referee: Referee) -> None:
        rest = flight.squad.minus(squad)
        state.flights, state.waiting = (*([flight._replace(squad=rest)] if any(rest) else []), *later), []
        _flee(state, flight._replace(squad=squad), haven, referee)

    def who_goes(haven: int) -> Menu:
        party = Party(flight.place, haven, flight.squad)

        def final(last: picking.Amount, squad: Squad) -> Choice:
            return LazyChoice(last.token, picking.describe, last, play=partial(flee, haven, squad))

        options = picking.all_or_some(party, partial(flee, haven, flight.squad), final)
        return LazyMenu(options, exile_words.ask_who_flees, state, party)

    def option(haven: int) -> Choice:
        return LazyChoice(
            state.ground.tokens[haven], exile_words.haven, state, haven, then=partial(who_goes, haven)
        )

    havens = retreating.havens(state, seat, flight.place)
    return LazyMenu(Each(option, havens), exile_words.ask_where_to_flee, state, flight)
