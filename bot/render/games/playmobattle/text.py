"""The board and the hand in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.render.artist import Section
from engines.core.messages import Joined, Listing, Message, Plural, Text
from engines.core.words import who
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import RACK, Colour, Kind, Stat
from engines.games.playmobattle.phases import contests, targets
from engines.games.playmobattle.phases.wording import boxes, rounds
from engines.games.playmobattle.state import State
from engines.games.playmobattle.units import Turn

_WITH_A_PICTURE, _MOST_NAMED = 60, 12  # spaces, and the neighbours or targets in one line
_LEGEND = Message("A box’s four numbers are its Influence, Combat, Agility and Willpower.")
_KINDS = {Kind.SPECIAL: Message("Special"), Kind.LARGE: Message("Large")}


def summary(state: State, *more: Text) -> Section:
    """How far the game is, and the standings, the leader first."""
    seats = sorted(range(len(state.money)), key=lambda seat: (-state.score(seat), -state.money[seat]))
    return Section(rounds.status(state), [*(_standing(state, seat) for seat in seats), *more])


def _standing(state: State, seat: int) -> Text:
    if seat in dict(state.out):
        return Message("{player} is out.", player=who(seat))
    return Message(
        "{player}: {n} HP in {boxes}, ${money}.",
        player=who(seat),
        n=state.score(seat),
        boxes=words.boxes(len(state.owned(seat))),
        money=state.money[seat],
    )


def box(state: State, at: int, *, priced: bool = True, sized: bool = False) -> Text:
    """A box in one sentence, whose numbers the `key` explains."""
    if (unit := state.units[at]) is None:
        return Message("{space} is empty.", space=state.shelf.names[at])
    facts = [
        words.hit_points(unit.hit_points),
        Joined(map(unit.stat, Stat), "/"),
        unit.box.colour.power,
    ]
    if priced and unit.owner is None:
        facts.insert(0, words.dollars(unit.box.cost))
    if unit.box.kind in _KINDS:
        facts.append(_KINDS[unit.box.kind])
    if unit.locked:
        facts.append(Message("Locked"))
    if unit.box.sale:
        facts.append(Message("on sale"))
    if unit.marked:
        facts.append(Message("go used"))
    if unit.guarded:
        facts.append(Message("guarded at {n}", n=unit.guard))
    if sized and (space := state.shelf.spaces[at]).row != RACK:
        roomy = Message("size {n} in a space of {width}", n=unit.box.size, width=space.width)
        facts.append(roomy if unit.box.size < space.width else Message("size {n}", n=unit.box.size))
    return Message("{box}: {facts}.", box=boxes.whose(state, at), facts=Listing(facts, "commas"))


def named(state: State, spaces: Sequence[int]) -> Text:
    names: list[Text] = [state.shelf.names[at] for at in spaces[:_MOST_NAMED]]
    if more := len(spaces) - len(names):
        names.append(Message("{n} more", n=more))
    return Listing(names)


def neighbours(state: State, at: int) -> Text:
    """Nothing for a Special, which the key says is next to all."""
    near = state.shelf.around[at]
    return Message("Next to {spaces}.", spaces=named(state, near)) if near else ""


def _powers(state: State, spaces: Iterable[int]) -> list[Text]:
    """What the powers and kinds of these boxes mean."""
    present = [unit.box for at in spaces if (unit := state.units[at])]
    colours, kinds = {each.colour for each in present}, {each.kind for each in present}
    meanings = [
        Message("{power}: {meaning}", power=colour.power, meaning=boxes.power(state.pack.numbers, colour))
        for colour in Colour
        if colour in colours
    ]
    meanings += [meaning for kind, meaning in boxes.KINDS.items() if kind in kinds]
    return [Joined(meanings, " · ")] if meanings else []


def power_rules(state: State) -> Section:
    lines = [
        Message("{colour:capital}, {power}: {rule}", colour=colour.word, power=colour.power, rule=rule)
        for colour, rule in boxes.power_rules(state.pack.numbers).items()
    ]
    return Section(Message("Powers"), lines)


def key(state: State, spaces: Iterable[int]) -> Section:
    return Section(Message("Key"), [_LEGEND, *_powers(state, spaces)])


def shelf(state: State, spaces: Sequence[int], *, brief: bool = False) -> list[Section]:
    """The text of these spaces, row by row. A `brief` one has no sizes, and only the neighbours of owned boxes."""

    def line(at: int) -> Text:
        near = "" if brief and not _is_owned(state, at) else neighbours(state, at)
        return Joined([box(state, at, sized=not brief), near])

    rows = [
        Section(Message("Rack") if row == RACK else Message("Shelf {n}", n=row), [*map(line, own)])
        for row, own in groupby(spaces, lambda at: state.shelf.spaces[at].row)
    ]
    return [*rows, key(state, spaces)]


def pictured(state: State, spaces: Iterable[int], *, brief: bool = False) -> list[Section]:
    """The text that stands in for a picture of these spaces. Of a huge shelf it has some, the owned boxes first."""
    owned_first = sorted(spaces, key=lambda at: not _is_owned(state, at))
    sections = shelf(state, sorted(owned_first[:_WITH_A_PICTURE]), brief=brief)
    if (more := len(owned_first) - _WITH_A_PICTURE) > 0:
        left_out = Plural("{n} more space is left out here.", "{n} more spaces are left out here.", more)
        sections.append(Section(Message("The rest"), [left_out]))
    return sections


def _is_owned(state: State, at: int) -> bool:
    unit = state.units[at]
    return unit is not None and unit.owner is not None


def means(state: State, seat: int) -> Text:
    return Joined([words.hit_points(state.score(seat)), words.dollars(state.money[seat])], " · ")


def wins(state: State, at: int, *, far: bool = False) -> list[tuple[Text, list[int]]]:
    """Each Attack that would work, with its targets. Those that cost hit points come first."""
    strike, *others = (
        (words.ATTACKS[stat], targets.beaten(state, at, stat, far=far))
        for stat in (Stat.COMBAT, Stat.INFLUENCE, Stat.AGILITY, Stat.WILLPOWER)
    )
    topple = (words.TOPPLE, targets.specials(state, Turn(at, 0, True)))
    return [(attack, beaten) for attack, beaten in (strike, topple, *others) if beaten]


def attacks(state: State, won: Iterable[tuple[Text, list[int]]]) -> Listing:
    each = (
        Message("{attack} on {boxes}", attack=attack, boxes=named(state, beaten)) for attack, beaten in won
    )
    return Listing(each, "commas")


def _outlook(state: State, at: int) -> Text:
    unit, notes = state[at], [Message("It collects ${n}.", n=state.takings(at))]
    if unit.box.sale:
        notes.append(Message("A rival can take it for ${n}.", n=unit.bid + state.pack.numbers.outbid))
    if won := attacks(state, wins(state, at)):
        notes.append(Message("It would win: {attacks}.", attacks=won))
    elif contests.foes(state, at):
        notes.append(Message("It would win no Test."))
    return Joined(notes)


def hand(state: State, seat: int) -> list[Section]:
    own = state.owned(seat)
    sections = [Section(Message("Your boxes"), [_standing(state, seat)])]
    if own:
        lines = [Joined([box(state, at), _outlook(state, at)]) for at in own]
        sections += [Section(Message("Each box"), lines), key(state, own)]
    return sections
