"""Content packs: every component and number of a game, as TOML checked by pydantic."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from engines.core import faults
from engines.core.errors import BadPack
from engines.core.faults import Fault
from engines.core.keys import path_key
from engines.core.limits import NEW, UpTo, when_new
from engines.core.messages import Joined, Message, Text
from engines.core.shapes import TOML, Notation, shape_of
from engines.core.words import shorten

MOST_BYTES, DEEPEST = 500_000, 12
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){50}""")


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("holds a character that cannot be shown")
    return text


_AN_ID = "up to 24 lower-case letters, digits and hyphens, starting with a letter"
Id = Annotated[str, Field(pattern=r"^[a-z][a-z0-9-]*$", max_length=24, description=_AN_ID)]
Name = Annotated[str, Field(min_length=1, max_length=32), AfterValidator(_printable)]
Icon = Annotated[str, UpTo(40)]
Amount = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]


class Record(BaseModel):
    """Part of a pack. A misspelt field is an error, never a default."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True)


class Component(Record):
    """A tile, card or faction. A state holds the object itself and is saved with its id."""

    # Ids that this kind of component may not have, because the game uses them as tokens in the same menus.
    reserved_ids: ClassVar[tuple[str, ...]] = ()

    id: Id
    name: Name

    # Components compare by identity: two tiles with equal fields are still two tiles.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    @classmethod
    def __pydantic_init_subclass__(cls, **more: Any) -> None:
        """Hashes each subclass by identity, since pydantic gives a frozen one a slow hash of all its fields."""
        cls.__hash__ = object.__hash__  # type: ignore[assignment, method-assign]

    @when_new
    def _id_is_free(self) -> None:
        if self.id in self.reserved_ids:
            raise ValueError(f"the game’s own moves use “{self.id}”. Give it another id")

    @when_new
    def _texts_can_be_shown(self) -> None:
        for text in vars(self).values():
            if isinstance(text, str):
                _printable("".join(text.split()))


class Pack(Record):
    # One function for each schema change that would break existing packs, oldest first. Each edits the data
    # in place, and stands for one step of `format`.
    upgrades: ClassVar[Sequence[Callable[[dict[str, Any]], None]]] = ()

    format: Annotated[int, Field(ge=1), UpTo(99)]
    game: Id
    name: Name

    @classmethod
    def upgraded(cls, data: dict[str, Any]) -> dict[str, Any]:
        """A pack's data in the newest format."""
        written, newest = data.get("format"), len(cls.upgrades) + 1
        if not isinstance(written, int) or written < 1 or written == newest:
            return data
        if written > newest:
            raise BadPack(
                Message(
                    "format: this release of tablekeeper reads formats up to {newest}, not {written}",
                    newest=newest,
                    written=written,
                )
            )
        data = deepcopy(data)
        try:
            for upgrade in cls.upgrades[written - 1 :]:
                upgrade(data)
        except (AttributeError, LookupError, TypeError):
            raise BadPack(Message("format: this is not a whole pack of format {n}", n=written)) from None
        return data | {"format": newest}

    @cached_property
    def components(self) -> dict[str, Component]:
        return {component.id: component for component in _components(self)}

    def component(self, key: str) -> Component:
        """The component that a saved state names. Raises KeyError if there is none."""
        return self.components[key]

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for repeated, times in Counter(component.id for component in _components(self)).items():
            if times > 1:
                raise ValueError(f"the id “{repeated}” is used {times} times")
        return self

    @when_new
    def _ids_have_keys_of_their_own(self) -> None:
        reserved = {token for component in self.components.values() for token in component.reserved_ids}
        owners = dict[str, str]()
        for token in (*sorted(reserved), *self.components):
            if (other := owners.setdefault(path_key([token]), token)) != token:
                raise ValueError(f"buttons cannot tell “{token}” from “{other}”. Give it another id")

    @classmethod
    def parse(cls, text: str, *, new: bool = False) -> Self:
        """The pack that the TOML describes.

        A `new` pack is one that someone brings. Unlike a stored one, it is held to `engines.core.limits`.
        """
        return cls.from_data(read_toml(text), new=new)

    @classmethod
    def from_data(cls, data: dict[str, Any], *, new: bool = False) -> Self:
        """The pack that the data describes."""
        data = cls.upgraded(data)
        try:
            return cls.model_validate(data, context=NEW if new else None)
        except ValidationError as error:
            raise BadPack(
                faults.summary(map(str, faults.explain(error, shape_of(cls), data, TOML)))
            ) from None

    @classmethod
    def faults_in(cls, data: dict[str, Any], notation: Notation, *, new: bool = False) -> list[Fault]:
        """The faults for which `from_data` would refuse the data, for a caller that lists them with its own."""
        data = cls.upgraded(data)
        try:
            cls.model_validate(data, context=NEW if new else None)
        except ValidationError as error:
            return faults.explain(error, shape_of(cls), data, notation)
        return []


def read_toml(text: str) -> dict[str, Any]:
    too_deep = BadPack(Message("The pack nests deeper than the limit of {n} levels.", n=DEEPEST))
    if _LONG_KEY.search(text):  # parsing a long dotted key takes quadratic time
        raise too_deep
    try:
        data = tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        invalid = Message("The pack is not valid TOML: {error}", error=str(error))
        raise BadPack(Joined([invalid, *_advice(text, error)], "\n")) from None
    level: list[Any] = [data]
    for _ in range(DEEPEST):
        level = [
            v
            for part in level
            for v in (part.values() if isinstance(part, dict) else part)
            if isinstance(v, dict | list)
        ]
    if level:
        raise too_deep
    return data


def _components(value: object) -> Iterator[Component]:
    if isinstance(value, Component):
        yield value
    if isinstance(value, Record):
        for field in type(value).model_fields:
            yield from _components(getattr(value, field))
    elif isinstance(value, tuple):
        for item in value:
            yield from _components(item)


def _advice(text: str, error: ValueError) -> Iterator[Text]:
    """The line at fault, and what is probably wrong with it. `tomllib` tells those only in its error's words."""
    found = re.search(r"line (\d+), column (\d+)", str(error))
    if not found:
        return
    line, column = text.split("\n")[int(found[1]) - 1], int(found[2]) - 1
    yield Message("Line {n}: {text}", n=int(found[1]), text=shorten(line[max(0, column - 30) :].strip(), 70))
    if re.search("[“”„‘’«»]", line[column:]):
        yield Message(
            'These are curly quotes. Use straight ones ("), and switch off smart quotes in your editor.'
        )
    elif "Invalid value" in str(error):
        yield Message(
            'A value is a number, true or false, text in straight quotes ("), a [list] or a {{table}}.'
        )
