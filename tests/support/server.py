"""A simulated Discord server, and what a person in it sees and does."""

import random
import re
from itertools import zip_longest

import discord
from simcord.components import walk_components

from bot.client import create_bot
from bot.delivery.courier import SWEEP_SECONDS
from bot.features.lobby.controls import SetOption
from bot.features.move.controls import Choose, Confirm
from bot.messages.controls import CustomId

RADIO_GROUP, SILENT = 21, 1 << 12


def parts(message, kind):
    raw = [part if isinstance(part, dict) else part.to_dict() for part in message.components]
    return [part for part in walk_components(raw) if part["type"] == kind]


def words(message):
    """Without the bot's own emoji."""
    said = "\n".join(filter(None, [message.content, *(part["content"] for part in parts(message, 10))]))
    return re.sub(r"<:\w+:\d+> ", "", said)


def labels(message, *, enabled=True):
    return [button["label"] for button in parts(message, 2) if button.get("disabled", False) != enabled]


def links(message):
    """The id of the channel that each link button opens, by its label."""
    return {b["label"]: int(b["url"].split("/")[5]) for b in parts(message, 2) if b.get("url")}


def places_opened(message):
    return list(links(message).values())


def pictures(message):
    return [attachment.filename for attachment in message.attachments]


def hand(person):
    """The one message with their hand, among their direct messages."""
    [found] = [m for m in person.user.dm_channel.history() if pictures(m) == ["hand.jpg"]]
    return found


def answer(result):
    """The last thing that the bot said to an interaction."""
    return result.followups[-1] if result.followups else result.response


def offers(message):
    """Every open choice on a message, as a custom id and, for a list, the values."""
    found = [
        (button["custom_id"], None)
        for button in parts(message, 2)
        if not button.get("disabled")
        and button["label"] != "‹ Back"
        and (control := CustomId.parse(button.get("custom_id", "")))
        and control.action in (Choose.action, Confirm.action)
        and not control.page
    ]
    for listed in parts(message, 3):
        values = [option["value"] for option in listed["options"] if not option.get("emoji")]
        least = max(1, listed.get("min_values", 1))
        found += [(listed["custom_id"], values[at : at + least]) for at in range(len(values) - least + 1)]
    return found


async def tick(person, panel, *names):
    """Picks these from the panel's one list, and sends it."""
    [listed] = parts(panel, 3)
    values = [option["value"] for option in listed["options"] if option["label"] in names]
    return await person.select(panel, values, custom_id=listed["custom_id"])


class Wall:
    """The injected clock. It starts at midnight, UTC."""

    now = 1_800_057_600.0

    def __call__(self):
        return self.now


def pass_time(clock, wall, seconds):
    """As if the clock had beaten all along, without the thousands of beats."""
    clock._go_on_from(clock._read())
    wall.now += seconds
    clock.skip(seconds)


class Server:
    errors_expected = False

    def __init__(self, env, wall):
        self.env, self.wall = env, wall
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cy = (self.member(name) for name in ("Ann", "Bob", "Cy"))
        self.whim = random.Random(5)

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    def moderator(self, name="Mo"):
        role = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        return self.guild.add_member(self.env.create_user(name), roles=[role])

    def pings(self):
        """Each so far: whom it was for, and whether it made a sound."""
        posted = [
            r.json for r in self.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
        ]
        return [
            (int(user_id), not body.get("flags", 0) & SILENT)
            for body in posted
            for user_id in body["allowed_mentions"].get("users", ())
        ]

    async def restart(self, hours_down=0):
        self.wall.now += hours_down * 3600
        await self.env.restart_bot(create_bot(wall=self.wall))

    async def wait(self, hours):
        """With the bot running."""
        pass_time(self.env.bot.tables.clock, self.wall, hours * 3600)
        await self.env.advance_time(SWEEP_SECONDS)

    async def sleep(self, hours):
        """With the host's machine suspended."""
        self.wall.now += hours * 3600
        await self.env.advance_time(SWEEP_SECONDS)

    async def open(self, *people, game="peloponnes", channel=None, **options):
        """A lobby with these people in it."""
        channel = channel or self.channel
        lobby = (await people[0].slash(channel, f"{game} new", **options)).response
        for person in people[1:]:
            await person.click(lobby, label="Join")
        return Table(self, game, channel, lobby, people)

    async def start(self, *people, settings=None, **options):
        table = await self.open(*people, **options)
        if settings:
            await table.set(**settings)
        await people[0].click(table.lobby, label="Start")
        return table


class Table:
    def __init__(self, server, game, channel, lobby, people, number=None):
        self.server, self.game, self.channel, self.lobby, self.people = server, game, channel, lobby, people
        self.id = number or CustomId.parse(parts(lobby, 2)[0]["custom_id"]).table

    @property
    def place(self):
        return next((thread for thread in self.channel.threads if thread.id == self.lobby.id), self.channel)

    @property
    def posts(self):
        return [m for m in self.place.history() if not m.flags.ephemeral and (m.components or m.content)]

    @property
    def boards(self):
        return [m for m in self.posts if not m.content and f"tk:more:{self.id}:" in str(parts(m, 2))]

    @property
    def board(self):
        return self.boards[-1]

    @property
    def over(self):
        return "Scores" in labels(self.board)

    @property
    def awaited(self):
        """Those whom the board calls on, below its picture."""
        *_, call = (t for part in parts(self.board, 10) if "<@" in (t := part["content"]) and "🗳️" not in t)
        return [person for person in self.people if person.mention in call]

    def pinged(self, message):
        return self.server.env.backend.get_message(self.place.id, message.id).ping_user_ids

    async def pick(self, person, placeholder, value):
        """From one of the lobby's lists."""
        [found] = [part for part in parts(self.lobby, 3) if placeholder in part["placeholder"].lower()]
        return answer(await person.select(self.lobby, [value], custom_id=found["custom_id"]))

    async def set(self, **settings):
        """In the lobby's private panel."""
        panel = answer(await self.people[0].click(self.lobby, label="Settings"))
        for key, value in settings.items():
            await self.people[0].select(panel, [value], custom_id=str(SetOption(self.id, key)))

    async def press(self, person, *path):
        """A button on the board or behind More, and then one on each panel that follows. Returns the last answer."""
        message = self.board
        if path[0] not in labels(message):
            path = ("More", *path)
        for label in path:
            result = await person.click(message, label=label)
            message = answer(result) if result.followups or not message.flags.ephemeral else message
        return message

    async def stored(self):
        tables = self.server.env.bot.tables
        return await tables.loader.open(await tables.directory.get(self.id))

    async def revision(self):
        return (await self.stored()).table.revision

    async def slash(self, person, name, **options):
        return answer(await person.slash(self.place, f"{self.game} {name}", **options))

    async def suggestions(self, person, typed=""):
        return await person.autocomplete(self.place, f"{self.game} move", "move", typed)

    async def move_by_clicks(self, person):
        panel = self.board
        if "My move" in labels(panel):
            panel = answer(await person.click(panel, label="My move"))
        while "Next ›" in labels(panel):
            result = await person.click(panel, label="Next ›")
            panel = answer(result) if result.followups else panel
        while True:
            result = await self.answer_anyhow(person, panel)
            if result.followups:
                panel = answer(result)
            elif not panel.flags.ephemeral:
                return
            assert not words(panel).startswith("⛔"), words(panel)
            if words(panel).startswith("-# ✓"):
                return

    async def answer_anyhow(self, person, panel):
        if not offers(panel):
            return await self.fill_form(person, panel)
        custom_id, values = self.server.whim.choice(offers(panel))
        if values is None:
            return await person.click(panel, custom_id=custom_id)
        return await person.select(panel, values, custom_id=custom_id)

    async def fill_form(self, person, panel, *wanted):
        """Opens the panel's pop-up, and picks the answers whose labels begin so, or else the usual ones."""
        [button] = [b for b in parts(panel, 2) if b["custom_id"].startswith("tk:form:")]
        shown, values = await person.click(panel, custom_id=button["custom_id"]), {}
        for label, start in zip_longest(shown.modal["components"], wanted):
            field = label["component"]
            picked = [
                o["value"]
                for o in field["options"]
                if (o["label"].startswith(start) if start else o.get("default"))
            ]
            if picked:
                values[field["custom_id"]] = picked[0] if field["type"] == RADIO_GROUP else picked
        return await person.submit_modal(shown, values)

    async def any_move(self, person):
        """Follows the suggestions, by value or by label as real clients do."""
        field = self.server.whim.choice(["value", "name"])
        typed = ""
        while not typed or typed.endswith(" …"):
            typed = self.server.whim.choice(await self.suggestions(person, typed))[field]
        return typed

    async def move_by_typing(self, person):
        reply = await self.slash(person, "move", move=await self.any_move(person))
        assert words(reply).startswith("-# ✓"), words(reply)

    async def play(self, move, moves=5000):
        for _ in range(moves):
            if self.over:
                return
            await move(self.awaited[0])
