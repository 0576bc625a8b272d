"""The map with everyone on it, for the overview and for every step that needs it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.render import seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.games.wroth import arrows, counters, figures, land, plates, ranks, scenery, style
from bot.render.games.wroth.land import PLATE, ROW
from bot.render.games.wroth.standing import Group, Standing
from bot.render.keys import KeyEntry
from bot.render.layout import WIDTH, Box
from engines.core.messages import Message, Text
from engines.core.writer import Writer
from engines.games.wroth.pack import SHORES
from engines.games.wroth.phases import control
from engines.games.wroth.state import PLACES, REGIONS, Mark, State

_CAMP_MARGIN = 26  # between an army on the shores and the picture's edge
_LIT_GROUND = "#a9b872"  # inside a white outline, on the shores and in the key


class Focus(NamedTuple):
    """What a seat's question picks out on the map."""

    seat: int = 0
    options: Mapping[int, Text] | None = None  # by their places. All other regions lie in the dusk
    origin: int | None = None  # a place that is outlined
    leaving: bool = False  # whether troops set out from there


_NO_FOCUS = Focus()


def draw(
    canvas: Canvas, state: State, marks: Sequence[Mark], left: int, top: int, focus: Focus = _NO_FOCUS
) -> None:
    regions, (seat, options, origin, _) = state.pack.regions, focus
    canvas.fit(scenery.island(regions), Box(left, top, WIDTH, land.HEIGHT))
    for region, field in zip(REGIONS, land.fields(regions), strict=True):
        holder = control.controller(state, region)
        if holder is not None or region == origin:
            colour = (
                WHITE
                if holder is None or region == origin
                else seats.LOOKS[style.look_of(state, holder)].colour
            )
            for part in scenery.border(field, colour):
                canvas.place(part.piece, left + part.x, top + part.y)
        if options is not None and region not in (*options, origin):
            scenery.lay(canvas, field, scenery.dusk(field), left, top)
    if origin == SHORES:
        ring = _camp(state, seat).inset(-8).moved(left, top)
        canvas.rounded(ring, WHITE, 20)
        canvas.rounded(ring.inset(8), _LIT_GROUND, 14)
    placed = standing(state, canvas.say, marks, focus)
    for arrow in arrows.placed(state, marks, [each.box for each in placed]):
        canvas.place(arrow.piece, left + arrow.x, top + arrow.y)
    for group, box in placed:
        group.draw(canvas, box.moved(left, top))


def standing(state: State, say: Writer, marks: Sequence[Mark], focus: Focus = _NO_FOCUS) -> list[Standing]:
    """The banners and the armies. None covers another."""
    named = {place: say(label) for place, label in (focus.options or {}).items()}
    placed: list[Standing] = []
    for region, field in zip(REGIONS, land.fields(state.pack.regions), strict=True):
        plate, room = plates.of(state, say, region), field.room
        if focus.leaving and region == focus.origin:
            words = say(Message("From {place}", place=state.pack.names[region]))
            banner = plates.start(words, plate.points, room.width)
        else:
            banner = plates.group(plate, room.width, named.get(region, ""))
        top, armies = ranks.in_region(ranks.at(state, region, marks), field)
        placed += [Standing.around(banner, room.centre, top + PLATE // 2), *armies]
    for seat in range(state.players):
        camp, option = _camp(state, seat), named.get(SHORES) if focus.seat == seat else None
        placed += ranks.row([figures.force_at(state, seat, SHORES)], camp)
        label = plates.button(option, 200) if option else plates.on_sand(say(state.pack.names[SHORES]))
        aside = (camp.width + label.width) // 2 + 9
        x = camp.centre + (aside if camp.x < WIDTH // 2 else -aside)
        placed.append(Standing.around(Group.of(label), x, camp.middle + (-22 if camp.y < ROW else 28)))
    return placed


def _camp(state: State, seat: int) -> Box:
    """Where the seat's troops on the shores stand."""
    (x, y), width = scenery.ZONES[seat], figures.width(figures.force_at(state, seat, SHORES), 1)
    left = _CAMP_MARGIN if x < WIDTH // 2 else WIDTH - _CAMP_MARGIN - width
    return Box(left, y - ROW // 2 + (-10 if y < ROW else 10), width, ROW)


def key(
    state: State,
    marks: Sequence[Mark],
    places: Sequence[int] = PLACES,
    outlined: Text = "",
    *,
    dusk: bool = False,
) -> list[KeyEntry]:
    """The signs now in those places. `outlined` is what the white outline means, if there is one.

    `dusk` is whether some regions are darkened.
    """
    regions, look = [place for place in places if place], style.look_of(state, 0)
    holders = [
        (seat, region) for region in regions if (seat := control.controller(state, region)) is not None
    ]
    pays = [control.pay(state, *each) for each in holders]
    elites = [piece for army in state.armies for piece in army.pieces if piece.region in places]
    entries: list[KeyEntry] = [(_outline, outlined)] if outlined else []
    if dusk:
        entries.append((_dusk, Message("dark: not an option")))
    if elites:
        entries.append((figures.elite(look, elites[0].kind.icon, 1), Message("elite (in the count)")))
    for earning, meaning in (
        ([pay for pay in pays if pay.domination], Message("extra for being alone")),
        ([pay for pay in pays if pay.stars], Message("extra for an elite’s star")),
    ):
        entries += [
            (counters.coin_with_bonus(pay.token, sum(pay) - pay.token), meaning) for pay in earning[:1]
        ]
    if regions:
        entries.append((counters.coin(state.tokens[regions[0] - 1].points), Message("points")))
    if any(mark.hit for mark in marks):
        entries.append((counters.burst(1), Message("damage taken")))
    spoils = dict.fromkeys(face for region in regions if (face := state.tokens[region - 1].action))
    entries += [(counters.spoils(face), Message("free {die}", die=face.called)) for face in spoils]
    if holders:
        entries.append((counters.crown(), Message("control")))
    if any(plates.must_be_held(state, region) for region in regions):
        entries.append((counters.seal(plates.GOAL), Message("hold")))
    if any(map(ranks.is_deployment, marks)):
        entries.append((figures.glow(), Message("new troops")))
    if sources := {mark.source for mark in marks if mark.source is not None}:
        moved = Message("moved in from the shores") if sources == {SHORES} else Message("troops moved")
        entries.append((counters.arrow(look, 0), moved))
    return entries


def _outline(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(box := Box.around(x, y, 44, 40), WHITE, 10)
    canvas.rounded(box.inset(6), _LIT_GROUND, 5)


def _dusk(canvas: Canvas, x: int, y: int) -> None:
    canvas.rounded(Box.around(x, y, 44, 40), mix(_LIT_GROUND, style.THEME.shadow, 0.85), 10)
