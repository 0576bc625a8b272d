"""A short key for a path, for custom ids and suggestions, which hold only 100 characters."""

import base64
import hashlib
from collections.abc import Iterable
from functools import lru_cache

from engines.core.errors import OutOfDate
from engines.core.messages import Message
from engines.core.walking import Step

WIDTH = 5


def path_key(path: Iterable[str]) -> str:
    """Five characters a token. They are a hash of the token, so a key does not depend on the menu's order."""
    return "".join(map(_token_key, path))


@lru_cache(maxsize=4096)
def _token_key(token: str) -> str:
    return base64.b32encode(hashlib.sha256(token.encode()).digest())[:WIDTH].decode().lower()


def follow_key(step: Step, key: str) -> Step:
    for start in range(0, len(key), WIDTH):
        part = key[start : start + WIDTH]
        found = [choice for choice in step.choices() if _token_key(choice.token) == part]
        if len(found) != 1:
            raise OutOfDate(Message("That choice is no longer on offer."))
        step = step.take(found[0])
    return step
