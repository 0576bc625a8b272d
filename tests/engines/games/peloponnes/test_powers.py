"""The powers of PEL-2, on tiles and on civilisations, and stacks with spare tiles."""

import tomllib

import pytest
import tomli_w

from bot.features.packs.check import check_pack
from engines.core.errors import BadPack
from engines.games import GAMES
from engines.games.peloponnes.kinds import Disaster
from engines.games.peloponnes.pack import Civilisation, Goods, Land
from engines.games.peloponnes.state import Stage
from engines.games.peloponnes.text import forecasts
from tests.engines.games.peloponnes.table import Game, Table, names

pytestmark = pytest.mark.rule("PEL-2")
GAME = GAMES["peloponnes"]


def leading(city, **powers):
    table = Table(city)
    table.cities[0].civilisation = Civilisation(
        id="own", name="Own", order=1, start=Goods(), income=Goods(), **powers
    )
    return table


@pytest.mark.parametrize(
    ("good", "held"), [("wood", (1, 0, 1, 1)), ("food", (0, 0, 2, 1)), ("coins", (0, 0, 1, 2))]
)
def test_an_income_of_the_owners_choice(good, held):
    table = Table({"buildings": "harbour"}, {}).run(Stage.INCOME)
    assert (table.due, table.open(0)) == ([0], ["wood", "stone", "food", "coins"])
    table.play(0, good)
    city = table.cities[0]
    assert ((city.wood, city.stone, city.food, city.coins), table.due) == (held, [])


@pytest.mark.rule("PEL-3")
def test_each_choice_is_its_own_and_a_full_store_gives_luxury():
    table = leading({"buildings": "harbour", "wood": 10}, choice=1).run(Stage.INCOME)
    table.play(0, "wood")
    table.play(0, "stone")
    assert (table.cities[0].luxury, table.cities[0].stone, table.due) == (1, 1, [])


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_a_loss_of_inhabitants_once(before, after):
    table = Table({"won": "stadium", "inhabitants": before, "coins": 1}).run(Stage.PLACEMENT, Stage.INCOME)
    table.play(0, "later")
    assert table.cities[0].inhabitants == after


@pytest.mark.rule("PEL-14")
def test_a_loss_each_round_comes_before_the_coins():
    for table in (
        Table({"lands": "highlands", "inhabitants": 6}),
        leading({"inhabitants": 6}, loses_each_round=1),
    ):
        assert (table.run(Stage.INCOME).cities[0].inhabitants, table.cities[0].coins) == (5, 2)
        assert "The city loses 1 inhabitant to" in table.told()


@pytest.mark.rule("PEL-12")
def test_freedom_from_the_row_of_lands():
    misfit = {"lands": "meadow", "won": "quarry"}
    assert names(Table(misfit).run(Stage.PLACEMENT).cities[0].lands) == ["meadow"]
    for table in (Table(misfit | {"buildings": "market"}), leading(misfit, any_land=True)):
        assert names(table.run(Stage.PLACEMENT).cities[0].lands) == ["meadow", "quarry"]


@pytest.mark.rule("PEL-12")
@pytest.mark.parametrize("power", [{"choice": 1}, {"any_land": True}])
def test_a_land_with_either_power_fits_before_and_after_any_other(power):
    wild = Land(id="wild", name="Wild", stack="A", minimum=1, prestige=1, terrain="hills", **power)
    table = Table({"lands": "meadow"})
    assert table.cities[0].fits(wild)
    table.cities[0].lands.append(wild)
    assert table.cities[0].fits(table["quarry"])


@pytest.mark.rule("PEL-19")
def test_protection_from_several_disasters():
    city = {"inhabitants": 6, "luxury": 4, "food": 3}
    for table in (Table(city | {"buildings": "sanctuary"}), leading(city, protects=["plague", "decline"])):
        for disaster in (Disaster.PLAGUE, Disaster.DECLINE, Disaster.DROUGHT):
            table.strike(disaster)
        assert (table.cities[0].inhabitants, table.cities[0].luxury, table.cities[0].food) == (6, 4, 2)


def test_an_offer_explains_its_powers():
    table = Table({"coins": 9}, {}).auction("harbour well", "stadium")
    harbour, _, stadium, _ = (str(choice.detail) for choice in table.step(0).choices())
    assert "1 of your choice each round (wood, stone, food or coins)" in harbour
    assert "you lose 1 inhabitant at once" in stadium


def with_expansion():
    """48 tiles and 14 civilisations, with every power on each kind of component."""
    data = tomllib.loads(GAME.house_pack_text)
    powers = [
        {"choice": 2},
        {"loses_once": 1},
        {"loses_each_round": 1},
        {"any_land": True},
        {"protects": list(Disaster)},
    ]
    for kind, more in (("buildings", 3), ("lands", 5), ("civilisations", 7)):
        for n, old in enumerate(data[kind][::-2][:more] if more < 7 else data[kind][:]):
            order = {"order": 8 + n} if "order" in old else {}
            data[kind].append(old | {"id": f"{old['id']}-2"} | powers[n % 5] | order)
    return tomli_w.dumps(data)


def test_a_box_with_its_expansions_can_be_entered_and_played():
    pack = GAME.pack_type.parse(text := with_expansion())
    assert (len(pack.tiles), len(pack.civilisations), check_pack(text)) == (48, 14, "peloponnes")


@pytest.mark.rule("PEL-5")
def test_with_spare_tiles_a_supply_mark_may_stay_in_the_stack():
    game = Game()
    assert str(forecasts.next_supply(game.state)) == "Next supply: round 4, 5 or 6."
    game.state.pack = GAME.pack_type.parse(with_expansion())
    assert str(forecasts.next_supply(game.state)) == "Next supply: perhaps round 4, 5 or 6."


def test_a_stack_that_is_short_or_that_no_round_uses_is_refused():
    with pytest.raises(BadPack, match="stack A has 14 tiles, and the rounds use 15"):
        GAME.pack_type.parse(GAME.house_pack_text.replace('stack = "A"', 'stack = "B"', 1))
    with pytest.raises(BadPack, match=r"is in stack “D”, which no round uses\. Use A, B or C"):
        GAME.pack_type.parse(with_expansion().replace('stack = "C"', 'stack = "D"', 1))
