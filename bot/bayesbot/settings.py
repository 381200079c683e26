"""What a host can set, in the environment or in `.env`."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    bayesbot_database: str = Field(
        default_factory=lambda: str(user_data_path("bayesbot", appauthor=False) / "bayesbot.db"), repr=False
    )
    bayesbot_banks: Path | None = None
