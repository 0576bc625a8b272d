import pytest

from tests.support.wire.discord import TOKEN, FakeDiscord
from tests.support.wire.host import Host
from tests.support.wire.people import Party

# The sweeper's own pace would make each of these tests wait a quarter of a minute.
QUICK_SWEEPS = "import bot.delivery.courier as courier; courier.SWEEP_SECONDS = 0.3; "


@pytest.fixture
async def discord():
    async with FakeDiscord(route_limit=(5, 0.5)) as fake:
        yield fake
    assert fake.violations == []


@pytest.fixture
async def host(discord, tmp_path):
    """Not yet started."""
    host = Host(discord, tmp_path)
    host.prelude = QUICK_SWEEPS
    yield host
    await host.kill()
    assert TOKEN not in host.log.read_text()


@pytest.fixture
async def party(discord, host):
    await host.start()
    party = await Party(discord, "peloponnes", [11, 12]).open()
    await host.settled()
    return party
