"""Logs a bug under a reference that the host can search for, without revealing a game's secrets."""

import logging
import secrets
import traceback


def report(log: logging.Logger, what: str, error: BaseException) -> str:
    """Returns a reference. An exception's message can quote a hand, so only its type and stack are logged."""
    reference = secrets.token_hex(4)
    stack = "".join([*traceback.format_tb(error.__traceback__), *getattr(error, "remote_stack", ())])
    log.error("%s, reference %s\n%s%s", what, reference, stack, type(error).__name__)
    return reference
