"""Changes the name under which the log is signed, and replaces the service's keys."""

from app.audit.notes import Signer
from app.audit.sealer import Sealer
from app.audit.tree import Damaged
from app.config import LongSecret, Variables, load_settings, variable
from app.core import Core, given_keys, open_core
from app.errors import StartError
from app.events import OPERATOR, Event, EventType
from app.identity.keyring import key_path, read_secret, staged_path
from app.maintenance.digest_key import Replaced, replace_digest_key
from app.maintenance.key_change import check_no_server_runs, log_new_key, record_key
from app.unit_of_work import ChangeSet
from app.values.times import utcnow


class _Given(Variables):
    new_key: LongSecret | None = None


async def begin_origin(
    core: Core, why: str, signer: Signer | None = None, *, knows_last_key: bool = True
) -> None:
    """The log goes on from the same events, under a name that has never signed any other head."""
    sealer = core.sealed_log.sealer
    last = await sealer.stored_head()
    signer = (signer or sealer.signer).renamed()
    details = {
        "why": why,
        "key": signer.verifier_key,
        "last_key": sealer.signer.verifier_key if knows_last_key else None,
        "last_head": last.note,
    }
    await core.unit_of_work.commit(
        ChangeSet(events=[Event(EventType.AUDIT_ORIGIN_BEGUN, utcnow(), OPERATOR, None, details)])
    )
    if not await sealer.seal_as(signer):
        raise StartError("a server is still using this database: stop them all, and run this again")


async def rotate_key(core: Core, name: str) -> Replaced | None:
    """Replaces one of the three keys.

    Safe to run again if it is cut short: the new key is on disk before anything depends on it.
    """
    given = load_settings(_Given).new_key
    in_variable = given_keys(core.settings)[name]
    if bool(given) != bool(in_variable):
        raise StartError(f"set SAYSO_NEW_KEY if, and only if, the key is in {variable(f'{name}_key')}")
    await check_no_server_runs(core.database)
    path = key_path(core.settings, name)
    staged = staged_path(path)
    secret = given.get_secret_value() if given else read_secret(staged, create=True)
    if name == "log":
        try:
            await begin_origin(core, "key rotated", Signer(secret.encode()))
        except Damaged:
            # Unless this raises too, an earlier try got as far as signing with the new key.
            await Sealer(core.database, core.wakeups, Signer(secret.encode())).stored_head()
    replaced, old = None, core.secrets
    if name == "digest":
        async with open_core(core.settings, old._replace(digest=secret.encode())) as renewed:
            replaced = await replace_digest_key(renewed, (old.digest, *old.retired.keys))
    else:
        await core.database.transact(lambda connection: record_key(connection, name, secret))
    if not given:
        staged.replace(path)
    await log_new_key(core, name)
    return replaced
