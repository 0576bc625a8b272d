"""Both sides of a fight: their units, what their dice need, and what they rolled."""

from functools import cache

from bot.render import frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.games.empires import pieces, style
from bot.render.games.empires.art import kids, props, school
from bot.render.games.empires.art.pen import lit
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.messages import Message, Plural, Text
from engines.games.empires.phases.combat import dice, odds, sides
from engines.games.empires.phases.combat.dice import Throw
from engines.games.empires.state import ATTACKER, DEFENDER, Roll, State
from engines.games.empires.units import NOBODY, Squad, Unit

_STAGE, _STEP, _PITCH, _DICE_IN_A_ROW = 226, 110, 60, 8


def draw(canvas: Canvas, state: State, top: int, place: int, attackers: Squad) -> int:
    """Draws both sides of an attack, and returns where it ends. A shot has one die, and a card's blow has none."""
    fight = state.fight if state.fight and state.fight.place == place else None
    battle, squads = not fight or fight.battle, (attackers, state.active[place])
    steps = (True, False) if battle else () if fight and fight.by_card else (True,)
    stage = Box(MARGIN, top, WIDTH - 2 * MARGIN, _STAGE)
    canvas.fit(_stage(), stage)
    canvas.place(props.prop(style.icon(state.pack, state.ground[place])), stage.centre, stage.y + 142, 1.25)
    top = stage.bottom + 10
    if has_odds(state, place, attackers):
        top = _odds(canvas, state, top, place, attackers)
    boxes = grid(top, 2, _STEP * len(steps) + 8 if steps else 0, 2)
    for side, (seat, box) in enumerate(zip(dice.sides(state, place), boxes, strict=True)):
        if battle or side == ATTACKER:
            canvas.rounded(box, THEME.paper, 18)
        lying = sides.lying(state, fight, side) if fight else state.stunned[place] if side else NOBODY
        _name(
            canvas,
            state,
            Box(box.x + 8, stage.y + 8, box.width - 16, 54),
            seat,
            _role(side, battle, bool(steps)),
        )
        _gang(canvas, stage, side, squads[side], sum(lying), style.look_of(state, seat))
        for row, ranged in enumerate(steps if battle or side == ATTACKER else ()):
            rolled = next((r for r in (fight.rolls if fight else ()) if r[:2] == (side, ranged)), None)
            if battle:
                throw = dice.in_battle(state, place, side, ranged, sum(squads[side]) - sum(squads[1 - side]))
                number = squads[side].ranged if ranged else squads[side].melee
            else:
                throw, number = dice.bombarding(state, seat), 1
            line = Box(box.x + 14, box.y + 4 + _STEP * row, box.width - 28, _STEP)
            _step(canvas, line, Message("Ranged") if ranged else Message("Melee"), number, throw, rolled)
    return boxes[0].bottom + 12


def _role(side: int, battle: bool, rolls: bool) -> Text:
    if side == DEFENDER:
        return Message("defends")
    return Message("attacks") if battle else Message("shoots") if rolls else Message("strikes")


def has_odds(state: State, place: int, attackers: Squad) -> bool:
    """Whether it is a battle in which both sides stand, and no hits are waiting to be taken."""
    fight = state.fight if state.fight and state.fight.place == place else None
    settled = not fight or (fight.battle and not any(map(any, fight.hits)))
    return settled and any(attackers) and any(state.active[place])


@cache
def _stage() -> Piece:
    stage = Canvas(WIDTH - 2 * MARGIN, _STAGE)
    stage.fill(stage.bounds, lit(school.PAVING))
    stage.place(school.horizon(stage.bounds.width, 130), stage.bounds.centre, 65)
    return stage.cut(radius=20, edge=Edge(WHITE, 4))


def _odds(canvas: Canvas, state: State, top: int, place: int, attackers: Squad) -> int:
    chance = Message("Attack wins: {odds}", odds=odds.figure(state, place, attackers))
    left = MARGIN + 24 + canvas.text(chance, MARGIN + 4, top + 22, 48, THEME.ink, THEME.face)
    bar = Box(left, top + 6, WIDTH - MARGIN - left, 32)
    attacker, defender = (style.look(state, seat).colour for seat in dice.sides(state, place))
    canvas.rounded(bar.inset(-3), THEME.paper, 12)
    canvas.rounded(bar, defender, 9)
    share = min(97, max(3, odds.percent(state, place, attackers)))
    canvas.rounded(bar._replace(width=bar.width * share // 100), attacker, 9)
    canvas.fill(Box(bar.x + bar.width * share // 100 - 6, bar.y, 6, bar.height), THEME.paper)
    return top + 58


def _name(canvas: Canvas, state: State, box: Box, seat: int, role: Text) -> None:
    look, index = style.look(state, seat), style.look_of(state, seat)
    canvas.rounded(box, look.colour, 27)
    used = canvas.text(role, box.right - 20, box.middle, 39, look.ink, align="right", room=220)
    seats.mark(canvas, index, box.x + 32, box.middle, 44)
    room = box.width - used - 96
    canvas.text(state.name(seat), box.x + 62, box.middle, 42, look.ink, THEME.face, room=room, may_cut=True)


def _gang(canvas: Canvas, stage: Box, side: int, squad: Squad, stunned: int, look: int) -> None:
    """Draws each kind of unit with its number, facing the other side. The stunned sit at the back."""
    members = [(kids.dizzy(look), pieces.number(stunned))] if stunned else []
    members += [(kids.kid(kind, look), pieces.counter(squad[kind], look)) for kind in Unit if squad[kind]]
    pitch = min(118, 420 // max(1, len(members)))
    for row, (figure, count) in enumerate(reversed(members)):
        away = 140 + pitch * row
        x = stage.centre + (away if side == DEFENDER else -away)
        canvas.place(figure, x, stage.y + 122, 0.9, flip=side == DEFENDER)
        canvas.place(count, x, stage.bottom - 32, 1 if count.width < pieces.COUNTER else 0.86)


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
        canvas.place(pieces.die(face, hit, rolled=bool(rolled)), x, y)
    if more := len(faces) - len(shown):
        canvas.text(f"+{more}", box.x + _PITCH * len(shown) + 8, y, frame.SIZE, THEME.faint, THEME.face)
