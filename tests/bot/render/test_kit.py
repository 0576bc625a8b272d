import pytest

from bot.render import fonts, seats
from bot.render.artist import drawable_names


@pytest.mark.parametrize(
    "name", ["Zoë", "Ярослав", "Νίκος", "山田たろう", "김민준", "محمد", "דנה", "अर्जुन", "สมชาย", "🎲"]
)
def test_names_in_any_major_script_are_drawn_whole(name):
    assert drawable_names([name]) == [name]
    assert fonts.lettering(name, 36).mask.getbbox()


def test_fancy_letters_become_plain_and_an_undrawable_name_gets_a_stand_in():
    assert drawable_names(["𝓐𝓷𝓷", "𓀀𓀁"]) == ["Ann", "Player 2"]


def test_long_text_is_cut_to_its_room():
    text, size = fonts.fitted("W" * 32, 36, fonts.BOLD, 200)
    assert text.endswith("…")
    assert fonts.width(text, size, fonts.BOLD) <= 200


def test_every_seat_has_its_own_colour_and_its_own_shape():
    assert len({look.colour for look in seats.LOOKS}) == 7
    assert len({seats.shape(seat, 24).tobytes() for seat in range(7)}) == 7
