"""A stand-in for a server's own pack: the house pack with many of its numbers changed."""

import random
from collections.abc import Iterator
from functools import cache
from typing import Any

import tomli_w

from engines.core.errors import BadPack
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.shapes import plain
from engines.tables import packs

_ONE_IN = 3  # of the numbers


def _numbers(holder: Any) -> Iterator[tuple[Any, Any]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        if isinstance(value, dict | list):
            yield from _numbers(value)
        elif type(value) is int and key != "format":
            yield holder, key


@cache
def own_pack(game: AnyGame) -> Pack:
    """Each change is by a quarter, or at least 1, up or down. One that the schema refuses is taken back."""
    pack: Pack = game.house_pack
    data, whim = plain(pack), random.Random(0)
    numbers = list(_numbers(data))
    for holder, key in whim.sample(numbers, len(numbers) // _ONE_IN):
        before = holder[key]
        holder[key] += whim.choice((-1, 1)) * max(1, before // 4)
        try:
            pack = packs.parse(game, tomli_w.dumps(data), new=True)
        except BadPack:
            holder[key] = before
    return pack
