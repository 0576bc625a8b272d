"""A step in words, whole enough to decide by without its picture."""

from collections.abc import Mapping, Sequence

from bot.render.artist import Section
from bot.render.games.playmobattle import offers, text
from engines.core.choices import Choice, Menu
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import contests, forecasts, prices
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
from engines.games.playmobattle.phases.wording import attacks, moving
from engines.games.playmobattle.state import Phase, State

_MOST_BOXES, _WITH_NEIGHBOURS, _MOST_ENEMIES = 28, 12, 6


def sections(
    state: State, menu: Menu, choices: Sequence[Choice], boxes: Mapping[int, Choice]
) -> list[Section]:
    """`boxes` are those of the choices that name a space."""
    about, offered = menu.about, [at for at, choice in boxes.items() if not choice.blocked]
    idle = _idle(state, about, offered)
    offered = [at for at in offered if at not in idle]
    listed, subjects = offered[:_MOST_BOXES], _subjects(about)
    enemies = _enemies(state, about, offered)
    placed = len(offered) <= _WITH_NEIGHBOURS
    if isinstance(about, Buying):
        costs = prices.offers(state, state.order[0])
        lines = [_offer(state, at, costs[at], placed=placed) for at in listed]
    else:
        lines = [_box(state, about, at, boxes[at], placed=placed) for at in listed]
    if more := len(offered) - len(listed):
        lines.append(Plural("{n} more is in the list.", "{n} more are in the list.", more))
    if idle:
        lines.append(Message("It would have no effect on {boxes}.", boxes=text.named(state, [*idle])))
    if not boxes:
        lines = _others(about, choices)
    shown = [*subjects, *listed, *enemies]
    parts = [
        Section(
            Message("The box"), [Joined([text.box(state, at), text.neighbours(state, at)]) for at in subjects]
        ),
        Section(Message("Choices"), lines),
        Section(Message("Enemies in reach"), [text.box(state, at) for at in enemies]),
        text.key(state, shown),
    ]
    return [text.summary(state, menu.prompt), *(part for part in parts if part.lines)]


def _idle(state: State, about: object, offered: Sequence[int]) -> dict[int, None]:
    """The boxes that are on offer for a Guard which would change nothing."""
    if not isinstance(about, Guarding):
        return {}
    return dict.fromkeys(at for at in offered if not forecasts.guard_matters(state, about.at, at))


def _subjects(about: object) -> list[int]:
    """The boxes that the step is about, apart from those to choose among."""
    match about:
        case Acting(turn):
            return [turn.at]
        case Splitting(at, to):
            return [*dict.fromkeys([at, to])]
        case (
            Attacking(at)
            | Bidding(at)
            | Fortifying(at)
            | Guarding(at)
            | Locking(at)
            | Moving(at)
            | Toppling(at)
        ):
            return [at]
        case Reporting(int(at)):
            return [at]
    return []


def _enemies(state: State, about: object, offered: Sequence[int]) -> list[int]:
    """The weakest of the enemies that bear on the step."""
    match about:
        case Acting(turn):
            near = set(contests.foes(state, turn.at, turn.far))
        case Splitting(at, to, sign=1) if state[to].owner == state[at].owner:
            near = set(contests.foes(state, to))
        case Activating() | Supplying():
            own = (at for at in offered if state[at].owner == state.order[0])
            near = {foe for at in own for foe in contests.foes(state, at)} - set(offered)
        case _:
            return []
    return sorted(sorted(near, key=lambda foe: (state[foe].hit_points, foe))[:_MOST_ENEMIES])


def _box(state: State, about: object, at: int, choice: Choice, *, placed: bool) -> Text:
    """A box that can be chosen, and what choosing it brings."""
    brings: Text = Message("{outcome:capital}.", outcome=choice.outcome) if choice.outcome else ""
    match about:
        case Activating():
            brings = _prospects(state, at)
        case Attacking():
            if choice.then:
                brings = Message(
                    "{outcome:capital}.", outcome=offers.target(state, about, at, choice).headline
                )
            brings = Joined([Message("{test}.", test=choice.detail), brings])
        case Moving() if choice.then:
            brings = Message("{outcome:capital}.", outcome=moving.at_dead_end(state, about, at))
    near = text.neighbours(state, at) if placed and isinstance(about, Moving) else ""
    return Joined([text.box(state, at), near, brings])


def _offer(state: State, at: int, cost: int, *, placed: bool) -> Text:
    """Its own price is given only if that is not the usual one."""
    unit = state[at]
    usual = unit.owner is None and cost == unit.box.cost
    if unit.owner is None:
        price = "" if usual else Message("It costs you ${n}.", n=cost)
    else:
        price = Message("Bids start at ${n}.", n=cost)
    return Joined([text.box(state, at, priced=usual), price, text.neighbours(state, at) if placed else ""])


def _prospects(state: State, at: int) -> Text:
    collects = Message("It collects ${n}.", n=state.takings(at))
    if state.phase is Phase.LOCKED or not (blow := forecasts.chief_blow(state, at)):
        return collects
    target = state.shelf.names[blow.target]
    if blow.at_once:
        return Joined([collects, Message("A Strike takes {n} HP from {box}.", n=blow.damage, box=target)])
    prepared = Message(
        "Or after {actions}, a Strike takes {n} HP from {box}.",
        actions=attacks.preparation(blow),
        n=blow.damage,
        box=target,
    )
    return Joined([collects, prepared])


def _others(about: object, choices: Sequence[Choice]) -> list[Text]:
    """The choices that are no boxes. A run of amounts takes one line, and so do those of one meaning or reason."""
    match about:
        case Bidding(_, sums):
            return [Message("Any sum from ${least} to ${most}.", least=sums[0], most=sums[-1])]
        case Splitting(stat=Stat()):
            return [Message("Any amount from 1 to {most}.", most=int(choices[0].token))]
    meanings: dict[Text, list[Text]] = {}
    reasons: dict[Text, list[Text]] = {}
    for choice in choices:
        if choice.blocked:
            reasons.setdefault(choice.reason, []).append(choice.label)
        elif choice.detail and isinstance(about, Splitting):
            shift = Message("{choice} ({outcome})", choice=choice.label, outcome=choice.outcome)
            meanings.setdefault(choice.detail, []).append(shift)
        elif meaning := choice.detail or choice.outcome:
            meanings.setdefault(meaning, []).append(choice.label)
    return [
        *(
            Message("{choices}: {meaning}.", choices=Listing(alike), meaning=meaning)
            for meaning, alike in meanings.items()
        ),
        *(
            Message("No {choices}: {reason}.", choices=Listing(alike, "or"), reason=why)
            for why, alike in reasons.items()
        ),
    ]
