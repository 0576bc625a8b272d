"""What the table is told of troops. Call these only if the referee is not silent, and before the change is marked."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engines.core.events import Referee
from engines.core.messages import Listing, Message, Plural, Text
from engines.core.packs import Component
from engines.games.wroth import words
from engines.games.wroth.pack import SHORES, Elite, Faction
from engines.games.wroth.state import Phase, Piece, State


def tell(state: State, text: Text, referee: Referee, *, routine: bool = False, merges: bool = False) -> None:
    """Tells what a die has done."""
    referee.tell(_with_spoils(state, text), routine=routine, merges=merges)


def _with_spoils(state: State, text: Text) -> Text:
    """Spoils come out of turn, so they say what they are and where they are from."""
    if state.phase is not Phase.SPOILS:
        return text
    face = state.tokens[state.turn - 1].action
    assert face
    return _caused(Message("Free {die} from {region}", die=face.called, region=state.place(state.turn)), text)


def _caused(cause: Text, text: Text) -> Text:
    return Message("{cause}: {news}", cause=cause, news=text)


def name_cause(cause: Text, since: int, referee: Referee) -> None:
    """Puts the cause before the first news among the events from index `since` onward."""
    for at, event in enumerate(referee.events[since:], since):
        if not event.log_only:
            referee.events[at] = replace(event, text=_caused(cause, event.text))
            return


def mined(state: State, seat: int, taken: int, wanted: int, referee: Referee) -> None:
    player, corra = state.name(seat), words.corra(taken)
    if taken == wanted:
        told = Message("{player} takes {corra}.", player=player, corra=corra)
    elif taken:
        told = Message("{player} takes the pool’s last {corra}.", player=player, corra=corra)
    else:
        told = Message("{player} finds no Corra left in the pool.", player=player)
    if state.phase is Phase.SPOILS:
        referee.log(_with_spoils(state, told))
    else:
        referee.tell(told, routine=True)


def deployed(state: State, seat: int, region: int, number: int, referee: Referee) -> None:
    arrivals = state.armies[seat].faction.some(number)
    if _repeats(state, seat, region, None):
        arrivals = _more(state.armies[seat].faction, number)
    _arrived(state, seat, region, arrivals, referee, routine=region == SHORES)


def deployed_elite(state: State, seat: int, region: int, kind: Elite, referee: Referee) -> None:
    if seat == state.players:
        _arrived(state, seat, region, kind.introduced, referee, routine=False)
        return
    player, place = state.name(seat), state.place(region)
    referee.tell(
        Message("{player} buys {elite} for {place}.", player=player, elite=kind.introduced, place=place)
    )


def _arrived(state: State, seat: int, region: int, troops: Text, referee: Referee, *, routine: bool) -> None:
    arrivals = Listing([Message("{troops} to {place}", troops=troops, place=state.place(region))])
    told = Message("{player} adds {arrivals}.", player=state.name(seat), arrivals=arrivals)
    tell(state, told, referee, routine=routine, merges=True)


def moved(state: State, seat: int, source: int, region: int, party: Text, referee: Referee) -> None:
    told = Message(
        "{player} moves {troops} from {source} to {place}.",
        player=state.name(seat),
        troops=party,
        source=state.place(source),
        place=state.place(region),
    )
    tell(state, told, referee)


def exodus_step(state: State, seat: int, region: int, party: Text, referee: Referee) -> None:
    told = Message(
        "{player} sends {troops} to {place}.",
        player=state.name(seat),
        troops=party,
        place=state.place(region),
    )
    referee.tell(told, routine=True)


def exodus_over(state: State, seat: int, source: int, referee: Referee) -> None:
    """Tells the whole exodus in one line."""
    sent = Counter[int]()
    for region, number in state.marched:
        sent[region] += number
    player = state.name(seat)
    if not sent:  # an earlier release began it, and told each step
        referee.log(Message("{player} ends the exodus.", player=player))
        return
    parts = [Message("{n} to {place}", n=n, place=state.place(region)) for region, n in sent.most_common()]
    referee.tell(
        Message(
            "{player}’s exodus from {source}: {troops}.",
            player=player,
            source=state.place(source),
            troops=Listing(parts, "commas"),
        )
    )


def attacked(
    state: State,
    seat: int,
    victim: int,
    region: int,
    basics: int,
    hits: Sequence[tuple[Piece, int]],
    referee: Referee,
) -> None:
    player, enemy = state.name(seat), state.called(victim)
    fallen = [piece.kind for piece, damage in hits if damage >= piece.vitality]
    if basics or fallen:
        losses = _losses(state, seat, victim, region, basics, fallen)
        told = Message(
            "{player} attacks {victim}, who loses {losses}.", player=player, victim=enemy, losses=losses
        )
        tell(state, told, referee, merges=True)
    if wounded := [piece.kind for piece, damage in hits if damage < piece.vitality]:
        told = Message(
            "{player} wounds {victim}’s {elites} in {region}.",
            player=player,
            victim=enemy,
            elites=Listing(wounded),
            region=state.place(region),
        )
        tell(state, told, referee)


def defeated_by_card(
    state: State, seat: int, card: Component, victim: int, region: int, number: int, referee: Referee
) -> None:
    told = Message(
        "{victim} loses {losses} to {player}’s {card}.",
        victim=state.name(victim),
        losses=_losses(state, seat, victim, region, number, ()),
        player=state.called(seat),
        card=card,
    )
    referee.tell(told, merges=True)


def _losses(state: State, seat: int, victim: int, region: int, basics: int, elites: Sequence[Elite]) -> Text:
    """A list with one entry, which a further attack may continue."""
    troops: Text = Listing([*elites, *([state.armies[victim].faction.some(basics)] if basics else [])])
    if not elites and _repeats(state, seat, region, victim):
        troops = _more(state.armies[victim].faction, basics)
    return Listing([Message("{troops} in {region}", troops=troops, region=state.place(region))])


def _more(faction: Faction, number: int) -> Text:
    return Plural(
        "{n} more {basic}", "{n} more {basics}", number, basic=faction.one_basic, basics=faction.many_basics
    )


def _repeats(state: State, seat: int, region: int, victim: int | None) -> bool:
    """Whether the last change to the map was the same: the seat hit that victim there or, without one, deployed."""
    if state.phase is not Phase.ACTIONS or len(state.marks) <= max(army.seen for army in state.armies):
        return False
    last = state.marks[-1]
    return (last.seat, last.region, last.source, last.victim) == (seat, region, None, victim)
