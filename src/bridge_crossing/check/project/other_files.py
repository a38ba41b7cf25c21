"""Chooses which of the files beside a project's sources go into its scratch copy.

A correct program may read `.env`, or append to a file in an empty `logs` folder. So the
copy gets all that there is room for, except what a tool has made.
"""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .discovery import OUTPUT_FOLDERS
from .files import FILE_LIMIT, is_own_folder, real_path
from .layout import Layout, Project

_ROOM, _MOST_ENTRIES = 32 * FILE_LIMIT, 5_000  # Sources have limits of their own.
_STRING = re.compile(r"""["'`]([^"'`\n]*)["'`]""")
# Each of these finds the path in an error about a missing file.
_MISSING_PATHS = (
    r"""(?:FileNotFoundError|ENOENT|No such file)[^'"\n]*['"]([^'"\n]+)""",
    r"(?m)(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \([^()]*\))?$",
)


class OtherFiles:
    """What a project's folder holds besides its sources."""

    def __init__(self, project: Project[Layout], copy: Path) -> None:
        self._root, self._copy = project.root, copy
        # The program is likely to open the files and folders that its strings name.
        self._named = {
            part
            for string in _STRING.findall(project.code)
            for part in re.split(r"[/\\]", string)
        }
        self._named_but_left_out: list[str] = []

    def copy(self) -> None:
        """Copy the files that the code names, and then the smallest, while they fit."""
        sizes = dict(self._make_folders())
        room = _ROOM
        for name in sorted(sizes, key=lambda n: (n.name not in self._named, sizes[n])):
            original, copy = self._root / name, self._copy / name
            with suppress(OSError):
                if sizes[name] <= room and not copy.exists():
                    shutil.copyfile(original, copy)
                    copy.chmod(original.stat().st_mode | 0o600)
                    room -= sizes[name]
            if name.name in self._named and not copy.exists():
                self._named_but_left_out.append(name.as_posix())

    def missed_by(self, output: str) -> str | None:
        """Return a path that the copy lacks, and that a failing program has needed."""
        for pattern in _MISSING_PATHS:
            for path in re.findall(pattern, output):
                with suppress(ValueError):  # The path is on another Windows drive.
                    missing = Path(os.path.relpath(self._copy / path, self._copy))
                    for name in (missing, missing.parent):
                        is_there = os.path.exists(self._root / name)
                        if is_there and not os.path.exists(self._copy / name):
                            return name.as_posix()
        return next(iter(self._named_but_left_out), None)

    def _make_folders(self) -> Iterator[tuple[Path, int]]:
        """Make the copy's folders, the nearest first. Yield each file and its size."""
        # The copy itself lies below a game in /tmp, or in a Windows home folder.
        scratch_folder = self._copy.parent
        pending, count = deque([Path()]), 0
        while pending and count < _MOST_ENTRIES:
            folder = pending.popleft()
            with suppress(OSError):  # An unreadable folder stays empty.
                for entry in sorted((self._root / folder).iterdir()):
                    name, count = folder / entry.name, count + 1
                    if entry.is_symlink() and not self._is_safe_link(entry):
                        if entry.name in self._named and is_own_folder(entry):
                            self._named_but_left_out.append(name.as_posix())
                    elif entry.is_file():
                        yield name, entry.stat().st_size
                    elif is_own_folder(entry) and entry != scratch_folder:
                        (self._copy / name).mkdir(exist_ok=True)
                        is_a_tools = entry.name[0] == "." or str(name) in OUTPUT_FOLDERS
                        if entry.name in self._named or not is_a_tools:
                            pending.append(name)

    def _is_safe_link(self, link: Path) -> bool:
        """Whether a link leads to a file, or to another of the project's folders."""
        target = real_path(link)
        is_loop = real_path(link.parent).is_relative_to(target)
        return target.is_file() or (target.is_relative_to(self._root) and not is_loop)
