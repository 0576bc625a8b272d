from simcord.components import walk_components

from bot.panels.menu import question
from bot.panels.post import Post
from bot.panels.suggestions import suggest
from engines.core.choices import Choice, Menu
from engines.core.typed import read_move
from engines.core.walking import Step
from engines.store.records import Table

TABLE = Table(1, "any", 1, 1, 2, "", b"")


def test_any_number_of_choices_is_reachable_page_by_page():
    wide = Menu("Which?", [lambda n=n: Choice(str(n), f"Box {n}", play=print) for n in range(200)])
    pages = [Post(question(TABLE, 0, Step(wide), page)).layout().to_components() for page in (1, 2, 3)]
    lists = [part["options"] for page in pages for part in walk_components(page) if part["type"] == 3]
    assert [option["label"] for options in lists for option in options] == [f"Box {n}" for n in range(200)]
    assert max(map(len, lists)) == 25
    assert len(suggest(wide, "", [])) == 25


def test_a_move_too_long_to_spell_out_is_suggested_by_its_key():
    def deep(depth):
        step = {"then": lambda: deep(depth + 1)} if depth < 7 else {"play": print}
        return Menu(
            "Which?", [lambda w=w: Choice(f"{w} {'long ' * 4}{depth}", w * 9, **step) for w in ("aa", "bb")]
        )

    for field in ("name", "value"):
        typed = " …"
        while typed.endswith(" …"):
            typed = getattr(suggest(deep(0), typed, [])[1], field)
            assert len(typed) <= 100
        assert [token[:2] for token in read_move(deep(0), typed).path] == ["bb"] * 8
