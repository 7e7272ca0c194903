"""The digest keys that came before the present one. Old digests are in the log, so they stay as they are.

A retired key only recognises what was made with it. It is stored encrypted under the present key.
"""

import hmac
from base64 import urlsafe_b64encode
from typing import NamedTuple

import sqlalchemy as sa
from cryptography.fernet import Fernet, InvalidToken

from app.db.database import Database
from app.errors import StartError
from app.models import CALLS, SECRET_FINGERPRINTS
from app.models.principals import RETIRED_KEYS
from app.values.secrets import fingerprint


class Retired(NamedTuple):
    keys: tuple[bytes, ...] = ()
    lost_up_to: str = ""
    """Calls up to this id may have digests under a key that is lost."""


async def read_retired(database: Database, present: bytes) -> Retired:
    rows = await database.rows(sa.select(RETIRED_KEYS))
    try:
        keys = tuple(_cipher(present).decrypt(row["sealed"]) for row in rows if row["sealed"])
    except InvalidToken:
        raise StartError("the table retired_keys does not go with this digest key") from None
    return Retired(keys, max((row["last_call"] for row in rows if not row["sealed"]), default=""))


def retire(connection: sa.Connection, known: tuple[bytes, ...], new: bytes) -> None:
    """Retires the recorded key. It and the earlier ones count as lost, unless they are among `known`."""
    recorded = sa.select(SECRET_FINGERPRINTS.c.fingerprint).filter_by(id="digest").scalar_subquery()
    last_call = sa.select(sa.func.coalesce(sa.func.max(CALLS.c.id), "")).scalar_subquery()
    connection.execute(sa.insert(RETIRED_KEYS).values(id=recorded, last_call=last_call))
    connection.execute(sa.update(RETIRED_KEYS).values(sealed=None))
    for key in known:
        row = sa.update(RETIRED_KEYS).filter_by(id=fingerprint(key.decode()))
        connection.execute(row.values(sealed=_cipher(new).encrypt(key).decode()))


def _cipher(key: bytes) -> Fernet:
    return Fernet(urlsafe_b64encode(hmac.digest(key, b"retired keys", "sha256")))
