"""Keeps the simulated server between starts, as JSON files beside the playground's database."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from simcord.backend.models import Channel, Guild, GuildEmoji, Message, User

from engines.core.errors import Refusal

T = TypeVar("T")
_BYTES_AS_TEXT = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


@dataclass
class SavedServer:
    """Everything but the messages."""

    application_id: int
    bot_id: int
    users: dict[int, User]
    guilds: dict[int, Guild]
    channels: dict[int, Channel]
    emoji: dict[int, GuildEmoji]
    emoji_pictures: dict[int, str]
    seconds_skipped: float


@with_config(_BYTES_AS_TEXT)
@dataclass
class SavedMessage:
    message: Message
    files: dict[str, bytes] = field(default_factory=dict)  # by address


_SERVER, _MESSAGE = TypeAdapter(SavedServer), TypeAdapter(SavedMessage)


class Folder:
    """Each change is written before the bot hears of it, so even a killed playground goes on where it was."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._server = path / "server.json"
        self.database = path / "playground.db"

    def load_server(self) -> SavedServer | None:
        return _read(self._server, _SERVER) if self._server.exists() else None

    def load_messages(self) -> list[SavedMessage]:
        """The messages, oldest first."""
        saved = (_read(file, _MESSAGE) for file in self._path.glob("message-*.json"))
        return sorted(saved, key=lambda each: each.message.id)

    def save_server(self, server: SavedServer) -> None:
        _write(self._server, _SERVER.dump_json(server))

    def save_message(self, saved: SavedMessage) -> None:
        _write(self._file_of(saved.message), _MESSAGE.dump_json(saved))

    def delete_message(self, message: Message) -> None:
        self._file_of(message).unlink(missing_ok=True)

    def clear(self) -> None:
        """Deletes the playground's own files. The server goes first: without it, the next start clears the rest."""
        database = (Path(f"{self.database}{ending}") for ending in ("", "-wal", "-shm", ".witness"))
        for file in (self._server, *database, *self._path.glob("message-*.json")):
            file.unlink(missing_ok=True)

    def _file_of(self, message: Message) -> Path:
        return self._path / f"message-{message.id}.json"


def _read(file: Path, shape: TypeAdapter[T]) -> T:
    try:
        return shape.validate_json(file.read_bytes())
    except ValidationError:
        raise Refusal(
            f"{file} is damaged, or is not the playground's. Move it away, or name another place with --folder."
        ) from None


def _write(file: Path, data: bytes) -> None:
    unfinished = file.with_suffix(".unfinished")
    unfinished.write_bytes(data)
    unfinished.replace(file)
