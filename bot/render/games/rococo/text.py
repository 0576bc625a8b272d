"""The board and the hand in words."""

from collections.abc import Iterable

from bot.render.artist import Section
from engines.core.words import count, listing, who
from engines.games.rococo.pack import Employee, Garment, Ornament
from engines.games.rococo.phases import acquiring, flow, rounds, scoring, staffing, tailoring
from engines.games.rococo.state import Shop, State


def standings(state: State) -> Section:
    totals = scoring.standing(state).totals
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return Section("If the game ended now", [f"{who(seat)} has {totals[seat]} prestige." for seat in ranked])


def means(state: State, seat: int) -> str:
    return f"{who(seat)} has {_goods(state.shops[seat])}."


def ballroom(state: State) -> list[Section]:
    side, halls = state.side, []
    for number, hall in enumerate(side.halls):
        seated = state.seated(number)
        guests = [
            f"{who(seat)} ({garment.colour}, {garment.prestige})"
            for _, (seat, garment) in sorted(seated.items())
        ]
        free = "; ".join(space.label for place, space in enumerate(hall.spaces) if place not in seated)
        halls.append(
            f"{hall.name}, {_podium(state, scoring.hall_podium(state, number), hall.prizes)}. "
            f"Garments: {listing(guests, empty='none')}. Free: {free or 'none'}. Musician: {_site(state, number)}."
        )
    decorations = [
        f"{kind.capitalize()}: {'; '.join(_site(state, number) for number in side.numbers[kind])}."
        for kind in Ornament
        if kind is not Ornament.MUSICIAN
    ]
    decorations.append(
        f"Most fireworks {_podium(state, scoring.firework_podium(state), side.firework_prizes)}."
    )
    taken = listing(map(who, state.all_halls), empty="nobody")
    decorations.append(f"All Halls pays {listing(map(str, side.all_halls), 'then')}; reached by {taken}.")
    return [Section(flow.status(state), halls), Section("Decorations", decorations)]


def workshop(state: State) -> list[Section]:
    garments = [
        f"{garment.name}{' (Masters only)' if garment.thimble else ''}: {price} Livre, {garment.needs}; "
        f"rents for {garment.prestige} prestige, sells for {garment.value}."
        for garment, price in zip(state.windows, state.pack.numbers.window_prices, strict=True)
        if garment
    ]
    return [Section("Workshop", garments or ["Empty."])]


def warehouse(state: State) -> list[Section]:
    drawers = []
    for number, tiles in enumerate(state.drawers):
        name = acquiring.drawer_name(number)
        held = [
            f"{acquiring.slot_name(number, slot)} has {t.face} silk, or swaps for {listing(map(str, t.scraps), 'or')}"
            for slot, t in enumerate(tiles)
            if t
        ]
        drawers.append(
            f"{name}, {acquiring.drawer_price(state, number)} Livre: {'; '.join(held) or 'empty'}."
        )
    return [
        Section("Warehouse", drawers),
        Section(f"For hire, at {staffing.hire_price(state)} Livre", _cards(state.for_hire)),
    ]


def shops(state: State) -> list[Section]:
    lines = [
        f"{who(seat)}: {total} prestige so far; {_goods(shop)}; "
        f"{count(len(shop.rack) + shop.unseen_tiles, 'tile')} on the rack, "
        f"{count(len(shop.hand) + shop.unseen_cards, 'card')} in hand. {discards(shop)}"
        f"{' Acts first.' if state.first == seat else ''}{' Has the Queen’s Favor.' if state.favor == seat else ''}"
        for seat, (shop, total) in enumerate(zip(state.shops, scoring.standing(state).totals, strict=True))
    ]
    return [Section("Shops", lines)]


def hand(state: State, seat: int) -> list[Section]:
    shop = state.shops[seat]
    return [
        Section(
            "Your shop", [f"You have {_goods(shop)}. Your income is {rounds.income(state, seat)} Livre."]
        ),
        Section("In your hand", _cards(shop.hand)),
        Section("Silk rack", [f"{'; '.join(tile.face for tile in shop.rack) or 'Empty'}."]),
        Section(
            "Garments on display",
            [f"{g.name}, {g.prestige} prestige: {remark}." for g, remark in outlook(state, seat)],
        ),
        Section("Supply", [*_cards(by_name(shop.supply)), discards(shop)]),
    ]


def outlook(state: State, seat: int) -> list[tuple[Garment, str]]:
    """Each garment on display, with whether the shop can make it, and what it lacks if not."""
    shop, rows = state.shops[seat], []
    for garment, price in zip(state.windows, state.pack.numbers.window_prices, strict=True):
        if garment:
            short = tailoring.lacking(shop, garment)
            if price > shop.livre:
                short.append(f"{price - shop.livre} Livre")
            ready = f"you can make it{', with a Master' if garment.thimble else ''}"
            rows.append((garment, f"lacks {', '.join(short)}" if short else ready))
    return rows


def by_name(cards: Iterable[Employee]) -> list[Employee]:
    return sorted(cards, key=lambda card: card.name)


def discards(shop: Shop) -> str:
    return f"Discards: {listing((card.name for card in shop.discards), empty='none')}."


def _cards(cards: Iterable[Employee]) -> list[str]:
    return [f"{card.name}: {card.summary}" for card in cards] or ["Nobody."]


def _goods(shop: Shop) -> str:
    return f"{shop.livre} Livre, {shop.thread} thread, {shop.lace} lace and {count(shop.tokens, 'token')}"


def _podium(state: State, places: scoring.Podium, prizes: tuple[int, int]) -> str:
    paid = list(zip(prizes, places, strict=True))[: 2 if len(state.shops) > 2 else 1]
    return "pays " + " and ".join(
        f"{prize} (now {listing(map(who, held), empty='nobody')})" for prize, held in paid
    )


def _site(state: State, number: int) -> str:
    (kind, site), owner = state.side.sites[number], state.patrons[number]
    worth = f"{site.prestige} prestige{f' ×{site.multiplier}' if kind is Ornament.FIREWORK else ''}"
    return f"{site.cost} Livre for {worth}" if owner is None else f"{who(owner)}, {worth}"
