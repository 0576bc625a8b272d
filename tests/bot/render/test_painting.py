import io
import random

import pytest
from PIL import Image, ImageDraw

from bot.render import encoding, painting, tabletop
from bot.render.canvas import Canvas
from bot.render.colours import Gradient
from bot.render.kept import Kept
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas
from bot.render.sprites import Edge
from engines.core.writer import Writer

BLACK, WHITE, RED, BLUE = (0, 0, 0), (255, 255, 255), (255, 0, 0), (0, 0, 255)


def flag(**finish):
    """Red on the left and blue on the right."""
    face = Canvas(100, 60)
    face.fill(Box(0, 0, 50, 60), "#ff0000")
    face.fill(Box(50, 0, 50, 60), "#0000ff")
    return face.cut(**finish)


def colours(draw, *points, scale=1):
    draw(canvas := Canvas.blank(200, "#ffffff", 200))
    return [canvas.painted(scale).getpixel(point) for point in points]


def test_a_piece_is_placed_by_its_middle_at_any_size_and_any_way_round():
    sides = (60, 100), (140, 100), (100, 60)
    assert colours(lambda c: c.place(flag(), 100, 100), *sides) == [RED, BLUE, WHITE]
    assert colours(lambda c: c.place(flag(), 100, 100, 0.5), *sides) == [WHITE] * 3
    assert colours(lambda c: c.place(flag(), 100, 100, flip=True), *sides) == [BLUE, RED, WHITE]
    assert colours(lambda c: c.place(flag(), 100, 100, turn=90), *sides) == [WHITE, WHITE, RED]
    assert colours(lambda c: c.place(flag(), 100, 100), (30, 50), (70, 50), scale=0.5) == [RED, BLUE]


def test_a_piece_has_round_corners_an_edge_and_a_shadow():
    piece = flag(radius=30, edge=Edge("#000000", 4), shadow=6)
    corner, edge, below = colours(lambda c: c.place(piece, 100, 100), (50, 70), (100, 68), (100, 137))
    assert (min(corner) > 240, edge, 100 < below[0] < 240) == (True, BLACK, True)


def test_sheer_colours_blend_with_the_ground_also_inside_a_piece():
    veil = Canvas(200, 200)
    veil.disc(100, 100, 100, "#00000080")
    assert colours(lambda c: c.fit(veil.cut(), c.bounds), (100, 100), (5, 5)) == [(127, 127, 127), WHITE]
    assert colours(lambda c: c.place(flag(), 100, 100, opacity=0.5), (60, 100)) == [(255, 127, 127)]


def test_a_gradient_runs_through_its_colours():
    paint = Gradient(("#000000", "#ffffff"))
    levels = colours(lambda c: c.fill(c.bounds, paint), (9, 0), (9, 100), (9, 199))
    assert [level for level, _, _ in levels] == pytest.approx([0, 128, 255], abs=2)
    levels = colours(
        lambda c: c.fill(c.bounds, paint._replace(way="outward")), (100, 100), (150, 100), (0, 100)
    )
    assert [level for level, _, _ in levels] == pytest.approx([0, 128, 255], abs=5)


def test_a_path_may_curve_and_have_a_hole():
    ring = "M20 100 Q100 -60 180 100 Q100 260 20 100 Z M80 80 h40 v40 h-40 Z"
    seen = colours(lambda c: c.shape(ring, "#ff0000"), (100, 30), (100, 100), (30, 30))
    assert seen == [RED, WHITE, WHITE]


def test_neighbouring_rectangles_leave_no_gap_at_a_phones_scale():
    canvas = Canvas.blank(20, "#ffffff")
    for x in range(0, 1080, 27):
        canvas.fill(Box(x, 0, 27, 20), "#000000")
    assert canvas.painted(831 / 1080).getbbox() is None


def test_what_a_plug_in_paints_with_pillow_lies_between_what_it_drew_before_and_after():
    def draw(canvas):
        canvas.fill(Box(0, 0, 200, 100), "#ff0000")
        ImageDraw.Draw(canvas.image).rectangle((50, 0, 199, 99), BLUE)
        canvas.stamp(Image.new("L", (50, 100), 255), 150, 0, "#000000")

    assert colours(draw, (25, 50), (100, 50), (175, 50)) == [RED, BLUE, BLACK]


def test_equal_drawings_are_painted_once_and_others_never_share_a_picture(monkeypatch):
    def sent(number):
        face = Canvas(100, 60)
        face.text(number, 10, 30, 40, "#ffffff")
        canvas = Canvas.blank(77, "#123456")
        canvas.place(face.cut(), 100, 40)
        return encoding.jpeg(canvas.cut()).data

    painted, paint = [], painting.picture
    monkeypatch.setattr(painting, "picture", lambda *given: painted.append(1) or paint(*given))
    encoding.SENT.clear()
    assert (sent("1") == sent("1") != sent("2"), len(painted)) == (True, 2)


def test_the_noisiest_picture_keeps_within_the_limit():
    canvas = Canvas.blank(1364, "#000000")
    canvas.image.frombytes(random.Random(1).randbytes(1080 * 1364 * 3))
    data, size = encoding.jpeg(canvas.cut())
    assert (len(data) <= 300_000, size, Image.open(io.BytesIO(data)).size) == (True, (831, 1050), size)


def test_what_is_kept_stays_within_its_memory_and_what_saves_least_time_goes_first():
    kept = Kept(100)
    for key, seconds in (("dear", 9), ("cheap", 1), ("much used", 1), ("middling", 2)):
        kept.put(key, key, 25, seconds)
    for _ in range(5):
        kept.get("much used")
    kept.put("new", "new", 10, 1)
    kept.put("huge", "huge", 26, 99)
    assert [
        key for key in ("dear", "cheap", "much used", "middling", "new", "huge") if not kept.get(key)
    ] == ["cheap", "huge"]


def test_what_was_dear_goes_too_once_it_is_no_longer_used():
    kept = Kept(100)
    kept.put("dear", "dear", 25, 9)
    for number in range(100):
        kept.put(number, number, 25, 1)
    assert kept.get("dear") is None


@pytest.mark.parametrize(("top", "bottom"), [(True, True), (True, False), (False, True)])
def test_a_large_rounded_rectangle_is_the_same_in_a_solid_colour_as_in_a_gradient(top, bottom):
    def drawn(paint):
        canvas = Canvas.blank(300, "#ffffff", 300)
        canvas.rounded(Box(11, 17, 250, 190), paint, 41, top=top, bottom=bottom)
        return canvas.painted(0.77).tobytes()

    assert drawn("#336699") == drawn(Gradient(("#336699", "#336699")))


def test_text_on_pieces_is_checked_where_it_is_large_enough_to_read():
    face = Canvas(200, 60)
    face.text("Temple", 0, 30, 40, "#ffffff")
    canvas = PhoneCanvas.blank(400, "#000000")
    canvas.place(face.cut(), 300, 100, 0.5)
    assert canvas.written == []
    canvas.place(face.cut(), 300, 300)
    canvas.text("Price", 250, 300, 40, "#ffffff")
    assert canvas.flaws() == ["“Temple” runs into “Price”"]


@pytest.mark.parametrize("heights", [[300], [1364, 400], [1364] * 4, [1364, 900, 700, 400, 300, 1200, 1364]])
def test_any_sheets_lie_whole_and_apart_on_the_table(heights):
    sheets = [PhoneCanvas.blank(height, "#ffffff") for height in heights]
    for number, sheet in enumerate(sheets):
        sheet.text(f"First {number}", 0, 30, 60, "#000000")
        sheet.text(f"Last {number}", 1080, sheet.bounds.height - 30, 60, "#000000", align="right")
    table = tabletop.spread(sheets, Writer())
    assert (len(table.written), table.flaws()) == (2 * len(heights), [])
