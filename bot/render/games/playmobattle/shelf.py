"""The shelf: every box at its size, with its statistics, and its price or owner on the shelf's edge."""

from collections.abc import Collection

from bot.render import frame, masks, seats
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, mix
from bot.render.fonts import BOLD
from bot.render.games.playmobattle import style
from bot.render.games.playmobattle.style import SALE, THEME, WOOD, WOOD_EDGE
from engines.games.playmobattle.pack import RACK, Stat
from engines.games.playmobattle.state import State, Unit

_INNER, _BOX, _EDGE, _ROW = WIDTH - 2 * MARGIN, 172, 46, 234
_READABLE, _WIDE, _ON_A_RAIL = 90, 186, 6
_SIDES = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))


def draw(state: State, status: str) -> list[Canvas]:
    """Two overlapping halves, if the boxes would be too narrow in one picture."""
    start, end = _extent(state)
    narrowest = min((space.width for space in state.shelf.spaces if space.row != RACK), default=1)
    reach = (end - start) * 11 // 20 + 1
    halves = [(start, start + reach), (end - reach, end)]
    spans = halves if narrowest * _INNER / (end - start) < _READABLE else [(start, end)]
    drawn = []
    for span in spans:
        canvas, boxes = _draw(state, status, span, 116)
        for source, target in state.marks:
            if source != target:
                _arrow(canvas, boxes[source], boxes[target])
        y = canvas.image.height - 88
        frame.legend(
            canvas, THEME, y, [(*look, stat.word) for stat, look in zip(Stat, style.STATS, strict=True)]
        )
        signs = [
            ("padlock", THEME.ink, "Locked"),
            ("check-mark", THEME.ink, "activated"),
            ("shield", THEME.ink, "guarded"),
        ]
        frame.legend(canvas, THEME, y + 52, [*signs, ("price-tag", SALE, "on sale")])
        drawn.append(canvas)
    return drawn


def draw_reach(state: State, bright: Collection[int]) -> Canvas:
    canvas, boxes = _draw(state, "Pick a bright box", _extent(state), 0)
    for at, box in enumerate(boxes):
        if at not in bright:
            canvas.stamp(masks.faded(_SIDES, box.width, _BOX + _EDGE), box.x, box.y, THEME.shadow)
    return canvas


def _extent(state: State) -> tuple[int, int]:
    spaces = [space for space in state.shelf.spaces if space.row != RACK]
    return min((space.left for space in spaces), default=0), max((space.right for space in spaces), default=1)


def _draw(state: State, status: str, span: tuple[int, int], below: int) -> tuple[Canvas, list[Box]]:
    shelf, scale = state.shelf, _INNER / (span[1] - span[0])
    top = frame.TOP + _ROW * -(-len(shelf.rack) // _ON_A_RAIL)
    rows = max(shelf.rows)
    canvas = frame.page(THEME, top + _ROW * rows + below, "Playmobattle", status)
    for y in range(frame.TOP, top + _ROW * rows - 20, 39):
        canvas.stamp(masks.dotted(WIDTH, 5, 39), 33, y, THEME.shadow)
    for y in range(top + _BOX, top + _ROW * rows, _ROW):
        canvas.fill(Box(0, y, WIDTH, _EDGE + 6), WOOD_EDGE)
        canvas.fill(Box(0, y, WIDTH, _EDGE), WOOD)
    if 0 < len(shelf.rack) < _ON_A_RAIL - 1:
        words = "Specials: next to every box"
        canvas.passage(words, Box(MARGIN + 172 * len(shelf.rack) + 20, frame.TOP, 300, _BOX), 34, THEME.paper)
    boxes = []
    for at, (row, left, width) in enumerate(shelf.spaces):
        if row == RACK:
            space = Box(MARGIN + at % _ON_A_RAIL * 172, frame.TOP + at // _ON_A_RAIL * _ROW, 164, _BOX)
            canvas.fill(Box(space.centre - 3, space.y - 14, 6, 16), "#c9ced8")
        else:
            space = Box(
                MARGIN + round((left - span[0]) * scale),
                top + (row - 1) * _ROW,
                max(10, round(width * scale)),
                _BOX,
            )
            for x in (space.x, space.right):
                canvas.fill(Box(x - 2, space.bottom, 4, _EDGE), WOOD_EDGE)
        boxes.append(space)
        if space.right < 0 or space.x > WIDTH:
            continue
        if unit := state.units[at]:
            size = space.width if row == RACK else max(10, round(unit.box.size * scale))
            body = Box(space.centre - size // 2 + 3, space.y, size - 6, _BOX)
            _box(canvas, unit, shelf.names[at], body, any(at in mark for mark in state.marks))
            _label(canvas, unit, Box(space.x + 4, space.bottom + 3, space.width - 8, _EDGE - 5))
        else:
            canvas.text(
                shelf.names[at], space.centre, space.middle, 32, THEME.paper, BOLD, "centre", room=space.width
            )
    return canvas, boxes


def _box(canvas: Canvas, unit: Unit, name: str, box: Box, changed: bool) -> None:
    paint, ink, sign = style.COLOURS[unit.box.colour]
    face = "#c9ccd3" if unit.marked else mix(WHITE, paint, 0.1)
    if changed:
        canvas.rounded(box.inset(-7), THEME.accent, 14)
    canvas.rounded(box, face, 8)
    canvas.rounded(box._replace(height=42), paint, 8, bottom=False)
    if box.width < _READABLE - 6:
        canvas.text(name, box.centre, box.y + 21, 28, ink, BOLD, "centre", room=box.width)
        for stat in Stat if box.width > 30 else ():
            canvas.text(
                str(unit.stat(stat)),
                box.centre,
                box.y + 60 + 31 * stat,
                28,
                style.STATS[stat][1],
                BOLD,
                "centre",
            )
        return
    canvas.text(name, box.x + 6, box.y + 21, 30, ink, BOLD, room=box.width - 44)
    canvas.icon(sign, box.right - 21, box.y + 21, 32, ink)
    wide = box.width >= _WIDE
    art = Box(box.x + 4, box.y + 44, box.width - 8, 84 if wide else 56)
    states = ["padlock"] * unit.locked + ["check-mark"] * unit.marked + ["shield"] * unit.guarded
    toy, tint = masks.icon_or(unit.box.icon, "cardboard-box"), mix(paint, THEME.ink, 0.35)
    if wide:
        canvas.icon(toy, art.x + 32, art.middle, 60, tint)
        canvas.passage(
            unit.box.name, Box(art.x + 66, art.y, art.width - 68, art.height), 26, THEME.ink, "centre"
        )
    elif 36 * len(states) + 50 < art.width:
        canvas.icon(toy, art.centre - 18 * len(states), art.middle, 52, tint)
    for place, icon in enumerate(states):
        x, y = (box.x + 76 + 34 * place, box.y + 21) if wide else (art.right - 17 - 28 * place, art.middle)
        canvas.token(icon, x, y, 36, THEME.ink)
    across = 4 if wide else 2
    pitch = min(64, (box.width - 4) // across)
    for stat in Stat:
        x = box.centre + pitch * (stat % across) - pitch * across // 2 + pitch // 2
        y, change = art.bottom + 19 + 34 * (stat // across), unit.changes[stat]
        if change:
            canvas.rounded(Box(x - pitch // 2, y - 16, pitch, 32), "#bdf0c4" if change > 0 else "#ffc4bd", 8)
        canvas.icon(style.STATS[stat][0], x - 11, y, 24, style.STATS[stat][1])
        canvas.text(str(unit.stat(stat)), x + 12, y, 31, THEME.ink, BOLD, "centre", room=pitch - 18)


def _label(canvas: Canvas, unit: Unit, space: Box) -> None:
    """A price tag, or the owner's shape and the hit points left."""
    if unit.owner is None:
        box = Box(
            space.centre - min(44, space.width // 2), space.y + 2, min(88, space.width), space.height - 4
        )
        canvas.rounded(box, SALE if unit.box.sale else WHITE, 5)
        price = f"${unit.box.cost}"
        canvas.text(
            price,
            box.centre,
            box.middle,
            30,
            WHITE if unit.box.sale else THEME.ink,
            BOLD,
            "centre",
            room=box.width,
        )
        return
    look = seats.LOOKS[unit.owner]
    canvas.rounded(space, look.colour, 8)
    words = f"{unit.hit_points}{' HP' * (space.width > 140)}"
    canvas.centred(seats.shape(unit.owner, 34), space.x + min(21, space.width // 2), space.middle, look.ink)
    if space.width > 70:
        canvas.text(words, space.x + 44, space.middle, 32, look.ink, BOLD, room=space.width - 46)
    if unit.box.sale and space.width > 70:
        canvas.token("price-tag", space.right - 8, space.y + 2, 30, SALE)


def _arrow(canvas: Canvas, source: Box, target: Box) -> None:
    """A short one at the target's edge, so that it hides nothing."""
    start, end = (source.centre, source.middle), (target.centre, target.middle)
    across, down = abs(start[0] - end[0]), abs(start[1] - end[1])
    edge, length = (
        min(target.width / 2 / max(1, across), _BOX / 2 / max(1, down)),
        1 + (across**2 + down**2) ** 0.5,
    )
    tail, tip = (masks.between(end, start, edge + shift / length) for shift in (26, -14))
    canvas.arrow(tail, tip, 13, THEME.accent, THEME.ink)
