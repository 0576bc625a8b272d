import io

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from bot.render import fonts, seats
from bot.render.artist import drawable_names
from bot.render.canvas import Canvas
from bot.render.layout import Box
from bot.render.phone import PhoneCanvas


@pytest.mark.parametrize(
    "name", ["Zoë", "Ярослав", "Νίκος", "山田たろう", "김민준", "محمد", "דנה", "अर्जुन", "สมชาย", "🎲"]
)
def test_names_in_any_major_script_are_drawn_whole(name):
    assert drawable_names([name]) == [name]
    assert fonts.lettering(name, 36)[0].getbbox()


def test_fancy_letters_become_plain_and_an_undrawable_name_gets_a_stand_in():
    assert drawable_names(["𝓐𝓷𝓷", "𓀀𓀁"]) == ["Ann", "Player 2"]


def test_long_text_is_cut_to_its_room():
    text, size = fonts.fitted("W" * 32, 36, fonts.BOLD, 200)
    assert text.endswith("…")
    assert fonts.width(text, size, fonts.BOLD) <= 200


def test_every_seat_has_its_own_colour_and_its_own_shape():
    assert len({look.colour for look in seats.LOOKS}) == 7
    assert len({look.outline for look in seats.LOOKS}) == 7


@pytest.mark.parametrize("width", [30, 31, 1080])
def test_a_png_opens_with_every_pixel_in_its_place(width):
    canvas = Canvas.blank(40, "#204060", width)
    canvas.fill(Box(0, 0, 9, 12), "#f0e0c0")
    canvas.fill(Box(width - 6, 31, 6, 9), "#c02020")
    Image.open(io.BytesIO(canvas.png())).verify()
    assert not ImageChops.difference(
        Image.open(io.BytesIO(canvas.png())).convert("RGB"), canvas.image
    ).getbbox()


@pytest.mark.parametrize("line", ["Jägers pay 12 coins, then go", "  two  spaces", "محمد بن علي"])
def test_a_line_set_word_by_word_lies_where_the_whole_line_would(line):
    [file] = {fonts._file_for(letter, fonts.TEXT) for letter in line if letter != " "}
    whole, canvas = Image.new("L", (600, 100)), Canvas.blank(100, "#000000", 600)
    ImageDraw.Draw(whole).text((20, 50 + 13), line, 255, ImageFont.truetype(file, 36), "ls")
    canvas.text(line, 20, 50, 36, "#ffffff")
    assert canvas.image.getbbox() == pytest.approx(whole.getbbox(), abs=2)


def test_a_phone_canvas_refuses_what_a_phone_would_shrink_or_could_not_read():
    """Inside 277 × 350, a picture 1080 wide may be 1364 tall, and 39 of its pixels are 10."""
    with pytest.raises(ValueError, match="1364"):
        PhoneCanvas.blank(1365, "#000000")
    canvas = PhoneCanvas.blank(1364, "#000000")
    canvas.text("Fine", 20, 40, 39, "#ffffff")
    with pytest.raises(ValueError, match="39"):
        canvas.text("Small", 20, 100, 38, "#ffffff")
    assert canvas.flaws() == []


def test_a_phone_canvas_lists_text_that_is_cut_strays_or_collides():
    canvas = PhoneCanvas.blank(400, "#000000")
    canvas.text("A long name", 20, 40, 44, "#ffffff", room=120, may_cut=True)
    canvas.text("A long price", 20, 100, 44, "#ffffff", room=120)
    canvas.text("One", 500, 40, 40, "#ffffff")
    canvas.text("Two", 520, 50, 40, "#ffffff")
    canvas.text("Low", 20, 300, 40, "#ffffff")
    assert canvas.trimmed(300).flaws() == [
        "“A long price” is cut short",
        "“Low” runs off the picture",
        "“One” runs into “Two”",
    ]
