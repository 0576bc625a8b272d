"""What the buttons of a league's messages do."""

from functools import partial

from bot.commands.gm.guard import moderator
from bot.commands.permissions import can_see
from bot.commands.reply import Handler, Reply
from bot.features.league import panel, pictures, poster
from bot.features.league.setting_up import Form
from bot.jobs import drawing
from bot.panels import moderation, text
from bot.panels.controls import Action, Control
from bot.panels.post import Post, page_of, page_turners, rows
from engines.club.leagues import standings
from engines.club.service import Club
from engines.core.errors import Refusal
from engines.store.league_models import League, Stage


def _may_see(reply: Reply, league: League) -> bool:
    return league.number_of(reply.user_id) is not None or can_see(reply.interaction, league.channel_id)


async def _league(club: Club, reply: Reply, control: Control) -> League:
    league = await club.leagues.get(reply.guild_id, control.revision)
    if not _may_see(reply, league):
        raise Refusal("That league is in a channel that you cannot see.")
    return league


async def list_leagues(club: Club, reply: Reply, control: Control) -> None:
    found = await club.leagues.of_server(reply.guild_id)
    seen = [league for league in found if _may_see(reply, league)]
    await reply.show(panel.listed(reply.tables.games, seen, control.page))


async def _show(club: Club, reply: Reply, control: Control) -> None:
    await reply.send(await poster.compose(reply.tables, await _league(club, reply, control), now=True))


async def _sign_up(club: Club, reply: Reply, control: Control) -> None:
    league = await _league(club, reply, control)
    league = await club.leagues.sign_up(reply.guild_id, league.id, reply.user_id, reply.name)
    starts = f"It starts <t:{int(league.terms.starts_at)}:R>, and I will ping you at your first table."
    await reply.send(Post([f"You are signed up for {panel.name(league)}. {starts}"]))


async def _ask_to_withdraw(club: Club, reply: Reply, control: Control) -> None:
    league = await _league(club, reply, control)
    if league.stage is not Stage.RUNNING or league.number_of(reply.user_id) in (None, *standings.out(league)):
        await _withdraw(club, reply, control)
        return
    question = (
        f"Withdraw from {panel.name(league)} for good? "
        "You resign your running games, which costs rating, and forfeit the rest."
    )
    await reply.send(moderation.confirmation(question, "Withdraw", panel.control(Action.WITHDRAW, league)))


async def _withdraw(club: Club, reply: Reply, control: Control) -> None:
    league = await club.leagues.withdraw(reply.guild_id, control.revision, reply.user_id)
    await reply.show(Post([f"You have withdrawn from {panel.name(league)}."]))


async def _standings(club: Club, reply: Reply, control: Control) -> None:
    """Shows the standings, which open at the page that shows the person."""
    league = await _league(club, reply, control)
    if not league.rounds:
        raise Refusal("This league has not started.")
    pages, own = pictures.pages(league), league.number_of(reply.user_id)
    usual = next((number for number, page in enumerate(pages, 1) if own in page.entrants), 1)
    number = min(control.page or usual, len(pages))
    picture = await drawing.picture(reply.tables, reply.work_owner, pages[number - 1].paint, now=True)
    await (reply.show if control.page else reply.send)(
        Post([picture, *rows(*page_turners(control, number, len(pages)))])
    )


async def _games(club: Club, reply: Reply, control: Control) -> None:
    league = await _league(club, reply, control)
    shown, turners = page_of(panel.games_of(league, reply.user_id), control, panel.MATCHES_ON_A_PAGE)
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
    await (reply.show if control.page else reply.send)(Post([words, *rows(*turners)]))


async def _rules(club: Club, reply: Reply, control: Control) -> None:
    await reply.send(panel.rules(await _league(club, reply, control)))


async def _cancel(club: Club, reply: Reply, control: Control) -> None:
    league = await club.leagues.cancel(await moderator(reply), control.revision)
    await reply.show(Post([f"{panel.name(league)} is cancelled."]))


def handlers(club: Club, form: Form) -> dict[Action, Handler]:
    own = {
        Action.LEAGUES: list_leagues,
        Action.LEAGUE: _show,
        Action.SIGN_UP: _sign_up,
        Action.ASK_TO_WITHDRAW: _ask_to_withdraw,
        Action.WITHDRAW: _withdraw,
        Action.STANDINGS: _standings,
        Action.FIXTURES: _games,
        Action.LEAGUE_RULES: _rules,
        Action.LEAGUE_CANCEL: _cancel,
    }
    of_form: dict[Action, Handler] = {Action.LEAGUE_FORM: form.open, Action.LEAGUE_NEW: form.submit}
    return of_form | {action: partial(handler, club) for action, handler in own.items()}
