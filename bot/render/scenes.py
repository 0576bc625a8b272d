"""Descriptions of a table's pictures, which can be pickled and drawn in a worker process."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.render.artist import Picture, artist_for
from bot.render.chart import score_chart
from bot.render.scoresheet import score_sheet
from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.game import AnyGame, View
from engines.core.packs import Pack
from engines.core.results import Result
from engines.core.walking import Step

Paint = Callable[[AnyGame, View[Any]], list[Picture]]


@dataclass(frozen=True, slots=True)
class Scene:
    game: AnyGame
    view: View[Any]
    paint: Paint  # one of the functions below, with its first arguments given

    def draw(self) -> list[Picture]:
        return self.paint(self.game, self.view)


def lobby(options: Mapping[str, str], game: AnyGame, pack: Pack) -> list[Picture]:
    """What a lobby shows of the pack. It is no scene, since there is no view yet."""
    return [sheet.picture(()) for sheet in artist_for(game).draw_lobby(pack, options)]


def board(
    names: Sequence[str],
    result: Result | None,
    history: Sequence[Sequence[int]],
    game: AnyGame,
    view: View[Any],
) -> list[Picture]:
    """The board's pictures; with a result, also the chart of the scores in `history`, and the score sheet.

    A game that was cut short goes without its board, which would show someone to move, and perhaps a leader who lost.
    """
    artist = artist_for(game)
    cut_short = result is not None and game.due(game.imagine(view, FastChance(0)))
    drawn = [] if cut_short else artist.board(view, names)
    if result:
        drawn += [score_chart(artist.theme, game.title, history, names)] if history else []
        drawn.append(score_sheet(artist.theme, game.title, result, names))
    return drawn


def step(names: Sequence[str], seat: int, path: Path, game: AnyGame, view: View[Any]) -> list[Picture]:
    """The picture of a step.

    The question is found again in a state imagined from the view, so its picture can hold no secret.
    """
    menu = game.menu(game.imagine(view, FastChance(0)), seat)
    return [artist_for(game).step(view, names, seat, Step(menu).follow(path))]


def board_and_step(
    names: Sequence[str], seat: int, path: Path, game: AnyGame, view: View[Any]
) -> list[Picture]:
    asked = step(names, seat, path, game, view)
    return asked if asked[0].name == "board.png" else [*artist_for(game).board(view, names), *asked]


def details(names: Sequence[str], game: AnyGame, view: View[Any]) -> list[Picture]:
    artist = artist_for(game)
    return [*artist.board(view, names), *artist.details(view, names)]


def hand(names: Sequence[str], game: AnyGame, view: View[Any]) -> list[Picture]:
    return [artist_for(game).hand(view, names)]
