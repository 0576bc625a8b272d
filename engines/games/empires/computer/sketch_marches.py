"""A side's marches in the expert's sketch, by rule of thumb."""

from engines.games.empires.computer.sketch_map import ARMY, LEADER, Force, RoughMap

_PLENTY, _ENOUGH = 1.9, 1.2  # times an even match: what is sent, and the least that attacks


class RoughMarches:
    """One side's marches on a rough map. `ready` is what can still leave each place. The marches add to `invaders`."""

    def __init__(
        self, land: RoughMap, side: int, ready: dict[int, float], invaders: dict[int, Force]
    ) -> None:
        self._land, self._side, self._ready, self._invaders = land, side, ready, invaders
        self._ways = land.ground.near if land.powers[side].wades else land.ground.ways

    def make(self) -> None:
        land, side, sources = self._land, self._side, dict[int, list[int]]()
        owners, armies = land.owners, land.armies
        closed = () if land.powers[side].sneaks else land.patrolled
        for source in self._ready:
            for place in self._ways[source]:
                if owners[place] != side and not (armies[place] and place in closed):
                    sources.setdefault(place, []).append(source)
        targets = sorted(map(self._rated, sources), reverse=True)
        for source in self._ready:
            self._run_ahead(source, sources)
        for _, place, match, wanted in targets:
            self._attack(place, sources[place], match, wanted)
        for source in self._ready:
            self._advance(source)

    def _rated(self, place: int) -> tuple[float, int, float, float]:
        """A target's rating, the target, the army that would match it and the army that is wanted.

        Invasions under way come first, and then the most gain for the least force.
        """
        land, side = self._land, self._side
        match = land.resistance(side, place)
        wanted = max(1.0, _PLENTY * match + 0.5 * bool(match))
        prize = land.prizes[place] * (1 if land.owners[place] is None else 1.5)
        gain = sum(land.spoils(side, place)) + prize + ARMY * land.armies[place]
        return gain / (wanted + 1) + 9 * (place in self._invaders), place, match, wanted

    def _run_ahead(self, source: int, in_reach: dict[int, list[int]]) -> None:
        """Sends leaders to take empty places that only they can get to."""
        land, side, ways = self._land, self._side, self._ways
        for _ in range(min(land.leaders[source], int(self._ready[source] / LEADER + 0.01))):
            prey = [
                (sum(land.spoils(side, place)) + land.prizes[place], place)
                for step in ways[source]
                if land.owners[step] == side or not land.armies[step]
                for place in ways[step]
                if not (land.armies[place] or land.owners[place] == side)
                and not (place in self._invaders or place in in_reach)
            ]
            if prey and max(prey)[0] > 0.55:
                self._send(source, max(prey)[1], LEADER, leaders=1)

    def _attack(self, place: int, sources: list[int], match: float, wanted: float) -> None:
        ready, there = self._ready, self._invaders[place].size if place in self._invaders else 0.0
        if there or sum([ready[source] for source in sources]) >= max(0.9, _ENOUGH * match):
            for source in sources:
                if there < wanted and ready[source] > 0.5:
                    size = min(ready[source], max(1.0, wanted - there))
                    there += size
                    self._send(source, place, size)

    def _advance(self, source: int) -> None:
        """Sends the rest inward, and leaves a guard where an enemy is near."""
        land, side, near = self._land, self._side, self._ways[source]
        if self._ready[source] <= 0.5:
            return
        safe = [place for place in near if land.owners[place] == side or place in self._invaders]
        inward = [place for place in safe if land.depths[place] < land.depths[source]]
        guard = any(land.owners[place] is not None and place not in safe for place in near)
        if inward and (size := self._ready[source] - guard) > 0.5:
            self._send(source, max(inward, key=land.armies.__getitem__), size)

    def _send(self, source: int, place: int, size: float, leaders: int | None = None) -> None:
        """Sends part of an army to the place. Unless they are counted, leaders go with the larger half."""
        land = self._land
        leaders = land.leaders[source] * (size >= land.armies[source] / 2) if leaders is None else leaders
        left = land.armies[source] - size
        self._ready[source] -= size
        land.armies[source] = left if left > 0.3 else 0.0
        land.leaders[source] -= leaders
        if land.owners[place] == self._side:
            land.armies[place] += size
            land.leaders[place] += leaders
        else:
            force = self._invaders.setdefault(place, Force())
            force.size += size
            force.leaders += leaders
