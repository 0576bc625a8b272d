"""A turn: one action die or an exodus, and whatever else the player does around it (WRO-9, WRO-10, WRO-18)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations

from engines.core.choices import Choice, Each, Menu, Option, Tone
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import Ability, Faction
from engines.games.wroth.phases import (
    available_actions,
    button_limits,
    deploying,
    die_faces,
    effect_choices,
    move_warnings,
    moving,
    troops,
)
from engines.games.wroth.phases.order import Order
from engines.games.wroth.phases.question_subjects import Plain, Spending
from engines.games.wroth.state import Army, State

# What a turn may offer. It is bound to no state, so that one serves every turn.
_Offer = Callable[[State, int], Choice]
_DOUBLE, _TURN = Face.DOUBLE, Plain.TURN  # quicker to find than members are


def menu(state: State, seat: int) -> Menu:
    if state.leaving is not None:
        return moving.exodus_goes_on(state, seat, state.leaving)
    if state.gathering:
        return deploying.gathering(Order(state, seat, ""), *state.gathering)
    if state.spent:
        options = _options(state, seat, (*_besides(state, seat), _end))
        return Menu("Your action die is spent. Do you use anything else?", options, about=_TURN)
    options = _options(
        state, seat, (*_of_dice(state.armies[seat].dice), *_besides(state, seat), _exodus, _waste)
    )
    return Menu(partial(_invitation, state, seat), options, about=_TURN)


def _options(state: State, seat: int, offers: Sequence[_Offer]) -> Sequence[Option]:
    return Each(lambda offer: offer(state, seat), offers)


def _invitation(state: State, seat: int) -> str:
    return f"Which action die do you spend{', or which extra first' if _can_do_more(state, seat) else ''}?"


def _can_do_more(state: State, seat: int) -> bool:
    for offer in _besides(state, seat):  # noqa: SIM110 (`any` would take as long as building a choice does)
        if not offer(state, seat).blocked:
            return True
    return False


@lru_cache(maxsize=512)
def _of_dice(dice: tuple[Face, ...]) -> tuple[_Offer, ...]:
    return tuple(
        partial(_action_die, face, n) for face in dict.fromkeys(dice) for n in die_faces.numbered_ways(face)
    )


def _action_die(face: Face, number: int, state: State, seat: int) -> Choice:
    return effect_choices.face_choice(
        Order(state, seat, face, partial(_spend, seat, face, face), face), face, "", number
    )


def _has_feat(army: Army) -> bool:
    return bool(army.feat and army.feat.once and not army.feat_used)


def is_done(state: State, seat: int) -> bool:
    """Whether the die is spent and nothing else is possible."""
    if not state.spent or state.leaving is not None or state.gathering:
        return False
    army = state.armies[seat]
    for kind in army.faction.elites:  # the usual reason, and far quicker to find than by building choices
        if kind.cost <= army.corra and army.on_mat(kind):
            return False
    return not _can_do_more(state, seat)


def without(dice: tuple[Face, ...], face: Face) -> tuple[Face, ...]:
    at = dice.index(face)
    return dice[:at] + dice[at + 1 :]


def _besides(state: State, seat: int) -> tuple[_Offer, ...]:
    army = state.armies[seat]
    offers = _for_corra(army.faction) if army.corra else ()
    if _has_feat(army):
        offers += (_feat,)
    if army.eye is not _DOUBLE:
        return _of_eye(army.eye) + offers if army.eye else offers
    if not army.dice:
        offers = tuple([partial(_before_a_double, offer) for offer in offers])
    return (_of_double(state.resolved) if state.resolved else (_double_exodus,)) + offers


@lru_cache(maxsize=32)
def _for_corra(faction: Faction) -> tuple[_Offer, ...]:
    return (
        *(partial(deploying.buy, kind) for kind in faction.elites),
        *(partial(_ability, ability) for ability in faction.abilities),
    )


def _before_a_double(offer: _Offer, state: State, seat: int) -> Choice:
    choice = offer(state, seat)
    choice.warning = partial(move_warnings.before_a_double, state, seat)
    return choice


@cache
def _of_eye(face: Face) -> tuple[_Offer, ...]:
    return tuple(partial(_all_seeing, face, number) for number in die_faces.numbered_ways(face))


def _all_seeing(face: Face, number: int, state: State, seat: int) -> Choice:
    order = Order(state, seat, f"all-seeing {face}", partial(_close_eye, seat), face, True)
    return effect_choices.face_choice(order, face, die_faces.all_seeing_source(state, face), number)


@cache
def _of_double(face: Face) -> tuple[_Offer, ...]:
    return tuple(partial(_double, face, number) for number in die_faces.numbered_ways(face))


def _doubling(state: State, seat: int) -> Order:
    return Order(state, seat, "double", partial(_close_eye, seat), _DOUBLE, True)


def _double(face: Face, number: int, state: State, seat: int) -> Choice:
    return effect_choices.face_choice(_doubling(state, seat), face, die_faces.DOUBLE, number)


def _double_exodus(state: State, seat: int) -> Choice:
    if state.left is not None and (sources := moving.exodus_sources(state, seat, state.left)):
        onward = partial(moving.exodus, _doubling(state, seat), sources)
        return Choice("double exodus", "Double exodus", "Make a second one, from another place.", onward)
    return Choice("double", "Double", blocked="it repeats an action die, so only straight after one")


def _ability(ability: Ability, state: State, seat: int) -> Choice:
    corra = state.armies[seat].corra
    if corra < ability.cost:
        return button_limits.unaffordable(ability.id, ability.name, ability.cost, corra)
    order = Order(state, seat, ability.name, partial(troops.pay_corra, seat, ability.cost), ability)
    return effect_choices.offer(order, ability.id, ability.name, ability.does)


def _feat(state: State, seat: int) -> Choice:
    def use(state: State) -> None:
        state.armies[seat].feat_used = True

    feat = state.armies[seat].feat
    assert feat is not None
    assert feat.once is not None
    if state.round < feat.from_round:
        return Choice(feat.id, feat.name, blocked=f"not before round {feat.from_round}")
    return effect_choices.offer(Order(state, seat, feat.name, use, feat), feat.id, feat.name, feat.once)


def _exodus(state: State, seat: int) -> Choice:
    army = state.armies[seat]
    if len(army.dice) + bool(army.eye) < 2:
        return Choice("exodus", "Exodus", blocked="needs two dice")
    if not (sources := moving.exodus_sources(state, seat)):
        return Choice("exodus", "Exodus", blocked="you have no troops on the map")

    def option(dice: tuple[Face, ...], all_seeing: bool, crowded: bool) -> Choice:
        def pay(state: State) -> None:
            for face in dice:
                _spend(seat, face, None, state)
            if all_seeing:
                _close_eye(seat, state)

        def outcome() -> str:
            left = f"{count(len(army.dice) - len(dice), 'turn')} left"
            return "" if crowded else button_limits.fitting(button_limits.WHOLE_ROW - len(label), left)

        second = f"all-seeing {army.eye}" if all_seeing else dice[1]
        plain = all_seeing and army.eye not in state.pack.numbers.action_die
        label = f"{dice[0].capitalize()}, {army.eye if plain else second}"
        onward = partial(moving.exodus, Order(state, seat, "exodus", pay, dice, all_seeing), sources)
        token = f"{dice[0]} {die_faces.EYE if all_seeing else second}"
        return Choice(token, label, then=onward, outcome=outcome)

    def which() -> Menu:
        pairs: list[tuple[tuple[Face, ...], bool]] = [((face,), True) for face in army.dice if army.eye]
        pairs += [(pair, False) for pair in combinations(army.dice, 2)]
        pairs = list(dict.fromkeys(pairs))
        options = Each(lambda pair: option(*pair, len(pairs) > button_limits.FEW), pairs)
        return Menu("Which two dice do you spend on the exodus?", options, about=Spending(True, pairs))

    detail = "Spend any two dice to move any number of troops out of one place."
    return Choice(
        "exodus", "Exodus", detail, which, outcome=partial(available_actions.of_exodus, state, seat)
    )


def _waste(state: State, seat: int) -> Choice:
    def option(face: Face) -> Choice:
        def play(referee: Referee) -> None:
            _spend(seat, face, None, state)
            referee.tell(lambda: f"{who(seat)} spends the {face} die without its effect.", routine=True)

        return Choice(face, face.capitalize(), play=play, tone=Tone.RISKY, outcome="no effect")

    def which() -> Menu:
        held = [*dict.fromkeys(state.armies[seat].dice)]
        about = Spending(False, [((face,), False) for face in held])
        return Menu(partial(_why_waste, state, seat), Each(option, held), always_ask=True, about=about)

    detail = "Spend an action die without its effect."
    return Choice("waste", "Waste", detail, which, tone=Tone.QUIET, passes=True)


def _why_waste(state: State, seat: int) -> str:
    """The question of which die to waste, with the reasons if none can do anything.

    A player whose dice can do nothing may be brought to this question without having chosen it.
    """
    question, reasons = "Which die do you spend without its effect?", []
    for face in dict.fromkeys(state.armies[seat].dice):
        closed = [option().reason for option in effect_choices.face_options(Order(state, seat, face), face)]
        if not all(closed):
            return question
        reasons.append(f"Your {face} die can do nothing: {closed[0]}.")
    return " ".join([*reasons, "A turn must spend a die.", question])


def _spend(seat: int, face: Face, resolved: Face | None, state: State) -> None:
    state.armies[seat].dice = without(state.armies[seat].dice, face)
    state.spent, state.resolved = True, resolved


def _close_eye(seat: int, state: State) -> None:
    state.armies[seat].eye = None


def _end(state: State, seat: int) -> Choice:
    def play(referee: Referee) -> None:
        state.waiting = []

    def warning() -> str:
        return move_warnings.ending_the_turn(state, seat, _options(state, seat, _besides(state, seat)))

    return Choice("end", "End turn", play=play, tone=Tone.QUIET, passes=True, warning=warning)
