import pytest

from bot.render import frame, keys
from bot.render.club import THEME
from bot.render.phone import TALLEST
from engines.core.writer import Writer

ENTRIES = [(("wheat", "#b07a1e"), f"meaning number {n}") for n in range(8)]


def meanings(canvas):
    return [line.text for line in canvas.written if line.text.startswith("meaning")]


@pytest.mark.parametrize(("height", "shown"), [(600, 4), (1100, 2), (keys.TALLEST_WITH_KEY, 2), (TALLEST, 0)])
def test_a_learner_gets_two_rows_under_a_low_picture_and_one_under_a_tall_one(height, shown):
    picture = frame.sheet(THEME, "Board", height=height)
    with_key = keys.under(picture, THEME, ENTRIES)
    assert meanings(with_key) == [meaning for _, meaning in ENTRIES[:shown]]
    assert (with_key.bounds.height <= TALLEST, with_key.flaws(), meanings(picture)) == (True, [], [])


def test_the_key_alone_has_every_entry():
    whole = keys.alone(THEME, ENTRIES, Writer())
    assert (meanings(whole), whole.flaws()) == ([meaning for _, meaning in ENTRIES], [])
