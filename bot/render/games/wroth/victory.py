"""The end of a game: the winners on a headland at sunrise, beside the island as they left it."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from bot.render import masks, seats
from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.wroth import counters, figures, island, land, style, warriors
from bot.render.games.wroth.style import GILT, GOLD, INKED, OBSIDIAN
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from bot.render.sprites import Edge
from engines.core.writer import Writer
from engines.games.wroth.state import State

_HORIZON, _MIDDLE, _FOOT = 300, 260, 770
_GROUPS = ((3.7, 0), (2.8, 220), (2.2, 160), (1.8, 116))  # for 1 to 4 winners: their zoom, and how far apart


def draw(state: State, say: Writer, winners: Sequence[int]) -> Piece:
    """Where the players have lost a scenario, the automaton stands there."""
    scene, heroes = (
        Canvas(SCENE.width, SCENE.height),
        list(winners) or [*range(state.players, len(state.armies))],
    )
    scene.fit(sunrise(), SCENE)
    if not heroes:
        scene.place(_chart(state, say), WIDTH / 2, 470, 0.62)
        return scene.cut()
    zoom, pitch = _GROUPS[len(heroes) - 1]
    aside, lift = (150, 96) if len(heroes) == 1 else (0, 136)  # of a standard, from its bearer's feet
    scene.place(_chart(state, say), 760, 470, 0.53, turn=4)
    scene.fit(headland(), SCENE)
    places = [(seat, _MIDDLE + pitch * (place - (len(heroes) - 1) / 2)) for place, seat in enumerate(heroes)]
    for seat, x in places:
        icon = masks.icon_or(state.armies[seat].faction.icon, "shield")
        scene.place(_standard(style.look_of(state, seat), icon), x - aside, _FOOT - lift * zoom, zoom / 3.5)
    for seat, x in places:
        people, look = style.people_of(state, seat), style.look_of(state, seat)
        if len(heroes) == 1:
            for flank in (-166, 190):
                scene.place(warriors.warrior(people, look), x + flank, 616, 2.1)
        scene.oval(x, _FOOT - 8 * zoom, 76 * zoom, 14 * zoom, "#00000060")
        scene.place(warriors.warrior(people, look), x, _FOOT - 60 * zoom, zoom)
        scene.place(counters.crown(), x, _FOOT - 109 * zoom, 0.85 * zoom)
        scene.place(
            figures.shield(look, state.armies[seat].points), x - 22 * zoom, _FOOT - 36 * zoom, 0.62 * zoom
        )
    return scene.cut()


def _chart(state: State, say: Writer) -> Piece:
    """The island as the game left it, in a gold frame."""
    chart = Canvas(WIDTH + 32, land.HEIGHT + 32, say)
    chart.fill(chart.bounds, GILT)
    chart.fill(chart.bounds.inset(16), style.THEME.ground)
    island.draw(chart, state, (), 16, 16)
    return chart.cut(radius=30, shadow=26)


@cache
def sunrise() -> Piece:
    view = Canvas(SCENE.width, SCENE.height)
    view.fill(Box(0, 0, WIDTH, _HORIZON), Gradient(("#1c2c4c", "#6c4a6a", "#e8865a", "#ffd98a")))
    for ray in range(1, 16, 2):
        ends = [
            (400 + 900 * cos(turn), _HORIZON - 900 * sin(turn))
            for turn in (pi * ray / 17, pi * (ray + 1) / 17)
        ]
        view.shape([(400, _HORIZON), *ends], "#ffe9b01c")
    view.disc(400, _HORIZON, 420, Gradient(("#fff6d0", "#ffd98a70", "#ffd98a00"), "outward"))
    view.disc(400, _HORIZON, 150, "#fffbe6")
    view.fill(
        Box(0, _HORIZON, WIDTH, SCENE.height - _HORIZON),
        Gradient(("#5b8c94", "#1f5566", "#17404f", "#17404f")),
    )
    return view.cut()


@cache
def headland() -> Piece:
    rock = Canvas(SCENE.width, SCENE.height)
    rock.shape("M0 680 L460 690 L532 716 L516 756 L564 820 L0 820Z", Gradient(("#5a5560", "#25232b")), INKED)
    rock.shape(
        "M0 660 Q240 640 460 672 L532 712 Q500 790 260 792 Q90 796 0 780Z",
        Gradient(("#8fa560", "#46623c")),
        INKED,
    )
    return rock.cut()


def _standard(look: int, icon: str) -> Piece:
    """A seat's banner on its pole, with its faction's emblem."""
    flag = Canvas(200, 560)
    flag.shape("M96 14 L104 14 L104 560 L96 560Z", "#8a6238", Edge(OBSIDIAN, 3))
    flag.shape(
        "M24 40 L176 40 L176 270 L100 226 L24 270Z", style.lit(seats.LOOKS[look].colour), Edge(GOLD, 5)
    )
    flag.stroke("M12 38 L188 38", 12, OBSIDIAN)
    flag.stroke("M12 38 L188 38", 7, GOLD)
    flag.disc(100, 14, 24, GILT)
    flag.icon(icon, 100, 116, 112, GILT, INKED)
    return flag.cut()
