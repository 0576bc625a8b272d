"""simcord, with an account of the processor time that it spends on waiting for the bot."""

import time
from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any

import simcord


class Simulation(simcord.Env):
    """At the end of any task, simcord looks at all the others. With a hundred tables that outweighs the bot's work."""

    seconds_waiting = 0.0

    async def _settle_internal(self, **options: Any) -> None:
        await self._counted(super()._settle_internal(**options))

    @coroutine
    def _counted(self, waiting: Coroutine[Any, Any, None]) -> Generator[Any, None, None]:
        """Runs the coroutine as `await` would, and counts the time of its own steps."""
        while True:
            began = time.thread_time()
            try:
                awaited = waiting.send(None)
            except StopIteration:
                return
            finally:
                self.seconds_waiting += time.thread_time() - began
            yield awaited
