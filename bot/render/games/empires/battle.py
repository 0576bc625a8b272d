"""Both sides of a fight: their units, what their dice need, and what they rolled."""

from bot.render import fonts, frame
from bot.render.canvas import Canvas
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.empires import keys, pieces, style
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.seats import Look
from engines.core.messages import Message, Plural, Text
from engines.games.empires.phases.combat import dice, odds, sides
from engines.games.empires.phases.combat.dice import Throw
from engines.games.empires.state import ATTACKER, DEFENDER, Roll, State
from engines.games.empires.units import NOBODY, Squad

_HEAD, _STEP, _PITCH, _DICE_IN_A_ROW = 140, 112, 60, 8


def draw(canvas: Canvas, state: State, top: int, place: int, attackers: Squad) -> int:
    """Draws both sides of an attack, and returns where it ends. A shot has one die, and a card's blow has none."""
    fight = state.fight if state.fight and state.fight.place == place else None
    battle, squads = not fight or fight.battle, (attackers, state.active[place])
    steps = (True, False) if battle else () if fight and fight.by_card else (True,)
    if has_odds(state, place, attackers):
        top = _odds(canvas, state, top, place, attackers)
    boxes = grid(top, 2, _HEAD + _STEP * len(steps) + 6, 2)
    for side, (seat, box) in enumerate(zip(dice.sides(state, place), boxes, strict=True)):
        canvas.card(box, THEME.paper, THEME.shadow)
        role = (
            Message("defends")
            if side == DEFENDER
            else Message("attacks")
            if battle
            else Message("shoots")
            if steps
            else Message("strikes")
        )
        lying = sides.lying(state, fight, side) if fight else state.stunned[place] if side else NOBODY
        _head(canvas, state, box, seat, role)
        _units(canvas, box, squads[side], sum(lying), style.look(state, seat))
        for row, ranged in enumerate(steps if battle or side == ATTACKER else ()):
            rolled = next((r for r in (fight.rolls if fight else ()) if r[:2] == (side, ranged)), None)
            if battle:
                throw = dice.in_battle(state, place, side, ranged, sum(squads[side]) - sum(squads[1 - side]))
                number = squads[side].ranged if ranged else squads[side].melee
            else:
                throw, number = dice.bombarding(state, seat), 1
            line = Box(box.x + 14, box.y + _HEAD + _STEP * row, box.width - 28, _STEP)
            _step(canvas, line, Message("Ranged") if ranged else Message("Melee"), number, throw, rolled)
    return boxes[0].bottom + 12


def has_odds(state: State, place: int, attackers: Squad) -> bool:
    """Whether it is a battle in which both sides stand, and no hits are waiting to be taken."""
    fight = state.fight if state.fight and state.fight.place == place else None
    settled = not fight or (fight.battle and not any(map(any, fight.hits)))
    return settled and any(attackers) and any(state.active[place])


def key(state: State, place: int, attackers: Squad) -> list[keys.Entry]:
    return [*keys.DICE, *keys.units(attackers, state.active[place])]


def _odds(canvas: Canvas, state: State, top: int, place: int, attackers: Squad) -> int:
    chance = Message("Attack wins: {odds}", odds=odds.figure(state, place, attackers))
    left = MARGIN + 24 + canvas.text(chance, MARGIN + 4, top + 22, 48, THEME.accent, THEME.face)
    bar = Box(left, top + 6, WIDTH - MARGIN - left, 32)
    attacker, defender = (style.look(state, seat).colour for seat in dice.sides(state, place))
    canvas.rounded(bar.inset(-3), THEME.paper, 12)
    canvas.rounded(bar, defender, 9)
    share = min(97, max(3, odds.percent(state, place, attackers)))
    canvas.rounded(bar._replace(width=bar.width * share // 100), attacker, 9)
    canvas.fill(Box(bar.x + bar.width * share // 100 - 6, bar.y, 6, bar.height), THEME.paper)
    return top + 58


def _head(canvas: Canvas, state: State, box: Box, seat: int, role: Text) -> None:
    look = style.look(state, seat)
    canvas.rounded(box._replace(height=64), look.colour, bottom=False)
    used = canvas.text(role, box.right - 14, box.y + 32, 39, look.ink, align="right")
    frame.nameplate(
        canvas,
        style.look_of(state, seat),
        canvas.say(state.name(seat)),
        box.x + 8,
        box.y + 32,
        look.ink,
        box.width - used - 34,
    )


def _units(canvas: Canvas, box: Box, squad: Squad, stunned: int, look: Look) -> None:
    y, lying = box.y + 101, Message("{n} stunned", n=stunned)
    if any(squad):
        pieces.squad(canvas, box.x + 16 + pieces.squad_width(squad) // 2, y, squad, look)
    if stunned and pieces.squad_width(squad) + canvas.width(lying, SIZE, BOLD) + 44 < box.width:
        canvas.text(lying, box.right - 14, y, SIZE, style.STUN, BOLD, "right")
    elif stunned:
        used = canvas.text(str(stunned), box.right - 14, y, SIZE, style.STUN, BOLD, "right")
        pieces.badge(canvas, box.right - used - 42, y, style.STUNNED, colour=style.STUN)


def _step(canvas: Canvas, box: Box, name: Text, number: int, throw: Throw, rolled: Roll | None) -> None:
    """Draws the dice as they fell, or else a bar of what each face would do."""
    stun, knockout = (rolled.stun, rolled.knockout) if rolled else (throw.stun, throw.knockout)
    if stun > throw.faces:
        needs: Text = Message("cannot hit")
    elif rolled:
        needs = Message("needed {n}+, rolled", n=stun)
    else:
        needs = (
            Plural("{n} die, hit on {least}+", "{n} dice, hit on {least}+", number, least=stun)
            if number
            else Message("no dice")
        )
    used = canvas.text(name, box.x, box.y + 22, 42, THEME.ink, THEME.face)
    canvas.text(needs, box.x + used + 10, box.y + 22, 39, THEME.faint, room=box.width - used)
    y, faces = box.y + 76, rolled.faces if rolled else range(1, throw.faces + 1) if number else ()
    shown = faces if len(faces) <= _DICE_IN_A_ROW else faces[: _DICE_IN_A_ROW - 2]
    for column, face in enumerate(shown):
        hit, x = (face >= stun) + (face >= knockout), box.x + _PITCH * column + _PITCH // 2
        if rolled:
            pieces.die(canvas, x, y, face, hit)
        else:
            canvas.text(
                str(face),
                x,
                y - 8,
                39,
                THEME.ink if hit else THEME.faint,
                BOLD if hit else fonts.TEXT,
                "centre",
            )
            canvas.fill(Box(x - _PITCH // 2, y + 12, _PITCH - 2, 16), pieces.HITS[hit])
    if more := len(faces) - len(shown):
        canvas.text(f"+{more}", box.x + _PITCH * len(shown) + 8, y, SIZE, THEME.faint, BOLD)
