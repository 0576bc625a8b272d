"""Who takes the hits, and what they score (PGE-11, PGE-12, PGE-19, PGE-20, PGE-34)."""

from __future__ import annotations

from functools import lru_cache, partial

from engines.core.choices import Choice, LazyChoice, LazyMenu, Menu, Option
from engines.core.events import Referee
from engines.games.empires.phases import picking, standing_orders
from engines.games.empires.phases.combat import dice, loss_words, story
from engines.games.empires.phases.combat.sides import fates, lying, remove, set_lying, standing, stunnable
from engines.games.empires.phases.question_subjects import Casualties
from engines.games.empires.state import ATTACKER, NO_HITS, Ask, Fight, Hits, Source, State
from engines.games.empires.units import NOBODY, Squad, Unit

_KNOCKED_OUT, _STUNNED = Casualties(stunned=False), Casualties(stunned=True)


def settle(state: State, fight: Fight, side: int, referee: Referee) -> None:
    """Takes a side's hits by the standing orders, unless the owner is to be asked and there is something to choose."""
    seat, squad, hits = dice.sides(state, fight.place)[side], standing(state, fight, side), fight.hits[side]
    if (
        standing_orders.asks(state, seat, present=side == ATTACKER)
        and not (side == ATTACKER and fight.to_the_end)
        and (_has_choice(squad, hits.knockouts) or _has_choice(stunnable(squad), hits.stuns))
        and hits.knockouts < sum(squad)
    ):
        state.ask(Ask.LOSSES, seat)
    else:
        _take(state, fight, side, *_as_ordered(state, seat, squad, hits), referee)


def _as_ordered(state: State, seat: int, squad: Squad, hits: Hits) -> tuple[Squad, Squad]:
    """Who is knocked out, and who is stunned."""
    order = standing_orders.LOSS_ORDER[state.empires[seat].orders.losses]
    return _in_order(squad, hits, order)


@lru_cache(maxsize=1024)
def _in_order(squad: Squad, hits: Hits, order: tuple[Unit, ...]) -> tuple[Squad, Squad]:
    out = squad.first(hits.knockouts, order)
    return out, stunnable(squad.minus(out)).first(hits.stuns, order)


def _has_choice(squad: Squad, number: int) -> bool:
    return 0 < number < sum(squad) and max(squad) < sum(squad)


def menu(state: State, seat: int) -> Menu:
    fight = state.fight
    assert fight
    side = dice.sides(state, fight.place).index(seat)
    squad, hits = standing(state, fight, side), fight.hits[side]

    def final(out: Squad, last: picking.Amount, stunned: Squad) -> Choice:
        return LazyChoice(
            last.token, picking.describe, last, play=partial(_take, state, fight, side, out, stunned)
        )

    def stuns(out: Squad) -> Menu:
        left = stunnable(squad.minus(out))
        number = min(hits.stuns, sum(left))
        return picking.pick(left, number, number, partial(final, out), _STUNNED)

    def after_knockouts(last: picking.Amount, out: Squad) -> Choice:
        if hits.stuns and any(stunnable(squad.minus(out))):
            return LazyChoice(last.token, picking.describe, last, then=partial(stuns, out))
        return final(out, last, NOBODY)

    number = hits.knockouts
    by_kind = picking.pick(squad, number, number, after_knockouts, _KNOCKED_OUT) if number else stuns(NOBODY)
    options: list[Option] = [*by_kind.options]
    if not state.edition.orders_always_answer:
        usual = partial(_take, state, fight, side, *_as_ordered(state, seat, squad, hits))
        options.append(lambda: LazyChoice("usual", loss_words.by_orders, play=usual))
        if side == ATTACKER:
            options.append(partial(standing_orders.to_the_end, state, fight.place, usual))
    return LazyMenu(options, loss_words.ask, state, fight, side, by_kind)


def _take(state: State, fight: Fight, side: int, out: Squad, stunned: Squad, referee: Referee) -> None:
    seats, hits = dice.sides(state, fight.place), fight.hits[side]
    seat, foe = seats[side], seats[1 - side]
    remove(state, fight, side, out.plus(stunned))
    out, stunned = fates(out, stunned)
    set_lying(state, fight, side, lying(state, fight, side).plus(stunned))
    fight.hits[side], state.waiting = NO_HITS, []
    points = out.leaders and out.leaders * (1 + state.rivals(seat, foe))
    if not (fight.battle or fight.by_card):
        points += sum(out) - (out.knights if state.edition.knights_score_nothing else 0)
    if points:
        state.score(foe, Source.KNOCKOUTS, points)
    if fallen := sum(out):
        fight.tally(side, fallen, points)
    if not referee.silent:
        story.tell_losses(state, fight, side, out, stunned, points, referee)
        if spare := sum(hits) - sum(out + stunned):
            leaders_stand = any(standing(state, fight, side))
            referee.tell(story.spare_hits(state, seat, spare, leaders_stand=leaders_stand), routine=True)
