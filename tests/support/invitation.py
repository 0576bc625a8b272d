"""Adding the bot to a simulated server.

simcord's own servers have had it for a year by the tests' wall clock, so they get no welcome.
"""

from datetime import UTC, datetime

from simcord.backend import serializers


def join(server, guild, *, hours_ago=0):
    """Dates the bot's joining, and tells it nothing, as when it is down."""
    backend, at = server.env.backend, datetime.fromtimestamp(server.wall.now - hours_ago * 3600, UTC)
    backend.guilds[guild.id].members[backend.bot_user.id].joined_at = at.isoformat()


async def invite(server, guild=None):
    """The server removes the bot and adds it now."""
    guild, backend = guild or server.guild, server.env.backend
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await server.env.settle()
    join(server, guild)
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, backend.guilds[guild.id]))
    await server.env.settle()
