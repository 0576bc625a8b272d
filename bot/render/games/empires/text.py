"""The board and the hand in words."""

from collections.abc import Iterable

from bot.render.artist import Section
from engines.core.messages import Joined, Listing, Message, Text, name_of
from engines.games.empires import effect_words, words
from engines.games.empires.effects import REACTIONS, Holding, Ware
from engines.games.empires.pack import Card, Terrain
from engines.games.empires.phases import flow, order_words, prestige, scoring, standing_orders
from engines.games.empires.phases.recruiting import Purchase
from engines.games.empires.state import Armed, Empire, Phase, State

_ARMING = {
    Armed.ALWAYS: Message("Plays itself at the first chance."),
    Armed.OUTNUMBERED: Message("Plays itself if you are outnumbered."),
    Armed.VITAL: Message("Plays itself to defend your home or Kidopolis."),
    Armed.NEVER: Message("Never plays itself: see Standing orders."),
}


def entry(name: Text, text: Text) -> Text:
    return Message("{name:capital}: {text}", name=name, text=text)


def race(state: State) -> Text:
    """Every side's points, the leader first."""
    sides = sorted(range(len(state.empires)), key=lambda seat: -state.empires[seat].points)
    scores = (
        Message("{player} ({n})", player=state.name(seat), n=state.empires[seat].points) for seat in sides
    )
    return Message(
        "Race to {goal}: {scores}.", goal=state.pack.numbers.goal, scores=Listing(scores, "commas")
    )


def summary(state: State) -> Section:
    return Section(flow.status(state), [race(state)])


def overview(state: State) -> Section:
    """Who holds what with how many, and what is free."""
    lines = [_held(state, seat) for seat in range(len(state.empires)) if state.territories(seat)]
    lines += [_invaders(state, place) for place in sorted(state.invaders)]
    free = [place for place in state.ground.places if state.owners[place] is None]
    kinds = [
        Message(
            "{terrain} on {places}",
            terrain=tile,
            places=names(state, (p for p in free if state.ground[p] is tile)),
        )
        for tile in dict.fromkeys(state.ground[place] for place in free)
    ]
    if kinds:
        lines.append(Message("Free: {terrains}.", terrains=Joined(kinds, "; ")))
    lines += [_token(state, place, words.TOKENS[token]) for place, token in state.tokens]
    if state.phase not in (Phase.BUILD, Phase.OVER):
        lines.append(
            Message(
                "Patrolled, so no battles or shots: {places}.", places=names(state, sorted(state.patrolled()))
            )
        )
    return Section(Message("The map"), lines)


def names(state: State, places: Iterable[int]) -> Text:
    return Listing((state.ground.layout.names[place] for place in places), "commas")


def _held(state: State, seat: int) -> Text:
    places = [
        Message("{place} ({units})", place=state.ground.label(place), units=words.units(size))
        if (size := sum(state.active[place]))
        else state.ground.label(place)
        for place in state.territories(seat)
    ]
    return Message("{player} holds {places}.", player=state.name(seat), places=Listing(places))


def _invaders(state: State, place: int) -> Text:
    player, units = state.name(state.turn), words.squad(state.invaders[place])
    return Message(
        "{player} enters {place} with {units}.", player=player, place=state.ground.name(place), units=units
    )


def _token(state: State, place: int, token: Text) -> Text:
    return Message("{token} on {place}.", token=token, place=state.ground.name(place))


def armies(state: State) -> Section:
    manned = [
        p for p in state.ground.places if any(state.active[p]) or any(state.stunned[p]) or p in state.invaders
    ]
    return Section(Message("Armies"), [territory(state, place) for place in manned])


def ways(state: State) -> Section:
    """Each place's neighbours, without those that mud cuts off."""
    lines = [
        Message(
            "{place} leads to {places}.", place=state.ground.layout.names[place], places=names(state, near)
        )
        for place in state.ground.places
        if (near := state.ground.ways[place])
    ]
    return Section(Message("Ways"), lines)


def teacher(state: State) -> Text:
    layout, most = state.ground.layout, prestige.teachers_die(state)
    first, last = (layout.names[layout.clockwise(state.teacher, steps)] for steps in (1, most))
    return Message(
        "The teacher is on {place}, and after this round walks clockwise, to somewhere from {first} to {last}.",
        place=layout.names[state.teacher],
        first=first,
        last=last,
    )


def territory(state: State, place: int) -> Text:
    label, owner, facts = state.ground.label(place), state.owners[place], list[Text]()
    if owner is None:
        facts.append(Message("{place} is free.", place=label))
    elif any(squad := state.active[place]):
        facts.append(
            Message(
                "{player} holds {place} with {units}.",
                player=state.name(owner),
                place=label,
                units=words.squad(squad),
            )
        )
    else:
        facts.append(Message("{player} holds {place}, unguarded.", player=state.name(owner), place=label))
    if any(state.stunned[place]):
        facts.append(Message("Stunned there: {units}.", units=words.squad(state.stunned[place])))
    if place in state.invaders:
        facts.append(_invaders(state, place))
    facts += [_token(state, place, words.TOKENS[token]) for at, token in state.tokens if at == place]
    return Joined(facts)


def terrains(state: State) -> list[Terrain]:
    there = state.ground.tiles if state.phase is not Phase.BUILD else state.pack.terrains
    return [state.pack.centre, state.pack.home, *(tile for tile in state.pack.terrains if tile in there)]


def terrain_rules(state: State) -> Section:
    return Section(Message("Terrain"), [entry(name_of(tile), tile.summary) for tile in terrains(state)])


def awards(state: State) -> dict[Holding, int | None]:
    return scoring.awards(state, [scoring.income(state, seat) for seat in range(len(state.empires))])


def standings(state: State) -> list[Section]:
    sides = [
        Message(
            "{player} ({faction}) has {means}.",
            player=state.name(seat),
            faction=empire.side,
            means=means(state, seat),
        )
        for seat, empire in enumerate(state.empires)
    ]
    held = [
        Message(
            "{award:capital}: {player}.",
            award=words.AWARDS[award],
            player=Message("nobody") if seat is None else state.name(seat),
        )
        for award, seat in awards(state).items()
    ]
    return [
        Section(Message("Awards as they stand"), held),
        Section(Message("Sides"), [*sides, *in_force(state)]),
    ]


def means(state: State, seat: int) -> Text:
    held = scoring.holdings(state, seat)
    own = [words.holding(what, number) for what, number in held.items() if what is not Holding.KIDOPOLIS]
    if seat < state.players:
        own.append(Message("an income of {n}", n=scoring.income(state, seat)))
        own.append(words.wares(Ware.PLAN, state.empires[seat].hand_size))
    return Listing(own)


def in_force(state: State) -> list[Text]:
    notes: list[Text] = [
        Joined(
            [
                Message("The {empire} has drawn {card}.", empire=state.pack.neutral_name, card=card),
                card.effect,
            ]
        )
        for card in state.decrees[-1:]
    ]
    for empire in state.empires:
        if ally := empire.minor:
            helped = Message("The {ally} help the {faction}.", ally=ally, faction=empire.side)
            notes.append(Joined([helped, ally.effect]))
        if empire.boosts:
            notes.append(
                Message(
                    "The {faction} have played {cards}.", faction=empire.side, cards=Listing(empire.boosts)
                )
            )
    return notes


def purse(state: State, seat: int) -> Text:
    """The popularity that no order has taken, and the income."""
    offer = Purchase(state, seat).offer()
    left = words.popularity(offer.left(offer.ordered or ()))
    return Joined([left, Message("income {n}", n=scoring.income(state, seat))], " · ")


def _forces(state: State, seat: int) -> list[tuple[Text, Text]]:
    """What the faction's units roll and cost."""
    faction, prices = state.empires[seat].faction, Purchase(state, seat).prices
    limits = faction.limits
    if not state.edition.plans_come_with_recruits:
        limits = limits | {Ware.PLAN: state.pack.numbers.hand}
    wares = Listing(
        Message("{wares} at {n}", wares=words.wares(ware, most), n=prices[ware])
        for ware, most in limits.items()
    )
    return [
        (Message("Ranged"), faction.dice[0]),
        (Message("Melee"), faction.dice[1]),
        (Message("Buy"), Message("Up to {wares}.", wares=wares)),
    ]


def facts(state: State, seat: int) -> list[tuple[Text, Text]]:
    """The written rows of the faction's sheet, each with its label."""
    empire, after = state.empires[seat], state.pack.numbers.after
    faction = empire.faction
    later = effect_words.ability(faction.after)
    rows: list[tuple[Text, Text]] = [
        (Message("Ability"), effect_words.ability(faction.ability)),
        (
            Message("After {n}", n=after),
            later and Joined([Message("In force.") if state.awake else Message("Not yet."), later]),
        ),
        (Message("Orders"), _orders(empire)),
    ]
    if empire.minor:
        rows.append((Message("In exile"), entry(name_of(empire.minor), empire.minor.effect)))
    if cart := empire.cart:
        ordered = [words.squad(cart.recruits), *([words.wares(Ware.PLAN, cart.plans)] if cart.plans else [])]
        rows.append((Message("On order"), Listing(ordered, "commas")))
    return [(label, text) for label, text in rows if text]


def _orders(empire: Empire) -> Text:
    own = empire.orders
    if own.ask:
        return order_words.mode_of(own)
    parts = [
        order_words.mode_of(own) if own.away else "",
        entry(Message("Losses"), order_words.LOSSES[own.losses].label),
        entry(Message("Retreat"), order_words.RETREATS[own.retreat].label),
    ]
    return Joined(parts, " · ")


def arming(empire: Empire, card: Card) -> Text:
    """When the standing orders play the card, if it is one that they play."""
    if card.when not in REACTIONS:
        return ""
    return (
        Message("You will be asked.") if empire.orders.ask else _ARMING[standing_orders.armed(empire, card)]
    )


def hand(state: State, seat: int) -> list[Section]:
    empire = state.empires[seat]

    def lines(cards: Iterable[Card]) -> list[Text]:
        return [entry(name_of(card), Joined([card.summary, arming(empire, card)])) for card in cards]

    held = (
        Message("You hold {cards}.", cards=Listing(empire.cards))
        if empire.cards
        else Message("You hold no cards.")
    )
    sections = [
        Section(name_of(empire.side), [held, purse(state, seat)]),
        Section(Message("Secret plans"), lines(empire.plans)),
        Section(
            Message("Faction cards, of which you can play one"), lines(empire.cards[len(empire.plans) :])
        ),
        Section(
            Message("Your faction"), [entry(*row) for row in (*_forces(state, seat), *facts(state, seat))]
        ),
    ]
    return [section for section in sections if section.lines]
