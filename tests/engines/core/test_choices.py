from functools import partial

from engines.core.chance import FastChance
from engines.core.choices import Choice, Each, Menu
from engines.core.walking import Step, random_move


def _number(number):
    return Choice(str(number), f"Take {number}", play=print, blocked="it is odd" * (number % 2))


def test_an_option_for_each_item_is_the_same_menu_as_a_list_of_options():
    numbers = list(range(7))
    each = Menu("Which?", Each(_number, numbers))
    listed = Menu("Which?", [partial(_number, number) for number in numbers])
    for seed in range(20):
        assert random_move(each, FastChance(seed)).path == random_move(listed, FastChance(seed)).path
    assert each.choices() == listed.choices() == [option() for option in reversed(each.options)][::-1]
    assert Step(each).find("4") == _number(4)
