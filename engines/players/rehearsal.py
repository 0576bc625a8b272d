"""Tries many moves in one position. Building menus is the slow part, so each is built once."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar

from engines.core.chance import Chance, FastChance
from engines.core.choices import Choice, Option, Path
from engines.core.events import Referee
from engines.core.game import AnyGame
from engines.core.walking import Step, all_moves, random_move

T = TypeVar("T")


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


class _Bookmark:
    """Puts a state back as it was, in the same objects, so that the choices of its menu still hold."""

    def __init__(self, state: Any) -> None:
        self._fields: list[tuple[object, str, object]] = []
        self._lists: list[tuple[list[object], list[object]]] = []
        self._others: list[tuple[Any, Any]] = []
        self._note(state, state.clone())

    def _note(self, part: Any, copy: Any) -> None:
        """Notes how to put this part back. What a clone shares cannot change, and is left out."""
        if isinstance(part, dict | set):
            self._others.append((part, part.copy()))
            inner = [(part[key], copy[key]) for key in part] if isinstance(part, dict) else []
        elif isinstance(part, list | tuple):
            self._lists += [(part, part[:])] if isinstance(part, list) else []
            inner = list(zip(part, copy, strict=True))
        else:
            names = _field_names(part.__class__)
            inner = [(getattr(part, name), getattr(copy, name)) for name in names]
            self._fields += [(part, name, own) for name, (own, _) in zip(names, inner, strict=True)]
        for own, other in inner:
            if own is not other:
                self._note(own, other)

    def restore(self) -> None:
        for part, name, value in self._fields:
            setattr(part, name, value)
        for items, saved in self._lists:
            items[:] = saved
        for part, contents in self._others:
            part.clear()
            part.update(contents)


class Rehearsal:
    """One seat's decision. Each move is played on the state itself, looked at, and taken back."""

    def __init__(self, game: AnyGame, state: Any, seat: int) -> None:
        menu = game.menu(state, seat)
        assert menu is not None
        self._game, self._state, self.seat, self._menu = game, state, seat, menu
        self.round: int = state.round
        self._steps: dict[Path, Step] = {(): Step(menu)}
        self._built: dict[Path, tuple[dict[str, Choice], Iterator[Option]]] = {}
        self._bookmark: _Bookmark | None = None

    def candidates(self, most: int, chance: Chance, *, widely: bool = False) -> list[Path]:
        """The game's shortlist, or else all moves; where there are too many, a sample spread over them."""
        listing = self._game.longlist if widely else self._game.shortlist
        if (listed := listing(self._state, self.seat)) is not None:
            paths = list(listed)
            if len(paths) <= most:
                return paths
            return [paths.pop(), *(chance.draw(paths) for _ in range(most - 1))]
        found = {move.path: move for move in islice(all_moves(self._menu), most + 1)}
        if len(found) > most:
            found = {}
            for _ in range(2 * most):
                move = random_move(self._menu, chance)
                found[move.path] = move
                if len(found) == most:
                    break
        self._steps |= found
        return list(found)

    def move(self, path: Path) -> Step:
        if path not in self._steps:
            before = self.move(path[:-1])
            choice = self._listed(path[:-1], path[-1])
            self._steps[path] = before.take(choice) if choice else before.follow(path[-1:])
        return self._steps[path]

    def _listed(self, stem: Path, token: str) -> Choice | None:
        """The listed choice with that token after the stem, if there is one. No option is built twice."""
        if (menu := self._steps[stem].menu) is None or menu.find:
            return None
        built, rest = self._built.setdefault(stem, ({}, iter(menu.options)))
        while token not in built and (option := next(rest, None)):
            choice = option()
            built[choice.token] = choice
        return built.get(token)

    def after(self, path: Path, luck: int, look: Callable[[Any], T]) -> T:
        """What `look` sees straight after the move. It may play on, but must keep no part of the state."""
        self._bookmark = self._bookmark or _Bookmark(self._state)
        effect = self.move(path).taken[-1].play
        assert effect is not None
        try:
            effect(Referee(FastChance(luck), silent=True))
            return look(self._state)
        finally:
            self._bookmark.restore()

    def rated(self, paths: list[Path], chance: Chance) -> list[tuple[float, Path]]:
        """Each move's worth. All get the same random outcomes, so that the comparison is fair.

        The list starts at a random move, so that nobody can foretell a secret choice among equals.
        """
        luck, start = chance.below(2**30), chance.below(len(paths))
        return [(self.after(path, luck, self._worth), path) for path in paths[start:] + paths[:start]]

    def leaders(self, paths: list[Path], chance: Chance) -> dict[Path, float]:
        """The moves with their worths, best first. Of moves with equal worth, nearly always equivalent, one is kept."""
        worths = dict(self.rated(paths, chance))
        return {worths[worth]: worth for worth in sorted(worths, reverse=True)}

    def _worth(self, state: Any) -> float:
        return self._game.evaluate(state, self.seat)

    def best(self, paths: list[Path], chance: Chance) -> Path:
        return max(self.rated(paths, chance), key=itemgetter(0))[1] if len(paths) > 1 else paths[0]
