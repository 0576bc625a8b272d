"""Retrying a change when another process saved the same row first."""

from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from engines.core.errors import Conflict

P = ParamSpec("P")
T = TypeVar("T")
_TRIES = 5


def retried(change: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Tries the change again after a `Conflict`. It must read a fresh copy each time that it is called."""

    @wraps(change)
    async def trying(*arguments: P.args, **named: P.kwargs) -> T:
        for _ in range(_TRIES - 1):
            with suppress(Conflict):
                return await change(*arguments, **named)
        return await change(*arguments, **named)

    return trying
