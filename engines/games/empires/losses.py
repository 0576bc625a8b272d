"""Who takes the hits, and what they score (PGE-11, PGE-12, PGE-19, PGE-20, PGE-34)."""

from functools import partial

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.words import count, listing, sentence
from engines.games.empires import dice, orders, units
from engines.games.empires.state import ATTACKER, NO_HITS, Ask, Fight, Hits, Source, State
from engines.games.empires.units import NOBODY, Squad


def standing(state: State, fight: Fight, side: int) -> Squad:
    return state.invaders.get(fight.place, NOBODY) if side == ATTACKER else state.active[fight.place]


def remove(state: State, fight: Fight, side: int, squad: Squad) -> None:
    if side == ATTACKER:
        state.invaders[fight.place] = state.invaders[fight.place].minus(squad)
    else:
        state.active[fight.place] = state.active[fight.place].minus(squad)


def lying(state: State, fight: Fight, side: int) -> Squad:
    return fight.stunned if side == ATTACKER else state.stunned[fight.place]


def set_lying(state: State, fight: Fight, side: int, squad: Squad) -> None:
    if side == ATTACKER:
        fight.stunned = squad
    else:
        state.stunned[fight.place] = squad


def _stunnable(squad: Squad) -> Squad:
    return Squad(0, squad[1], squad[2], squad[3])


def settle(state: State, fight: Fight, side: int, referee: Referee) -> None:
    """By the standing orders, unless the owner is to be asked and there is something to choose."""
    seat, squad, hits = dice.sides(state, fight.place)[side], standing(state, fight, side), fight.hits[side]
    if (
        orders.asks(state, seat, present=side == ATTACKER)
        and not (side == ATTACKER and fight.to_the_end)
        and (_has_choice(squad, hits.knockouts) or _has_choice(_stunnable(squad), hits.stuns))
        and hits.knockouts < sum(squad)
    ):
        state.ask(Ask.LOSSES, seat)
    else:
        _take(state, fight, side, *_as_ordered(state, seat, squad, hits), referee)


def _as_ordered(state: State, seat: int, squad: Squad, hits: Hits) -> tuple[Squad, Squad]:
    """Who is knocked out, and who is stunned."""
    order = orders.LOSS_ORDER[state.empires[seat].orders.losses]
    out = squad.first(hits.knockouts, order)
    return out, _stunnable(squad.minus(out)).first(hits.stuns, order)


def _has_choice(squad: Squad, number: int) -> bool:
    return 0 < number < sum(squad) and max(squad) < sum(squad)


def menu(state: State, seat: int) -> Menu:
    fight = state.fight
    assert fight
    side = dice.sides(state, fight.place).index(seat)
    squad, hits = standing(state, fight, side), fight.hits[side]

    def final(out: Squad, token: str, label: str, stunned: Squad) -> Choice:
        return Choice(token, label, play=partial(_take, state, fight, side, out, stunned))

    def stuns(out: Squad) -> Menu:
        left = _stunnable(squad.minus(out))
        number = min(hits.stuns, sum(left))
        return units.pick(left, number, number, "are stunned", partial(final, out))

    def after_knockouts(token: str, label: str, out: Squad) -> Choice:
        if hits.stuns and any(_stunnable(squad.minus(out))):
            return Choice(token, label, then=partial(stuns, out))
        return final(out, token, label, NOBODY)

    number = hits.knockouts
    asked = units.pick(squad, number, number, "are knocked out", after_knockouts) if number else stuns(NOBODY)
    taken = [f"{count(number, 'knockout')} (off the map)"] * bool(number)
    taken += [f"{count(hits.stuns, 'stun')} (down for this round)"] * bool(hits.stuns)
    place = state.ground.labels[fight.place]
    asked.prompt = f"In {place} you have {squad}, and take {listing(taken)}. {asked.prompt}"
    if not state.edition.orders_always_answer:
        usual = partial(_take, state, fight, side, *_as_ordered(state, seat, squad, hits))
        ending = [partial(orders.to_the_end, state, usual)] if side == ATTACKER else []
        # What the orders would do is private, and this question is not.
        ordered = partial(
            Choice,
            "usual",
            "By my orders",
            "sluggers first, unless you changed them",
            play=usual,
            tone=Tone.QUIET,
        )
        asked.options = [*asked.options, ordered, *ending]
    return asked


def _take(state: State, fight: Fight, side: int, out: Squad, stunned: Squad, referee: Referee) -> None:
    seats = dice.sides(state, fight.place)
    seat, foe = seats[side], seats[1 - side]
    remove(state, fight, side, out.plus(stunned))
    out, stunned = out.plus(Squad(knights=stunned.knights)), stunned._replace(knights=0)
    set_lying(state, fight, side, lying(state, fight, side).plus(stunned))
    fight.hits[side], state.waiting = NO_HITS, []
    points = out.leaders * (1 + state.rivals(seat, foe))
    if not (fight.battle or fight.by_card):
        points += sum(out) - out.knights * state.edition.knights_score_nothing
    if points:
        state.score(foe, Source.KNOCKOUTS, points)
    if not referee.silent and any(out + stunned):
        parts = [f"{squad} {how}" for squad, how in ((out, "out"), (stunned, "stunned")) if any(squad)]
        score = f"; {state.name(foe)} scores {points}" * bool(points)
        referee.tell(sentence(f"{state.name(seat)} has {listing(parts)}{score}"))
