"""A turn's card and main action, and who may take which (ROC-9 to ROC-11)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Menu, Tone, any_open
from engines.core.events import Referee
from engines.core.words import count, listing, who
from engines.games.rococo import acquiring, funding, staffing, tailoring
from engines.games.rococo.errand import Errand, price_words
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.state import Spot, State
from engines.games.rococo.subjects import Actions, Hand


@dataclass(frozen=True, slots=True)
class Action:
    """One of the actions that go on to a question, and that a bonus can grant."""

    menu: Callable[[Errand], Menu]
    detail: Callable[[Errand], str]
    outcome: Callable[[Errand], str]
    impossible: Callable[[Errand], str]
    ranks: tuple[Rank, ...] = tuple(Rank)


def _garments_ready(errand: Errand) -> str:
    names = [choice.label for choice in tailoring.menu(errand).answers()]
    return f"make the {names[0]}" if len(names) == 1 else f"make one of {count(len(names), 'garment')}"


_SKILLED = (Rank.MASTER, Rank.JOURNEYMAN)
ACTIONS = {
    "acquire": Action(
        acquiring.menu,
        lambda errand: (
            f"take a tile of silk, thread or lace; the cheapest is {price_words(acquiring.cheapest(errand))}"
        ),
        lambda _: "a tile",
        lambda _: "there is no tile that you can pay for",
    ),
    "tailor": Action(
        tailoring.menu,
        lambda errand: f"{_garments_ready(errand)}, to rent out or to sell",
        lambda _: "a garment",
        tailoring.why_not,
        _SKILLED,
    ),
    "hire": Action(
        staffing.menu,
        lambda _: "gain an employee and an extra turn; the fewer on offer, the cheaper",
        lambda errand: price_words(staffing.hire_price(errand.state)),
        staffing.why_not,
        (Rank.MASTER,),
    ),
    "fund": Action(
        funding.menu,
        lambda errand: f"buy a decoration for prestige, from {funding.cheapest(errand)} Livre",
        lambda _: "a decoration",
        funding.why_not,
    ),
}


def menu(state: State, seat: int) -> Menu:
    cards = [partial(_play_card, state, seat, card) for card in state.shops[seat].hand]
    return Menu("Which employee works now?", cards, secret=True, about=Hand())


def _play_card(state: State, seat: int, card: Employee) -> Choice:
    def actions() -> Menu:
        errand = Errand(state, seat, state.shops[seat], card, main=True)
        options = [partial(_action, errand, name) for name in ACTIONS]
        options += [partial(_favor, errand), partial(staffing.depute, errand), partial(_rest, errand)]
        return Menu(prompt, options, about=Actions(card))

    def prompt() -> str:
        if len(state.shops[seat].hand) == 1:
            return f"What does the {card.name}, your last card, do?"
        return f"What does your {card.name} do?"

    return Choice(card.id, card.name, card.summary, then=actions, outcome=card.rank.capitalize)


def _action(errand: Errand, name: str) -> Choice:
    action, label = ACTIONS[name], name.capitalize()
    if errand.card.rank not in action.ranks:
        return Choice(name, label, blocked=partial(_needs, action.ranks))
    asked = action.menu(errand)
    if not any_open(asked.options):
        return Choice(name, label, blocked=partial(action.impossible, errand))
    return Choice(
        name,
        label,
        partial(action.detail, errand),
        then=lambda: asked,
        outcome=partial(action.outcome, errand),
    )


def _favor(errand: Errand) -> Choice:
    state, numbers, label = errand.state, errand.state.pack.numbers, "Queen's Favor"
    if errand.card.rank not in _SKILLED:
        return Choice("favor", label, blocked=partial(_needs, _SKILLED))
    if state.favor is not None:
        return Choice("favor", label, blocked=f"{who(state.favor)} has it this round")

    def play(referee: Referee) -> None:
        referee.explain("favor")
        errand.carry_out(
            referee, f"takes the Queen's Favor and gains {numbers.favor_livre} Livre", -numbers.favor_livre
        )
        errand.mark(Spot(favor=True))
        state.favor = errand.seat

    def detail() -> str:
        last = state.round == numbers.rounds
        prize = f"{numbers.favor_prestige} prestige" if last else "act first next round"
        return f"gain {numbers.favor_livre} Livre, and {prize}"

    return Choice("favor", label, detail, play=play, outcome=lambda: f"+{numbers.favor_livre} Livre")


def _can_act(errand: Errand) -> bool:
    others = [*(partial(_action, errand, name) for name in ACTIONS), partial(_favor, errand)]
    return any_open([*others, partial(staffing.depute, errand)])


def _rest(errand: Errand) -> Choice:
    card = errand.card

    def warning() -> str:
        gives = "give only their bonus" if card.bonus else "do nothing"
        if not _can_act(errand):
            return f"No action is open to your {card.name} now, who will {gives}."
        return f"Your {card.name} will {gives}: you lose this turn’s action."

    def story() -> str:
        """That a tailor with silk had no choice would tell what the rack lacks."""
        telling = card.rank in _SKILLED and errand.shop.rack
        return (
            "takes no action"
            if telling or _can_act(errand)
            else "takes no action, since none is open to them"
        )

    play = partial(errand.carry_out, story=story)
    return Choice(
        "no action",
        "No action",
        "give up this turn’s action",
        play=play,
        tone=Tone.QUIET,
        warning=warning,
        passes=True,
    )


def _needs(ranks: tuple[Rank, ...]) -> str:
    return f"needs {listing((rank.with_article for rank in ranks), 'or')}"
