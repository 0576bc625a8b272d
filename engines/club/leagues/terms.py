"""Checking what a moderator sets a league up with."""

from collections.abc import Mapping

from engines.club.leagues import rounds
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.words import duration
from engines.store.models.league import Terms
from engines.store.models.settings import Server
from engines.tables.timing.deadlines import DAY, PACES

_FURTHEST = 366 * DAY


def check(terms: Terms, games: Mapping[str, AnyGame], server: Server, now: float) -> None:
    if not terms.games or terms.pace not in PACES or not PACES[terms.pace].limit:
        raise Refusal("A league needs a game, and a pace with a clock.")
    for game in (games[key] for key in terms.games):
        if game.key in server.closed_games:
            raise Refusal(f"{game.title} is switched off in this server. /gm game switches it on.")
        if terms.players not in game.players or terms.players < 2:
            raise Refusal(
                f"A league’s table of {game.title} has {max(2, game.players[0])} to {game.players[-1]} players, "
                f"not {terms.players}."
            )
    if terms.division < terms.players:
        raise Refusal(f"A division of {terms.division} cannot fill a table for {terms.players}.")
    if terms.starts_at <= now:
        ago = duration(now - terms.starts_at)
        raise Refusal(f"The start has passed: it was {ago} ago. Sign-up closes at the start.")
    if terms.ends_at - terms.starts_at < rounds.shortest(terms):
        raise Refusal(
            f"At that pace the end must be at least {duration(rounds.shortest(terms))} after the start."
        )
    if terms.ends_at - now > _FURTHEST:
        raise Refusal("A league must end within a year from now.")
