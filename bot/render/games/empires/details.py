"""What the overview has no room for: the awards, each army's units, and what the terrain does."""

from functools import partial

from bot.render import fonts, frame, seats
from bot.render.canvas import Canvas
from bot.render.colours import WHITE, mix
from bot.render.fonts import BOLD
from bot.render.frame import SIZE
from bot.render.games.empires import keys, pieces, rows, style, text
from bot.render.games.empires.style import THEME
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.phone import TALLEST, PhoneCanvas
from engines.core.messages import Joined, Message, Plural, Text, Wordings, name_of
from engines.core.writer import Writer
from engines.games.empires import words
from engines.games.empires.effects import Holding, Ware
from engines.games.empires.phases import scoring
from engines.games.empires.state import State

_SIDE, _ARMY = 112, 70
_COLUMNS = (680, 785, 890, 995)  # one for each award
_AWARD_ICONS = ("castle", "flying-flag", "kid-slide", "oak")


def standings(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Standings"), Message("Awards as they stand"), say=say)
    winners, top = text.awards(state), frame.TOP + 50
    for x, icon in zip(_COLUMNS, _AWARD_ICONS, strict=True):
        canvas.icon(icon, x, top - 32, 54, THEME.paper)
    for seat, box in enumerate(grid(top, 1, _SIDE, len(state.empires), gap=12)):
        canvas.card(box, THEME.paper, THEME.shadow)
        _side(canvas, state, seat, box)
        for x, (award, held) in zip(_COLUMNS, scoring.holdings(state, seat).items(), strict=True):
            if winners[award] == seat:
                canvas.disc(x, box.y + 34, 60, style.STUN)
            ink = THEME.paper if winners[award] == seat else THEME.ink
            canvas.text(str(held), x, box.y + 34, 44, ink, THEME.face, "centre")
        coming = sum(scoring.award_points(state, seat, award) for award in winners if winners[award] == seat)
        canvas.text(f"+{coming}" if coming else "", box.x + 506, box.y + 34, 46, style.STUN, THEME.face)
        top = box.bottom + 12
    marks = [keys.icons(words.AWARDS[a], icon) for icon, a in zip(_AWARD_ICONS, Holding, strict=True)]
    marks.append(
        keys.Entry(Message("wins the award: +1"), [partial(Canvas.disc, diameter=44, colour=style.STUN)])
    )
    top = keys.draw(canvas, top, marks) + 6
    top = rows.note(canvas, top, Message("A tie goes to the higher income."))
    if len(state.empires) > state.players:
        top = rows.note(
            canvas,
            top,
            Message("The {empire} gets +2 for Kidopolis, and wins ties.", empire=state.pack.neutral_name),
        )
    notes = text.in_force(state)
    for number, note in enumerate(notes):
        lines = len(fonts.wrapped(say(note), SIZE, rows.INNER))
        if top + rows.LINE * (lines + (number + 1 < len(notes))) + rows.GAP > TALLEST:
            top = rows.note(canvas, top, _more(len(notes) - number))
            break
        top = rows.note(canvas, top, note, lines)
    return canvas.trimmed(top + 8)


def _more(number: int) -> Text:
    return Message("And {n} more: see As text.", n=number)


def _side(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    empire = state.empires[seat]
    frame.nameplate(
        canvas,
        style.look_of(state, seat),
        canvas.say(state.name(seat)),
        box.x + 10,
        box.y + 34,
        THEME.ink,
        350,
    )
    canvas.text(
        Wordings(Plural("{n} pt", "{n} pts", empire.points), str(empire.points)),
        box.x + 496,
        box.y + 34,
        46,
        THEME.ink,
        THEME.face,
        "right",
        134,
    )
    facts: list[Text] = [name_of(empire.side)]
    if seat < state.players:
        rivalled = any(state.rivals(seat, other) for other in range(state.players) if other != seat)
        if rivalled:
            facts.append(Message("grade {n}", n=empire.side.grade))
        facts += [
            Message("income {n}", n=scoring.income(state, seat)),
            words.wares(Ware.PLAN, empire.hand_size),
        ]
    if seat == state.first:
        facts.append(Message("first"))
    canvas.text(
        Joined(facts, " · "), box.x + 18, box.y + 86, 39, THEME.faint, room=box.width - 30, may_cut=True
    )


def armies(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Armies"), Message("Standing units, by kind"), say=say)
    held = [
        (seat, p)
        for seat in range(len(state.empires))
        for p in state.territories(seat)
        if any(state.active[p])
    ]
    marks = keys.units(*(state.active[place] for _, place in held))
    x, y, shown = MARGIN, frame.TOP + _ARMY // 2, 0
    for number, (seat, place) in enumerate(held):
        name, squad = state.ground.layout.names[place], state.active[place]
        label = 62 + fonts.width(name, SIZE, BOLD)
        width = label + pieces.squad_width(squad) + 18
        if x > MARGIN and (x + width > WIDTH - MARGIN or held[number - 1][0] != seat):
            x, y = MARGIN, y + _ARMY + 8
        if y > TALLEST - 2 * _ARMY - frame.KEY_ROW:
            y -= _ARMY + 8
            break
        look = style.look(state, seat)
        canvas.rounded(Box(x, y - _ARMY // 2, width, _ARMY), mix(look.colour, WHITE, 0.56), 24)
        seats.mark(canvas, style.look_of(state, seat), x + 28, y, 38)
        canvas.text(name, x + 54, y, SIZE, THEME.ink, BOLD)
        pieces.squad(canvas, x + label + 6 + pieces.squad_width(squad) // 2, y - 1, squad, look)
        x, shown = x + width + 8, shown + 1
    top = rows.note(
        canvas,
        y + _ARMY // 2 + 10,
        _more(len(held) - shown) if shown < len(held) else "",
    )
    return canvas.trimmed(keys.draw(canvas, top, marks) + 10)


def terrain(state: State, say: Writer) -> PhoneCanvas:
    canvas = frame.sheet(THEME, Message("Terrain"), Message("Popularity a round"), say=say)
    top, tiles = frame.TOP - 8, text.terrains(state)
    for number, tile in enumerate(tiles):
        lines = fonts.wrapped(say(tile.rules), 39, 590)[:3]
        box = Box(MARGIN, top, rows.INNER, max(62, 46 * len(lines) + 12))
        if box.bottom > TALLEST - 3 * rows.LINE - 20:
            top = rows.note(canvas, top, _more(len(tiles) - number))
            break
        ground, ink = style.GROUNDS[tile.kind]
        canvas.rounded(box, ground, 14)
        canvas.icon(style.icon_of(tile), box.x + 38, box.middle, 52, ink)
        canvas.text(
            name_of(tile), box.x + 76, box.middle, 44, THEME.paper, THEME.face, room=280, may_cut=True
        )
        pieces.popularity(canvas, box.x + 392, box.middle, tile.popularity)
        for row, line in enumerate(lines):
            canvas.text(line, box.x + 432, box.middle + (2 * row + 1 - len(lines)) * 23, 39, THEME.paper)
        top = box.bottom + 6
    return canvas.trimmed(
        rows.note(canvas, top + 4, text.teacher(state), most=(TALLEST - top - 4) // rows.LINE) + 4
    )
