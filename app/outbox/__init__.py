"""Durable delivery to the outside world. It knows no destination.

A channel returns `delivery.enqueue(...)` rows, which commit with the change that caused them.
Every process runs an `Outbox`; there is no leader. It hands each delivery to the `Sender` of its channel.

A delivery's "subject" is what it is about, such as a call. Its "party" is whose traffic it is, such as an
agent. Each destination has one queue, from which deliveries go in batches.

Guarantees
    At least once. A delivery keeps its id through every attempt, so a receiver can drop repeats.
    One process at a time sends to a destination: it leases the destination's queue for one batch.
    Two deliveries with one subject never share a batch, and so are never in flight together.
    The pause after a send and a Retry-After are stored on the queue, and bind every process.
    A batch goes to the parties after the one served last, so a backlog delays only its own party.
    One party's deliveries go in the order in which they fell due. A retry goes to the back.
    Queues do not wait for one another. Choosing a batch costs a few index steps, whatever is queued.

Clocks
    Times come from the processes' clocks, not the database's. A clock that is ahead by more than
    a sixth of the lease can take a queue early, which costs a duplicate and never a loss.
    A lease, a pause or a retry that began in the future lasts its length from when it is seen (`future`).

Crashes
    A lease lasts 12 seconds and is renewed while sends are in flight. A process that cannot renew
    cancels its sends. After a crash the lease lapses, and any process sends the batch again.
    The queue's version guards each outcome, so a process that wakes up late records nothing;
    but a request that it had already put on the wire can still arrive.
"""
