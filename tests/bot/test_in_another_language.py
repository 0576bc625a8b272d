"""The real bot in the made-up language. People try every command, and press each kind of button that they find."""

import discord

from bot.messages.controls import CustomId
from engines.games import GAMES
from tablekeeper.contract.made_up import MadeUp, bypassed
from tests.support.server import answer, parts

# What is the same in every language: titles, the names that seats are stored with, and zones.
NAMES = [*(game.title for game in GAMES.values()), "Computer", "tablekeeper", "UTC"]
SHOWN = {"content", "label", "description", "placeholder", "title"}
# These would end the tour. They are pressed last.
ENDINGS = {"resign", "leave", "close", "forget", "away"}
# The privacy page is a file of its own.
FILES = {"privacy"}
KEY = "peloponnes"


def shown(payload):
    if isinstance(payload, dict):
        for key, value in payload.items():
            yield from [value] if key in SHOWN and isinstance(value, str) else shown(value)
    elif isinstance(payload, list):
        for item in payload:
            yield from shown(item)


class Tour:
    def __init__(self, server):
        self.server, self.pressed = server, set(FILES)

    async def press_all(self, person, message):
        for button in parts(message, 2) if message else ():
            control = CustomId.parse(button.get("custom_id", ""))
            if not control or button.get("disabled") or control.action in self.pressed | ENDINGS:
                continue
            if button["custom_id"] in str(parts(message, 2)):  # an earlier press may have replaced the panel
                self.pressed.add(control.action)
                result = await person.click(message, custom_id=button["custom_id"])
                await self.press_all(person, None if result.modal else answer(result))

    async def use_all(self, person, place):
        for command in self.server.env.bot.tree.walk_commands():
            name = command.qualified_name
            plain = isinstance(command, discord.app_commands.Command)
            if (
                plain
                and name.split()[0] not in GAMES.keys() - {KEY}
                and not any(p.required for p in command.parameters)
            ):
                result = await person.slash(place, name)
                await self.press_all(person, None if result.modal else answer(result))


async def test_nothing_that_people_read_bypasses_the_catalogue(server):
    bot, tour = server.env.bot, Tour(server)
    ann, bob, moderator = server.member("Оля"), server.member("Лев"), server.moderator("Ада")
    finished, running = await server.start(ann, bob), await server.start(ann, bob, computers=1)
    lobby = await server.open(bob)
    await finished.play(finished.move_by_typing)
    bot.courier.writers.language, before = MadeUp(), len(server.env.http_requests)

    await running.slash(running.awaited[0], "move", move="no such move")
    for _ in range(3):
        await running.slash(running.awaited[0], "move", move=await running.any_move(running.awaited[0]))
    for table in (running, finished):
        await tour.press_all(ann, await table.slash(ann, "board"))
    await tour.press_all(bob, lobby.lobby)
    await tour.use_all(ann, running.place)
    await tour.use_all(moderator, server.channel)
    await server.wait(25)

    said = {words for request in server.env.http_requests[before:] for words in shown(request.json)}
    assert len(tour.pressed) > 20
    lines = {line.replace("no such move", "") for words in said for line in words.splitlines()}
    assert not (english := [(found, line) for line in sorted(lines) if (found := bypassed(line, *NAMES))]), (
        "\n".join(map(str, english))
    )
