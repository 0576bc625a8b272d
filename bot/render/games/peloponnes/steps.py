"""The picture and the text form for each question, by what it is about."""

from collections.abc import Sequence

from bot.render.artist import Section, Sheet
from bot.render.games.peloponnes import (
    bids,
    civilisations,
    growth,
    hardship,
    legend,
    notes,
    offer,
    step_notes,
    text,
)
from bot.render.games.peloponnes.notes import Note
from engines.core.choices import Choice, Menu
from engines.core.messages import Joined, Message, Text, name_of
from engines.core.writer import Writer
from engines.games.peloponnes import words
from engines.games.peloponnes.pack import Building, Tile
from engines.games.peloponnes.phases import disasters, question_subjects
from engines.games.peloponnes.state import State


def draw(say: Writer, state: State, seat: int, menu: Menu) -> Sheet:
    city, remarks, before, after = state.cities[seat], list[Note](), list[Section](), list[Section]()
    match menu.about:
        case question_subjects.Founding():
            return Sheet("board", civilisations.draw(say, state), text.board(state), legend.board(state))
        case question_subjects.Auction(displaced):
            subject, remarks, before = (
                text.offer(state, city),
                step_notes.before_bidding(state, seat),
                [text.chits(state)],
            )
            canvas = offer.draw(say, state, seat, displaced)
        case question_subjects.Amount(tile, lowest):
            subject, remarks = text.about_tile(state, tile), step_notes.bid(state, seat, tile, lowest)
            canvas = bids.amounts(say, state, seat, tile, lowest, remarks)
        case question_subjects.DoomedBid(tile, amount):
            subject, remarks = text.about_tile(state, tile), [step_notes.doom(state, seat, tile)]
            canvas = bids.doomed(say, state, seat, tile, amount, menu.choices()[0], remarks)
        case question_subjects.Placement(building):
            options = _ways_to_build(state, seat, building, menu)
            canvas = growth.placement(say, state, seat, building, options)
            subject = text.about_tile(state, building)
            after = [Section(choice.label, [note for note, _ in own]) for choice, own in options if own]
        case question_subjects.ChosenIncome():
            subject, remarks = Section(Message("Income of choice"), []), step_notes.chosen_income(state, city)
            canvas = growth.chosen_income(say, state, seat, menu.choices(), remarks)
        case question_subjects.Hunger():
            canvas = hardship.hunger(say, state, seat, menu.choices())
            subject, remarks = Section(Message("Supply"), step_notes.meal(state, city)), notes.debt(city)
        case question_subjects.Finishing():
            canvas = hardship.finishing(say, state, seat, menu.choices())
            subject, remarks = (
                Section(Message("Unfinished"), [*map(_debt, city.unfinished)]),
                step_notes.finishing(city),
            )
        case question_subjects.Rescue(abandoned):
            remarks, disaster = step_notes.rescue(state, seat, abandoned), disasters.striking(state)
            canvas = hardship.rescue(say, state, seat, abandoned, menu.choices(), remarks)
            left = [tile for tile in disasters.at_stake(state, seat)[0] if tile not in abandoned]
            price = disasters.price_of_keeping(disaster, state.pack.numbers)
            subject = Section(words.DISASTER_TITLES[disaster], [price, *text.worths(city, left)])
        case other:
            raise ValueError(f"There is no picture for {other!r}.")
    key = legend.step(state, seat, _tiles_shown(state, seat, menu))
    sections = text.step(state, seat, subject, remarks, before, after)
    return Sheet("step", canvas, sections, key)


def _tiles_shown(state: State, seat: int, menu: Menu) -> Sequence[Tile]:
    match menu.about:
        case question_subjects.Auction():
            return [lot.tile for lot in state.lots]
        case question_subjects.Amount(tile) | question_subjects.DoomedBid(tile):
            return [tile]
        case question_subjects.Placement(building):
            return [building]
        case question_subjects.Finishing():
            return state.cities[seat].unfinished
        case question_subjects.Rescue():
            return disasters.at_stake(state, seat)[0]
    return []


def _ways_to_build(
    state: State, seat: int, building: Building, menu: Menu
) -> list[tuple[Choice, list[Note]]]:
    return [
        (choice, step_notes.way_to_build(state, state.cities[seat], building, choice))
        for choice in menu.choices()
    ]


def _debt(building: Building) -> Text:
    cost = Message("takes {goods} to build", goods=building.cost.text)
    return text.named(name_of(building), Joined([building.worth, cost], "; "))
