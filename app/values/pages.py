"""One page of a list."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

MAX_PAGE_BYTES = 32 * 1024 * 1024
BATCH_BYTES = 4 * 1024 * 1024


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next_cursor: str | None


def page_of(found: Sequence[T], limit: int, cursor: Callable[[T], str]) -> Page[T]:
    """Cuts a page from `found`, which holds one item more than `limit` if there is a further page."""
    return Page(list(found[:limit]), cursor(found[limit - 1]) if len(found) > limit else None)


def fitting(rows: Sequence[Mapping[str, Any]], limit: int, cursor: Callable[[Any], str]) -> Page[str]:
    """The ids of as many rows as fit in a page by their `size`, and always of the first."""
    fit = sum(total <= MAX_PAGE_BYTES for total in accumulate(row["size"] for row in rows))
    page = page_of(rows, max(1, min(limit, fit)), cursor)
    return Page([row["id"] for row in page.items], page.next_cursor)


def in_batches(rows: Iterable[Mapping[str, Any]], limit: int) -> Iterator[list[str]]:
    """The rows' ids in batches that can be held in memory, by their `size`. A larger row goes alone."""
    batch: list[str] = []
    size = 0
    for row in rows:
        if batch and (len(batch) == limit or size + row["size"] > BATCH_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(row["id"])
        size += row["size"]
    if batch:
        yield batch
