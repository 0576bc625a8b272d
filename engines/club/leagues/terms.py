"""Checking what a moderator sets a league up with."""

from collections.abc import Mapping

from engines.club.leagues import rounds
from engines.core.errors import Refusal
from engines.core.game import AnyGame
from engines.core.messages import Duration, Message
from engines.store.models.league import Terms
from engines.store.models.settings import Server
from engines.tables import options
from engines.tables.timing.deadlines import DAY, PACES

PACES_ALLOWED = [each for each in options.PACE.values if PACES[each.key].limit and each.key != options.BLITZ]
_FURTHEST = 366 * DAY


def check(terms: Terms, games: Mapping[str, AnyGame], server: Server, now: float) -> None:
    if terms.pace == options.BLITZ:
        raise Refusal(Message("A league’s games open at any hour, so its pace cannot be Blitz."))
    if not terms.games or terms.pace not in PACES or not PACES[terms.pace].limit:
        raise Refusal(Message("A league needs a game, and a pace with a clock."))
    for game in (games[key] for key in terms.games):
        if game.key in server.closed_games:
            raise Refusal(
                Message("{game} is switched off in this server. /gm game switches it on.", game=game.title)
            )
        if terms.players not in game.players or terms.players < 2:
            raise Refusal(
                Message(
                    "A league’s table of {game} has {least} to {most} players, not {n}.",
                    game=game.title,
                    least=max(2, game.players[0]),
                    most=game.players[-1],
                    n=terms.players,
                )
            )
    if terms.division < terms.players:
        raise Refusal(
            Message(
                "A division of {division} cannot fill a table for {n}.",
                division=terms.division,
                n=terms.players,
            )
        )
    if terms.starts_at <= now:
        ago = Duration(now - terms.starts_at)
        raise Refusal(
            Message("The start has passed: it was {time} ago. Sign-up closes at the start.", time=ago)
        )
    if terms.ends_at - terms.starts_at < rounds.shortest(terms):
        raise Refusal(
            Message(
                "At that pace the end must be at least {time} after the start.",
                time=Duration(rounds.shortest(terms)),
            )
        )
    if terms.ends_at - now > _FURTHEST:
        raise Refusal(Message("A league must end within a year from now."))
