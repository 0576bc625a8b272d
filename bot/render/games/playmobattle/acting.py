"""The steps that are about one box's statistics: its actions, and the points of a Focus or an Intimidate."""

from collections.abc import Mapping, Sequence

from bot.render import frame
from bot.render.games.playmobattle import changes, choosing
from bot.render.games.playmobattle.back import EXTRA, Back, Cell
from bot.render.games.playmobattle.choosing import Drawing
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.layout import Box
from engines.core.choices import Choice
from engines.core.messages import Listing, Message, Text, Wordings
from engines.core.writer import Writer
from engines.games.playmobattle import words
from engines.games.playmobattle.pack import Kind, Stat
from engines.games.playmobattle.phases import attacks, contests, forecasts
from engines.games.playmobattle.phases.question_subjects import Splitting
from engines.games.playmobattle.phases.wording.points import uses
from engines.games.playmobattle.state import Phase, State
from engines.games.playmobattle.units import Turn, Unit

_IN_A_ROW, _MOST_AMOUNTS = 6, 12
_AMOUNTS = 290  # the most height that those take
_WITH_A_MAP = 1220  # the tallest that a picture may get by showing where the box stands


def actions(say: Writer, state: State, seat: int, turn: Turn, choices: Mapping[str, Choice]) -> Drawing:
    title = Message("Free action") if state.phase is Phase.LOCKED else Message("Actions")
    back = Back(choosing.opened(say, state, seat, title), state, turn.at)
    offered = {token for token, choice in choices.items() if not choice.blocked}
    blow = forecasts.best_blow(state, turn.at, turn) if turn.attack else None
    prey = blow.target if blow else None
    enemies = sorted(_enemies(state, turn.at, far=turn.far), key=lambda foe: foe != prey)
    if turn.tactics:
        back.band(Message("Tactical action"))
        back.cells(_tactical(state, turn.at, offered, blow), Message("{n}×", n=turn.tactics))
        if "guard" in offered:
            back.note(
                Message("Guard: a neighbour defends with Combat {n}", n=state[turn.at].stat(Stat.COMBAT))
            )
        if "fortify" in offered:
            back.extra(Cell(words.FORTIFY, [Message("Lock or unlock a friend next to it")]))
        if "reach" in offered:
            further = sorted(forecasts.newly_in_reach(state, turn.at), key=lambda foe: foe != prey)
            gained = Listing([state.shelf.names[at] for at in further[:2]]) or Message("no target")
            back.extra(Cell(words.REACH, [Message("attack 2 away: {boxes}", boxes=gained)]))
    if turn.attack:
        tested = bool(enemies) or "evade" in offered
        back.band(_attack_heading(tested=tested, topples="topple" in offered))
        if tested:
            back.cells(_attacking(state, turn.at, offered), Message("{n}×", n=1))
            back.foes(state, turn.at, enemies, EXTRA if "topple" in offered else 0)
        if "topple" in offered:
            back.extra(Cell(words.TOPPLE, [Message("always destroys an enemy’s Special")]))
    drawing = back.end()
    if drawing.y + choosing.map_height(state) > _WITH_A_MAP:
        return drawing
    return choosing.with_map(drawing, state, Display(changes.since(state, seat).in_brief(), actor=turn.at))


def _attack_heading(*, tested: bool, topples: bool) -> Text:
    if tested and topples:
        return Message("Attack: beat the target’s number, or Topple")
    if tested:
        return Message("Attack: works if your number beats the target’s")
    return Message("Attack") if topples else Message("Attack: no enemy is next to it")


def _tactical(state: State, at: int, offered: set[str], blow: forecasts.Blow | None) -> list[Cell]:
    unit = state[at]
    _, _, agility, willpower = map(unit.stat, Stat)
    focus: list[Text] = [Message("stats +{n}", n=willpower), Message("in all")]
    if blow and blow.focuses:
        enables = Message("to hit {box}", box=state.shelf.names[blow.target])
        hits_already = blow.target in forecasts.strikes(state, at)
        focus = [Message("Combat +{n}", n=willpower), Message("hit harder") if hits_already else enables]
    at_0: list[Text] = [Message("needs 1")]
    # For each action: its token, what it does, and why it may be closed.
    actions: list[tuple[str, list[Text], list[Text]]] = [
        ("collect", [Message("gain ${n}", n=state.takings(at))], at_0),
        ("guard", _guarding(state, at), [Message("no target")]),
        ("move", [Message("swap"), Message("within {n}", n=agility)], _why_it_stays(unit)),
        ("focus", focus, at_0),
    ]
    return [
        Cell(name, does if token in offered else why_not, token in offered)
        for name, (token, does, why_not) in zip(words.TACTICS, actions, strict=True)
    ]


def _why_it_stays(unit: Unit) -> list[Text]:
    if unit.box.kind is Kind.SPECIAL:
        return [Message("not for"), Message("Specials")]
    if unit.locked:
        return [Message("Locked")]
    if not unit.stat(Stat.AGILITY):
        return [Message("needs 1")]
    return [Message("no fit"), Message("within {n}", n=unit.stat(Stat.AGILITY))]


def _guarding(state: State, at: int) -> list[Text]:
    for ward in state.adjacent(at):
        if forecasts.guard_helps(state, at, ward):
            box, (now, then) = state.shelf.names[ward], forecasts.under_guard(state, at, ward)
            return [
                Wordings(Message("{box} defends", box=box), box),
                Message("{now} → {then}", now=now, then=then),
            ]
    return [Message("no use")]


def _attacking(state: State, at: int, offered: set[str]) -> list[Cell]:
    unit = state[at]
    combat, force = unit.stat(Stat.COMBAT), contests.force(state, unit, Stat.COMBAT)
    does = (
        [Message("cancel a go")],
        [Message("{n} damage", n=combat), *([Message("hits as {n}", n=force)] if force != combat else [])],
        [Message("push a box")],
        [Message("stats −{n}", n=unit.stat(Stat.WILLPOWER)), Message("in all")],
    )
    return [Cell(words.ATTACKS[stat], does[stat], attacks.TOKENS[stat] in offered) for stat in Stat]


def points(say: Writer, state: State, seat: int, about: Splitting, choices: Sequence[Choice]) -> Drawing:
    at, to, number, sign, stat = about
    title = Message("Focus +{n}", n=number) if sign > 0 else Message("Intimidate −{n}", n=number)
    back = Back(choosing.opened(say, state, seat, title), state, to)
    if stat is None:
        back.band(Message("All on one, or split them") if number > 1 else Message("Choose one"))
        back.cells([_change(state, about, each) for each in Stat], remark=Message("for"))
    _, may_attack = forecasts.actions_left(state, about)
    if sign < 0:
        back.band(Message("How your {box} stands against it now", box=state.shelf.names[at]))
        back.foes(state, at, [to])
    elif may_attack and state[to].owner == seat and (enemies := _enemies(state, to, far=False)):
        back.band(Message("Its numbers against the enemy’s, as they are now"))
        back.foes(state, to, enemies, _AMOUNTS if stat is not None else 0)
    if stat is None:
        return back.end()
    before = state[to].stat(stat)
    shown = [(c.label, Message("to {n}", n=before + sign * int(c.token))) for c in choices[:_MOST_AMOUNTS]]
    return amounts(
        back.end(), words.figure(stat, before), Message("Left-over points can go elsewhere"), shown
    )


def _change(state: State, about: Splitting, stat: Stat) -> Cell:
    most, now = about.most(state, stat), state[about.to].stat(stat)
    if not most:
        return Cell(Message("at 0"), [], open=False)
    shift = Message("{now} → {then}", now=now, then=now + about.sign * most)
    return Cell(stat.word, [shift, *(uses(state, about, stat) or [Message("defending")])])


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


def _enemies(state: State, at: int, *, far: bool) -> list[int]:
    """The box's enemies on the shelves. The ones that it could Strike come first."""
    standing = [foe for foe in contests.foes(state, at, far) if foe >= len(state.shelf.rack)]
    return sorted(standing, key=lambda foe: contests.margin(state, at, foe, Stat.COMBAT) <= 0)
