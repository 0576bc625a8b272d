from dataclasses import replace
from itertools import product

import pytest
from simcord.components import walk_components

from bot.features.move.controls import Choose
from bot.features.move.menu import confirmation, question
from bot.features.move.offers import offers, remarks
from bot.features.move.suggestions import suggest
from bot.messages.controls import CustomId
from bot.messages.post import Post, items
from bot.messages.writer import MarkdownWriter
from engines.core.choices import Choice, Menu, Presume, Tone
from engines.core.forms import Shortcut
from engines.core.keys import follow_key
from engines.core.messages import Wordings
from engines.core.typed import read_move
from engines.core.walking import Step
from engines.core.writer import Writer
from engines.store.models.table import Table

SAY = MarkdownWriter().at(Table(1, "any", 1, 1, 2, "", b"", options={"hints": "off"}))
TOOLS = ["Explain", "Board", "More"]


def test_any_number_of_choices_is_reachable_page_by_page():
    wide = Menu("Which?", [lambda n=n: Choice(str(n), f"Box {n}", play=print) for n in range(200)])
    pages = [Post(question(SAY, 0, Step(wide), page)).layout().to_components() for page in (1, 2, 3)]
    lists = [part["options"] for page in pages for part in walk_components(page) if part["type"] == 3]
    assert [option["label"] for options in lists for option in options] == [f"Box {n}" for n in range(200)]
    assert max(map(len, lists)) == 25
    assert len(suggest(wide, "", Writer())) == 25


def test_a_move_too_long_to_spell_out_is_suggested_by_its_key():
    def deep(depth):
        step = {"then": lambda: deep(depth + 1)} if depth < 7 else {"play": print}
        return Menu(
            "Which?", [lambda w=w: Choice(f"{w} {'long ' * 4}{depth}", w * 9, **step) for w in ("aa", "bb")]
        )

    for field in ("name", "value"):
        typed = " …"
        while typed.endswith(" …"):
            typed = getattr(suggest(deep(0), typed, Writer())[1], field)
            assert len(typed) <= 100
        assert [token[:2] for token in read_move(deep(0), typed).path] == ["bb"] * 8


def shown(asked, page=0, **more):
    prompt, *rows = question(SAY, 0, Step(asked), page, **more)
    buttons = {button.label: CustomId.parse(button.custom_id) for row in rows for button in row.children}
    assert buttons.pop("Explain")
    return prompt, {label: control for label, control in buttons.items() if label not in TOOLS}


def explained(asked):
    return SAY.lines(remarks(SAY, offers(Step(asked), presume=False)))


def march(place, presume, *sizes):
    answers = [lambda size=size: Choice(size, size, f"sends {size}", play=print) for size in sizes]
    return lambda: Choice(
        place, place, "free", lambda: Menu("Who?", answers, always_ask=True), presume=presume
    )


def test_a_usual_answer_comes_with_its_choice_and_the_others_are_one_tap_away():
    places = [
        march("Hill", Presume.FIRST, "All", "One"),
        march("Fort", Presume.ONLY, "All", "One"),
        march("Pond", Presume.ONLY, "One"),
        march("Tree", Presume.NOTHING, "One"),
    ]
    asked = Menu("Where?", places, otherwise="Fewer…")
    prompt, buttons = shown(asked)
    assert list(buttons) == ["Hill › All", "Fort", "Pond › One", "Tree", "Fewer…"]
    assert prompt == "Where?"
    assert follow_key(Step(asked), buttons["Hill › All"].key).path == ("Hill", "All")
    assert list(shown(asked, buttons["Fewer…"].page)[1]) == ["Hill", "Fort", "Pond", "Tree", "‹ Back"]
    assert list(shown(Menu("Where?", places[2:]))[1]) == ["Pond › One", "Tree"]


def test_choices_with_the_same_remark_share_a_line_and_stay_buttons():
    asked = Menu("Which?", [lambda n=n: Choice(str(n), f"A{n}", "free", play=print) for n in range(12)])
    assert len(shown(asked)[1]) == 12
    assert explained(asked).count("free") == 1


def test_a_question_short_of_room_loses_reasons_then_tools_then_words_and_at_last_its_buttons():
    def strike(n):
        return Choice(str(n), f"A{n}", play=print, outcome=Wordings("seven points of damage", "7 damage"))

    closed = Choice("b", "B1", blocked="too far")
    asked = Menu("Where?", [*(lambda n=n: strike(n) for n in range(8)), lambda: closed])
    small = Menu("Where?", [*asked.options[:4], lambda: closed])

    def layout(menu, room):
        prompt, *rows = question(SAY, 0, Step(menu), room=room)
        return "too far" in prompt, [
            [getattr(item, "label", "list") for item in row.children] for row in rows
        ]

    long = [[f"A{n}: seven points of damage"] for n in range(4)]
    short = [["A0: 7 damage", "A1: 7 damage"], ["A2: 7 damage", "A3: 7 damage"]]
    assert layout(small, 600) == (True, [*long, TOOLS])
    assert layout(small, 230) == (False, [*long, TOOLS])
    assert layout(small, 150) == layout(small, 10) == (False, [*short, TOOLS])
    assert layout(asked, 120) == (False, [["list"], TOOLS])


def test_a_button_says_its_outcome_and_is_red_if_it_has_a_warning():
    strike = Choice("strike", "Strike", play=print, outcome="7 damage")
    guard = Choice("guard", "Guard", play=print, warning="That box is an enemy's.")
    _, row = question(SAY, 0, Step(Menu("What?", [lambda: strike, lambda: guard])))[:2]
    assert [(b.label, b.style.name) for b in row.children[:2]] == [
        ("Strike: 7 damage", "primary"),
        ("Guard", "danger"),
    ]


def test_a_shortcut_takes_the_place_of_the_button_with_its_path():
    asked = Menu("Where?", [march("Hill", Presume.FIRST, "All", "One")])
    asked.shortcuts = lambda: [Shortcut("Hill", ("Hill", "All"), "5 go"), Shortcut("Scout", ("Hill", "One"))]
    buttons = shown(asked)[1]
    assert list(buttons) == ["Hill: 5 go", "Scout", "Other ways…"]
    assert follow_key(Step(asked), buttons["Scout"].key).path == ("Hill", "One")


def test_long_buttons_become_a_list_but_the_way_out_stays_a_button():
    long = [lambda n=n: Choice(str(n), f"The territory with number {n}", play=print) for n in range(8)]
    asked = Menu("Which?", [*long, lambda: Choice("end", "End", play=print, tone=Tone.QUIET)])
    _, listed, *rows = question(SAY, 0, Step(asked))
    assert len(listed.children[0].options) == 8
    assert [button.label for button in items(rows)] == ["End", *TOOLS]


@pytest.mark.parametrize("learning", [False, True])
@pytest.mark.parametrize("plan", ["", "a"])
def test_every_layout_offers_the_board_among_four_tools_at_most(learning, plan):
    say = SAY.at(replace(SAY.table, lessons=[] if learning else None, options={"hints": "on"}))
    base = Choose(1, plan=plan)
    for number, room in product((1, 5, 12, 80), (10, 120, 200, 600)):
        places = [march(f"Place {n}", Presume.NOTHING, "All", "One") for n in range(number)]
        first = Step(Menu("Where?", places))
        later = first.follow(["Place 0"])
        for parts in (
            question(say, 0, first, base=base, room=room),
            question(say, 0, later, base=base, room=room),
            confirmation(say, 0, later.follow(["All"]), base),
        ):
            tools = {getattr(item, "label", "") for item in items(parts)} & {*TOOLS, "Hint", "Log", "Hand"}
            assert ("Board" in tools, len(tools) <= 4) == (True, True)


def test_explain_gives_way_only_where_that_saves_a_row():
    def labels(room):
        asked = Menu("Which?", [lambda: Choice("end", "End my turn", play=print)])
        return [button.label for button in items(question(SAY, 0, Step(asked), room=room))]

    assert (labels(110), labels(70)) == (["End my turn", *TOOLS], ["End my turn", "Board", "More"])


def test_where_room_is_shortest_a_detour_joins_the_list_and_the_way_out_does_not():
    long = [lambda n=n: Choice(str(n), f"The territory with number {n}", play=print) for n in range(8)]
    quiet = [
        lambda: Choice("end", "End the turn and fight", play=print, tone=Tone.QUIET),
        lambda: Choice(
            "orders", "Standing orders for later", then=lambda: Menu("How?", long), tone=Tone.QUIET
        ),
    ]
    _, listed, *rows = question(SAY, 0, Step(Menu("Which?", [*long, *quiet])), room=100)
    assert listed.children[0].options[-1].label == "Standing orders for later"
    assert [button.label for button in items(rows)] == ["End the turn and fight", "Board", "More"]
