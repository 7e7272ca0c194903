"""What a step of the wall clock may do. No process can know which of two readings is the true one.

1. A brief step is not followed at all (`app.values.clock`), so it leaves no wrong time behind. Meanwhile
   nothing is granted that has expired by either reading (`times.latest_now`).
2. A step forward that lasts is followed, but is not counted as time that has passed for a limit, a rejection
   or retention (`times.ago`).
3. After a step back, or a start on a wrong clock, some stored times lie in the future. They are never moved,
   since this process's clock may be the wrong one. Instead it times what they began on a stopwatch, from
   when it first sees them (`timers`). So a lease or an approval ends late by that much, and never early.
   The outbox does the same for its queues, and limits keep a second date for each charge.
4. Look-ups are put in order by the log, and never by their times (`app.calls.facts.order`).
"""
