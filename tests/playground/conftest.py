import logging
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.playground.site import playground
from engines.workers.pool import Workers


@pytest.fixture(autouse=True)
def no_errors(caplog, fixed_dice, monkeypatch):
    monkeypatch.setattr(Workers, "stop", lambda _: None)  # the next test takes over the idle processes
    yield
    assert [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []


@pytest.fixture
async def site(tmp_path):
    async with playground(tmp_path / "playground") as site:
        yield site


@pytest.fixture
async def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()
