"""What the buttons of a league's messages do."""

from bot import drawing
from bot.features.league import controls, delivery, matches, panel, pictures, rules
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.post import Post, packed, page_of, page_turners, rows
from bot.messages.titles import go_to
from engines.club.leagues import standings
from engines.core.errors import Refusal
from engines.core.messages import Message
from engines.store.models.league import League, Stage


async def _league(reply: Reply, control: controls.AtLeague) -> League:
    league = await reply.club.leagues.get(reply.guild_id, control.league)
    if not await reply.viewer.may_see_league(league):
        raise Refusal(Message("That league is in a channel that you cannot see."))
    return league


async def list_leagues(reply: Reply, control: controls.ListLeagues) -> None:
    found = await reply.club.leagues.of_server(reply.guild_id)
    seen = [league for league in found if await reply.viewer.may_see_league(league)]
    await reply.show_page(control, panel.listed(reply.say, reply.tables.games, seen, control.page))


async def show(reply: Reply, control: controls.ShowLeague) -> None:
    league = await _league(reply, control)
    await reply.send(await delivery.compose(reply.say, reply.tables, league, reply.user_id))


async def sign_up(reply: Reply, control: controls.SignUp) -> None:
    league = await _league(reply, control)
    league = await reply.club.leagues.sign_up(reply.guild_id, league.id, reply.user_id, reply.name)
    words = Message(
        "You are signed up for **{league}**. It starts {countdown}, and I will ping you at your first table.",
        league=league.title,
        countdown=text.moment(league.terms.starts_at),
    )
    await reply.show(Post([reply.say(words)]))


async def ask_to_withdraw(reply: Reply, control: controls.AskToWithdraw) -> None:
    league = await _league(reply, control)
    if league.stage is not Stage.RUNNING or league.number_of(reply.user_id) in (None, *standings.out(league)):
        await withdraw(reply, control)
        return
    question = Message(
        "Withdraw from **{league}** for good? You resign your running games, which costs rating, and forfeit the rest.",
        league=league.title,
    )
    await reply.show(confirmation(reply.say, question, Message("Withdraw"), controls.Withdraw(league.id)))


async def withdraw(reply: Reply, control: controls.AtLeague) -> None:
    league = await reply.club.leagues.withdraw(reply.guild_id, control.league, reply.user_id)
    await reply.show(Post([reply.say(Message("You have withdrawn from **{league}**.", league=league.title))]))


async def show_standings(reply: Reply, control: controls.ShowStandings) -> None:
    """Shows the standings, which open at the page that shows the person."""
    league = await _league(reply, control)
    if not league.rounds:
        raise Refusal(Message("This league has not started."))
    pages, own = pictures.pages(reply.say.plain, league), league.number_of(reply.user_id)
    usual = next((number for number, page in enumerate(pages, 1) if own in page.entrants), 1)
    number = min(control.page or usual, len(pages))
    picture = await drawing.picture(reply.tables, reply.work_owner, pages[number - 1].paint, now=True)
    await reply.show_page(
        control, Post([picture, *rows(*page_turners(reply.say, control, number, len(pages)))])
    )


async def games(reply: Reply, control: controls.ShowGames) -> None:
    """Lists the league's games. Under them, each of the person's own that is running has its button."""
    league, say = await _league(reply, control), reply.say
    shown, turners = page_of(say, matches.in_order(league, reply.user_id), control, matches.ON_A_PAGE)
    lines, own = [say(matches.heading(league, reply.user_id))], []
    for number, match in shown:
        table = await reply.tables.directory.table(match.table_id or 0)
        if table and not await reply.viewer.may_see(table):
            lines.append(matches.hidden_entry(say, league, number))
            continue
        place = await reply.courier.place_of(table) if table else None
        link = text.link(table, place) if table else None
        lines.append(matches.entry(say, reply.tables.games, league, number, match, link))
        if table and not match.places and league.number_of(reply.user_id) in match.seated:
            own.append(go_to(say, table, place, Message("Go to table {table}", table=table.id)))
    [words, *_] = text.paginate(lines, 3900)
    await reply.show_page(control, Post([words, *rows(*turners), *packed(*own)]))


async def show_rules(reply: Reply, control: controls.ShowLeagueRules) -> None:
    await reply.send(rules.post(reply.say, await _league(reply, control)))


async def cancel(reply: Reply, control: controls.CancelLeague) -> None:
    league = await reply.club.leagues.cancel(await moderator(reply), control.league)
    await reply.show(Post([reply.say(Message("**{league}** is cancelled.", league=league.title))]))
