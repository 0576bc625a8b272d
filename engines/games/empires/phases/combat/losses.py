"""Who takes the hits, and what they score (PGE-11, PGE-12, PGE-19, PGE-20, PGE-34)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice, product

from engines.core.choices import Choice, Menu, Tone
from engines.core.events import Referee
from engines.core.forms import Answer, Field, Form, Tokens
from engines.core.words import Text, count, listing, sentence, spell
from engines.games.empires import units
from engines.games.empires.phases import standing_orders
from engines.games.empires.phases.amount_forms import MOST_ANSWERS
from engines.games.empires.phases.combat import dice
from engines.games.empires.phases.question_subjects import Scene
from engines.games.empires.state import ATTACKER, NO_HITS, Ask, Fight, Hits, Source, State
from engines.games.empires.units import NOBODY, Squad, Unit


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
    """Takes a side's hits by the standing orders, unless the owner is to be asked and there is something to choose."""
    seat, squad, hits = dice.sides(state, fight.place)[side], standing(state, fight, side), fight.hits[side]
    if (
        standing_orders.asks(state, seat, present=side == ATTACKER)
        and not (side == ATTACKER and fight.to_the_end)
        and (_has_choice(squad, hits.knockouts) or _has_choice(_stunnable(squad), hits.stuns))
        and hits.knockouts < sum(squad)
    ):
        state.ask(Ask.LOSSES, seat)
    else:
        _take(state, fight, side, *_as_ordered(state, seat, squad, hits), referee)


def _as_ordered(state: State, seat: int, squad: Squad, hits: Hits) -> tuple[Squad, Squad]:
    """Who is knocked out, and who is stunned."""
    order = standing_orders.LOSS_ORDER[state.empires[seat].orders.losses]
    out = squad.first(hits.knockouts, order)
    return out, _stunnable(squad.minus(out)).first(hits.stuns, order)


def _has_choice(squad: Squad, number: int) -> bool:
    return 0 < number < sum(squad) and max(squad) < sum(squad)


def _is_forced(squad: Squad, hits: Hits) -> bool:
    """Whether some survive, and yet there is one way only to take the hits."""
    return sum(hits) < sum(squad) and not (
        _has_choice(squad, hits.knockouts) or _has_choice(_stunnable(squad), hits.stuns)
    )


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
        return units.pick(left, number, number, "are stunned", partial(final, out), Scene.LOSSES)

    def after_knockouts(token: str, label: str, out: Squad) -> Choice:
        if hits.stuns and any(_stunnable(squad.minus(out))):
            return Choice(token, label, then=partial(stuns, out))
        return final(out, token, label, NOBODY)

    number = hits.knockouts
    asked = (
        units.pick(squad, number, number, "are knocked out", after_knockouts, Scene.LOSSES)
        if number
        else stuns(NOBODY)
    )
    asked.form, asked.prompt = partial(_form, squad, hits), partial(_prompt, squad, hits, asked.prompt)
    if not state.edition.orders_always_answer:
        usual = partial(_take, state, fight, side, *_as_ordered(state, seat, squad, hits))
        ending = [partial(standing_orders.to_the_end, state, fight.place, usual)] if side == ATTACKER else []
        # This question is public, so it must not show what the private standing orders would do.
        ordered = partial(
            Choice,
            "usual",
            "By my orders",
            "sluggers first, unless you changed them",
            play=usual,
            tone=Tone.QUIET,
            outcome="usually sluggers",
        )
        asked.options = [*asked.options, ordered, *ending]
    return asked


def _prompt(squad: Squad, hits: Hits, by_kind: Text) -> str:
    taken = [count(hits.knockouts, "knockout")] if hits.knockouts else []
    if hits.stuns:
        taken.append(count(hits.stuns, "stun"))
    return f"You take {listing(taken)}. {'Who is hit?' if _form(squad, hits) else spell(by_kind)}"


def _parts(squad: Squad, number: int) -> Iterator[Squad]:
    """Every part of that size, those with the cheapest units first."""
    for dear in product(*(range(min(own, number) + 1) for own in squad[:-1])):
        if 0 <= (sluggers := number - sum(dear)) <= squad.sluggers:
            yield Squad(dear[0], dear[1], dear[2], sluggers)


def _ways(squad: Squad, hits: Hits) -> Iterator[Answer]:
    def tokens(among: Squad, part: Squad) -> Tokens:
        return tuple(kind.token(part[kind]) for kind in Unit if among[kind])

    for out in _parts(squad, hits.knockouts):
        left = _stunnable(squad.minus(out))
        for stunned in _parts(left, min(hits.stuns, sum(left))):
            path = tokens(squad, out) if hits.knockouts else ()
            if any(stunned):
                path += tokens(left, stunned)
            gone, down = _fates(out, stunned)
            words = ([f"{gone} out"] if any(gone) else []) + ([f"{down} stunned"] if any(down) else [])
            yield Answer(
                "; ".join(words), path, "A knocked-out leader scores for the enemy." if out.leaders else ""
            )


def _form(squad: Squad, hits: Hits) -> Form | None:
    """One list of every way to take the hits, if there are few enough."""
    ways = list(islice(_ways(squad, hits), MOST_ANSWERS + 1))
    return (
        Form("Losses", [Field("Pick who is hit…", ways)], replaces=True)
        if len(ways) <= MOST_ANSWERS
        else None
    )


def _fates(out: Squad, stunned: Squad) -> tuple[Squad, Squad]:
    """Who is knocked out and who is stunned, given that a stun knocks a knight out (PGE-34)."""
    if not stunned.knights:
        return out, stunned
    return out.plus(Squad(knights=stunned.knights)), stunned._replace(knights=0)


def _take(state: State, fight: Fight, side: int, out: Squad, stunned: Squad, referee: Referee) -> None:
    seats = dice.sides(state, fight.place)
    seat, foe = seats[side], seats[1 - side]
    remove(state, fight, side, out.plus(stunned))
    forced = (
        not referee.silent
        and side == ATTACKER
        and _is_forced(standing(state, fight, side).plus(out).plus(stunned), fight.hits[side])
    )
    hits, felled = fight.hits[side], stunned.knights
    out, stunned = _fates(out, stunned)
    set_lying(state, fight, side, lying(state, fight, side).plus(stunned))
    fight.hits[side], state.waiting = NO_HITS, []
    points = out.leaders * (1 + state.rivals(seat, foe))
    if not (fight.battle or fight.by_card):
        points += sum(out) - out.knights * state.edition.knights_score_nothing
    if points:
        state.score(foe, Source.KNOCKOUTS, points)
    if fallen := sum(out):
        fight.tally(side, fallen, points)
    if referee.silent:
        return
    name, where = state.name(seat), state.ground.layout.names[fight.place]
    shot = f"{state.name(foe)} shoots at {where}: " if not (fight.battle or fight.by_card) else ""
    if any(out + stunned):
        parts = [
            f"{squad} {how}" for squad, how in ((out, "knocked out"), (stunned, "stunned")) if any(squad)
        ]
        knights = " (a stun knocks a knight out)" if felled else ""
        whose = f"the {'rival’s ' if state.rivals(seat, foe) else ''}{'leader' if out.leaders == 1 else 'leaders'}"
        cause = "the knockout" if not out.leaders else whose if fight.battle else f"shooting {whose}"
        score = f", so {state.name(foe)} scores {points} for {cause}" if points else ""
        beyond = sum(hits) - sum(out + stunned)
        if beyond and not any(standing(state, fight, side)):
            score += f"; nobody is left standing for the other {'hit' if beyond == 1 else f'{beyond} hits'}"
        remark = knights or (" (no other choice)" if forced else "")
        referee.tell(
            sentence(f"{shot}{name} has {listing(parts)}{remark}{score}"),
            routine=fight.battle,
        )
    if (spare := sum(hits) - sum(out + stunned)) and any(standing(state, fight, side)):
        idle = f"{count(spare, 'stun')} {'does' if spare == 1 else 'do'} nothing"
        referee.tell(
            sentence(f"{shot}{name} has only leaders standing, who cannot be stunned, so {idle}"),
            routine=fight.battle,
        )
