"""Taps for a turn, on the bot's own panels, for the moves that `normal` would make: `python -m bench.taps`."""

from collections import defaultdict
from functools import partial
from statistics import mean, median

from discord import ui

from bot.panels import menu
from bot.panels.controls import Action, Control
from bot.panels.post import Post
from engines.core.chance import FastChance
from engines.core.choices import Path
from engines.core.game import AnyGame
from engines.core.keys import follow_key, path_key
from engines.core.walking import Step, first_question
from engines.games import GAMES
from engines.players import AGENTS
from engines.store.records import Seat, Table
from engines.tables.sitting import Sitting

GAMES_EACH, PLAYERS = 6, 3


def _offers(table: Table, seat: int, step: Step, page: int) -> dict[str, int]:
    """Where each control on the page leads, and its taps: one for a button, two for an entry in a list."""
    found: dict[str, int] = {}
    for item in Post(menu.question(table, seat, step, page)).layout().walk_children():
        control = Control.parse(getattr(item, "custom_id", ""))
        if control and isinstance(item, ui.Select):
            found |= {control.key + option.value: 2 for option in item.options}
        elif control and control.action is Action.CHOOSE and not control.page:
            found[control.key] = 1
    return found


def taps_for(sitting: Sitting, seat: int, path: Path) -> int:
    asked, wanted, taps, page = sitting.question(seat), path_key(path), 0, 0
    step = first_question(asked)
    while not step.whole:
        offers, here = _offers(sitting.table, seat, step, page), path_key(step.path)
        if onward := [key for key in offers if wanted.startswith(key) and len(key) > len(here)]:
            key = max(onward, key=len)
            step, taps, page = follow_key(Step(asked), key).skip_ahead(), taps + offers[key], 0
        else:
            taps, page = taps + 1, page + 1
    return taps


def _turns(game: AnyGame, number: int) -> list[tuple[str, int]]:
    """The topic and the taps of each turn. A turn lasts while the bot goes on asking the same person."""
    seats = [Seat(f"P{seat}", seat + 1) for seat in range(PLAYERS)]
    table = Table(1, game.key, 1, 1, PLAYERS, "", number.to_bytes(32), seats=seats)
    sitting, chance = Sitting.start(table, game, game.house_pack), FastChance(number)
    turns: list[tuple[str, int]] = []
    last, private = None, False
    while not sitting.over:
        seat = last if last in sitting.awaited and last is not None else sitting.awaited[0]
        asked, view = sitting.question(seat), sitting.view(seat)
        if seat != last or not turns or turns[-1][0] != game.topic(view.known):
            turns.append((game.topic(view.known), 0))
        move = AGENTS["normal"].choose(game, asked, partial(sitting.view, seat), chance)
        my_move = (asked.secret or len(sitting.awaited) > 1) and not (seat == last and private)
        taps = taps_for(sitting, seat, move.path)
        turns[-1] = (turns[-1][0], turns[-1][1] + my_move + taps)
        told = len(sitting.played.entries)
        sitting.play(seat, move)
        new_round = any(event.headline for entry in sitting.played.entries[told:] for event in entry.events)
        last, private = seat, not new_round and (my_move or taps > 1 or (seat == last and private))
    return turns


def main() -> None:
    for game in GAMES.values():
        taps = defaultdict(list)
        for number in range(GAMES_EACH):
            for topic, count in _turns(game, number):
                taps[topic].append(count)
        each = GAMES_EACH * PLAYERS
        print(f"{game.title}: {sum(map(sum, taps.values())) / each:.0f} taps a player in a game")
        for topic, counts in sorted(taps.items(), key=lambda pair: -sum(pair[1])):
            print(
                f"  {topic}: {len(counts) / each:.1f} turns, median {median(counts):g}, mean {mean(counts):.1f}"
            )


if __name__ == "__main__":
    main()
