"""The contract's check of labels, tried on labels that lie."""

from dataclasses import dataclass, replace
from functools import partial

import pytest

from engines.core.choices import Description, LazyChoice, Menu
from engines.core.claims import gained
from engines.core.messages import Message
from engines.core.walking import Step
from tablekeeper.contract.test_labels_are_true import falsehoods


@dataclass
class Purse:
    coins: int = 2

    def clone(self):
        return replace(self)


@dataclass
class Mint:
    """Mine gives 3 coins. Dig asks how many, 1 or 2."""

    token: str
    says: int
    promise: object = None

    def menu(self, purse, seat):
        def take(coins, referee):
            purse.coins += coins

        def describe():
            outcome = Message("+{n}", n=gained(self.says, lambda state: state.coins, purse))
            return Description(self.token, outcome=outcome, promise=self.promise)

        def amount(coins):
            return LazyChoice(str(coins), Description, str(coins), play=partial(take, coins))

        def how_many():
            return Menu("How many?", [partial(amount, 1), partial(amount, 2)])

        goes = {"play": partial(take, 3)} if self.token == "mine" else {"then": how_many}
        return Menu("What?", [lambda: LazyChoice(self.token, describe, **goes)])


@pytest.mark.parametrize(
    ("game", "true"),
    [
        (Mint("mine", 3), True),
        (Mint("mine", 2), False),
        (Mint("dig", 2), True),
        (Mint("dig", 3), False),
        (Mint("mine", 3, lambda purse: purse.coins == 5), True),
        (Mint("mine", 3, lambda purse: purse.coins > 5), False),
    ],
)
def test_a_claim_or_a_promise_must_come_true(game, true):
    purse = Purse()
    assert (list(falsehoods(game, purse, 0, Step(game.menu(purse, 0)))) == []) == true
