"""The board and the hand in words."""

from bot.render.artist import Section
from engines.core.words import count, listing, sentence
from engines.games.empires.effects import REACTIONS, Holding, Ware
from engines.games.empires.pack import Card, Terrain
from engines.games.empires.phases import flow, prestige, recruiting, scoring, standing_orders
from engines.games.empires.state import Armed, Empire, Phase, State


def playground(state: State) -> list[Section]:
    ground, names = state.ground, state.ground.layout.names
    patrol = listing(names[place] for place in sorted(state.patrolled()))
    places = sorted(ground.places, key=lambda place: state.owners[place] is None)
    return [
        Section(
            flow.status(state),
            [f"{teacher(state)} Patrolled: {patrol}.", *(territory(state, p) for p in places)],
        )
    ]


def teacher(state: State) -> str:
    layout, most = state.ground.layout, prestige.teachers_die(state)
    first, last = (layout.names[layout.clockwise(state.teacher, steps)] for steps in (1, most))
    return (
        f"The teacher is on {layout.names[state.teacher]}, and after this round walks 1 to {most} steps clockwise, "
        f"to somewhere from {first} to {last}."
    )


def territory(state: State, place: int) -> str:
    ground, owner = state.ground, state.owners[place]
    facts = [] if owner is None else [f"{state.name(owner)}, {state.active[place]}"]
    if any(state.stunned[place]):
        facts.append(f"{state.stunned[place]} stunned")
    facts += (
        [f"{state.name(state.turn)} comes with {state.invaders[place]}"] if place in state.invaders else []
    )
    facts += [f"a {token}" for at, token in state.tokens if at == place]
    ways = " ".join(ground.layout.names[other] for other in ground.ways[place])
    return f"{ground.labels[place]} (to {ways}): {'; '.join(facts) or 'free'}."


def terrains(state: State) -> list[Terrain]:
    there = state.ground.tiles if state.phase is not Phase.BUILD else state.pack.terrains
    return [state.pack.centre, state.pack.home, *(tile for tile in state.pack.terrains if tile in there)]


def awards(state: State) -> dict[Holding, int | None]:
    return scoring.awards(state, [scoring.income(state, seat) for seat in range(len(state.empires))])


def award_name(award: Holding) -> str:
    name = scoring.award_name(award)
    return name[0].upper() + name[1:]


def standings(state: State) -> list[Section]:
    sides = [
        sentence(f"{state.name(seat)} ({e.side.name}): {count(e.points, 'point')}; {means(state, seat)}")
        for seat, e in enumerate(state.empires)
    ]
    held = [
        f"{award_name(a)}: {'nobody' if seat is None else state.name(seat)}."
        for a, seat in awards(state).items()
    ]
    return [Section("Standings", [*sides, *in_force(state)]), Section("Awards as it stands", held)]


def means(state: State, seat: int) -> str:
    empire, held = state.empires[seat], scoring.holdings(state, seat)
    land = [
        count(held[Holding.TERRITORIES], "territory", "territories"),
        count(held[Holding.PLAYGROUNDS], "playground"),
        count(held[Holding.TREES], "tree"),
    ]
    own = (
        [f"an income of {scoring.income(state, seat)}", count(empire.hand_size, "plan")]
        if seat < state.players
        else []
    )
    return listing(land + own)


def in_force(state: State) -> list[str]:
    notes = [f"The {state.pack.title}’s card, {card.name}: {card.text}" for card in state.decrees[-1:]]
    for empire in state.empires:
        powers = [f"{empire.minor.name} ({empire.minor.ability})"] if empire.minor else []
        if powers := powers + [card.name for card in empire.boosts]:
            notes.append(f"{empire.side.name}: {listing(powers)}.")
    return notes


def purse(state: State, seat: int) -> str:
    return f"{state.empires[seat].popularity} popularity · income {scoring.income(state, seat)}"


def facts(state: State, seat: int) -> list[tuple[str, str]]:
    empire = state.empires[seat]
    faction, own, prices = empire.faction, empire.orders, recruiting.prices(state, seat)
    limits = faction.limits
    if not state.edition.plans_come_with_recruits:
        limits = limits | {Ware.PLAN: state.pack.numbers.hand}
    wares = listing(f"{count(most, ware)} at {prices[ware]}" for ware, most in limits.items())
    losses, retreat = standing_orders.LOSSES[own.losses], standing_orders.RETREATS[own.retreat]
    following = f"Losses: {losses.lower()}. Retreat: {retreat.lower()}."
    later = f"Once a player has {state.pack.numbers.after} points"
    rows = [
        ("Ranged", f"A d8 {faction.ranged}."),
        ("Melee", f"A d6 {faction.melee}."),
        ("Buy", f"Up to {wares}."),
        ("Ability", sentence(str(faction.ability))),
        (
            f"After {state.pack.numbers.after}",
            f"{'In force' if state.awake else later}: {faction.after}.",
        ),
        (
            "Orders",
            "Ask me at every window." if own.ask else ("Never ask me. " if own.away else "") + following,
        ),
    ]
    if empire.minor:
        rows.append(("In exile", f"{empire.minor.name}: {empire.minor.ability}."))
    if empire.cart:
        plans = f", and {count(empire.cart.plans, 'plan')}" if empire.cart.plans else ""
        rows.append(("On order", sentence(f"{empire.cart.recruits}{plans}")))
    return rows


_ARMING = {
    Armed.ALWAYS: "Plays itself at the first chance",
    Armed.OUTNUMBERED: "Plays itself if you are outnumbered",
    Armed.VITAL: "Plays itself to defend your home or Kidopolis",
    Armed.NEVER: "Never plays itself: see Standing orders",
}


def arming(empire: Empire, card: Card) -> str:
    return "You will be asked" if empire.orders.ask else _ARMING[standing_orders.armed(empire, card)]


def hand(state: State, seat: int) -> list[Section]:
    empire = state.empires[seat]

    def line(card: Card) -> str:
        return f"{card.name}: {card.text}" + (f" {arming(empire, card)}." if card.when in REACTIONS else "")

    return [
        Section("Secret plans", [*map(line, empire.plans)] or ["None."]),
        Section(
            empire.side.name,
            [f"{purse(state, seat)}.", *(f"{label}: {words}" for label, words in facts(state, seat))],
        ),
        Section(
            "Faction cards", [line(card) for card in empire.cards if card not in empire.plans] or ["Played."]
        ),
    ]
