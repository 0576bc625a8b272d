from typing import Annotated

from bot.messages.controls import IN_PAGE, IN_REVISION, IN_SEAT, Control, Paged


class NewLeague(Control):
    """What `/league new` was given beside the form."""

    repeats: Annotated[bool, IN_SEAT]
    division: Annotated[int, IN_PAGE]  # the most players in one


class OpenLeagueForm(NewLeague, action="leagueform"):
    pass


class CreateLeague(NewLeague, action="leaguenew"):
    pass


class ListLeagues(Paged, action="leagues"):
    pass


class AtLeague(Control):
    league: Annotated[int, IN_REVISION]


class ShowLeague(AtLeague, action="league"):
    pass


class SignUp(AtLeague, action="signup"):
    pass


class AskToWithdraw(AtLeague, action="leaguequit"):
    pass


class Withdraw(AtLeague, action="withdraw"):
    pass


class ShowStandings(AtLeague, Paged, action="standings"):
    pass


class ShowGames(AtLeague, Paged, action="fixtures"):
    pass


class ShowLeagueRules(AtLeague, action="leaguerules"):
    pass


class CancelLeague(AtLeague, action="leaguecancel"):
    pass
