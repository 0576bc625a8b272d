"""The page in a real browser."""

import pytest
from playwright.async_api import expect

from engines.games import GAMES
from tests.support.screen import LAPTOP, Screen, at_rest


async def test_a_newcomer_learns_and_finds_the_hand(browser, site):
    ann = await Screen.open(browser, site)
    page = ann.page
    await expect(page.get_by_text("This Discord is simulated")).to_be_in_viewport(ratio=1)
    await expect(ann.newest.locator(".picture")).to_be_in_viewport(ratio=1)
    for game in GAMES.values():
        await expect(page.get_by_role("button", name=game.title, exact=True)).to_be_in_viewport(ratio=1)
    await ann.choose("Playmobattle", "Learn")
    await ann.arrives_at("Playmobattle · table 1")
    await expect(page.locator("#to-start")).to_be_visible()
    assert (await ann.newest.locator(".content").bounding_box())["width"] == 277

    await ann.newest.locator(".picture").last.tap()
    opened = page.locator("#picture img")
    assert (await opened.bounding_box())["width"] > 389
    await opened.tap()
    zoomed = await opened.bounding_box()
    assert (zoomed["width"], round(zoomed["x"] + zoomed["width"] / 2)) == (831, pytest.approx(195, abs=3))
    await page.locator("#picture").get_by_label("Close").tap()

    await ann.open_menu()
    await expect(page.locator("#places .direct .badge")).to_have_text("1")
    await ann.follow(page.locator("#places .direct"))
    await expect(page.locator("#places .direct .badge")).to_have_count(0)
    await ann.follow(page.get_by_role("link", name="Go to the table"))
    await expect(page.locator("h1")).to_have_text("Ann · Playmobattle · table 1")

    await ann.go_to("#games")
    await ann.send("/peloponnes learn")
    await ann.arrives_at("Peloponnes · table 2")
    await ann.send("/peloponnes move move:pass")
    await expect(ann.messages.locator(".emoji").first).to_have_js_property("naturalWidth", 128)


async def test_a_ping_shows_its_words_and_hides_no_control(browser, site):
    ann, bob = [await Screen.open(browser, site, name) for name in ("Ann", "Bob")]
    await ann.send("/playmobattle new invite:Bob")
    await expect(bob.page.locator(".notice.here")).to_contain_text("Playmobattle · table 1")
    await bob.press("Join")
    await bob.go_to("@tablekeeper")
    await expect(bob.page.get_by_text("Your hand appears here")).to_be_visible()
    await ann.go_to("@tablekeeper")
    await site.simulation.bot.tables.lobby.start(1, ann.user.id)
    [called] = [
        s for s in (ann, bob) if (await site.simulation.bot.tables.directory.get(1)).seats[s is bob].awaited
    ]
    other = bob if called is ann else ann
    await expect(notice := called.page.locator(".notice a")).to_contain_text(
        "Playmobattle · table 1: Your move."
    )
    await expect(other.page.get_by_label(f"Play as {called.name} (has been pinged)")).to_be_visible()
    await called.follow(notice)
    await expect(other.page.get_by_label(f"Play as {called.name}", exact=True)).to_be_visible()


async def test_the_clock_brings_reminders_and_everything_starts_afresh(browser, site):
    ann, bob = [await Screen.open(browser, site, name, LAPTOP) for name in ("Ann", "Bob")]
    await ann.choose("Wroth", "Play")
    await bob.press("Join")
    await bob.go_to("#games")
    await ann.press("Start")
    await ann.arrives_at("Wroth · table 1")
    await ann.act(ann.page.get_by_role("button", name="Skip an hour"))
    await expect(ann.newest.locator(".content time").last).to_have_text("in 23 hours")
    await ann.act(ann.page.get_by_role("button", name="Skip a day"))
    table = await site.simulation.bot.tables.directory.get(1)
    assert {seat.reminders for seat in table.seats if seat.awaited} == {3}
    await expect(ann.newest).to_contain_text("time is up", ignore_case=True)

    await ann.page.get_by_role("button", name="Start afresh").tap()
    await ann.page.get_by_role("button", name="Delete everything").tap()
    for screen in (ann, bob):
        await expect(screen.page.locator("#places .thread")).to_have_count(0)
        await expect(screen.messages).to_have_count(2)  # the welcome and the chooser
    assert site.simulation.server.clock.skipped == 0
    await bob.choose("Rococo", "Play")
    await expect(ann.newest).to_contain_text("Rococo · table 1")


async def test_commands_take_suggestions_and_files_and_the_daily_opens_here(browser, site, tmp_path):
    ann = await Screen.open(browser, site, size=LAPTOP)
    await ann.send("/playmobattle template")
    async with ann.page.expect_download() as saved:
        await ann.newest.get_by_role("link", name="shelf.csv").tap()
    await (await saved.value).save_as(tmp_path / "Étagère 1.csv")
    await ann.pick_command("playmobattle new")
    await ann.sheet.get_by_label("shelf").set_input_files(tmp_path / "Étagère 1.csv")
    await ann.sheet.get_by_label("computers").fill("1")
    await ann.act(ann.sheet.get_by_role("button", name="Send"))
    await ann.press("Start")
    table = await site.simulation.bot.tables.directory.get(1)
    assert await site.simulation.bot.tables.loader.pack(table) != GAMES["playmobattle"].house_pack

    await ann.arrives_at("Playmobattle · table 1")
    await ann.pick_command("playmobattle move")
    await ann.sheet.get_by_label("move").fill("pa")
    await ann.sheet.locator(".suggestions").get_by_role("button", name="Pass").tap()
    await ann.act(ann.sheet.get_by_role("button", name="Send"))
    await expect(ann.page.locator("#messages .private").last).to_contain_text("✓")

    await ann.go_to("#games")
    await ann.send("/daily")
    await ann.act(ann.newest.locator(".button.primary, .button.success").first)
    await expect(ann.page.locator("h1")).to_contain_text("table 2")
    await expect(ann.newest.locator(".picture").last).to_be_visible()


async def test_the_keyboard_is_enough(browser, site):
    ann = await Screen.open(browser, site, size=LAPTOP)
    keys, focused = ann.page.keyboard, ann.page.locator("a:focus, button:focus")

    async def tab_to(words):
        for _ in range(3):
            await keys.press("Tab")
            if await focused.count() and words in await focused.inner_text():
                return
        raise AssertionError(f"Tab does not reach {words}")

    await keys.type("/playmobattle le")
    await expect(ann.page.locator(".suggestions .option").first).to_contain_text("/playmobattle learn")
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await ann.arrives_at("Playmobattle · table 1")
    await at_rest(site)
    await ann.page.reload()
    while "Next ›" in await ann.newest.inner_text():
        lesson = await ann.newest.inner_text()
        await tab_to("Next")
        await keys.press("Enter")
        await expect(ann.newest).not_to_have_text(lesson, use_inner_text=True)
        await at_rest(site)
    await expect(ann.newest).to_contain_text("Choose")
    await tab_to("Choose")
    await keys.press("Enter")
    await expect(focused).to_contain_text("S1")
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await expect(ann.newest).to_contain_text("Ann buys S2")


async def test_a_reader_who_has_scrolled_up_stays_there(browser, site):
    ann, server = await Screen.open(browser, site), site.simulation.server
    for number in range(60):
        server.create_message(server.home.id, server.people[1].id, f"line {number}")
    await expect(ann.page.get_by_text("line 59")).to_be_in_viewport()
    await ann.follow(ann.page.get_by_role("link", name="Earlier messages"))
    await expect(ann.page.get_by_text("line 10")).to_be_in_viewport()
    await expect(ann.messages).to_have_count(62)
    server.create_message(server.home.id, server.people[1].id, "the last")
    await expect(ann.page.get_by_text("New messages")).to_be_visible()
    await expect(ann.page.get_by_text("line 10")).to_be_in_viewport()
    await ann.page.get_by_text("New messages").tap()
    await expect(ann.page.get_by_text("the last")).to_be_in_viewport()


async def test_the_heading_follows_a_threads_new_name(browser, site):
    ann = await Screen.open(browser, site)
    await ann.send("/peloponnes new access:private computers:1")
    await ann.arrives_at("Peloponnes · table 1")
    await ann.press("Start")
    await expect(ann.page.locator("h1")).to_have_text("Ann · Peloponnes · table 1")
