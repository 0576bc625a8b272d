"""The playground in a real browser."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.cli.demo import playground

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
async def test_a_newcomer_opens_a_table_moves_and_sees_the_board_and_the_hand(fixed_dice):
    async with playground() as preview, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-sandbox"])
        page = await browser.new_page(viewport={"width": 430, "height": 2400})
        await page.goto(preview.url)

        async def press(label):
            await page.locator("article button", has_text=label).last.click()
            await page.wait_for_timeout(200)
            while not await page.evaluate(
                "() => window.simcordPreview.ready && !window.simcordPreview.pendingAction"
            ):
                await page.wait_for_timeout(100)
            if await page.locator("#new-messages").is_visible():
                await page.locator("#new-messages").click()

        for viewer in ("Friend", "Guest"):
            await page.locator("select").first.select_option(label=viewer)
            await expect(page.locator("article button", has_text="Learn")).to_have_count(5)
        for label in ("Play Peloponnes", "Add computer", "Start", "Pass", "Hand"):
            await press(label)
        assert "direct message" not in await page.locator("body").inner_text()
        for alt in ("Round 2 of 8", "Prestige"):
            picture = page.locator(f'article img[alt*="{alt}"]').last
            await picture.scroll_into_view_if_needed()
            await expect(picture).to_have_js_property("naturalWidth", 1080, timeout=30_000)
        await expect(page.locator("article", has_text="Your hand ·").last).to_be_visible()
        await browser.close()
