"""Descriptions of a table's pictures, which can be pickled and drawn in a worker process.

Each is given a plain `Writer`, for its language and the seats' names.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.render import faces, finale
from bot.render.artist import Artist, Picture, Sheet, artist_for, drawable_names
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


def board(say: Writer, game: AnyGame, view: View[Any], *, learning: bool = False) -> list[Picture]:
    return artist_for(game, say.language).board(view, say.names, learning=learning)


def step(
    say: Writer, seat: int, path: Path, game: AnyGame, view: View[Any], *, learning: bool = False
) -> list[Picture]:
    artist = artist_for(game, say.language)
    return [artist.step(view, say.names, seat, _step_at(seat, path, game, view), learning=learning)]


def _step_at(seat: int, path: Path, game: AnyGame, view: View[Any]) -> Step:
    """The question is found again in a state imagined from the view, so its picture can hold no secret."""
    return Step(game.menu(game.imagine(view, FastChance(0)), seat)).follow(path)


def board_and_step(
    say: Writer, seat: int, path: Path, game: AnyGame, view: View[Any], *, learning: bool = False
) -> list[Picture]:
    asked = step(say, seat, path, game, view, learning=learning)
    return asked if asked[0].name == "board.jpg" else [*board(say, game, view, learning=learning), *asked]


def key_to_board(say: Writer, game: AnyGame, view: View[Any]) -> list[Picture]:
    artist = artist_for(game, say.language)
    return _key(say, artist, artist.draw_board(view, drawable_names(say.names, say.language))[0])


def key_to_step(say: Writer, seat: int, path: Path, game: AnyGame, view: View[Any]) -> list[Picture]:
    artist, names = artist_for(game, say.language), drawable_names(say.names, say.language)
    return _key(say, artist, artist.draw_step(view, names, seat, _step_at(seat, path, game, view)))


def _key(say: Writer, artist: Artist[Any], sheet: Sheet) -> list[Picture]:
    return [artist.key_to(sheet).picture(say.names)] if sheet.key else []


def ending(say: Writer, result: Result, game: AnyGame, view: View[Any]) -> list[Picture]:
    artist, names = artist_for(game, say.language), drawable_names(say.names, say.language)
    return [finale.draw(artist, game.title, view, names, result).picture(say.names)]


def scores(
    say: Writer, result: Result, history: Sequence[Sequence[int]], game: AnyGame, view: View[Any]
) -> list[Picture]:
    """The chart of the scores in `history`, if there are any, and the score sheet."""
    theme = artist_for(game).theme
    chart = [score_chart(say, theme, game.title, history)] if history else []
    return [*chart, score_sheet(theme, game.title, result, say)]


def table_and(say: Writer, paint: Paint, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [*table(say, game, view), *paint(game, view)]


def table(say: Writer, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [artist_for(game, say.language).table(view, say.names)]


def hand(say: Writer, game: AnyGame, view: View[Any]) -> list[Picture]:
    return [artist_for(game, say.language).hand(view, say.names)]
