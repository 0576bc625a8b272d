"""The course of a round in words, and the moments for lessons."""

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.words import who
from engines.games.playmobattle.phases import contests, prices
from engines.games.playmobattle.state import BUYING, Phase, State

_PHASES = {
    Phase.OPENING: Message("First purchases"),
    Phase.LOCKED: Message("Locked boxes"),
    Phase.ACTIONS: Message("Actions"),
    Phase.RECRUITMENT: Message("Recruitment"),
    Phase.OVER: Message("Game over"),
}


def status(state: State) -> Text:
    if state.phase in (Phase.OPENING, Phase.OVER):
        return _PHASES[state.phase]
    return Joined([_round(state), _PHASES[state.phase]], " · ")


def _round(state: State) -> Text:
    return Message("Round {n} of {last}", n=state.round, last=state.last_round)


def open_round(state: State, referee: Referee) -> None:
    referee.announce(_round(state))
    if state.round == state.last_round:
        referee.explain("closing")
    first = state.order[0]
    if _is_level(state):
        _log_tie(state, referee)
    else:
        referee.log(
            Message(
                "{player} goes first, with the most money (${n}).", player=who(first), n=state.money[first]
            )
        )
    _tell_who_leads(state, referee)
    referee.explain("neighbours")
    referee.explain("actions")


def _tell_who_leads(state: State, referee: Referee) -> None:
    best = max(map(state.score, state.order))
    leaders = [who(seat) for seat in state.order if state.score(seat) == best]
    if len(leaders) == 1:
        told = Message("{player} leads with {n} HP.", player=leaders[0], n=best)
    else:
        told = Message("{players} share the lead, with {n} HP.", players=Listing(leaders), n=best)
    referee.tell(told, vital=True)


def open_recruitment(state: State, referee: Referee) -> None:
    first = state.order[0]
    if _is_level(state):
        _log_tie(state, referee)
    else:
        referee.log(
            Message(
                "{player} buys first, with the least money (${n}).", player=who(first), n=state.money[first]
            )
        )


def _is_level(state: State) -> bool:
    first, *others = state.order
    return any(state.money[seat] == state.money[first] for seat in others)


def _log_tie(state: State, referee: Referee) -> None:
    first = state.order[0]
    referee.log(
        Message(
            "{player} is first: money is level at ${n}, so surnames decide, A to Z.",
            player=who(first),
            n=state.money[first],
        )
    )


def log_forced_pass(state: State, seat: int, referee: Referee) -> None:
    """To have no Locked box is usual, and is not noted."""
    if state.phase in BUYING:
        referee.log(Message("{player} must pass, with no affordable box on offer.", player=who(seat)))
    elif state.phase is Phase.ACTIONS:
        referee.log(Message("{player} must pass, with no box left to activate.", player=who(seat)))


def close_round(state: State, gone: list[int], referee: Referee, *, last: bool) -> None:
    if gone:
        out = Plural(
            "{players} is out, with no box left.",
            "{players} are out, with no box left.",
            len(gone),
            players=Listing(map(who, gone)),
        )
        referee.tell(out, vital=True)
    if len(state.order) - len(gone) < 2:
        referee.tell(Message("The game ends, since fewer than two players are left."))
    elif last:
        referee.tell(Message("The shop closes."))


def explain_what_has_come_up(state: State, seat: int, referee: Referee) -> None:
    """Asks for the lessons that bear on the seat's decision, apart from that of its phase."""
    if state.phase is Phase.ACTIONS:
        if any(contests.foes(state, at) or not state[at].locked for at in state.ready(seat)):
            referee.explain("attacks")
    elif state.phase in BUYING:
        within_means = prices.affordable(state, seat)
        if state.owned(seat):
            referee.explain("neighbours")
        if any(state[at].owner is not None for at in within_means):
            referee.explain("bids")
        if state.owned(seat) and any(at < len(state.shelf.rack) for at in within_means):
            referee.explain("special")
