from typing import Annotated

from bot.messages.controls import IN_PAGE, IN_REVISION, AtTable


class More(AtTable, action="more"):
    pass


class ShowSeed(AtTable, action="seed"):
    """Shows the seed's hash, and after the game the seed."""


class Undo(AtTable, action="undo"):
    revision: int = 0  # of the board, so that a double click takes back one move


class AskToPause(AtTable, action="pause"):
    pass


class AskToResume(AtTable, action="resume"):
    pass


class AskToVoid(AtTable, action="void"):
    pass


class Halt(AtTable, action="halt"):
    """Pauses without a vote, in a game that allows that."""


class Ballot(AtTable):
    opened: Annotated[int, IN_REVISION]  # the revision at which the vote began


class Agree(Ballot, action="agree"):
    pass


class Decline(Ballot, action="decline"):
    pass


class OfferSeat(AtTable, action="offer"):
    pass


class StepAway(AtTable, action="away"):
    """Lets the computer play the person's seat."""

    asks_first: Annotated[bool, IN_PAGE] = False  # if a result is at stake


class TakeSeat(AtTable, action="take"):
    seat: int


class TakeSeatBack(AtTable, action="back"):
    pass


class AboutLatePlayer(AtTable):
    seat: int


class ShowRemedies(AboutLatePlayer, action="late"):
    """Shows what can be done about one of several late players."""


class Nudge(AboutLatePlayer, action="nudge"):
    pass


class DecideFor(AboutLatePlayer, action="decide"):
    pass


class OpenSeat(AboutLatePlayer, action="open"):
    pass


class AskToResign(AtTable, action="quit"):
    pass


class Resign(AtTable, action="resign"):
    pass
