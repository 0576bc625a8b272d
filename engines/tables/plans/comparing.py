"""What is noted of a planned move, and whether it is still that move when its turn comes.

Only values are compared, so neither a rewording nor another language stops a plan.
"""

from typing import Any

from engines.core.chance import FastChance
from engines.core.choices import Choice
from engines.core.claims import Claim, numbers_in
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.messages import Joined, Message, Text
from engines.core.walking import Step
from engines.players.greedy import tried
from engines.store.models.plan import Caution, PlannedMove

_SAME = 1e-6  # gains that differ by less


def is_bid(move: Step) -> bool:
    return bool(move.before and move.before.menu and move.before.menu.bids)


def as_shown(game: AnyGame, state: Any, seat: int, move: Step) -> PlannedMove:
    """The move as this state offers it. The state is left as it is."""
    after = tried(game, state, seat, move.path, Referee(FastChance(0), silent=True))
    things, bid = game.components_at(state), is_bid(move)
    return PlannedMove(
        tuple(map(str, move.path)),
        move.trail,
        tuple(choice.outcome for choice in move.taken if choice.outcome),
        tuple(things[token] for token in move.path if token in things),
        move.warning,
        game.evaluate(after, seat) - game.evaluate(state, seat),
        bid=bid,
        bid_on=move.before.trail if bid and move.before else "",
        numbers=_own_numbers(move, after),
    )


def _own_numbers(move: Step, after: Any) -> tuple[int, ...] | None:
    """The numbers that the move's choices claim, or None if plain strings hide them.

    The last choice is this move alone, so its detail counts too, which may hold the price. An earlier one speaks for
    all the moves behind it, as in "from 2 coins". So its claims are measured on this move, and a change to one of
    the others changes nothing here.
    """
    *earlier, last = move.taken
    if any(
        text and isinstance(text, str) for text in (last.detail, *(choice.outcome for choice in move.taken))
    ):
        return None
    numbers = [int(number) for number in (*_numbers_of(last), *numbers_in(last.detail))]
    for number in (number for choice in earlier for number in _numbers_of(choice)):
        own = int(number.measure(after.clone()) if isinstance(number, Claim) else number)
        if own not in numbers:
            numbers.append(own)
    return tuple(numbers)


def _numbers_of(choice: Choice) -> list[int]:
    return [*numbers_in(choice.label), *numbers_in(choice.outcome)]


def objection(then: PlannedMove, now: PlannedMove, move: Step, caution: Caution) -> Text:
    """Why a careful or normal plan does not play a move that is still legal, if it does not.

    `now` is what `as_shown` gives for `move`.
    """
    if now.things != then.things and (
        then.things or then.numbers is not None
    ):  # old plans may have noted none
        return Message("“{move}” names a place where something else stands now.", move=then.words)
    if now.warning and not then.warning:
        return Joined([Message("“{move}” now has a warning.", move=then.words), now.warning])
    if then.up_to:
        return ""
    worse = now.gain < then.gain - _SAME
    if then.numbers is None or now.numbers is None:
        return Message("“{move}” looks worse now than when you planned it.", move=then.words) if worse else ""
    if now.numbers == then.numbers or not (worse or caution is Caution.CAREFUL):
        return ""
    changed = Message("“{then}” has changed. It is now “{now}”.", then=_in_full(then), now=_in_full(now))
    return Joined([changed, move.taken[-1].detail])


def _in_full(move: PlannedMove) -> Text:
    if not move.effects:
        return move.words
    return Message("{choice}: {outcome}", choice=move.words, outcome=Joined(move.effects, " · "))
