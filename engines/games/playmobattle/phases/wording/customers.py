"""Customers in words."""

from functools import partial

from engines.core.choices import Description, Question, Tone
from engines.core.events import Referee
from engines.core.messages import Joined, Message, Text
from engines.core.words import who
from engines.games.playmobattle.phases.question_subjects import Reporting
from engines.games.playmobattle.phases.wording.boxes import by_name, by_space, whose
from engines.games.playmobattle.state import Customers, State


def reporting() -> Description:
    return Description(Message("Report a customer"), tone=Tone.QUIET)


def ask_box() -> Question:
    return Question(Message("Which box did a customer take?"), Reporting())


def box(state: State, at: int) -> Description:
    return by_name(state, at)


def ask_deed(state: State, at: int) -> Question:
    return Question(Message("What did they do with {box}?", box=state.shelf.names[at]), Reporting(at))


def bought(state: State, at: int) -> Description:
    return Description(
        Message("Bought it"),
        outcome=Message("gone for good"),
        warning=Message("That takes {box} out of the game for good.", box=whose(state, at)),
        promise=lambda after: after.units[at] is None,
    )


def moved() -> Description:
    return Description(Message("Moved it"))


def not_moved() -> Description:
    return Description(Message("Moved it"), reason=Message("it can change places with no other"))


def ask_place(at: int) -> Question:
    return Question(Message("To which space did it go?"), Reporting(at, moved=True))


def place(state: State, end: int) -> Description:
    return by_space(state, end, partial(whose, state, end))


def log_visit(state: State, at: int, roll: int, referee: Referee) -> None:
    referee.log(
        Message(
            "A customer picks up {box} and rolls {roll}. A roll of up to {most} buys.",
            box=whose(state, at),
            roll=roll,
            most=state.pack.numbers.buyers_in_six,
        )
    )


def tell_of_sale(state: State, at: int, referee: Referee) -> None:
    if state[at].owner is None:
        referee.tell(_as_reported(state, Message("A customer buys {box}.", box=whose(state, at))))
    else:
        told = Message("A customer buys {box}: −{n} HP.", box=whose(state, at), n=state[at].hit_points)
        referee.tell(_as_reported(state, told), vital=True)


def tell_of_move(state: State, at: int, end: int, referee: Referee) -> None:
    if state.units[end]:
        told = Message("A customer swaps {box} with {other}.", box=whose(state, at), other=whose(state, end))
    else:
        told = Message(
            "A customer moves {box} to {space}.", box=whose(state, at), space=state.shelf.names[end]
        )
    referee.tell(_as_reported(state, told))


def _as_reported(state: State, news: Text) -> Text:
    if state.customers is Customers.REPORTED:
        return Joined([news, Message("{player} reports it.", player=who(state.host))])
    return news
