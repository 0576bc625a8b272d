from itertools import combinations

from bot.delivery.roster import Roster
from engines.store.peers import Peers, Shards

PROCESSES = ([0, 1], [2], [3, 4, 5])


class Seeing(Peers):
    shared = True

    async def hold(self, count, own, *, connected):
        return self.shards


async def rosters(claimed, connected):
    peers = Seeing()
    peers.shards = Shards(*(frozenset(n for own in each for n in own) for each in (claimed, connected)))
    found = [Roster(peers, 6, own) for own in claimed]
    for roster in found:
        await roster.roll_call(connected=True)
    return found, peers


async def test_whoever_is_away_each_server_has_one_process_and_together_they_keep_to_the_limit():
    for claimed in (each for size in (1, 2, 3) for each in combinations(PROCESSES, size)):
        for connected in (each for size in range(4) for each in combinations(claimed, size)):
            found, _ = await rosters(claimed, connected)
            for shard in range(6):
                [serving] = [
                    own for own, each in zip(claimed, found, strict=True) if each.serves(shard << 22)
                ]
                assert shard in serving or not any(shard in own for own in connected)
            assert sum(each.leads for each in found) == 1
            assert (
                45 < sum(each.share_of(50) for each in found) <= 48
            )  # two are left for a newcomer to log in


async def test_a_share_falls_at_once_and_rises_only_when_the_others_last_second_has_passed():
    (roster, *_), peers = await rosters(PROCESSES, PROCESSES)
    crowd, peers.shards, shares = peers.shards, Shards(frozenset({0, 1}), frozenset({0, 1})), []
    for _ in range(3):
        await roster.roll_call(connected=True)
        shares.append(roster.share_of(62))
    peers.shards = crowd
    await roster.roll_call(connected=True)
    assert [*shares, roster.share_of(62)] == [20, 20, 60, 20]
