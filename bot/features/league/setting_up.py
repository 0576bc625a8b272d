"""The form with which a moderator sets a league up."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime

import discord
from discord import ui

from bot.features.league import rules
from bot.features.league.controls import CreateLeague, OpenLeagueForm
from bot.interactions import permissions
from bot.interactions.moderators import moderator
from bot.interactions.reply import Reply, refusal_line
from bot.messages import pop_ups, text
from bot.messages.post import Post, rows
from engines.club.leagues import dates
from engines.club.leagues.terms import PACES_ALLOWED
from engines.core import zones
from engines.core.dates import shown
from engines.core.errors import Refusal
from engines.core.messages import Message, Plural, Text
from engines.core.setup import Value
from engines.store.models.league import Format, Terms
from engines.tables.lobby import tidy_name


@dataclass(frozen=True, slots=True)
class Draft:
    name: str = ""
    format: str = Format.ROUND_ROBIN
    games: tuple[str, ...] = ()
    players: str = "2"
    pace: str = "daily"
    dates: str = ""


def home(reply: Reply) -> int:
    channel = reply.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(Message("A league’s tables each get a thread, so it needs a text channel."))
    permissions.require(reply.interaction.app_permissions, in_thread=False)
    return channel.id


class LeagueForm:
    def __init__(self) -> None:
        self._drafts: dict[tuple[int, int], Draft] = {}  # so that a refused form comes back filled in

    async def open(self, reply: Reply, control: OpenLeagueForm, name: str | None = None) -> None:
        key = (await moderator(reply)).guild_id, reply.user_id
        await reply.club.leagues.check_room(key[0], home(reply))
        directory, games = reply.tables.directory, reply.tables.games.values()
        closed, zone = (
            (await directory.server(key[0])).closed_games,
            await directory.zone_for(key[0], reply.user_id),
        )
        draft = self._drafts.get(key, Draft())
        self._drafts[key] = draft = draft if name is None else replace(draft, name=name)
        titles = [
            Value(game.key, game.title, Plural("Up to {n} player", "Up to {n} players", game.players[-1]))
            for game in games
            if game.key not in closed
        ]
        if not titles:
            raise Refusal(Message("Every game is switched off in this server. /gm game switches one on."))
        sizes = pop_ups.table_sizes(max(game.players[-1] for game in games if game.key not in closed))
        period = draft.dates or dates.usual(zone, reply.tables.clock.wall())
        form = pop_ups.pop_up(
            reply.say,
            draft.name or Message("New league"),
            CreateLeague(control.repeats, control.division),
            (
                Message("Format"),
                Message("Season after season")
                if control.repeats
                else Message("For seasons with promotion, use /league new repeat:True"),
                pop_ups.choice(reply.say, "format", list(rules.FORMATS.values()), [draft.format]),
            ),
            (
                Message("Games"),
                Message("Several take turns, round by round"),
                pop_ups.choice(reply.say, "games", titles, draft.games, several=True),
            ),
            (Message("Table size"), "", pop_ups.choice(reply.say, "players", sizes, [draft.players])),
            (Message("Pace"), "", pop_ups.choice(reply.say, "pace", PACES_ALLOWED, [draft.pace])),
            (
                Message("From when until when"),
                Message(
                    "Year first. In {zone}, or add a zone: 6pm EST. Sign-up ends at the start",
                    zone=zones.shown(zone),
                ),
                ui.TextInput(custom_id="dates", default=period, max_length=100),
            ),
        )
        await reply.interaction.response.send_modal(form)

    async def submit(self, reply: Reply, control: CreateLeague) -> None:
        acting = await moderator(reply)
        key, ([kind], games, [players], [pace], [period]) = (acting.guild_id, reply.user_id), reply.form(5)
        self._drafts[key] = draft = Draft(
            self._drafts.get(key, Draft()).name, kind, tuple(games), players, pace, period
        )
        try:
            start, end = await asyncio.to_thread(
                dates.read, period, await reply.tables.directory.zone_for(acting.guild_id, reply.user_id)
            )
            terms = _terms(reply, draft, control, start, end)
            league = await reply.club.leagues.create(acting, home(reply), terms)
        except Refusal as refusal:
            back = reply.say.button(
                OpenLeagueForm(control.repeats, control.division),
                Message("Back to the form"),
                discord.ButtonStyle.primary,
            )
            await reply.show(Post([refusal_line(reply.say, refusal), *rows(back)]))
            return
        self._drafts.pop(key, None)
        words = Message(
            "**{league}** is set up, and its post is on its way here.\n"
            "From **{start}** until **{end}**. The post shows each reader these in their own time.\n"
            "It starts {countdown} and then runs by itself. `/league start` starts it sooner.",
            league=league.title,
            start=shown(start),
            end=shown(end),
            countdown=text.moment(league.terms.starts_at),
        )
        await reply.show(Post([reply.say(words)]))


def _usual_name(reply: Reply, draft: Draft) -> Text:
    knock_out = draft.format == Format.KNOCK_OUT
    if len(draft.games) > 1:
        return Message("Club cup") if knock_out else Message("Club league")
    game = reply.tables.loader.game(draft.games[0]).title
    return Message("{game} cup", game=game) if knock_out else Message("{game} league", game=game)


def _terms(reply: Reply, draft: Draft, control: CreateLeague, start: datetime, end: datetime) -> Terms:
    name = tidy_name(draft.name) if draft.name.strip() else _usual_name(reply, draft)
    return Terms(
        name,
        Format(draft.format),
        draft.games,
        int(draft.players),
        draft.pace,
        start.timestamp(),
        end.timestamp(),
        control.repeats,
        control.division,
    )
