"""What a phone shows first, and the short skip."""

from playwright.async_api import expect

from tests.support.screen import Screen


async def test_the_chooser_is_alone_on_the_first_screen_and_ten_minutes_can_be_skipped(browser, site):
    ann = await Screen.open(browser, site)
    await expect(ann.newest).to_be_in_viewport(ratio=0.99)
    await expect(ann.messages.first.get_by_role("button", name="Set up")).not_to_be_in_viewport()
    await ann.open_menu()
    await ann.act(ann.page.get_by_role("button", name="Skip 10 minutes"))
    assert site.simulation.server.clock.skipped == 600
