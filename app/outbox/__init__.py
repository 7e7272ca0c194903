"""Durable delivery to the outside world. It knows no destination.

A subscriber returns `delivery.enqueue(...)` rows, which commit with the change that caused them.
Every process runs an `Outbox`; there is no leader. It hands each delivery to the `Sender` of its channel.

Guarantees
    At least once. A delivery keeps its id through every attempt, so a receiver can drop repeats.
    One process at a time sends to a destination: it leases the destination's lane for one turn.
    Two deliveries with one subject never share a turn, and so are never in flight together.
    The pause after a send and a Retry-After are stored on the lane, and bind every process.
    A turn goes to the parties after the one served last, so a backlog delays only its own party.
    One party's deliveries go in the order in which they fell due. A retry goes to the back.
    Lanes do not wait for one another. Choosing a turn costs a few index steps, whatever is queued.

Clocks
    Times come from the processes' clocks, not the database's. A clock that is ahead by more than
    a sixth of the lease can take a lane early, which costs a duplicate and never a loss.

Crashes
    A lease lasts 12 seconds and is renewed while sends are in flight. A process that cannot renew
    cancels its sends. After a crash the lease lapses, and any process sends the turn again.
    The lane's version guards each outcome, so a process that wakes up late records nothing;
    but a request that it had already put on the wire can still arrive.
"""
