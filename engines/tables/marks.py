"""A mark is a salted hash of a person's id. It recognises someone whose id may no longer be stored."""

import hmac
import secrets

_KEY_BYTES = 16
# Short enough that a search of all possible ids finds many, yet a stranger matches only once in four billion.
_DIGEST_BYTES = 4


def _mark(key: bytes, user_id: int) -> bytes:
    return key + hmac.digest(key, str(user_id).encode(), "sha256")[:_DIGEST_BYTES]


def new_mark(user_id: int) -> bytes:
    """Each mark has its own random key, so two marks of one person cannot be matched."""
    return _mark(secrets.token_bytes(_KEY_BYTES), user_id)


def is_mark_of(mark: bytes, user_id: int) -> bool:
    return mark == _mark(mark[:_KEY_BYTES], user_id)
