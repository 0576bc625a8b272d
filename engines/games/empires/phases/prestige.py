"""The end of a round (PGE-23 to PGE-27)."""

from engines.core.events import Referee
from engines.core.words import count, listing, sentence
from engines.games.empires.effects import Holding, Timing
from engines.games.empires.pack import LARGE_FROM
from engines.games.empires.phases import cards, deck, exile, scoring
from engines.games.empires.state import Phase, Source, State
from engines.games.empires.units import NOBODY


def begin(state: State, referee: Referee) -> None:
    state.phase, state.moved, state.used = Phase.UPRISING, {}, ()
    exile.begin_prestige(state, referee)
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


def _tie(state: State, winner: int, award: Holding) -> str:
    """PGE-24: why an award went to a side that has no more than another."""
    held = [scoring.holdings(state, seat)[award] for seat in range(len(state.empires))]
    tied = [seat for seat, own in enumerate(held) if own == held[winner] and seat != winner]
    if not tied:
        return ""
    if winner == state.players:
        return " (it wins ties)"
    richer = all(scoring.income(state, seat) < scoring.income(state, winner) for seat in tied)
    return f" (tie, won on {'income' if richer else 'popularity'})"


def _awarded(state: State, seat: int, won: list[Holding]) -> str:
    """The sentence that tells of the seat's awards.

    It counts in the cards just played, so that the total adds up from this sentence alone.
    """
    empire, ties = state.empires[seat], [_tie(state, seat, award) for award in won]
    shared = ties[0].replace("(tie,", "(all tied,") if len(won) > 1 and len(set(ties)) == 1 else ""
    parts = []
    for award, tie in zip(won, ties, strict=True):
        points = scoring.award_points(state, seat, award)
        double = f" (double for the {state.pack.title})" if points > 1 else ""
        parts.append(f"{points} for {scoring.award_name(award)}{double}{'' if shared else tie}")
    played = f" with {empire.card_points} from cards" if empire.card_points else ""
    total = count(empire.points, "point")
    return sentence(f"{state.name(seat)} scores {listing(parts)}{shared}, and{played} now has {total}")


def settle(state: State, referee: Referee) -> bool:
    """Pays out. True if another round follows."""
    state.used = ()
    referee.explain("awards")
    for seat, empire in enumerate(state.empires):
        income = scoring.income(state, seat)
        empire.popularity = income if seat == state.players else empire.popularity + income
    winners = scoring.awards(state, [empire.popularity for empire in state.empires])
    for seat in dict.fromkeys(winner for winner in winners.values() if winner is not None):
        won = [award for award, winner in winners.items() if winner == seat]
        state.score(seat, Source.AWARDS, sum(scoring.award_points(state, seat, award) for award in won))
        if not referee.silent:
            referee.tell(_awarded(state, seat, won))
    for empire in state.empires:
        empire.card_points = 0
    lowest = min(empire.points for empire in state.empires[: state.players])
    for seat in state.order():
        if state.empires[seat].points == lowest:
            deck.draw(state, seat, 1, "for having the lowest score", referee)
    numbers = state.pack.numbers
    if state.round >= numbers.last_round or any(empire.points >= numbers.goal for empire in state.empires):
        state.phase = Phase.OVER
        return False
    steps = referee.chance.below(teachers_die(state)) + 1
    state.teacher, state.first = state.ground.layout.clockwise(state.teacher, steps), state.order()[1]
    referee.tell(
        f"The teacher rolls {steps}, and walks to {state.ground.labels[state.teacher]}.", routine=True
    )
    return True
