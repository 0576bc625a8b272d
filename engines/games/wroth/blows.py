"""A card that hits "the largest enemy force". Where forces are equally large, its owner chooses (WRO-14)."""

from functools import partial

from engines.core.chance import FastChance
from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.games.wroth import troops
from engines.games.wroth.state import State


def settle(state: State, referee: Referee) -> bool:
    """Deals the blows that need no choice. False while one waits for its owner."""
    while state.blows:
        victims = troops.largest_enemies(state, state.blows[0].seat, state.blows[0].region)
        if len(victims) > 1:
            return False
        deal_first(state, next(iter(victims), None), referee)
    return True


def suppose(state: State) -> None:
    """On a copy, to judge or describe a move: each tie goes the first way."""
    referee = Referee(FastChance(0), silent=True)
    while not settle(state, referee):
        blow = state.blows[0]
        deal_first(state, troops.largest_enemies(state, blow.seat, blow.region)[0], referee)


def deal_first(state: State, victim: int | None, referee: Referee) -> None:
    blow, state.blows = state.blows[0], state.blows[1:]
    if victim is not None:
        words = troops.defeat(state, victim, blow.region, blow.troops, referee)
        referee.tell(f"{blow.cause}: {state.called(blow.seat)} {words}.")


def menu(state: State) -> Menu:
    blow = state.blows[0]

    def option(victim: int) -> Choice:
        army = state.armies[victim]
        lost = army.faction.some(min(blow.troops, army.basics(blow.region)))
        detail = f"{state.called(victim)} loses {lost}"
        return Choice(army.faction.id, army.faction.name, detail, play=partial(deal_first, state, victim))

    victims = troops.largest_enemies(state, blow.seat, blow.region)
    prompt = (
        f"{blow.cause}: the largest enemy forces in {state.place(blow.region)} are equal. Which do you hit?"
    )
    return Menu(prompt, [partial(option, victim) for victim in victims])
