"""Configuration, from the environment or a `.env` file in the working directory."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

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
    database: Path = Path("data/tablekeeper.db")
    log_level: LogLevel = "INFO"

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()
