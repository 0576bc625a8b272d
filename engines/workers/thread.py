"""A thread for the event loop's calls. A move makes twenty, and an executor takes half as long again over each trip."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Request = tuple[Callable[[], Any], asyncio.Future[Any]]


class CallThread:
    """Runs calls in their order. Cancelling an answer does not stop its call."""

    def __init__(self, name: str) -> None:
        self._requests = SimpleQueue[_Request | None]()
        threading.Thread(target=self._serve, name=name, daemon=True).start()

    def run(self, call: Callable[[], T]) -> asyncio.Future[T]:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._requests.put((call, answer))
        return answer

    def stop(self) -> None:
        """Ends the thread after the calls that it has been given."""
        self._requests.put(None)

    def _serve(self) -> None:
        while request := self._requests.get():
            _answer(*request)
            del request  # or it would keep its answer in memory until the next


def _answer(call: Callable[[], T], answer: asyncio.Future[T]) -> None:
    result: T | None = None
    failure: BaseException | None = None
    try:
        result = call()
    except StopIteration as error:  # a future refuses it, and would then wait for ever
        failure = RuntimeError("the call raised StopIteration").with_traceback(error.__traceback__)
    except BaseException as error:
        failure = error
    with suppress(RuntimeError):  # the loop has closed
        answer.get_loop().call_soon_threadsafe(_settle, answer, result, failure)


def _settle(answer: asyncio.Future[Any], result: object, failure: BaseException | None) -> None:
    if answer.cancelled():
        return
    if failure is None:
        answer.set_result(result)
    else:
        answer.set_exception(failure)
