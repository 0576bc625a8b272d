"""Sentences about a city that a picture and its text form both have. In the picture, each has a colour."""

from bot.render.games.peloponnes.style import DANGER, SAFE, THEME
from engines.core.messages import Joined, Listing, Message, Text, Wordings
from engines.games.peloponnes import words
from engines.games.peloponnes.pack import Building
from engines.games.peloponnes.phases import (
    debts,
    forecast,
    income,
)
from engines.games.peloponnes.phases.scoring import score
from engines.games.peloponnes.state import City, State
from engines.games.peloponnes.text import forecasts

Note = tuple[Text, str]  # words, and their colour
SCORING = Message("A score is the lower of prestige and population.")


def food(state: State, city: City, bid: int = 0) -> list[Note]:
    """The food forecast, while it matters."""
    if not forecasts.food_matters(state):
        return []
    return [
        (forecasts.food(state, city, bid), DANGER if forecast.at_supply(state, city).unfed else THEME.ink)
    ]


def food_in_brief(state: State, city: City) -> list[Note]:
    """The food forecast, in one short sentence unless someone may be lost."""
    if forecasts.food_matters(state) and (enough := forecasts.enough_food(state, city)):
        return [(enough, THEME.ink)]
    return food(state, city)


def supply(state: State, city: City, *, after_paying: bool = False) -> list[Note]:
    """The food forecast, or while the supply round is far off, how things stand."""
    if near := food(state, city):
        return near
    if not (when := forecasts.next_supply(state)):
        return [(Message("No more supply rounds will come."), THEME.ink)]
    stock, mouths = words.food(city.food), words.inhabitants(city.inhabitants)
    if after_paying:
        now = Message("You would have {food} left for {inhabitants}.", food=stock, inhabitants=mouths)
    else:
        now = Message("You have {food} for {inhabitants}.", food=stock, inhabitants=mouths)
    return [(Joined([when, now]), DANGER if city.food < city.inhabitants else THEME.ink)]


def tiles_at_risk(state: State, city: City) -> list[Note]:
    if not forecast.supply_is_near(state):
        return []
    return [(sentence, DANGER) for sentence in forecasts.tiles_at_risk(forecast.at_supply(state, city))]


def means(state: State, city: City) -> Note:
    ahead = forecast.at_supply(state, city)
    if debts.means(ahead) >= debts.Means.LUXURY_OR_FEEDING:
        return debts.outlook(state, city), DANGER
    return debts.outlook(state, city), THEME.ink if ahead.tiles_taken or debts.risks(state, city) else SAFE


def debt(city: City) -> list[Note]:
    if not city.unfinished:
        return []
    owed = Message(
        "You owe {price} for the unfinished {tiles}.",
        price=debts.owed(city).text,
        tiles=Listing(city.unfinished),
    )
    return [(owed, DANGER)]


def _waiting_tile(city: City) -> list[Note]:
    if not isinstance(city.won, Building):
        return []
    return [
        (
            Message(
                "You have won {tile}. It takes {price} to build.", tile=city.won, price=city.won.cost.text
            ),
            SAFE,
        )
    ]


def ahead(state: State, city: City) -> list[Note]:
    """What the hand says of the future, apart from the disasters."""
    notes = [*_waiting_tile(city), *supply(state, city), *debt(city)]
    if city.unfinished and forecast.supply_is_near(state):
        notes.append(means(state, city))
    if forecasts.has_income_ahead(state):
        notes += [(sentence, THEME.ink) for sentence in (*_next_land(state, city), *overflow(state, city))]
    if (own := city.civilisation) and (powers := Joined(own.powers(), "; ")):
        notes.append((Message("{name}: {facts}.", name=own, facts=powers), THEME.ink))
    return notes


def at_a_glance(state: State, city: City) -> list[Note]:
    """The part of `ahead` that the picture of a hand has."""
    notes = [*_waiting_tile(city), *(food_in_brief(state, city) or supply(state, city)), *debt(city)]
    if forecasts.has_income_ahead(state):
        notes += [(sentence, THEME.ink) for sentence in (*_land_needed(city), *overflow(state, city))]
    return notes


def _land_needed(city: City) -> list[Text]:
    if city.takes_any_land or not city.lands:
        return []
    return [
        Message("Your next land must produce {goods}.", goods=words.any_of(sorted(city.lands[-1].produces)))
    ]


def _next_land(state: State, city: City) -> list[Text]:
    if city.takes_any_land:
        return [Message("Any land fits your city.")]
    if not city.lands:
        return [Message("Any land fits as your first.")]
    [needed] = _land_needed(city)
    if not (lands := forecasts.lands_on_offer(state, city)):
        return [needed]
    if fitting := Listing(land for land, fits in lands if fits):
        return [Joined([needed, Message("Fitting this round: {lands}.", lands=fitting)])]
    return [Joined([needed, Message("None fits this round.")])]


def overflow(state: State, city: City) -> list[Text]:
    """A sentence on what the stores will not hold of the next income, if anything."""
    spilt = income.next_overflow(city, state.pack)
    if not (spilt and forecasts.has_income_ahead(state)):
        return []
    goods = words.amounts(spilt)
    return [
        Wordings(
            Message("{goods} of income will become luxury.", goods=goods),
            Message("{goods} will become luxury.", goods=goods),
        )
    ]


def sums(state: State, city: City) -> list[Text]:
    """How both figures come about."""
    own = score(city, numbers := state.pack.numbers)
    return [
        Message(
            "Prestige {n} = {tiles} on tiles + {more} for {coins}.",
            n=own.prestige,
            tiles=own.prestige - own.from_coins,
            more=own.from_coins,
            coins=words.coins(city.coins),
        ),
        Message(
            "Population {n} = {inhabitants} × {rate}.",
            n=own.population,
            inhabitants=words.inhabitants(city.inhabitants),
            rate=numbers.points_per_inhabitant,
        ),
    ]


def own_score(state: State, city: City) -> Text:
    own = score(city, state.pack.numbers)
    if own.prestige == own.population:
        return Message("You score {n}. To raise it, raise both.", n=own.total)
    return Message("You score the lower: {points}.", points=own.text)
