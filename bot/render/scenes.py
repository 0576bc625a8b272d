"""Descriptions of a table's pictures, which can be pickled and drawn in a worker process.

Each is given a plain `Writer`, for its language and the seats' names.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.render import faces
from bot.render.artist import Picture, artist_for
from bot.render.chart import score_chart
from bot.render.scoresheet import score_sheet
from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.game import AnyGame, View
from engines.core.packs import Pack
from engines.core.results import Result
from engines.core.walking import Step
from engines.core.writer import Writer

Paint = Callable[[AnyGame, View[Any]], list[Picture]]


@dataclass(frozen=True, slots=True)
class Scene:
    game: AnyGame
    view: View[Any]
    paint: Paint  # one of the functions below, with its first arguments given

    def draw(self) -> list[Picture]:
        return self.paint(self.game, self.view)


def lobby(say: Writer, options: Mapping[str, str], game: AnyGame, pack: Pack) -> list[Picture]:
    """What a lobby shows of the pack. It is no scene, since there is no view yet."""
    return [sheet.picture(()) for sheet in artist_for(game, say.language).draw_lobby(pack, options)]


def components(say: Writer, ids: Sequence[str], game: AnyGame, pack: Pack) -> list[Picture]:
    """The faces of those of the components that have one. Like `lobby`, it needs no view."""
    sheet = faces.draw(artist_for(game, say.language), pack, [pack.components[each] for each in ids])
    return [sheet.picture(())] if sheet else []


def board(
    say: Writer,
    result: Result | None,
    history: Sequence[Sequence[int]],
    game: AnyGame,
    view: View[Any],
) -> list[Picture]:
    """The board's pictures; with a result, also the chart of the scores in `history`, and the score sheet.

    A game that was cut short goes without its board, which would show someone to move, and perhaps a leader who lost.
    """
    artist = artist_for(game, say.language)
    cut_short = result is not None and game.due(game.imagine(view, FastChance(0)))
    drawn = [] if cut_short else artist.board(view, say.names)
    if result:
        drawn += [score_chart(say, artist.theme, game.title, history)] if history else []
        drawn.append(score_sheet(artist.theme, game.title, result, say))
    return drawn


def score(say: Writer, result: Result, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [score_sheet(artist_for(game).theme, game.title, result, say)]


def step(say: Writer, seat: int, path: Path, game: AnyGame, view: View[Any]) -> list[Picture]:
    """The picture of a step.

    The question is found again in a state imagined from the view, so its picture can hold no secret.
    """
    menu = game.menu(game.imagine(view, FastChance(0)), seat)
    return [artist_for(game, say.language).step(view, say.names, seat, Step(menu).follow(path))]


def board_and_step(say: Writer, seat: int, path: Path, game: AnyGame, view: View[Any]) -> list[Picture]:
    asked = step(say, seat, path, game, view)
    return (
        asked
        if asked[0].name == "board.jpg"
        else [*artist_for(game, say.language).board(view, say.names), *asked]
    )


def table(say: Writer, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [artist_for(game, say.language).table(view, say.names)]


def hand(say: Writer, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [artist_for(game, say.language).hand(view, say.names)]
