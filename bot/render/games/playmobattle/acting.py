"""The steps that are about one box's statistics: its actions, and the points of a Focus or an Intimidate."""

from collections.abc import Mapping, Sequence

from bot.render import frame
from bot.render.games.playmobattle import changes, choosing, matchups, tickets
from bot.render.games.playmobattle.choosing import Drawing
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.games.playmobattle.tickets import Line
from bot.render.layout import Box
from engines.core.choices import Choice
from engines.core.messages import Listing, Message, Plural, Text, Wordings
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import forecasts
from engines.games.playmobattle.phases.question_subjects import Splitting
from engines.games.playmobattle.phases.wording import boxes as wording
from engines.games.playmobattle.phases.wording.points import newly_won, uses
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Turn, Unit

_IN_A_ROW, _MOST_AMOUNTS = 6, 12
_AMOUNTS = 290  # the most height that those take
_WITH_A_MAP = 1180  # the tallest that a picture may get by showing where the box stands


def actions(say: Writer, state: State, seat: int, turn: Turn, choices: Mapping[str, Choice]) -> Drawing:
    title = Message("Free action") if state.phase is Phase.LOCKED else Message("Actions")
    offered = {token for token, choice in choices.items() if not choice.blocked}
    blow = forecasts.best_blow(state, turn.at, turn) if turn.attack else None
    prey = blow.target if blow else None
    left = Plural("{n} Tactical action", "{n} Tactical actions", turn.tactics) if turn.tactics else ""
    drawing = tickets.heading(choosing.opened(say, state, seat, title), Message("Your box"), left)
    lines = _tactical(state, turn.at, offered, blow) if turn.tactics else []
    if "fortify" in offered:
        lines.append(Line(words.FORTIFY, Message("Lock or unlock a friend")))
    if "reach" in offered:
        further = sorted(forecasts.newly_in_reach(state, turn.at), key=lambda foe: foe != prey)
        gained = Listing([state.shelf.names[at] for at in further[:2]]) or Message("no target")
        reach = Wordings(Message("attack 2 away: {boxes}", boxes=gained), Message("attack 2 away"))
        lines.append(Line(words.REACH, reach))
    drawing = tickets.with_box(drawing, state, turn.at, lines, chief=True)
    if turn.attack:
        enemies = sorted(matchups.enemies(state, turn.at, far=turn.far), key=lambda foe: foe != prey)
        remark = Message("the higher number wins") if enemies else Message("no enemy is beside it")
        drawing = tickets.heading(drawing, Message("1 Attack"), remark)
        drawing = matchups.draw(drawing, state, turn.at, enemies, offered)
    return _with_a_map(drawing, state, seat, turn.at)


def _with_a_map(drawing: Drawing, state: State, seat: int, at: int) -> Drawing:
    if drawing.y + choosing.map_height(state) > _WITH_A_MAP:
        return drawing
    return choosing.with_map(drawing, state, Display(changes.since(state, seat).in_brief(), actor=at))


def _tactical(state: State, at: int, offered: set[str], blow: forecasts.Blow | None) -> list[Line]:
    unit = state[at]
    _, _, agility, willpower = map(unit.stat, Stat)
    focus = Message("share +{n} among statistics", n=willpower)
    if blow and blow.focuses and blow.target in forecasts.strikes(state, at):
        focus = Message("Combat +{n} to hit harder", n=willpower)
    elif blow and blow.focuses:
        focus = Message("Combat +{n} to hit {box}", n=willpower, box=state.shelf.names[blow.target])
    # For each action: its token, what it does, and why it may be closed.
    actions = [
        ("collect", Message("gain ${n}", n=state.takings(at)), Message("it has no Influence")),
        ("guard", _guarding(state, at), Message("no box to guard")),
        ("move", Message("swap within {spaces}", spaces=words.spaces(agility)), _why_it_stays(unit)),
        ("focus", focus, Message("it has no Willpower")),
    ]
    return [
        Line(name, does if token in offered else why_not, token in offered)
        for name, (token, does, why_not) in zip(words.TACTICS, actions, strict=True)
    ]


def _why_it_stays(unit: Unit) -> Text:
    if unit.box.kind is Kind.SPECIAL:
        return Message("Specials never move")
    if unit.locked:
        return Message("it is Locked")
    return Message("it fits nowhere near") if unit.stat(Stat.AGILITY) else Message("it has no Agility")


def _guarding(state: State, at: int) -> Text:
    for ward in state.adjacent(at):
        if forecasts.guard_helps(state, at, ward):
            box, (now, then) = state.shelf.names[ward], forecasts.under_guard(state, at, ward)
            shift = Message("{now} → {then}", now=now, then=then)
            if then > now:
                whole = Message("protects your {box}: {shift}", box=box, shift=shift)
                return Wordings(whole, Message("protects {box}: {shift}", box=box, shift=shift))
            whole = Message("weakens enemy {box}: {shift}", box=box, shift=shift)
            return Wordings(whole, Message("weakens {box}: {shift}", box=box, shift=shift))
    return Message("would not help now")


def points(say: Writer, state: State, seat: int, about: Splitting, choices: Sequence[Choice]) -> Drawing:
    at, to, number, sign, stat = about
    title = Message("Focus +{n}", n=number) if sign > 0 else Message("Intimidate −{n}", n=number)
    how = Message("all on one, or split") if number > 1 else Message("choose one")
    drawing = choosing.opened(say, state, seat, title)
    drawing = tickets.heading(drawing, wording.whose(state, to, seat), how if stat is None else "")
    lines = [_change(state, about, each) for each in Stat] if stat is None else []
    drawing = tickets.with_box(drawing, state, to, lines, chief=True)
    _, may_attack = forecasts.actions_left(state, about)
    if sign > 0 and may_attack and state[to].owner == seat and (enemies := matchups.enemies(state, to)):
        drawing = tickets.heading(drawing, Message("Its enemies"), Message("before this Focus"))
        drawing = matchups.draw(drawing, state, to, enemies, below=0 if stat is None else _AMOUNTS)
    elif sign < 0:
        drawing = tickets.with_box(tickets.heading(drawing, Message("Your box")), state, at, [])
    if stat is None:
        return _with_a_map(drawing, state, seat, to)
    before = state[to].stat(stat)
    shown = [(c.label, Message("to {n}", n=before + sign * int(c.token))) for c in choices[:_MOST_AMOUNTS]]
    return amounts(drawing, words.figure(stat, before), Message("Left-over points can go elsewhere"), shown)


def _change(state: State, about: Splitting, stat: Stat) -> Line:
    """What all the points would do to one statistic, and the best reason to put them there."""
    most, now = about.most(state, stat), state[about.to].stat(stat)
    if not most:
        return Line(stat.word, Message("is 0 already"), open=False)
    won, used = newly_won(state, about, stat, 0, most), uses(state, about, stat)
    if about.sign > 0 and won:
        gain = Message("beats {boxes}", boxes=won)
    elif about.sign > 0:
        gain = Message("better {action}", action=used[-1]) if used else Message("better defence")
    elif won:
        gain = Message("{boxes} can beat it", boxes=won)
    else:
        gain = Message("weaker {action}", action=used[-1]) if used else Message("weaker defence")
    shift = Message("{now} → {then}", now=now, then=now + about.sign * most)
    return Line(stat.word, Wordings(Message("{shift}: {gain}", shift=shift, gain=gain), shift))


def amounts(drawing: Drawing, title: Text, remark: Text, offered: Sequence[tuple[Text, Text]]) -> Drawing:
    """Adds amounts under a heading, each with what it leads to."""
    canvas, top = drawing.canvas, drawing.y + 58
    frame.caption(canvas, THEME, drawing.y + 24, title, remark)
    width = INNER // _IN_A_ROW
    for place, (label, result) in enumerate(offered):
        box = Box(EDGE + place % _IN_A_ROW * width, top + place // _IN_A_ROW * 116, width, 116)
        frame.option(canvas, label, box.centre, box.y + 32, width)
        canvas.text(result, box.centre, box.y + 86, SIZE, THEME.paper, align="centre", room=width - 4)
    return drawing.grown(top + 116 * -(-len(offered) // _IN_A_ROW))
