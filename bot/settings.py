"""Configuration, from the environment or a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LOOPBACK = "127.0.0.1"

LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda v: v.strip().upper())
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TABLEKEEPER_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Path("data/tablekeeper.db")
    log_level: LogLevel = "INFO"
    monitor_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    discord_api: HttpUrl | None = None

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()
