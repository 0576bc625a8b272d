"""The board and the hand in words."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from bot.render.artist import Section
from engines.core.messages import Joined, Listing, Message, Ordinal, Plural, Text
from engines.core.words import who
from engines.games.rococo import words
from engines.games.rococo.kinds import Good, Ornament
from engines.games.rococo.pack import Employee, Garment, GuestSpace
from engines.games.rococo.phases import acquiring, flow, rounds, scoring, staffing, tailoring
from engines.games.rococo.state import Phase, Shop, State

_NONE = Message("none")


def board(state: State) -> list[Section]:
    offers = [] if state.phase is Phase.OVER else [workshop(state), warehouse(state), for_hire(state)]
    return [summary(state), *offers, halls(state), decorations(state), shops(state)]


def summary(state: State) -> Section:
    result = scoring.standing(state)
    ranked = sorted(range(len(state.shops)), key=result.places.__getitem__)
    totals = Listing(
        (Message("{n} for {player}", n=result.totals[seat], player=who(seat)) for seat in ranked), "commas"
    )
    if state.phase is Phase.OVER:
        return Section(flow.status(state), [Message("Prestige: {totals}.", totals=totals)])
    lines = [Message("Prestige if the game ended now: {totals}.", totals=totals)]
    if due := flow.due(state):
        lines.append(Message("To move: {players}.", players=Listing(map(who, due))))
    return Section(flow.status(state), lines)


def means(state: State, seat: int) -> Text:
    shop = state.shops[seat]
    goods = [words.amount(good, shop.holds(good)) for good in (Good.LIVRE, Good.THREAD, Good.LACE)]
    tiles = Plural("{n} silk tile", "{n} silk tiles", len(shop.rack) + shop.unseen_tiles)
    return Message("{player} has {goods}.", player=who(seat), goods=Listing([*goods, tiles]))


def halls(state: State) -> Section:
    return Section(Message("Halls"), [hall(state, number) for number in range(len(state.side.halls))])


def hall(state: State, number: int) -> Text:
    room, seated = state.side.halls[number], state.seated(number)
    guests = []
    for place, (seat, garment) in sorted(seated.items()):
        facts = [words.COLOURS[garment.colour], words.prestige(garment.prestige)]
        thimble = [Message("thimble")] if room.spaces[place].thimble else []
        guests.append(
            Message("{player} ({facts})", player=who(seat), facts=Listing([*facts, *thimble], "commas"))
        )
    prizes = _prizes(state, scoring.hall_podium(state, number), room.prizes)
    return Joined(
        [
            Message("The {hall} pays {prizes}.", hall=room.title, prizes=prizes),
            Message("Garments: {garments}.", garments=Listing(guests)) if guests else "",
            _free([space for place, space in enumerate(room.spaces) if place not in seated]),
            _sites(state, Ornament.MUSICIAN, [number]),
        ]
    )


def _free(spaces: list[GuestSpace]) -> Text:
    if not spaces:
        return Message("It is full.")
    thimbles = sum(space.thimble for space in spaces)
    room = Plural("{n} space is free.", "{n} spaces are free.", len(spaces))
    for_masters = Plural("{n} has a thimble.", "{n} have a thimble.", thimbles) if thimbles else ""
    rewards = Listing((_reward(space) for space in spaces if space.reward or space.tile), "or")
    return Joined([room, for_masters, Message("Rewards: {rewards}.", rewards=rewards) if rewards else ""])


@lru_cache(maxsize=256)
def _reward(space: GuestSpace) -> Text:
    gifts = Listing(
        [*words.materials(space.reward.present()).items, *([words.tiles(1)] if space.tile else [])]
    )
    return Message("{reward} (thimble)", reward=gifts) if space.thimble else gifts


def musicians(state: State) -> Section:
    lines = [
        Message("{hall}: {musician}.", hall=room.title, musician=_site(state, number))
        for number, room in enumerate(state.side.halls)
    ]
    return Section(Message("Musicians"), lines)


def decorations(state: State) -> Section:
    side = state.side
    lines = [_sites(state, kind, side.numbers[kind]) for kind in Ornament if kind is not Ornament.MUSICIAN]
    reached = [[seat] for seat in state.all_halls] + [[] for _ in side.all_halls]
    all_halls = Listing(map(_prize, count(1), side.all_halls, reached))
    fireworks = _prizes(state, scoring.firework_podium(state), side.firework_prizes)
    lines.append(Message("The most fireworks win {prizes}.", prizes=fireworks))
    lines.append(Message("All Halls pays {prizes}.", prizes=all_halls))
    return Section(Message("Decorations"), lines)


def workshop(state: State, shop: Shop | None = None, discount: int = 0) -> Section:
    """The garments on display and, for a shop whose rack is known, what it lacks for each."""
    lines = []
    for garment, usual in zip(state.windows, state.pack.numbers.window_prices, strict=True):
        if garment:
            price = max(0, usual - discount)
            lines.append(Joined([_garment(garment, price), _outlook(shop, garment, price) if shop else ""]))
    return Section(Message("Garments to make"), lines or [Message("None is left this round.")])


@lru_cache(maxsize=512)
def _garment(garment: Garment, price: int) -> Text:
    paid = [(Good.LIVRE, price)] if price else []
    terms = Message(
        "{garment}: takes {materials}; rents for {prestige}, or sells for {livre}.",
        garment=garment,
        materials=words.materials([*paid, *garment.colours, *garment.notions.present()]),
        prestige=words.prestige(garment.prestige),
        livre=words.livre(garment.value),
    )
    return Joined([terms, Message("Masters only.") if garment.thimble else ""])


def _outlook(shop: Shop, garment: Garment, price: int) -> Text:
    if short := tailoring.lacking(shop, garment, price):
        return Message("You lack {materials}.", materials=short)
    return Message("You have it all.")


def warehouse(state: State, discount: int = 0) -> Section:
    lines = []
    for number, tiles in enumerate(state.drawers):
        held = [
            Message(
                "{slot} has {silk} (or {goods})",
                slot=acquiring.slot_name(number, slot),
                silk=words.silk(tile.colours),
                goods=tile.swaps,
            )
            for slot, tile in enumerate(tiles)
            if tile
        ]
        if held:
            drawer, price = (
                acquiring.drawer_name(number),
                max(0, acquiring.drawer_price(state, number) - discount),
            )
            lines.append(
                Message(
                    "Drawer {drawer}, {price}: {tiles}.",
                    drawer=drawer,
                    price=words.price(price),
                    tiles=Joined(held, "; "),
                )
            )
    return Section(
        Message("Tiles, each for its silk or else its thread or lace"),
        lines or [Message("None is left this round.")],
    )


def for_hire(state: State) -> Section:
    if not state.for_hire:
        return Section(Message("For hire"), [Message("Nobody is left this round.")])
    return Section(
        Message("For hire ({price})", price=words.price(staffing.hire_price(state))), cards(state.for_hire)
    )


def shops(state: State) -> Section:
    return Section(Message("Shops"), [_shop(state, seat) for seat in range(len(state.shops))])


def _shop(state: State, seat: int) -> Text:
    shop = state.shops[seat]
    counts = Message(
        "Income {income}, tokens {tokens}, staff {staff}, in hand {hand}.",
        income=rounds.income(state, seat),
        tokens=shop.tokens,
        staff=len(shop.staff),
        hand=len(shop.hand) + shop.unseen_cards,
    )
    favor = Message("They have the Queen's Favor.") if state.favor == seat else ""
    first = Message("They act first.") if state.first == seat else ""
    return Joined([means(state, seat), counts, _discards(shop) if shop.discards else "", first, favor])


def scores(state: State) -> Section:
    result, lines = scoring.standing(state), []
    for seat, total in enumerate(result.totals):
        parts = Listing(
            (Joined([line.label, line.figures[seat]]) for line in result.lines if line.figures[seat]),
            "commas",
        )
        if parts:
            lines.append(
                Message(
                    "{player}: {total} ({parts}).", player=who(seat), total=words.prestige(total), parts=parts
                )
            )
    return Section(Message("Where prestige comes from"), lines or [Message("Nobody has any yet.")])


def stocks(state: State) -> Section:
    garments = bag(len(state.garment_bag), len(state.garment_discards))
    return Section(
        Message("Still to come"),
        [
            Message("Garments: {counts}.", counts=garments),
            Message("Tiles: {counts}.", counts=tile_bag(state)),
            Message("Employees: {counts}.", counts=deck(state)),
        ],
    )


def bag(left: int, discarded: int) -> Text:
    return Message("{left} left, {n} discarded", left=left, n=discarded)


def tile_bag(state: State) -> Text:
    """A view keeps the tiles of racks that it cannot see in the bag."""
    return bag(len(state.tile_bag) - sum(shop.unseen_tiles for shop in state.shops), len(state.tile_discards))


def deck(state: State) -> Text:
    return Message("{left} left, {n} gone", left=len(state.deck), n=len(state.departed))


def hand(state: State, seat: int) -> list[Section]:
    shop = state.shops[seat]
    income = Message("Your income is {livre}.", livre=words.livre(rounds.income(state, seat)))
    return [
        Section(Message("Your shop"), [means(state, seat), rack(shop), income]),
        Section(Message("In your hand"), cards(shop.hand)),
        workshop(state, shop),
        Section(Message("Supply"), [*cards(by_name(shop.supply)), _discards(shop)]),
    ]


def rack(shop: Shop) -> Text:
    return Message("Your silk: {tiles}.", tiles=Joined((tile.face for tile in shop.rack), "; ") or _NONE)


def by_name(staff: Iterable[Employee]) -> list[Employee]:
    return sorted(staff, key=lambda card: card.name)


def cards(staff: Iterable[Employee]) -> list[Text]:
    lines: list[Text] = [
        Message("{card} ({rank}): {effect}", card=card, rank=words.RANKS[card.rank], effect=card.text)
        for card in staff
    ]
    return lines or [Message("Nobody.")]


def _discards(shop: Shop) -> Text:
    return Message("Discards: {cards}.", cards=Listing(shop.discards) or _NONE)


def _prizes(state: State, places: scoring.Podium, prizes: tuple[int, int]) -> Text:
    """Two players get no second place, and nor does anyone after a tie for first."""
    paid = 2 if len(state.shops) > 2 and len(places[0]) < 2 else 1
    return Listing(map(_prize, count(1), prizes[:paid], places))


def _prize(place: int, prize: int, holders: list[int]) -> Text:
    paid = Message("{prize} for {place}", prize=words.prestige(prize), place=Ordinal(place))
    return (
        Message("{prize} (now {players})", prize=paid, players=Listing(map(who, holders)))
        if holders
        else paid
    )


def _sites(state: State, kind: Ornament, numbers: Iterable[int]) -> Text:
    sites = Joined((_site(state, number) for number in numbers), "; ")
    return Message("{kind}: {sites}.", kind=words.ORNAMENTS[kind], sites=sites)


def _site(state: State, number: int) -> Text:
    (kind, site), owner = state.side.sites[number], state.patrons[number]
    worth = Joined(
        [words.prestige(site.prestige), f"×{site.multiplier}" if kind is Ornament.FIREWORK else ""], ", "
    )
    if owner is None:
        return Message("{price} for {worth}", price=words.livre(site.cost), worth=worth)
    return Message("{player} ({facts})", player=who(owner), facts=worth)
