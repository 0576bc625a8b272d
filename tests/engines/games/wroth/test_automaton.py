import pytest

from engines.core.errors import Refusal
from engines.games import GAMES
from engines.games.wroth.effects import Face
from engines.games.wroth.scenarios import Hold, Race
from tests.engines.games.wroth.table import CRAG, DUNES, FEN, MOOR, RUINS, SPIRE, WOOD, Wroth

pytestmark = pytest.mark.rule("WRO-26")
SCENARIOS = GAMES["wroth"].house_pack.scenarios
every_scenario = pytest.mark.parametrize("key", SCENARIOS)


def answer(game, face):
    """Ann wastes a die, and the automaton uses one."""
    game.armies[0].dice, game.armies[-1].dice = (Face.MINE,) * 2, (Face(face),)
    game.play(0, "waste mine")
    return game


def against(key, players=1):
    return Wroth(*[""] * players, mode=key).acting()


def test_alone_you_get_a_scenario_of_another_faction():
    for seed in range(10):
        game = Wroth("ash", seed=seed)
        assert game.state.scenario in game.armies[1].faction.scenarios
        assert game.armies[1].faction.id != "ash"
    with pytest.raises(Refusal, match="the automaton leads the Ash Riders"):
        Wroth("ash", mode="wildfire")


def test_it_has_more_dice_against_more_players():
    dice = [len(Wroth(*[""] * n, mode="wildfire").pick_feats().armies[-1].dice) for n in (1, 2, 3, 4)]
    assert dice == sorted(set(dice))


def test_its_target_is_the_cheapest_then_the_dearest_then_the_lowest():
    game = against("iron-road").put(0, CRAG, 2)
    assert answer(game, "maneuver").at(MOOR) == [0, 2]
    game.state.tokens = (*game.state.tokens[:4], game["throne"], *game.state.tokens[5:])
    assert answer(game, "maneuver").at(WOOD) == [0, 2]
    assert "The automaton adds 2 Smiths to Wood." in game.told()


def test_what_it_does_with_each_face():
    game = against("iron-road").put(1, SPIRE, 1).put(1, FEN, 3)
    assert answer(game, "extend").at(SPIRE) == [0, 3]
    assert answer(game, "mine").armies[1].elites(FEN)[0].kind is game["colossus"]
    assert answer(game, "battle").at(CRAG) == [0, 2]  # with nothing to hit
    assert answer(game.put(0, DUNES, 2), "battle").at(DUNES) == [1, 0]


def test_it_stays_a_threat():
    game = against("iron-road").put(0, CRAG, 2).put(1, CRAG, 1)
    game.state.round, reserve = 4, game.armies[1].reserve
    game.armies[0].dice = (Face.BATTLE, Face.MINE)
    game.play(0, "battle crag 1 forge")
    assert game.armies[1].reserve == reserve + 1
    assert answer(game, "maneuver").at(MOOR) == [0, 3]


def test_allies_count_together_and_cannot_hit_each_other():
    game = (
        against("wildfire", 2).put(0, CRAG, 1).put(1, CRAG, 2).put(2, CRAG, 2).put(0, FEN, 1).put(1, FEN, 1)
    )
    game.armies[0].dice = (Face.BATTLE,)
    assert (game.asks(0, "battle"), game.open(0, "battle crag")) == (["crag"], ["1 ash"])
    assert game.score() == [3, 2, 0]


@every_scenario
@pytest.mark.parametrize("players", [1, 3])
def test_a_scenario_sets_up_its_camps(key, players):
    (faction, scenario), foe = SCENARIOS[key], Wroth(*[""] * players, mode=key).armies[-1]
    assert foe.faction is faction
    camps = {region: foe.basics(region) for region in range(9) if foe.troops[region]}
    assert camps == dict.fromkeys(scenario.camps, scenario.garrison + players - 1)
    assert len(foe.pieces) == scenario.elites


@every_scenario
def test_a_scenario_is_won_by_its_goal(key):
    game, (faction, scenario) = against(key, 2), SCENARIOS[key]
    goal = scenario.goal
    if isinstance(goal, Race):
        game.armies[0].earned = (goal.race - 6, 0, 0, 0)
        game.put(1, CRAG, 1).score()
    elif isinstance(goal, Hold):
        for region in goal.hold:
            game.put(region % 2, region, 1)
        for _ in range(goal.scorings - 1):
            game.score()
    else:
        elite, game.state.progress = next(e for e in faction.elites if e.vitality < 3), goal.hunt + 1
        game.score()
        assert game.due
        game.acting("mine", eye="assault").put(0, CRAG, 1).put(2, CRAG, 0, elite.id)
        game.play(0, f"assault crag {elite.vitality} {elite.id}")
    assert game.due
    game.score()
    assert (game.due, game.game.result(game.state).winners) == ([], (0, 1))


@every_scenario
def test_a_scenario_is_lost_at_its_deadline(key):
    game = against(key, 2).put(2, CRAG, 1)
    game.armies[2].earned = (game.state.scenario.deadline - 1, 0, 0, 0)
    game.score()
    result = game.game.result(game.state)
    assert (game.due, result.winners) == ([], ())
    assert "the automaton wins" in str(result.verdict)


@every_scenario
def test_a_scenario_changes_a_rule_for_the_automaton(key):
    game, rule = against(key), SCENARIOS[key][1].rule
    if rule.wins_ties:
        assert game.put(0, RUINS, 1).put(1, RUINS, 1).score() == [0, 2]
    elif rule.dominion:
        assert game.put(1, RUINS, 1).score() == [0, 4]
    elif rule.attacked:
        assert answer(game.put(0, RUINS, 3).put(1, RUINS, 1), "battle").at(RUINS) == [2, 2]
    elif rule.boosts == "battle":
        assert answer(game.put(0, RUINS, 3).put(1, RUINS, 1), "battle").at(RUINS) == [1, 1]
    else:
        assert sum(answer(game.put(1, RUINS, 1), rule.boosts).armies[1].troops) == 1 + 3
