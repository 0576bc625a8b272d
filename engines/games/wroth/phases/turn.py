"""A turn: one action die or an exodus, and whatever else the player does around it (WRO-9, WRO-10, WRO-18)."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Option, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Message, name_of
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Faction, Feat
from engines.games.wroth.phases import (
    available_actions,
    deploying,
    die_faces,
    effect_choices,
    gathering,
    move_warnings,
    moving,
    outcomes,
    spending,
    troops,
)
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.question_subjects import Plain
from engines.games.wroth.state import State

# What a turn may offer. It is bound to no state, so that one serves every turn.
_Offer = Callable[[State, int], Choice]
_DOUBLE = Face.DOUBLE  # quicker to find than the member is


def menu(state: State, seat: int) -> Menu:
    if state.leaving is not None:
        return moving.exodus_goes_on(state, seat, state.leaving)
    if state.gathering:
        return gathering.go_on(state, seat, *state.gathering)
    offers = (*_besides(state, seat), _end) if state.spent else (*_uses(state, seat), _waste)
    return LazyMenu(_options(state, seat, offers), _ask, state, seat)


def _ask(state: State, seat: int) -> Question:
    if state.spent:
        return Question(Message("Anything else this turn?"), Plain.TURN)
    return Question(Message("Which action do you take?"), Plain.TURN)


def _options(state: State, seat: int, offers: Sequence[_Offer]) -> Sequence[Option]:
    return Each(lambda offer: offer(state, seat), offers)


def _any_open(state: State, seat: int, offers: Sequence[_Offer]) -> bool:
    for offer in offers:  # noqa: SIM110 (`any` would take as long as building a choice does)
        if not offer(state, seat).blocked:
            return True
    return False


def is_done(state: State, seat: int) -> bool:
    """Whether the die is spent and nothing else is possible."""
    if not state.spent or state.leaving is not None or state.gathering:
        return False
    army = state.armies[seat]
    for kind in army.faction.elites:  # the usual reason, and far quicker to find than by building choices
        if kind.cost <= army.corra and army.on_mat(kind):
            return False
    return not _any_open(state, seat, _besides(state, seat))


def _uses(state: State, seat: int) -> tuple[_Offer, ...]:
    """All that a turn offers before its die is spent, but for wasting one."""
    return (*_of_dice(state.armies[seat].dice), *_besides(state, seat), spending.exodus)


def _waste(state: State, seat: int) -> Choice:
    return spending.waste(state, seat, _has_another_move)


def _has_another_move(state: State, seat: int) -> bool:
    return _any_open(state, seat, _uses(state, seat))


@lru_cache(maxsize=512)
def _of_dice(dice: tuple[Face, ...]) -> tuple[_Offer, ...]:
    return tuple(
        partial(_action_die, face, n) for face in dict.fromkeys(dice) for n in die_faces.numbered_ways(face)
    )


def _action_die(face: Face, number: int, state: State, seat: int) -> Choice:
    order = Order(state, seat, face, partial(spending.spend, seat, face, face))
    return effect_choices.face_choice(order, face, "", number)


def _besides(state: State, seat: int) -> tuple[_Offer, ...]:
    army = state.armies[seat]
    offers = _for_corra(army.faction) if army.corra else ()
    if army.feat and army.feat.once and not army.feat_used:
        offers += (_feat,)
    if army.eye is not _DOUBLE:
        return _of_eye(army.eye) + offers if army.eye else offers
    return (_of_double(state.resolved) if state.resolved else (_double_exodus,)) + offers


@lru_cache(maxsize=32)
def _for_corra(faction: Faction) -> tuple[_Offer, ...]:
    return (
        *(partial(deploying.buy, kind) for kind in faction.elites),
        *(partial(_ability, ability) for ability in faction.abilities),
    )


@cache
def _of_eye(face: Face) -> tuple[_Offer, ...]:
    return tuple(partial(_all_seeing, face, number) for number in die_faces.numbered_ways(face))


def _all_seeing(face: Face, number: int, state: State, seat: int) -> Choice:
    order = Order(state, seat, face, partial(spending.close_eye, seat), True)
    return effect_choices.face_choice(order, face, die_faces.all_seeing_source(state, face), number)


@cache
def _of_double(face: Face) -> tuple[_Offer, ...]:
    return tuple(partial(_double, face, number) for number in die_faces.numbered_ways(face))


def _doubling(state: State, seat: int) -> Order:
    return Order(state, seat, _DOUBLE, partial(spending.close_eye, seat), True)


def _double(face: Face, number: int, state: State, seat: int) -> Choice:
    return effect_choices.face_choice(_doubling(state, seat), face, die_faces.DOUBLE, number)


def _double_exodus(state: State, seat: int) -> Choice:
    if state.left is not None and (sources := state.armies[seat].places(state.left)):
        onward = partial(moving.exodus, _doubling(state, seat), sources)
        return LazyChoice("double exodus", _describe_double_exodus, then=onward)
    return LazyChoice("double", _describe_idle_double, blocked=True)


def _describe_double_exodus() -> Description:
    detail = Message("Make a second one, from another place.")
    return Description(available_actions.DOUBLE_EXODUS, detail, Message("move many"))


def _describe_idle_double() -> Description:
    return Description(_DOUBLE.label, reason=Message("it repeats an action die, so only straight after one"))


def _ability(ability: Ability, state: State, seat: int) -> Choice:
    corra = state.armies[seat].corra
    if corra < ability.cost:
        return LazyChoice(ability.id, _describe_dear_ability, ability, corra, blocked=True)
    order = Order(state, seat, ability, partial(troops.pay_corra, seat, ability.cost))
    return effect_choices.offer(order, ability.id, ability.does)


def _describe_dear_ability(ability: Ability, corra: int) -> Description:
    return Description(name_of(ability), reason=outcomes.too_dear(ability.cost, corra))


def _feat(state: State, seat: int) -> Choice:
    feat = state.armies[seat].feat
    assert feat is not None
    assert feat.once is not None
    if state.round < feat.from_round:
        return LazyChoice(feat.id, _describe_early_feat, feat, blocked=True)
    return effect_choices.offer(Order(state, seat, feat, partial(_use_feat, seat)), feat.id, feat.once)


def _use_feat(seat: int, state: State) -> None:
    state.armies[seat].feat_used = True


def _describe_early_feat(feat: Feat) -> Description:
    return Description(name_of(feat), reason=Message("not before round {n}", n=feat.from_round))


def _end(state: State, seat: int) -> Choice:
    return LazyChoice("end", _describe_end, state, seat, play=partial(_end_turn, state), passes=True)


def _end_turn(state: State, referee: Referee) -> None:
    state.waiting = []


def _describe_end(state: State, seat: int) -> Description:
    warning = partial(
        move_warnings.ending_the_turn, state, seat, _options(state, seat, _besides(state, seat))
    )
    return Description(Message("End turn"), warning=warning, tone=Tone.QUIET)
