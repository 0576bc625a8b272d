"""The Tactical actions (PMB-10 to PMB-13, PMB-23, PMB-24, PMB-27)."""

from collections.abc import Callable
from functools import cache, partial

from engines.core.choices import Choice, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.games.playmobattle import attacks, describing, moving, sharing
from engines.games.playmobattle.moving import Spend
from engines.games.playmobattle.pack import Colour, Kind, Stat
from engines.games.playmobattle.state import State, Turn, Unit

SpendOn = Callable[[str, int], Spend]


def takings(state: State, unit: Unit) -> int:
    return state.pack.numbers.resources if unit.box.colour is Colour.PINK else unit.stat(Stat.INFLUENCE)


def options(state: State, turn: Turn, spend: SpendOn) -> list[Option]:
    box = state[turn.at].box
    kinds = _kinds(box.kind, box.colour, turn.attack and not turn.far)
    return [partial(kind, state, turn.at, spend) for kind in kinds]


@cache
def _kinds(kind: Kind, colour: Colour, may_reach: bool) -> list[Callable[[State, int, SpendOn], Choice]]:
    moves, fortifies = kind is not Kind.SPECIAL, colour is Colour.ORANGE
    reaches = colour is Colour.YELLOW and may_reach
    return [_collect, _guard, _focus, *[_move] * moves, *[_fortify] * fortifies, *[_reach] * reaches]


def _collect(state: State, at: int, spend: SpendOn) -> Choice:
    owner, dollars = state[at].owner, takings(state, state[at])

    def play(referee: Referee) -> None:
        assert owner is not None
        spend("Collect", at)(referee, lambda: f"gains ${dollars}")
        state.money[owner] += dollars

    return (
        Choice("collect", "Collect", f"gain ${dollars}", play=play)
        if dollars
        else Choice("collect", "Collect", blocked="its Influence is 0")
    )


def _guard(state: State, at: int, spend: SpendOn) -> Choice:
    combat, wards = state[at].stat(Stat.COMBAT), state.adjacent(at)
    if state.edition.guard_only_raises:
        wards = [
            o for o in wards if (u := state[o]).owner is not None and u.guard < combat > u.stat(Stat.COMBAT)
        ]
    if not wards:
        return Choice("guard", "Guard", blocked="it has no neighbour that it could Guard")

    def play(other: int, referee: Referee) -> None:
        spend("Guard", other)(referee, lambda: f"has {state.label(other)} resist with Combat {combat}")
        state.units[other] = state[other]._replace(guard=combat, guarded=True)

    def option(other: int) -> Choice:
        unit, owner = state[other], state[at].owner
        now, then = (attacks.defence(state, u) for u in (unit, unit._replace(guard=combat, guarded=True)))
        change = (
            "no change"
            if now == then
            else f"{'harder' if then > now else 'easier'} to Strike, {now} → {then}"
        )
        backfires = then < now if unit.owner == owner else unit.owner is not None and then > now
        return Choice(
            state.shelf.tokens[other],
            state.label(other),
            f"{describing.allegiance(unit, owner)}: {change}",
            play=partial(play, other),
            tone=Tone.RISKY if backfires else Tone.USUAL,
        )

    each = [partial(option, other) for other in wards]
    return Choice(
        "guard",
        "Guard",
        f"this round, a neighbour defends with Combat {combat}: shield a weak friend, or expose a strong enemy",
        lambda: Menu("Guard which?", each, always_ask=True, on_map=True),
        presume=Presume.ONLY,
    )


def _move(state: State, at: int, spend: SpendOn) -> Choice:
    points = state[at].stat(Stat.AGILITY)
    if state[at].locked:
        return Choice("move", "Move", blocked="it is Locked")
    ends = moving.destinations(state, at, points, spend("Move", at), exactly=False)
    if not ends:
        return Choice("move", "Move", blocked="no space in reach fits" if points else "its Agility is 0")
    prompt = "Change places with which? Both must fit, and the other must not be Locked."
    return Choice(
        "move",
        "Move",
        f"swap with a box up to {points} away",
        lambda: Menu(prompt, ends, always_ask=True, on_map=True),
    )


def _focus(state: State, at: int, spend: SpendOn) -> Choice:
    points = state[at].stat(Stat.WILLPOWER)
    if not points:
        return Choice("focus", "Focus", blocked="its Willpower is 0")
    return Choice(
        "focus",
        "Focus",
        f"raise statistics by {points} this round, such as for an attack",
        partial(sharing.focus, state, at, points, spend("Focus", at)),
    )


def _fortify(state: State, at: int, spend: SpendOn) -> Choice:
    def option(other: int) -> Choice:
        verb = "unlocks" if state[other].given_lock else "Locks"

        def play(referee: Referee) -> None:
            spend("Fortification", other)(referee, lambda: f"{verb} {state.label(other)}")
            state.units[other] = state[other]._replace(given_lock=not state[other].given_lock)

        return Choice(state.shelf.tokens[other], state.label(other), f"{verb} it", play=play)

    friends = [
        o for o in state.adjacent(at) if state[o].owner == state[at].owner and not state[o].box.always_locked
    ]
    if not friends:
        return Choice("fortify", "Fortify", blocked="it has no friend next to it to Lock")
    each = [partial(option, other) for other in friends]
    return Choice(
        "fortify",
        "Fortify",
        "a Locked friend cannot move, but has a free action each round",
        lambda: Menu("Lock or unlock which?", each, always_ask=True, on_map=True),
        presume=Presume.ONLY,
    )


def _reach(state: State, at: int, spend: SpendOn) -> Choice:
    def play(referee: Referee) -> None:
        spend("Mobility", at)(referee, lambda: "can now Attack two spaces away")
        state.turn = state.turn and state.turn._replace(far=True)

    return Choice("reach", "Reach", "Attack two spaces away this turn", play=play)
