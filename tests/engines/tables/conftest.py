import pytest

from engines.store.database import Database
from engines.tables.service import Tables
from tests.support.server import Wall


class InProcess:
    """In place of the workers, so that a test can reach into the computer player."""

    async def run(self, seconds, job, *arguments, **queueing):
        return job(*arguments)


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
async def tables(location, fixed_dice, wall):
    database = Database(location)
    await database.open()
    service = Tables(database, wall=wall, workers=InProcess())
    yield service
    await database.close()
