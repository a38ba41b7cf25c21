"""Names a group's folders in their saved reports, with no path of the machine.

A report keeps its name wherever its folder, or the folder of reports, has moved. A name
grows longer only to tell its folder from another that is still there.
"""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from unicodedata import normalize

from ..project.files import real_path
from .table import Row

Steps = tuple[str, ...]


def folder_id(folder: Path, out: Path) -> str:
    """Return the way from the reports to a folder, with each name on it hashed."""
    return "/".join(map(_hashed, _way(folder, out).parts))


def telling_names(
    folders: Sequence[str], saved: Sequence[Row], out: Path
) -> dict[Path, str]:
    """Return the name of each folder, by its real path."""
    # A link goes by its own name, which is the one that the user knows.
    typed = {real_path(folder): Path(os.path.abspath(folder)) for folder in folders}
    names: dict[Path, Steps] = {}
    for folder, path in typed.items():
        own: set[Steps] = set()
        taken = set(names.values())
        for row in saved:
            name = tuple(row.folder.split("/"))
            if _key(name[-1:]) == _key([path.name]):
                is_own = _folder_of(row, folder, out) == folder
                (own if is_own else taken).add(name)
        rivals = [other.parts for other in typed.values() if other != path]
        names[folder] = _name_of(path, out, set(map(_key, own)), taken, rivals)
    return {folder: "/".join(name) for folder, name in names.items()}


def _name_of(
    path: Path, out: Path, own: set[str], taken: set[Steps], rivals: list[Steps]
) -> Steps:
    """Return the end of a path that its report has, or else the shortest that tells.

    `own` and `taken` have the names of this folder's reports, and those of others.
    `rivals` has the paths of the other folders that are checked with it.
    """
    steps = path.parts[1:]
    ends = [steps[start:] for start in range(len(steps))]
    unused = [end for end in ends if _key(end) not in map(_key, taken)]
    if kept := [end for end in unused if _key(end) in own]:
        return kept[0]
    # A folder that holds the reports too is the mentor's, and is named only at need.
    longest = sum(step != ".." for step in _way(path, out).parts)
    for end in reversed(unused):
        others = (_key(other[-len(end) :]) for other in [*taken, *rivals])
        if len(end) >= longest or _key(end) not in others:
            return end
    return steps[-1:] or ("report",)


def _folder_of(row: Row, folder: Path, out: Path) -> Path:
    """Return the folder that a report is about, or `folder` if no other is there.

    The way may no longer lead there from the reports. So each end of the way is also
    tried from above `folder`, which finds `kim/bridge` from `lee/bridge`.
    """
    way = row.folder_id.split("/")
    from_above = [(top, way[-up:]) for up, top in enumerate(folder.parents, start=1)]
    routes = [(out, way), *reversed(from_above[: len(way)])]
    return next(filter(None, (_follow(*route) for route in routes)), folder)


def _follow(start: Path, way: list[str]) -> Path | None:
    """Return the folder that these hashed names lead to, if it is there."""
    try:
        for step in way:
            names = {_hashed(name): name for name in ["..", *os.listdir(start)]}
            start /= names[step]
    except (OSError, KeyError):
        return None
    return real_path(start)


def _hashed(name: str) -> str:
    return sha256(os.fsencode(normalize("NFC", name))).hexdigest()[:6]


def _key(steps: Sequence[str]) -> str:
    """Spell a name so that two are equal if Windows or macOS takes them for one."""
    return normalize("NFC", "/".join(steps)).casefold()


def _way(folder: Path, out: Path) -> Path:
    try:
        return Path(os.path.relpath(folder, out))
    except ValueError:  # The two are on different Windows drives.
        return folder
