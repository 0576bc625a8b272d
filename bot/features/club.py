"""Plugs the club's features into the bot: their commands, their buttons, and the work that follows changes."""

import logging
from functools import partial

import discord
from discord import app_commands

from bot.commands.reply import Desk
from bot.delivery import codes, patience
from bot.delivery.backoff import EXPECTED
from bot.delivery.chores import Chore
from bot.features.daily import closing
from bot.features.daily import commands as daily
from bot.features.exclusions import commands as exclusions
from bot.features.history import commands as history
from bot.features.history import results_channel
from bot.features.league import clicks as league_clicks
from bot.features.league import commands as league
from bot.features.league.poster import Poster
from bot.features.league.setting_up import Form
from bot.features.lobbies import alerts
from bot.features.lobbies import commands as lobbies
from bot.features.privacy import commands as privacy
from bot.features.queue import commands as queue
from engines.club.service import Club, TryLater, What
from engines.store.models import Status, Table

log = logging.getLogger(__name__)

_ANNOUNCEMENT_SECONDS = 10  # after which a slow one is left to finish by itself


class ClubFeatures:
    def __init__(self, client: discord.Client, desk: Desk, club: Club) -> None:
        self._client, self._desk, self._club, self._form = client, desk, club, Form(club)
        chore = partial(Chore, peers=club.tables.peers)
        self._running = chore("Running the leagues", club.run_leagues)
        self._posting = chore("Posting the leagues", Poster(client, club).update_all)
        self._chores = [
            self._running,
            self._posting,
            chore("Recording results", club.record_results),
            chore("Closing the daily challenges", lambda: closing.post_rankings(client, club)),
            chore("Deleting the data of servers that have left", club.departures.delete_overdue),
            chore("Seating the queues", club.queue.seat_all),
            chore(
                "Announcing",
                lambda: club.follow(
                    "announcements", (What.OPENED, What.FINISHED, What.VOIDED), self._announce
                ),
            ),
        ]
        self._stopped = False
        club.tables.on_change.append(self._table_changed)
        club.leagues.on_change.append(self._league_changed)

    def add_to(self, tree: app_commands.CommandTree[discord.Client], gm: app_commands.Group) -> None:
        desk, club = self._desk, self._club
        for feature in (lobbies, queue, exclusions, daily, privacy):
            desk.handlers.update(feature.handlers(club))
            for command in feature.commands(desk, club):
                tree.add_command(command)
        desk.handlers.update(history.HANDLERS | league_clicks.handlers(club, self._form))
        for command in history.commands(desk):
            tree.add_command(command)
        tree.add_command(league.commands(desk, club, self._form))
        exclusions.add_gm_commands(gm, desk, club)

    def sweep(self) -> None:
        self._wake(*self._chores)

    async def stop(self) -> None:
        self._stopped = True
        for chore in self._chores:
            await chore.stop()

    def _wake(self, *chores: Chore) -> None:
        for chore in () if self._stopped else chores:
            chore.wake()

    def _table_changed(self, table: Table) -> None:
        if table.league is not None and table.status is Status.FINISHED:
            self._wake(self._running)

    def _league_changed(self) -> None:
        self._wake(self._running, self._posting)

    async def _announce(self, what: What, table: Table) -> None:
        """Announces a lobby or a result. What Discord refuses is dropped. Where it fails, the announcement waits."""
        if what is What.OPENED:
            work = alerts.announce(self._client, self._club, table)
        else:
            work = results_channel.announce(self._client, self._club.tables, table)
        try:
            await patience.within(_ANNOUNCEMENT_SECONDS, work)
        except EXPECTED as error:
            log.warning("Table %s could not be announced: %s", table.id, error)
            if not codes.is_refusal(error):
                raise TryLater from error
