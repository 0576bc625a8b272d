"""Prometheus metrics and a health check, on loopback."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.client import Tablekeeper
from bot.settings import LOOPBACK
from engines.core.errors import Refusal
from engines.store.database import StoreTrouble, UnusableDatabase


class _Figures(Collector):
    def __init__(self, bot: Tablekeeper, open_tables: int) -> None:
        self._bot, self._open_tables = bot, open_tables

    def collect(self) -> Iterator[Metric]:
        requests = CounterMetricFamily("tablekeeper_interactions", "Commands and clicks", labels=["outcome"])
        for outcome in ("done", "refused", "failed", "flood"):
            requests.add_metric([outcome], self._bot.dispatcher.outcomes[outcome])
        yield requests
        yield GaugeMetricFamily("tablekeeper_open_tables", "Lobbies and running games", self._open_tables)
        yield GaugeMetricFamily(
            "tablekeeper_tables_behind", "Tables being delivered now", self._bot.courier.backlog
        )
        yield GaugeMetricFamily(
            "tablekeeper_audiences_backed_off",
            "Boards, hands and reminders that wait after a failure",
            self._bot.courier.backed_off,
        )
        yield GaugeMetricFamily(
            "tablekeeper_lost_shards", "Shards cut off from Discord", len(self._bot.timekeeper.lost_shards)
        )


@asynccontextmanager
async def monitoring(bot: Tablekeeper, port: int | None) -> AsyncIterator[None]:
    """Serves `/health` and `/metrics` on the port. Without a port, nothing listens."""

    async def health(_: web.Request) -> web.Response:
        try:
            await bot.tables.directory.table(0)
        except (StoreTrouble, UnusableDatabase):
            return web.Response(status=503, text="The database cannot be read.")
        if not bot.is_ready() or bot.timekeeper.lost_shards:
            return web.Response(status=503, text="Not connected to Discord.")
        return web.Response(text="Well.")

    async def metrics(_: web.Request) -> web.Response:
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_Figures(bot, await bot.tables.directory.count_open()))
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        if port is not None:
            try:
                await web.TCPSite(runner, LOOPBACK, port).start()
            except OSError as error:
                raise Refusal(
                    f"TABLEKEEPER_MONITOR_PORT: cannot listen on {port}: {error.strerror}."
                ) from None
        yield
    finally:
        await runner.cleanup()
