import hashlib
import hmac
from collections import Counter

from engines.core.chance import SealedChance


def test_live_draws_follow_the_documented_construction():
    chance = SealedChance(b"seed", drawn=5)
    digests = [hmac.new(b"seed", bytes(7) + bytes([n]), hashlib.sha256).hexdigest() for n in (5, 6)]
    expected = [(6, int(digests[0], 16) % 6), (1000, int(digests[1], 16) % 1000)]
    assert [(6, chance.below(6)), (1000, chance.below(1000))] == expected == chance.outcomes
    assert chance.drawn == 7


def test_a_die_is_fair():
    chance = SealedChance(b"seed")
    rolls = Counter(chance.below(6) for _ in range(6000))
    assert sorted(rolls) == [0, 1, 2, 3, 4, 5]
    assert all(900 < times < 1100 for times in rolls.values())
