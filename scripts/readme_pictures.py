"""Remakes docs/pictures: each game's board in the middle of a game, one whole table, and the playground.

It needs chromium.
"""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from bot.playground.simulation import until
from bot.playground.site import playground
from bot.render.artist import artist_for
from engines.core.setup import Setup
from engines.core.walking import Step
from engines.games import GAMES
from engines.players.simulation import Match
from engines.tables.service import Tables

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
NAMES = ["Ann", "Bob", "Cy"]
_MOVES_SHOWN = 34
_WHOLE_TABLE_OF = "peloponnes"


def _boards() -> None:
    for game in GAMES.values():
        length, match = (Match(game, Setup(len(NAMES)), ["normal"] * len(NAMES), 1) for _ in range(2))
        match.play(length.play().moves * 3 // 5)
        board = artist_for(game).board(game.view(match.state, None), NAMES)[0]
        (FOLDER / f"{game.key}.jpg").write_bytes(board.data)
        if game.key == _WHOLE_TABLE_OF:
            (FOLDER / "table.jpg").write_bytes(artist_for(game).table(game.view(match.state, 0), NAMES).data)


async def _move(tables: Tables) -> str:
    """Makes the next move at the first table, and returns the name of whoever is to move then."""
    sitting = await tables.loader.open(await tables.directory.get(1))
    [path, *_] = await tables.computer.best_moves(sitting, seat := sitting.awaited[0], "normal")
    user_id = sitting.table.seats[seat].user_id or 0
    sitting, _ = await tables.submit(1, user_id, lambda menu: Step(menu).follow(path))
    return sitting.table.names[sitting.awaited[0]]


async def _playground(folder: Path) -> None:
    async with playground(folder) as site, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, bot = await browser.new_page(viewport={"width": 1280, "height": 750}), site.simulation.bot
        taps = (("ann", "Wroth"), ("ann", "Play"), ("bob", "Join"), ("cy", "Join"), ("ann", "Start"))
        for name, label in taps:
            await page.goto(site.url + name)
            await page.get_by_role("button", name=label, exact=True).last.click()
            await page.wait_for_timeout(1500)
        for _ in range(_MOVES_SHOWN):
            name = await _move(bot.tables)
            await until(lambda: not bot.courier.backlog)
        await page.goto(f"{site.url}{name.lower()}/{site.simulation.server.guild.thread_ids[0]}")
        await page.wait_for_timeout(1500)
        Image.open(io.BytesIO(await page.screenshot())).save(FOLDER / "playground.webp", quality=90)
        await browser.close()


if __name__ == "__main__":
    _boards()
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(_playground(Path(temporary)))
