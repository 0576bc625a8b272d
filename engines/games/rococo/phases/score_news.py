"""Telling what the score sheet only sums up: who loses a prize, who leads, and who wins each majority."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Good
from engines.games.rococo.phases import scoring
from engines.games.rococo.state import Phase, State


class _Majority(NamedTuple):
    name: Text
    merits: scoring.Merits
    breaks: tuple[scoring.TieBreak, ...]
    prizes: tuple[int, int]

    def pays(self, seat: int) -> int:
        return scoring.prize(scoring.podium(self.merits), self.prizes, seat)


def _majorities(state: State) -> list[_Majority]:
    halls = [
        _Majority(hall.title, scoring.hall_merits(state, number), scoring.HALL_TIES, hall.prizes)
        for number, hall in enumerate(state.side.halls)
    ]
    merits, prizes = scoring.firework_merits(state), state.side.firework_prizes
    return [*halls, _Majority(Message("Fireworks"), merits, scoring.FIREWORK_TIES, prizes)]


@contextmanager
def watching_the_standings(state: State, referee: Referee) -> Iterator[None]:
    """Tells in one line what the block has cost the rivals of the player to act, and who has taken the lead."""
    before, majorities, actor = scoring.standing(state).totals, _majorities(state), state.turn
    yield
    if state.phase is Phase.OVER:
        return
    after = scoring.standing(state).totals
    news: list[Text] = []
    for old, new in zip(majorities, _majorities(state), strict=True):
        if old.merits != new.merits:
            news += _losses(old, new, actor)
    if _leaders(after) != _leaders(before):
        news.append(_lead(after))
    if news:
        referee.tell(Joined(news), vital=True)


def _losses(old: _Majority, new: _Majority, actor: int) -> list[Text]:
    """Who has lost prestige in the majority, and what decided it if they have as many as the actor."""
    lost = {seat: n for seat in range(len(new.merits)) if (n := old.pays(seat) - new.pays(seat)) > 0}
    if not lost:
        return []
    shares = Listing(
        Message("{points} for {player}", points=words.change(Good.PRESTIGE, -n), player=who(seat))
        for seat, n in lost.items()
    )
    told: list[Text] = [Message("{contest} majority: {losses}.", contest=new.name, losses=shares)]
    tied = any(new.merits[seat][0] == new.merits[actor][0] for seat in lost)
    if tied and (tie := scoring.tie_break(new.merits, actor, new.breaks)):
        told.append(tie.verdict)
    return told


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
    for majority in _majorities(state):
        _tell_prizes(majority, referee)


def _tell_prizes(majority: _Majority, referee: Referee) -> None:
    contest, merits, breaks, prizes = majority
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
