import os

from engines.store.backups import Rotation
from engines.store.database import Database
from engines.tables.service import Tables
from engines.tables.timing.deadlines import DAY
from tests.engines.tables.support import started


async def test_one_a_day_is_made_and_only_the_oldest_of_its_own_go(location, tmp_path):
    folder = tmp_path / "backups"
    async with Database(location) as database:
        rotation = Rotation(database, folder, kept=2)
        await rotation.back_up_if_due(0)
        assert not folder.exists()
        sitting = await started(Tables(database))
        folder.mkdir()
        (other := folder / "old-games-1960-01-01.db").touch()
        for day in (0, 0.5, 1, 2, 2.9):
            await rotation.back_up_if_due(day * DAY)
    made = sorted(set(folder.iterdir()) - {other})
    assert other.exists()
    assert [file.stem[-10:] for file in made] == ["1970-01-02", "1970-01-03"]
    assert os.name == "nt" or not made[0].stat().st_mode & 0o077
    async with Database(made[0]) as restored:
        assert await Tables(restored).directory.get(1) == sitting.table


async def test_a_failure_is_told_once_and_tried_again_after_an_hour(tmp_path, caplog):
    (folder := tmp_path / "backups").touch()
    async with Database(tmp_path / "games.db") as database:
        await started(Tables(database))
        rotation = Rotation(database, folder, kept=2)
        await rotation.back_up_if_due(0)
        folder.unlink()
        await rotation.back_up_if_due(3599)
        assert (folder.exists(), caplog.text.count("The daily backup failed")) == (False, 1)
        await rotation.back_up_if_due(3600)
    assert [file.name for file in folder.iterdir()] == ["games-1970-01-01.db"]
