"""Adding a won tile to the city (PEL-10 to PEL-13)."""

from functools import partial

from engines.core.choices import Choice, Description, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Message, Text
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.pack import Building, Tile
from engines.games.peloponnes.phases import costs, debts, resources, tiles
from engines.games.peloponnes.phases.question_subjects import Placement
from engines.games.peloponnes.phases.resources import ONE_COIN
from engines.games.peloponnes.state import City, State

_BUILD_NOW, _BUILD_LATER = Message("Build now"), Message("Build later")


def begin(state: State, referee: Referee) -> None:
    numbers = state.pack.numbers
    for seat in state.order:
        city = state.cities[seat]
        if (tile := city.won) is None:
            continue
        if not tiles.can_place(city, tile, numbers):
            if not referee.silent:
                referee.tell(_lost_at_once(seat, tile), vital=True)
            tiles.lose(state, city, tile)
        elif isinstance(tile, Building):
            state.waiting.append(seat)
        else:
            _log_gift(seat, city, tile, referee)
            tiles.add(city, tile, numbers)


def _lost_at_once(seat: int, tile: Tile) -> Text:
    if isinstance(tile, Building):
        return Message("{player} cannot pay to build {tile}, and loses it.", player=who(seat), tile=tile)
    return Message("{player} loses {tile}, which does not fit their last land.", player=who(seat), tile=tile)


def _log_gift(seat: int, city: City, tile: Tile, referee: Referee) -> None:
    if referee.silent:
        return
    if any(tile.gift.present()):
        referee.log(
            Message("With {tile}, {player} gets {goods}.", tile=tile, player=who(seat), goods=tile.gift.text)
        )
    if lost := min(tile.loses_once, city.inhabitants + tile.gift.inhabitants):
        referee.log(
            Message(
                "For {tile}, {player} gives up {goods}.",
                tile=tile,
                player=who(seat),
                goods=words.inhabitants(lost),
            )
        )


def menu(state: State, seat: int) -> Menu:
    city = state.cities[seat]
    building = city.won
    assert isinstance(building, Building)
    options = [partial(_build, state, seat, building), partial(_build_later, state, seat, building)]
    # Spending luxury is always optional, so whoever has no other way may let the building go.
    if not city.coins and resources.luxury_needed(city, building.cost, state.pack.numbers):
        options.append(partial(_give_up, state, seat, building))
    return LazyMenu(options, _ask, building)


def _ask(building: Building) -> Question:
    prompt = Message(
        "You won {tile}. Build it now, or later? Either adds {prestige}.",
        tile=building,
        prestige=words.prestige(building.prestige),
    )
    return Question(prompt, Placement(building))


def _build(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    if not resources.can_pay(city, building.cost, numbers):
        return LazyChoice("build", costs.blocked, _BUILD_NOW, city, building.cost, blocked=True)

    def play(referee: Referee) -> None:
        if not referee.silent:
            price = costs.payment(city, building.cost, numbers)
            told = Message(
                "{player} builds {tile} for {price}.", player=who(seat), tile=building, price=price
            )
            referee.tell(told, routine=True)
        _log_gift(seat, city, building, referee)
        tiles.build(city, building, numbers)
        state.done(seat)

    return LazyChoice("build", _describe_building, state, seat, building, play=play)


def _describe_building(state: State, seat: int, building: Building) -> Description:
    return Description(
        _BUILD_NOW,
        Message("pay {price}", price=costs.payment(state.cities[seat], building.cost, state.pack.numbers)),
        costs.claimed_payment(state, seat, building.cost, gift=building.gift),
        promise=costs.finishes(seat, building),
    )


def _build_later(state: State, seat: int, building: Building) -> Choice:
    city, numbers = state.cities[seat], state.pack.numbers
    if not resources.can_pay(city, ONE_COIN, numbers):
        return LazyChoice("later", costs.blocked, _BUILD_LATER, city, ONE_COIN, blocked=True)

    def play(referee: Referee) -> None:
        if not referee.silent:
            referee.tell(_left_unfinished(state, seat, building))
        _log_gift(seat, city, building, referee)
        tiles.leave_unfinished(city, building, numbers)
        state.done(seat)

    return LazyChoice("later", _describe_later, state, seat, building, play=play)


def _left_unfinished(state: State, seat: int, building: Building) -> Text:
    if resources.can_pay(state.cities[seat], building.cost, state.pack.numbers):
        return Message("{player} leaves {tile} unfinished.", player=who(seat), tile=building)
    return Message("{player} cannot pay yet, so {tile} stays unfinished.", player=who(seat), tile=building)


def _describe_later(state: State, seat: int, building: Building) -> Description:
    city = state.cities[seat]
    detail = Message(
        "at the next supply round, pay {price} or lose it; either way you get 1 coin back",
        price=building.cost.text,
    )
    return Description(
        _BUILD_LATER,
        detail,
        Message("deposit {price}", price=costs.claimed_payment(state, seat, ONE_COIN, gift=building.gift)),
        warning=partial(debts.warning, state, city, building),
        tone=Tone.QUIET,
        promise=lambda after: building in after.cities[seat].unfinished,
    )


def _give_up(state: State, seat: int, building: Building) -> Choice:
    def play(referee: Referee) -> None:
        if not referee.silent:
            referee.tell(Message("{player} gives up {tile}.", player=who(seat), tile=building), vital=True)
        tiles.lose(state, state.cities[seat], building)
        state.done(seat)

    return LazyChoice("give up", _describe_giving_up, building, play=play)


def _describe_giving_up(building: Building) -> Description:
    return Description(
        Message("Give it up"),
        Message("keep your luxury"),
        Message("lose {tile}", tile=building),
        warning=Message("You get nothing from {tile}, and your bid stays paid.", tile=building),
        tone=Tone.RISKY,
        promise=lambda after: building in after.gone,
    )
