"""One side's part of the action phase: bombard, move, fight."""

from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.empires import bombarding, cards, moving, neutral
from engines.games.empires.effects import Timing
from engines.games.empires.state import Phase, State


def begin(state: State, seat: int) -> None:
    state.phase, state.turn, state.moved = Phase.MOVE, seat, {}
    state.used = state.silenced = ()
    if seat == state.players:
        neutral.load(state)
    else:
        bombarding.load(state, seat)


def menu(state: State, seat: int) -> Menu:
    marches = moving.Marches(state)
    options: list[Option] = [partial(marches.option, source) for source in marches.sources()]
    prompt = "Move units from where? Each moves once, and you take the territories where they end."
    prompt = prompt if options else "You have no units left to move."
    if not state.moved:
        options += [partial(bombarding.option, state)] if any(state.shots.values()) else []
        options += cards.offer(state, seat, Timing.TURN)
    # Once anyone has moved there is no card to hide, so an end that is the only choice needs no tap.
    return Menu(
        prompt, [*options, partial(_ending, state)], secret=bool(options) or not state.moved, on_map=True
    )


def _ending(state: State) -> Choice:
    def end(referee: Referee) -> None:
        state.phase, state.waiting, state.shots = Phase.FIGHT, [], {}
        if not state.moved:
            referee.tell(f"{who(state.turn)} moves nobody.")

    battles = sum([any(state.active[place]) for place in state.invaders])
    return Choice(
        "end", f"Fight {count(battles, 'battle')}" if battles else "End turn", play=end, tone=Tone.QUIET
    )
