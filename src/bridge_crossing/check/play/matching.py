"""Looks a program's output up in the languages' tables of known errors."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

_Meaning = TypeVar("_Meaning")


def first_match(
    output: str, tables: Iterable[Mapping[str, _Meaning]]
) -> tuple[_Meaning | None, tuple[str, ...]]:
    """Return the value and the groups of the first pattern that the output has."""
    for table in tables:
        for pattern, meaning in table.items():
            if found := re.search(pattern, output):
                return meaning, found.groups()
    return None, ()
