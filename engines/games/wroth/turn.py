"""A turn: one action die or an exodus, and whatever else the player does around it (WRO-9, WRO-10, WRO-18)."""

from __future__ import annotations

from functools import partial
from itertools import combinations

from engines.core.choices import Choice, Menu, Option, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, who
from engines.games.wroth import buttons, cautions, deeds, deploying, faces, moving, troops, uses
from engines.games.wroth.effects import Face
from engines.games.wroth.order import Order
from engines.games.wroth.pack import Ability
from engines.games.wroth.state import Army, State
from engines.games.wroth.subjects import Plain, Spending


def menu(state: State, seat: int) -> Menu:
    army = state.armies[seat]
    if state.leaving is not None:
        return moving.exodus_goes_on(state, seat, state.leaving)
    if state.gathering:
        return deploying.gathering(Order(state, seat, ""), *state.gathering)
    besides = _besides(state, seat)
    if state.spent:
        options: list[Option] = [*besides, partial(_end, state, seat, besides)]
        return Menu("Your action die is spent. Do you use anything else?", options, about=Plain.TURN)
    options = []
    for face in dict.fromkeys(army.dice):
        options += deeds.face_options(Order(state, seat, face, partial(_spend, seat, face, face), face), face)
    options += [*besides, partial(_exodus, state, seat), partial(_waste, state, seat)]
    return Menu(partial(_invitation, besides), options, about=Plain.TURN)


def _invitation(besides: list[Option]) -> str:
    return f"Which action die do you spend{', or which extra first' * any_open(besides)}?"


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
    return not any_open(_besides(state, seat))


def without(dice: tuple[Face, ...], face: Face) -> tuple[Face, ...]:
    at = dice.index(face)
    return dice[:at] + dice[at + 1 :]


def _besides(state: State, seat: int) -> list[Option]:
    army = state.armies[seat]
    options: list[Option] = []
    if army.corra:
        options += [partial(deploying.buy, state, seat, kind) for kind in army.faction.elites]
        options += [partial(_ability, state, seat, ability) for ability in army.faction.abilities]
    if _has_feat(army):
        options.append(partial(_feat, state, seat))
    if army.eye is Face.DOUBLE and not army.dice:
        options = [partial(_before_a_double, state, seat, option) for option in options]
    return _all_seeing(state, seat, army.eye) + options if army.eye else options


def _before_a_double(state: State, seat: int, option: Option) -> Choice:
    choice = option()
    choice.warning = partial(cautions.before_a_double, state, seat)
    return choice


def _all_seeing(state: State, seat: int, face: Face) -> list[Option]:
    if face is not Face.DOUBLE:
        order = Order(state, seat, f"all-seeing {face}", partial(_close_eye, seat), face, True)
        return deeds.face_options(order, face, faces.all_seeing_source(state, face))
    order = Order(state, seat, "double", partial(_close_eye, seat), face, True)
    if state.resolved:
        return deeds.face_options(order, state.resolved, faces.DOUBLE)
    if state.left is not None and (sources := moving.exodus_sources(state, seat, state.left)):
        onward = partial(moving.exodus, order, sources)
        return [
            partial(
                Choice, "double exodus", "Double exodus", "Make a second one, from another place.", onward
            )
        ]
    return [
        partial(Choice, "double", "Double", blocked="it repeats an action die, so only straight after one")
    ]


def _ability(state: State, seat: int, ability: Ability) -> Choice:
    corra = state.armies[seat].corra
    if corra < ability.cost:
        return buttons.unaffordable(ability.id, ability.name, ability.cost, corra)
    order = Order(state, seat, ability.name, partial(troops.pay_corra, seat=seat, cost=ability.cost), ability)
    return deeds.offer(order, ability.id, ability.name, ability.does)


def _feat(state: State, seat: int) -> Choice:
    def use(state: State) -> None:
        state.armies[seat].feat_used = True

    feat = state.armies[seat].feat
    assert feat is not None
    assert feat.once is not None
    if state.round < feat.from_round:
        return Choice(feat.id, feat.name, blocked=f"not before round {feat.from_round}")
    return deeds.offer(Order(state, seat, feat.name, use, feat), feat.id, feat.name, feat.once)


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
            return "" if crowded else buttons.fitting(buttons.WHOLE_ROW - len(label), left)

        second = f"all-seeing {army.eye}" if all_seeing else dice[1]
        plain = all_seeing and army.eye not in state.pack.numbers.action_die
        label = f"{dice[0].capitalize()}, {army.eye if plain else second}"
        onward = partial(moving.exodus, Order(state, seat, "exodus", pay, dice, all_seeing), sources)
        token = f"{dice[0]} {faces.EYE if all_seeing else second}"
        return Choice(token, label, then=onward, outcome=outcome, formerly=(f"{dice[0]} + {second}",))

    def which() -> Menu:
        pairs: list[tuple[tuple[Face, ...], bool]] = [((face,), True) for face in army.dice if army.eye]
        pairs += [(pair, False) for pair in combinations(army.dice, 2)]
        pairs = list(dict.fromkeys(pairs))
        options = [partial(option, *pair, len(pairs) > buttons.FEW) for pair in pairs]
        return Menu("Which two dice do you spend on the exodus?", options, about=Spending(True, pairs))

    detail = "Spend any two dice to move any number of troops out of one place."
    return Choice("exodus", "Exodus", detail, which, outcome=partial(uses.of_exodus, state, seat))


def _waste(state: State, seat: int) -> Choice:
    def option(face: Face) -> Choice:
        def play(referee: Referee) -> None:
            _spend(seat, face, None, state)
            referee.tell(lambda: f"{who(seat)} spends the {face} die without its effect.", routine=True)

        return Choice(face, face.capitalize(), play=play, tone=Tone.RISKY, outcome="no effect")

    def which() -> Menu:
        held = dict.fromkeys(state.armies[seat].dice)
        options, about = (
            [partial(option, face) for face in held],
            Spending(False, [((f,), False) for f in held]),
        )
        return Menu(partial(_why_waste, state, seat), options, always_ask=True, about=about)

    detail = "Spend an action die without its effect."
    return Choice("waste", "Waste", detail, which, tone=Tone.QUIET, passes=True, formerly=("Waste a die",))


def _why_waste(state: State, seat: int) -> str:
    """A player whose dice can do nothing may be brought to this question without having chosen it."""
    question, reasons = "Which die do you spend without its effect?", []
    for face in dict.fromkeys(state.armies[seat].dice):
        closed = [option().blocked for option in deeds.face_options(Order(state, seat, face), face)]
        if not all(closed):
            return question
        reasons.append(f"Your {face} die can do nothing: {closed[0]}.")
    return " ".join([*reasons, "A turn must spend a die.", question])


def _spend(seat: int, face: Face, resolved: Face | None, state: State) -> None:
    state.armies[seat].dice = without(state.armies[seat].dice, face)
    state.spent, state.resolved = True, resolved


def _close_eye(seat: int, state: State) -> None:
    state.armies[seat].eye = None


def _end(state: State, seat: int, besides: list[Option]) -> Choice:
    def play(referee: Referee) -> None:
        state.waiting = []

    warning = partial(cautions.ending_the_turn, state, seat, besides)
    return Choice("end", "End turn", play=play, tone=Tone.QUIET, passes=True, warning=warning)
