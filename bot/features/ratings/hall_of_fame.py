"""The winners of a server's leagues: a few in `/stats`, and all behind its button."""

from bot.features.ratings.controls import ShowHallOfFame
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.post import Part, Post, page_of, rows
from engines.club.leagues.champions import Champion
from engines.core.messages import Joined, Message, Plural, Text

_IN_STATS, _ON_A_PAGE = 3, 6
_HEADING = Message("Hall of fame")


async def _champions(reply: Reply) -> list[Champion]:
    found = await reply.club.leagues.champions(reply.guild_id)
    return [each for each in found if await reply.viewer.may_see_league(each.league)]


def _entry(champion: Champion) -> Text:
    return Message(
        "🏆 {name} · {league}", name=text.person(champion.entrant.name), league=champion.league.title
    )


async def summary(reply: Reply, user_id: int) -> list[Part]:
    """The latest winners, and how many leagues this person has won. It is empty until someone has won one."""
    if not (champions := await _champions(reply)):
        return []
    say = reply.say
    lines: list[Text] = [say.heading(_HEADING), *map(_entry, champions[:_IN_STATS])]
    if own := [each.entrant for each in champions if each.entrant.user_id == user_id]:
        name = text.person(own[0].name)
        lines.append(Plural("{name} has won {n} league.", "{name} has won {n} leagues.", len(own), name=name))
    if len(champions) <= _IN_STATS:
        return [say.lines(lines)]
    return [say.lines(lines), *rows(say.button(ShowHallOfFame(), Message("All winners")))]


async def show(reply: Reply, control: ShowHallOfFame) -> None:
    say = reply.say
    shown, turners = page_of(say, await _champions(reply), control, _ON_A_PAGE)
    lines: list[Text] = [
        Joined([_entry(each), text.moment(each.league.ended_at, "d") if each.league.ended_at else ""], " · ")
        for each in shown
    ]
    words = say.lines([say.title(_HEADING), *(lines or [Message("Nobody has won a league yet.")])])
    await reply.show_page(control, Post([words, *rows(*turners)]))
