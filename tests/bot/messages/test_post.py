import pytest
from discord import ui

from bot.messages.limits import breaches
from bot.messages.post import Post
from bot.messages.writer import MarkdownWriter
from bot.render.artist import Picture, Section

SAY = MarkdownWriter()


def beside_a_button(words):
    return ui.Section(words, accessory=ui.Button(label="More", custom_id="more"))


@pytest.mark.parametrize("holder", [str, beside_a_button, ui.TextDisplay])
def test_text_counts_toward_the_limit_wherever_it_stands(holder):
    assert Post(["x" * 3980, holder("y" * 20)]).fits()
    assert not Post(["x" * 3980, holder("y" * 21)]).fits()
    pictures = [Picture(name, b"", "", [Section(name, ("z" * 700,))]) for name in ("board.jpg", "step.jpg")]
    assert breaches(Post(["x" * 3000, holder("y" * 20), *pictures]).without_files(SAY)) == []


def test_in_words_no_section_is_repeated_or_cut_and_the_way_to_the_rest_is_named():
    summary, offer = Section("Round 1", ("Ann leads.",)), Section("On offer", ("Well", "Quarry"))
    long = Section("Cities", ("z" * 4000,))
    pictures = [Picture("board.jpg", b"", "", [summary, offer, long]), Picture("step.jpg", b"", "", [offer])]
    board, step = Post(pictures, has_text_form=True).in_words(SAY).parts
    assert board == "**Round 1**\nAnn leads."
    assert step == "**On offer**\nWell\nQuarry\n-# The rest is in As text, under More."
    assert Post(pictures[1:], has_text_form=True).in_words(SAY).parts == ["**On offer**\nWell\nQuarry"]
    assert "limits uploads" in Post(pictures).without_files(SAY).parts[-1]
