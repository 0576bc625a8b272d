"""What is in view after each tap, in a real browser: `python -m bench.fit --help`.

Ann plays whole games in the playground, which chromium shows at 390 × 750: at a table of three people, and in Learn.
She taps the moves of `normal`, and now and then Hint › Play. She never scrolls.
"""

import asyncio
import random
import shutil
import tempfile
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections.abc import AsyncIterator
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from playwright.async_api import Browser, async_playwright

from bot.features.move.controls import Choose, ChooseFromList, Hint, MyMove, OpenForm
from bot.messages.controls import CustomId
from bot.messages.titles import title
from bot.playground.site import Site, playground
from engines.core.chance import FastChance
from engines.core.game import AnyGame
from engines.core.keys import path_key
from engines.games import GAMES
from engines.players import AGENTS
from engines.tables.play.sitting import Sitting
from tests.support.screen import Screen, at_rest
from tests.support.server import offers, parts, words

_HINT_EVERY = 8  # decisions
_SHOWS = """([id, controls]) => {
    const last = document.querySelector('#messages article:last-child');
    const shown = [...last.querySelectorAll('[name=control]')].map(each => each.value).sort();
    const drawn = [...last.querySelectorAll('.picture img')].every(each => each.complete);
    return last.id === `message-${id}` && String(shown) === String(controls) && drawn;
}"""
# How far above the screen's top the picture and the news's last line begin, and the buttons that are cut short.
_MEASURE = """() => {
    const top = document.querySelector('main .column').getBoundingClientRect().top;
    const message = document.querySelector('#messages article:last-child .content');
    const picture = [...message.querySelectorAll('.picture')].at(-1) ?? message;
    const news = picture.previousElementSibling;
    const latest = picture !== message && news?.matches('.text') ? news.lastElementChild ?? news : picture;
    const cut = [...message.querySelectorAll('.button .label')].filter(l => l.scrollWidth > l.clientWidth);
    return [picture, latest].map(each => top - each.getBoundingClientRect().top).concat(cut.length);
}"""


class Seen(NamedTuple):
    """The bottom of the screen, where Ann has something to do."""

    message: Any
    asks: bool  # it has the next thing to do
    picture_hidden: float  # in pixels
    news_hidden: float
    cut_labels: int

    @property
    def fits(self) -> bool:
        """A lesson stands under the picture, so it is in view if that is."""
        return self.asks and max(self.picture_hidden, self.news_hidden) < 1


@dataclass
class Visit:
    """Ann at one table."""

    site: Site
    screen: Screen
    table_id: int
    whim: random.Random

    async def play(self) -> AsyncIterator[Seen]:
        chance, decisions = FastChance(self.table_id), 0
        while not (sitting := await self._sitting()).over:
            own = sitting.seat_of(self.screen.user.id)
            seat = own if own in sitting.awaited else sitting.awaited[0]
            game, tables = sitting.game, self.site.simulation.bot.tables
            choose = partial(AGENTS["normal"].choose, game, look=partial(sitting.view, seat), chance=chance)
            if seat != own:
                await tables.submit(self.table_id, sitting.table.seats[seat].user_id or 0, choose)
                await at_rest(self.site)
                continue
            wanted, decisions = path_key(choose(sitting.question(seat)).path), decisions + 1
            by_hint = decisions % _HINT_EVERY == 0
            while (await self._sitting()).table.revision == sitting.table.revision:
                yield (seen := await self._look())
                by_hint &= await self._tap(
                    seen.message if seen.asks else self._last_to_ask(), wanted, by_hint
                )

    async def _sitting(self) -> Sitting:
        tables = self.site.simulation.bot.tables
        return await tables.loader.open(await tables.directory.get(self.table_id))

    def _messages(self) -> list[Any]:
        server, place = self.site.simulation.server, int(self.screen.page.url.split("/")[-1].split("?")[0])
        return server.history(self.screen.user, server.channels[place])

    def _last_to_ask(self) -> Any:
        return next(message for message in reversed(self._messages()) if _asks(message))

    async def _look(self) -> Seen:
        last = self._messages()[-1]
        await self.screen.page.wait_for_function(
            _SHOWS, arg=[str(last.id), sorted(map(str, _controls(last)))]
        )
        return Seen(last, _asks(last), *await self.screen.page.evaluate(_MEASURE))

    async def _tap(self, message: Any, wanted: str, by_hint: bool) -> bool:
        """Makes one tap, with those in any list or pop-up that it opens. Returns False if it was on Hint."""
        screen, controls = self.screen, {control.action: str(control) for control in _controls(message)}
        found, values = offers(message), None
        hinted = by_hint and Hint.action in controls
        if hinted:
            control = controls[Hint.action]
        elif on_the_way := [offer for offer in found if wanted.startswith(_key_of(*offer))]:
            control, values = max(on_the_way, key=lambda offer: len(_key_of(*offer)))
        elif found:
            control, values = self.whim.choice(found)
        else:
            control = controls.get(OpenForm.action) or controls[MyMove.action]
        await screen.act(screen.page.locator(f'#message-{message.id} [value="{control}"]'))
        if values:
            await screen.pick(values)
        elif control == controls.get(OpenForm.action):
            await screen.fill_in()
        return not hinted


def _controls(message: Any) -> list[CustomId]:
    ids = (CustomId.parse(part.get("custom_id", "")) for kind in (2, 3) for part in parts(message, kind))
    return [control for control in ids if control]


def _asks(message: Any) -> bool:
    leads_on = {MyMove.action, OpenForm.action}
    return bool(offers(message) or leads_on & {control.action for control in _controls(message)})


def _key_of(custom_id: str, values: list[str] | None) -> str:
    control = CustomId.parse(custom_id)
    assert control is not None
    if control.action == ChooseFromList.action and values:
        return control.key + values[0]
    return control.key if control.action == Choose.action else "?"


async def _open(site: Site, screens: list[Screen], game: AnyGame, *, learn: bool) -> int:
    """Starts a game by taps, and returns its table's number."""
    ann, *others = screens
    await ann.go_to("#games")
    if learn:
        await ann.send(f"/{game.key} learn")
    else:
        await ann.send(f"/{game.key} new")
        for other in others:
            await other.go_to("#games")
            await other.press("Join")
        await ann.press("Start")
    table = max(await site.simulation.bot.tables.directory.tables_of(ann.user.id), key=lambda each: each.id)
    await ann.arrives_at(str(title(game, table)))
    return table.id


def _report(name: str, seen: list[Seen], *, verbose: bool) -> None:
    def share(own: list[Seen]) -> str:
        return f"{sum(each.fits for each in own)} of {len(own)}"

    public, lessons = (
        [s for s in seen if not s.message.is_ephemeral],
        [s for s in seen if "📖" in words(s.message)],
    )
    print(
        f"{name}: all in view after {100 * sum(s.fits for s in seen) / len(seen):.0f}% of {len(seen)} taps "
        f"(wanted: 95%); on the board {share(public)}, with a lesson {share(lessons)}; "
        f"nothing to do at the bottom {sum(not s.asks for s in seen)} times; "
        f"{sum(s.cut_labels for s in seen)} buttons cut short",
        flush=True,
    )
    for each in seen if verbose else ():
        if not each.fits:
            print(
                f"  picture {each.picture_hidden:.0f} px, news {each.news_hidden:.0f} px: {words(each.message)!r}"
            )


async def _measure(site: Site, browser: Browser, keys: list[str], taps: int, *, verbose: bool) -> None:
    screens = [await Screen.open(browser, site, name) for name in ("Ann", "Bob", "Cy")]
    for game in (GAMES[key] for key in keys):
        for learn in (False, True):
            seen: list[Seen] = []
            while len(seen) < taps:
                number = await _open(site, screens, game, learn=learn)
                visit = Visit(site, screens[0], number, random.Random(number))
                seen += [each._replace(message=deepcopy(each.message)) async for each in visit.play()]
            _report(f"{game.title}, {'Learn' if learn else 'three people'}", seen, verbose=verbose)


async def main() -> None:
    parser = ArgumentParser(formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("keys", nargs="*", metavar="GAME", default=list(GAMES), help="which games")
    parser.add_argument("--taps", type=int, default=80, help="whole games are played until there are so many")
    parser.add_argument("--verbose", action="store_true", help="list the screens that do not fit")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        async with playground(Path(folder)) as site, async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
            await _measure(site, browser, options.keys, options.taps, verbose=options.verbose)
            await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
