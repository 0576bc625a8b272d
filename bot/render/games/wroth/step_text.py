"""A step in words: all that its picture shows and its buttons do not say."""

from bot.render.artist import Section
from bot.render.games.wroth import text
from engines.core.choices import Choice, Menu, Tone
from engines.core.messages import Joined, Message, Text
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases.preview import preview_of
from engines.games.wroth.phases.question_subjects import Gathering, Inside, Plain, Spending, Where
from engines.games.wroth.state import State

_MOST_EXPLAINED = 8


def sections(state: State, seat: int, menu: Menu) -> list[Section]:
    about = menu.about
    summary = text.summary(state, _subject(state, seat, about))
    match about:
        case Where() | Gathering():
            return [summary, Section(Message("In use"), _in_use(state, seat, about)), text.island(state)]
        case Inside():
            places = [about.region] if about.origin is None else [about.region, about.origin]
            scene = Section(Message("As it stands"), [text.place(state, place) for place in places])
            return [summary, scene, *_options(menu)]
        case Spending():
            return [summary, *text.dice_in_play(state)]
        case Plain.FEAT:
            return [
                summary,
                *_options(menu),
                Section(Message("Your faction"), [state.armies[seat].faction.summary]),
            ]
        case Plain.VOTE | Plain.DUEL:
            return [summary, *_options(menu)]
    stocks = Section(state.name(seat), [text.stocks(state, seat)])
    return [summary, stocks, *_options(menu), *text.dice_in_play(state), text.island(state)]


def _subject(state: State, seat: int, about: object) -> Text:
    means = about.order.title if isinstance(about, Where | Gathering | Inside) else ""
    return Joined([Message("{player} decides", player=state.name(seat)), means], " · ")


def _in_use(state: State, seat: int, about: Where | Gathering) -> list[Text]:
    means, rule = about.order.means, about.effect.text if isinstance(about, Where) and about.effect else ""
    if isinstance(means, Elite):
        rule = text.elite_on_offer(state, seat, means)
    elif isinstance(means, Ability | Feat):
        rule = means.text
    return [Joined([rule, text.stocks(state, seat)])]


def _options(menu: Menu) -> list[Section]:
    """What the first few answers do. Explain has them all."""
    choices = [choice for choice in menu.answers() if choice.tone is not Tone.QUIET and choice.detail]
    lines = [text.entry(_named(choice), choice.detail) for choice in choices[:_MOST_EXPLAINED]]
    return [Section(Message("The options"), lines)] if lines else []


def _named(choice: Choice) -> Text:
    preview = preview_of(choice)
    if preview and preview.letter:
        return Message("{letter} ({choice})", letter=preview.letter, choice=choice.label)
    return choice.label
