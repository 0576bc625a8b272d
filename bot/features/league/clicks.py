"""What the buttons of a league's messages do."""

from bot import drawing
from bot.features.league import controls, delivery, panel, pictures
from bot.interactions.moderators import moderator
from bot.interactions.permissions import can_see
from bot.interactions.reply import Reply
from bot.messages import text
from bot.messages.confirmation import confirmation
from bot.messages.markdown import Markup
from bot.messages.post import Post, page_of, page_turners, rows
from bot.messages.writer import UNSTATED
from engines.club.leagues import standings
from engines.core.errors import Refusal
from engines.store.models.league import League, Stage


def _may_see(reply: Reply, league: League) -> bool:
    return league.number_of(reply.user_id) is not None or can_see(reply.interaction, league.channel_id)


async def _league(reply: Reply, control: controls.AtLeague) -> League:
    league = await reply.club.leagues.get(reply.guild_id, control.league)
    if not _may_see(reply, league):
        raise Refusal("That league is in a channel that you cannot see.")
    return league


async def list_leagues(reply: Reply, control: controls.ListLeagues) -> None:
    found = await reply.club.leagues.of_server(reply.guild_id)
    seen = [league for league in found if _may_see(reply, league)]
    await reply.show(panel.listed(reply.tables.games, seen, control.page))


async def show(reply: Reply, control: controls.ShowLeague) -> None:
    await reply.send(await delivery.compose(reply.tables, await _league(reply, control), now=True))


async def sign_up(reply: Reply, control: controls.SignUp) -> None:
    league = await _league(reply, control)
    league = await reply.club.leagues.sign_up(reply.guild_id, league.id, reply.user_id, reply.name)
    starts = f"It starts <t:{int(league.terms.starts_at)}:R>, and I will ping you at your first table."
    await reply.send(Post([f"You are signed up for {panel.name(league)}. {starts}"]))


async def ask_to_withdraw(reply: Reply, control: controls.AskToWithdraw) -> None:
    league = await _league(reply, control)
    if league.stage is not Stage.RUNNING or league.number_of(reply.user_id) in (None, *standings.out(league)):
        await withdraw(reply, control)
        return
    question = (
        f"Withdraw from {panel.name(league)} for good? "
        "You resign your running games, which costs rating, and forfeit the rest."
    )
    await reply.send(confirmation(reply.say, Markup(question), "Withdraw", controls.Withdraw(league.id)))


async def withdraw(reply: Reply, control: controls.AtLeague) -> None:
    league = await reply.club.leagues.withdraw(reply.guild_id, control.league, reply.user_id)
    await reply.show(Post([f"You have withdrawn from {panel.name(league)}."]))


async def show_standings(reply: Reply, control: controls.ShowStandings) -> None:
    """Shows the standings, which open at the page that shows the person."""
    league = await _league(reply, control)
    if not league.rounds:
        raise Refusal("This league has not started.")
    pages, own = pictures.pages(league), league.number_of(reply.user_id)
    usual = next((number for number, page in enumerate(pages, 1) if own in page.entrants), 1)
    number = min(control.page or usual, len(pages))
    picture = await drawing.picture(reply.tables, reply.work_owner, pages[number - 1].paint, now=True)
    await reply.show_page(
        control, Post([picture, *rows(*page_turners(UNSTATED, control, number, len(pages)))])
    )


async def games(reply: Reply, control: controls.ShowGames) -> None:
    league = await _league(reply, control)
    shown, turners = page_of(
        UNSTATED, panel.games_of(league, reply.user_id), control, panel.MATCHES_ON_A_PAGE
    )
    plays = league.number_of(reply.user_id) is not None
    lines = [f"{panel.name(league)}: games, yours first" if plays else f"{panel.name(league)}: games"]
    for number, match in shown:
        table = await reply.tables.directory.table(match.table_id or 0)
        if table and not await reply.viewer.may_see(table):
            lines.append(
                f"-# {pictures.round_name(league, number)}\nThis game is in a place that you cannot see."
            )
            continue
        link = text.link(table, await reply.courier.place_of(table)) if table else None
        lines.append(panel.match_line(reply.tables.games, league, number, match, link))
    [words, *_] = text.paginate(lines, 3900)
    await reply.show_page(control, Post([words, *rows(*turners)]))


async def rules(reply: Reply, control: controls.ShowLeagueRules) -> None:
    await reply.send(panel.rules(await _league(reply, control)))


async def cancel(reply: Reply, control: controls.CancelLeague) -> None:
    league = await reply.club.leagues.cancel(await moderator(reply), control.league)
    await reply.show(Post([f"{panel.name(league)} is cancelled."]))
