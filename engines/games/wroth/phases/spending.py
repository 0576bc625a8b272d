"""Spending dice, and doing so without their effect: two for an exodus, or one for nothing (WRO-9, WRO-19)."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.claims import Claim
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text, WithSign, Wordings
from engines.games.wroth.effects import Face
from engines.games.wroth.phases import die_faces, effect_choices, measures, moving
from engines.games.wroth.phases.order import Order, die_called
from engines.games.wroth.phases.question_subjects import Spending
from engines.games.wroth.state import State

EXODUS = Message("Exodus")
_NEEDS_TWO = Message("needs two dice")

_Pair = tuple[tuple[Face, ...], bool]  # the action dice, and whether the all-seeing die is the second
_Test = Callable[[State, int], bool]


def without(dice: tuple[Face, ...], face: Face) -> tuple[Face, ...]:
    at = dice.index(face)
    return dice[:at] + dice[at + 1 :]


def spend(seat: int, face: Face, resolved: Face | None, state: State) -> None:
    army = state.armies[seat]
    army.dice = without(army.dice, face)
    state.spent, state.resolved = True, resolved


def close_eye(seat: int, state: State) -> None:
    state.armies[seat].eye = None


def exodus(state: State, seat: int) -> Choice:
    army = state.armies[seat]
    if len(army.dice) + bool(army.eye) < 2:
        return LazyChoice("exodus", _describe_lack, _NEEDS_TWO, blocked=True)
    if not any(army.troops):
        return LazyChoice("exodus", _describe_lack, moving.NO_TROOPS, blocked=True)
    return LazyChoice("exodus", _describe_exodus, state, seat, then=partial(_which_two, state, seat))


def _describe_lack(reason: Text) -> Description:
    return Description(EXODUS, reason=reason)


def _describe_exodus(state: State, seat: int) -> Description:
    dice = Plural("{n} die", "{n} dice", measures.dice_spent(2, state, seat))
    detail = Message("Spend any two dice to move any number of troops out of one place.")
    return Description(EXODUS, detail, Wordings(Message("move many for {dice}", dice=dice), dice))


def _which_two(state: State, seat: int) -> Menu:
    army = state.armies[seat]
    pairs: list[_Pair] = [((face,), True) for face in army.dice if army.eye]
    pairs += [(pair, False) for pair in combinations(army.dice, 2)]
    pairs = list(dict.fromkeys(pairs))
    return LazyMenu(Each(partial(_pair, state, seat), pairs), _ask_which_two, pairs)


def _ask_which_two(pairs: list[_Pair]) -> Question:
    return Question(Message("Which two dice do you spend?"), Spending(True, pairs))


def _pair(state: State, seat: int, pair: _Pair) -> Choice:
    dice, all_seeing = pair
    order = Order(state, seat, dice, partial(_pay_for_exodus, seat, dice, all_seeing), all_seeing)
    onward = partial(moving.exodus, order, state.armies[seat].places())
    return LazyChoice(
        f"{dice[0]} {die_faces.EYE if all_seeing else dice[1]}", _describe_pair, order, then=onward
    )


def _pay_for_exodus(seat: int, dice: tuple[Face, ...], all_seeing: bool, state: State) -> None:
    for face in dice:
        spend(seat, face, None, state)
    if all_seeing:
        close_eye(seat, state)


def _describe_pair(order: Order) -> Description:
    (first, _), (second, all_seeing) = order.dice
    also_on_action_dice = second in order.state.pack.numbers.action_die
    label: Text = Listing([first.label, die_called(second, all_seeing and also_on_action_dice)], "commas")
    also_called: tuple[Text, ...] = ()
    if all_seeing and also_on_action_dice:
        also_called = (Listing([first.label, Message("all-seeing {die}", die=second.called)], "commas"),)
        label = Wordings(label, Listing([first.label, Message("black die")], "commas"))
    turns = Claim(
        len(order.army.dice) - (1 if all_seeing else 2), lambda after: len(after.armies[order.seat].dice)
    )
    return Description(
        label, outcome=Plural("{n} turn left", "{n} turns left", turns), also_called=also_called
    )


def waste(state: State, seat: int, has_another_move: _Test) -> Choice:
    which = partial(_which_to_waste, state, seat, has_another_move)
    return LazyChoice("waste", _describe_waste, then=which, passes=True)


def _describe_waste() -> Description:
    label = Wordings(Message("Waste a die…"), Message("Waste…"))
    return Description(label, Message("Spend an action die without its effect."), tone=Tone.QUIET)


def _which_to_waste(state: State, seat: int, has_another_move: _Test) -> Menu:
    """A player who could do something else is asked even about a lone die. For any other, it is spent unasked."""
    held, by_choice = [*dict.fromkeys(state.armies[seat].dice)], has_another_move(state, seat)
    options = Each(partial(_wasting, state, seat, by_choice), held)
    return LazyMenu(options, _ask_which_to_waste, state, seat, held, by_choice, always_ask=by_choice)


def _ask_which_to_waste(state: State, seat: int, held: list[Face], by_choice: bool) -> Question:
    """A player whose dice can do nothing is brought to this question without having chosen it, and is told why."""
    reasons = [
        Message(
            "Your {die} die can do nothing: {reason}.",
            die=face.called,
            reason=effect_choices.face_choice(Order(state, seat, face), face, "", 0).reason,
        )
        for face in held
        if not by_choice
    ]
    prompt = Joined([*reasons, Message("Which die do you waste?")])
    return Question(prompt, Spending(False, [((face,), False) for face in held]))


def _wasting(state: State, seat: int, by_choice: bool, face: Face) -> Choice:
    return LazyChoice(face, _describe_wasting, face, play=partial(_waste, state, seat, by_choice, face))


def _describe_wasting(face: Face) -> Description:
    return Description(
        WithSign(face.value, face.label),
        outcome=Message("no effect"),
        tone=Tone.RISKY,
        promise=lambda after: after.spent and after.resolved is None,
    )


def _waste(state: State, seat: int, by_choice: bool, face: Face, referee: Referee) -> None:
    spend(seat, face, None, state)
    if referee.silent:
        return
    if by_choice:
        referee.tell(
            Message("{player} wastes the {die} die.", player=state.name(seat), die=face.called), routine=True
        )
    else:
        referee.tell(
            Message("{player} has no use for the {die} die.", player=state.name(seat), die=face.called)
        )
