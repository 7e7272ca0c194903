"""The service's own secrets. They live in the data folder or in variables, never in the database."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from pydantic import SecretStr

from app.config import Settings, variable
from app.db.database import Database
from app.db.writes import Insert, Row
from app.errors import StartError
from app.models import SECRET_FINGERPRINTS
from app.values.secrets import fingerprint


def key_path(settings: Settings, name: str) -> Path:
    return settings.data_dir / f"{name}.key"


def staged_path(key: Path) -> Path:
    """Where a new key waits until the database has taken it."""
    return key.with_suffix(".new")


async def load_secret(database: Database, settings: Settings, name: str, given: SecretStr | None) -> bytes:
    """The secret `name`, made on the first start. Refuses any but the one that the database last used."""
    path = key_path(settings, name)
    recorded = await database.get(SECRET_FINGERPRINTS, ("fingerprint",), id=name)
    secret = given.get_secret_value() if given else read_secret(path, create=recorded is None)
    if recorded is None:
        await database.commit([Insert(SECRET_FINGERPRINTS, {"id": name, "fingerprint": fingerprint(secret)})])
        recorded = await database.get(SECRET_FINGERPRINTS, ("fingerprint",), id=name)
    if recorded != {"fingerprint": fingerprint(secret)}:
        advice = _advice(name, path, recorded, in_variable=bool(given))
        raise StartError(f"this database needs another {name} key: {advice}")
    return secret.encode()


def _advice(name: str, path: Path, recorded: Row | None, *, in_variable: bool) -> str:
    """What to do about a key that is not the database's."""
    setting, staged = variable(f"{name}_key"), staged_path(path)
    if in_variable:
        step = f"set {setting} to the one that it last used"
    elif recorded == {"fingerprint": fingerprint(read_secret(staged, create=False))}:
        return f"a change of keys was cut short, so rename {staged} to {path}"
    else:
        step = f"copy the one that it last used to {path}, or set {setting} to its content"
    return f"{step}. If it is lost, see `sayso db recover-keys`"


def read_secret(path: Path, *, create: bool) -> str:
    try:
        if create:
            with FileLock(path.with_suffix(".lock")):
                if not path.exists():
                    _write(path, secrets.token_hex(32))
        return path.read_text("utf-8-sig").strip() if path.exists() else ""
    except (OSError, UnicodeError) as error:
        raise StartError(f"cannot use {path}: {error}") from error


def _write(path: Path, secret: str) -> None:
    """Writes a secret so that it is whole and on disk before the database comes to depend on it."""
    draft = path.with_suffix(".draft")
    draft.touch(0o600)
    with draft.open("w") as file:
        file.write(f"{secret}\n")
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
