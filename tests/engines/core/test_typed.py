import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.choices import Choice, Each, Menu, confirmation
from engines.core.errors import Ambiguous, Illegal, OutOfDate, Refusal, Unreadable
from engines.core.typed import read_move
from engines.core.walking import Step, all_moves, forced_move


def nothing(referee):
    pass


def menu(*choices, **flags):
    return Menu("Which?", [lambda choice=choice: choice for choice in choices], **flags)


def leaf(token, label=None):
    return Choice(token, label or token, play=nothing)


AMOUNTS = menu(leaf("1"), leaf("10"), leaf("11"))
TREE = menu(
    Choice("bid old-forest", "Old Forest", then=lambda: AMOUNTS),
    Choice("bid olives", "Ólives", then=lambda: AMOUNTS),
    Choice("bid palace", "Palace", blocked="needs 6 coins"),
    Choice("sail", "Sail", then=lambda: menu(Choice("north", "North", then=lambda: AMOUNTS))),
    Choice("burn", "Burn", then=lambda: confirmation("Sure?", "Yes", nothing)),
    leaf("pass", "Pass (+3 coins)"),
)


@pytest.mark.parametrize(
    "text",
    [
        "bid old-forest 1",
        "  BID   Old Forest  1 ",
        "Old Forest › 1",
        "old for 1",
        "ｏｌｄ／1",
        "old,\u00a01 — a remark",
    ],
)
def test_a_move_reads_the_same_however_it_is_typed(text):
    assert read_move(TREE, text).path == ("bid old-forest", "1")


@pytest.mark.parametrize("text", ["olives …", "Ólives...", "bid olives"])
def test_a_part_of_a_move_leads_to_its_next_question(text):
    step = read_move(TREE, text)
    assert (step.path, step.whole) == (("bid olives",), False)


@pytest.mark.parametrize("text", ["sail 10", "sail north 10"])
def test_a_step_with_one_answer_may_be_left_out(text):
    assert read_move(TREE, text).path == ("sail", "north", "10")


def test_a_confirmation_is_never_skipped():
    assert not read_move(TREE, "burn").whole
    assert read_move(TREE, "burn yes").whole


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("dance", Unreadable, "“dance” is not a choice here. Which. You can choose Old Forest, Ólives, Sail"),
        ("olives -1", Unreadable, "“-1” is not a choice"),
        ("olives 1.5", Unreadable, "whole move already"),
        ("pass please", Unreadable, "“please” does not fit"),
        ("p", Unreadable, "not a choice"),
        ("bid", Ambiguous, "could mean Old Forest, Ólives or Palace"),
        ("palace 9", Illegal, "Palace: needs 6 coins."),
        ("~aaaaa", OutOfDate, "no longer on offer"),
    ],
)
def test_a_refusal_names_its_cause(text, error, message):
    with pytest.raises(error, match=message):
        read_move(TREE, text)


@given(
    st.text() | st.lists(st.sampled_from(["bid", "old", "1", "~", "…", "sail", " — ", "pass"])).map(" ".join)
)
def test_any_text_is_refused_or_names_a_place_in_the_tree(text):
    with contextlib.suppress(Refusal):
        step = read_move(TREE, text)
        assert Step(TREE).follow(step.path).whole == step.whole


def test_going_back_passes_over_skipped_steps():
    assert read_move(TREE, "sail").back().path == ()
    assert Step(TREE).back() is None


def test_an_only_move_is_forced_unless_it_is_secret():
    only = (leaf("pass"), Choice("bid", "Bid", blocked="no coins"))
    assert forced_move(menu(*only)).path == ("pass",)
    assert forced_move(menu(*only, secret=True)) is None
    assert forced_move(TREE) is None


def test_moves_that_differ_only_in_order_are_listed_once():
    def pick(left):
        more = [Choice(x, x, then=lambda x=x: pick(left.replace(x, ""))) for x in left]
        return menu(leaf("done"), *more, any_order=True)

    assert len(list(all_moves(pick("abc")))) == 8


@pytest.mark.parametrize("rest", ["パス", "ﾊﾟｽ", "Café NOIR!", "किला", "패스", "-5", "@all", "Straße 1.5"])
@pytest.mark.parametrize("understood", ["", "Bïd › "])
def test_what_is_not_understood_is_quoted_as_it_was_typed(understood, rest):
    amounts = Menu("How much?", Each(lambda token: Choice(token, token, play=print), ("one", "two")))
    menu = Menu("What?", Each(lambda token: Choice(token, token, then=lambda: amounts), ("bid", "ask")))
    with pytest.raises(Unreadable) as refused:
        read_move(menu, f"{understood}{rest} — an aside")
    assert str(refused.value).startswith(f"“{rest}” is not a choice")


@pytest.mark.parametrize("labels", [("パス", "バス", "ハス"), ("किला", "कुली")])
def test_marks_that_make_another_word_count(labels):
    menu = Menu("Which?", Each(lambda n: Choice(f"t{n}", labels[n], play=print), range(len(labels))))
    assert [read_move(menu, label).taken[0].label for label in labels] == list(labels)
