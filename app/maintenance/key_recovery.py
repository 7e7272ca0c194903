"""Gives a database whose keys are lost new ones. docs/how-to/operations/rotate-keys.md has the costs."""

from functools import partial
from typing import NamedTuple

from app.audit.tree import Damaged
from app.config import Settings
from app.core import Secrets, given_keys, make_data_dir, open_core, prepare_database
from app.db import open_database
from app.errors import StartError
from app.identity.keyring import key_path, read_secret, staged_path
from app.maintenance.digest_key import Replaced, replace_digest_key
from app.maintenance.key_change import check_no_server_runs, log_new_key, record_key
from app.maintenance.key_rotation import begin_origin
from app.models import SECRET_FINGERPRINTS
from app.values.secrets import fingerprint


class Recovered(NamedTuple):
    digest: Replaced | None
    verifier_key: str


async def lost_keys(settings: Settings) -> list[str]:
    """The names of the keys that the database expects, and that are not here."""
    lost, database = [], open_database(settings)
    try:
        for name, given in given_keys(settings).items():
            recorded = await database.get(SECRET_FINGERPRINTS, ("fingerprint",), id=name)
            if recorded is None:
                raise StartError("no server has used this database, so it has no keys to lose")
            path = key_path(settings, name)
            secret = given.get_secret_value() if given else read_secret(path, create=False)
            if fingerprint(secret) == recorded["fingerprint"]:
                continue
            staged = staged_path(path)
            if not given and fingerprint(read_secret(staged, create=False)) == recorded["fingerprint"]:
                # An earlier try was cut short before its last step.
                staged.replace(path)
            elif secret and not given:
                raise StartError(f"{path} is not this database's key: move it away if the right one is lost")
            else:
                lost.append(name)
    finally:
        await database.close()
    return lost


async def recover_keys(settings: Settings, lost: list[str]) -> Recovered:
    """Safe to run again if it is cut short. A key in a variable is taken as the new one."""
    make_data_dir(settings)
    await prepare_database(settings)
    given = given_keys(settings)
    paths = {name: key_path(settings, name) for name in given}
    staged = {name: staged_path(paths[name]) for name in lost if not given[name]}
    keys = {
        name: secret.get_secret_value() if secret else read_secret(staged.get(name, paths[name]), create=True)
        for name, secret in given.items()
    }
    secrets, replaced = Secrets(keys["digest"].encode(), keys["receipt"].encode(), keys["log"].encode()), None
    async with open_core(settings, secrets) as core:
        await check_no_server_runs(core.database)
        sealer = core.sealed_log.sealer
        if "log" in lost:
            try:
                # An earlier try may have got as far as signing with the new key.
                await sealer.stored_head()
            except Damaged:
                await sealer.take_over()
                await begin_origin(core, "key lost", knows_last_key=False)
        for name in lost:
            if name == "digest":
                replaced = await replace_digest_key(core, known=())
            else:
                await core.database.transact(partial(record_key, name=name, secret=keys[name]))
            if name in staged:
                staged[name].replace(paths[name])
            restarted = replaced.restarted_limits if replaced and name == "digest" else None
            await log_new_key(core, name, lost=True, **({"restarted_limits": restarted} if restarted else {}))
        await sealer.seal()
        return Recovered(replaced, sealer.signer.verifier_key)
