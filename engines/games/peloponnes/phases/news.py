"""What the table is told as a round opens and closes, and the lessons that are due then."""

from engines.core.events import Referee
from engines.core.messages import Listing, Message, Plural, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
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
    _teach(state, referee)


def _teach(state: State, referee: Referee) -> None:
    """What a learner needs before this round's bid. The first round has lessons enough of its own."""
    if any(city.lands for city in state.cities):
        referee.explain("fit")
    if state.round > 1 and any(lot.tile.choice for lot in state.lots):
        referee.explain("choice")
    if state.last_round or state.round + 1 in state.supply_rounds():
        referee.explain("supply")
    if state.last_round:
        for disaster in filter(state.chits_to_go, Disaster):
            referee.explain(disaster)
        referee.explain("ending")


def close_round(state: State, referee: Referee) -> None:
    """Tells which disasters this round has brought to the brink, and who leads."""
    drawn = state.chits[-state.pack.numbers.chits_per_round :]
    if near := [disaster for disaster in Disaster if disaster in drawn and state.chits_to_go(disaster) == 1]:
        referee.tell(
            Plural(
                "{disasters:capital} is one token from striking.",
                "{disasters:capital} are each one token from striking.",
                len(near),
                disasters=words.disasters(near),
            )
        )
    referee.tell(standings(state), vital=True)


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
