"""Which changes stop a plan. It compares values, and never words."""

import gzip
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from engines.core.choices import Choice, Menu
from engines.core.claims import spent
from engines.core.messages import Message
from engines.core.walking import Step
from engines.store.database import Database
from engines.store.models.plan import Caution, PlanStep
from engines.tables.plans.editing import PlanEditor
from engines.tables.plans.following import Decision, follow
from engines.tables.service import Tables
from tests.engines.games.rococo.table import Table as Rococo

STORED = TypeAdapter(PlanStep)
CAUTIOUS = [Caution.CAREFUL, Caution.NORMAL]


@dataclass
class Shop:
    """A game of one decision: Buy, and then silk or lace."""

    silk: int = 3
    lace: int = 3
    coins: int = 10
    on_the_shelf: str = "red silk"
    warning: str = ""
    buy: str = "Buy"
    price: str = "{n} coins"
    mood: float = 0  # what else the evaluation sees in a purchase
    round: int = 1

    def clone(self):
        return replace(self)


class Shopping:
    def menu(self, shop, seat):
        def costing(price, template):
            return Message(template, n=spent(price, lambda after: after.coins, shop))

        def good(token, price):
            def pay(referee):
                shop.coins -= price + shop.mood

            return Choice(
                token, Message(token), play=pay, outcome=costing(price, shop.price), warning=shop.warning
            )

        goods = Menu("What?", [lambda: good("silk", shop.silk), lambda: good("lace", shop.lace)])
        cheapest = costing(min(shop.silk, shop.lace), "from {n} coins")
        return Menu("Well?", [lambda: Choice("buy", Message(shop.buy), then=lambda: goods, outcome=cheapest)])

    def evaluate(self, shop, seat):
        return shop.coins

    def components_at(self, shop):
        return {"silk": shop.on_the_shelf}

    def topic(self, shop):
        return ""

    def status(self, shop):
        return ""


def planned():
    """A step that buys silk for 3 coins, as it comes back from the store."""
    decision = Decision(Shopping(), Shop(), 0)
    move = decision.as_shown(Step(decision.menu).follow(["buy", "silk"]))
    return STORED.validate_json(STORED.dump_json(replace(decision.new_step(), moves=(move,))))


def verdict(caution, step=None, **changes):
    return follow(Decision(Shopping(), Shop(**changes), 0), [step or planned()], caution)


@pytest.mark.parametrize("caution", CAUTIOUS)
@pytest.mark.parametrize(
    "changes",
    [{"buy": "Purchase", "price": "pay {n}"}, {"buy": "Kaufen", "price": "{n} Münzen"}, {"lace": 1}],
    ids=["reworded", "in another language", "another good is cheaper"],
)
def test_what_leaves_the_move_as_it_was_stops_no_plan(caution, changes):
    assert verdict(caution, mood=0.5, **changes).move.path == ("buy", "silk")


@pytest.mark.parametrize("caution", CAUTIOUS)
@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        (
            {"silk": 4},
            "“Buy › silk: from 3 coins · 3 coins” has changed. It is now “Buy › silk: from 3 coins · 4 coins”.",
        ),
        ({"warning": "It is torn."}, "“Buy › silk” now has a warning. It is torn."),
        ({"on_the_shelf": "grey silk"}, "“Buy › silk” names a place where something else stands now."),
    ],
)
def test_a_change_for_the_worse_stops_all_but_the_bold(caution, changes, reason):
    stopped = verdict(caution, **changes)
    assert (stopped.move, str(stopped.reason)) == (None, reason)
    assert verdict(Caution.BOLD, **changes).move


def test_a_change_for_the_better_stops_only_the_careful():
    assert [bool(verdict(caution, silk=2).move) for caution in CAUTIOUS] == [False, True]


@pytest.mark.parametrize("caution", CAUTIOUS)
@pytest.mark.parametrize(
    ("change", "played"),
    [("another drawer is free", True), ("its drawer is dearer", False), ("another tile", False)],
)
def test_a_tile_in_rococo_is_taken_unless_that_purchase_has_changed(caution, change, played):
    """A drawer's last tile is free, one of two costs 1 Livre, and one of three or four costs 2."""
    table = Rococo()
    drawers = table.state.drawers
    spare, drawers[0][2:] = drawers[0][2:], [None, None]
    decision = Decision(table.game, table.state, 0)
    move = decision.as_shown(Step(decision.menu).follow(["couturier", "acquire", "a1", "keep"]))
    step = replace(decision.new_step(), moves=(move,))
    if change == "another drawer is free":
        drawers[1][1:] = [None] * 3
    elif change == "its drawer is dearer":
        drawers[0][2:] = spare
    else:
        drawers[0][0] = spare[0]
    assert bool(follow(Decision(table.game, table.state, 0), [step], caution).move) == played


@pytest.mark.parametrize("caution", CAUTIOUS)
def test_a_move_that_was_stored_in_english_is_played_unless_it_is_worse(caution):
    stored = STORED.dump_python(planned(), mode="json")
    stored["moves"] = [
        {"path": ["buy", "silk"], "words": "Get › Silk", "effects": ["pay 3"], "details": ["It is red."]}
        | {"things": ["red silk"], "warning": "", "gain": -3.0}
    ]
    step = STORED.validate_python(stored)
    assert [bool(verdict(caution, step, silk=price).move) for price in (3, 4)] == [True, False]


async def test_the_plans_that_the_last_release_stored_still_play(tmp_path):
    database = Database(tmp_path / "old.db")
    database.path.write_bytes(gzip.decompress((Path(__file__).parents[2] / "stored/7.db.gz").read_bytes()))
    await database.open()
    try:
        tables, stuck = Tables(database), {}
        for table in await tables.directory.tables_in(1):
            for number, seat in enumerate(table.seats):
                if seat.plan.steps:
                    copy = PlanEditor(await tables.loader.open(table), number).copy()
                    stuck[table.game, number] = str(copy.next_move.reason)
        assert len({game for game, _ in stuck}) == 5
        assert stuck == dict.fromkeys(stuck, "")
    finally:
        await database.close()
