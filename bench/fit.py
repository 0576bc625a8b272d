"""Whether a step fits one phone screen, in a real browser: `python -m bench.fit --help`.

Panels are posted to simcord's page, which chromium shows 390 px wide, with Discord's column and picture sizes.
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
from typing import Any, NamedTuple

import simcord
from playwright.async_api import Browser, async_playwright

from bench.steps import decisions
from bot.app import create_bot
from bot.panels.emoji import Emoji
from bot.panels.post import Post
from bot.render.artist import artist_for
from bot.render.phone import SHOWN_HEIGHT, SHOWN_WIDTH
from bot.settings import Settings
from engines.core.game import AnyGame
from engines.games import GAMES

SCREEN, MOST_TEXT = 640, 450
PHONE_STYLE = f"""
.message-components, .message-content {{ max-width: {SHOWN_WIDTH}px !important }}
.message-components img:not([class*=emoji]) {{ max-height: {SHOWN_HEIGHT}px !important;
    object-fit: contain !important }}
"""
_AT_ONCE = 40  # the page shows at most 50 messages
_LOADED = """n => {
    const pictures = [...document.querySelectorAll('article .message-components img')];
    pictures.forEach(picture => picture.loading = 'eager');
    return pictures.length >= n && pictures.every(picture => picture.naturalWidth);
}"""
_MEASURE = """() => [...document.querySelectorAll('article .message-components')].map(message => {
    const whole = message.getBoundingClientRect(), picture = message.querySelector('img').getBoundingClientRect();
    const text = [...message.querySelectorAll('.text-display')].map(part => part.innerText).join('');
    const cut = [...message.querySelectorAll('.button-label')].filter(l => l.scrollWidth > l.clientWidth);
    return [whole.bottom - picture.top, whole.height, picture.width, [...text].length, cut.map(l => l.innerText)];
})"""


class Fit(NamedTuple):
    height: float  # of picture, question and answers
    with_news: float
    picture_width: float
    characters: int
    cut_labels: list[str]


def _posts(game: AnyGame, options: Namespace) -> Iterator[tuple[str, Post]]:
    """An even sample of the steps of whole games, each with its game's topic."""
    # simcord keeps no picture of an application's emoji, so another of the same size stands in.
    emoji = Emoji({word.lower(): "🔶" for sign in artist_for(game).signs for word in sign.words})
    games = [(game, options.players, options.agent, number) for number in range(options.games)]
    total = sum(len(decision.steps()) for each in games for decision in decisions(*each))
    wanted, at = set(random.Random(1).sample(range(total), min(total, options.steps))), 0
    for decision in (decision for each in games for decision in decisions(*each)):
        for number, step in enumerate(decision.steps()):
            if at in wanted:
                name = " › ".join([game.topic(decision.sitting.view(None).known), *step.path])
                yield name, emoji.added_to(Post(decision.panel(step, first=not number)))
            at += 1


async def _measure(env: Any, browser: Browser, posts: list[Post]) -> list[Fit]:
    guild = env.create_guild()
    channel, viewer = guild.create_text_channel("games"), guild.add_member(env.create_user("Viewer"))
    await env.settle()
    for post in posts:
        await env.bot.get_partial_messageable(channel.id).send(**post.to_send())
    async with env.preview(channel, viewers=[viewer], layout="channel") as preview:
        page = await browser.new_page(viewport={"width": 390, "height": 844}, bypass_csp=True)
        await page.goto(preview.url)
        await page.add_style_tag(content=PHONE_STYLE)
        await page.wait_for_function(_LOADED, arg=len(posts), timeout=240_000, polling=300)
        await page.evaluate("document.fonts.ready")
        found = [Fit(*figures) for figures in await page.evaluate(_MEASURE)]
        await page.close()
    return found


def _report(game: AnyGame, names: list[str], fits: list[Fit], *, verbose: bool) -> None:
    def share(count: int) -> str:
        return f"{100 * count / len(fits):.0f}%"

    print(
        f"{game.title}, {len(fits)} steps: {share(sum(f.height <= SCREEN for f in fits))} fit {SCREEN} px "
        f"(wanted: 95%), {share(sum(f.with_news <= SCREEN for f in fits))} with their news; "
        f"{share(sum(f.characters <= MOST_TEXT for f in fits))} have at most {MOST_TEXT} characters (wanted: 90%), "
        f"90th percentile {quantiles((f.characters for f in fits), n=10)[-1]:.0f}; "
        f"narrowest picture {min(f.picture_width for f in fits):.0f} px; "
        f"{sum(len(f.cut_labels) for f in fits)} buttons cut short"
    )
    if verbose:
        for name, fit in zip(names, fits, strict=True):
            if fit.height > SCREEN or fit.characters > MOST_TEXT:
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
        bot = create_bot(Settings.model_construct(database=Path(folder) / "fit.db"))
        async with (
            simcord.run(bot, shard_count=1, settle_timeout=60) as env,
            async_playwright() as playwright,
        ):
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--no-sandbox"]
            )
            for game in (GAMES[key] for key in options.keys):
                own = Namespace(**vars(options) | {"players": min(options.players, game.players[-1])})
                names, posts = map(list, zip(*_posts(game, own), strict=True))
                fits = []
                for start in range(0, len(posts), _AT_ONCE):
                    fits += await _measure(env, browser, posts[start : start + _AT_ONCE])
                _report(game, names, fits, verbose=options.verbose)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
