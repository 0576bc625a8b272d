"""The picture of a finished game, made to be shared: the game's own scene, who won, and everyone's score."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from bot.render import seats
from bot.render.artist import SCENE, Artist, Section, Sheet
from bot.render.canvas import Canvas
from bot.render.colours import Gradient, mix, sheer
from bot.render.fonts import BOLD
from bot.render.layout import MARGIN, WIDTH, Box, grid
from bot.render.painting import Piece
from bot.render.phone import PhoneCanvas
from bot.render.scoresheet import forfeit_text, ranking, total_text, verdict
from bot.render.sprites import Edge
from bot.render.theme import Theme
from engines.core.game import S, View
from engines.core.messages import Message
from engines.core.results import Result
from engines.core.words import who

RIBBON = Box(70, SCENE.bottom - 40, WIDTH - 140, 128)
_PLATE, _GAP = 92, 14


def draw(artist: Artist[S], title: str, view: View[S], names: Sequence[str], result: Result) -> Sheet:
    theme, order = artist.theme, ranking(result)
    plates = grid(RIBBON.bottom + 52, 1 if len(order) <= 3 else 2, _PLATE, len(order), _GAP)
    ground = Gradient((theme.ground, theme.ground, theme.shadow))
    canvas = PhoneCanvas.blank(plates[-1].bottom + MARGIN, ground, say=artist.writer(names))
    canvas.fit(artist.draw_finale(view, names, result.winners), SCENE)
    if result.winners:
        colours = [seats.look(seat, theme).colour for seat in result.winners]
        canvas.fit(confetti((theme.accent, *colours)), SCENE)
    canvas.text(
        title, WIDTH // 2, 68, 84, theme.accent, theme.face, "centre", 900, edge=Edge(theme.shadow, 7)
    )
    place_ribbon(canvas, theme)
    _headline(canvas, theme, result)
    for seat, box in zip(order, plates, strict=True):
        _plate(canvas, theme, box, result, seat, names[seat])
    scores = (
        Message("{player}: {score}.", player=who(seat), score=total_text(result, seat)) for seat in order
    )
    return Sheet("final", canvas, [Section(Message("Final score"), [verdict(result), *scores])])


def _headline(canvas: Canvas, theme: Theme, result: Result) -> None:
    words, box = canvas.say(verdict(result)), RIBBON.inset(12)
    if canvas.width(words, 60, theme.face) <= box.width:
        canvas.text(words, box.centre, box.middle, 74, theme.ink, theme.face, "centre", box.width)
    elif len(result.winners) > 2 and not result.verdict:
        canvas.text(
            Message("A shared win!"), box.centre, box.middle, 74, theme.ink, theme.face, "centre", box.width
        )
    else:
        canvas.passage(words, box, 42, theme.ink, "centre", BOLD)


def place_ribbon(canvas: Canvas, theme: Theme) -> None:
    """Lays an empty ribbon under the scene. Its words go in `RIBBON`."""
    canvas.place(_ribbon(theme), RIBBON.centre, RIBBON.middle + 14)


@lru_cache(maxsize=32)
def _ribbon(theme: Theme) -> Piece:
    ribbon, height = Canvas(WIDTH - 24, RIBBON.height + 28), RIBBON.height
    dark, right, inset = mix(theme.accent, theme.ink, 0.28), WIDTH - 24, RIBBON.x - 12
    for end, way in ((0, 1), (right, -1)):
        tail = [(0, 28), (110, 28), (110, height + 28), (0, height + 28), (34, height // 2 + 28)]
        ribbon.shape([(end + way * x, y) for x, y in tail], dark)
        fold = [(inset, height), (110, height), (110, height + 28)]
        ribbon.shape([(end + way * x, y) for x, y in fold], mix(dark, theme.ink, 0.5))
    band = Box(inset, 0, RIBBON.width, height)
    ribbon.rounded(band, Gradient((mix(theme.accent, "#ffffff", 0.45), theme.accent)), 6)
    for y in (7, height - 10):
        ribbon.fill(Box(band.x, y, band.width, 3), sheer(theme.ink, 0.25))
    return ribbon.cut(shadow=8)


@lru_cache(maxsize=32)
def confetti(colours: tuple[str, ...]) -> Piece:
    """It falls at the sides, and leaves the scene's middle clear."""
    air, luck = Canvas(SCENE.width, SCENE.height), Random(3)
    for number in range(56):
        inward, y = 230 * luck.random() ** 1.6, 420 * luck.random() ** 1.5
        x, lean = inward if number % 2 else WIDTH - inward, luck.uniform(-14, 14)
        air.line((x, y), (x + lean, y + 22 - abs(lean)), 10, luck.choice((*colours, "#ffffff")))
    return air.cut()


def _plate(canvas: Canvas, theme: Theme, box: Box, result: Result, seat: int, name: str) -> None:
    won = seat in result.winners
    canvas.card(box, theme.paper, theme.shadow, 22, theme.accent if won else "")
    if won:
        canvas.token("trophy-cup", box.x + 48, box.middle, 68, theme.accent, theme.ink)
    else:
        place = str(result.places[seat]) if result.winners else "–"
        canvas.text(place, box.x + 48, box.middle, 48, theme.faint, theme.face, "centre")
    canvas.place(seats.token(seat, 58, theme), box.x + 120, box.middle)
    score = canvas.text(str(result.totals[seat]), box.right - 24, box.middle, 62, theme.ink, BOLD, "right")
    x, room = box.x + 162, box.width - 162 - score - 40
    if forfeit := forfeit_text(result, seat):
        canvas.text(name, x, box.middle - 21, 40, theme.ink, BOLD, room=room, may_cut=True)
        canvas.text(forfeit, x, box.middle + 21, 40, theme.faint, room=room, may_cut=True)
    else:
        canvas.text(name, x, box.middle, 48, theme.ink, BOLD, room=room, may_cut=True)
