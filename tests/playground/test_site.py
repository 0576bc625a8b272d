"""The playground's web server, without a browser."""

import asyncio
import io
import re
import shutil
import signal
import sys

import pytest
from aiohttp import ClientSession, FormData, WSServerHandshakeError
from PIL import Image

from bot.cli.main import main
from bot.messages.markdown import escape
from bot.playground import markdown
from bot.playground.site import playground
from engines.store.database import UnusableDatabase
from tests.support.screen import at_rest


class Client:
    def __init__(self, site, session):
        self.site, self.session, self.server = site, session, site.simulation.server
        self.origin = site.url.rstrip("/")

    def address(self, name, channel=None):
        return f"{self.origin}/{name}/{channel or self.server.home.id}"

    async def page(self, name, channel=None):
        return await (await self.session.get(self.address(name, channel))).text()

    async def post(self, name, action, form, channel=None):
        address = f"{self.address(name, channel)}/{action}"
        response = await self.session.post(address, data=form, headers={"Origin": self.origin})
        await at_rest(self.site)
        return response.status, await response.text()

    async def type(self, name, line, channel=None):
        return await self.post(name, "send", {"line": line}, channel)

    async def press(self, name, label, channel=None):
        page = await self.page(name, channel)
        *_, article = (each for each in page.split("<article") if f'"label">{label}<' in each)
        control = re.search(rf'value="([^"]+)"\s*><span class="label">{label}<', article)[1]
        message = re.search(r'name="message" value="(\d+)"', article)[1]
        return await self.post(name, "press", {"message": message, "control": control}, channel)


@pytest.fixture
async def client(site):
    async with ClientSession() as session:
        yield Client(site, session)


async def test_another_site_can_neither_act_nor_listen_nor_frame_it(client, tmp_path):
    assert client.origin.startswith("http://127.0.0.1:")
    address, session = client.address("ann"), client.session
    for headers in (
        {},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://other.example"},
    ):
        assert (await session.post(f"{address}/afresh", headers=headers)).status == 403
        with pytest.raises(WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{address}/live", headers=headers)
    assert (await session.get(address, headers={"Host": "other.example"})).status == 403
    assert (await session.get(f"{address}/afresh")).status == 405
    assert "frame-ancestors 'none'" in (await session.get(address)).headers["Content-Security-Policy"]
    assert [each.name for each in tmp_path.iterdir()] == ["playground"], "the host's database was made"


async def test_what_people_type_stays_text(client):
    typed = "<script>alert(1)</script> **bold** [a](https://other.example) <@1> <t:1:R>"
    await client.type("ann", typed)
    await client.type("ann", f"/wroth lookup {typed}")
    page = await client.page("ann")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; **bold** [a](https://other.example) &lt;@1&gt;" in page
    assert not re.search(r'<script>|<strong>bold|href="https://other|data-at="1"', page)
    shown = markdown.html(escape(typed), client.server)
    assert shown.striptags().replace("\u200b", "") == typed
    assert re.findall(r"<\w+", shown) == ["<div"]


async def test_discords_markdown(client):
    ann, home = client.server.people[0].id, client.server.home.id
    for text, expected in {
        f"-# ~~a~~ **<@{ann}>**": '"small"><s>a</s> <strong><span class="mention">@Ann</span></strong>',
        f"## <#{home}>": f'"h2"><a class="mention" href="{home}">#games</a>',
        "- [t](<https://discord.com/channels/1/2>)": '"item"><a href="2">t</a>',
        "[t](https://discord.com/channels/@me/2/3)": '<a href="2?to=3#message-3">t</a>',
        "> `<t:5:R>` <t:5:R>": '<code>&lt;t:5:R&gt;</code> <time data-at="5" data-style="R">',
        "[t](data:image/png;base64,AA)": '<a href="#">',
    }.items():
        assert expected in markdown.html(text, client.server)


async def test_each_person_sees_only_what_is_theirs(client):
    await client.type("ann", "/tables")
    assert "You sit at no table" in await client.page("ann")
    assert "You sit at no table" not in await client.page("bob")
    await client.type("ann", "/rococo new access:private computers:1")
    [thread] = client.server.guild.thread_ids
    await client.press("ann", "Start", thread)
    direct = client.server.dm_channels[client.server.people[0].id]
    assert "Your hand</strong>" in await client.page("ann", direct)
    for channel in (None, thread, direct):
        assert "table 1" not in await client.page("bob", channel)
    assert await client.type("bob", "hello", thread) == (400, "That channel is gone.")


async def test_one_person_is_a_moderator(client):
    await client.type("ann", "/gm setup")
    assert "Manage Server" in await client.page("ann")
    assert "Channels: all" not in await client.page("ann")
    await client.type("mo", "/gm setup")
    assert "Channels: all" in await client.page("mo")
    assert 'data-fills="/gm "' in (await client.post("mo", "suggest", {"line": "/mod"}))[1]
    status, form = await client.type("mo", "/league new")
    assert (status, "<form" in form) == (200, True)


async def test_bad_input_is_refused_with_its_cause(client):
    *_, front = client.server.messages[client.server.home.id]
    for line, cause in {
        "/chess": "There is no command /chess",
        "/tables all": "takes nothing after its name",
        "/holiday soon": "For days, give a whole number",
        "/holiday 999": "must be ≤ 14",
        "/stats player:Zed": "pick one of: Ann, Bob, Cy, Mo",
        "/playmobattle new shelf:x": "choose a file",
        "x" * 2001: "2,000 characters",
    }.items():
        status, said = await client.type("ann", line)
        assert (status, cause in said) == (400, True), said
    assert await client.post("ann", "press", {"message": "x"}) == (400, "That message is gone.")
    assert "just changed" in (await client.post("ann", "press", {"message": front, "control": "x"}))[1]
    assert "out of date" in (await client.post("ann", "submit", {"pop-up": "7"}))[1]
    large = FormData({"command": "playmobattle new"})
    large.add_field("option:shelf", io.BytesIO(bytes(11 * 2**20)), filename="shelf.csv")
    assert "too large" in (await client.post("ann", "run", large))[1]


async def test_a_copy_taken_while_it_runs_goes_on_as_after_a_kill(client, tmp_path):
    await client.type("ann", "/wroth learn")
    await client.post("ann", "skip", {"time": "hour"})
    [thread] = client.server.guild.thread_ids
    before = re.findall("<article.*</article>", await client.page("ann", thread), re.DOTALL)
    with pytest.raises(UnusableDatabase, match="Another tablekeeper is running"):
        async with playground(tmp_path / "playground"):
            pass
    shutil.copytree(tmp_path / "playground", tmp_path / "copy", ignore=shutil.ignore_patterns("*.lock"))
    await client.site.simulation.stop()
    async with playground(tmp_path / "copy") as site:
        again = Client(site, client.session)
        await at_rest(site)
        page = await again.page("ann", thread)
        assert re.findall("<article.*</article>", page, re.DOTALL) == before
        assert again.server.clock.skipped == 3600
        for picture in set(re.findall(r'src="(/(?:attachments|emoji)/[^"]+)"', page)):
            served = await client.session.get(again.origin + picture)
            kind = Image.open(io.BytesIO(await served.read())).get_format_mimetype()
            assert served.content_type == kind == ("image/png" if "/emoji/" in picture else "image/jpeg")


def test_a_damaged_file_is_named_and_left(tmp_path, capsys):
    (tmp_path / "server.json").write_text("{}")
    assert main(["demo", "--no-browser", "--folder", str(tmp_path)]) == 1
    assert "server.json is damaged" in capsys.readouterr().err
    assert (tmp_path / "server.json").read_text() == "{}"


@pytest.mark.posix
async def test_the_command_opens_it_and_ctrl_c_closes_it_quietly(tmp_path):
    program = (
        # A test run that a shell has put in the background passes on that Ctrl+C is to be ignored.
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from bot.cli.main import main; main(['start', '--no-browser'])"
    )
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", program, stdout=-1, stderr=-1)
    said = (await process.stdout.readuntil(b"kept in")).decode()
    url = re.search(r"open at (\S+)", said)[1]
    async with ClientSession() as session:
        page = await session.get(url)
        assert "Pick a game" in await page.text()
        await session.ws_connect(f"{page.url}/live", origin=url.rstrip("/"))
        process.send_signal(signal.SIGINT)
        _, errors = await process.communicate()
    assert errors == b""
    assert (tmp_path / "data/playground/playground.db").exists()
    assert not (tmp_path / "test.db").exists()
