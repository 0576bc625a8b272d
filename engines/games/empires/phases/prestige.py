"""The end of a round (PGE-23 to PGE-27)."""

from engines.core.events import Referee
from engines.core.messages import Message
from engines.games.empires.effects import Timing
from engines.games.empires.pack import LARGE_FROM
from engines.games.empires.phases import award_words, cards, deck, exile, scoring
from engines.games.empires.state import Phase, Source, State
from engines.games.empires.units import NOBODY


def begin(state: State, referee: Referee) -> None:
    state.phase, state.moved, state.used = Phase.UPRISING, {}, ()
    exile.begin_prestige(state, referee)
    if state.stunned.count(NOBODY) < len(state.stunned):
        for place, stunned in enumerate(state.stunned):
            if stunned is not NOBODY:
                state.active[place], state.stunned[place] = state.active[place].plus(stunned), NOBODY
    after_uprisings(state, referee)


def after_uprisings(state: State, referee: Referee) -> None:
    if not exile.ask_where_to_flee(state):
        state.phase = Phase.PRESTIGE
        cards.open_window(state, state.order(), Timing.PRESTIGE, referee)


def teachers_die(state: State) -> int:
    return 8 if state.players >= LARGE_FROM else 6


def settle(state: State, referee: Referee) -> bool:
    """Pays out. True if another round follows."""
    state.used = ()
    neutral = state.players
    for seat, empire in enumerate(state.empires):
        income = scoring.income(state, seat)
        empire.popularity = income if seat == neutral else empire.popularity + income
    winners = scoring.awards(state, [empire.popularity for empire in state.empires])
    for award, winner in winners.items():
        if winner is not None:
            state.score(winner, Source.AWARDS, scoring.award_points(state, winner, award))
    points, numbers = [empire.points for empire in state.empires], state.pack.numbers
    over = state.round >= numbers.last_round or max(points) >= numbers.goal
    if not referee.silent:
        award_words.tell(state, winners, referee, over=over)
    for empire in state.empires:
        empire.card_points = 0
    lowest = min(points[: state.players])
    for seat in state.order():
        if points[seat] == lowest:
            deck.draw(state, seat, 1, deck.Cause.LOWEST_SCORE, referee)
    if over:
        state.phase = Phase.OVER
        return False
    steps = referee.chance.below(teachers_die(state)) + 1
    state.teacher, state.first = state.ground.layout.clockwise(state.teacher, steps), state.order()[1]
    if not referee.silent:
        place = state.ground.name(state.teacher)
        referee.tell(
            Message("The teacher rolls {n}, and walks to {place}.", n=steps, place=place), routine=True
        )
    return True
