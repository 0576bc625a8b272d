import asyncio

import pytest

from engines.workers.lanes import PICTURES


@pytest.fixture
def drawn_here(server, monkeypatch):
    """Pictures are drawn in this process, where an artist can be changed."""
    workers = server.env.bot.tables.workers
    run = workers.run

    async def run_pictures_here(seconds, *job, **how):
        return await (asyncio.to_thread(*job) if how.get("lane") is PICTURES else run(seconds, *job, **how))

    monkeypatch.setattr(workers, "run", run_pictures_here)
