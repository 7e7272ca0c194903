"""The server's settings. Each is a SAYSO_* variable."""

import difflib
import os
from pathlib import Path
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field, HttpUrl, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.errors import StartError, causes

MIB = 1024 * 1024
DATABASE_CONNECTIONS = 10
POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")


def _is_long(key: SecretStr) -> SecretStr:
    text = key.get_secret_value()
    if len(text) < 32 or not all("!" <= char <= "~" for char in text):
        raise ValueError("must be 32 or more ASCII characters, without spaces")
    return key


LongSecret = Annotated[SecretStr, AfterValidator(_is_long)]


class Variables(BaseSettings):
    """Settings that are read from SAYSO_* variables. A feature with its own subclasses this."""

    model_config = SettingsConfigDict(env_prefix="SAYSO_", env_ignore_empty=True, frozen=True)
    open_prefixes: ClassVar[tuple[str, ...]] = ()
    """Any variable that begins with one of these is the feature's too, which reads it by itself."""

    def check_for_serving(self) -> None:
        """Raises a `StartError` if a server must not start with these.

        A command may need only some of them.
        """


V = TypeVar("V", bound=Variables)


class Settings(Variables):
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65535)] = 8420
    workers: Annotated[int, Field(ge=1, le=64)] = 1
    data_dir: Path = Path("sayso-data")
    policy: Path | None = None
    database_url: SecretStr | None = None
    database_connections: Annotated[int, Field(ge=3, le=1000)] = DATABASE_CONNECTIONS
    admin_key: LongSecret | None = None
    digest_key: LongSecret | None = None
    receipt_key: LongSecret | None = None
    log_format: Literal["json", "text"] | None = None
    public_url: HttpUrl | None = None

    max_argument_bytes: PositiveInt = MIB
    max_argument_depth: Annotated[int, Field(ge=1, le=200)] = 64
    max_result_bytes: PositiveInt = 16 * MIB
    max_state_bytes: PositiveInt = 32 * MIB
    max_pending_calls: PositiveInt = 10_000
    flood_calls: Annotated[int, Field(ge=0, le=1_000_000)] = 100
    max_buffered_bytes: PositiveInt = 128 * MIB
    max_waiters: PositiveInt = 20_000

    @field_validator("database_url")
    @classmethod
    def _is_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        scheme, _, rest = url.get_secret_value().partition("://")
        if scheme not in POSTGRES_SCHEMES:
            raise ValueError("must start with postgresql://; leave it unset for SQLite")
        return SecretStr(f"postgresql://{rest}")

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / "sayso.db"

    @property
    def base_path(self) -> str:
        """The path under which a proxy serves it, such as `/sayso`. Mostly it is empty."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""

    @property
    def url(self) -> str:
        """Where people reach this service."""
        if self.public_url:
            return str(self.public_url).rstrip("/")
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def variable(setting: str) -> str:
    return f"SAYSO_{setting.upper()}"


def misspelt_variables() -> list[str]:
    """A line for each SAYSO_* variable that is no setting, but is close to one."""
    known = [variable(name) for kind in Variables.__subclasses__() for name in kind.model_fields]
    known += ["SAYSO_URL", "SAYSO_KEY", "SAYSO_LEASE_SECONDS", "SAYSO_NEW_KEY"]
    prefixes = tuple(prefix for kind in Variables.__subclasses__() for prefix in kind.open_prefixes)
    ours = (name for name in os.environ if name.startswith("SAYSO_"))
    unknown = (name for name in ours if name.upper() not in known and not name.upper().startswith(prefixes))
    return [
        f"{name} is not a setting, and is ignored. Did you mean {close}?"
        for name in unknown
        for close in difflib.get_close_matches(name, known, n=1, cutoff=0.8)
    ]


def check_all_settings() -> None:
    """Checks the settings of every feature that has been imported."""
    for kind in Variables.__subclasses__():
        load_settings(kind).check_for_serving()


def load_settings(kind: type[V]) -> V:
    try:
        return kind()
    except ValidationError as error:
        setting, cause = causes(error)[0]
        raise StartError(f"{variable(setting)}: {cause}" if setting else cause) from None
