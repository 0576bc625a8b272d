"""How a player is asked who takes the hits: in one list of every way, if there are few enough."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, product

from engines.core.choices import Description, Menu, Question, Tone
from engines.core.forms import Answer, Field, Form, Shortcut, Tokens
from engines.core.messages import Joined, Message, Text, Wordings
from engines.games.empires import words
from engines.games.empires.phases import claims
from engines.games.empires.phases.amount_forms import MOST_ANSWERS
from engines.games.empires.phases.combat import sides
from engines.games.empires.state import Fight, State
from engines.games.empires.units import Squad, Unit


def ask(state: State, fight: Fight, side: int, by_kind: Menu) -> Question:
    taken = Message("You take {hits}.", hits=words.hits(*fight.hits[side]))
    form = partial(_form, state, fight, side)
    if not form():
        return Question(Joined([taken, by_kind.prompt]), by_kind.about)
    prompt = Joined([taken, Message("Who is hit?")])
    return Question(prompt, by_kind.about, partial(_cheapest, state, fight, side), form)


def _cheapest(state: State, fight: Fight, side: int) -> list[Shortcut]:
    way = next(_ways(state, fight, side))
    return [Shortcut(Wordings(way.label, Message("The cheapest units")), way.tokens)]


def by_orders() -> Description:
    """The question is public, so this must not say what the private standing orders would do."""
    return Description(
        Message("Use standing orders"),
        Message("they pick who is hit"),
        tone=Tone.QUIET,
        also_called=(Message("By my orders"),),
    )


def _form(state: State, fight: Fight, side: int) -> Form | None:
    ways = list(islice(_ways(state, fight, side), MOST_ANSWERS + 1))
    if len(ways) > MOST_ANSWERS:
        return None
    return Form(Message("Losses"), [Field(Message("Choose who is hit…"), ways)], replaces=True)


def _parts(squad: Squad, number: int) -> Iterator[Squad]:
    """Every part of that size, those with the cheapest units first."""
    for dear in product(*(range(min(own, number) + 1) for own in squad[:-1])):
        if 0 <= (sluggers := number - sum(dear)) <= squad.sluggers:
            yield Squad(dear[0], dear[1], dear[2], sluggers)


def _tokens(among: Squad, part: Squad) -> Tokens:
    return tuple(kind.token(part[kind]) for kind in Unit if among[kind])


def _ways(state: State, fight: Fight, side: int) -> Iterator[Answer]:
    squad, hits = sides.standing(state, fight, side), fight.hits[side]
    for out in _parts(squad, hits.knockouts):
        left = sides.stunnable(squad.minus(out))
        for stunned in _parts(left, min(hits.stuns, sum(left))):
            path = _tokens(squad, out) if hits.knockouts else ()
            if any(stunned):
                path += _tokens(left, stunned)
            detail = Message("A knocked-out leader scores for the enemy.") if out.leaders else ""
            yield Answer(_label(state, side, *sides.fates(out, stunned)), path, detail)


def _label(state: State, side: int, out: Squad, stunned: Squad) -> Text:
    def lying(now: State) -> Squad:
        assert now.fight
        return sides.lying(now, now.fight, side)

    def on_the_map(now: State) -> Squad:
        assert now.fight
        return sides.standing(now, now.fight, side).plus(lying(now))

    gone, down = (
        words.squad(claims.leaving(out, on_the_map, state)),
        words.squad(claims.joining(stunned, lying, state)),
    )
    parts = [
        Message("{units} out", units=gone) if any(out) else "",
        Message("{units} stunned", units=down) if any(stunned) else "",
    ]
    return Joined(parts, "; ")
