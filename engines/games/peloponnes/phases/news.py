"""What the table is told as a round opens and closes, and the lessons that are due then."""

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Numbers
from engines.games.peloponnes.phases import scoring
from engines.games.peloponnes.state import State


def round_of(state: State) -> Text:
    return Message("Round {n} of {last}", n=state.round, last=len(state.pack.numbers.rounds))


def open_round(state: State, referee: Referee) -> None:
    referee.announce(round_of(state))
    referee.log(Message("On offer: {tiles}.", tiles=Listing(lot.tile for lot in state.lots)))
    for lot in state.lots:
        if lot.tile.supply:
            referee.explain("supply")
            referee.log(Message("{tile} has the supply mark, so a supply round comes first.", tile=lot.tile))


def open_auction(state: State, referee: Referee) -> None:
    """Says why the first bidder is first, and gives the lessons that bear on this round's bid."""
    first = state.order[0]
    if not state.solo and any(lot.bidder == first for lot in state.last_auction):
        referee.tell(Message("{player} bid most, so starts.", player=who(first)), routine=True)
    if state.last_round or state.round + 1 in state.supply_rounds():
        referee.explain("supply")
    if state.round + 1 >= len(state.pack.numbers.rounds):
        referee.explain("ending")


def close_round(state: State, referee: Referee) -> None:
    """Tells which disasters this round has brought to the brink, and who leads."""
    numbers = state.pack.numbers
    for disaster in Disaster:
        if disaster in state.chits[-numbers.chits_per_round :] and state.chits_to_go(disaster) == 1:
            near = Message("{disaster} is one token from striking.", disaster=words.DISASTER_TITLES[disaster])
            referee.tell(Joined([near, threat(disaster, numbers)]))
    referee.tell(standings(state), vital=True)


def threat(disaster: Disaster, numbers: Numbers) -> Text:
    """What a disaster will do when it strikes."""
    match disaster:
        case Disaster.EARTHQUAKE:
            return Message("Each building will cost {price} to keep.", price=numbers.earthquake_price.text)
        case Disaster.TEMPEST:
            return Message("Each land will cost {price} to keep.", price=numbers.tempest_price.text)
        case Disaster.DROUGHT:
            return Message("It will take 1/{n} of all food, rounded up.", n=numbers.drought_divisor)
        case Disaster.PLAGUE:
            return Message("It will take 1/{n} of all inhabitants, rounded up.", n=numbers.plague_divisor)
        case Disaster.DECLINE:
            return Message("It will take up to {luxury}.", luxury=words.luxury(numbers.decline_luxury))


def standings(state: State) -> Text:
    result = scoring.result(state)
    leaders, best = Listing(map(who, result.winners)), max(result.totals)
    if state.solo:
        return Message("{player} has a score of {n}.", player=leaders, n=best)
    behind = sorted(set(state.order) - set(result.winners), key=lambda seat: (result.places[seat], seat))
    others = Listing(Message("{player} ({n})", player=who(seat), n=result.totals[seat]) for seat in behind)
    if not behind:
        return Message("All cities are level on {n}.", n=best)
    if len(result.winners) > 1:
        return Message(
            "{players} share the lead with {n}, ahead of {others}.", players=leaders, n=best, others=others
        )
    if result.totals[behind[0]] == best:
        return Message(
            "{player} leads with {n} on a tie-break, ahead of {others}.",
            player=leaders,
            n=best,
            others=others,
        )
    return Message("{player} leads with {n}, ahead of {others}.", player=leaders, n=best, others=others)


def taken_from(seat: int, good: Good, amount: int) -> Text:
    """One city's part in a list of losses."""
    return Message("{goods} from {player}", goods=words.amount(good, amount), player=who(seat))
