import pytest

from bot.features.move.controls import Choose
from bot.features.move.suggestions import suggest
from bot.messages.markdown import escape
from engines.core.choices import Choice, Each, Menu
from engines.core.typed import read_move
from engines.core.writer import Writer

OPEN, CLOSE = "\N{RIGHT-TO-LEFT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


@pytest.mark.parametrize(
    ("written", "marked"),
    [
        ("1. דני 1200 (5 games)", "1. {דני} 1200 (5 games)"),
        ("דני כהן: 12, علي: 7", "{דני כהן}: 12, {علي}: 7"),
        ("A1 טירה 2 גדולה 5 HP", "A1 {טירה 2 גדולה} 5 HP"),
        ("דני\nרון", "{דני}\n{רון}"),
        ("Ann\N{RIGHT-TO-LEFT OVERRIDE} 12", "Ann 12"),
        ("Zoë 山田 12", "Zoë 山田 12"),
    ],
)
def test_words_that_read_from_the_right_are_isolated(written, marked):
    expected = marked.replace("{", OPEN).replace("}", CLOSE)
    assert escape(written) == escape(expected) == expected


def test_an_isolated_suggestion_still_reads_back():
    names = {"a": "דני", "b": "רון"}
    menu = Menu("Which?", Each(lambda token: Choice(token, f"{names[token]} 12", play=print), list(names)))
    [_, second] = suggest(menu, "", Writer())
    assert second.name == f"{OPEN}רון{CLOSE} 12"
    assert read_move(menu, second.name).path == ("b",)


def test_a_button_isolates_a_name_too():
    assert Choose(1).button("Strike שלום: 7").label == "Strike \u2067שלום\u2069: 7"
