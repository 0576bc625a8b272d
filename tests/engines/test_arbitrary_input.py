"""Whatever is typed or uploaded gives a clear refusal or a legal result, and changes no game."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.core import lookup, snapshots
from engines.core.errors import Refusal
from engines.core.setup import Setup
from engines.core.typed import read_move
from engines.games import GAMES
from engines.games.playmobattle import price_list
from engines.players.simulation import Match
from engines.tables import packs
from engines.tables.records import record
from tests.support.records import finished_record

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
JSON = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text(max_size=8)
    | st.lists(st.integers(-2, 9) | st.text(max_size=3), max_size=3)
)


@cache
def position(game):
    return Match(game, Setup(3), ["random"] * 3, 1).play(14).state


def spoiled(text):
    """The text with one stretch replaced."""
    pieces = st.text(max_size=6) | st.sampled_from(["0", "99", "-1", '""', "[]", "{}", "\n", ",", "1e9"])
    return st.builds(
        lambda at, cut, new: text[:at] + new + text[at + cut :],
        st.integers(0, len(text)),
        st.integers(0, 12),
        pieces,
    )


@every_game
@given(data=st.data())
def test_moves(game, data):
    state = position(game)
    menu, before = game.menu(state, game.due(state)[0]), snapshots.save(game, state)
    words = st.text(max_size=12) | st.sampled_from(
        [choice.token for choice in menu.choices()] + ["~", "1", "all", "…"]
    )
    text = " ".join(data.draw(st.lists(words, max_size=5)))
    with suppress(Refusal):
        assert not any(choice.blocked for choice in read_move(menu, text).taken)
    assert snapshots.save(game, state) == before


@every_game
@settings(max_examples=25)
@given(name=st.text(max_size=30))
def test_names_to_look_up(game, name):
    assert len(lookup.find(game, game.house_pack, name)) <= 3


@every_game
@settings(max_examples=40)
@given(data=st.data())
def test_packs(game, data):
    text = data.draw(spoiled(game.house_pack_text) | st.text())
    with suppress(Refusal):
        assert packs.parse(packs.game_of(text), text).game == game.key


@given(st.binary() | spoiled(price_list.TEMPLATE).map(str.encode) | st.binary().map(b"PK".__add__))
def test_shelves(data):
    with suppress(Refusal):
        game = GAMES["playmobattle"]
        assert packs.parse(game, game.upload.added_to(game.house_pack_text, data)).shelf


@settings(max_examples=80)
@given(data=st.data())
def test_records(data):
    original = finished_record("wroth")
    changed = json.loads(original)
    part = data.draw(
        st.sampled_from([changed, changed["setup"], *changed["entries"][:4], changed["entries"][-1]])
    )
    part[data.draw(st.sampled_from([*part, "target", "seat"]))] = data.draw(JSON)
    with suppress(Refusal):
        *_, last = record.replay(record.read(data.draw(st.just(json.dumps(changed).encode()) | st.binary())))
        assert last.entry.fingerprint == json.loads(original)["entries"][-1]["fingerprint"]
