"""Buttons stay posted for good, so every custom id of a release must still reach a handler, with its meaning."""

import pytest

from bot.client import create_bot
from bot.features.gm.controls import EndTable, ForceMove, RemovePlayer, ReplacePlayer, Rewind
from bot.features.league.controls import CreateLeague, ShowStandings
from bot.features.lobby.controls import Join, SetOption
from bot.features.move.controls import Choose, MyMove
from bot.features.plans.controls import EditPlan
from bot.features.review.controls import PlayOn, ShowMistake
from bot.features.table_actions.controls import Agree, Nudge, StepAway
from bot.interactions.router import Route
from bot.messages.controls import CustomId
from bot.settings import Settings

RELEASED_ACTIONS = """
new learn join leave add remove set faction start players seats invite uninvite nothanks move go pick sure
form fill why plan edit board text hand handtext dms log rules tables resign quit cancel settings rematch
hint since more undo pause resume halt void agree decline offer away take back nudge decide open here export
replay review mistakes moment playon daily forget privacy lobbies alerts queueform queue unqueue blocks
unblock history rivals past leaders leagueform leaguenew leagues league signup leaguequit withdraw standings
fixtures leaguerules leaguecancel gmban gmbans gmunban gmtables gmaudit gmreset
"""


@pytest.fixture(scope="module")
def router():
    return create_bot(Settings.model_construct()).app.router


def test_every_released_action_has_a_handler(router):
    assert [action for action in RELEASED_ACTIONS.split() if router.find(CustomId(action)) is None] == []


@pytest.mark.parametrize(
    ("posted", "meant"),
    [
        ("tk:go:7:12:1:2:abcde", Choose(7, revision=12, seat=1, key="abcde", page=2)),
        ("tk:go:7:12:1:0:abcde:f3", Choose(7, revision=12, seat=1, key="abcde", plan="f3")),
        ("tk:move:7:0:0:1:", MyMove(7, in_place=True)),
        ("tk:join:7:0:0:1:", Join(7, off_lobby=True)),
        ("tk:set:7:0:0:1:access", SetOption(7, setting="access", among_players=True)),
        ("tk:agree:7:12:0:0:", Agree(7, opened=12)),
        ("tk:away:7:0:0:1:", StepAway(7, asks_first=True)),
        ("tk:nudge:7:0:2:0:", Nudge(7, seat=2)),
        ("tk:edit:7:99:1:3:remove", EditPlan(7, stamp=99, seat=1, step=3, edit="remove")),
        ("tk:mistakes:7:0:1:2:", ShowMistake(7, seat=1, number=2)),
        ("tk:playon:7:30:1:1:", PlayOn(7, moves=30, seat=1, has_seat=True)),
        ("tk:leaguenew:0:0:1:8:", CreateLeague(repeats=True, division=8)),
        ("tk:standings:0:5:0:2:", ShowStandings(league=5, page=2)),
        ("tk:gm:7:0:0:0:end", EndTable(7)),
        ("tk:gm:7:12:0:0:force", ForceMove(7, revision=12)),
        ("tk:gm:7:0:0:9:rewind", Rewind(7, target=9)),
        ("tk:gm:7:4:1:2:remove", RemovePlayer(7, seat=1, tenure=2, lobby_revision=4)),
        ("tk:gm:7:0:1:2:replace-55", ReplacePlayer(7, seat=1, tenure=2, lobby_revision=0, newcomer_id="55")),
    ],
)
def test_a_released_custom_id_keeps_its_meaning(router, posted, meant):
    stored = CustomId.parse(posted)
    assert (router.find(stored).control.read(stored), str(meant)) == (meant, posted)


def test_two_features_cannot_claim_one_action(router):
    with pytest.raises(ValueError, match="Two handlers"):
        router.add(Route(Join, lambda reply, control: None))
