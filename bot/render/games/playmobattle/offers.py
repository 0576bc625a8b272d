"""What the card of a box on offer says, and the lines above such cards."""

from collections.abc import Iterable

from bot.render.games.playmobattle.cards import Card
from engines.core.choices import Choice
from engines.core.messages import Joined, Message, Text
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import contests, forecasts
from engines.games.playmobattle.phases.question_subjects import Attacking
from engines.games.playmobattle.phases.wording import attacks, boxes, buying
from engines.games.playmobattle.state import Phase, State

_MOST_ENEMIES = 3


def for_sale(state: State, at: int, cost: int) -> Card:
    unit, box = state[at], state[at].box
    worked, kind = buying.equation(state, at, cost), boxes.KINDS.get(box.kind, "")
    if unit.owner is not None:
        return Card(at, True, Message("bid ${n}", n=cost), [*filter(None, (worked, kind))])
    cuts = [cut for cut in (box.price - box.cost, box.cost - cost) if cut]
    in_short = Message("{sum} = ${cost}", sum=Joined([words.dollars(box.price), *cuts], "−"), cost=cost)
    notes = [*filter(None, (worked, buying.catch(state, at, cost), kind))]
    return Card(at, True, words.dollars(cost), notes, instead=in_short if cuts else "")


def enemies(state: State, own: Iterable[int]) -> list[Text]:
    """Lines on the enemies that these boxes could attack, the weakest first."""
    names, rack = state.shelf.names, len(state.shelf.rack)
    if not (near := {foe for at in own for foe in contests.foes(state, at)}):
        return []
    weakest = sorted(near, key=lambda foe: (foe < rack, state[foe].hit_points, foe))[:_MOST_ENEMIES]
    each = [Message("{box}: {n} HP", box=names[foe], n=state[foe].hit_points) for foe in weakest]
    listed = Joined([*each, "…" if len(near) > _MOST_ENEMIES else ""], " · ")
    lines: list[Text] = [Message("Enemy {boxes}", boxes=listed)]
    if min(near) < rack:
        lines.append(Message("Any box can Topple {box} as its Attack.", box=names[min(near)]))
    return lines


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
        destroys = Message("And a Strike destroys {box}", box=box)
        harms = Message("And a Strike takes {n} HP from {box}", n=damage, box=box)
    else:
        in_short, first = (
            Message("+${dollars} or {n} damage", dollars=dollars, n=damage),
            attacks.preparation(blow),
        )
        destroys = Message("Or after {actions}: a Strike destroys {box}", actions=first, box=box)
        harms = Message("Or after {actions}: {n} damage to {box}", actions=first, n=damage, box=box)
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
