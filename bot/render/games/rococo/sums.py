"""The prestige that a move adds, as a sum for its picture."""

from collections.abc import Sequence

from engines.core.messages import Joined, Message, Text, Wordings
from engines.games.rococo import words
from engines.games.rococo.kinds import Good
from engines.games.rococo.phases.forecasts import Forecast, Source
from engines.games.rococo.phases.scoring import TieBreak

_TERMS = {
    Source.GARMENT: Message("{n} for garment", n=0),
    Source.DECORATION: Message("{n} for decoration", n=0),
    Source.MAJORITY: Message("{n} for majority", n=0),
    Source.BALCONY: Message("{n} for firework", n=0),
    Source.STATUES: Message("{n} for statues", n=0),
    Source.ALL_HALLS: Message("{n} for All Halls", n=0),
    Source.CROWN: Message("{n} for crowns", n=0),
    Source.REWARD: Message("{n} for reward", n=0),
    Source.PURSE: Message("{n} for Livre", n=0),
}
_TIES = {
    TieBreak.THIMBLES: Message("{n} for tie won by thimbles", n=0),
    TieBreak.MUSICIAN: Message("{n} for tie won by the musician", n=0),
    TieBreak.DEAREST: Message("{n} for tie won by the dearest", n=0),
}
_Term = tuple[int, Message]


def of(gain: Forecast) -> Text:
    """From long to short: with what won a tie or is replaced, without that, and with the last terms as one."""
    alone = words.change(Good.PRESTIGE, gain.total)
    if len(gain.parts) < 2:
        return alone
    plain = [(points, _TERMS[source]) for points, source in gain.parts]
    ways = [[(points, _in_full(gain, source)) for points, source in gain.parts], plain]
    for named in range(len(plain) - 2, 0, -1):
        ways.append([*plain[:named], (sum(points for points, _ in plain[named:]), Message("{n} more", n=0))])
    total = words.points(gain.total)
    sums = [Joined([total, _added(terms)], " = ") for terms in ways]
    # Where there is no room for a sum, the term after the thing's own prestige says most.
    hints = (
        Message("{total} ({term})", total=total, term=term.with_values(n=n))
        for n, term in (ways[0][1], plain[1])
    )
    return Wordings(*sums, *hints, alone)


def _in_full(gain: Forecast, source: Source) -> Message:
    if source is Source.MAJORITY and gain.shared:
        return Message("{n} for shared place", n=0)
    if source is Source.MAJORITY and gain.tie_break:
        return _TIES[gain.tie_break]
    if source is Source.BALCONY and gain.replaces:
        return Message("{n} for moving your firework to it", n=0)
    return _TERMS[source]


def _added(terms: Sequence[_Term]) -> Text:
    (points, first), *rest = terms
    later = (Joined(["−" if n < 0 else "+", term.with_values(n=abs(n))]) for n, term in rest)
    return Joined([first.with_values(n=points), *later])
