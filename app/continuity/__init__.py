"""Stops granting when the database has lost a write, as a failover or a restore can make it do.

A database that has gone back in time shows a call that has run as approved, or not at all. So:

1. Every commit tells its process which *instance* of the database took it, and the process keeps its last
   events (`app.db.acknowledged`). A restart, a failover and a restore each make a new instance. The process
   also knows the newest sealed head, and leaves that in the data folder (`remembered`).
2. Each serving process has a row in `processes` (`roll`). Once a second it looks for what it knows of in the
   database (`losses`). If all is there it *vouches*: it writes the instance's name in its row.
3. A grant commits only under the guard `Cleared`, which the database itself checks: this process has vouched
   for this very instance, and nobody has halted. So no grant can slip in before a check. The same
   guard is on whatever ends a call as not run, such as an expiry, since its claim may have been lost.
4. On a new instance a process uses that guard only once every other row has vouched too, since the lost write
   may be another's. Whoever finds a loss *halts* all of them, in the row `lineage` and in its data folder.
5. A process that does not vouch may have died with the only knowledge of a loss. After a mere restart of the
   database it is not waited for long. But if PostgreSQL's identity or timeline has changed, it is a halt.

A write's survival proves that of all earlier ones, since PostgreSQL replays its log in order. That is why a
few events stand for all, and why the row of a process that has ended can simply be deleted.

docs/how-to/operations/back-up-and-restore.md says what this does not detect.
"""
