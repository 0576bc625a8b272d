"""Everything that is stored about one person, as plain data. It holds nobody else's name, and no game's secret."""

import json
from typing import Any

from engines.core.writer import Writer
from engines.store.database import Store
from engines.store.leagues import LeagueStore
from engines.store.models.table import Table
from engines.store.table_finder import TableFinder

# Who has blocked the person is the blocker's secret, and so is left out.
_QUERIES = {
    "settings": "SELECT body FROM people WHERE user_id = ?",
    "inbox": "SELECT seen_at AS last_visit, daily_since AS comes_daily_since, body FROM inboxes WHERE user_id = ?",
    "ratings": "SELECT guild_id, game, mu, sigma, games, wins FROM ratings WHERE user_id = ? ORDER BY 1, 2",
    "queues": "SELECT body FROM tickets WHERE user_id = ? ORDER BY id",
    "alerts": "SELECT guild_id, game, told_at FROM alerts WHERE user_id = ? ORDER BY 1, 2",
    "blocks": "SELECT user_id, name FROM exclusions WHERE kind = 'block' AND owner_id = ? ORDER BY id",
    "bans": "SELECT owner_id AS guild_id, name FROM exclusions WHERE kind = 'ban' AND user_id = ? ORDER BY id",
    "moderation": "SELECT guild_id, at, table_id, deed, name FROM audit WHERE user_id = ? ORDER BY id",
    "moderated": "SELECT guild_id, at, deed, subject_name AS name FROM audit WHERE subject_id = ? ORDER BY id",
    "following": "SELECT table_id FROM spectators WHERE user_id = ? ORDER BY 1",
    "notes": "SELECT table_id, words FROM private_notes WHERE user_id = ? ORDER BY 1",
    "reports": "SELECT id, guild_id, table_id, at, words FROM reports WHERE user_id = ? ORDER BY id",
}


class PersonalStore(Store):
    async def about(self, user_id: int) -> dict[str, Any]:
        found: dict[str, Any] = {"user_id": user_id, "times": "in seconds since 1970, UTC"}
        for part, query in _QUERIES.items():
            found[part] = [_unfolded(dict(row)) for row in await self._database.rows(query, user_id)]
        results = await self._database.rows(
            "SELECT named.table_id, body FROM named CROSS JOIN results"
            " WHERE results.table_id = named.table_id AND user_id = ?",
            user_id,
        )
        placings = {table_id: json.loads(body)["placings"] for table_id, body in results}
        found["tables"] = [
            _part_in(table, user_id, placings.get(table.id, []))
            for table in await TableFinder(self._database).tables_naming(user_id)
        ]
        found["leagues"] = [
            {"league": league.id, "guild_id": league.guild_id, "title": str(league.title), "entry": entrant}
            for league in await LeagueStore(self._database).naming(user_id)
            for entrant in league.entrants
            if entrant.user_id == user_id
        ]
        return found


def _unfolded(row: dict[str, Any]) -> dict[str, Any]:
    body: dict[str, Any] = json.loads(row.pop("body", "{}"))
    return row | body


def _part_in(table: Table, user_id: int, placings: list[dict[str, Any]]) -> dict[str, Any]:
    seats = [
        {"seat": number + 1, "name": seat.name, "resigned": seat.resigned}
        | {
            "planned_moves": [
                Writer()(move.words)
                for step in (*seat.plan.steps, *(seat.plan.draft or ()))
                for move in step.moves
            ]
        }
        for number, seat in enumerate(table.seats)
        if seat.user_id == user_id
    ]
    return {
        "table": table.id,
        "game": table.game,
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "status": table.status,
        "ended_at": table.ended_at,
        "seats": seats,
        "seats_left": [
            number + 1
            for number, seat in enumerate(table.seats)
            if seat.tenure and seat.starter_id == user_id
        ],
        "invitations": [each for each in table.invitations if each.user_id == user_id],
        "barred": user_id in table.barred,
        "absent": user_id in table.absent,
        "results": [
            each | {"substitute": bool(each["substitute"])} for each in placings if each["user_id"] == user_id
        ],
    }
