"""What people write in their own words, such as notes and reports."""

import unicodedata

from engines.core.errors import Refusal
from engines.core.messages import Message


def tidy(typed: str, longest: int) -> str:
    r"""The words without blank lines or control characters. Refuses more than `longest` characters.

    >>> tidy(" Save  grain.\r\n\n\x00Bid low. ", 50)
    'Save grain.\nBid low.'
    """
    if len(typed) > longest:
        raise Refusal(
            Message("That is {n:,} characters, and the limit is {most:,}.", n=len(typed), most=longest)
        )
    kept = "".join(c for c in typed if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return "\n".join(" ".join(words) for line in kept.splitlines() if (words := line.split()))
