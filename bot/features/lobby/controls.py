from typing import Annotated

from bot.messages.controls import IN_KEY, IN_PAGE, AtTable, Control


class NewTable(Control, action="new"):
    game: Annotated[str, IN_KEY]


class Learn(Control, action="learn"):
    game: Annotated[str, IN_KEY] = ""  # without one, the control is a list of games


class Rematch(AtTable, action="rematch"):
    pass


class Join(AtTable, action="join"):
    off_lobby: Annotated[bool, IN_PAGE] = (
        False  # it stands on another message, so its click needs an answer of its own
    )


class Leave(AtTable, action="leave"):
    off_lobby: Annotated[bool, IN_PAGE] = False


class DeclineInvitation(AtTable, action="nothanks"):
    off_lobby: Annotated[bool, IN_PAGE] = False


class Start(AtTable, action="start"):
    off_lobby: Annotated[bool, IN_PAGE] = False


class AddComputer(AtTable, action="add"):
    pass


class RemoveComputer(AtTable, action="remove"):
    pass


class ShowPlayers(AtTable, action="players"):
    pass


class SetSeats(AtTable, action="seats"):
    pass


class Invite(AtTable, action="invite"):
    pass


class Uninvite(AtTable, action="uninvite"):
    pass


class ShowSettings(AtTable, action="settings"):
    pass


class SetOption(AtTable, action="set"):
    setting: Annotated[str, IN_KEY]
    among_players: Annotated[bool, IN_PAGE] = False  # it stands in the Players panel


class PickFaction(AtTable, action="faction"):
    pass
