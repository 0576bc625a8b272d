import discord

from bot.features.gm import controls, setup_panel
from bot.messages import screen
from bot.messages.writer import MarkdownWriter
from engines.games import GAMES
from engines.store.models.settings import Server
from tests.support.server import answer, labels, parts, words

STRINGS, ROLES, CHANNELS = 3, 6, 8


class Panel:
    def __init__(self, server, person, message):
        self.server, self.person, self.message = server, person, message

    @classmethod
    async def open(cls, server, person):
        return cls(server, person, answer(await person.slash(server.channel, "gm setup")))

    def _after(self, result):
        """A refusal, or else the panel, which has changed in place."""
        if (said := answer(result)) and said.id != self.message.id:
            assert words(said).startswith("⛔")
            return words(said)
        return words(self.message)

    async def press(self, label):
        return self._after(await self.person.click(self.message, label=label))

    async def pick(self, hint, *values):
        lists = [each for kind in (STRINGS, ROLES, CHANNELS) for each in parts(self.message, kind)]
        [found] = [each for each in lists if each["placeholder"].startswith(hint)]
        return self._after(await self.person.select(self.message, values, custom_id=found["custom_id"]))

    async def fill(self, label, **values):
        shown = await self.person.click(self.message, label=label)
        return self._after(await self.person.submit_modal(shown, values))


async def stored(server):
    return await server.env.bot.tables.directory.server(server.guild.id)


async def audited(server):
    return [str(each.action) for each in await server.env.bot.tables.directory.audit(server.guild.id, 99)]


def denying(server, name, **permissions):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(**permissions)}
    return server.guild.create_text_channel(name, overwrites=overwrites)


async def test_the_panel_changes_each_setting_in_place_as_its_command_does(server):
    mo, role, here = server.moderator(), server.guild.create_role("Referees"), server.channel
    panel = await Panel.open(server, mo)
    await panel.press("Moderators")
    assert role.mention in await panel.pick("Name a role", role)
    await panel.press("Channels")
    assert here.mention in await panel.pick("Allow", here)
    await panel.press("‹ Back")
    await panel.press("Games")
    assert "Off: Wroth" in await panel.pick("Switch off", "wroth")
    assert "Games: all but Wroth" in await panel.press("‹ Back")
    assert "up to 30, and 4 for each person" in await panel.fill("Limits", server="30", person=" 4")
    await panel.press("Pace")
    assert "Usual pace: Live" in await panel.pick("Pick a pace", "live")
    assert "Time zone: Asia/Tokyo" in await panel.fill("Time zone", zone="JST")
    await panel.press("Results")
    assert f"Results channel: {here.mention}" in await panel.pick("Post them in", here)
    await panel.press("Home post")
    assert f"Home post: in {here.mention}" in await panel.pick("Keep it in", here)
    assert "⚠️" not in words(panel.message)
    await panel.press("‹ Back")
    assert await stored(server) == Server(
        role_id=role.id, channels=(here.id,), closed_games=("wroth",), most_tables=30, most_each=4, pace="live",
        zone="Asia/Tokyo", results_channel=here.id, home_channel=here.id,
    )  # fmt: skip

    by_panel = await audited(server)
    for name, options in {
        "role": {"role": role}, "channel": {"channel": here, "allowed": True},
        "game": {"game": "wroth", "allowed": False}, "limits": {"server": 30, "person": 4}, "pace": {"pace": "live"},
        "time-zone": {"zone": "JST"}, "results": {"channel": here}, "home": {"channel": here},
    }.items():  # fmt: skip
        shown = labels(answer(await mo.slash(here, f"gm {name}", **options)))
        assert ("Go to the post" if name == "home" else "Limits") in shown
    assert (len(by_panel), await audited(server)) == (8, 2 * by_panel)
    assert len([each for each in here.history() if not each.flags.ephemeral]) == 1  # the home post

    for page, button in (("Moderators", "No role"), ("Results", "Post none"), ("Home post", "Remove it")):
        await panel.press(page)
        await panel.press(button)
    await panel.press("Games")
    await panel.pick("Switch on", "wroth")
    await panel.press("‹ Back")
    await panel.press("Channels")
    await panel.pick("Take off", str(here.id))
    assert await stored(server) == Server(most_tables=30, most_each=4, pace="live", zone="Asia/Tokyo")
    assert not [each for each in here.history() if not each.flags.ephemeral]


async def test_each_click_is_refused_to_a_former_moderator_and_the_role_to_its_holders(server):
    mo, role = server.moderator(), server.guild.create_role("Referees")
    referee = server.guild.add_member(server.env.create_user("Ref"), roles=[role])
    await mo.slash(server.channel, "gm role", role=role)
    await mo.slash(server.channel, "gm channel", channel=server.channel, allowed=True)
    overview = await Panel.open(server, referee)
    assert "Only members with Manage Server" in await overview.press("Moderators")
    picks = [
        ("Channels", "Allow", server.channel), ("Channels", "Take off", str(server.channel.id)),
        ("Games", "Switch off", "wroth"), ("Pace", "Pick", "live"), ("Results", "Post", server.channel),
        ("Home post", "Keep", server.channel),
    ]  # fmt: skip
    pages = [await Panel.open(server, referee) for _ in picks]
    for page, (label, *_) in zip(pages, picks, strict=True):
        await page.press(label)
    forms = [
        (await referee.click(overview.message, label="Limits"), {"server": "1", "person": "1"}),
        (await referee.click(overview.message, label="Time zone"), {"zone": "JST"}),
    ]
    await mo.slash(server.channel, "gm role")

    said = [await overview.press(label) for label in labels(overview.message) if label != "Leagues"]
    said += [await page.pick(*pick[1:]) for page, pick in zip(pages, picks, strict=True)]
    said += [words(answer(await referee.submit_modal(*form))) for form in forms]
    said.append(await pages[0].press("‹ Back"))
    assert [each for each in said if not (each.startswith("⛔") and "Manage Server" in each)] == []
    assert await stored(server) == Server(channels=(server.channel.id,))


async def test_a_public_button_opens_the_panel_in_private_and_only_for_moderators(server):
    view = discord.ui.View()
    view.add_item(controls.ShowSetup().button("Set up"))
    view.stop()
    await server.env.bot.get_channel(server.channel.id).send("Welcome", view=view)
    post = server.channel.last_message
    refused, shown = [
        answer(await each.click(post, label="Set up")) for each in (server.ann, server.moderator())
    ]
    assert (refused.ephemeral, "Manage Server" in words(refused), labels(refused)) == (True, True, [])
    assert (shown.ephemeral, "Channels: all" in words(shown)) == (True, True)


async def test_bad_answers_and_missing_permissions_are_named(server):
    bare, closed = denying(server, "bare", attach_files=False), denying(server, "shut", send_messages=False)
    panel = await Panel.open(server, server.moderator())
    for typed in ("0", "5001", "ten", "-1", "²"):
        assert "is not a whole number from 1 to 5000" in await panel.fill("Limits", server=typed, person="1")
    assert "from 1 to 100" in await panel.fill("Limits", server="5", person="101")
    assert "could be “Europe/Dublin”" in await panel.fill("Time zone", zone="IST")
    await panel.press("Moderators")
    assert "everyone a moderator" in await panel.pick("Name a role", server.guild.default_role)
    await panel.press("‹ Back")
    await panel.press("Results")
    assert f"In {bare.mention} I lack Attach Files." in await panel.pick("Post them in", bare)
    await panel.press("‹ Back")
    await panel.press("Home post")
    assert f"In {closed.mention} I lack Send Messages" in await panel.pick("Keep it in", closed)
    assert (await stored(server), await audited(server)) == (Server(), [])
    await panel.press("‹ Back")
    await panel.press("Channels")
    warning = f"⚠️ In {bare.mention} I lack Attach Files."
    assert warning in await panel.pick("Allow", bare, server.channel)
    assert warning in await panel.press("‹ Back")


async def test_a_deleted_channel_is_pointed_out_and_can_be_taken_off_the_list(server):
    mo, doomed = server.moderator(), server.guild.create_text_channel("doomed")
    hidden = server.guild.create_text_channel("secret")
    await mo.slash(server.channel, "gm results", channel=doomed)
    panel = await Panel.open(server, mo)
    await panel.press("Channels")
    await panel.pick("Allow", doomed, hidden)
    await server.env.bot.get_channel(hidden.id).set_permissions(
        server.env.bot.get_guild(server.guild.id).default_role, view_channel=False
    )
    server.env.backend.delete_channel(doomed.id)
    await server.env.settle()
    assert "That channel has been deleted" in await panel.press("‹ Back")
    await panel.press("Channels")
    [listed] = parts(panel.message, STRINGS)
    assert [each["label"] for each in listed["options"]] == [
        "A channel that you cannot see",
        "A deleted channel",
    ]
    await panel.pick("Take off", str(doomed.id))
    assert (await stored(server)).channels == (hidden.id,)


def test_the_panel_fits_a_phone_with_everything_set():
    say, channel = MarkdownWriter(), 10**18
    games = {f"{key}{n}": game for n in range(3) for key, game in GAMES.items()}
    server = Server(
        role_id=channel, channels=tuple(range(channel, channel + 100)), closed_games=tuple(games)[:7],
        zone="America/Argentina/Buenos_Aires", results_channel=channel, home_channel=channel,
    )  # fmt: skip
    listed = [setup_panel.ListedChannel(each, "#" + "w" * 100) for each in server.channels]
    for post in (
        setup_panel.overview(say, server, games, 0, setup_panel.Obstacles()),
        setup_panel.channels(say, listed, 2),
        setup_panel.games(say, server, games),
    ):
        assert post.fits()
        assert screen.height(post.parts) <= screen.HEIGHT - screen.PRIVATE_FOOTER
