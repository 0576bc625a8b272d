"""A person at the playground's page, in a real browser."""

from playwright.async_api import expect

from bot.playground.simulation import until

PHONE, LAPTOP = {"width": 390, "height": 750}, {"width": 1280, "height": 750}
expect.set_options(timeout=20_000)


async def at_rest(site):
    """Waits until the bot has answered everything, and brought every table up to date."""
    bot = site.simulation.bot
    assert await until(lambda: not bot.dispatcher.busy and not bot.courier.backlog)


class Screen:
    def __init__(self, site, page, name):
        self.site, self.page, self.name = site, page, name
        self.phone = page.viewport_size == PHONE
        self.messages = page.locator("#messages article")
        self.newest = self.messages.last
        self.sheet = page.locator("#sheet[open]")

    @classmethod
    async def open(cls, browser, site, name="Ann", size=PHONE):
        page = await browser.new_page(viewport=size, has_touch=True)
        await page.goto(f"{site.url}{name.lower()}")
        await expect(page.locator("body.connected")).to_be_attached()
        return cls(site, page, name)

    @property
    def user(self):
        return next(each for each in self.site.simulation.server.people if each.name == self.name)

    async def act(self, control):
        """Taps something that asks the server, and waits until all that follows from it is done."""
        async with self.page.expect_response(
            lambda r: r.request.method == "POST" and "suggest" not in r.url
        ) as asked:
            await control.tap()
        assert (response := await asked.value).ok, await response.text()
        await at_rest(self.site)

    async def press(self, label):
        await self.act(self.page.locator("#messages").get_by_role("button", name=label, exact=True).last)

    async def choose(self, title, way):
        """Picks a game on the first screen, and presses Play or Learn."""
        await self.press(title)
        await expect(self.newest).to_contain_text("All games")
        await self.press(way)

    async def pick(self, values):
        """In the list that has opened."""
        await expect(self.sheet).to_be_in_viewport(ratio=1)
        if await self.sheet.get_by_role("checkbox").count():
            for value in values:
                await self.sheet.locator(f'[value="{value}"]').tap()
            await self.act(self.sheet.get_by_role("button", name="Select"))
        else:
            await self.act(self.sheet.locator(f'[value="{values[0]}"]'))

    async def fill_in(self):
        """Sends the pop-up that has opened, with its usual answers or else its first."""
        await expect(self.sheet).to_be_in_viewport(ratio=1)
        for field in await self.sheet.locator("fieldset:has([type=radio]):not(:has(:checked))").all():
            await field.get_by_role("radio").first.tap()
        await self.act(self.sheet.get_by_role("button", name="Submit"))

    async def follow(self, link):
        async with self.page.expect_navigation():
            await link.tap()
        await expect(self.page.locator("body.connected")).to_be_attached()

    async def arrives_at(self, title):
        await expect(self.page.locator("h1")).to_contain_text(title)
        await expect(self.page.locator("body.connected")).to_be_attached()

    async def open_menu(self):
        if self.phone:
            await self.page.locator("#open-menu").tap()

    async def go_to(self, name):
        await self.open_menu()
        await self.follow(self.page.locator("#places a", has_text=name).first)

    async def pick_command(self, name):
        await self.page.get_by_label("Message or command").fill(f"/{name}")
        await self.act(self.page.locator(f'.suggestions [value="/{name}"]'))

    async def send(self, line):
        await self.page.get_by_label("Message or command").fill(line)
        await self.act(self.page.get_by_label("Send"))
