"""A picture for every menu, by what the menu is about."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.render import frame
from bot.render.artist import Section, Sheet
from bot.render.canvas import Box
from bot.render.games.playmobattle import acting, cards, changes, choosing, signs
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.phone import PhoneCanvas
from engines.core.choices import Menu
from engines.core.words import count, sentence, spell
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import (
    attacks,
    box_choices,
    buying,
    contests,
    descriptions,
    forecasts,
    tactics,
)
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
from engines.games.playmobattle.state import Phase, State

_MOST_DESCRIBED, _MOST_ENEMIES = 25, 3


class Question:
    """A menu, with the spaces that its choices name."""

    def __init__(self, state: State, seat: int, menu: Menu) -> None:
        self.state, self.seat, self.menu = state, seat, menu
        self.choices = [option() for option in menu.options]
        places = state.shelf.places
        self.boxes = {places[choice.token]: choice for choice in self.choices if choice.token in places}
        self.open = dict.fromkeys(at for at, choice in self.boxes.items() if not choice.blocked)

    def sheet(self) -> Sheet:
        lines = [
            sentence(", ".join(filter(None, (choice.label, spell(choice.outcome), spell(choice.detail)))))
            for choice in [choice for choice in self.choices if not choice.blocked][:_MOST_DESCRIBED]
        ]
        return Sheet("step", self._canvas(), [Section(spell(self.menu.prompt), lines)])

    def _canvas(self) -> PhoneCanvas:
        state, seat, names = self.state, self.seat, self.state.shelf.names
        match about := self.menu.about:
            case Buying():
                return self._buying()
            case Bidding(at, sums):
                return self._bidding(at, sums)
            case Activating():
                if state.phase is Phase.LOCKED:
                    return self._among("Free actions", "", self._ready)
                return self._among("Activate a box", self._enemies(), self._ready)
            case Acting(turn):
                return acting.actions(state, seat, turn, {choice.token: choice for choice in self.choices})
            case Splitting():
                return acting.points(state, seat, about, self.choices)
            case Attacking(at, stat):
                title, lead = attacks.NAMES[stat], _attack_lead(state, at, stat)
                return self._among(title, lead, lambda target: self._target(at, target, stat), at)
            case Toppling(at):
                lead = "Any Attack destroys a Special, which turns neutral."
                return self._among(attacks.TOPPLE, lead, self._outcome, at)
            case Guarding(at):
                return self._guarding(at)
            case Fortifying(at):
                lead = "Locked: it cannot move, but has a free action a round."
                return self._among("Fortify", lead, self._outcome, at)
            case Supplying(at, points):
                lead = "With Logistics, the points may go to a neighbour."
                return self._among(f"Focus +{points}", lead, self._outcome, at)
            case Moving():
                return self._moving(about)
            case Locking():
                return self._locking(about)
            case Reporting(None):
                return choosing.with_spaces(state, seat, "A customer", "", self._display())
            case Reporting(int(at), True):
                lead = "It swaps with the box there. Both must fit."
                return choosing.with_spaces(state, seat, f"{names[at]} was moved", lead, self._display(at))
            case Reporting(int(at)):
                meanings = ("It leaves the game for good.", "It swaps with another box.")
                return self._either("A customer", "", at, Display(actor=at), meanings)
        raise ValueError(f"No picture is known for {about!r}.")

    def _display(self, actor: int | None = None) -> Display:
        return Display(changes.since(self.state, self.seat), self.open, actor)

    def _among(
        self, title: str, lead: str, card: Callable[[int], Card], actor: int | None = None
    ) -> PhoneCanvas:
        offered = self._cards(card, sorted(self.boxes, key=lambda at: at not in self.open))
        return choosing.with_cards(
            self.state, self.seat, title, lead, offered, self._display(actor), keep_map=True
        )

    def _cards(self, card: Callable[[int], Card], boxes: Sequence[int]) -> list[Card]:
        """The boxes' cards, or none where there are too many options for cards."""
        return (
            [card(at) for at in boxes[: box_choices.MOST_CARDS]]
            if len(self.open) <= box_choices.MOST_CARDS
            else []
        )

    def _outcome(self, at: int) -> Card:
        return Card(at, True, spell(self.boxes[at].outcome))

    def _buying(self) -> PhoneCanvas:
        state = self.state.clone()
        # Markers and Guards go with the round, before a bought box can act.
        state.units = [unit and unit._replace(marked=False, guarded=False) for unit in state.units]
        prices = dict(buying.offers(state, self.seat))

        def card(at: int) -> Card:
            unit, cost = state[at], prices[at]
            worked = buying.equation(state, at, cost)
            notes = [
                worked,
                buying.catch(state, at, cost) if unit.owner is None else "",
                descriptions.KINDS.get(unit.box.kind, ""),
            ]
            price = f"{'bid ' if unit.owner is not None else ''}${cost}"
            less = "".join(f"−{cut}" for cut in (unit.box.price - unit.box.cost, unit.box.cost - cost) if cut)
            in_short = f"${unit.box.price}{less} = {price}" if less and unit.owner is None else ""
            return Card(at, True, price, [*filter(None, notes)], instead=in_short)

        title = "First purchases" if state.phase is Phase.OPENING else "Recruit a box"
        display = replace(self._display(), prices=prices)
        return choosing.with_cards(state, self.seat, title, "", self._cards(card, [*self.open]), display)

    def _bidding(self, at: int, sums: range) -> PhoneCanvas:
        state, money = self.state, self.state.money[self.seat]
        more = state.pack.numbers.outbid
        lead = f"Pay from ${sums[0]} to ${sums[-1]}. To take it back, a rival must pay ${more} more than you."
        canvas, top = choosing.opened(state, self.seat, "Your bid", lead)
        least = state[at].bid + more
        card = Card(at, notes=[f"Least bid: {buying.equation(state, at, least)}"])
        y = cards.draw(canvas, state, [card], top)
        frame.caption(canvas, THEME, y + 26, "Bids", "and what you keep")
        y = acting.amounts(canvas, y + 60, [(f"${bid}", f"${money - bid}") for bid in sums[:6]])
        return choosing.closed(canvas, y, cards.key(state, [card]))

    def _enemies(self) -> str:
        """A note on the enemies that the boxes on offer could attack, the weakest first."""
        state, rack = self.state, len(self.state.shelf.rack)
        near = {foe for at in self.open for foe in contests.foes(state, at)}
        weakest = sorted(near, key=lambda foe: (foe < rack, state[foe].hit_points, foe))[:_MOST_ENEMIES]
        listed = " · ".join(f"{state.shelf.names[foe]}: {state[foe].hit_points} HP" for foe in weakest)
        lines = [f"Enemy {listed}{' …' if len(near) > _MOST_ENEMIES else ''}"] if near else []
        if specials := sorted(foe for foe in near if foe < rack):
            lines.append(f"Any box can Topple {state.shelf.names[specials[0]]} as its Attack.")
        return "\n".join(lines)

    def _ready(self, at: int) -> Card:
        """A box's card, with what it could collect, and its best Strike.

        The Strike comes as well, or instead if it takes a Focus or a Reach.
        """
        state = self.state
        dollars = f"${tactics.takings(state, state[at])}"
        if state.phase is Phase.LOCKED or not (blow := forecasts.best_blow(state, at)):
            return Card(at, True, f"Collect {dollars}")
        name = state.shelf.names[blow.target]
        harm = f"destroys {name}" if blow.destroys else f"takes {blow.damage} HP from {name}"
        note = f"Or{blow.when}: a Strike {harm}" if blow.after else f"And a Strike {harm}"
        in_short = "" if blow.after else f"{dollars} and Strike {name}"
        return Card(at, True, f"Collect {dollars}", [note], instead=in_short)

    def _target(self, at: int, target: int, stat: Stat) -> Card:
        state, choice = self.state, self.boxes[target]
        if choice.blocked:
            lost = contests.margin(state, at, target, stat) <= 0
            why = contests.contest(state, at, target, stat, brief=True) if lost else spell(choice.reason)
            return Card(target, notes=[sentence(why)])
        left = state[target].hit_points - state[at].stat(Stat.COMBAT)
        headline = spell(choice.outcome)
        if stat is Stat.COMBAT:
            headline = f"−{state[at].stat(stat)} = {left} HP" if left > 0 else "destroys it"
        elif stat is Stat.AGILITY:
            headline = count(contests.margin(state, at, target, stat), "space")
        return Card(target, True, headline, [contests.contest(state, at, target, stat, brief=True)])

    def _guarding(self, at: int) -> PhoneCanvas:
        state = self.state

        def card(ward: int) -> Card:
            now, then = tactics.guarding(state, at, ward)
            return Card(
                ward, True, "no effect" if tactics.guard_is_idle(state, at, ward) else f"{now} → {then}"
            )

        helped = [card(ward) for ward in self.open if tactics.guard_helps(state, at, ward)]
        lead = (
            "It resists Strikes with this box’s Combat: that protects a weak friend, or weakens a strong enemy."
            if helped
            else "No Guard here would help you."
        )
        title, offered = f"Guard at {state[at].stat(Stat.COMBAT)}", self._cards(card, [*self.open])
        return choosing.with_cards(state, self.seat, title, lead, offered, self._display(at), chief=helped)

    def _moving(self, about: Moving) -> PhoneCanvas:
        name, far = self.state.shelf.names[about.at], count(about.points, "space")
        title, lead = (
            f"Move {name}",
            f"Swap with a box up to {far} away. Locked boxes and those of the wrong width are left out.",
        )
        if about.pushed_by is not None:
            title, lead = f"Push {name}", f"It goes exactly {far}, or into a dead end, and swaps."
        own = about.pushed_by is None and self.state.phase is Phase.ACTIONS
        flags = {
            end: ([signs.STRIKES] if own and forecasts.on_arrival(self.state, about.at, end) else [])
            + ([signs.DEAD_END] if self.boxes[end].then else [])
            for end in self.open
        }
        display = replace(self._display(about.at), prospects=flags)
        return choosing.with_spaces(self.state, self.seat, title, lead, display)

    def _locking(self, about: Locking) -> PhoneCanvas:
        unit, names = self.state[about.at], self.state.shelf.names
        meanings = (
            "It cannot move again, but has a free Tactical action each round.",
            "It only swaps places.",
        )
        if unit.locked:
            meanings = (f"It is Locked already, so it turns neutral: {unit.hit_points} HP lost.", meanings[1])
        lead = f"{names[about.at]} gets to {names[about.end]} with steps to spare."
        return self._either("A dead end", lead, about.at, Display(actor=about.at, goal=about.end), meanings)

    def _either(
        self, title: str, lead: str, at: int, display: Display, meanings: Sequence[str]
    ) -> PhoneCanvas:
        """Draws the box on the map and as a card, and each choice beside what it means."""
        state = self.state
        canvas, top = choosing.opened(state, self.seat, title, lead)
        y, drawn = choosing.small_map(
            canvas, state, top, display, [] if display.goal is None else [display.goal]
        )
        y = cards.draw(canvas, state, [Card(at)], y + 16)
        for choice, meaning in zip(self.choices, meanings, strict=True):
            if not choice.blocked:
                frame.option(canvas, choice.label, EDGE + 120, y + 50)
                canvas.passage(meaning, Box(EDGE + 260, y, INNER - 260, 100), SIZE, THEME.paper)
                y += 100
        return choosing.closed(canvas, y, [*dict.fromkeys([*cards.key(state, [Card(at)]), *drawn])])


def _attack_lead(state: State, at: int, stat: Stat) -> str:
    unit = state[at]
    force, points = contests.force(state, unit, stat), unit.stat(stat)
    does = (
        "the target loses its go",
        f"it does {points} damage",
        "it pushes by the difference",
        f"it takes {count(points, 'point')}",
    )
    return f"If {stat.word} {force} is higher, {does[stat]}."
