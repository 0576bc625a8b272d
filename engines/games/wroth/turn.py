"""A turn: one action die or an exodus, and whatever else the player does around it (WRO-9, WRO-10, WRO-18)."""

from functools import partial
from itertools import combinations

from engines.core.choices import Choice, Menu, Option, Tone, any_open
from engines.core.events import Referee
from engines.core.words import listing, who
from engines.games.wroth import deeds, deploying, moving, troops
from engines.games.wroth.effects import Face
from engines.games.wroth.order import Order
from engines.games.wroth.pack import Ability
from engines.games.wroth.state import Army, State

_EYE = "eye"


def menu(state: State, seat: int) -> Menu:
    army = state.armies[seat]
    if state.leaving is not None:
        return moving.exodus_goes_on(state, seat, state.leaving)
    if state.gathering:
        return deploying.gathering(Order(state, seat, "gathering"), *state.gathering)
    if state.spent:
        end: Option = partial(Choice, "end", "End turn", play=partial(_end, state), tone=Tone.QUIET)
        return Menu(partial(_invitation, state, seat), [*_besides(state, seat), end])
    options: list[Option] = []
    for face in dict.fromkeys(army.dice):
        options += deeds.face_options(Order(state, seat, face, partial(_spend, seat, face, face)), face)
    options += [*_besides(state, seat), partial(_exodus, state, seat), partial(_waste, state, seat)]
    return Menu(partial(_invitation, state, seat), options)


def _invitation(state: State, seat: int) -> str:
    army = state.armies[seat]
    besides = [f"use your all-seeing die ({army.eye})"] * bool(army.eye)
    besides += [f"spend Corra (you have {army.corra})"] * bool(army.corra)
    besides += ["use your feat"] * _has_feat(army)
    if state.spent:
        return f"Your die is spent. You may still {listing(besides, 'or')}."
    extra = f" Before or after it, you may {listing(besides)}." if besides else ""
    return f"Spend one action die: {listing(dict.fromkeys(army.dice), 'or')}.{extra}"


def _has_feat(army: Army) -> bool:
    return bool(army.feat and army.feat.once and not army.feat_used)


def is_done(state: State, seat: int) -> bool:
    """Whether the die is spent and nothing else is possible."""
    return (
        state.spent and state.leaving is None and not state.gathering and not any_open(_besides(state, seat))
    )


def without(dice: tuple[Face, ...], face: Face) -> tuple[Face, ...]:
    at = dice.index(face)
    return dice[:at] + dice[at + 1 :]


def _besides(state: State, seat: int) -> list[Option]:
    army = state.armies[seat]
    options = _all_seeing(state, seat, army.eye) if army.eye else []
    if army.corra:
        options += [partial(deploying.buy, state, seat, kind) for kind in army.faction.elites]
        options += [partial(_ability, state, seat, ability) for ability in army.faction.abilities]
    if _has_feat(army):
        options.append(partial(_feat, state, seat))
    return options


def _all_seeing(state: State, seat: int, face: Face) -> list[Option]:
    if face is not Face.DOUBLE:
        order = Order(state, seat, f"all-seeing {face}", partial(_close_eye, seat))
        return deeds.face_options(order, face, _EYE if face in state.pack.numbers.action_die else "")
    order = Order(state, seat, "double", partial(_close_eye, seat))
    if state.resolved:
        return deeds.face_options(order, state.resolved, "double")
    if state.left is not None and (sources := moving.exodus_sources(state, seat, state.left)):
        onward = partial(moving.exodus, order, sources)
        return [partial(Choice, "double exodus", "Double: exodus", "from a different region", onward)]
    return [partial(Choice, "double", "Double", blocked="repeats an action die, so only straight after one")]


def _ability(state: State, seat: int, ability: Ability) -> Choice:
    corra = state.armies[seat].corra
    if corra < ability.cost:
        return Choice(ability.id, ability.name, blocked=f"costs {ability.cost} Corra, you have {corra}")
    order = Order(state, seat, ability.name, partial(troops.pay_corra, seat=seat, cost=ability.cost))
    return deeds.offer(order, ability.does, ability.id, ability.name, f"{ability.cost} Corra: ")


def _feat(state: State, seat: int) -> Choice:
    def use(state: State) -> None:
        state.armies[seat].feat_used = True

    feat = state.armies[seat].feat
    assert feat is not None
    assert feat.once is not None
    if state.round < feat.from_round:
        return Choice(feat.id, feat.name, blocked=f"not before round {feat.from_round}")
    return deeds.offer(Order(state, seat, feat.name, use), feat.once, feat.id, feat.name, "once a game: ")


def _exodus(state: State, seat: int) -> Choice:
    army, sources = state.armies[seat], moving.exodus_sources(state, seat)
    if len(army.dice) + bool(army.eye) < 2:
        return Choice("exodus", "Exodus", blocked="needs two dice")
    if not sources:
        return Choice("exodus", "Exodus", blocked="you have no troops on the map")

    def option(first: Face, second: Face | None) -> Choice:
        def pay(state: State) -> None:
            _spend(seat, first, None, state)
            _spend(seat, second, None, state) if second else _close_eye(seat, state)

        label = f"{first.capitalize()} + {second or f'all-seeing {army.eye}'}"
        onward = partial(moving.exodus, Order(state, seat, "exodus", pay), sources)
        return Choice(f"{first} {second or _EYE}", label, then=onward)

    def which() -> Menu:
        pairs: list[tuple[Face, Face | None]] = [(face, None) for face in army.dice if army.eye]
        pairs += combinations(army.dice, 2)
        return Menu("Spend which two dice?", [partial(option, *pair) for pair in dict.fromkeys(pairs)])

    return Choice("exodus", "Exodus", "any two dice: move any number of troops out of one region", which)


def _waste(state: State, seat: int) -> Choice:
    def option(face: Face) -> Choice:
        def play(referee: Referee) -> None:
            _spend(seat, face, None, state)
            referee.tell(f"{who(seat)} spends a {face} die without its effect.")

        return Choice(face, face.capitalize(), play=play, tone=Tone.RISKY)

    def which() -> Menu:
        options = [partial(option, face) for face in dict.fromkeys(state.armies[seat].dice)]
        return Menu("Spend which die without its effect?", options, always_ask=True)

    return Choice("waste", "Waste a die", then=which, tone=Tone.QUIET)


def _spend(seat: int, face: Face, resolved: Face | None, state: State) -> None:
    state.armies[seat].dice = without(state.armies[seat].dice, face)
    state.spent, state.resolved = True, resolved


def _close_eye(seat: int, state: State) -> None:
    state.armies[seat].eye = None


def _end(state: State, referee: Referee) -> None:
    state.waiting = []
