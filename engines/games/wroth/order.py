"""One use of a die, an ability or a feat, while its details are being chosen."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from engines.core.chance import FastChance
from engines.core.choices import Choice, Menu, Option, Presume
from engines.core.events import Referee
from engines.core.words import listing, sentence
from engines.games.wroth import blows, control
from engines.games.wroth.state import REGIONS, Army, State

# Changes the given state. It is run on a copy to say beforehand what it will do.
Act = Callable[[State, Referee], None]


def _free(state: State) -> None:
    """The price of what has been paid for already."""


@dataclass(slots=True)
class Order:
    state: State
    seat: int
    cause: str
    pay: Callable[[State], None] = _free

    @property
    def army(self) -> Army:
        return self.state.armies[self.seat]

    def tell(self, referee: Referee, deed: Callable[[], str]) -> None:
        referee.tell(lambda: f"{self.state.name(self.seat)} {deed()} ({self.cause}).")

    def final(self, token: str, label: str, act: Act, says: Callable[[], str] | None = None) -> Choice:
        """The choice that carries the order out. Its detail says what will come of it."""

        def play(referee: Referee) -> None:
            self.state.resolved = self.state.left = None
            self.pay(self.state)
            act(self.state, referee)

        return Choice(token, label, partial(self._preview, act, says), play=play)

    def regions(
        self,
        prompt: str,
        regions: Iterable[int],
        then: Callable[[int], Menu],
        presume: Presume = Presume.ONLY,
    ) -> Menu:
        options: list[Option] = [partial(self._region, region, then, presume) for region in regions]
        return Menu(prompt, options, otherwise="Fewer troops…")

    def _region(self, region: int, then: Callable[[int], Menu], presume: Presume) -> Choice:
        pack = self.state.pack
        detail = partial(self._balance, region)
        return Choice(
            pack.tokens_of_places[region], pack.places[region], detail, partial(then, region), presume=presume
        )

    def _balance(self, region: int) -> str:
        state, own = self.state, self.army.troops[region]
        if not region:
            return f"you have {own}"
        others = [
            f"{state.called(seat)} has {army.troops[region]}"
            for seat, army in enumerate(state.armies)
            if seat != self.seat and army.troops[region]
        ]
        present = [f"you have {own}"] * bool(own) + others
        return f"scores {state.tokens[region - 1].points}; {', '.join(present) or 'empty'}"

    def _preview(self, act: Act, says: Callable[[], str] | None) -> str:
        before, after = self.state, self.state.clone()
        self.pay(after)
        act(after, Referee(FastChance(0), silent=True))
        changes = ([says()] if says else []) + ["you choose which equal force to hit"] * bool(after.blows)
        blows.suppose(after)
        for region in REGIONS:
            was, now = control.controller(before, region), control.controller(after, region)
            if was != now:
                holder = "nobody" if now is None else after.called(now)
                changes.append(
                    f"{'you control' if now == self.seat else f'{holder} controls'} {after.place(region)}"
                )
        was, now = control.prospect(before, self.seat), control.prospect(after, self.seat)
        score = f"Scoring pays you {now}" + (f", not {was}." if now != was else " still.")
        return f"{sentence(listing(changes))} {score}" if changes else score
