"""What a game's drawing module provides, and how it is found."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Generic

from bot.render import encoding, fonts, keys, masks, tabletop
from bot.render.canvas import Canvas
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.theme import Theme
from engines.core.game import AnyGame, S, View
from engines.core.languages import ENGLISH, Language
from engines.core.messages import Joined, Listing, Message, Text
from engines.core.packs import Component, Pack
from engines.core.walking import Step
from engines.core.words import shorten
from engines.core.writer import Writer

LONGEST_ALT_TEXT = 1024
SCENE = Box(0, 0, WIDTH, 820)  # of a cover, and of a finished game’s picture


@dataclass(frozen=True)  # with slots, it would be slow to pickle
class Section:
    """A part of a text form. Seats are named with `who`."""

    title: Text
    lines: Sequence[Text]


@dataclass(frozen=True)
class Picture:
    name: str  # of its file
    data: bytes
    alt: str
    text: Sequence[Section] = ()  # all that it shows, worded, for those who get no picture
    size: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A drawn picture, with the parts of the text form that say the same. The first of them is a summary.

    `key` names its signs, the least obvious first. To leave a learner room for it, end by `keys.TALLEST_WITH_KEY`.
    """

    name: str
    canvas: Canvas
    text: Sequence[Section]
    key: Sequence[KeyEntry] = ()

    def picture(self, names: Sequence[str]) -> Picture:
        say = Writer(self.canvas.say.language, names)
        worded = [Section(say(each.title), tuple(map(say, each.lines))) for each in self.text]
        data, size = encoding.jpeg(self.canvas.cut())
        return Picture(f"{self.name}.jpg", data, alt_text(worded, say), worded, size)


def alt_text(sections: Sequence[Section], say: Writer) -> str:
    """The first sections, as many as Discord has room for. It ends with a whole one."""
    alt = ""
    for section in sections:
        line = say(Message("{title}: {text}", title=section.title, text=Joined(section.lines)))
        if alt and len(alt) + 1 + len(line) > LONGEST_ALT_TEXT:
            break
        alt = f"{alt}\n{line}".lstrip()
    return shorten(alt, LONGEST_ALT_TEXT)


@dataclass(frozen=True, slots=True)
class Sign:
    """A good or a die, which Discord shows as an emoji before any `WithSign` that names it."""

    words: tuple[str, ...]  # its names, in any letter case. The first is also the emoji’s
    icon: str
    colour: str
    square: bool = False  # as a die is


class Artist(ABC, Generic[S]):
    theme: Theme
    signs: Sequence[Sign] = ()
    language: Language = ENGLISH  # `artist_for` makes a copy for each

    def writer(self, names: Sequence[str] = ()) -> Writer:
        """What words this artist's messages. Pass it to `frame.sheet`."""
        return Writer(self.language, tuple(names))

    @abstractmethod
    def draw_board(self, view: View[S], names: Sequence[str]) -> Sequence[Sheet]:
        """The overview, which is posted after every move: who holds what, and who leads. One sheet is best."""

    def draw_details(self, view: View[S], names: Sequence[str]) -> Sequence[Sheet]:
        """What the overview has no room for. These sheets lie beside it in the picture of the whole table."""
        return ()

    def draw_table(self, view: View[S], names: Sequence[str]) -> Sheet:
        """Everything public as it would lie on a table, with the hand if the view is a seat's.

        To lay it out yourself, start with `tabletop.empty`, and name it "table".
        """
        sheets = [*self.draw_board(view, names), *self.draw_details(view, names)]
        if view.seat is not None:
            sheets.append(Sheet("hand", self.draw_hand(view, names), self.hand_text(view)))
        canvas = tabletop.spread([sheet.canvas for sheet in sheets], self.writer(names))
        return Sheet("table", canvas, [section for sheet in sheets for section in sheet.text])

    def draw_cover(self, view: View[S], names: Sequence[str]) -> Piece:
        """The scene on the lid of the game's box, as large as `SCENE`. The view is of a new game with the house pack.

        The title is written over its top 190 pixels, and the tagline over the last 80.
        """
        scene = Canvas(SCENE.width, SCENE.height)
        board = self.draw_board(view, names)[0].canvas.cut(radius=24, shadow=14)
        zoom = 0.8 * SCENE.width / board.width
        scene.place(board, SCENE.centre, max(470, 230 + board.height * zoom / 2), zoom, turn=-4)
        return scene.cut()

    def draw_finale(self, view: View[S], names: Sequence[str], winners: Sequence[int]) -> Piece:
        """The scene in a finished game's picture, as large as `SCENE`. There may be several winners, or none.

        The game's title is written over its top 130 pixels, and a ribbon with the verdict covers the last 40.
        """
        scene = Canvas(SCENE.width, SCENE.height)
        board = self.draw_board(view, names)[0].canvas.cut(radius=24, shadow=14)
        scene.fit(board, Box(140, 140, SCENE.width - 280, SCENE.height - 200))
        return scene.cut()

    def draw_step(self, view: View[S], names: Sequence[str], seat: int, step: Step) -> Sheet:
        """What the seat is deciding, large, with the options marked by the names on their buttons.

        Name it "step". One that is named "board" shows all that the overview does, and stands in for it in the
        channel. There, the view is a spectator's.
        """
        return self.draw_board(view, names)[0]

    @abstractmethod
    def draw_hand(self, view: View[S], names: Sequence[str]) -> Canvas: ...

    @abstractmethod
    def board_text(self, view: View[S]) -> Sequence[Section]: ...

    @abstractmethod
    def hand_text(self, view: View[S]) -> Sequence[Section]:
        """All that the hand's picture shows. A hand is sent again when, and only when, this changes."""

    def draw_lobby(self, pack: Pack, options: Mapping[str, str]) -> Sequence[Sheet]:
        """The lobby's pictures, such as of what an upload has put into the pack. `options` are its settings."""
        return ()

    def draw_component(self, pack: Pack, component: Component) -> Piece | None:
        """The face of a card or tile, for `lookup`, which shows it at up to 1000 × 520. None if it has no face."""
        return None

    def board(self, view: View[S], names: Sequence[str], *, learning: bool = False) -> list[Picture]:
        sheets = self.draw_board(view, drawable_names(names, self.language))
        return [(self.with_key(sheet) if learning else sheet).picture(names) for sheet in sheets]

    def table(self, view: View[S], names: Sequence[str]) -> Picture:
        return self.draw_table(view, drawable_names(names, self.language)).picture(names)

    def step(
        self, view: View[S], names: Sequence[str], seat: int, step: Step, *, learning: bool = False
    ) -> Picture:
        sheet = self.draw_step(view, drawable_names(names, self.language), seat, step)
        return (self.with_key(sheet) if learning else sheet).picture(names)

    def with_key(self, sheet: Sheet) -> Sheet:
        return replace(sheet, canvas=keys.under(sheet.canvas, self.theme, sheet.key))

    def key_to(self, sheet: Sheet) -> Sheet:
        """The whole key of a sheet that has one, as a picture of its own."""
        meanings = Section(Message("Key"), [Listing((meaning for _, meaning in sheet.key), "commas")])
        return Sheet("key", keys.alone(self.theme, sheet.key, sheet.canvas.say), [meanings])

    def hand(self, view: View[S], names: Sequence[str]) -> Picture:
        sheet = Sheet(
            "hand", self.draw_hand(view, drawable_names(names, self.language)), self.hand_text(view)
        )
        return sheet.picture(names)


def drawable_names(names: Sequence[str], language: Language = ENGLISH) -> list[str]:
    say = Writer(language)
    return [fonts.drawable(name) or say(Message("Player {n}", n=seat + 1)) for seat, name in enumerate(names)]


@cache
def artist_for(game: AnyGame, language: Language = ENGLISH) -> Artist[Any]:
    masks.add_icons(game.folder / "icons")
    artist: Artist[Any] = copy(importlib.import_module(game.pictures).ARTIST)
    artist.language = language
    return artist
