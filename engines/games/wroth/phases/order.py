"""One use of a die, an ability or a feat, while its details are being chosen."""

from collections.abc import Callable
from dataclasses import dataclass

from engines.core.events import Referee
from engines.core.messages import Listing, Message, Text, name_of
from engines.games.wroth import words
from engines.games.wroth.effects import Face, Reap
from engines.games.wroth.pack import Ability, Elite, Feat
from engines.games.wroth.phases import news, troops
from engines.games.wroth.state import Army, Phase, State

# What is used. An exodus uses the action dice that it names, and the all-seeing die if the order says so.
# One that is under way uses no more dice, and a gathering that is under way uses nothing.
Means = Face | Elite | Ability | Feat | tuple[Face, ...] | None
# Changes the given state, which may be a copy.
Act = Callable[[State, Referee], None]


def _free(state: State) -> None:
    """A payment that does nothing, for an order that is paid for already."""


@dataclass(slots=True)
class Order:
    state: State
    seat: int
    means: Means = None
    pay: Callable[[State], None] = _free
    all_seeing: bool = False

    @property
    def army(self) -> Army:
        return self.state.armies[self.seat]

    def carry_out(self, act: Act, referee: Referee) -> None:
        state = self.state
        if not referee.silent:
            self._tell_means(referee)
        since = len(referee.events)
        state.resolved = state.left = None
        self.pay(state)
        act(state, referee)
        if not referee.silent and (cause := self._cause()):
            news.name_cause(cause, since, referee)

    def _cause(self) -> Text:
        """What makes an extra possible, for its line of news. A feat has its own line, and a reaping names its card."""
        means = self.means
        if isinstance(means, Ability) and not isinstance(means.does, Reap):
            return Message("{ability} ability, for {price}", ability=means, price=words.corra(means.cost))
        return Message("Black die") if self.all_seeing and isinstance(means, Face) else ""

    @property
    def title(self) -> Text:
        means = self.means
        if isinstance(means, Elite | Ability | Feat):
            return name_of(means)
        if self.state.phase is Phase.SPOILS:
            return Message("Spoils of {region}", region=self.state.place(self.state.turn))
        if isinstance(means, Face):
            return means.label
        return Message("Gathering") if means is None else Message("Exodus")

    @property
    def dice(self) -> list[tuple[Face, bool]]:
        """The dice that it spends, each with whether it is the all-seeing one."""
        if isinstance(self.means, Face):
            return [(self.means, self.all_seeing)]
        spent = [(face, False) for face in self.means] if isinstance(self.means, tuple) else []
        return [*spent, (self.army.eye, True)] if self.all_seeing and self.army.eye else spent

    def _tell_means(self, referee: Referee) -> None:
        """A feat is used once a game, which is news. What else an order uses is only for the log."""
        means, player = self.means, self.state.name(self.seat)
        if isinstance(means, Feat):
            referee.tell(Message("{player} uses the feat {feat}.", player=player, feat=means))
        elif isinstance(means, Ability):
            price = words.corra(means.cost)
            referee.log(
                Message(
                    "{player} pays {price} for the ability {card}.", player=player, price=price, card=means
                )
            )
        elif isinstance(means, Elite):
            price = words.corra(troops.price(self.state, self.seat, means))
            referee.log(
                Message("{player} pays {price} for the elite {card}.", player=player, price=price, card=means)
            )
        elif self.dice and self.state.phase is not Phase.SPOILS:
            dice = Listing(die_called(*die) for die in self.dice)
            referee.log(Message("{player} uses {dice}.", player=player, dice=dice))


def die_called(face: Face, all_seeing: bool) -> Text:
    return Message("black-die {die}", die=face.called) if all_seeing else face.called
