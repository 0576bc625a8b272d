"""People at a table of the fake Discord. They know only what its messages show them."""

import asyncio
import random
import re
from typing import NamedTuple

from tests.support.wire.host import until
from tests.support.wire.world import (
    BOT,
    CHANNEL,
    EPHEMERAL,
    TEXT,
    Interaction,
    components,
    member,
    words,
)


class Upload(NamedTuple):
    """A file, as the value of a command's option."""

    name: str
    data: bytes


class ThreadLocked(Exception):
    """Discord's client sends nothing from a locked thread."""


async def command(discord, user_id, channel_id, name, *, suggest=False, times=1, **options):
    """Any slash command, such as "gm pack upload". An option is text, a number, a switch or an Upload."""
    given, files = [], {}
    for key, value in options.items():
        kind, sent = {str: 3, int: 4, bool: 5, Upload: 11}[type(value)], value
        if isinstance(value, Upload):
            sent = str(next(discord.world.ids))
            discord.world.uploads[sent], url = value.data, f"{discord.files_url}/{sent}"
            files[sent] = {
                "id": sent,
                "filename": value.name,
                "size": len(value.data),
                "url": url,
                "proxy_url": url,
            }
        given.append({"name": key, "type": kind, "value": sent, "focused": suggest})
    top, *below = name.split()
    for kind, word in enumerate(reversed(below), start=1):
        given = [{"name": word, "type": kind, "options": given}]
    data = {"id": "1", "name": top, "type": 1, "options": given, "resolved": {"attachments": files}}
    return await interact(discord, user_id, channel_id, 4 if suggest else 2, data, times=times)


async def interact(discord, user_id, channel_id, kind, data, message=None, times=1):
    world = discord.world
    if world.thread_is(channel_id, "locked"):
        raise ThreadLocked
    number, guild_id = next(world.ids), world.server_of(channel_id)
    payload = {
        "id": str(number), "application_id": str(BOT), "type": kind, "token": f"t{number}", "version": 1, "data": data,
        "guild_id": str(guild_id), "channel_id": str(channel_id), "channel": world.channels[channel_id],
        "member": member(user_id, manager=user_id in world.managers),
        "app_permissions": str(world.bot_permissions(guild_id)), "attachment_size_limit": 10 * 2**20,
        "locale": "en-US", "entitlements": [], "authorizing_integration_owners": {"0": str(guild_id)},
    } | ({"message": message} if message else {})  # fmt: skip
    if not guild_id:
        del payload["guild_id"]
        payload["user"] = payload.pop("member")["user"]
    interaction = world.interactions[payload["token"]] = Interaction(number, payload, original=message)
    for _ in range(times):
        await discord.gateway.dispatch("INTERACTION_CREATE", payload)
    return interaction


async def answer_to(interaction, seconds=40):
    await asyncio.wait_for(interaction.answered.wait(), seconds)
    return interaction.answers[-1]


async def first_of(seconds, *waits):
    done, pending = await asyncio.wait(
        map(asyncio.create_task, waits), timeout=seconds, return_when="FIRST_COMPLETED"
    )
    for task in pending:
        task.cancel()
    assert done, "it never happened"


class Party:
    """`channel` is where it opens its table, and so names its server."""

    def __init__(self, discord, game, people, table=0, place=0, channel=None):
        self.channel = channel or int(
            discord.world.channels.get(place, {}).get("parent_id", place or CHANNEL)
        )
        self.discord, self.game, self.people, self.table, self.place = discord, game, people, table, place
        self.whim = random.Random(people[0])
        self.open_panels = {}  # each person's private panel that asks the next question of their turn

    async def slash(self, user_id, name, **options):
        place = self.channel if self.lost else self.place
        return await command(self.discord, user_id, place, f"{self.game} {name}", **options)

    @property
    def lost(self):
        """Whether its place has been deleted or locked."""
        return self.place not in self.discord.world.channels or self.discord.world.thread_is(
            self.place, "locked"
        )

    async def follow(self, channel_id=None):
        """Waits for the board to come to a channel, by default its own, and plays on there."""
        self.place, self.open_panels = channel_id or self.channel, {}
        await until(lambda: self.boards)

    async def click(self, user_id, message, custom_id, value=None):
        data = {"custom_id": custom_id, "component_type": 2} | (
            {"component_type": 3, "values": value} if value else {}
        )
        return await interact(self.discord, user_id, int(message["channel_id"]), 3, data, message)

    async def press(self, user_id, message, label):
        [button] = [button for button in components(message, 2) if button["label"] == label]
        return await self.click(user_id, message, button["custom_id"])

    async def open(self, computers=0, **options):
        self.place = 0
        lobby = await answer_to(await self.slash(self.people[0], "new", computers=computers, **options))
        self.table, self.place = int(re.search(r"table (\d+)", words(lobby))[1]), int(lobby["id"])
        if self.discord.world.channels[self.channel]["type"] != TEXT:
            self.place = self.channel
        for user_id in self.people[1:]:
            await self.press(user_id, lobby, "Join")
            await until(lambda name=f"P{user_id}": name in words(lobby))
        await self.press(self.people[0], lobby, "Start")
        await until(lambda: self.boards)
        return self

    @property
    def boards(self):
        return [post for post in self.boards_and_calls if not post["content"]]

    @property
    def boards_and_calls(self):
        """A call is the plain message that is about to become a board."""
        posts = self.discord.world.messages[self.place].values()
        marks = f"tk:more:{self.table}:", f"tk:text:{self.table}:"
        return [
            post
            for post in posts
            if any(b.get("custom_id", "").startswith(marks) for b in components(post, 2))
        ]

    @property
    def shown(self):
        """When the board was last posted or edited."""
        return self.discord.world.boards[self.place]

    async def shown_after(self, click):
        while self.shown <= click.sent:
            await self.discord.world.next_board[self.place].wait()

    @property
    def over(self):
        return any(b.get("custom_id", "").startswith("tk:export:") for b in components(self.boards[-1], 2))

    @property
    def awaited(self):
        call = components(self.boards[-1], 10)[-1]["content"]
        return [user_id for user_id in self.people if f"<@{user_id}>" in call]

    async def pick_move(self, user_id):
        """By following the suggestions. None if there are none."""
        typed = ""
        while not typed or typed.endswith(" …"):
            choices = await answer_to(await self.slash(user_id, "move", suggest=True, move=typed))
            if not choices:
                return None
            typed = self.whim.choice([c for c in choices if not c["value"].startswith("orders")] or choices)[
                "value"
            ]
        return typed

    async def type_move(self, times=1):
        user_id = self.awaited[0]
        self.open_panels.pop(user_id, None)  # this move makes it stale
        return await self.slash(user_id, "move", times=times, move=await self.pick_move(user_id))

    async def click_move(self, seconds=40):
        """Returns the last click: the one that made the move, or was refused, or failed."""
        user_id = self.awaited[0]
        panel = self.open_panels.pop(user_id, None) or self.boards[-1]
        while True:
            click = await self.click(user_id, panel, *self.whim.choice(_offers(panel)))
            # A whole move on the board is answered by the board itself.
            on_board = not panel["flags"] & EPHEMERAL
            await first_of(seconds, click.answered.wait(), *([self.shown_after(click)] if on_board else []))
            if not click.answers:
                return click
            panel = click.answers[-1]
            if words(panel).startswith("-# ✓") and _offers(panel):
                self.open_panels[user_id] = panel
            if words(panel).startswith(("-# ✓", "⛔")) or not _offers(panel):
                return click


def _offers(message):
    buttons = [
        b
        for b in components(message, 2)
        if not b.get("disabled") and not re.match(r"‹|\d+ more page|Standing", b["label"])
    ]
    found = [
        (b["custom_id"], None)
        for b in buttons
        if b.get("custom_id", "").startswith(("tk:go:", "tk:move:", "tk:sure:"))
    ]
    for listed in components(message, 3):
        options = [each for each in listed["options"] if not each["label"].startswith("Standing")]
        values = [option["value"] for option in options if not option.get("emoji")]
        least = max(1, listed.get("min_values", 1))
        found += [(listed["custom_id"], values[at : at + least]) for at in range(len(values) - least + 1)]
    return found
