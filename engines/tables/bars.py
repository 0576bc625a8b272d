"""Who may not take a seat at a running table, including people who have asked to be forgotten."""

import hmac
import secrets

from engines.core.errors import Refusal
from engines.store.models import Table

_KEY_BYTES = 16
# So short that trying every possible id finds a crowd, yet a stranger matches only once in four billion.
_DIGEST_BYTES = 4


def _mark(key: bytes, user_id: int) -> bytes:
    return key + hmac.digest(key, str(user_id).encode(), "sha256")[:_DIGEST_BYTES]


def new_mark(user_id: int) -> bytes:
    """Knows the person again without holding their id. Its key is random, so no two marks can be matched."""
    return _mark(secrets.token_bytes(_KEY_BYTES), user_id)


def is_mark_of(mark: bytes, user_id: int) -> bool:
    return mark == _mark(mark[:_KEY_BYTES], user_id)


def bar_forgotten(table: Table, user_id: int) -> None:
    """Bars the person from every seat without keeping their id."""
    table.forgotten.append(new_mark(user_id))


def check(table: Table, seat: int, user_id: int) -> None:
    """Refuses someone who is barred from the seat."""
    if table.barred.get(user_id, seat) is None:
        raise Refusal(
            "Someone whom the host or a moderator has removed from this game cannot sit in it again, "
            "and nor can that moderator."
        )
    if table.barred.get(user_id, seat) != seat:
        raise Refusal(
            "Someone who has held another seat in this game has seen its secrets, and cannot take this one."
        )
    if any(is_mark_of(mark, user_id) for mark in table.forgotten):
        raise Refusal(
            "Someone who used /forget-me after a part in this game cannot sit in it again. Other games are open."
        )
