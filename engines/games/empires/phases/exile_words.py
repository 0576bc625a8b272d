"""The questions and the news of exile: where leaders return, minor factions, and the uprising."""

from collections.abc import Sequence
from functools import partial

from engines.core.choices import Description, Presume, Question
from engines.core.events import Referee
from engines.core.messages import Joined, Listing, Message, Text, name_of
from engines.core.words import who
from engines.games.empires import words
from engines.games.empires.pack import Minor
from engines.games.empires.phases import amount_forms
from engines.games.empires.phases.question_subjects import Party, Scene
from engines.games.empires.state import Flight, State
from engines.games.empires.units import Squad


def ask_where_leaders_return() -> Question:
    return Question(Message("Where do your leaders return?"), Scene.RETURN)


def returned(state: State, seat: int, place: int, squad: Squad) -> Text:
    units, where = words.squad(squad), state.ground.name(place)
    return Message("{player} gets {units} back in {place}.", player=who(seat), units=units, place=where)


def ask_for_minor() -> Question:
    return Question(Message("You have lost your home. Who helps you?"), Scene.MINOR)


def minor(ally: Minor) -> Description:
    return Description(name_of(ally), ally.effect)


def allied(seat: int, ally: Minor) -> Text:
    return Message("{player}, in exile, allies with the {ally}.", player=who(seat), ally=ally)


def home_again(seat: int, ally: Minor) -> Text:
    return Message("{player} is home again, without the {ally}.", player=who(seat), ally=ally)


def tell_uprising(
    state: State, seat: int, risen: Squad, rolls: Sequence[int], turned: Squad, referee: Referee
) -> None:
    if rolls:
        dice = Message(
            "🎲 The occupiers change sides on 4+ and roll {dice}: that turns {units}.",
            dice=Listing(rolls, "commas"),
            units=words.squad(turned),
        )
        referee.tell(dice, routine=True)
    home, units = state.ground.name(state.ground.homes[seat]), words.units(sum(risen))
    referee.tell(
        Message("{player} rises up in {place} with {units}!", player=who(seat), place=home, units=units)
    )


def fled(state: State, seat: int, haven: int | None, squad: Squad) -> Text:
    player, units = state.name(seat), words.squad(squad)
    if haven is None:
        return Message("{player} has nowhere to flee, and loses {units}.", player=player, units=units)
    place = state.ground.name(haven)
    return Message("{player} flees to {place} with {units}.", player=player, place=place, units=units)


def ask_where_to_flee(state: State, flight: Flight) -> Question:
    prompt = Joined(
        [
            Message("An uprising drives you out of {place}.", place=state.ground.name(flight.place)),
            Message("Where do you flee?"),
        ]
    )
    return Question(prompt, Scene.FLIGHT, otherwise=Message("Send only some…"))


def haven(state: State, place: int) -> Description:
    return Description(state.ground.label(place), presume=Presume.FIRST)


def ask_who_flees(state: State, party: Party) -> Question:
    prompt = Message("Who flees to {place}?", place=state.ground.name(party.place))
    return Question(prompt, party, form=partial(amount_forms.split, party.among))
