"""The moderator's way from the welcome through the lists that Discord fills in itself."""

from playwright.async_api import expect

from tests.support.screen import Screen


async def test_mo_sets_the_server_up_from_the_welcome(browser, site):
    mo, server = await Screen.open(browser, site, "Mo"), site.simulation.server
    [role] = [role.id for role in server.guild.roles.values() if role.name == "Moderators"]
    await mo.press("Set up")
    for setting, placeholder, value in (
        ("Moderators", "Name a role…", role),
        ("Results", "Post them in…", server.home.id),
    ):
        await mo.press(setting)
        await mo.press(placeholder)
        await mo.pick([value])
        await expect(mo.newest).to_contain_text("This server")
    stored = await site.simulation.bot.tables.directory.server(server.guild.id)
    assert (stored.role_id, stored.results_channel) == (role, server.home.id)
