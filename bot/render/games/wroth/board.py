"""The map: the regions in their controllers' colours, the troops in them, and the last move."""

from functools import lru_cache
from math import dist

from PIL import Image

from bot.render import fonts, frame, masks, seats
from bot.render.canvas import MARGIN, WHITE, WIDTH, Box, Canvas, mix, rgb
from bot.render.fonts import BOLD
from bot.render.games.wroth import land, style
from bot.render.games.wroth.style import LAND, SAND, THEME
from bot.render.masks import Point
from engines.games.wroth import control, flow
from engines.games.wroth.pack import SHORES, Hold, Region
from engines.games.wroth.state import REGIONS, Mark, Piece, State

_TOP = frame.TITLE_BAR + 8
_SHORES = Box(MARGIN, _TOP + land.HEIGHT + 4, WIDTH - 2 * MARGIN, 96)
_ROOM, _CHIP, _ELITE = 296, 66, 46
_WATER, _PLANK, _HIT = "#3f8398", "#9a6a38", "#b3322a"


def draw(state: State) -> Canvas:
    regions = state.pack.regions
    island, holders = land.island(regions), [control.controller(state, region) for region in REGIONS]
    canvas = frame.page(THEME, _SHORES.bottom + 84, "Wroth", flow.status(state))
    canvas.image.paste(_sea(regions).image, (0, _TOP))
    for region, field, holder in zip(regions, island.fields, holders, strict=True):
        tint = (
            LAND
            if holder is None
            else mix(THEME.paper, seats.LOOKS[style.look_of(state, holder)].colour, 0.42)
        )
        ground = _scenery(regions, region).copy()
        ground.putpalette(_shades(tint))
        canvas.image.paste(ground, (field.x, field.y + _TOP), field.mask)
    for region, middle in zip(regions, island.middles, strict=True):
        for other in (*region.borders, *region.bridges):
            _crossing(canvas, middle, island.middles[other - 1], other in region.bridges)
    for mark in state.marks:
        _arrow(canvas, state, island, mark)
    for number, (x, y), holder in zip(REGIONS, island.middles, holders, strict=True):
        _region(canvas, state, number, x, y + _TOP, holder)
    canvas.card(_SHORES, SAND, THEME.shadow)
    canvas.text("Shores", _SHORES.x + 20, _SHORES.middle, 44, THEME.ink, THEME.face)
    if not any(army.troops[SHORES] for army in state.armies):
        canvas.text("the beach around the island: empty", _SHORES.x + 180, _SHORES.middle, 30, THEME.faint)
    for row in _rows(state, SHORES, 820, 1):
        _row(canvas, state, SHORES, row, _SHORES.centre + 70, _SHORES.middle)
    shown = dict.fromkeys(token.action for token in state.tokens if token.action)
    spoils = [(*style.FACES[face], str(face)) for face in shown]
    frame.legend(canvas, THEME, _SHORES.bottom + 46, [*spoils, ("crown", "#b9801a", "control")])
    return canvas


@lru_cache(maxsize=2)
def _sea(regions: tuple[Region, ...]) -> Canvas:
    canvas, island = Canvas.blank(land.HEIGHT, THEME.ground), land.island(regions)
    for x in (48, WIDTH - 48):
        for y in (48, land.HEIGHT - 48):
            canvas.icon("wave-crest", x, y, 56, mix(THEME.ground, _WATER, 0.5))
    layers = [(island.surf, _WATER), (island.beach, SAND), (island.inland, _WATER)]
    for patch, colour in (*layers, *((edge, "#5d5843") for edge in island.edges)):
        canvas.stamp(patch.mask, patch.x, patch.y, colour)
    return canvas


@lru_cache(maxsize=16)
def _scenery(regions: tuple[Region, ...], region: Region) -> Image.Image:
    field = land.island(regions).fields[regions.index(region)].mask
    mask, icon = Image.new("L", field.size), masks.icon(masks.icon_or(region.icon, "grass"), 54)
    for row, y in enumerate(range(14, field.height, 76)):
        for x in range(10 + row % 2 * 52, field.width, 104):
            if field.crop((x, y, x + 54, y + 54)).getextrema()[0] == 255:
                mask.paste(icon, (x, y))
    return mask


@lru_cache(maxsize=16)
def _shades(tint: str) -> bytes:
    """A palette that shows scenery a little darker than its ground."""
    return bytes(part for level in range(256) for part in rgb(mix(tint, THEME.ink, 0.13 * level / 255)))


def _crossing(canvas: Canvas, start: Point, end: Point, bridge: bool) -> None:
    """A bridge of planks, or a path of stones over a border."""
    apart = dist(start, end)

    def at(along: float, aside: float = 0) -> Point:
        x, y = masks.between(start, end, 0.5 + along / apart)
        return x + aside * (end[1] - start[1]) / apart, y + _TOP - aside * (end[0] - start[0]) / apart

    if bridge:
        canvas.shape([at(-36, -36), at(-36, 36), at(36, 36), at(36, -36)], mix(_PLANK, THEME.ink, 0.6))
        for near in range(-33, 33, 11):
            canvas.shape([at(near, -30), at(near, 30), at(near + 9, 30), at(near + 9, -30)], _PLANK)
    else:
        for along in (-24, 0, 24):
            x, y = map(round, at(along))
            canvas.disc(x, y, 20, "#5d5843")
            canvas.disc(x, y, 14, THEME.paper)


def _arrow(canvas: Canvas, state: State, island: land.Island, mark: Mark) -> None:
    if mark.source is None:
        return
    end = island.middles[mark.region - 1]
    start = island.middles[mark.source - 1] if mark.source else land.landing(end)
    apart = dist(start, end) or 1
    middle = min(apart / 2, 260) if mark.source else apart + 8
    tail, tip = (masks.between(end, start, (middle + shift) / apart) for shift in (42, -42))
    look = seats.LOOKS[style.look_of(state, mark.seat)]
    canvas.arrow((tail[0], tail[1] + _TOP), (tip[0], tip[1] + _TOP), 26, look.colour, WHITE)


def _region(canvas: Canvas, state: State, number: int, x: int, y: int, holder: int | None) -> None:
    rows, token = _rows(state, number, _ROOM, 3), state.tokens[number - 1]
    top = y - (62 + len(rows) * (_CHIP + 2)) // 2
    name = state.pack.regions[number - 1].name
    width = min(_ROOM - 20, fonts.width(name, 42, THEME.face) + 112 + 50 * bool(token.action))
    plate = Box(x - width // 2, top, width, 58)
    goal = state.scenario.goal if state.scenario else None
    prize = isinstance(goal, Hold) and number in goal.hold
    canvas.rounded(plate.inset(-6 if prize else 0), THEME.accent if prize else THEME.shadow, 35)
    canvas.rounded(plate, THEME.shadow, 29)
    right = plate.right - 29
    if token.action:
        canvas.token(style.FACES[token.action][0], right, plate.middle, 48, style.FACES[token.action][1])
        right -= 50
    style.points(canvas, token.points, right, plate.middle, 52)
    canvas.text(str(number), plate.x + 18, plate.middle, 36, THEME.paper, BOLD)
    canvas.text(name, plate.x + 48, plate.middle - 2, 42, THEME.paper, THEME.face, room=right - plate.x - 76)
    for line, row in enumerate(rows):
        _row(canvas, state, number, row, x, plate.bottom + 5 + _CHIP // 2 + line * (_CHIP + 2), holder)
    if any(mark.hit and mark.region == number for mark in state.marks):
        canvas.icon("spiky-explosion", plate.x - 18, plate.y - 8, 72, WHITE)
        canvas.icon("spiky-explosion", plate.x - 18, plate.y - 8, 58, _HIT)


# An army's chip: its seat, and the elites that it shows. The rest of its elites are only counted.
_Chip = tuple[int, list[Piece]]


def _width(state: State, region: int, chip: _Chip) -> int:
    seat, shown = chip
    more = len(state.armies[seat].elites(region)) > len(shown)
    return (
        62 + fonts.width(str(state.armies[seat].troops[region]), 44, BOLD) + 12 + _ELITE * (len(shown) + more)
    )


def _rows(state: State, region: int, room: int, most: int) -> list[list[_Chip]]:
    """The chips in rows. Where they do not fit, fewer elites are shown by their own sign."""
    present = [seat for seat, army in enumerate(state.armies) if army.troops[region]]
    for limit in (4, 2, 1, 0):
        rows: list[list[_Chip]] = []
        free: list[int] = []
        for seat in present:
            chip = (seat, state.armies[seat].elites(region)[:limit])
            need = _width(state, region, chip) + 4
            line = next((line for line, left in enumerate(free) if left >= need), len(rows))
            if line == len(rows):
                rows.append([])
                free.append(room)
            rows[line].append(chip)
            free[line] -= need
        if len(rows) <= most and min(free, default=0) >= 0:
            break
    return rows


def _row(
    canvas: Canvas,
    state: State,
    region: int,
    row: list[_Chip],
    centre: int,
    y: int,
    holder: int | None = None,
) -> None:
    widths = [_width(state, region, chip) for chip in row]
    x = centre - (sum(widths) + 4 * len(row) - 4) // 2
    for (seat, shown), width in zip(row, widths, strict=True):
        army, box, look = (
            state.armies[seat],
            Box(x, y - _CHIP // 2 + 3, width, _CHIP - 6),
            style.look_of(state, seat),
        )
        changed = any(mark.region == region and mark.seat == seat and not mark.hit for mark in state.marks)
        canvas.rounded(box.inset(-2), THEME.ink, 32)
        canvas.rounded(box, THEME.accent if changed else WHITE, 30)
        seats.mark(canvas, look, x + 32, y, 52)
        if seat == holder:
            canvas.disc(x + 6, y - 16, 42, THEME.ink)
            canvas.token("crown", x + 6, y - 16, 37, THEME.accent, THEME.ink)
        left = x + 64 + canvas.text(str(army.troops[region]), x + 60, y, 44, THEME.ink, BOLD)
        for piece in shown:
            canvas.token(
                masks.icon_or(piece.kind.icon, "shield"), left + 23, y - 4, 44, THEME.ink, THEME.paper
            )
            for pip in range(min(4, piece.vitality)):
                across = left + 23 + 13 * pip - 13 * (min(4, piece.vitality) - 1) // 2
                canvas.disc(across, y + 21, 15, WHITE)
                canvas.disc(across, y + 21, 11, _HIT)
            left += _ELITE
        if more := len(army.elites(region)) - len(shown):
            canvas.disc(left + 23, y, 44, THEME.ink)
            canvas.text(str(more), left + 23, y, 30, THEME.paper, BOLD, "centre")
        x += width + 4
