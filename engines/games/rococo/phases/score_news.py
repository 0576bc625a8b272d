"""Telling what the score sheet only sums up: who loses a prize, who leads, and who wins each majority."""

from collections.abc import Iterator
from contextlib import contextmanager

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Phase, State


@contextmanager
def watching_the_standings(state: State, referee: Referee) -> Iterator[None]:
    """Tells in one line what the block has cost the rivals of the player to act, and who has taken the lead."""
    before, actor = scoring.standing(state).totals, state.turn
    yield
    if state.phase is Phase.OVER:
        return
    after = scoring.standing(state).totals
    news: list[Text] = [
        Message("{player} loses {prestige}.", player=who(seat), prestige=words.prestige(old - new))
        for seat, (old, new) in enumerate(zip(before, after, strict=True))
        if new < old and seat != actor
    ]
    if _leaders(after) != _leaders(before):
        news.append(_lead(after))
    if news:
        referee.tell(Joined(news), vital=True)


def _leaders(totals: tuple[int, ...]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def _lead(totals: tuple[int, ...]) -> Text:
    leaders = _leaders(totals)
    if len(leaders) > 1:
        return Message(
            "{players} share the lead, with {n}.", players=Listing(map(who, leaders)), n=max(totals)
        )
    return Message("{player} now leads, with {n}.", player=who(leaders[0]), n=max(totals))


def tell_majorities(state: State, referee: Referee) -> None:
    if referee.silent:
        return
    referee.announce(Message("The ball"))
    for number, hall in enumerate(state.side.halls):
        _tell_prizes(hall.title, scoring.hall_merits(state, number), scoring.HALL_TIES, hall.prizes, referee)
    merits, prizes = scoring.firework_merits(state), state.side.firework_prizes
    _tell_prizes(Message("Fireworks"), merits, scoring.FIREWORK_TIES, prizes, referee)


def _tell_prizes(
    contest: Text,
    merits: scoring.Merits,
    breaks: tuple[scoring.TieBreak, ...],
    prizes: tuple[int, int],
    referee: Referee,
) -> None:
    places = [(prize, seats) for prize, seats in zip(prizes, scoring.podium(merits), strict=True) if seats]
    if not places:
        return
    paid = Listing((_prize(prize, seats) for prize, seats in places), "commas")
    ties = dict.fromkeys(scoring.tie_break(merits, seats[0], breaks) for _, seats in places)
    verdict = Message("{contest}: {prizes}.", contest=contest, prizes=paid)
    referee.tell(Joined([verdict, *(tie.verdict for tie in ties if tie)]))


def _prize(prize: int, seats: list[int]) -> Text:
    prestige = words.prestige(prize)
    if len(seats) > 1:
        return Message("{prestige} each to {players}", prestige=prestige, players=Listing(map(who, seats)))
    return Message("{prestige} to {player}", prestige=prestige, player=who(seats[0]))
