"""`/lobbies`, and its list."""

from bot.features.open_seats import panel
from bot.features.open_seats.controls import SetAlerts, ShowOpenSeats
from bot.interactions.reply import Reply


async def list_seats(reply: Reply, control: ShowOpenSeats) -> None:
    found = await reply.club.lobbies.vacancies(reply.guild_id, reply.user_id)
    seen = [each for each in found if await reply.viewer.may_see(each.table)]
    alerts = await reply.club.lobbies.alerts_of(reply.guild_id, reply.user_id)
    queueing = len(await reply.club.queue.waiting_with(reply.guild_id, reply.user_id))
    await reply.show(panel.lobbies(reply.say, reply.tables.games, seen, alerts, queueing, control.page))


async def set_alerts(reply: Reply, control: SetAlerts) -> None:
    await reply.club.lobbies.set_alerts(reply.guild_id, reply.user_id, reply.picks[0])
    await lobbies(reply)


async def lobbies(reply: Reply) -> None:
    await list_seats(reply, ShowOpenSeats())
