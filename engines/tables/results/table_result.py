"""A table's result: the game's own, adjusted for forfeits and early endings. Everything that shows one reads it."""

from dataclasses import replace

from engines.core.messages import Joined, Message, Text
from engines.core.results import Forfeit, Result
from engines.core.words import who
from engines.store.models.table import Seat, Table
from engines.tables import options
from engines.tables.results import forfeits


def is_contest(table: Table, result: Result) -> bool:
    """Whether only people began the game, against each other."""
    return options.began_among_people(table) and not result.together


def of_game(table: Table, result: Result, *, unfinished: bool) -> Result:
    """The table's result, from the game's own. `unfinished` says that its rules would have gone on."""
    gone, resigned = _forfeits(table, result), [seat.resigned for seat in table.seats]
    if table.called_off:
        result = replace(result, places=(2,) * len(gone), note="", verdict=table.ending)
    elif table.stopped:
        merits = [(-place, total) for place, total in zip(result.places, result.totals, strict=True)]
        result = replace(result, places=forfeits.places_with(gone, merits), note=table.ending, verdict="")
    elif any(resigned):
        result = _after_resignations(result, resigned, unfinished=unfinished)
    reasons = [_reason(table, seat, forfeit) for seat, forfeit in enumerate(gone) if forfeit]
    return with_forfeits(table, replace(result, note=Joined([*reasons, result.note]) or ""))


def _after_resignations(result: Result, resigned: list[bool], *, unfinished: bool) -> Result:
    """Those who resigned come last. A game that is given up is won only by the last one left, and not by allies."""
    places = forfeits.places_with(resigned, [(-place,) for place in result.places])
    won = (not result.together and resigned.count(False) == 1) if unfinished else bool(result.winners)
    if not won:
        places = tuple(max(2, place) for place in places)
    return replace(result, places=places, verdict="" if unfinished else result.verdict)


def with_forfeits(table: Table, result: Result) -> Result:
    """The result with whoever has forfeited last, and with whether it is voided. Doing this twice changes nothing."""
    gone, result = _forfeits(table, result), replace(result, voided=table.voided)
    if not any(gone):
        return result
    taken_over = tuple(n for n, seat in enumerate(table.seats) if gone[n] and _has_substitute(seat))
    result = replace(result, forfeits=gone, taken_over=taken_over)
    return _with_forfeits_last(result) if is_contest(table, result) else result


def _with_forfeits_last(result: Result) -> Result:
    merits = [(0 if out else -place,) for out, place in zip(result.forfeits, result.places, strict=True)]
    places = forfeits.places_with(result.forfeits, merits)
    if not result.winners and 1 in places:  # nobody has won by the rules, and a forfeit does not change that
        places = tuple(place + 1 for place in places)
    placed = replace(result, places=places)
    return placed if placed.winners == result.winners else replace(placed, verdict="")


def _forfeits(table: Table, result: Result) -> tuple[Forfeit | None, ...]:
    """Each seat's forfeit.

    Outside a contest, only leaving the game for good is one. A game that is called off is a tie, unless all had left.
    """
    if is_contest(table, result):
        gone = tuple(map(forfeits.at_the_end, table.seats))
    else:
        gone = tuple(forfeits.of(seat) if seat.resigned else None for seat in table.seats)
    if table.called_off and not all(map(forfeits.of, table.seats)):
        return (None,) * len(gone)
    return gone


def _has_substitute(seat: Seat) -> bool:
    return seat.user_id not in (None, seat.starter_id)


def _reason(table: Table, seat: int, forfeit: Forfeit) -> Text:
    taken_over = _has_substitute(table.seats[seat])
    player = Message("The first player of seat {n}", n=seat + 1) if taken_over else who(seat)
    return {
        Forfeit.RESIGNED: Message("{player} resigned.", player=player),
        Forfeit.REMOVED: Message("{player} was removed, and counts as last.", player=player),
        Forfeit.ABSENT: Message("{player} was absent, and counts as last.", player=player),
    }[forfeit]
