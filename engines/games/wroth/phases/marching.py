"""Who goes from one place to another: elites first, if there are any, and then how many basic troops."""

from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import NamedTuple

from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Presume, Question
from engines.core.events import Referee
from engines.core.forms import Shortcut
from engines.core.messages import Joined, Message, Text, Wordings
from engines.core.walking import Step
from engines.games.wroth.phases import measures, news, split_forms, troops
from engines.games.wroth.phases.order import Act, Order
from engines.games.wroth.phases.place_questions import FEWER
from engines.games.wroth.phases.preview import Preview, letter
from engines.games.wroth.phases.question_subjects import Inside
from engines.games.wroth.state import Piece, State, names_of

_ANY_NUMBER = 99

Group = tuple[Piece, ...]


class Escort(NamedTuple):
    """The preview of a choice of elites whose label may be too long for its button."""

    names: Text
    letter: Text


def who_goes(order: Order, most: int | None, source: int, region: int) -> Menu:
    """Without a limit, it is a step of an exodus."""
    army = order.army
    here = army.elites(source)
    march = _March(order, source, region, most or _ANY_NUMBER, most is None, army.troops[source] - len(here))
    return march.which_elites(sorted(here, key=lambda piece: piece.token)) if here else march.how_many(())


def end_exodus(state: State, seat: int, source: int, referee: Referee) -> None:
    if not referee.silent:
        news.exodus_over(state, seat, source, referee)
    state.leaving, state.left, state.marched = None, source, ()


@dataclass(slots=True)
class _March:
    order: Order
    source: int
    region: int
    most: int
    is_exodus: bool
    basics: int  # that could go

    def which_elites(self, here: list[Piece]) -> Menu:
        sizes = range(0 if self.basics else 1, min(self.most, len(here)) + 1)
        groups = list(dict.fromkeys([group for size in sizes for group in combinations(here, size)]))
        return LazyMenu(Each(partial(self._escort, groups), range(len(groups))), self._ask_which, groups)

    def _ask_which(self, groups: list[Group]) -> Question:
        prompt = Message("Which elites go to {place}?", place=self.order.state.place(self.region))
        about = Inside(self.order, self.region, self.source)
        return Question(prompt, about, partial(self._parties, groups), otherwise=FEWER)

    def _parties(self, groups: list[Group]) -> list[Shortcut]:
        """A button for each group with its usual number of basic troops, which names all who go."""
        found = []
        for number, pieces in enumerate(groups):
            if move := Step(None).presumed(self._escort(groups, number)):
                elites, basics = move.taken
                label = Joined([elites.label, basics.label], " + " if pieces else ", ")
                found.append(
                    Shortcut(elites.label if basics.token == "0" else label, move.path, basics.outcome)
                )
        return found

    def _escort(self, groups: list[Group], number: int) -> Choice:
        pieces = groups[number]
        token = " ".join([piece.token for piece in pieces]) or split_forms.NO_ELITES
        return LazyChoice(token, self._describe_escort, pieces, number, then=partial(self.how_many, pieces))

    def _describe_escort(self, pieces: Group, number: int) -> Description:
        presume = Presume.ONLY if self.is_exodus else Presume.FIRST
        if not pieces:
            return Description(Message("No elites"), presume=presume)
        names, detail = (
            Joined(names_of(pieces), " + "),
            Message("Sends {troops}.", troops=self.order.army.party(0, pieces)),
        )
        if len(set(pieces)) == 1 and not pieces[0].is_wounded:
            return Description(names, detail, presume=presume)
        escort = Escort(names, Message("Group {letter}", letter=letter(number)))
        return Description(Wordings(*escort), detail, presume=presume, preview=escort)

    def how_many(self, pieces: Group) -> Menu:
        numbers = range(min(self.basics, self.most - len(pieces)), -1 if pieces else 0, -1)
        return LazyMenu(
            Each(partial(self._send, pieces), numbers), self._ask_how_many, pieces, always_ask=True
        )

    def _ask_how_many(self, pieces: Group) -> Question:
        army = self.order.army
        if pieces:
            prompt = Message("How many go with {elites}?", elites=army.party(0, pieces))
        else:
            prompt = Message("How many go to {place}?", place=self.order.state.place(self.region))
        return Question(prompt, Inside(self.order, self.region, self.source))

    def _send(self, pieces: Group, number: int) -> Choice:
        act = partial(self._go, pieces, number)
        return LazyChoice(str(number), self._describe, act, number, play=partial(self.order.carry_out, act))

    def _describe(self, act: Act, number: int) -> Description:
        order = self.order
        going = measures.basics_leaving(number, order.state, order.seat, self.source)
        return Preview(order, act).describe(Wordings(order.army.faction.some(going), Message("{n}", n=going)))

    def _go(self, pieces: Group, number: int, state: State, referee: Referee) -> None:
        seat, source, region = self.order.seat, self.source, self.region
        army = state.armies[seat]
        if not referee.silent:
            if self.is_exodus:
                news.exodus_step(state, seat, region, army.party(number, pieces), referee)
            else:
                news.moved(state, seat, source, region, army.party(number, pieces), referee)
        troops.move(state, seat, source, region, number, pieces, referee)
        if self.is_exodus:
            state.leaving = source
            state.marched += ((region, number + len(pieces)),)
            if not army.troops[source]:
                end_exodus(state, seat, source, referee)
