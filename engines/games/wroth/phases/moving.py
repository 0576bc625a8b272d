"""Moving one's own troops, by maneuver or exodus, and pushing an enemy's (WRO-12, WRO-19)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from engines.core.chance import FastChance
from engines.core.choices import Choice, Each, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.core.words import count
from engines.games.wroth.effects import Move, Shove
from engines.games.wroth.phases import button_limits, control, split_forms, troops
from engines.games.wroth.phases.order import Order, no_note, own_troops, troops_needed
from engines.games.wroth.phases.question_subjects import Inside, Where
from engines.games.wroth.state import REGIONS, Mark, Piece, State

_ANY_NUMBER = 99
_LONGEST_ESCORT = 18  # characters, since it shares its button with the basic troops that go too


def move(order: Order, effect: Move) -> Callable[[], Menu] | str:
    return partial(_from_where, order, effect) if any(order.army.troops) else "you have no troops on the map"


def _from_where(order: Order, effect: Move) -> Menu:
    def onward(source: int) -> Menu:
        near = [r for r in REGIONS if r != source] if effect.far else order.state.pack.neighbours[source]
        return _where(order, effect, source, near)

    sources = [place for place, number in enumerate(order.army.troops) if number]
    return order.regions("From where do you move?", sources, onward, Where(order, effect), own_troops)


def exodus_sources(state: State, seat: int, barred: int | None = None) -> list[int]:
    return [place for place, number in enumerate(state.armies[seat].troops) if number and place != barred]


def exodus(order: Order, sources: list[int]) -> Menu:
    onward = partial(_spread, order)
    return order.regions(
        "From where does your exodus start?", sources, onward, Where(order, None), own_troops
    )


def _spread(order: Order, source: int) -> Menu:
    asked = _where(order, None, source, order.state.pack.neighbours[source])
    asked.form = partial(split_forms.exodus, order, source)
    return asked


def exodus_goes_on(state: State, seat: int, source: int) -> Menu:
    def stop(referee: Referee) -> None:
        state.leaving, state.left = None, source
        referee.tell(
            lambda: (
                f"{state.name(seat)} ends the exodus, and leaves "
                f"{count(state.armies[seat].troops[source], 'troop')} {state.at(source)}."
            ),
            routine=True,
        )

    def done() -> Choice:
        staying = state.armies[seat].troops[source]
        outcome = f"{staying} stay{'s' if staying == 1 else ''}"
        return Choice(split_forms.DONE, "Done", play=stop, tone=Tone.QUIET, outcome=outcome)

    asked = _spread(Order(state, seat, "exodus"), source)
    options: list[Option] = [*asked.options, done]
    asked.prompt, asked.options = f"Where do you send more troops from {state.place(source)}?", options
    return asked


def _where(order: Order, effect: Move | None, source: int, regions: Sequence[int]) -> Menu:
    """The menu of where troops go from the source. Without an effect, it is an exodus."""

    def prompt() -> str:
        army, place = order.army, order.state.place(source)
        if effect and not army.elites(source):
            return (
                f"Where do you move {army.faction.some(min(effect.move, army.troops[source]))} from {place}?"
            )
        return f"Where do you send troops from {place}?"

    return order.regions(
        prompt,
        regions,
        partial(_who, order, source, effect.move if effect else _ANY_NUMBER, effect is None),
        Where(order, effect, source),
        partial(_needed_from, source),
        Presume.FIRST if effect else Presume.ONLY,
    )


def _needed_from(source: int, order: Order, region: int) -> str:
    """How many troops the region needs, in words: a range, where elites that could go would take it with fewer."""
    fewest = most = control.shortfall(order.state, order.seat, region)
    able = [p for p in order.army.elites(source) if p.kind.rule.moved or p.kind.rule.wins_ties]
    for size in range(1, min(len(able) + 1, most)):
        for group in combinations(able, size):
            trial = order.state.clone()
            troops.move(trial, order.seat, source, region, 0, group, Referee(FastChance(0), silent=True))
            troops.suppose_blows(trial)
            fewest = min(fewest, size + control.shortfall(trial, order.seat, region))
    return f"needs {fewest}–{most}" if fewest < most else troops_needed(order, region)


def _who(order: Order, source: int, most: int, is_exodus: bool, region: int) -> Menu:
    """The menu of who goes: elites first, if there are any, and then how many basic troops go with them."""
    army = order.army
    march = _March(order, source, region, most, is_exodus, army.basics(source))
    if here := army.elites(source):
        return march.which_elites(sorted(here, key=lambda piece: piece.token))
    return march.how_many((), order.state.pack.names[region])


@dataclass(slots=True)
class _March:
    order: Order
    source: int
    region: int
    most: int
    is_exodus: bool
    basics: int  # that could go

    def which_elites(self, here: list[Piece]) -> Menu:
        sizes = range(0 if self.basics else 1, min(self.most, len(here)) + 1)
        groups = list(dict.fromkeys([group for size in sizes for group in combinations(here, size)]))

        def prompt() -> str:
            then = (
                f", before you pick how many {self.order.army.faction.basics}"
                if self.is_exodus and self.basics > 0
                else ""
            )
            return f"Which elites go to {self.order.state.place(self.region)}{then}?"

        def legend() -> dict[str, str]:
            return {
                _escort_token(g): _escort_name(g) for g in groups if len(_escort_name(g)) > _LONGEST_ESCORT
            }

        options = Each(partial(self._escort, groups), range(len(groups)))
        return Menu(
            prompt, options, otherwise="Fewer…", about=Inside(self.order, self.region, self.source, legend)
        )

    def _escort(self, groups: list[tuple[Piece, ...]], number: int) -> Choice:
        pieces = groups[number]
        label = _escort_name(pieces)
        label = label if len(label) <= _LONGEST_ESCORT else button_limits.lettered("Group", number)
        party = troops.party(self.order.army, 0, pieces) if pieces else ""
        return Choice(
            _escort_token(pieces),
            label,
            party and f"Sends {party}.",
            partial(self.how_many, pieces, label),
            presume=Presume.ONLY if self.is_exodus else Presume.FIRST,
        )

    def how_many(self, pieces: tuple[Piece, ...], escort: str) -> Menu:
        def prompt() -> str:
            army = self.order.army
            company = f" with {troops.party(army, 0, pieces)}" if pieces else ""
            return f"How many {army.faction.basics} go to {self.order.state.place(self.region)}{company}?"

        numbers = range(min(self.basics, self.most - len(pieces)), -1 if pieces else 0, -1)
        room = (
            button_limits.WHOLE_ROW - len(escort) - len(" › ")
            if len(numbers) <= button_limits.FEW
            else button_limits.HALF_ROW + 2
        )
        options = Each(partial(self._send, pieces, room), numbers)
        return Menu(prompt, options, always_ask=True, about=Inside(self.order, self.region, self.source))

    def _send(self, pieces: tuple[Piece, ...], room: int, number: int) -> Choice:
        army = self.order.army
        label = army.faction.some(number)
        party = troops.party(army, number, pieces) if pieces else label
        return self.order.final(str(number), label, partial(self._go, pieces, number, party), None, room)

    def _go(self, pieces: tuple[Piece, ...], number: int, party: str, state: State, referee: Referee) -> None:
        order, source = self.order, self.source
        order.tell(referee, lambda: f"moves {party} from {state.place(source)} to {state.place(self.region)}")
        troops.move(state, order.seat, source, self.region, number, pieces, referee)
        if self.is_exodus:
            more = state.armies[order.seat].troops[source]
            state.leaving, state.left = (source, None) if more else (None, source)


def _escort_token(pieces: Sequence[Piece]) -> str:
    return " ".join([piece.token for piece in pieces]) or split_forms.NO_ELITES


def _escort_name(pieces: Sequence[Piece]) -> str:
    if len(pieces) < 2:
        return pieces[0].name if pieces else "No elites"
    names = Counter(piece.name for piece in pieces)
    # The number comes first: typed after the name, it is the number of basic troops.
    return " + ".join((f"{copies}× " if copies > 1 else "") + name for name, copies in names.items())


def shove(order: Order, effect: Shove) -> Callable[[], Menu] | str:
    state = order.state

    def victims(source: int) -> list[int]:
        return [enemy for enemy in state.enemies(order.seat) if state.armies[enemy].basics(source)]

    def push(source: int, region: int, victim: int, number: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            way = f"from {state.place(source)} to {state.place(region)}"
            order.tell(referee, lambda: f"pushes {number} of {state.whose(victim)} {faction.basics} {way}")
            state.armies[victim].troops[source] -= number
            state.armies[victim].troops[region] += number
            state.mark(Mark(order.seat, region, source, False, number, victim))

        faction = state.armies[victim].faction
        label = faction.some(number)
        return order.final(f"{number} {faction.id}", label, act, room=button_limits.BESIDE_A_PLACE)

    def whom(source: int, region: int) -> Menu:
        options = [
            partial(push, source, region, victim, number)
            for victim in victims(source)
            for number in range(min(effect.shove, state.armies[victim].basics(source)), 0, -1)
        ]
        return Menu(
            f"Whom do you push to {state.place(region)}?",
            options,
            always_ask=True,
            about=Inside(order, region, source),
        )

    def onward(source: int) -> Menu:
        prompt, near = f"Where do you push them from {state.place(source)}?", state.pack.neighbours[source]
        return order.regions(prompt, near, partial(whom, source), Where(order, effect, source), no_note)

    sources = [region for region in REGIONS if order.army.troops[region] and victims(region)]
    if not sources:
        return "you share no region with an enemy"
    return partial(
        order.regions, "From where do you push an enemy?", sources, onward, Where(order, effect), no_note
    )
