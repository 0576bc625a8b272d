"""Whether a step fits one phone screen, in a real browser: `python -m bench.fit --help`.

Panels are posted in the playground, which chromium shows at 390 × 750.
"""

import asyncio
import random
import shutil
import tempfile
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from bot.messages.emoji import Emoji
from playwright.async_api import Page, async_playwright

from bench.steps import decisions
from bot.messages.post import Post
from bot.playground.site import Site, playground
from engines.core.game import AnyGame
from engines.games import GAMES

MOST_TEXT = 450
_MEASURE = """ids => ids.map(id => {
    const message = document.querySelector(`#message-${id} .content`);
    const whole = message.getBoundingClientRect();
    const picture = message.querySelector('.picture img').getBoundingClientRect();
    const text = [...message.querySelectorAll('.text')].map(part => part.innerText).join('');
    const cut = [...message.querySelectorAll('.button .label')].filter(l => l.scrollWidth > l.clientWidth);
    return [whole.bottom - picture.top, whole.height, picture.width, [...text].length, cut.map(l => l.innerText)];
})"""


class Fit(NamedTuple):
    height: float  # of picture, question and answers
    with_news: float
    picture_width: float
    characters: int
    cut_labels: list[str]


def _posts(game: AnyGame, emoji: Emoji, options: Namespace) -> Iterator[tuple[str, Post]]:
    """An even sample of the steps of whole games, each with its game's topic."""
    games = [(game, options.players, options.agent, number) for number in range(options.games)]
    total = sum(len(decision.steps()) for each in games for decision in decisions(*each))
    wanted, at = set(random.Random(1).sample(range(total), min(total, options.steps))), 0
    for decision in (decision for each in games for decision in decisions(*each)):
        for number, step in enumerate(decision.steps()):
            if at in wanted:
                name = " › ".join([game.topic(decision.sitting.view(None).known), *step.path])
                yield name, emoji.added_to(Post(decision.panel(step, first=not number)))
            at += 1


async def _measure(site: Site, page: Page, posts: list[Post]) -> list[Fit]:
    home = site.simulation.server.home.id
    channel = site.simulation.bot.get_partial_messageable(home)
    ids = [str((await channel.send(**post.to_send())).id) for post in posts]
    await page.goto(f"{site.url}ann/{home}?to={ids[0]}")
    await page.evaluate("document.fonts.ready")
    return [Fit(*figures) for figures in await page.evaluate(_MEASURE, ids)]


def _report(game: AnyGame, names: list[str], fits: list[Fit], screen: int, *, verbose: bool) -> None:
    def share(count: int) -> str:
        return f"{100 * count / len(fits):.0f}%"

    print(
        f"{game.title}, {len(fits)} steps: {share(sum(f.height <= screen for f in fits))} fit {screen} px "
        f"(wanted: 95%), {share(sum(f.with_news <= screen for f in fits))} with their news; "
        f"{share(sum(f.characters <= MOST_TEXT for f in fits))} have at most {MOST_TEXT} characters (wanted: 90%), "
        f"90th percentile {quantiles((f.characters for f in fits), n=10)[-1]:.0f}; "
        f"narrowest picture {min(f.picture_width for f in fits):.0f} px; "
        f"{sum(len(f.cut_labels) for f in fits)} buttons cut short"
    )
    if verbose:
        for name, fit in zip(names, fits, strict=True):
            if fit.height > screen or fit.characters > MOST_TEXT:
                print(f"  {name}: {fit.height:.0f} px, {fit.characters} characters")
        print(*Counter(f"  cut: {label}" for fit in fits for label in fit.cut_labels), sep="\n")


async def main() -> None:
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=list(GAMES), help="which games")
    parser.add_argument(
        "--players", type=int, default=3, help="or the most that a game has, if that is fewer"
    )
    parser.add_argument("--agent", default="random", help="who chooses the moves")
    parser.add_argument("--games", type=int, default=4, help="played of each")
    parser.add_argument("--steps", type=int, default=200, help="measured of each")
    parser.add_argument("--verbose", action="store_true", help="list the steps that do not fit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        async with playground(Path(folder)) as site, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = await browser.new_page(viewport={"width": 390, "height": 750})
            await page.goto(site.url)
            screen = await page.evaluate("document.querySelector('main .column').clientHeight")
            for game in (GAMES[key] for key in options.keys):
                own = Namespace(**vars(options) | {"players": min(options.players, game.players[-1])})
                emoji = site.simulation.bot.courier.emoji[game.key]
                names, posts = map(list, zip(*_posts(game, emoji, own), strict=True))
                _report(game, names, await _measure(site, page, posts), screen, verbose=options.verbose)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
