"""What a commit is made of. The writes of one change apply together, or not at all.

Every write but an `Append` or a `Hint` has a guard. If one fails the commit "misses": nothing is written,
and the caller reads again and decides again.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress
from operator import is_not
from typing import Any, NamedTuple, Protocol

from sqlalchemy import Table

Row = Mapping[str, Any]


class Insert(NamedTuple):
    """Misses if a row with any of its unique keys exists. A change holds at most one."""

    table: Table
    values: Row


class Update(NamedTuple):
    """Changes a row and raises its version by one. The commit fails unless the row is still at `version`."""

    table: Table
    id: str
    version: int
    values: Row


class Precondition(NamedTuple):
    """Writes nothing, but misses unless the row's `column` holds `value` at the commit."""

    table: Table
    id: str
    column: str
    value: object


class Unless(NamedTuple):
    """Writes nothing, but misses if the row exists and its `column` holds `value`.

    It takes no lock, so it may not see a change that commits while this one is under way.
    """

    table: Table
    id: str
    column: str
    value: object


class Cleared(NamedTuple):
    """Writes nothing, but misses unless the process with this token may grant. See `app.continuity`."""

    token: str


class Hint(NamedTuple):
    """Writes nothing, but tells the other processes of a topic. Only where `Database.takes_hints`."""

    topic: str


class Append(NamedTuple):
    """A new row that cannot conflict, such as an event."""

    table: Table
    values: Row


Write = Insert | Update | Precondition | Unless | Cleared | Hint | Append
AtomicWrites = Sequence[Write]


class Versioned(Protocol):
    """A named tuple whose fields are columns."""

    @property
    def id(self) -> str: ...
    @property
    def version(self) -> int: ...
    @property
    def _fields(self) -> tuple[str, ...]: ...
    def __iter__(self) -> Iterator[Any]: ...


def put(table: Table, before: Versioned | None, after: Versioned, **more: object) -> Insert | Update:
    """The write that turns `before` into `after`. Unchanged columns, which may be large, are not sent."""
    if before is None:
        return Insert(table, dict(zip(after._fields, after, strict=True), **more))
    # Identity, not equality: Python holds that 1 == True and 129 == 129.0.
    changed = compress(zip(after._fields, after, strict=True), map(is_not, before, after))
    return Update(table, before.id, before.version, dict(changed, **more))
