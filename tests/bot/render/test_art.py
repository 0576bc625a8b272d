"""The pictures in colour that stand for some icons."""

from bot.render import art, masks
from bot.render.canvas import Canvas
from engines.core.installation import ASSETS


def test_each_picture_stands_for_a_bundled_icon():
    assert all(masks.icon_or(file.stem, "") for file in (ASSETS / "art").glob("*.png"))


def test_a_picture_keeps_its_colours_and_lets_the_ground_show_around_it():
    canvas = Canvas.blank(100, "#0000ff", 100)
    canvas.fit(art.in_colour("lemon"), canvas.bounds)
    red, green, blue = canvas.painted().getpixel((50, 50))
    assert min(red, green) > 150 > blue
    assert canvas.painted().getpixel((0, 99)) == (0, 0, 255)


def test_an_icon_may_have_no_picture():
    assert art.in_colour("padlock") is art.in_colour("no-such-icon") is None
