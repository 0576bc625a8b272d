"""How a match comes by its result: from its table, without one, or from a moderator."""

from collections.abc import Collection

from engines.club.leagues import standings
from engines.core.errors import Refusal
from engines.core.messages import Message, Plural
from engines.core.results import Forfeit, places_by
from engines.store.models.league import Bulletin, Format, League, Match, Stage
from engines.store.models.results import Outcome


def absentees(league: League, match: Match, blocks: Collection[tuple[int, int]]) -> list[int]:
    """The players who are out, and whoever blocks an opponent: otherwise a block would be a way to beat them."""
    gone = standings.out(league)
    coming = [player for player in match.players if player not in gone]
    return [n for n in match.players if n in gone or any((n, other) in blocks for other in coming)]


def walk_over(match: Match) -> None:
    """Decides a match with too few players for a table: the absent forfeit it."""
    match.forfeits = [*match.absent]
    match.places = {player: 2 if player in match.absent else 1 for player in match.players}


def take(match: Match, outcome: Outcome) -> None:
    """Writes a game's outcome into its match.

    It takes the table's own places and forfeits, so a voided game stands and one that was called off is a tie.
    """
    placings = dict(zip(match.seated, outcome.placings, strict=True))
    match.places = {n: placings[n].place if n in placings else len(placings) + 1 for n in match.players}
    match.totals = {n: placing.total for n, placing in placings.items() if outcome.contest}
    forfeits = {n: placing.forfeit for n, placing in placings.items() if placing.forfeit}
    match.forfeits = [*match.absent, *forfeits]
    match.no_shows = [n for n, forfeit in forfeits.items() if forfeit is Forfeit.ABSENT]


def correct(league: League, table_id: int, player: int, place: int, *, shared: bool) -> None:
    """Gives the player that place, and lifts their forfeit. The others keep their order."""
    found = [
        (n, match)
        for n, each in enumerate(league.rounds)
        for match in each.matches
        if match.table_id == table_id
    ]
    if not found or player not in found[0][1].players:
        raise Refusal(
            Message(
                "{name} has no match at table {table}.", name=league.entrants[player].name, table=table_id
            )
        )
    [(number, match)] = found
    if not match.places:
        raise Refusal(
            Message("The game at table {table} is still running. End it first, with /gm end.", table=table_id)
        )
    if place > len(match.players):
        raise Refusal(
            Plural("That match has only {n} place.", "That match has only {n} places.", len(match.players))
        )
    before = standings.through(league, match)
    others = [other for other in standings.finishing_order(match) if other != player]
    merit = {
        other: (2 if at < place - 1 and not shared else 0, -match.places[other])
        for at, other in enumerate(others)
    }
    merit[player] = merit[others[:place][-1]] if shared else (1, 0)
    match.places = dict(zip(merit, places_by(list(merit.values())), strict=True))
    match.forfeits, match.no_shows = (
        [n for n in each if n != player] for each in (match.forfeits, match.no_shows)
    )
    match.corrected = True
    league.bulletins.append(Bulletin(player, table_id, match.places[player]))
    if league.terms.format is Format.KNOCK_OUT and number + 1 < len(league.rounds):
        now = standings.through(league, match)
        for leaving, coming in zip(
            [n for n in before if n not in now], [n for n in now if n not in before], strict=True
        ):
            _exchange(league, number + 1, leaving, coming)


def _exchange(league: League, number: int, leaving: int, coming: int) -> None:
    """Puts one player in another's place in a knock-out's next round.

    A game that has begun there is called off, and begins anew.
    """
    matches = league.rounds[number].matches
    [(at, match)] = [(at, match) for at, match in enumerate(matches) if leaving in match.players]
    if (
        number + 1 < len(league.rounds)
        or league.stage is not Stage.RUNNING
        or (match.table_id and match.places)
    ):
        raise Refusal(
            Message(
                "{name} has played on since, so who went through cannot change.",
                name=league.entrants[leaving].name,
            )
        )
    if match.table_id:
        league.called_off.append(match.table_id)
    players = [coming if player == leaving else player for player in match.players]
    matches[at] = Match(players, match.game, attempt=match.attempt + 1)
