import pytest
from discord import ui

from bot.messages.limits import breaches
from bot.messages.post import Post
from bot.render.artist import Picture


def beside_a_button(words):
    return ui.Section(words, accessory=ui.Button(label="More", custom_id="more"))


@pytest.mark.parametrize("holder", [str, beside_a_button, ui.TextDisplay])
def test_text_counts_toward_the_limit_wherever_it_stands(holder):
    assert Post(["x" * 3980, holder("y" * 20)]).fits()
    assert not Post(["x" * 3980, holder("y" * 21)]).fits()
    pictures = [Picture(name, b"", "z" * 1000) for name in ("board.png", "step.png")]
    assert breaches(Post(["x" * 3000, holder("y" * 20), *pictures]).without_files()) == []


def test_in_words_no_line_is_repeated_and_the_way_to_the_whole_board_is_named():
    pictures = [
        Picture("board.png", b"", "Round: 1\nOn offer: Well, Qua…"),
        Picture("step.png", b"", "On offer: Well, Quarry"),
    ]
    board, step = Post(pictures, has_text_form=True).without_files().parts
    assert board == "Round: 1"
    assert step.startswith("On offer: Well, Quarry")
    assert "As text" in step
    assert "As text" not in Post(pictures).without_files().parts[-1]
