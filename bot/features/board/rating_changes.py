"""What a finished game has done to its players' ratings."""

from bot.messages import text
from bot.render.scoresheet import FORFEITS
from engines.store.models.results import Outcome, Placing
from engines.tables.results import rating

EARLY_WINS = "Leaving within the first few moves costs rating, but gives the winner none."
_NEW_FOR = 2  # games


def change(placing: Placing) -> str:
    """A change of rating in words, such as `1000 → 1138 (+138)`, or nothing."""
    if not (placing.before and placing.after):
        return ""
    before, after = rating.shown(placing.before), rating.shown(placing.after)
    return f"{before} → {after} ({after - before:+})".replace("-", "−")


def ratings(outcome: Outcome) -> list[str]:
    """The lines on the ratings, if the game takes part in them."""
    if not rating.counts(outcome):
        return []
    placings = sorted((p for p in outcome.placings if p.user_id is not None), key=lambda p: p.place)
    lines = [_line(placing) for placing in placings]
    if not all(placing.played for placing in outcome.placings):
        lines.append(f"-# {EARLY_WINS}")
    elif all(placing.forfeit for placing in outcome.placings):
        lines.append("-# Everyone forfeited, so nobody beat anyone.")
    elif not all(placing.after or placing.forfeit for placing in placings):
        lines.append(
            f"-# Once someone is {rating.LONGEST_LEAD} wins ahead of an opponent in {rating.LEAD_DAYS} days, "
            "further wins count for nothing."
        )
    elif any(placing.before and placing.before.games < _NEW_FOR for placing in placings):
        lines.append("-# A new rating starts low, so in the first games a win gives more than a loss takes.")
    return ["**Ratings**", *lines]


def _line(placing: Placing) -> str:
    line = f"{text.person(placing.name)}: {change(placing) or 'unchanged'}"
    return f"{line} · {FORFEITS[placing.forfeit]}, so counted last" if placing.forfeit else line
