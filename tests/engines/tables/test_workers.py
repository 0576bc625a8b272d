from tests.engines.tables.support import started


async def test_a_legal_move_is_played_when_the_worker_overruns(tables, monkeypatch):
    async def overrun(*_, **__):
        raise TimeoutError

    monkeypatch.setattr(tables.workers, "run", overrun)
    sitting = await started(tables, people=1, computers=1, game=tables.games["wroth"], level="hard")
    assert await tables.computer.play(1)
    assert (await tables.loader.open(await tables.directory.get(sitting.table.id))).awaited == [0]
