"""A new server, from the invitation to the result of its first game night. Nobody types a command."""

from simcord.results import ResponseMessage

from engines.tables import options
from tests.support.invitation import invite
from tests.support.server import Table, answer, labels, parts, pictures, words

HOUR = 3600


def public(server):
    """The channel's messages, each of which shows its later edits too."""
    posted = (message for message in server.channel.history() if not message.flags.ephemeral)
    return [ResponseMessage(server.env, server.env.backend.get_message(m.channel.id, m.id)) for m in posted]


async def test_a_new_server_goes_from_its_welcome_to_a_result_with_buttons_alone(server):
    channel, mo, midnight = server.channel, server.moderator(), int(server.wall.now)
    ann, *guests = players = server.ann, server.bob, server.cy, server.member("Di")
    await invite(server)
    [welcome] = public(server)
    assert labels(welcome) == ["Learn", "Play", "Set up"]

    setup = answer(await mo.click(welcome, label="Set up"))
    await mo.click(setup, label="Home post")
    [channels] = parts(setup, 8)
    await mo.select(setup, [channel], custom_id=channels["custom_id"])
    home = public(server)[-1]

    chooser = answer(await ann.click(welcome, label="Play"))
    await ann.click(chooser, label="Peloponnes")
    await ann.click(chooser, label="Play")
    table = Table(server, "peloponnes", channel, public(server)[-1], players)
    await table.set(pace="blitz")
    form = await ann.click(table.lobby, label="Set a time")
    await ann.submit_modal(form, {"time": "20:00", "zone": "UTC+1"})
    for guest in guests:
        await guest.click(table.lobby, label="Join")
    assert f"<t:{midnight + 19 * HOUR}:F>" in words(table.lobby)
    await server.wait(18.5)
    assert (server.pings(), "Peloponnes" in words(home)) == ([], True)

    await server.wait(0.25)
    assert sorted(server.pings()) == sorted((player.id, True) for player in players)
    reminder = public(server)[-1]
    for player in players:
        await player.click(reminder, label="I’m here")
    await server.wait(0.25)
    assert all(player.name in table.place.name for player in players)

    await table.play(table.move_by_clicks)
    await server.wait(0.1)
    sitting = await table.stored()
    assert options.is_rated(sitting.table)
    assert pictures(table.lobby) == ["final.jpg"]
    for seat in sitting.result().winners:
        assert sitting.table.names[seat] in words(table.lobby).splitlines()[1]
        assert sitting.table.names[seat] in words(home)
    assert sum(pictures(post) == ["board.jpg"] for post in table.posts) == 8  # the game's rounds
