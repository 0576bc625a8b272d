"""A box's enemies, each with how every Attack on it would go."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.render.games.playmobattle import choosing, signs, tickets
from bot.render.games.playmobattle.choosing import Drawing
from bot.render.games.playmobattle.tickets import Line
from engines.core.messages import Joined, Message, Plural, Text, Value, Wordings
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import attacks, contests, targets
from engines.games.playmobattle.phases.targets import Obstacle
from engines.games.playmobattle.state import State

_MOST_SHOWN, _LAST_LINE = 4, 48
_STRIKE_FIRST = (Stat.COMBAT, Stat.INFLUENCE, Stat.AGILITY, Stat.WILLPOWER)
_OBSTACLES: dict[Obstacle | None, Text] = {
    Obstacle.OWN_LOCK: Message("your box is Locked"),
    Obstacle.LARGE: Message("it is Locked"),
    Obstacle.LOCK: Message("it is Locked"),
    Obstacle.HAD_ITS_GO: Message("it has had its go"),
    Obstacle.NO_POINTS: Message("its statistics are all 0"),
    Obstacle.NO_ROOM: Message("it has nowhere to go"),
}


def enemies(state: State, at: int, *, far: bool = False) -> list[int]:
    """The box's enemies on the shelves. The ones that it could Strike come first."""
    standing = [foe for foe in contests.foes(state, at, far) if foe >= len(state.shelf.rack)]
    return sorted(standing, key=lambda foe: contests.margin(state, at, foe, Stat.COMBAT) <= 0)


def draw(
    drawing: Drawing,
    state: State,
    at: int,
    foes: Sequence[int],
    offered: Collection[str] = (),
    below: int = 0,
) -> Drawing:
    """Adds as many enemies as fit with `below` left free, and then the `offered` Attacks that aim at none of those."""
    lines = {
        foe: {stat: _line(state, at, foe, stat, bool(offered)) for stat in _STRIKE_FIRST}
        for foe in foes[:_MOST_SHOWN]
    }
    for listed in _shorter_and_shorter(lines):
        named = {line.name for each in listed.values() for line in each if line.open}
        others = [line for line in _aimless(offered, bool(foes)) if line.name not in named]
        needed = sum(map(tickets.height, listed.values())) + (tickets.height(others, 0) if others else 0)
        if needed + (_LAST_LINE if len(listed) < len(foes) else 0) <= drawing.room - below:
            break
    for foe, each in listed.items():
        if _solidarity(state, foe):
            drawing = drawing.grown(drawing.y, [signs.SOLIDARITY])
        drawing = tickets.with_box(drawing, state, foe, each)
    if more := len(foes) - len(listed):
        rest = Plural("{n} more enemy", "{n} more enemies", more)
        drawing = drawing.grown(choosing.remark(drawing.canvas, rest, drawing.y))
    return tickets.alone(drawing, others) if others else drawing


def _shorter_and_shorter(lines: Mapping[int, Mapping[Stat, Line]]) -> Iterator[dict[int, list[Line]]]:
    """First every line; then only the Strike and the Attacks that work; then those for fewer and fewer enemies."""
    yield {foe: [*each.values()] for foe, each in lines.items()}
    brief = [
        (foe, [line for stat, line in each.items() if line.open or stat is Stat.COMBAT])
        for foe, each in lines.items()
    ]
    for count in range(len(brief), -1, -1):
        yield dict(brief[:count])


def _aimless(offered: Collection[str], has_foes: bool) -> list[Line]:
    """The offered Attacks, each with a line that names no target."""
    says = dict.fromkeys(Stat, Message("works on another enemy"))
    says[Stat.AGILITY] = Message("push another box") if has_foes else Message("push a box")
    lines = [Line(words.ATTACKS[stat], says[stat]) for stat in Stat if attacks.TOKENS[stat] in offered]
    if "topple" in offered:
        lines.append(Line(words.TOPPLE, Message("always destroys an enemy’s Special")))
    return lines


def _line(state: State, at: int, foe: int, stat: Stat, asked: bool) -> Line:
    name, obstacle = words.ATTACKS[stat], targets.refusal(state, at, foe, stat)
    if obstacle in _OBSTACLES:
        return Line(name, _OBSTACLES[obstacle], open=False)
    own, needed = contests.force(state, state[at], stat), _resistance(state, foe, stat)
    if obstacle:
        lost = Message("your {own} can’t beat {needed}", own=own, needed=needed)
        return Line(name, Wordings(lost, Message("can’t beat {needed}", needed=needed)), open=False)
    effect = _effect(state, at, foe, stat)
    won = Wordings(
        Message("your {own} beats {needed}: {effect}", own=own, needed=needed, effect=effect),
        Message("{own} beats {needed}: {effect}", own=own, needed=needed, effect=effect),
        Message("beats {needed}: {effect}", needed=needed, effect=effect),
        effect,
    )
    return Line(name, won, asked=asked)


def _solidarity(state: State, foe: int) -> int:
    """What it adds to every number to beat."""
    return contests.resistance(state, foe, Stat.COMBAT) - contests.basis(state, foe, Stat.COMBAT)


def _resistance(state: State, foe: int, stat: Stat) -> Value:
    """The number to beat, with the cause where that is not the box's own figure."""
    unit, plain = state[foe], contests.basis(state, foe, stat)
    if added := _solidarity(state, foe):
        return Joined([plain, added], " + ")
    if plain == unit.stat(stat):
        return plain
    if unit.guarded and plain == unit.guard:
        return Message("{n} (Guard)", n=plain)
    return Message("{n} (power)", n=plain)


def _effect(state: State, at: int, foe: int, stat: Stat) -> Text:
    number = state[at].stat(stat)
    left = state[foe].hit_points - number
    return (
        Message("loses its go"),
        Message("{n} HP left", n=left) if left > 0 else Message("destroys it"),
        Message("push it {n}", n=contests.margin(state, at, foe, stat)),
        Message("weaken by {n}", n=min(number, state[foe].points)),
    )[stat]
