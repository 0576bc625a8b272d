"""The steps that are about one box's statistics: its actions, and the points of a Focus or an Intimidate."""

from collections.abc import Mapping, Sequence

from bot.render import frame
from bot.render.canvas import Box, Canvas
from bot.render.games.playmobattle import cards, changes, choosing, shelf, signs
from bot.render.games.playmobattle.cards import Card
from bot.render.games.playmobattle.display import Display
from bot.render.games.playmobattle.style import EDGE, INNER, SIZE, THEME
from bot.render.games.playmobattle.table import EXTRA, SOLIDARITY, Cell, Table
from bot.render.phone import PhoneCanvas
from engines.core.choices import Choice
from engines.core.words import count, listing
from engines.games.playmobattle.pack import Stat
from engines.games.playmobattle.phases import attacks, contests, forecasts, point_sharing, tactics
from engines.games.playmobattle.phases.question_subjects import Splitting
from engines.games.playmobattle.state import Phase, State, Turn

_IN_A_ROW, _MOST_AMOUNTS = 6, 12
_WITH_A_MAP = 1260  # the tallest that a picture may get by showing where the box stands


def actions(state: State, seat: int, turn: Turn, choices: Mapping[str, Choice]) -> PhoneCanvas:
    title = "Free action" if state.phase is Phase.LOCKED else "Actions"
    canvas, table = _opened(state, seat, title, turn.at)
    offered = {token for token, choice in choices.items() if not choice.blocked}
    blow = forecasts.best_blow(state, turn.at, turn) if turn.attack else None
    prey = blow.target if blow else None
    enemies = sorted(_enemies(state, turn.at, far=turn.far), key=lambda foe: foe != prey)
    marks = signs.key(signs.flags(state[turn.at]))
    if turn.tactics:
        table.band("Tactical action")
        table.cells(_tactical(state, turn.at, offered, blow), f"{turn.tactics}×")
        if "guard" in offered:
            table.note("Guard: a neighbour resists Strikes with this Combat")
        if "fortify" in offered:
            table.extra(Cell("Fortify", ["Lock or unlock a friend next to it"]))
        if "reach" in offered:
            further = sorted(tactics.newly_in_reach(state, turn.at), key=lambda foe: foe != prey)
            gained = [state.shelf.names[at] for at in further[:2]]
            table.extra(Cell("Reach", [f"attack 2 away: {listing(gained, empty='no target')}"]))
    if turn.attack:
        tested = bool(enemies) or "evade" in offered
        lone = "Attack" if "topple" in offered else "Attack: no enemy is next to it"
        table.band("Attack: works if your number beats the enemy’s" if tested else lone)
        if tested:
            table.cells(_attacking(state, turn.at, offered), "1×")
            below = frame.key_height([SOLIDARITY, *marks]) + 8 + EXTRA * ("topple" in offered)
            table.foes(state, turn.at, enemies, below)
        if "topple" in offered:
            table.extra(Cell("Topple", ["destroys an enemy’s Special"]))
    y, display = table.end(), Display(changes.since(state, seat), actor=turn.at)
    own = [*table.key, *marks]
    most = dict.fromkeys([*own, *shelf.key(state, display, "your", small=True)])
    if y + choosing.map_height(state) + frame.key_height([*most]) > _WITH_A_MAP:
        return choosing.closed(canvas, y, own)
    y, drawn = choosing.small_map(canvas, state, y, display, ())
    return choosing.closed(canvas, y + 10, [*dict.fromkeys([*own, *drawn])])


def _tactical(state: State, at: int, offered: set[str], blow: forecasts.Blow | None) -> list[Cell]:
    unit = state[at]
    _, _, agility, willpower = map(unit.stat, Stat)
    purpose = f"to hit {state.shelf.names[blow.target]}" if blow and blow.needs_focus else "this round"
    does = {
        "collect": [f"gain ${tactics.takings(state, unit)}"],
        "guard": _guarding(state, at),
        "move": ["swap, up to", f"{agility} away"],
        "focus": [f"+{count(willpower, 'point')}", purpose],
    }
    why_not = {"guard": "no target", "move": "Locked" if unit.locked else "nowhere"}
    return [
        Cell(
            token.capitalize(),
            lines if token in offered else [why_not.get(token, "needs 1")],
            token in offered,
        )
        for token, lines in does.items()
    ]


def _guarding(state: State, at: int) -> list[str]:
    for ward in state.adjacent(at):
        if tactics.guard_helps(state, at, ward):
            now, then = tactics.guarding(state, at, ward)
            return [f"{state.shelf.names[ward]} resists", f"{now} → {then}"]
    return ["would help", "no box"]


def _attacking(state: State, at: int, offered: set[str]) -> list[Cell]:
    unit = state[at]
    combat, force = unit.stat(Stat.COMBAT), contests.force(state, unit, Stat.COMBAT)
    does = (
        ["cancels", "its go"],
        [f"{combat} damage", *([f"hits as {force}"] if force != combat else [])],
        ["push any", "neighbour"],
        [f"−{count(unit.stat(Stat.WILLPOWER), 'point')}", "this round"],
    )
    return [
        Cell(attacks.NAMES[stat], does[stat], token in offered)
        for stat, token in zip(Stat, attacks.TOKENS, strict=True)
    ]


def points(state: State, seat: int, about: Splitting, choices: Sequence[Choice]) -> PhoneCanvas:
    at, to, number, sign, stat = about
    title = f"Focus +{number}" if sign > 0 else f"Intimidate −{number}"
    canvas, table = _opened(state, seat, title, to)
    if stat is None:
        table.band(f"{'Add' if sign > 0 else 'Take'} all on one" + (", or split them" if number > 1 else ""))
        table.cells([_change(state, about, each) for each in Stat], remark="for")
    if sign < 0:
        table.band(f"How your {state.shelf.names[at]} stands against it now")
        table.foes(state, at, [to])
    elif state[to].owner == seat and (enemies := _enemies(state, to, far=False)):
        table.band("Its numbers against the enemy’s, as they are now")
        table.foes(state, to, enemies)
    y = table.end()
    if stat is not None:
        before = state[to].stat(stat)
        frame.caption(canvas, THEME, y + 26, f"{stat.word} is {before}", "Left-over points can go elsewhere")
        y = amounts(canvas, y + 60, [(c.label, f"to {before + sign * int(c.token)}") for c in choices])
    return choosing.closed(canvas, y, [*table.key, *signs.key(signs.flags(state[to]))])


def _change(state: State, about: Splitting, stat: Stat) -> Cell:
    most, before = point_sharing.most(state, about, stat), state[about.to].stat(stat)
    if not most:
        return Cell("at 0", [], open=False)
    return Cell(
        stat.word, [f"{before} → {before + about.sign * most}", *point_sharing.uses(state, about, stat)]
    )


def amounts(canvas: Canvas, top: int, offered: Sequence[tuple[str, str]]) -> int:
    """Draws the first few amounts, each with what it leads to. Returns the `y` under them."""
    shown, width = offered[:_MOST_AMOUNTS], INNER // _IN_A_ROW
    for place, (label, result) in enumerate(shown):
        box = Box(EDGE + place % _IN_A_ROW * width, top + place // _IN_A_ROW * 116, width, 116)
        frame.option(canvas, label, box.centre, box.y + 32, width)
        canvas.text(result, box.centre, box.y + 86, SIZE, THEME.paper, align="centre", room=width - 4)
    return top + 116 * -(-len(shown) // _IN_A_ROW)


def _enemies(state: State, at: int, *, far: bool) -> list[int]:
    """The box's enemies on the shelves. The ones that it could Strike come first."""
    standing = [foe for foe in contests.foes(state, at, far) if foe >= len(state.shelf.rack)]
    return sorted(standing, key=lambda foe: contests.margin(state, at, foe, Stat.COMBAT) <= 0)


def _opened(state: State, seat: int, title: str, at: int) -> tuple[PhoneCanvas, Table]:
    canvas, top = choosing.opened(state, seat, title, "")
    table = Table(canvas, cards.draw(canvas, state, [Card(at)], top, stats=False))
    table.statistics(state, at)
    return canvas, table
