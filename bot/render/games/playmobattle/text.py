"""The board and the hand in words."""

from bot.render.artist import Section
from engines.core.words import count, listing, shorten, who
from engines.games.playmobattle import attacks, describing, flow, tactics
from engines.games.playmobattle.pack import RACK
from engines.games.playmobattle.state import State


def shelf(state: State) -> list[Section]:
    def line(at: int) -> str:
        if (unit := state.units[at]) is None:
            return f"{state.label(at)}."
        cost = f"${unit.box.cost}" if unit.owner is None else who(unit.owner)
        notes = (
            ["on sale"] * bool(unit.box.sale)
            + ["activated"] * unit.marked
            + [f"guarded at {unit.guard}"] * unit.guarded
        )
        near = " ".join(state.shelf.names[other] for other in state.shelf.near[at])
        room = f"; size {unit.box.size} in {state.shelf.spaces[at].width}; touches {near}" * bool(near)
        return f"{state.label(at)} ({', '.join([cost, *notes])}): {describing.unit(unit)}{room}."

    return [
        Section("Rack" if row == RACK else f"Shelf {row}", [*map(line, own)])
        for row, own in state.shelf.rows.items()
    ]


def means(state: State, seat: int) -> str:
    return f"{flow.hit_points(state, seat)} HP · ${state.money[seat]}"


def players(state: State) -> list[Section]:
    lines = [
        f"{who(seat)}: out."
        if seat in dict(state.out)
        else f"{who(seat)}: {count(len(state.owned(seat)), 'box', 'boxes')}, {means(state, seat)}."
        for seat in range(len(state.money))
    ]
    return [Section(flow.status(state), lines)]


def outlook(state: State, at: int) -> str:
    unit, names, rack = state[at], state.shelf.names, len(state.shelf.rack)
    foes = attacks.foes(state, at)
    wins = {
        name: [names[foe] for foe in foes if foe >= rack and not attacks.obstacle(state, at, foe, stat)]
        for stat, name in attacks.NAMES.items()
    } | {"Topple": [names[foe] for foe in foes if foe < rack]}
    tests = listing((f"{name} {' '.join(beaten)}" for name, beaten in wins.items() if beaten), empty="")
    standing = "Activated. " * unit.marked + "Locked. " * unit.locked
    fights = f"Would win: {tests}." if tests else "Would win no Test." if foes else "No enemy is next to it."
    return shorten(f"{standing}Collects ${tactics.takings(state, unit)}. {fights}", 200)


def hand(state: State, seat: int) -> list[Section]:
    lines = [
        f"{state.label(at)}: {describing.unit(state[at])}. {outlook(state, at)}" for at in state.owned(seat)
    ]
    return [Section("Your boxes", [f"{means(state, seat)}.", *lines])]
