"""Follows imports, calls or anything else that leads from one thing to others."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")


def reachable(
    starts: Iterable[_Item], leads_of: Callable[[_Item], Iterable[_Item]]
) -> Iterator[_Item]:
    """Yield the starts and all that they lead to, each once and the nearest first."""
    queue, seen = list(starts), set()
    for item in queue:  # This list grows as the leads are followed.
        if item not in seen:
            seen.add(item)
            yield item
            queue += leads_of(item)
