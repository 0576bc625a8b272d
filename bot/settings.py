"""Configuration, from the environment or a `.env` file in the working directory."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from engines.store import location

LOOPBACK = "127.0.0.1"

LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda v: v.strip().upper())
]


def _shard_numbers(given: object) -> object:
    """Reads a list such as `0-2, 5`."""
    if not isinstance(given, str):
        return given
    numbers: set[int] = set()
    for part in given.split(","):
        found = re.fullmatch(r"\s*(\d{1,4})\s*(?:-\s*(\d{1,4})\s*)?", part)
        if not found or not (span := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise ValueError("give numbers or ranges, such as 0 or 0-3,8")
        numbers.update(span)
    return sorted(numbers)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TABLEKEEPER_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Annotated[location.Location, AfterValidator(location.parse)] = Field(
        default=Path("data/tablekeeper.db"), repr=False
    )
    log_level: LogLevel = "INFO"
    monitor_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    discord_api: HttpUrl | None = None
    backups: Annotated[int, Field(ge=0)] = 7
    backup_folder: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    workers: Annotated[int, Field(ge=1, le=64)] | None = None
    global_limit: Annotated[int, Field(ge=1)] = 50
    shard_count: Annotated[int, Field(ge=1, le=4096)] | None = None
    shards: Annotated[tuple[Annotated[int, Field(ge=0)], ...], NoDecode, BeforeValidator(_shard_numbers)] = ()

    @field_validator("shards")
    @classmethod
    def _fit_the_count(cls, shards: tuple[int, ...], others: ValidationInfo) -> tuple[int, ...]:
        count = others.data.get("shard_count") or 0
        if shards and max(shards) >= count:
            raise ValueError(
                f"shards count from 0, so TABLEKEEPER_SHARD_COUNT must be {max(shards) + 1} or more"
            )
        if 0 < len(shards) < count and isinstance(others.data.get("database"), Path):
            raise ValueError("only processes on PostgreSQL can share the shards")
        return shards

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def backups_at(self) -> Path | None:
        """The folder of the daily backups, if any are made. On PostgreSQL it has to be named."""
        beside = self.database.parent / "backups" if isinstance(self.database, Path) else None
        return (self.backup_folder or beside) if self.backups else None
