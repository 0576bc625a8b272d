"""A turn's card and main action, and who may take which (ROC-9 to ROC-11)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engines.core.choices import Choice, Menu, Option, Tone, any_open
from engines.core.events import Referee
from engines.core.words import who
from engines.games.rococo import acquiring, funding, staffing, tailoring
from engines.games.rococo.errand import Errand
from engines.games.rococo.pack import Employee, Rank
from engines.games.rococo.state import State


@dataclass(frozen=True, slots=True)
class Action:
    """One of the actions that go on to a question, and that a bonus can grant."""

    options: Callable[[Errand], list[Option]]
    prompt: Callable[[Errand], str]
    detail: str
    impossible: str
    ranks: tuple[Rank, ...] = tuple(Rank)
    commits: bool = False  # its question ends the move, so it is asked even if it has one answer


_SKILLED = (Rank.MASTER, Rank.JOURNEYMAN)
ACTIONS = {
    "acquire": Action(
        acquiring.options, acquiring.prompt, "buy silk, thread or lace", "no tile that you can pay for"
    ),
    "tailor": Action(
        tailoring.options,
        lambda _: tailoring.PROMPT,
        "make a garment, to rent or sell",
        "no garment that you can make; your hand shows what each lacks",
        _SKILLED,
    ),
    "hire": Action(
        staffing.options,
        lambda _: staffing.PROMPT,
        "one more card, this round too",
        "nobody whom you can pay",
        (Rank.MASTER,),
        commits=True,
    ),
    "fund": Action(
        funding.options, lambda _: funding.PROMPT, "buy a decoration", "no decoration that you can fund"
    ),
}


def menu(state: State, seat: int) -> Menu:
    cards = [partial(_play_card, state, seat, card) for card in state.shops[seat].hand]
    return Menu("Play an employee: one action, then the card's bonus.", cards, secret=True)


def _play_card(state: State, seat: int, card: Employee) -> Choice:
    def actions() -> Menu:
        errand = Errand(state, seat, state.shops[seat], card, main=True)
        options = [partial(_action, errand, name) for name in ACTIONS]
        options += [partial(_favor, errand), partial(staffing.depute, errand), partial(_rest, errand)]
        return Menu(lambda: f"What does your {card.name} do? You have {errand.shop.livre} Livre.", options)

    return Choice(card.id, card.name, card.summary, then=actions)


def _action(errand: Errand, name: str) -> Choice:
    action, label = ACTIONS[name], name.capitalize()
    if errand.card.rank not in action.ranks:
        return Choice(name, label, blocked=_needs(action.ranks))
    options = action.options(errand)
    if not any_open(options):
        return Choice(name, label, blocked=action.impossible)
    return Choice(
        name,
        label,
        action.detail,
        then=partial(Menu, partial(action.prompt, errand), options, always_ask=action.commits),
    )


def _favor(errand: Errand) -> Choice:
    state, numbers, label = errand.state, errand.state.pack.numbers, "Queen's Favor"
    if errand.card.rank not in _SKILLED:
        return Choice("favor", label, blocked=_needs(_SKILLED))
    if state.favor is not None:
        return Choice("favor", label, blocked=f"{who(state.favor)} has it this round")

    def play(referee: Referee) -> None:
        errand.carry_out(
            referee, f"wins the Queen's Favor and {numbers.favor_livre} Livre", -numbers.favor_livre
        )
        state.favor = errand.seat

    last = state.round == numbers.rounds
    prize = f"{numbers.favor_prestige} prestige" if last else "you act first next round"
    return Choice("favor", label, f"{numbers.favor_livre} Livre, and {prize}", play=play)


def _rest(errand: Errand) -> Choice:
    play = partial(errand.carry_out, story="takes no action")
    return Choice("no action", "No action", play=play, tone=Tone.QUIET)


def _needs(ranks: tuple[Rank, ...]) -> str:
    return f"needs a {' or '.join(rank.capitalize() for rank in ranks)}"
