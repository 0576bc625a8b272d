"""Editions of a game's rules. A table keeps the one it was opened with, so a correction changes no running game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic_core import CoreSchema, core_schema

from engines.core.errors import Refusal
from engines.core.messages import Message, Text


@dataclass(frozen=True, slots=True)
class Edition:
    """One edition of a game's rules.

    A game's subclass adds a flag for each way in which an earlier edition's rules differ.
    """

    number: int
    # For players: how it differs from the newest edition, which the rulebook describes.
    differences: tuple[Text, ...] = ()


E = TypeVar("E", bound=Edition)


def find_edition(editions: Sequence[E], number: int | None) -> E:
    """The edition with that number or, without a number, the newest."""
    if number is None:
        return editions[-1]
    if not 1 <= number <= len(editions):
        raise Refusal(
            Message(
                "I do not know edition {n} of these rules. This release of tablekeeper goes up to {newest}.",
                n=number,
                newest=len(editions),
            )
        )
    return editions[number - 1]


@dataclass(frozen=True)
class SavedByNumber:
    """In a state, `Annotated[Edition, SavedByNumber(EDITIONS)]` is an edition that is saved as its number."""

    editions: Sequence[Edition]

    def __get_pydantic_core_schema__(self, source: object, handler: Callable[..., Any]) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda number: find_edition(self.editions, number),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda edition: edition.number),
        )


def mark_first_edition(state: dict[str, Any]) -> None:
    """The upgrade of a state that was saved while its game had one edition only."""
    state["edition"] = 1
