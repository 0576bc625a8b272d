import pytest

from engines.store.database import Database
from engines.tables.service import Tables


class InProcess:
    """In place of the workers, so that a test can reach into the computer player."""

    async def run(self, seconds, job, *arguments):
        return job(*arguments)


@pytest.fixture
async def tables(tmp_path, fixed_dice):
    database = Database(tmp_path / "games.db")
    await database.open()
    service = Tables(database)
    service.workers = InProcess()
    yield service
    await database.close()
