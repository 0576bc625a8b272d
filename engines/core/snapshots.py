"""Saves a state as JSON and loads it again. A table opens from its snapshot, never by replay."""

from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, PlainSerializer, PlainValidator, TypeAdapter, ValidationInfo

from engines.core.game import AnyGame
from engines.core.messages import Message, Text
from engines.core.packs import Pack

T = TypeVar("T")


def _component(name: str, info: ValidationInfo) -> object:
    assert isinstance(info.context, Pack)
    try:
        return info.context.component(name)
    except KeyError:
        raise ValueError(f"the pack has no “{name}”") from None


# In a state, `Ref[Tile]` is a tile of the pack, and `ThePack[MyPack]` the pack itself.
Ref = Annotated[T, PlainValidator(_component), PlainSerializer(lambda component: component.id)]
ThePack = Annotated[T, PlainValidator(lambda _, info: info.context), PlainSerializer(lambda _: None)]


class NewerFormat(Exception):
    """The data was written by a later release, so this one neither reads nor changes it."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class _Snapshot(BaseModel):
    format: int
    state: dict[str, Any]


@cache
def _adapter(game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(game.state_type)


def _opening(game: AnyGame) -> str:
    return f'{{"format":{len(game.upgrades) + 1},"state":'


def save(game: AnyGame, state: object) -> str:
    return f"{_opening(game)}{_adapter(game).dump_json(state).decode()}}}"


def load(game: AnyGame, pack: Pack, text: str) -> Any:
    if text.startswith(opening := _opening(game)):  # it needs no upgrade, so one pass will do
        return _adapter(game).validate_json(text[len(opening) : -1], context=pack)
    snapshot = _Snapshot.model_validate_json(text)
    if snapshot.format > len(game.upgrades) + 1:
        raise NewerFormat(
            Message("This {game} game was saved by a newer release of tablekeeper.", game=game.title)
        )
    for upgrade in game.upgrades[snapshot.format - 1 :]:
        upgrade(snapshot.state)
    return _adapter(game).validate_python(snapshot.state, context=pack)
