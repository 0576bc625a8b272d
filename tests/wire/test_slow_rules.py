"""Rules that run on, whatever the cause, cost only their own table. The deadlines need a real clock."""

from tests.support.wire.host import until
from tests.support.wire.people import Party, answer_to
from tests.support.wire.world import words

SPINNING = """
from pathlib import Path
from engines.games import GAMES

rules = type(GAMES["peloponnes"])

def spinning(usual):
    def call(*arguments):
        if Path("spin").exists():
            Path("spinning").touch()
            while True:
                pass
        return usual(*arguments)
    return call

rules.{method} = spinning(rules.{method})
"""


async def test_while_one_tables_rules_spin_another_table_plays_and_then_they_are_cut_off(discord, host):
    host.prelude += SPINNING.format(method="play")
    await host.start()
    stuck = await Party(discord, "peloponnes", [11, 12]).open()
    other = await Party(discord, "peloponnes", [13, 14]).open()
    await host.settled()
    [mover], before = stuck.awaited, host.rows("SELECT revision FROM tables")
    (host.folder / "spin").touch()
    move = await stuck.slash(mover, "move", move="pass")
    await until((host.folder / "spinning").exists)
    (host.folder / "spin").unlink()
    assert "✓" in words(await answer_to(await other.slash(other.awaited[0], "move", move="pass")))
    assert not move.answers
    assert "The rules took too long over that, so nothing was changed" in words(await answer_to(move))
    assert host.rows("SELECT revision FROM tables")[0] == before[0]
    assert "✓" in words(await answer_to(await stuck.slash(mover, "move", move="pass")))
