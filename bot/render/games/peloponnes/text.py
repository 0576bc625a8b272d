"""The board, the hand and the parts of a step in words."""

from collections.abc import Iterable, Sequence

from bot.render.artist import Section
from bot.render.games.peloponnes import notes
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings, name_of
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Disaster, Good
from engines.games.peloponnes.pack import Land, Tile
from engines.games.peloponnes.phases import auction, flow, income, news, scoring
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, Lot, Stage, State
from engines.games.peloponnes.text import forecasts, rulebook


def board(state: State) -> list[Section]:
    if state.stage is Stage.FOUNDING:
        return [
            Section(flow.status(state), [Message("Each has its own starting goods and income.")]),
            Section(
                Message("Civilisations"), [named(name_of(own), own.text) for own in state.pack.civilisations]
            ),
        ]
    won = [
        Message("{player} has won {tile}, and has yet to build it.", player=who(seat), tile=city.won)
        for seat, city in enumerate(state.cities)
        if city.won
    ]
    return [
        summary(state),
        Section(Message("Cities, in turn order"), [*(_city(state, seat) for seat in state.order), *won]),
        chits(state),
        *([offer(state)] if state.lots else []),
    ]


def summary(state: State) -> Section:
    if state.stage is Stage.END:
        scores = [
            Message("{player} ({n})", player=who(seat), n=score(city, state.pack.numbers).total)
            for seat, city in enumerate(state.cities)
        ]
        return Section(flow.status(state), [Message("Final scores: {scores}.", scores=Listing(scores))])
    due = Message("To move: {players}.", players=Listing(map(who, state.waiting))) if state.waiting else ""
    return Section(flow.status(state), [Joined([news.standings(state), due])])


def named(name: Text, facts: Text) -> Text:
    return Message("{name}: {facts}.", name=name, facts=facts)


def lead(state: State, player: Text) -> Text:
    """Who leads and why. `player` is the name of the leader, for when there is only one."""
    leaders, scores = (
        scoring.result(state).winners,
        [score(city, state.pack.numbers) for city in state.cities],
    )
    best, over = scores[leaders[0]], state.stage is Stage.END
    if state.solo:
        return Message("Your score is {n}.", n=best.total)
    if len(leaders) > 1:
        return Plural(
            "{n} city is level on {points}.",
            "{n} cities are level on {points}.",
            len(leaders),
            points=best.total,
        )
    level = [own for seat, own in enumerate(scores) if own.total == best.total and seat != leaders[0]]
    if not level:
        if over:
            return Message("{player} wins with {points}.", player=player, points=best.text)
        return Message("{player} leads with {points}.", player=player, points=best.text)
    if any(max(own.prestige, own.population) == max(best.prestige, best.population) for own in level):
        figure = words.GOODS[Good.LUXURY]
    else:
        figure = Message("prestige") if best.population < best.prestige else Message("population")
    if over:
        return Message("{player} wins a tie at {n}, on {figure}.", player=player, n=best.total, figure=figure)
    return Message("{player} leads a tie at {n}, on {figure}.", player=player, n=best.total, figure=figure)


def deed(state: State, seat: int) -> Text:
    """A label for the seat's part in the present auction, or else in the last."""
    city = state.cities[seat]
    if state.lots and city.bid is not None:
        for lot in state.lots:
            if lot.bidder == seat:
                briefly = Message("Bids {n}", n=city.bid)
                if lot.conquest:
                    return Wordings(Message("Conquers {tile}", tile=lot.tile), briefly)
                return Wordings(Message("Bids {n} on {tile}", n=city.bid, tile=lot.tile), briefly)
        if city.bid:
            return Wordings(Message("Outbid at {n}", n=city.bid), Message("Outbid"))
        return Wordings(Message("Takes no tile"), Message("No tile"))
    for lot in state.last_auction:
        if lot.bidder == seat:
            return Wordings(
                Message("Won {tile} for {n}", tile=lot.tile, n=lot.paid), Message("Won {tile}", tile=lot.tile)
            )
    if state.last_auction:
        return Message("Took no tile")
    return Message("City of {name}", name=city.civilisation) if city.civilisation else ""


def _city(state: State, seat: int) -> Text:
    city, own = state.cities[seat], score(state.cities[seat], state.pack.numbers)
    sentences = [
        Message(
            "{player} has {prestige} and {population}.",
            player=who(seat),
            prestige=words.prestige(own.prestige),
            population=words.population(own.population),
        ),
        _goods(city),
    ]
    if city.tiles:
        sentences.append(_tiles(city))
    if lost := Listing([*city.lost_tiles, *(words.amount(good, n) for good, n in city.lost_goods)]):
        sentences.append(Message("Just lost: {losses}.", losses=lost))
    return Joined(sentences)


def offer(state: State, bidder: City | None = None) -> Section:
    return Section(Message("On offer"), [_lot(state, lot, bidder) for lot in state.lots])


def _lot(state: State, lot: Lot, bidder: City | None) -> Text:
    tile, lowest, standing = lot.tile, auction.lowest_bid(state, lot), auction.standing_bid(state, lot)
    if lot.bidder is not None and lot.conquest:
        return Message(
            "{player} has conquered {tile} for {n}.", player=who(lot.bidder), tile=tile, n=standing
        )
    if lot.bidder is not None:
        price = Message("{player} bids {n}", player=who(lot.bidder), n=standing)
    elif lot.conquest:
        price = Message("conquer for {n}", n=lowest)
    else:
        price = Message("price {n}", n=lowest) if state.solo else Message("bids from {n}", n=lowest)
    described = Message(
        "{tile} ({kind}, {price}): {facts}.",
        tile=tile,
        kind=_kind(tile, bidder),
        price=price,
        facts=tile.text,
    )
    return Joined([described, _too_late(state, tile)])


def _too_late(state: State, tile: Tile) -> Text:
    """Says so if the tile protects from a disaster that has struck."""
    over = words.disasters(disaster for disaster in tile.protections if not state.chits_to_go(disaster))
    return Message("Already over: {disasters}.", disasters=over) if over else ""


def _kind(tile: Tile, bidder: City | None) -> Text:
    if not isinstance(tile, Land):
        return Message("building")
    if bidder is None or not bidder.lands:
        return Message("land")
    return Message("land that fits") if bidder.fits(tile) else Message("land that does not fit")


def chits(state: State) -> Section:
    needed, lines = state.pack.numbers.chits_per_disaster, list[Text]()
    coming = [
        Message("{disaster} {n}", disaster=words.DISASTERS[disaster], n=needed - to_go)
        for disaster in Disaster
        if 0 < (to_go := state.chits_to_go(disaster)) < needed
    ]
    if coming:
        lines.append(
            Message(
                "Tokens drawn, of the {n} that make each strike: {tally}.", n=needed, tally=Listing(coming)
            )
        )
    elif not any(state.chits):
        lines.append(Message("None is near yet."))
    if over := [disaster for disaster in Disaster if not state.chits_to_go(disaster)]:
        lines.append(Message("Over: {disasters}.", disasters=words.disasters(over)))
    if supply := forecasts.next_supply(state):
        lines.append(supply)
    return Section(Message("Disasters"), lines)


def table(state: State, seat: int | None) -> list[Section]:
    sections = board(state)
    if state.stage is not Stage.FOUNDING:
        sections += [_effects(state), *_accounts(state)]
    sections.append(_supplies(state))
    return sections if seat is None else [*sections, *hand(state, seat)]


def _effects(state: State) -> Section:
    effects = rulebook.effects(state.pack.numbers)
    for at, disaster in enumerate(Disaster):
        safe = Listing(who(seat) for seat in state.order if state.cities[seat].protected_from(disaster))
        if safe and state.chits_to_go(disaster):
            effects[at] = Joined([effects[at], Message("Protected: {players}.", players=safe)])
    return Section(Message("What disasters do"), effects)


def _accounts(state: State) -> list[Section]:
    return [
        Section(who(seat), [*notes.sums(state, city), *_income(state, city), *notes.overflow(state, city)])
        for seat, city in ((seat, state.cities[seat]) for seat in state.order)
    ]


def _supplies(state: State) -> Section:
    counts = Message(
        "Tiles in the stacks: {unseen}. Out of the game: {gone}. Tokens in the bag: {tokens}.",
        unseen=len(state.unseen),
        gone=len(state.gone),
        tokens=len(state.chit_bag),
    )
    taxes = Message("Income by inhabitants: {table}.", table=rulebook.tax_table(state.pack))
    return Section(Message("Beside the board"), [counts, taxes])


def step(
    state: State,
    seat: int,
    subject: Section,
    remarks: Iterable[notes.Note],
    before: Iterable[Section],
    after: Iterable[Section],
) -> list[Section]:
    """The summary and the deciding city. What is being decided comes last, next to the question."""
    city = state.cities[seat]
    return [
        summary(state),
        *before,
        Section(who(seat), [Joined(notes.sums(state, city)), *_income(state, city), _goods(city)]),
        Section(subject.title, [*subject.lines, *(sentence for sentence, _ in remarks)]),
        *after,
    ]


def about_tile(state: State, tile: Tile) -> Section:
    return Section(
        name_of(tile), [Joined([Message("{facts:capital}.", facts=tile.text), _too_late(state, tile)])]
    )


def worths(city: City, tiles: Sequence[Tile]) -> list[Text]:
    return [named(_tile_name(city, tile), tile.worth) for tile in tiles]


def hand(state: State, seat: int) -> list[Section]:
    city = state.cities[seat]
    now = [notes.own_score(state, city), *notes.sums(state, city), _goods(city), *_income(state, city)]
    tiles = worths(city, city.tiles)
    if city.won:
        tiles.append(named(Message("{tile} (won, not yet built)", tile=city.won), city.won.text))
    sections = [
        Section(hand_title(city), now),
        Section(Message("Ahead"), [sentence for sentence, _ in notes.ahead(state, city)]),
        Section(Message("If a disaster struck now"), [*map(_threat, forecasts.threats(state, city))]),
        Section(Message("Tiles"), tiles),
    ]
    return [section for section in sections if section.lines]


def hand_title(city: City) -> Text:
    return name_of(city.civilisation) if city.civilisation else Message("No city yet")


def _threat(threat: forecasts.Threat) -> Text:
    return Plural(
        "{disaster}, {n} token to go: {cost}.",
        "{disaster}, {n} tokens to go: {cost}.",
        threat.chits_to_go,
        disaster=words.DISASTER_TITLES[threat.disaster],
        cost=threat.cost,
    )


def _income(state: State, city: City) -> list[Text]:
    if not forecasts.has_income_ahead(state):
        return []
    parts = [
        words.amount(good, n) if n > 0 else Message("{goods} fewer", goods=words.amount(good, -n))
        for good, n in income.before_overflow(city, state.pack).items()
    ]
    if chosen := sum(asset.choice for asset in city.assets):
        parts.append(Message("{n} of choice", n=chosen))
    return [Message("Next income: {goods}.", goods=Listing(parts) or words.amounts([]))]


def _tile_name(city: City, tile: Tile) -> Text:
    return Message("{tile} (unfinished)", tile=tile) if tile in city.unfinished else name_of(tile)


def _tiles(city: City) -> Text:
    return Message("Tiles: {tiles}.", tiles=Listing(_tile_name(city, tile) for tile in city.tiles))


def _goods(city: City) -> Text:
    held = [(good, n) for good in Good if (n := getattr(city, good))]
    return Message("In the city: {goods}.", goods=words.amounts(held))
