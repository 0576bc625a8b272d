"""The map with everyone on it, for the overview and for every step that picks a place."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.render import frame
from bot.render.canvas import Canvas
from bot.render.colours import WHITE
from bot.render.frame import TITLE_BAR, KeyEntry
from bot.render.games.wroth import arrows, figures, land, plates, ranks, scenery, style
from bot.render.games.wroth.figures import TALL
from bot.render.games.wroth.style import OBSIDIAN, THEME
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.wroth.effects import Face
from engines.games.wroth.pack import SHORES
from engines.games.wroth.phases import control
from engines.games.wroth.state import PLACES, REGIONS, Mark, State

BOTTOM = TITLE_BAR + land.HEIGHT
_ROW, _TWO_ROWS = 364, 320  # the widest row of armies, and the height of a region that has room for two


def draw(
    canvas: Canvas,
    state: State,
    marks: Sequence[Mark],
    seat: int | None = None,
    options: Mapping[int, Text] | None = None,
    origin: int | None = None,
) -> None:
    """Draws the island.

    With `options`, those places bear their buttons' names, and all others but the `origin` lie in the dusk.
    """
    regions, named = state.pack.regions, options or {}
    fields, holders = land.fields(regions), [control.controller(state, region) for region in REGIONS]
    canvas.image.paste(scenery.island(regions, state.players), (0, TITLE_BAR))
    for region, field, holder in zip(REGIONS, fields, holders, strict=True):
        if holder is not None:
            _paint(canvas, field.rim, style.colour_of(state, holder))
        if region == origin:
            _paint(canvas, field.rim, WHITE)
        elif options is not None and region not in options:
            _paint(canvas, scenery.dusk(regions, region), THEME.shadow)
    taken: list[Box] = []
    names: list[Box] = []
    for region, field, holder in zip(REGIONS, fields, holders, strict=True):
        (x, y), armies = field.heart, ranks.at(state, region, marks)
        split = (
            len(armies) > 1
            and field.ground.mask.height > _TWO_ROWS
            and ranks.width(armies, ranks.ROOMY) > _ROW - 30
        )
        rows = (
            [armies[: len(armies) // 2], armies[len(armies) // 2 :]]
            if split
            else ([armies] if armies else [])
        )
        top = TITLE_BAR + y - (plates.HEIGHT + 4 + TALL * len(rows)) // 2
        names.append(plates.around(canvas, state, region, x, top + plates.HEIGHT // 2, named.get(region, "")))
        for line, row in enumerate(rows):
            middle = top + plates.HEIGHT + 10 + TALL // 2 + TALL * line
            taken.append(ranks.draw(canvas, state, row, x, middle, _ROW, holder))
    for region, box in zip(REGIONS, plates.parted(names), strict=True):
        plates.draw(canvas, state, region, box, named.get(region, ""))
        taken.append(box)
    taken += _shores(canvas, state, marks, seat, named.get(SHORES, ""), origin == SHORES)
    arrows.draw(canvas, state, marks, TITLE_BAR, taken)


def _paint(canvas: Canvas, patch: land.Patch, colour: str) -> None:
    canvas.stamp(patch.mask, patch.x, patch.y + TITLE_BAR, colour)


def _shores(
    canvas: Canvas, state: State, marks: Sequence[Mark], seat: int | None, option: Text, origin: bool
) -> list[Box]:
    present, taken = {rank.seat: rank for rank in ranks.at(state, SHORES, marks)}, []
    for owner, (x, y) in enumerate(scenery.ZONES[: state.players]):
        inward, y = (1 if x < WIDTH // 2 else -1), y + TITLE_BAR
        label = x + inward * 118, y + (-30 if owner < 2 else 32)
        if origin and owner == seat:
            canvas.rounded(box := Box(x - inward * 16 - 64, y - 70, 128, 144), WHITE, 24)
            canvas.rounded(box.inset(10), THEME.faint, 16)
        rank = present.get(owner) or ranks.Rank(owner, 0, (), 0, 0)
        taken.append(ranks.draw(canvas, state, [rank], x - inward * 16, y, figures.WIDE, None))
        if option and owner == seat:
            frame.option(canvas, option, *label)
        else:
            canvas.text(state.pack.names[SHORES], *label, 42, "#6b5a35", THEME.face, "centre", 140)
        taken.append(Box(label[0] - 70, label[1] - 24, 140, 48))
    return taken


def key(
    state: State,
    marks: Sequence[Mark],
    places: Sequence[int] = PLACES,
    *,
    naming_spoils: bool = False,
    outlined: Text = "",
) -> list[KeyEntry]:
    """The key to the signs now in those places. `outlined` is what the white outline means, if there is one."""
    regions = [place for place in places if place]
    coins = {kind for region in regions for _, kind in plates.coins(state, region)}
    spoils = list(dict.fromkeys(face for region in regions if (face := state.tokens[region - 1].action)))
    bonus_varies = any(state.perk(seat).dominion for seat in range(len(state.armies)))
    alone = "+" if bonus_varies else f"+{state.pack.numbers.domination}"
    entries: list[tuple[object, KeyEntry]] = [
        (outlined, (_outline, outlined)),
        (regions, (partial(_coin, "2", style.TOKEN), Message("points"))),
        (regions, (partial(_coin, alone, style.ALONE), Message("if alone"))),
        (style.STAR in coins, (partial(_coin, "+1", style.STAR), Message("star"))),
        (regions, (figures.crown, Message("control"))),
        (
            any(piece.region in places for army in state.armies for piece in army.pieces),
            (_elite, Message("elite")),
        ),
        (any(plates.must_be_held(state, region) for region in regions), (_goal, Message("hold"))),
        (any(mark.source is not None for mark in marks), (_arrow, Message("move"))),
        (any(not mark.hit for mark in marks), (_arrival, Message("just arrived"))),
        (any(mark.hit for mark in marks), (_burst, Message("damage taken"))),
    ]
    dice: list[KeyEntry] = [(partial(_die, face), Message("free {die}", die=face.called)) for face in spoils]
    if dice and not naming_spoils:
        dice = [(partial(_die, spoils[0]), Message("free action"))]
    return [entry for shown, entry in entries if shown] + dice


def within(entries: list[KeyEntry], room: int, say: Writer) -> list[KeyEntry]:
    """As much of a key as has room, and at least a row. Its first signs, which are the most familiar, give way."""
    while frame.key_height(entries, say) > max(frame.KEY_ROW, room):
        entries = entries[1:]
    return entries


def _coin(words: str, kind: tuple[str, str, str], canvas: Canvas, x: int, y: int) -> None:
    style.coin(canvas, words, kind, x - 2, y)


def _outline(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(box := Box(x - 22, y - 20, 44, 40), WHITE, 10)
    canvas.rounded(box.inset(7), THEME.faint, 5)


def _elite(canvas: Canvas, x: int, y: int) -> None:
    figures.medallion(canvas, "dragon-head", x, y, 48, WHITE, THEME.faint, WHITE)


def _goal(canvas: Canvas, x: int, y: int) -> None:
    canvas.token(plates.GOAL, x, y, 46, OBSIDIAN, THEME.accent)


def _arrow(canvas: Canvas, x: int, y: int) -> None:
    canvas.arrow((x - 18, y), (x + 20, y), 12, THEME.faint, WHITE)


def _arrival(canvas: Canvas, x: int, y: int) -> None:
    figures.arrival(canvas, 1, x - 6, y)


def _burst(canvas: Canvas, x: int, y: int) -> None:
    figures.burst(canvas, THEME.faint, x, y, 54)


def _die(face: Face, canvas: Canvas, x: int, y: int) -> None:
    style.die(canvas, face, x, y, 44)
