"""A picture for every menu, by what the menu is about."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.render import frame
from bot.render.artist import Sheet
from bot.render.games.playmobattle import acting, changes, choosing, offers, signs, step_text
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.choosing import Drawing
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import Box
from engines.core.choices import Menu
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import forecasts, prices
from engines.games.playmobattle.phases.question_subjects import (
    Acting,
    Activating,
    Attacking,
    Bidding,
    Buying,
    Fortifying,
    Guarding,
    Locking,
    Moving,
    Reporting,
    Splitting,
    Supplying,
    Toppling,
)
from engines.games.playmobattle.phases.wording import buying
from engines.games.playmobattle.state import Phase, State

_MOST_CARDS, _CHOICE = 8, 240  # the second is the width for a choice's name beside its meaning
_CUSTOMER = Message("A customer")


class Question:
    """A menu, with the spaces that its choices name."""

    def __init__(self, say: Writer, state: State, seat: int, menu: Menu) -> None:
        self.say, self.state, self.seat, self.menu = say, state, seat, menu
        self.choices = [option() for option in menu.options]
        places = state.shelf.places
        self.boxes = {places[choice.token]: choice for choice in self.choices if choice.token in places}
        self.open = dict.fromkeys(at for at, choice in self.boxes.items() if not choice.blocked)

    def sheet(self) -> Sheet:
        canvas, bottom, key = self._drawing()
        text = step_text.sections(self.state, self.menu, self.choices, self.boxes)
        return Sheet("step", canvas.trimmed(bottom), text, signs.statistics_first(key))

    def _drawing(self) -> Drawing:
        say, state, seat = self.say, self.state, self.seat
        match about := self.menu.about:
            case Buying():
                return self._buying()
            case Bidding(at, sums):
                return self._bidding(at, sums)
            case Activating():
                free = state.phase is Phase.LOCKED
                title = Message("Free actions") if free else Message("Activate a box")
                leads = [] if free else offers.toppling(state, self.open)
                return self._among(title, leads, lambda at: offers.ready(state, at))
            case Acting(turn):
                return acting.actions(
                    say, state, seat, turn, {choice.token: choice for choice in self.choices}
                )
            case Splitting():
                return acting.points(say, state, seat, about, self.choices)
            case Attacking(at, stat):
                leads = [offers.attack(state, at, stat)]
                return self._among(
                    words.ATTACKS[stat],
                    leads,
                    lambda box: offers.target(state, about, box, self.boxes[box]),
                    at,
                )
            case Toppling(at):
                lead = Message("Any Attack destroys a Special, which turns neutral.")
                return self._among(words.TOPPLE, [lead], self._outcome, at)
            case Guarding(at):
                return self._guarding(at)
            case Fortifying(at):
                lead = Message("Locked: it cannot move, but has a free action a round.")
                return self._among(words.FORTIFY, [lead], self._outcome, at)
            case Supplying(at, points):
                lead = Message("With Logistics, the points may go to a neighbour.")
                return self._among(Message("Focus +{n}", n=points), [lead], self._outcome, at)
            case Moving():
                return self._moving(about)
            case Locking():
                return self._locking(about)
            case Reporting():
                return self._reporting(about)
        raise ValueError(f"No picture is known for {about!r}.")

    def _display(self, actor: int | None = None) -> Display:
        news = changes.since(self.state, self.seat)
        return Display(news if actor is None else news.in_brief(), self.open, actor)

    def _among(
        self, title: Text, leads: Sequence[Text], card: Callable[[int], Card], actor: int | None = None
    ) -> Drawing:
        offered = self._cards(card, sorted(self.boxes, key=lambda at: at not in self.open))
        opened = choosing.opened(self.say, self.state, self.seat, title, leads)
        return choosing.among(opened, self.state, offered, self._display(actor))

    def _cards(self, card: Callable[[int], Card], boxes: Sequence[int]) -> list[Card]:
        """The boxes' cards, or none where there are too many options for cards."""
        return [card(at) for at in boxes[:_MOST_CARDS]] if len(self.open) <= _MOST_CARDS else []

    def _outcome(self, at: int) -> Card:
        return Card(at, True, self.boxes[at].outcome)

    def _buying(self) -> Drawing:
        state = self.state.clone()
        # Markers and Guards go with the round, before a bought box can act.
        state.units = [unit and replace(unit, marked=False, guarded=False) for unit in state.units]
        costs = prices.offers(state, self.seat)
        title = Message("Buy a box") if state.phase is Phase.OPENING else Message("Recruit a box")
        offered = self._cards(lambda at: offers.for_sale(state, at, costs[at]), [*self.open])
        opened = choosing.opened(self.say, state, self.seat, title)
        return choosing.among(opened, state, offered, replace(self._display(), prices=costs))

    def _bidding(self, at: int, sums: range) -> Drawing:
        state, money, more = self.state, self.state.money[self.seat], self.state.pack.numbers.outbid
        lead = Message("To take it back, a rival must pay ${n} more than you.", n=more)
        card = Card(
            at, notes=[Message("Least bid: {sum}", sum=buying.equation(state, at, state[at].bid + more))]
        )
        opened = choosing.opened(self.say, state, self.seat, Message("Your bid"), [lead])
        drawing = choosing.with_cards(opened, state, [card])
        span = Message("From ${least} to ${most}", least=sums[0], most=sums[-1])
        kept = [(words.dollars(bid), words.dollars(money - bid)) for bid in sums[:6]]
        return acting.amounts(drawing, span, Message("What you keep is under each"), kept)

    def _guarding(self, at: int) -> Drawing:
        state = self.state
        helped = [
            offers.ward(state, at, ward) for ward in self.open if forecasts.guard_helps(state, at, ward)
        ]
        if helped:
            lead = Message(
                "It defends with this box’s Combat: that protects a weak friend, or weakens a strong enemy."
            )
        else:
            lead = Message("No Guard here would help you.")
        title = Message("Guard at {n}", n=state[at].stat(Stat.COMBAT))
        offered = self._cards(lambda ward: offers.ward(state, at, ward), [*self.open])
        opened = choosing.opened(self.say, state, self.seat, title, [lead])
        return choosing.among(opened, state, offered, self._display(at), chief=helped[:_MOST_CARDS])

    def _moving(self, about: Moving) -> Drawing:
        state, name, far = self.state, self.state.shelf.names[about.at], words.spaces(about.points)
        if own := about.pushed_by is None:
            title = Message("Move {box}", box=name)
            lead = Message(
                "Swap with an unlocked box that fits, within {spaces}.",
                spaces=far,
            )
        else:
            title = Message("Push {box}", box=name)
            lead = Message("It goes {spaces}, or fewer where it may be Locked.", spaces=far)
        flags = {
            end: ([signs.STRIKES] if own and forecasts.on_arrival(state, about.at, end) else [])
            + ([signs.DEAD_END] if self.boxes[end].then else [])
            for end in self.open
        }
        opened = choosing.opened(self.say, state, self.seat, title, [lead])
        return choosing.with_shelf(opened, state, Display(options=self.open, actor=about.at, prospects=flags))

    def _locking(self, about: Locking) -> Drawing:
        unit, names = self.state[about.at], self.state.shelf.names
        if not unit.locked:
            locking = Message("While Locked it cannot move, but has a free action a round.")
        elif unit.owner is None:
            locking = Message("It is Locked already, and nobody owns it, so nobody loses by that.")
        else:
            locking = Message("It is Locked already, so it turns neutral: {n} HP lost.", n=unit.hit_points)
        lead = Message("{box} goes to {space} either way.", box=names[about.at], space=names[about.end])
        display, meanings = (
            Display(actor=about.at, goal=about.end),
            (locking, Message("It only swaps places.")),
        )
        return self._either(Message("Lock it?"), [lead], about.at, display, meanings)

    def _reporting(self, about: Reporting) -> Drawing:
        if about.at is not None and not about.moved:
            meanings = (Message("It leaves the game for good."), Message("It swaps with another box."))
            return self._either(_CUSTOMER, [], about.at, Display(actor=about.at), meanings)
        leads = [Message("It swaps with the box there. Both must fit.")] if about.moved else []
        opened = choosing.opened(self.say, self.state, self.seat, _CUSTOMER, leads)
        return choosing.with_shelf(opened, self.state, self._display(about.at))

    def _either(
        self, title: Text, leads: Sequence[Text], at: int, display: Display, meanings: Sequence[Text]
    ) -> Drawing:
        """Draws the box on the map and as a card, and each choice beside what it means."""
        state = self.state
        opened = choosing.opened(self.say, state, self.seat, title, leads)
        drawing = choosing.with_map(opened, state, display, [] if display.goal is None else [display.goal])
        drawing = choosing.with_cards(drawing, state, [Card(at)])
        canvas, y, _ = drawing
        for choice, meaning in zip(self.choices, meanings, strict=True):
            if not choice.blocked:
                frame.option(canvas, choice.label, EDGE + _CHOICE // 2, y + 50, _CHOICE)
                beside = Box(EDGE + _CHOICE + 20, y, INNER - _CHOICE - 20, 100)
                canvas.passage(meaning, beside, SIZE, THEME.paper)
                y += 100
        return drawing.grown(y)
