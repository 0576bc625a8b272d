"""The board and the hand in words."""

from collections.abc import Iterable
from itertools import groupby, islice

from bot.render.artist import Section
from engines.core.words import count, listing, shorten, who
from engines.games.playmobattle.pack import RACK
from engines.games.playmobattle.phases import attacks, contests, descriptions, flow, tactics
from engines.games.playmobattle.state import State

_IN_ALT_TEXT = 16  # more spaces than a picture's description has room for


def shelf(state: State, pictured: Iterable[int] | None = None) -> list[Section]:
    """The text of every space, or for a picture's description of the first few that it shows."""

    def line(at: int) -> str:
        if (unit := state.units[at]) is None:
            return f"{state.label(at)}."
        cost = f"${unit.box.cost}" if unit.owner is None else who(unit.owner)
        notes = (
            (["on sale"] if unit.box.sale else [])
            + (["activated"] if unit.marked else [])
            + ([f"guarded at {unit.guard}"] if unit.guarded else [])
        )
        near = " ".join(state.shelf.names[other] for other in state.shelf.near[at])
        room = f"; size {unit.box.size} in {state.shelf.spaces[at].width}; touches {near}" if near else ""
        return f"{state.label(at)} ({', '.join([cost, *notes])}): {descriptions.unit(unit)}{room}."

    spaces = range(len(state.units)) if pictured is None else islice(pictured, _IN_ALT_TEXT)
    return [
        Section("Rack" if row == RACK else f"Shelf {row}", [*map(line, own)])
        for row, own in groupby(spaces, lambda at: state.shelf.spaces[at].row)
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


def wins(state: State, at: int, most: int | None = None) -> list[str]:
    """Each Attack that would work, with its targets. Those that cost hit points come first."""
    names = state.shelf.names
    found = sorted(attacks.wins(state, at).items(), key=lambda win: win[0] not in attacks.HARMFUL)
    return [f"{attack} {' '.join(names[foe] for foe in beaten[:most])}" for attack, beaten in found]


def outlook(state: State, at: int) -> str:
    unit, foes, tests = state[at], contests.foes(state, at), listing(wins(state, at), empty="")
    standing = ("Activated. " if unit.marked else "") + ("Locked. " if unit.locked else "")
    if unit.box.sale:
        standing += f"On sale: a rival can take it for ${unit.bid + state.pack.numbers.outbid}. "
    fights = f"Would win: {tests}." if tests else "Would win no Test." if foes else "No enemy is next to it."
    return shorten(f"{standing}Collects ${tactics.takings(state, unit)}. {fights}", 200)


def hand(state: State, seat: int) -> list[Section]:
    lines = [
        f"{state.label(at)}: {descriptions.unit(state[at])}. {outlook(state, at)}" for at in state.owned(seat)
    ]
    return [Section("Your boxes", [f"{means(state, seat)}.", *lines])]
