"""A finished game's scene: the ball itself, with the winners' garments dancing in front."""

from collections.abc import Sequence
from functools import cache

from bot.render.artist import SCENE
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.games.rococo import halls, signs
from bot.render.games.rococo.art import figures, ornaments, scenery
from bot.render.games.rococo.style import GOLD
from bot.render.layout import WIDTH, Box
from bot.render.painting import Piece
from engines.games.rococo.kinds import Ornament
from engines.games.rococo.pack import Garment
from engines.games.rococo.state import State

_HORIZON = 520
_WINDOWS = [Box(x - 112, 140, 224, _HORIZON - 160) for x in (200, 540, 880)]
_IN_FRONT, _BEHIND = 5, 12
_DECORATIONS = {  # each one's place and zoom
    Ornament.MUSICIAN: (78, 560, 1.7),
    Ornament.STATUE: (1010, 530, 2),
    Ornament.LEFT_KITCHEN: (44, 730, 0.8),
    Ornament.RIGHT_KITCHEN: (1034, 724, 0.9),
}
_BURSTS: Sequence[tuple[float, float, float]] = (
    (176, 250, 1.3),
    (246, 350, 0.9),
    (540, 240, 1.5),
    (500, 370, 0.8),
    (904, 246, 1.3),
    (836, 350, 0.9),
)


@cache
def ballroom() -> Piece:
    room = Canvas.blank(SCENE.height, Gradient(("#2c1620", "#8a5560", "#ecc890", "#f7e3b4", "#f7e3b4")))
    for x in (30, 370, 710, 1050):
        room.fill(
            Box(x - 28, 130, 56, _HORIZON), Gradient(("#a67c5c", "#fff3dc", "#e2c498", "#8a6048"), "across")
        )
        room.rounded(Box(x - 38, 118, 76, 26), GOLD, 8)
    for window in _WINDOWS:
        room.stroke(scenery.arch(window), 22, GOLD)
        night = Canvas(window.width, window.height)
        night.fit(scenery.sky(window.width, window.height), night.bounds)
        scenery.balustrade(night, Box(0, window.height - 36, window.width, 36))
        room.fit(night.cut(outline=scenery.arch(night.bounds)), window)
        room.place(ornaments.flourish(), window.centre, window.y - 8, 0.9)
    scenery.floor(room, Box(0, _HORIZON, WIDTH, SCENE.height - _HORIZON), "#a9744a", 96)
    room.oval(WIDTH / 2, 720, 1000, 240, Gradient(("#fff3c890", "#fff3c800"), "outward"))
    for x in (370, 710):
        room.place(ornaments.chandelier(), x, 236, 1.7)
    for number, place in enumerate(_BURSTS):
        room.place(ornaments.burst(number % 3), *place)
    return room.cut()


def draw(state: State, winners: Sequence[int]) -> Piece:
    scene = Canvas(SCENE.width, SCENE.height)
    scene.fit(ballroom(), SCENE)
    rented = [(seat, guest.garment) for seat, shop in enumerate(state.shops) for guest in shop.guests]
    rented.sort(key=lambda pair: (pair[0] not in winners, -pair[1].prestige))
    stars = [pair for pair in rented if pair[0] in winners or not winners][:_IN_FRONT]
    _crowd(scene, [garment for _, garment in rented[len(stars) :]][:_BEHIND])
    _decorations(scene, state, winners)
    pitch = min(270, 900 // max(1, len(stars)))
    zoom = 2.9 if len(stars) < 4 else 2.4
    # The best stands in the middle, and is drawn last.
    order = [*reversed(range(1, len(stars), 2)), *range(0, len(stars), 2)]
    for rank, (seat, garment) in reversed(list(enumerate(stars))):
        x, feet = WIDTH / 2 + pitch * (order.index(rank) - (len(stars) - 1) / 2), 768 - 12 * ((rank + 1) // 2)
        scene.oval(x, feet - 8, 110 * zoom, 40, Gradient(("#20001880", "#20001800"), "outward"))
        scene.place(halls.guest(garment), x, feet - figures.HEIGHT * zoom / 2, zoom, flip=x > WIDTH / 2)
        if len(winners) != 1:
            scene.place(signs.token(seat), x, feet - 30, 1.1)
    return scene.cut()


def _crowd(scene: Canvas, garments: Sequence[Garment]) -> None:
    """Draws the other guests along the wall. Those whom nobody dressed wear undyed silk."""
    for place in range(_BEHIND):
        turn = place * 5 % _BEHIND  # spreads a few garments along the whole wall
        plain = figures.guest("gown" if place % 2 else "coat", None, place % 3)
        figure = halls.guest(garments[turn]) if turn < len(garments) else plain
        scene.place(figure, 50 + 89 * place, _HORIZON - 16 + 22 * (place % 2), 1.15, flip=place % 2 == 1)


def _decorations(scene: Canvas, state: State, winners: Sequence[int]) -> None:
    """Draws, at the sides, one of each kind of decoration that a winner funded."""
    for kind, place in _DECORATIONS.items():
        if any(state.funded(seat, kind) for seat in winners):
            scene.place(ornaments.decoration(kind), *place)
