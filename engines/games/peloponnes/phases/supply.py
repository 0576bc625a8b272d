"""A supply round: feeding, then finishing buildings (PEL-20 to PEL-22)."""

from functools import partial

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question, Tone
from engines.core.claims import spent
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Plural, Text, Wordings
from engines.core.words import who
from engines.games.peloponnes import words
from engines.games.peloponnes.kinds import Good
from engines.games.peloponnes.pack import Building
from engines.games.peloponnes.phases import costs, news, resources, tiles
from engines.games.peloponnes.phases.question_subjects import Finishing, Hunger
from engines.games.peloponnes.phases.resources import ONE_COIN
from engines.games.peloponnes.state import City, Stage, State


def begin(state: State, referee: Referee) -> None:
    if not referee.silent:
        referee.tell(_opening(state), vital=True)
    for seat in state.order:
        city = state.cities[seat]
        eaten = min(city.food, city.inhabitants)
        if not referee.silent:
            meal, mouths = words.food(eaten), words.inhabitants(city.inhabitants)
            referee.log(
                Message(
                    "{player} serves {food} to {inhabitants}.",
                    player=who(seat),
                    food=meal,
                    inhabitants=mouths,
                )
            )
        city.food -= eaten
        city.hungry = city.inhabitants - eaten
        if city.hungry and city.luxury < state.pack.numbers.luxury_per_good:
            _end_meal(state, seat, 0, referee)
        if city.hungry or city.unfinished:
            state.waiting.append(seat)


def _opening(state: State) -> Text:
    title = Message("Last supply round!") if state.agenda == [Stage.END] else Message("Supply round!")
    short = [who(seat) for seat in state.order if state.cities[seat].food < state.cities[seat].inhabitants]
    if not short:
        return Joined([title, Message("Everyone is fed.")])
    lack = Plural(
        "{players} is short of food.", "{players} are short of food.", len(short), players=Listing(short)
    )
    return Joined([title, lack])


def menu(state: State, seat: int) -> Menu:
    city = state.cities[seat]
    if city.hungry:
        most = min(city.hungry, city.luxury // state.pack.numbers.luxury_per_good)
        return LazyMenu(Each(partial(_feed, state, seat), range(most, -1, -1)), _ask_how_many, city.hungry)
    options = [
        partial(act, state, seat, building) for building in city.unfinished for act in (_finish, _remove)
    ]
    return LazyMenu(options, _ask_which, city)


def _ask_how_many(hungry: int) -> Question:
    prompt = Plural(
        "{n} inhabitant has no food. Do you feed them on luxury?",
        "{n} inhabitants have no food. How many do you feed on luxury?",
        hungry,
    )
    return Question(prompt, Hunger())


def _ask_which(city: City) -> Question:
    if len(city.unfinished) > 1:
        return Question(Message("Pay for each building, or lose it?"), Finishing())
    return Question(Message("Do you pay for {tile}, or lose it?", tile=city.unfinished[0]), Finishing())


def _feed(state: State, seat: int, fed: int) -> Choice:
    def play(referee: Referee) -> None:
        _end_meal(state, seat, fed, referee)
        _carry_on(state, seat)

    return LazyChoice(f"feed {fed}", _describe_feeding, state, seat, fed, play=play)


def _describe_feeding(state: State, seat: int, fed: int) -> Description:
    city = state.cities[seat]
    lost = spent(city.hungry - fed, costs.holding(seat, Good.INHABITANTS), state)
    briefly = Message("lose {n}", n=lost)
    if not fed:
        outcome = Wordings(Message("lose {goods}", goods=words.inhabitants(lost)), briefly)
        return Description(Message("Feed none"), outcome=outcome, tone=Tone.RISKY, preview=fed)
    luxury = words.luxury(
        spent(fed * state.pack.numbers.luxury_per_good, costs.holding(seat, Good.LUXURY), state)
    )
    if lost:
        in_full = Message("{luxury}, lose {n}", luxury=luxury, n=lost)
    else:
        in_full = Message("{luxury}, lose nobody", luxury=luxury)
    left = city.inhabitants - lost
    return Description(
        Message("Feed {n}", n=fed),
        outcome=Wordings(in_full, briefly),
        preview=fed,
        promise=lambda after: after.cities[seat].inhabitants == left,
    )


def _end_meal(state: State, seat: int, fed_on_luxury: int, referee: Referee) -> None:
    city = state.cities[seat]
    luxury = fed_on_luxury * state.pack.numbers.luxury_per_good
    lost = city.hungry - fed_on_luxury
    if not referee.silent:
        _tell_of_meal(seat, fed_on_luxury, lost, referee)
    city.luxury -= luxury
    city.hungry = 0
    if lost:
        city.inhabitants -= lost
        city.lost_goods += ((Good.INHABITANTS, lost),)


def _tell_of_meal(seat: int, fed_on_luxury: int, lost: int, referee: Referee) -> None:
    if fed_on_luxury:
        fed = words.inhabitants(fed_on_luxury)
        referee.tell(
            Message("{player} feeds {goods} on luxury.", player=who(seat), goods=fed), routine=bool(lost)
        )
    if lost:
        losses = Listing([news.taken_from(seat, Good.INHABITANTS, lost)])
        referee.tell(Message("Hunger takes {losses}.", losses=losses), vital=True, merges=True)


def _finish(state: State, seat: int, building: Building) -> Choice:
    city, numbers, token = state.cities[seat], state.pack.numbers, f"finish {building.id}"
    if not resources.can_pay(city, building.cost, numbers):
        return LazyChoice(token, _describe_finishing, state, seat, building, blocked=True)

    def play(referee: Referee) -> None:
        if not referee.silent:
            price = costs.payment(city, building.cost, numbers)
            told = Message(
                "{player} finishes {tile} for {price}.", player=who(seat), tile=building, price=price
            )
            referee.tell(told, routine=True)
        tiles.finish(city, building, numbers)
        _carry_on(state, seat)

    return LazyChoice(token, _describe_finishing, state, seat, building, play=play)


def _describe_finishing(state: State, seat: int, building: Building) -> Description:
    city, numbers, label = state.cities[seat], state.pack.numbers, Message("Finish {tile}", tile=building)
    if not resources.can_pay(city, building.cost, numbers):
        return costs.blocked(label, city, building.cost)
    return Description(
        label,
        Message("pay {price}", price=costs.payment(city, building.cost, numbers)),
        costs.claimed_payment(state, seat, building.cost, gift=ONE_COIN),
        warning=_crowds_out(state, seat, building),
        promise=costs.finishes(seat, building),
    )


def _crowds_out(state: State, seat: int, building: Building) -> Text:
    """Warns where paying for this building leaves too little for a better one."""
    city, numbers = state.cities[seat], state.pack.numbers
    after = city.clone()
    tiles.finish(after, building, numbers)
    better = [
        Message("{tile} ({prestige})", tile=other, prestige=words.prestige(other.prestige))
        for other in city.unfinished
        if other.prestige > building.prestige
        and resources.can_pay(city, other.cost, numbers)
        and not resources.can_pay(after, other.cost, numbers)
    ]
    return Message("You could then no longer pay for {tiles}.", tiles=Listing(better, "or")) if better else ""


def _remove(state: State, seat: int, building: Building) -> Choice:
    def play(referee: Referee) -> None:
        if not referee.silent:
            referee.tell(_removal(state, seat, building), vital=True, merges=True)
        tiles.lose(state, state.cities[seat], building)
        _carry_on(state, seat)

    return LazyChoice(f"remove {building.id}", _describe_removal, state, seat, building, play=play)


def _removal(state: State, seat: int, building: Building) -> Text:
    player, lost = who(seat), Listing([building])
    if resources.can_pay(state.cities[seat], building.cost, state.pack.numbers):
        return Message("{player} gives up the unfinished {tiles}.", player=player, tiles=lost)
    return Message("{player} cannot pay, and loses the unfinished {tiles}.", player=player, tiles=lost)


def _describe_removal(state: State, seat: int, building: Building) -> Description:
    outcome = costs.lost_prestige(state, seat, [building])
    return Description(Message("Remove {tile}", tile=building), building.worth, outcome, tone=Tone.RISKY)


def _carry_on(state: State, seat: int) -> None:
    state.last_mover = seat
    if not state.cities[seat].unfinished:
        state.done(seat)
