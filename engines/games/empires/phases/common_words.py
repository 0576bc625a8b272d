"""The answers that several questions share."""

from engines.core.choices import Description
from engines.core.messages import Message, Wordings
from engines.games.empires.state import State


def place(state: State, at: int) -> Description:
    return Description(Wordings(state.ground.label(at), state.ground.layout.names[at]))


def everyone() -> Description:
    return Description(Message("All"))


def some() -> Description:
    return Description(Message("Some…"))
