"""Text: its measures, and its masks. Each character comes from the first bundled font that has it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import PurePath

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from bot.render.layout import Box
from engines.core.installation import ASSETS

FOLDER = ASSETS / "fonts"
TEXT, BOLD = "Inter-Medium.ttf", "Inter-Bold.ttf"
_FALLBACKS = tuple(map(str, (FOLDER / BOLD, *sorted((FOLDER / "fallback").iterdir()))))
_WORDS = re.compile(" |[^ ]+")
_CAPITAL = 0.72  # a capital's height, as a share of the size
_HINTED = 2  # pixels by which ink may pass its measures, once it is fitted to the grid
_MEASURED = 200  # the one size at which words are measured, since their measures grow with it


@cache
def _characters(file: str) -> frozenset[int]:
    with TTFont(file, fontNumber=0, lazy=True) as font:
        return frozenset(font.getBestCmap())


@lru_cache(maxsize=48)  # each holds its whole file in memory
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@lru_cache(maxsize=4096)
def _file_for(character: str, face: str) -> str | None:
    return next(
        (file for file in (str(FOLDER / face), *_FALLBACKS) if ord(character) in _characters(file)), None
    )


def drawable(text: str) -> str:
    """The text with fancy letters made plain, and without what no bundled font has."""
    plain = "".join(c if _file_for(c, BOLD) else unicodedata.normalize("NFKC", c) for c in text)
    return " ".join("".join(c for c in plain if _file_for(c, BOLD)).split())


@cache
def _left_to_right(face: str) -> tuple[str, frozenset[str]]:
    """The face's file, and those of its characters that do not read from the right. Most text has no others."""
    own = map(chr, _characters(file := str(FOLDER / face)))
    return file, frozenset(c for c in own if unicodedata.bidirectional(c) not in ("R", "AL"))


@lru_cache(maxsize=4096)
def _runs(text: str, face: str) -> tuple[tuple[str, str], ...]:
    """The text in stretches of one font, from left to right.

    Where nothing reads from the right, each word is a stretch: lines seldom recur, but their words do.
    """
    own, plain = _left_to_right(face)
    if plain.issuperset(text):
        return tuple([(own, word) for word in _WORDS.findall(text)])
    files: list[str] = []
    for character in text:
        # A space keeps a script's words in one run, but the emoji font's is as wide as an emoji.
        joins = character == " " and bool(files) and "Emoji" not in PurePath(files[-1]).name
        clings = joins or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        if clings and files and ord(character) in _characters(files[-1]):
            files.append(files[-1])
        else:
            files.append(_file_for(character, face) or str(FOLDER / face))
    runs = [
        (file, "".join(character for _, character in run))
        for file, run in groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    ]
    directions = [way for c in text if (way := unicodedata.bidirectional(c)) in ("L", "R", "AL")]
    if set(directions) <= {"L"}:
        return tuple((file, word) for file, run in runs for word in _WORDS.findall(run))
    return tuple(runs if directions[0] == "L" else reversed(runs))


@lru_cache(maxsize=16384)
def _advance(file: str, run: str) -> float:
    """How far the run moves the pen, at size 1."""
    return _font(file, _MEASURED).getlength(run) / _MEASURED


@lru_cache(maxsize=8192)
def _extent(file: str, run: str) -> tuple[float, ...]:
    """The left, top, right and bottom of the run's ink at size 1, from the start of its baseline."""
    return tuple(edge / _MEASURED for edge in _font(file, _MEASURED).getbbox(run, anchor="ls"))


@lru_cache(maxsize=8192)
def _inked(file: str, run: str, size: int) -> tuple[Image.Image, int, int]:
    """The run's mask, and where its corner lies from the start of the baseline."""
    left, top, right, bottom = (round(edge * size) for edge in _extent(file, run))
    left, top = left - _HINTED, top - _HINTED
    mask = Image.new("L", (right + _HINTED - left, bottom + _HINTED - top))
    ImageDraw.Draw(mask).text((-left, -top), run, fill=255, font=_font(file, size), anchor="ls")
    return mask, left, top


@lru_cache(maxsize=4096)
def words(text: str, face: str) -> tuple[tuple[str, str, float], ...]:
    """Each run that has ink, and where it starts at size 1."""
    found, x = [], 0.0
    for file, run in _runs(text, face):
        if run != " ":
            found.append((file, run, x))
        x += _advance(file, run)
    return tuple(found)


@lru_cache(maxsize=16384)
def _length(text: str, face: str) -> float:
    return sum(_advance(file, run) for file, run in _runs(text, face))


def width(text: str, size: int, face: str = TEXT) -> int:
    return round(_length(text, face) * size)


def ink(text: str, size: float, face: str = TEXT) -> Box:
    """Where the line's ink lies, from its left end and the middle of its capitals. It draws nothing."""
    extents = [(x, *_extent(file, run)) for file, run, x in words(text, face)] or [(0, 0, 0, 0, 0)]
    left, right = min(x + a for x, a, _, _, _ in extents), max(x + c for x, _, _, c, _ in extents)
    top, bottom = min(each[2] for each in extents), max(each[4] for each in extents)
    return Box(*(round(size * n) for n in (left, top + _CAPITAL / 2, right - left, bottom - top)))


def word_mask(file: str, run: str, size: float) -> tuple[Image.Image, int, int]:
    """The mask of one of a line's `words`, and where its corner lies from its start and the middle of its capitals."""
    mask, left, top = _inked(file, run, max(1, round(size)))
    return mask, left, round(size * _CAPITAL / 2) + top


def lettering(text: str, size: float, face: str = TEXT) -> tuple[Image.Image, int, int]:
    """The same for a whole line."""
    parts = []
    for file, run, x in words(text, face):
        mask, left, top = word_mask(file, run, size)
        parts.append((mask, round(x * size) + left, top))
    if not parts:
        return Image.new("L", (1, 1)), 0, 0
    left, right = min(x for _, x, _ in parts), max(x + mask.width for mask, x, _ in parts)
    top, bottom = min(y for _, _, y in parts), max(y + mask.height for mask, _, y in parts)
    line = Image.new("L", (right - left, bottom - top))
    for mask, x, y in parts:
        line.paste(255, (x - left, y - top), mask)
    return line, left, top


def line_height(size: int) -> int:
    return round(size * 1.25)


def least_size(size: int, least: int = 0) -> int:
    """How small text of that size may be made, so that it fits."""
    return min(size, max(least, round(size * 0.8)))


@lru_cache(maxsize=4096)
def fitted(text: str, size: int, face: str, room: int, least: int = 0) -> tuple[str, int]:
    """The text and size that fit: first a little smaller, then cut short."""
    smallest = least_size(size, least)
    while size > smallest and width(text, size, face) > room:
        size -= 1
    while len(text) > 1 and width(text, size, face) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, room: int, face: str = TEXT) -> tuple[str, ...]:
    parts, lines = text.split(), list[str]()
    if parts and width(whole := " ".join(parts), size, face) <= room:
        return (whole,)
    for word in parts:
        if lines and width(f"{lines[-1]} {word}", size, face) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def boxed(wordings: Sequence[str], box: Box, size: int, face: str, least: int) -> tuple[tuple[str, ...], int]:
    """The lines and size that fit the box: the longest wording that does, or the shortest made smaller or cut."""

    def fits(lines: Sequence[str]) -> bool:
        return len(lines) * line_height(size) <= box.height

    text = next((each for each in wordings if fits(wrapped(each, size, box.width, face))), wordings[-1])
    while not fits(lines := wrapped(text, size, box.width, face)):
        if size <= least:
            last = max(1, box.height // line_height(size)) - 1
            return (*lines[:last], " ".join(lines[last:])), size
        size -= 1
    return lines, size
