"""What a finished game has done to its players' ratings."""

from engines.core.messages import Message, Text
from engines.store.models.results import Outcome, Placing
from engines.tables.results import rating

EARLY_WINS = Message("Leaving within the first few moves costs rating, but gives the winner none.")
_NEW_FOR = 2  # games


def change(placing: Placing) -> Text:
    """A change of rating in words, such as `1000 → 1138 (+138)`, or nothing."""
    if not (placing.before and placing.after):
        return ""
    before, after = rating.shown(placing.before), rating.shown(placing.after)
    return Message("{before} → {after} ({change:+})", before=before, after=after, change=after - before)


def why_so(outcome: Outcome) -> Text:
    """What may surprise in the changes of a rated game, if anything."""
    people = [placing for placing in outcome.placings if placing.user_id is not None]
    if not all(placing.played for placing in outcome.placings):
        return EARLY_WINS
    if all(placing.forfeit for placing in outcome.placings):
        return Message("Everyone forfeited, so nobody beat anyone.")
    if not all(placing.after or placing.forfeit for placing in people):
        return Message(
            "Once someone is {wins} wins ahead of an opponent in {days} days, further wins count for nothing.",
            wins=rating.LONGEST_LEAD,
            days=rating.LEAD_DAYS,
        )
    if any(placing.forfeit for placing in people):
        return Message("A forfeit is rated as a last place.")
    if any(placing.before and placing.before.games < _NEW_FOR for placing in people):
        return Message("A new rating starts low, so in the first games a win gives more than a loss takes.")
    return ""
