"""What the side of a game's box says: for how many it is, how long it takes, and how hard it is to learn."""

from engines.core.game import AnyGame
from engines.core.length import LIVE_DECISION_SECONDS, length_at, sitting_minutes
from engines.core.messages import Message, Plural, Text, Wordings


def players(game: AnyGame) -> Text:
    least, most = game.players[0], game.players[-1]
    if least == most:
        return Plural("{n} player", "{n} players", most)
    return Message("{least}–{most} players", least=least, most=most)


def duration(game: AnyGame) -> Text:
    """What the lobby of a live game estimates, from two people to a full table. Empty if that is not known."""
    if game.lengths is None:
        return ""
    least, most = sorted(
        sitting_minutes(length_at(max(2, people), *game.lengths).decisions * LIVE_DECISION_SECONDS)
        for people in (game.players[0], game.players[-1])
    )
    if least == most:
        return Wordings(Plural("{n} minute", "{n} minutes", most), Message("{n} min", n=most))
    return Wordings(
        Message("{least}–{most} minutes", least=least, most=most),
        Message("{least}–{most} min", least=least, most=most),
    )


def complexity(game: AnyGame) -> Text:
    return game.complexity.value if game.complexity else ""
