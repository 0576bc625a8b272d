"""Renting a garment to a guest in a hall (ROC-15 to ROC-17)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.events import Referee
from engines.core.messages import Message, Plural, Text
from engines.games.rococo import words
from engines.games.rococo.kinds import Good, Rank
from engines.games.rococo.pack import Employee
from engines.games.rococo.phases import forecasts, funding, tokens
from engines.games.rococo.phases.commission import Commission
from engines.games.rococo.phases.pending_action import NO_TOKEN
from engines.games.rococo.phases.question_subjects import Spaces
from engines.games.rococo.state import FREE_TILE, Guest, Spot, State


def open_spaces(state: State, hall: int, card: Employee) -> dict[str, int]:
    """Where this employee's garment may go, by token. Of spaces that are alike, the first stands for all."""
    taken, places = state.seated(hall), dict[str, int]()
    for place, space in enumerate(state.side.halls[hall].spaces):
        if place not in taken and (not space.thimble or card.rank is Rank.MASTER):
            places.setdefault(tokens.guest_space(space), place)
    return places


def in_hall(order: Commission, hall: int) -> Choice:
    pending = order.pending
    token, places = tokens.hall(pending.state.side, hall), open_spaces(pending.state, hall, pending.card)
    if not (pending.shop.tokens and places):
        return LazyChoice(token, _describe_closed_hall, order, hall, blocked=True)
    return LazyChoice(token, _describe_hall, order, hall, places, then=partial(_spaces, order, hall, places))


def _spaces(order: Commission, hall: int, places: dict[str, int]) -> Menu:
    return LazyMenu(Each(partial(_space, order, hall), list(places.items())), _ask_space, order, hall, places)


def _space(order: Commission, hall: int, named: tuple[str, int]) -> Choice:
    token, place = named
    return LazyChoice(token, _describe_space, order, hall, place, play=partial(_rent, order, hall, place))


def _rent(order: Commission, hall: int, place: int, referee: Referee) -> None:
    pending = order.pending
    state, shop = pending.state, pending.shop
    space = state.side.halls[hall].spaces[place]
    if not referee.silent:
        _tell(order, hall, place, referee)
    order.sew()
    pending.mark(Spot(hall, place))
    shop.tokens -= 1
    shop.guests.append(Guest(order.garment, hall, place))
    shop.gain(space.reward)
    if space.tile:
        state.tasks.insert(0, FREE_TILE)
    funding.claim_all_halls(pending, referee)


def _forecast(order: Commission, hall: int, place: int) -> forecasts.Forecast:
    pending = order.pending
    return forecasts.of_renting(pending.state, pending.seat, order.garment, hall, place, order.price)


def _describe_closed_hall(order: Commission, number: int) -> Description:
    state = order.pending.state
    hall = state.side.halls[number]
    if not order.pending.shop.tokens:
        return Description(hall.title, reason=NO_TOKEN)
    if len(state.seated(number)) == len(hall.spaces):
        return Description(hall.title, reason=Message("it is full"))
    return Description(hall.title, reason=Message("only thimble spaces are left, for Masters"))


def _describe_hall(order: Commission, number: int, places: dict[str, int]) -> Description:
    """Its outcome is the prestige of its best space."""
    pending = order.pending
    hall, owners = (
        pending.state.side.halls[number],
        [seat for seat, _ in pending.state.seated(number).values()],
    )
    detail = Plural(
        "its majority pays {prize}; you have {n} garment there, and the best rival has {rival}",
        "its majority pays {prize}; you have {n} garments there, and the best rival has {rival}",
        owners.count(pending.seat),
        prize=words.prestige(hall.prizes[0]),
        rival=max((owners.count(seat) for seat in owners if seat != pending.seat), default=0),
    )
    best = max(_forecast(order, number, place).total for place in places.values())
    empty = Message("nobody has a garment there yet, so you would hold the majority")
    return Description(hall.title, detail if owners else empty, words.points(pending.scores(best)))


def _ask_space(order: Commission, hall: int, places: dict[str, int]) -> Question:
    spaces = order.pending.state.side.halls[hall].spaces
    if any(spaces[place].thimble for place in places.values()):
        prompt = Message("Which space do you take? Thimbles win a tied majority; plain spaces do not.")
    else:
        prompt = Message("Which space do you take? Plain spaces differ only in their reward.")
    return Question(prompt, Spaces(order.making, hall))


def _describe_space(order: Commission, hall: int, place: int) -> Description:
    pending = order.pending
    space = pending.state.side.halls[hall].spaces[place]
    paid = {Good.LIVRE: order.price, **dict(order.garment.notions.present())}
    rewards: list[Text] = [
        words.change(good, pending.gains(good, amount, after_paying=paid.get(good, 0)))
        for good, amount in space.reward.present()
    ]
    return Description(
        space.label_with(rewards),
        Message("a thimble space breaks ties for the hall’s majority") if space.thimble else "",
        words.points(pending.scores(_forecast(order, hall, place).total)),
        promise=lambda after: (FREE_TILE in after.tasks) == space.tile,
    )


def _tell(order: Commission, number: int, place: int, referee: Referee) -> None:
    player, hall = order.pending.player, order.pending.state.side.halls[number]
    gain = _forecast(order, number, place).without(forecasts.Source.ALL_HALLS)
    outcome = Message(
        "{player} rents out the {garment} in the {hall}: {points}.",
        player=player,
        garment=order.garment,
        hall=hall.title,
        points=words.change(Good.PRESTIGE, gain.total),
    )
    step = Message("{player} takes this space: {space}.", player=player, space=hall.spaces[place].label)
    order.tell(referee, outcome, step, vital=True)
    if gain.arithmetic:
        referee.log(gain.arithmetic)
