"""Two people play every game by taps alone. `PLAYGROUND_MOVES=5000` plays each to its end."""

import os
import random
from collections import Counter

import pytest
from playwright.async_api import expect

from bot.features.hand import panel as hand
from bot.messages.controls import CustomId
from bot.messages.writer import MarkdownWriter
from bot.playground.site import playground
from bot.render.encoding import SENT_WIDTH
from engines.games import GAMES
from tests.support.screen import LAPTOP, PHONE, Screen, at_rest
from tests.support.server import offers, parts

MOVES = int(os.environ.get("PLAYGROUND_MOVES", 2))  # before the restart, and as many after it
SIZE_OF_THE_LAST_PICTURE = """() => {
    const { width, height } = [...document.querySelectorAll('#messages .picture img')].at(-1);
    return [width, height];
}"""


class Game:
    def __init__(self, number, game, used):
        self.number, self.game, self.used = number, game, used
        self.name = f"{game.title} · table {number}"
        self.whim = random.Random(number)

    async def start(self, ann, bob):
        for screen in (ann, bob):
            await screen.go_to("#games")
        await ann.choose(self.game.title, "Play")
        await bob.press("Join")
        await bob.go_to("#games")  # so that he is not taken along
        await ann.press("Start")
        await ann.arrives_at(self.name)
        await bob.follow(bob.page.locator(".thread-card", has_text=self.name))

    async def sitting(self, screen):
        tables = screen.site.simulation.bot.tables
        return await tables.loader.open(await tables.directory.get(self.number))

    async def play(self, screens, moves):
        for _ in range(moves):
            if (sitting := await self.sitting(screens[0])).over:
                return
            seat = sitting.awaited[0]
            [mover] = [each for each in screens if each.user.id == sitting.table.seats[seat].user_id]
            while (await self.sitting(mover)).table.revision == sitting.table.revision:
                await self.tap(mover, seat)
            await self.look(mover, seat)

    def thread(self, screen):
        server = screen.site.simulation.server
        [thread] = [channel for channel in server.channels.values() if self.name in (channel.name or "")]
        assert thread.is_thread
        return server.history(screen.user, thread)

    def board(self, screen):
        return [
            message for message in self.thread(screen) if message.attachments and not message.is_ephemeral
        ][-1]

    async def tap(self, screen, seat):
        """Answers the private panel that is open, or else the board."""
        message = self.thread(screen)[-1]
        if not (message.is_ephemeral and (offers(message) or forms(message))):
            message = self.board(screen)
        shown = screen.page.locator(f"#message-{message.id}")
        found = [offer for offer in offers(message) if CustomId.parse(offer[0]).seat == seat]
        if pop_ups := [each for each in forms(message) if CustomId.parse(each).seat == seat]:
            await screen.act(shown.locator(f'[value="{pop_ups[0]}"]'))
            self.used["pop-up"] += 1
            await screen.fill_in()
        elif not found:
            await screen.act(shown.get_by_role("button", name="My move"))
        else:
            lists = [offer for offer in found if offer[1] and not self.used["list"]]
            custom_id, values = self.whim.choice(lists or found)
            await screen.act(shown.locator(f'[value="{custom_id}"]'))
            if values:
                self.used["list"] += 1
                await screen.pick(values)

    async def look(self, screen, seat):
        """The thread shows the board, and the direct messages the hand as it now is."""
        board = screen.page.locator(f"#message-{self.board(screen).id} .picture img").last
        await expect(board).to_have_js_property("naturalWidth", SENT_WIDTH)
        width, height = await screen.page.evaluate(SIZE_OF_THE_LAST_PICTURE)
        assert (0 < width <= (277 if screen.phone else 550), height <= 350) == (True, True)
        assert abs(await screen.page.locator("main .column").evaluate("column => column.scrollTop")) < 1
        sitting = await self.sitting(screen)
        [drawn] = hand.scene(MarkdownWriter().at(sitting.table), sitting, seat).draw()
        if screen.phone:
            await screen.go_to("@tablekeeper")
        held = screen.page.locator(
            "#messages article" if screen.phone else "#hand article", has_text=self.name
        )
        picture = held.locator(".picture img")
        await expect(picture).to_have_attribute("alt", drawn.alt)
        await expect(picture).to_have_js_property("naturalWidth", SENT_WIDTH)
        if screen.phone:
            await screen.go_to(self.name)
        elif not (await self.sitting(screen)).over:
            await expect(picture).to_be_in_viewport(ratio=1)


def forms(message):
    return [b["custom_id"] for b in parts(message, 2) if b.get("custom_id", "").startswith("tk:form:")]


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_two_people_play_every_game_across_a_restart(browser, tmp_path, size):
    used = Counter()
    games = [Game(number, game, used) for number, game in enumerate(GAMES.values(), 1)]
    async with playground(tmp_path) as site:
        screens = [await Screen.open(browser, site, name, size) for name in ("Ann", "Bob")]
        for game in games:
            await game.start(*screens)
            await game.play(screens, min(MOVES, 20))
        revisions = [(await game.sitting(screens[0])).table.revision for game in games]
    await expect(screens[0].page.get_by_text("The playground is closed")).to_be_visible()
    async with playground(tmp_path) as site:
        await at_rest(site)
        screens = [await Screen.open(browser, site, name, size) for name in ("Ann", "Bob")]
        for game, revision in zip(games, revisions, strict=True):
            assert (await game.sitting(screens[0])).table.revision == revision
            for screen in screens:
                await screen.go_to(game.name)
            await game.play(screens, MOVES)
            assert (await game.sitting(screens[0])).table.revision >= revision + min(MOVES, 2)
    assert used.keys() == {"list", "pop-up"}
