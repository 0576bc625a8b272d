"""A step in words: who decides what, the answers, and what else of the table it takes to choose."""

from bot.render.artist import Section
from bot.render.games.rococo import text
from bot.render.games.rococo.asking import Asking
from engines.core.choices import Choice, Menu
from engines.core.messages import Joined, Message, Text
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.phases import question_subjects as about


def sections(asking: Asking, menu: Menu) -> list[Section]:
    state, shop, summary = asking.state, asking.known_shop, text.summary(asking.state)
    means = [text.means(state, asking.seat), *([text.rack(shop)] if shop and shop.rack else [])]
    opening = Section(summary.title, [menu.prompt, *means, summary.lines[0]])
    answers = Section(Message("Choices"), [_in_words(choice) for choice in asking.choices.values()])
    match menu.about:
        case about.Warehouse(discount):
            return [opening, text.warehouse(state, discount), text.workshop(state, shop)]
        case about.Workshop(discount):
            return [opening, text.workshop(state, shop, discount)]
        case about.Picking() if asking.shop.handed:
            held = Section(Message("Already in your hand"), text.cards(asking.shop.handed))
            return [opening, held, answers, text.workshop(state, shop)]
        case about.Picking() | about.Hand() | about.TileUse() | about.Trading() | about.SilkSale():
            return [opening, answers, text.workshop(state, shop)]
        case about.Actions(card) | about.Deputing(card):
            return [opening, Section(Message("Employee"), text.cards([card])), answers]
        case about.Making() | about.Sites(Ornament.MUSICIAN):
            return [opening, answers, text.halls(state)]
        case about.Spaces(_, hall):
            return [opening, answers, Section(Message("Hall"), [text.hall(state, hall)])]
        case about.Decorations():
            return [opening, answers, text.musicians(state), text.decorations(state)]
        case about.Sites():
            return [opening, answers, text.decorations(state)]
    return [opening, answers]


def _in_words(choice: Choice) -> Text:
    if choice.blocked:
        return Message("{choice} is closed: {reason}.", choice=choice.label, reason=choice.reason)
    name = Joined([choice.label, choice.outcome], ": ")
    if not choice.detail:
        return Message("{choice}.", choice=name)
    return Message("{choice} ({detail})", choice=name, detail=choice.detail)
