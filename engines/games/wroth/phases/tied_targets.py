"""A card that hits "the largest enemy force". Where forces are equally large, its owner chooses (WRO-14)."""

from functools import partial

from engines.core.choices import Choice, Menu
from engines.core.events import Referee
from engines.games.wroth.phases import attacking, button_limits, troops
from engines.games.wroth.phases.order import Order, free
from engines.games.wroth.phases.preview import Preview
from engines.games.wroth.phases.question_subjects import Inside
from engines.games.wroth.state import State


def menu(state: State) -> Menu:
    blow = state.blows[0]

    def option(victim: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            troops.deal_first_blow(state, victim, referee)

        army = state.armies[victim]
        wounds, name = (min(blow.troops, army.basics(blow.region)), ()), army.faction.name
        losses = partial(attacking.losses, army, wounds)
        preview = Preview(state, blow.seat, free, act, 0, losses)
        outcome = partial(preview.outcome_for_place, button_limits.WHOLE_ROW - len(name))
        return Choice(army.faction.id, name, preview, play=partial(act, state), outcome=outcome)

    victims = troops.largest_enemies(state, blow.seat, blow.region)
    prompt = f"The largest enemy forces in {state.place(blow.region)} are equal. Which does {blow.cause} hit?"
    about = Inside(Order(state, blow.seat, blow.cause), blow.region)
    return Menu(prompt, [partial(option, victim) for victim in victims], about=about)
