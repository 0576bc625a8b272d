"""Paying silk from a rack. Spare bales on a spent tile are lost (ROC-14)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import ge

from engines.games.rococo.kinds import Colour
from engines.games.rococo.pack import Bales, Garment, Tile

_NONE = (0,) * len(Colour)


def total(faces: Sequence[Bales]) -> Bales:
    return _total(tuple(faces))


@lru_cache(maxsize=4096)
def _total(faces: tuple[Bales, ...]) -> Bales:
    return tuple(map(sum, zip(_NONE, *faces, strict=True)))


@lru_cache(maxsize=4096)
def covers(faces: tuple[Bales, ...], need: Bales) -> bool:
    return all(map(ge, total(faces), need))


def can_pay(rack: Sequence[Tile], need: Bales) -> bool:
    return covers(tuple([tile.bales for tile in rack]), need)


def spare(tiles: Sequence[Tile], garment: Garment) -> int:
    """How many bales are lost if these tiles pay for it."""
    return sum(len(tile.silk) for tile in tiles) - len(garment.silk)


def payments(rack: Sequence[Tile], need: Bales) -> list[list[Tile]]:
    """Each way to pay that spends no tile needlessly, least waste first. Tiles with one face are alike."""
    found = []
    for faces in _ways(tuple(sorted(tile.bales for tile in rack)), need):
        left = list(rack)
        found.append([left.pop([tile.bales for tile in left].index(face)) for face in faces])
    return found


@lru_cache(maxsize=4096)
def _ways(rack: tuple[Bales, ...], need: Bales) -> list[tuple[Bales, ...]]:
    def extend(spent: tuple[Bales, ...], rest: tuple[Bales, ...]) -> Iterator[tuple[Bales, ...]]:
        have = total(spent)
        short = next((colour for colour, bales in enumerate(need) if have[colour] < bales), None)
        if short is None:
            yield tuple(sorted(spent, reverse=True))
            return
        for face in set(rest):
            if face[short]:
                place = rest.index(face)
                yield from extend((*spent, face), rest[:place] + rest[place + 1 :])

    lean = [
        way
        for way in set(extend((), rack))
        if not any(covers(way[:place] + way[place + 1 :], need) for place in range(len(way)))
    ]
    return sorted(lean, key=lambda way: (sum(total(way)), way))
