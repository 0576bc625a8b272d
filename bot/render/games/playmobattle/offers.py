"""What the card of a box on offer says, and the lines above such cards."""

from collections.abc import Iterable

from bot.render.games.playmobattle import signs
from bot.render.games.playmobattle.cards import Card
from engines.core.choices import Choice
from engines.core.messages import Message, Text
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import contests, forecasts
from engines.games.playmobattle.phases.question_subjects import Attacking
from engines.games.playmobattle.phases.wording import attacks, boxes, buying
from engines.games.playmobattle.state import Phase, State

_KINDS = {
    Kind.SPECIAL: Message("Special: any enemy can destroy it"),
    Kind.LARGE: Message("Large: next to all beneath, extra actions"),
}


def for_sale(state: State, at: int, cost: int) -> Card:
    unit, box = state[at], state[at].box
    worked, kind = buying.equation(state, at, cost), _KINDS.get(box.kind, "")
    if unit.owner is not None:
        bid = Message("bid ${n} for {points}", n=cost, points=words.hit_points(unit.hit_points))
        return Card(at, True, Message("bid ${n}", n=cost), [*filter(None, (worked, kind))], instead=bid)
    notes = [*filter(None, (worked, buying.catch(state, at, cost), kind))]
    does = signs.power(state.pack.numbers, box.colour).meaning
    in_short = Message("easily destroyed") if box.kind is Kind.SPECIAL else does
    return Card(at, True, words.dollars(cost), notes, instead=in_short)


def toppling(state: State, own: Iterable[int]) -> list[Text]:
    """A line on an enemy's Special, if these boxes could Topple one."""
    first = min((foe for at in own for foe in contests.foes(state, at)), default=None)
    if first not in state.shelf.rack:
        return []
    return [Message("Any box can Topple {box} as its Attack.", box=state.shelf.names[first])]


def ready(state: State, at: int) -> Card:
    """A box's card, with what it could collect, and its Strike, however little room there is.

    The Strike comes as well, or instead if it takes a Focus or a Reach.
    """
    dollars = state.takings(at)
    headline = Message("Collect ${n}", n=dollars)
    if state.phase is Phase.LOCKED or not (blow := forecasts.chief_blow(state, at)):
        return Card(at, True, headline)
    box, damage = state.shelf.names[blow.target], blow.damage
    if blow.at_once:
        in_short = Message("+${dollars} and {n} damage", dollars=dollars, n=damage)
        destroys = Message("It can also destroy {box} with a Strike", box=box)
        harms = Message("It can also Strike {box} for {n} damage", n=damage, box=box)
    else:
        in_short, first = (
            Message("+${dollars} or {n} damage", dollars=dollars, n=damage),
            attacks.preparation(blow),
        )
        destroys = Message("It can destroy {box} instead, after {actions}", actions=first, box=box)
        harms = Message("It can hit {box} for {n} instead, after {actions}", actions=first, n=damage, box=box)
    return Card(at, True, headline, [destroys if blow.destroys else harms], instead=in_short)


def attack(state: State, at: int, stat: Stat) -> Text:
    force, number = contests.force(state, state[at], stat), state[at].stat(stat)
    return (
        Message("If Influence {force} is higher, the target loses its go.", force=force),
        Message("If Combat {force} is higher, it does {n} damage.", force=force, n=number),
        Message("If Agility {force} is higher, it pushes by the difference.", force=force),
        Message("If Willpower {force} is higher, it lowers statistics by {n}.", force=force, n=number),
    )[stat]


def target(state: State, about: Attacking, box: int, choice: Choice) -> Card:
    at, stat = about
    if choice.blocked:
        return Card(box, notes=[Message("{reason:capital}.", reason=choice.reason)])
    headline, number = choice.outcome, state[at].stat(stat)
    if stat is Stat.COMBAT:
        left = state[box].hit_points - number
        headline = Message("−{n} = {left} HP", n=number, left=left) if left > 0 else Message("destroys it")
    elif stat is Stat.AGILITY:
        headline = words.spaces(contests.margin(state, at, box, stat))
    elif stat is Stat.WILLPOWER:
        headline = attacks.fright(state, at, box)
    return Card(box, True, headline, [boxes.contest(state, at, box, stat)])


def ward(state: State, at: int, box: int) -> Card:
    if not forecasts.guard_matters(state, at, box):
        return Card(box, True, Message("no effect"))
    now, then = forecasts.under_guard(state, at, box)
    return Card(box, True, Message("{now} → {then}", now=now, then=then))
