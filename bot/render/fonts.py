"""Text as cached masks. Each character comes from the first bundled font that has it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from engines.core.installation import ASSETS

FOLDER = ASSETS / "fonts"
TEXT, BOLD = "Inter-Medium.ttf", "Inter-Bold.ttf"
_FALLBACKS = (FOLDER / BOLD, *sorted((FOLDER / "fallback").iterdir()))
_CAPITAL = 0.72  # a capital's height, as a share of the size


@dataclass(frozen=True, slots=True)
class Lettering:
    """A line of text. `middle` is the row of the mask on which capitals are centred."""

    mask: Image.Image
    width: int
    middle: int
    margin: int


@cache
def _characters(file: Path) -> frozenset[int]:
    with TTFont(file, fontNumber=0, lazy=True) as font:
        return frozenset(font.getBestCmap())


@lru_cache(maxsize=128)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@lru_cache(maxsize=4096)
def _file_for(character: str, face: str) -> Path | None:
    return next((file for file in (FOLDER / face, *_FALLBACKS) if ord(character) in _characters(file)), None)


def drawable(text: str) -> str:
    """The text with fancy letters made plain, and without what no bundled font has."""
    plain = "".join(c if _file_for(c, BOLD) else unicodedata.normalize("NFKC", c) for c in text)
    return " ".join("".join(c for c in plain if _file_for(c, BOLD)).split())


@lru_cache(maxsize=4096)
def _runs(text: str, face: str) -> tuple[tuple[Path, str], ...]:
    """The text in stretches of one font, from left to right.

    Where nothing reads from the right, each word is a stretch: lines seldom recur, but their words do.
    """
    files: list[Path] = []
    for character in text:
        # A space keeps a script's words in one run, but the emoji font's is as wide as an emoji.
        joins = character == " " and bool(files) and "Emoji" not in files[-1].name
        clings = joins or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        if clings and files and ord(character) in _characters(files[-1]):
            files.append(files[-1])
        else:
            files.append(_file_for(character, face) or FOLDER / face)
    runs = [
        (file, "".join(character for _, character in run))
        for file, run in groupby(zip(files, text, strict=True), key=lambda pair: pair[0])
    ]
    directions = [way for c in text if (way := unicodedata.bidirectional(c)) in ("L", "R", "AL")]
    if set(directions) <= {"L"}:
        return tuple((file, word) for file, run in runs for word in re.findall(" |[^ ]+", run))
    return tuple(runs if directions[0] == "L" else reversed(runs))


@lru_cache(maxsize=16384)
def _advance(file: Path, run: str, size: int) -> float:
    return _font(file, size).getlength(run)


@lru_cache(maxsize=4096)
def _inked(file: Path, run: str, size: int) -> tuple[Image.Image, int, int]:
    """The run's mask, and where its corner lies from the start of the baseline."""
    left, top, right, bottom = map(int, _font(file, size).getbbox(run, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), run, fill=255, font=_font(file, size), anchor="ls")
    return mask, left, top


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: str = TEXT) -> int:
    return round(sum(_advance(file, run, size) for file, run in _runs(text, face)))


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, face: str = TEXT) -> Lettering:
    margin, baseline, length = size // 6, round(size * 1.05), width(text, size, face)
    line, x = Image.new("L", (length + 2 * margin, round(size * 1.45))), float(margin)
    for file, run in _runs(text, face):
        mask, left, top = _inked(file, run, size)
        line.paste(255, (round(x) + left, baseline + top), mask)
        x += _advance(file, run, size)
    inked = line.getbbox() or (0, 0, 1, 1)
    return Lettering(
        line.crop(inked), length, baseline - round(size * _CAPITAL / 2) - inked[1], margin - inked[0]
    )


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
    lines: list[str] = []
    for word in text.split():
        if lines and width(f"{lines[-1]} {word}", size, face) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
