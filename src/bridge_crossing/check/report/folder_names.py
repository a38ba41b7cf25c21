"""Tells a group's folders apart in their saved reports, with no path of the machine.

Both the id and the name go by the way from the folder of reports, so they last when a
whole group's folder is moved.
"""

import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize


def folder_id(folder: str, out: str) -> str:
    """Return an id that is the same however the folder's path is typed."""
    way = _way(os.path.realpath(folder), os.path.realpath(out))
    spelling = normalize("NFC", way.as_posix())
    return sha256(os.fsencode(spelling)).hexdigest()[:12]


def telling_names(
    folders: Mapping[str, str], earlier: Mapping[str, str], out: str
) -> dict[str, str]:
    """Name each folder by as much of its path's end as no other folder has.

    `folders` has each path by its id. `earlier` has the names in the saved reports.
    """
    steps = {key: name.split("/") for key, name in earlier.items()}
    least = {key: len(name) for key, name in steps.items()}  # A name never shrinks.
    steps |= {key: _steps_of(folder, out) for key, folder in folders.items()}
    names = {}
    for key in folders:
        own, length = steps[key], least.get(key, 1)
        others = [path for other, path in steps.items() if other != key]
        while length < len(own) and any(
            _end_alike(own, path, length) for path in others
        ):
            length += 1
        names[key] = "/".join(own[-length:])
    return names


def _end_alike(first: list[str], second: list[str], length: int) -> bool:
    return "/".join(first[-length:]).casefold() == "/".join(second[-length:]).casefold()


def _steps_of(folder: str, out: str) -> list[str]:
    """Return the end of a folder's path, below what it shares with that of `out`."""
    path = Path(os.path.abspath(folder))
    way = _way(str(path), os.path.abspath(out))
    steps = [step for step in way.parts if step not in ("..", way.anchor)]
    return steps or [path.name or "report"]


def _way(folder: str, out: str) -> Path:
    try:
        return Path(os.path.relpath(folder, out))
    except ValueError:  # The two are on different Windows drives.
        return Path(folder)
