"""The check of a pack builds the real panels, and does not blame the pack for a bug."""

import re

import pytest
from discord import SelectOption, ui

from bot.cli.main import main
from bot.features.packs import check
from bot.messages import limits
from bot.messages.post import Post
from engines.core.errors import BadPack, Illegal
from engines.games import GAMES
from engines.tables import packs, trial_games
from tests.support.packs import changed, hand_of


@pytest.mark.parametrize(
    ("key", "changes", "said"),
    [
        ("wroth", {"factions.0.abilities.0.id": "mine"}, "two choices that Discord cannot tell apart, “Mine"),
        (
            "rococo",
            hand_of(19, 20),
            "Pick .* 1[0-9][0-9] characters in a button’s hidden id, and Discord’s limit is 100",
        ),
    ],
)
def test_the_panels_show_what_the_limits_are_there_to_stop(key, changes, said):
    with pytest.raises(BadPack, match=said):
        check.check_panels(GAMES[key], packs.parse(GAMES[key], changed(key, changes)))


def test_the_longest_move_that_a_pack_allows_fits_a_button():
    assert check.check_pack(changed("rococo", hand_of(8, 16) | {"numbers.rounds": 2})) == "rococo"


@pytest.mark.parametrize("key", ["wroth", "empires", "playmobattle"])
def test_every_faction_and_every_value_of_a_setting_is_played(key):
    game, pack = GAMES[key], GAMES[key].house_pack
    setups = [game.complete(pack, setup) for setup in trial_games.setups(game, pack)]
    assert {key for setup in setups for key in setup.factions} >= {f.key for f in game.factions(pack)}
    for setting in game.settings(pack):
        assert {setup.options[setting.key] for setup in setups} == {value.key for value in setting.values}


def listed(*values):
    return ui.ActionRow(ui.Select(custom_id="x", options=[SelectOption(label="A", value=v) for v in values]))


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (["x"] * 41, "more than Discord’s limit of 40 components"),
        (["x" * 2000, "x" * 2001], "4,001 characters, and Discord’s limit is 4,000"),
        ([listed("a", "a")], "two choices that Discord cannot tell apart, “A” and “A”"),
        ([listed(*map(str, range(26)))], "26 entries in a list, and Discord’s limit is 25"),
        ([listed("a" * 101)], "101 characters in an entry’s value, and Discord’s limit is 100"),
        ([listed()], "a list with too few entries to pick from"),
    ],
)
def test_each_of_discords_limits_is_checked(parts, said):
    assert list(map(str, limits.breaches(Post(parts)))) == [f"It has {said}."]


@pytest.mark.parametrize("key", GAMES)
def test_every_house_pack_passes_the_whole_check(key):
    assert check.check_pack(GAMES[key].house_pack_text) == key


@pytest.mark.parametrize("bug", [IndexError("a secret"), Illegal("No.")])
@pytest.mark.parametrize("command", [["pack", "check"], ["sim", "peloponnes", "--pack"]])
def test_a_bug_in_a_trial_game_is_logged_and_not_blamed_on_the_pack(
    bug, command, tmp_path, monkeypatch, capsys, caplog
):
    def broken(*_):
        raise bug

    game, file = GAMES["peloponnes"], tmp_path / "own.toml"
    file.write_text(game.house_pack_text, encoding="utf-8")
    monkeypatch.setattr(type(game), "play", broken)
    assert main([*command, str(file)]) == 1
    told = re.search(r"a fault in tablekeeper, not in the pack. Reference: (\w+)", capsys.readouterr().err)
    assert f"reference {told[1]}" in caplog.text
