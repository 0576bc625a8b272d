"""How much there is to read in a whole game's thread: `python -m bench.thread --help`.

Three people play through the real bot on simcord, and choose as `normal` does. The dice are fixed.
"""

import asyncio
import re
import tempfile
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from functools import partial
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import simcord

from bot.client import create_bot
from bot.playground.simulation import until
from bot.settings import Settings
from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.games import GAMES
from engines.players import AGENTS
from tests.support.server import Server, Wall, words

_MENTION, _MARKUP = re.compile(r"<[@t][^>]*>"), re.compile(r"[*\\~`\u200b]|^-?#+ |^> ", re.MULTILINE)


async def _thread(server: Server, game: AnyGame, number: int) -> list[str]:
    """What each post of the finished game says, as a reader sees it."""
    people, tables = (server.ann, server.bob, server.cy), server.env.bot.tables
    with patch("engines.tables.opening.new_seed", lambda: number.to_bytes(32)):
        table = await server.start(*people, game=game.key)
    chance, seat = FastChance(number), 0
    while not (sitting := await table.stored()).over:
        seat = seat if seat in sitting.awaited else sitting.awaited[0]
        choose = partial(AGENTS["normal"].choose, game, look=partial(sitting.view, seat), chance=chance)
        await tables.submit(table.id, sitting.table.seats[seat].user_id, choose)
        await until(lambda: not server.env.bot.courier.backlog)
    return [_MARKUP.sub("", _MENTION.sub("@Ann", words(post))) for post in table.posts]


async def main() -> None:
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=list(GAMES), help="which games")
    parser.add_argument("--games", type=int, default=3, help="played of each")
    parser.add_argument("--show", action="store_true", help="print the first game's thread")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings(database=Path(folder) / "games.db"), wall := Wall())
        env = simcord.Env(bot, shard_count=1, settle_timeout=60)
        await env.start()
        server = Server(env, wall)
        await env.settle()
        for game in (GAMES[key] for key in options.keys):
            threads = [await _thread(server, game, number) for number in range(options.games)]
            if options.show:
                print(*threads[0], sep="\n\n")
            characters, posts = [len("".join(thread)) for thread in threads], fmean(map(len, threads))
            print(
                f"{game.title}: {fmean(characters):,.0f} characters in {posts:.0f} posts {characters}",
                flush=True,
            )
        await env.shutdown()


if __name__ == "__main__":
    asyncio.run(main())
