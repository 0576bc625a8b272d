"""A shop's position in numbers, for the learned judge."""

from engines.games.rococo.computer import evaluation
from engines.games.rococo.kinds import Ornament, Rank
from engines.games.rococo.phases import scoring, silk
from engines.games.rococo.state import Phase, State


def features(state: State, seat: int) -> tuple[float, ...]:
    shop, numbers, score = state.shops[seat], state.pack.numbers, scoring.score_of(state, seat)
    hand, staff, later = shop.hand, shop.staff, numbers.rounds - state.round
    turns = numbers.hand * later + len(hand) + shop.owed
    appraisal, usable = evaluation.appraise(state, seat, score), min(1.0, turns / 4)
    return (
        1 - min(1.0, turns / numbers.hand / numbers.rounds),
        sum(appraisal),
        *appraisal,
        score.livre,
        score.crowns,
        score.halls,
        score.fireworks,
        score.balcony + score.statues,
        score.garments,
        score.decorations + score.all_halls + score.bonuses,
        min(shop.livre, 12) * usable,
        min(shop.livre, 30) * usable,
        sum(silk.total([tile.bales for tile in shop.rack])) * usable,
        min(shop.thread, 3) * usable,
        min(shop.lace, 3) * usable,
        len(shop.guests),
        sum(guest.hall == scoring.ROYAL_HALL for guest in shop.guests),
        scoring.halls_reached(state, seat) * (seat not in state.all_halls) * usable,
        len(state.funded(seat, Ornament.STATUE)) * usable,
        len(state.funded(seat, Ornament.FIREWORK)) * usable,
        len(state.funded(seat, Ornament.LEFT_KITCHEN)) * later,
        len(state.funded(seat, Ornament.RIGHT_KITCHEN)) * later,
        len(hand) + shop.owed,
        shop.owed,
        sum(card.rank is Rank.MASTER for card in hand),
        len(staff) * later,
        sum(card.rank is Rank.MASTER for card in staff) / len(staff) * later,
        state.favor == seat,
        state.phase is Phase.ACT and seat in state.waiting and not state.tasks,
    )
