"""The picture for each question, by what it is about."""

from collections.abc import Sequence

from bot.render.artist import Section, Sheet
from bot.render.games.peloponnes import bids, civilisations, growth, hardship, offer, outlook, text
from engines.core.choices import Menu
from engines.games.peloponnes.phases import question_subjects
from engines.games.peloponnes.state import State


def draw(state: State, names: Sequence[str], seat: int, menu: Menu) -> Sheet:
    choices = menu.choices()
    said = text.options(choices)
    match menu.about:
        case question_subjects.Founding():
            return Sheet("board", civilisations.draw(state), text.board(state))
        case question_subjects.Auction(displaced):
            canvas, said = offer.draw(state, names, seat, displaced), text.offer(state)
            said = Section("On offer", [*said.lines, *(words for words, _ in outlook.notes(state, seat))])
        case question_subjects.Amount(tile, lowest):
            canvas = bids.amounts(state, names, seat, tile, lowest)
            said = Section(
                tile.name, [tile.text, *(words for words, _ in bids.remarks(state, seat, tile, lowest))]
            )
        case question_subjects.DoomedBid(tile, amount):
            canvas, said = bids.doomed(state, names, seat, tile, amount), Section(tile.name, [tile.text])
        case question_subjects.Placement(building):
            canvas = growth.placement(state, names, seat, building, choices)
            said = Section(building.name, [building.text, *said.lines])
        case question_subjects.ChosenIncome():
            canvas = growth.chosen_income(state, names, seat, choices)
        case question_subjects.Hunger(most):
            canvas = hardship.hunger(state, names, seat, most, choices)
        case question_subjects.Finishing():
            canvas = hardship.finishing(state, names, seat, choices)
        case question_subjects.Rescue(abandoned):
            canvas = hardship.rescue(state, names, seat, abandoned, choices[0])
        case other:
            raise ValueError(f"There is no picture for {other!r}.")
    return Sheet("step", canvas, [said, text.stock(state, seat)])
