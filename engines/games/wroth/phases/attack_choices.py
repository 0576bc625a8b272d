"""Choosing where to attack, and whom."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings
from engines.games.wroth import words
from engines.games.wroth.effects import Damage, Reap
from engines.games.wroth.pack import Ability, Feat
from engines.games.wroth.phases import attacking, measures, outcomes, troops
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.phases.place_questions import PlaceQuestion
from engines.games.wroth.phases.preview import Losses, Preview, letter
from engines.games.wroth.phases.question_subjects import Inside, Where
from engines.games.wroth.phases.troops import Wounds
from engines.games.wroth.state import Mark, State

_NOBODY_ANYWHERE = Message("no enemy can be hit in a region")
_NOBODY_NEAR = Message("no enemy is in or next to your regions")
_NOBODY_TO_REAP = Message("no enemy basic troop shares a region with you")

_Plan = tuple[int, Wounds]  # the victim, and how the damage is divided


def attack(order: Order, effect: Damage) -> Callable[[], Menu] | Message:
    found = attacking.targets(order.state, order.seat, effect.anywhere)
    if not found:
        return _NOBODY_ANYWHERE if effect.anywhere else _NOBODY_NEAR
    return partial(_where, order, effect, found)


def _where(order: Order, effect: Damage, found: dict[int, list[int]]) -> Menu:
    return _TARGET.menu(Where(order, effect), sorted(found), partial(_whom, order, effect.damage, found))


def _ask_where(about: Where) -> Text:
    assert isinstance(about.effect, Damage)
    if (
        min(outcomes.amounts(about.order.state, about.order.seat, about.effect), default=0)
        < about.effect.damage
    ):
        return Message("Where do you attack?")
    return Message("Where do you deal {damage}?", damage=words.damage(about.effect.damage))


def _note(about: Where, region: int) -> Text:
    """An elite's extra damage, where there is enough to hit with it."""
    assert isinstance(about.effect, Damage)
    state, seat = about.order.state, about.order.seat
    victims = attacking.targets(state, seat, about.effect.anywhere)[region]
    most = max(
        attacking.dealt(wounds) for _, wounds in _plans(about.order, about.effect.damage, victims, region)
    )
    if most > about.effect.damage:
        return words.damage(measures.damage_dealt(most, state, victims))
    return Message("pick who")


_TARGET = PlaceQuestion(_ask_where, _note)


def _plans(order: Order, damage: int, victims: Sequence[int], region: int) -> list[_Plan]:
    state = order.state
    total = attacking.force(state, order.seat, region, damage)
    return [
        (victim, wounds) for victim in victims for wounds in attacking.divisions(state, victim, region, total)
    ]


def _whom(order: Order, damage: int, found: dict[int, list[int]], region: int) -> Menu:
    plans = _plans(order, damage, found[region], region)
    options = Each(partial(_plan, order, damage, region, plans), range(len(plans)))
    return LazyMenu(options, _ask_whom, order, damage, region, always_ask=True)


def _ask_whom(order: Order, damage: int, region: int) -> Question:
    total = words.damage(attacking.force(order.state, order.seat, region, damage))
    prompt = Message("Who takes {damage} in {region}?", damage=total, region=order.state.place(region))
    return Question(prompt, Inside(order, region))


def _plan(order: Order, damage: int, region: int, plans: list[_Plan], number: int) -> Choice:
    victim, wounds = plans[number]
    basics, hits = wounds
    token = f"{basics} {order.state.armies[victim].faction.id}"
    if hits:
        on_elites = " ".join([f"{share} {piece.token}" for piece, share in hits])
        token = f"{token} {on_elites}" if basics else on_elites
    act = partial(attacking.hit, order.seat, victim, region, damage, wounds)
    return LazyChoice(
        token, _describe_plan, order, act, victim, wounds, number, play=partial(order.carry_out, act)
    )


def _describe_plan(order: Order, act: Act, victim: int, wounds: Wounds, number: int) -> Description:
    state, (basics, hits) = order.state, wounds
    preview = Preview(order, act, losses(state, victim, wounds))
    some = (
        [state.armies[victim].faction.some(measures.basics_fallen(basics, state, victim))] if basics else []
    )
    if not hits:
        return preview.describe(some[0])
    shares = [Message("{n} on {elite}", n=share, elite=piece.name) for piece, share in hits]
    terse = [
        piece.name if n == piece.vitality else share for (piece, n), share in zip(hits, shares, strict=True)
    ]
    if not basics and len(hits) == 1 and not hits[0][0].is_wounded:
        return preview.describe(Wordings(shares[0], hits[0][0].name))
    preview = replace(preview, letter=Message("Plan {letter}", letter=letter(number)))
    return preview.describe(
        Listing([*some, *shares], "commas"), Listing([*some, *shares]), Listing([*some, *terse], "commas")
    )


def losses(state: State, victim: int, wounds: Wounds) -> Losses:
    basics, hits = wounds
    elites = [piece.kind for piece, damage in hits if damage >= piece.vitality]
    wounded = [
        Message("{elite} drops to {n} vitality.", elite=piece.kind, n=piece.vitality - damage)
        for piece, damage in hits
        if damage < piece.vitality
    ]
    if not (basics or elites):
        return Losses(Joined(wounded), Message("wounds an elite"), Message("wounds"))
    number = measures.fallen(basics + len(elites), state, victim)
    some = (
        [state.armies[victim].faction.some(measures.basics_fallen(basics, state, victim))] if basics else []
    )
    fallen, brief = Listing([*elites, *some]), Plural("{n} falls", "{n} fall", number)
    return Losses(
        Joined([Plural("{troops} falls.", "{troops} fall.", number, troops=fallen), *wounded]),
        Wordings(Plural("{troops} falls", "{troops} fall", number, troops=fallen), brief),
        brief if hits else Plural("falls", "fall", number),
    )


_HARVEST = PlaceQuestion(Message("Where do you defeat a basic troop?"))


def reap(order: Order, effect: Reap) -> Callable[[], Menu] | Message:
    found = attacking.basics_within_reach(order.state, order.seat)
    if not found:
        return _NOBODY_TO_REAP
    return partial(_HARVEST.menu, Where(order, effect), [*found], partial(_whom_to_reap, order, found))


def _whom_to_reap(order: Order, found: dict[int, list[int]], region: int) -> Menu:
    options = Each(partial(_reaping, order, region), found[region])
    return LazyMenu(options, _ask_whom_to_reap, order, region, always_ask=True)


def _ask_whom_to_reap(order: Order, region: int) -> Question:
    return Question(
        Message("Whose troop falls in {region}?", region=order.state.place(region)), Inside(order, region)
    )


def _reaping(order: Order, region: int, victim: int) -> Choice:
    token, act = order.state.armies[victim].faction.id, partial(_reap, order, region, victim)
    return LazyChoice(token, _describe_reaping, order, act, victim, play=partial(order.carry_out, act))


def _reap(order: Order, region: int, victim: int, state: State, referee: Referee) -> None:
    assert isinstance(order.means, Ability | Feat)
    troops.defeat(state, order.seat, order.means, victim, region, 1, referee)
    if troops.revive(state, order.seat, region, 1):
        state.mark(Mark(order.seat, region, None, False, 1))
        if not referee.silent:
            referee.log(_rises(order))


def _rises(order: Order) -> Text:
    return Message("One {troop} rises from the discard.", troop=order.army.faction.one_basic)


def _describe_reaping(order: Order, act: Act, victim: int) -> Description:
    lost = losses(order.state, victim, (1, ()))
    if order.army.discard:
        lost = lost._replace(sentences=Joined([lost.sentences, _rises(order)]))
    return Preview(order, act, lost).describe(order.state.armies[victim].faction.one_basic)
