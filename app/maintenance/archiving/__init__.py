"""Moves ended calls from the database to a file, while the service runs.

1. `choosing` finds calls that nothing can still need, and each gets a row in `archived_calls`. That row stays
   for good, and a trigger refuses any new call with its agent, run and `call_id`.
2. `file` writes their events with the hashes that prove them, and reads the file back. Only then is its
   SHA-256 stored, without which the database lets no event go.
3. `dropping` deletes the calls in batches. Each is one transaction, with an `audit.archived` event that lists
   its indexes. A call that has changed since step 2 stays, and loses its row in `archived_calls`.

The tree is not touched, so every head and proof stays as it was. `operation` takes these steps, and takes
them up again after a crash.
"""
