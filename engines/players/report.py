"""What many games say about a pack: its factions, its length, and its dead or dominant components."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from engines.core.choices import Choice
from engines.core.game import AnyGame
from engines.core.packs import Pack
from engines.core.walking import Step

_ENOUGH = 10  # offers, before "never" or "always" means anything


@dataclass(slots=True)
class Report:
    rounds: Counter[int] = field(default_factory=Counter)
    led: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    offered: Counter[str] = field(
        default_factory=Counter
    )  # decisions at which a component was an open choice
    chosen: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Report") -> None:
        for name in self.__slots__:
            getattr(self, name).update(getattr(other, name))

    def as_json(self) -> dict[str, Any]:
        often = [name for name, times in sorted(self.offered.items()) if times >= _ENOUGH]
        return {
            "rounds": dict(sorted(self.rounds.items())),
            "factions": {
                key: {"games": games, "wins": self.won[key]} for key, games in sorted(self.led.items())
            },
            "components": {
                key: {"offered": n, "chosen": self.chosen[key]} for key, n in sorted(self.offered.items())
            },
            "never_chosen": [name for name in often if not self.chosen[name]],
            "always_chosen": [name for name in often if self.chosen[name] == self.offered[name]],
        }


class Observer:
    """Watches one game. A choice is of a component if its token has the id, or names the place where it is."""

    def __init__(self, game: AnyGame, pack: Pack | None = None) -> None:
        self._game, self._ids = game, (pack or game.house_pack).components
        self._offered, self._chosen = Counter[str](), Counter[str]()

    def see(self, start: Step, move: Step, places: Mapping[str, str] | None = None) -> None:
        def about(choices: Iterable[Choice]) -> set[str]:
            named = ((places or {}).get(choice.token, choice.token) for choice in choices)
            return self._ids.keys() & {word for token in named for word in token.split()}

        offered = set[str]()
        for token in move.path:
            assert start.menu
            answers = list(start.menu.answers())
            offered |= about(answers if len(answers) > 1 else ())
            start = start.follow([token])
        self._offered.update(offered)
        self._chosen.update(offered & about(start.taken))

    def report(self, state: Any, players: int) -> Report:
        factions = [self._game.faction_of(state, seat) for seat in range(players)]
        winners = [factions[seat] for seat in self._game.result(state).winners]
        led, won = (Counter(filter(None, keys)) for keys in (factions, winners))
        return Report(Counter([state.round]), led, won, Counter(self._offered), Counter(self._chosen))
