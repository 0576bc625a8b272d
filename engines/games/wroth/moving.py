"""Moving one's own troops, by maneuver or exodus, and pushing an enemy's (WRO-12, WRO-19)."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations

from engines.core.choices import Choice, Menu, Option, Presume, Tone
from engines.core.events import Referee
from engines.games.wroth import troops
from engines.games.wroth.effects import Move, Shove
from engines.games.wroth.order import Order
from engines.games.wroth.state import REGIONS, Mark, Piece, State

_ANY_NUMBER = 99


def move(order: Order, deed: Move) -> Menu | str:
    def onward(source: int) -> Menu:
        near = (r for r in REGIONS if r != source) if deed.far else order.state.pack.neighbours[source]
        return _where(order, source, near, deed.move, False)

    sources = [place for place, number in enumerate(order.army.troops) if number]
    return order.regions("Move from where?", sources, onward) if sources else "you have no troops on the map"


def exodus_sources(state: State, seat: int, barred: int | None = None) -> list[int]:
    return [place for place, number in enumerate(state.armies[seat].troops) if number and place != barred]


def exodus(order: Order, sources: list[int]) -> Menu:
    def onward(source: int) -> Menu:
        return _where(order, source, order.state.pack.neighbours[source], _ANY_NUMBER, True)

    return order.regions("Exodus from where? You can send troops to several regions.", sources, onward)


def exodus_goes_on(state: State, seat: int, source: int) -> Menu:
    def stop(referee: Referee) -> None:
        state.leaving, state.left = None, source

    where = _where(Order(state, seat, "Exodus"), source, state.pack.neighbours[source], _ANY_NUMBER, True)
    done: Option = partial(Choice, "done", "Done", play=stop, tone=Tone.QUIET)
    return Menu(f"Send more troops from {state.place(source)}?", [*where.options, done])


def _where(order: Order, source: int, regions: Iterable[int], most: int, is_exodus: bool) -> Menu:
    return order.regions(
        "Move to where?",
        regions,
        lambda region: _who(order, source, region, most, is_exodus),
        Presume.ONLY if is_exodus else Presume.FIRST,
    )


def _who(order: Order, source: int, region: int, most: int, is_exodus: bool) -> Menu:
    """Elites first, if there are any, and then how many basic troops go with them."""
    army = order.army
    here, basics = sorted(army.elites(source), key=lambda piece: piece.token), army.basics(source)

    def send(pieces: tuple[Piece, ...], number: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            order.tell(referee, lambda: f"moves {label} from {state.place(source)} to {state.place(region)}")
            troops.move(state, order.seat, source, region, number, pieces, referee)
            if is_exodus:
                more = state.armies[order.seat].troops[source]
                state.leaving, state.left = (source, None) if more else (None, source)

        label = troops.party(army, number, pieces)
        return order.final(str(number), label, act)

    def how_many(pieces: tuple[Piece, ...]) -> Menu:
        numbers = range(min(basics, most - len(pieces)), -1 if pieces else 0, -1)
        prompt = f"Who goes to {order.state.place(region)}?"
        return Menu(prompt, [partial(send, pieces, number) for number in numbers], always_ask=True)

    def escort(pieces: tuple[Piece, ...]) -> Choice:
        token = " ".join(piece.token for piece in pieces) or "no elites"
        label = f"With {troops.party(army, 0, pieces)}" if pieces else "No elites"
        return Choice(token, label, then=partial(how_many, pieces))

    if not here:
        return how_many(())
    sizes = range(0 if basics else 1, min(most, len(here)) + 1)
    groups = dict.fromkeys(group for size in sizes for group in combinations(here, size))
    return Menu("Which elites go?", [partial(escort, group) for group in groups])


def shove(order: Order, deed: Shove) -> Menu | str:
    state = order.state

    def victims(source: int) -> list[int]:
        return [enemy for enemy in state.enemies(order.seat) if state.armies[enemy].basics(source)]

    def push(source: int, region: int, victim: int, number: int) -> Choice:
        def act(state: State, referee: Referee) -> None:
            way = f"from {state.place(source)} to {state.place(region)}"
            order.tell(referee, lambda: f"pushes {label} of {state.whose(victim)} {way}")
            state.armies[victim].troops[source] -= number
            state.armies[victim].troops[region] += number
            state.mark(Mark(order.seat, region, source))

        faction = state.armies[victim].faction
        label = faction.some(number)
        return order.final(f"{number} {faction.id}", label, act)

    def whom(source: int, region: int) -> Menu:
        options = [
            partial(push, source, region, victim, number)
            for victim in victims(source)
            for number in range(min(deed.shove, state.armies[victim].basics(source)), 0, -1)
        ]
        return Menu("Push whom?", options, always_ask=True)

    def onward(source: int) -> Menu:
        return order.regions("Push to where?", state.pack.neighbours[source], partial(whom, source))

    sources = [region for region in REGIONS if order.army.troops[region] and victims(region)]
    return (
        order.regions("Push from where?", sources, onward) if sources else "you share no region with an enemy"
    )
