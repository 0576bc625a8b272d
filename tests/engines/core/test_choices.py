from functools import partial

from engines.core.chance import FastChance
from engines.core.choices import Choice, Description, Each, LazyChoice, LazyMenu, Menu, Question
from engines.core.walking import Step, random_move


def _number(number):
    return Choice(str(number), f"Take {number}", play=print, blocked="it is odd" * (number % 2))


def test_an_option_for_each_item_is_the_same_menu_as_a_list_of_options():
    numbers = list(range(7))
    each = Menu("Which?", Each(_number, numbers))
    listed = Menu("Which?", [partial(_number, number) for number in numbers])
    for seed in range(20):
        assert random_move(each, FastChance(seed)).path == random_move(listed, FastChance(seed)).path
    backwards = [option() for option in reversed(each.options)][::-1]
    for choices in (each.choices(), listed.choices(), backwards):
        assert [(choice.label, choice.blocked) for choice in choices] == [
            (f"Take {n}", n % 2) for n in numbers
        ]
    assert Step(each).find("4").label == "Take 4"


def test_a_lazy_choice_is_described_once_and_only_when_it_is_read():
    described = []

    def describe(number):
        described.append(number)
        return Description(f"Take {number}", outcome=lambda: "a lot")

    menu = LazyMenu(Each(lambda n: LazyChoice(str(n), describe, n, play=print), [4]), Question, "Which?")
    move = random_move(menu, FastChance(0))
    assert (move.path, described) == (("4",), [])
    assert (str(move.trail), move.taken[0].outcome, menu.prompt, described) == (
        "Take 4",
        "a lot",
        "Which?",
        [4],
    )
