"""House packs with changes."""

import tomli_w

from engines.core.shapes import plain
from engines.games import GAMES


def changed(key, changes):
    """The house pack as TOML. A change gives a field's new value, or a function of its old one."""
    data = plain(GAMES[key].house_pack)
    for path, value in changes.items():
        *outer, last = (int(part) if part.isdigit() else part for part in path.split("."))
        holder = data
        for part in outer:
            holder = holder[part]
        holder[last] = value(holder[last]) if callable(value) else value
    return tomli_w.dumps(data)


def grown(number):
    return lambda old: [old[n % len(old)] | {"id": f"more-{n}"} for n in range(number)]


def hand_of(cards, staff):
    return {"numbers.hand": cards, "numbers.smallest_staff": cards, "starting_staff": grown(staff)}
