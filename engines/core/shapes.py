"""What each field of a pack may hold, read off its schema. Error messages and workbooks are both made from this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel

from engines.core.limits import UpTo
from engines.core.words import count, listing


class ShapeKind(Enum):
    NUMBER = "number"
    FLAG = "flag"
    WORD = "word"  # one of `words`
    TEXT = "text"
    LIST = "list"  # of the one shape in `parts`
    RECORD = "record"  # with `fields`
    ONE_OF = "one of"  # the records in `parts`, told apart by their first field


class Notation(NamedTuple):
    """What one kind of file calls a flag's values, and a record."""

    flag: str
    record: str


TOML, WORKBOOK = Notation("true or false", "a table"), Notation("yes or no", "an effect")


@dataclass(frozen=True, slots=True)
class Shape:
    kind: ShapeKind
    least: int | None = None  # of a number, or of a length
    most: int | None = None
    words: tuple[str, ...] = ()
    parts: tuple["Shape", ...] = ()
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    model: type | None = None  # of a record
    needed: bool = False  # in its record
    one_is_enough: bool = False  # a list of one may be written as that one
    meaning: str = ""  # from the field's description, where bounds cannot say what is allowed

    @property
    def item(self) -> "Shape":
        return self.parts[0]

    @property
    def key(self) -> str:
        return next(iter(self.fields))

    def allowed(self, notation: Notation = TOML) -> str:
        """What a value of this shape may be, in English, as a pack's fields are.

        >>> shape_of(Literal["sell", "rent"]).allowed(), shape_of(tuple[bool, bool]).allowed()
        ('sell or rent', 'a list of 2, each true or false')
        """
        match self.kind:
            case ShapeKind.NUMBER:
                if self.meaning or not self._range:
                    return self.meaning or "a whole number"
                return f"a whole number {'' if self.least == self.most else 'from '}{self._range}"
            case ShapeKind.FLAG:
                return "true" if self.words else notation.flag
            case ShapeKind.WORD:
                return listing(self.words, "or")
            case ShapeKind.TEXT:
                length = f" of {self.least or 0} to {count(self.most, 'character')}" if self.most else ""
                return self.meaning or f"text{length}"
            case ShapeKind.LIST if self.one_is_enough:
                return f"one or more of {listing(self.item.words)}"
            case ShapeKind.LIST:
                each = "" if self.item.kind is ShapeKind.RECORD else f", each {self.item.allowed(notation)}"
                return f"a list of {self._range or 'any length'}{each}"
            case ShapeKind.RECORD:
                return f"{notation.record} with {listing(self.fields)}"
            case ShapeKind.ONE_OF:
                return f"{notation.record} with exactly one of {listing((part.key for part in self.parts), 'or')}"

    @property
    def _range(self) -> str:
        if self.most is None:
            return f"{self.least} up" if self.least else ""
        return str(self.most) if self.least == self.most else f"{self.least or 0} to {self.most}"


@cache
def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _limited(shape_of(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        parts = [shape_of(argument) for argument in arguments if argument is not NoneType]
        if len(parts) > 1 and parts[-1].kind is ShapeKind.LIST:
            return replace(parts[-1], one_is_enough=True)
        return Shape(ShapeKind.ONE_OF, parts=tuple(parts)) if len(parts) > 1 else parts[0]
    if origin is Literal:
        return Shape(
            ShapeKind.FLAG if arguments[0] is True else ShapeKind.WORD, words=tuple(map(str, arguments))
        )
    if origin in (tuple, list):
        length = None if origin is list or arguments[-1] is ... else len(arguments)
        return Shape(ShapeKind.LIST, length, length, parts=(shape_of(arguments[0]),))
    if origin is dict:
        return Shape(
            ShapeKind.RECORD, fields=dict.fromkeys(shape_of(arguments[0]).words, shape_of(arguments[1]))
        )
    if issubclass(annotation, BaseModel):
        fields = {
            name: replace(_limited(shape_of(info.annotation), [info]), needed=info.is_required())
            for name, info in annotation.model_fields.items()
        }
        return Shape(ShapeKind.RECORD, fields=fields, model=annotation)
    if issubclass(annotation, tuple):
        hints = get_type_hints(annotation, include_extras=True)
        return Shape(
            ShapeKind.RECORD, fields={name: shape_of(hint) for name, hint in hints.items()}, model=annotation
        )
    if issubclass(annotation, Enum):
        return Shape(ShapeKind.WORD, words=tuple(str(member.value) for member in annotation))
    return Shape({bool: ShapeKind.FLAG, int: ShapeKind.NUMBER}.get(annotation, ShapeKind.TEXT))


def _limited(shape: Shape, limits: Iterable[Any]) -> Shape:
    for limit in limits:
        shape = _limited(shape, getattr(limit, "metadata", ()))
        least = getattr(limit, "ge", getattr(limit, "min_length", shape.least))
        most = getattr(limit, "le", getattr(limit, "max_length", shape.most))
        most = limit.most if isinstance(limit, UpTo) else most
        shape = replace(
            shape, least=least, most=most, meaning=getattr(limit, "description", None) or shape.meaning
        )
    return shape


def plain(value: object) -> Any:
    """Any part of a pack as its file would hold it, without the fields that have their defaults."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields.items()
        given = (name for name, info in fields if info.is_required() or getattr(value, name) != info.default)
        return {name: plain(getattr(value, name)) for name in given}
    if isinstance(value, dict):
        return {plain(key): plain(part) for key, part in value.items()}
    if isinstance(value, tuple | list):
        names = getattr(value, "_fields", None)
        parts = [plain(part) for part in value]
        return {name: part for name, part in zip(names, parts, strict=True) if part} if names else parts
    return value.value if isinstance(value, Enum) else value
