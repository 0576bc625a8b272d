"""What fits the screen of a phone, and the short skip."""

from datetime import timedelta

from playwright.async_api import expect

from engines.tables import lobby
from tests.support.screen import Screen


async def test_the_chooser_is_alone_on_the_first_screen_and_ten_minutes_can_be_skipped(browser, site):
    ann = await Screen.open(browser, site)
    await expect(ann.newest).to_be_in_viewport(ratio=0.99)
    await expect(ann.messages.first.get_by_role("button", name="Set up")).not_to_be_in_viewport()
    await ann.open_menu()
    await ann.act(ann.page.get_by_role("button", name="Skip 10 minutes"))
    assert site.simulation.server.clock.skipped == 600


async def test_a_lobby_with_every_term_fits_a_phone_from_its_time_to_its_buttons(browser, site):
    ann = await Screen.open(browser, site)
    soon = site.simulation.server.clock.now() + timedelta(hours=2)
    await ann.send(f"/wroth new time:{soon:%H:%M}")

    def fill(table):
        for person in site.simulation.server.people[1:3]:
            lobby.join(table, person.id, person.name)
        table.options.update({"pace": "blitz", "reliability": "90", "rating-range": "-1200"})

    await site.simulation.bot.tables.lobby.change(1, fill)
    card = ann.messages.filter(has_text="Ratings:")
    await card.evaluate("card => card.scrollIntoView(false)")
    for part in (card.get_by_text("Set for:"), card.get_by_role("button", name="Settings")):
        await expect(part).to_be_in_viewport(ratio=1)
