"""Every typed move that the docs show is played. A new example fails here until it is given a position."""

import re
from pathlib import Path

import pytest

from engines.core.walking import first_move
from engines.games.peloponnes.pack import Disaster
from engines.games.peloponnes.state import Stage
from engines.games.playmobattle.state import Phase as ShopPhase
from tests.engines.games.empires.table import Empires
from tests.engines.games.peloponnes import table as peloponnes
from tests.engines.games.playmobattle.table import Shop
from tests.engines.games.rococo import table as rococo
from tests.engines.games.wroth.table import CRAG, FEN, MOOR, SHORES, Wroth

DOCS = Path(__file__).parents[3] / "docs"
BUNDLED = [page.stem for page in (DOCS / "games").glob("*.md")]


def quoted_in(page, heading):
    """All that one section of a page has in backticks."""
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(r"`([^`]+)`", text.split(f"\n## {heading}\n")[1].split("\n## ")[0])


def documented():
    found = {(key, text) for key in BUNDLED for text in quoted_in(f"games/{key}.md", "Typed moves")}
    found |= {("peloponnes", text) for text in quoted_in("playing.md", "Moves") if text[0].isalnum()}
    return sorted(found)


def after(game, *moves):
    for move in moves:
        game.play(game.due[0], move)
    return game


# Peloponnes


def auction():
    return peloponnes.Table({"coins": 9}, {"coins": 9}).auction("acropolis meadow orchard", "walls")


def doomed_bid():
    table = peloponnes.Table({"coins": 8, "lands": "meadow"}, {}).auction("quarry well")
    table.begun = "bid quarry 2"
    return table


def city(stage, **fields):
    return peloponnes.Table(fields, {}).run(stage)


def earthquake():
    own = {"buildings": "well market shrine", "wood": 3, "stone": 3}
    return peloponnes.Table(own).strike(Disaster.EARTHQUAKE)


PELOPONNES = {
    ("bid acropolis 7", "bid acropolis 6", "Acropolis 6", "acro 6", "buy walls", "pass"): auction,
    ("confirm",): doomed_bid,
    ("move meadow", "withdraw"): lambda: after(auction(), "bid orchard 2", "bid orchard 3"),
    ("build", "later", "give up"): lambda: city(Stage.PLACEMENT, won="walls", stone=1, luxury=3),
    ("wood", "coins"): lambda: city(Stage.INCOME, buildings="harbour"),
    ("keep all", "lose well lose market keep the rest"): earthquake,
    ("feed 2",): lambda: city(Stage.SUPPLY, inhabitants=6, food=3, luxury=5),
    ("finish walls", "remove walls"): lambda: city(
        Stage.SUPPLY, buildings="walls", unfinished="walls", stone=2
    ),
    ("sparta",): lambda: peloponnes.Game(1),
}


# Rococo


def shop():
    table = rococo.Table("couturier cutter stitcher runner sweeper", window="rose-gown", livre=30, lace=1)
    table.shop.rack = [table["tile-28"]]
    table.drawer(2, 3, 21, 4)
    table.state.for_hire = [table["draper"]]
    return table


ROCOCO = {
    ("cutter runner sweeper",): rococo.Game,
    (
        "runner acquire b2 keep",
        "cutter tailor rose gown sell",
        "couturier hire draper",
        "stitcher favor",
        "cutter tailor rose gown rent royal hall thimble",
        "sweeper fund firework 13",
    ): shop,
    ("a3 lace", "skip"): lambda: after(shop(), "runner no action"),
}


# Wroth


def turn(faction="thorn", dice=("maneuver", "extend", "battle", "mine"), eye="assault"):
    game = Wroth(faction, "tide", "forge").acting(*dice, eye=eye, corra=3)
    return game.put(0, SHORES, 4).put(0, CRAG, 3).put(0, FEN, 1).put(1, MOOR, 2).put(2, MOOR, 2)


WROTH = {
    ("fair winds",): lambda: Wroth("tide", "ash"),
    ("maneuver",): lambda: Wroth("tide", "ash").pick_feats(),
    (
        "move shores crag 2",
        "deploy 2",
        "extend crag 2",
        "battle moor 1 tide",
        "mine",
        "waste battle",
        "assault moor 2 tide",
        "sprout crag 1",
        "exodus battle mine shores crag 3",
    ): turn,
    ("double extend fen 2", "end"): lambda: after(turn(eye="double"), "extend crag 2"),
    ("buy drake spire",): lambda: turn("ash"),
    ("tide",): lambda: after(turn("ash"), "buy drake moor"),
    ("moor 2", "done"): lambda: after(turn().put(0, SHORES, 2), "exodus battle mine shores crag 3"),
}


# Playground Empires


def building(place, tile):
    """The map is built until the place is on offer."""
    game = Empires(building="build")
    while place not in game.open(game.due[0]):
        game.game.play(game.state, first_move(game.step(game.due[0])), game.referee)
    game.state.tile = game[tile]
    return game


def recruiting():
    game = Empires().bare().give(0, "bake-sale", "tattle")
    game.empires[0].popularity = 12
    return game


def drawn_a_plan_with_the_recruits():
    """The last to finish is asked once more, since they may want to play the plan."""
    game = Empires().bare().do(*["0 throwers 0 sluggers 0 plans"] * 3)
    game.load("bake-sale")
    return game.do("0 throwers 0 sluggers 1 plan")


def marching():
    game = Empires().bare().lay(b2="hill").put(0, b2="TT", c2="SS", b1="LSSS").put(1, b3="S")
    return game.give(0, "box-fort").moving()


def battles():
    """Ann has marched into two battles, and both sides want to be asked everything."""
    game = Empires().bare().put(0, b2="SST", b4="SS", c3="").put(1, b3="SST", b5="S").give(0, "dogpile")
    return game.order(0, ask=True).order(1, ask=True).moving().do("b2 b3 all", "b4 b5 all", "end")


def battle(*rolls):
    return battles().roll(*rolls).do("b3 fight", "no card")


def between_moves():
    game = marching()
    game.seat = 1
    return game


EMPIRES = {
    ("a3",): lambda: building("a3", "sandbox"),
    ("b5 outward",): lambda: building("b5", "mud"),
    ("1 thrower 2 sluggers 0 plans", "buy plan", "bake sale", "discard tattle"): recruiting,
    ("done",): drawn_a_plan_with_the_recruits,
    (
        "bombard b2 b3",
        "box fort b2",
        "c2 b1 all",
        "b1 a1 some 1 leader 2 sluggers",
        "end",
        "orders retreat never",
    ): marching,
    ("b3 fight", "b3 to the end", "b3 dogpile"): battles,
    ("no card",): lambda: battles().do("b3 fight"),
    ("usual",): lambda: battle(8, 1),
    ("b2 all", "stay"): lambda: battle(1, 1, 1, 1, 1, 1),
    ("mode ask me",): between_moves,
}


# Playmobattle


def shelf(b3="9999", **setup):
    """C2 is wide, so that it touches both B3 and D1."""
    return Shop("S 1111", "1111 1111 1111", f"1111 1111 {b3}", "1111 1511/w4", "1111/w4 1111", **setup)


def buying():
    return shelf().playing("a3", "d1", phase=ShopPhase.RECRUITMENT, money=20)


def outbidding():
    """Bob has bought the mercenary B3, and the next round has begun."""
    shop = shelf("1111/$20/sale6").playing("a3", "c2", phase=ShopPhase.RECRUITMENT, money=30)
    shop.do("pass", "b3").next_round()
    while shop.state.phase is not ShopPhase.RECRUITMENT or shop.due != [0]:
        shop.do("pass")
    return shop


def activating():
    return shelf().playing("b3", "c2 s1")


def reporting(*owned):
    return shelf(options={"customers": "reported"}).playing(*owned)


def reporting_on_anothers_move():
    shop = reporting("a1", "c2").do("a1 collect")
    assert shop.due == [1]
    shop.seat = 0
    return shop


PLAYMOBATTLE = {
    ("b3", "pass"): buying,
    ("b3 15",): outbidding,
    ("b3 collect", "b3 strike c2", "b3 move a1 lock", "b3 focus combat 4", "b3 topple s1"): activating,
    ("evade c2 d1", "intimidate c2 combat 3", "done"): lambda: activating().do("b3 collect"),
    ("b3 bought", "b3 moved c1"): reporting_on_anothers_move,
    ("customer b3 bought",): lambda: reporting("a1", "c2"),
}

POSITIONS = {
    key: {text: position for texts, position in own.items() for text in texts}
    for key, own in {
        "peloponnes": PELOPONNES,
        "rococo": ROCOCO,
        "wroth": WROTH,
        "empires": EMPIRES,
        "playmobattle": PLAYMOBATTLE,
    }.items()
}


@pytest.mark.parametrize(("key", "text"), documented())
def test_a_documented_move_is_played(key, text):
    """A position may name the `seat` that types, and the words that the example follows (`begun`)."""
    assert text in POSITIONS.get(key, ()), "give this example a position in which it is legal"
    game = POSITIONS[key][text]()
    game.play(getattr(game, "seat", game.due[0]), f"{getattr(game, 'begun', '')} {text}")
