"""Limits that a new pack must keep. Stored packs are exempt, so limits can be added and tightened."""

from collections.abc import Callable, Sized
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, ValidationInfo, model_validator
from pydantic_core import CoreSchema, core_schema

NEW = "new"  # the context in which a pack that someone brings is validated


@dataclass(frozen=True, slots=True)
class UpTo:
    """Annotates a number, a list or a text with its limit. Refusals and a workbook's help both state it."""

    most: int

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_wrap_validator_function(self._check, handler(source))

    def _check(self, given: Any, read: Callable[[Any], Any], info: ValidationInfo) -> Any:
        if info.context != NEW:
            return read(given)
        if isinstance(given, list):  # before its entries are read, since each could bring several faults
            check_total(len(given), self.most, "entries")
        value = read(given)
        if isinstance(value, Sized):
            check_total(len(value), self.most, "characters")
        elif value > self.most:
            raise ValueError(f"{value:,} is more than the limit of {self.most:,}")
        return value


def check_total(total: int, most: int, things: str) -> None:
    if total > most:
        raise ValueError(f"there are {total:,} {things}, and the limit is {most:,}")


def when_new(check: Callable[[Any], None]) -> Any:
    """Makes a record's method a check of new packs only. It raises ValueError with the cause."""

    def validator(record: Any, info: ValidationInfo) -> Any:
        if info.context == NEW:
            check(record)
        return record

    return model_validator(mode="after")(validator)
