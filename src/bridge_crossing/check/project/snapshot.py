"""Undoes what a program has written in its scratch copy, and follows no link."""

import os
import shutil
import stat
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

# Some disks keep a file's time in steps of 2 seconds, and a rewrite within one step
# would not show. So a snapshot first dates each file back by this many seconds.
_BACKDATING = 10
# A file with the same stamp has not changed.
_STAMP = attrgetter("st_mode", "st_size", "st_mtime_ns")


class _File(NamedTuple):
    """One file of a snapshot."""

    status: os.stat_result
    source: Path | bytes  # This is the learner's own file, or else the content itself.


class Snapshot:
    """A folder as it is now. To restore it rewrites only what has changed since."""

    def __init__(self, folder: Path, originals: Mapping[Path, Path]) -> None:
        """`originals` has the source of each file that can be copied anew."""
        self._folder, self._mode = folder, os.lstat(folder).st_mode
        self._files: dict[str, _File] = {}
        self._folders: dict[str, Snapshot] = {}
        for name, status in _entries_of(folder).items():
            path = folder / name
            if _is_folder(status):
                self._folders[name] = Snapshot(path, originals)
            else:
                source = originals.get(path) or path.read_bytes()
                os.utime(path, (status.st_atime, status.st_mtime - _BACKDATING))
                self._files[name] = _File(os.lstat(path), source)

    def restore(self) -> None:
        """Bring the folder back, or raise OSError if anything cannot be undone."""
        folder = self._folder
        if os.path.lexists(folder) and not _is_folder(os.lstat(folder)):
            remove(folder)
        folder.mkdir(exist_ok=True)
        folder.chmod(self._mode)
        missing = dict(self._files)
        for name, status in _entries_of(folder).items():
            if name in missing and _STAMP(missing[name].status) == _STAMP(status):
                del missing[name]
            elif name not in self._folders:
                remove(folder / name)
        for name, file in missing.items():
            _put_back(file, folder / name)
        for inner in self._folders.values():
            inner.restore()


def remove(path: Path) -> None:
    """Delete a file, a link, or a folder with all that it holds, even if read-only."""
    status = os.lstat(path)
    if _is_folder(status):
        path.chmod(stat.S_IRWXU)
        for entry in list(path.iterdir()):
            remove(entry)
        path.rmdir()
        return
    if os.name == "nt" and stat.S_ISREG(status.st_mode):
        path.chmod(stat.S_IWRITE)  # Windows deletes no file that is read-only.
    path.unlink()


def _entries_of(folder: Path) -> dict[str, os.stat_result]:
    with os.scandir(folder) as entries:
        return {entry.name: entry.stat(follow_symlinks=False) for entry in entries}


def _is_folder(status: os.stat_result) -> bool:
    """Whether an entry is a real folder, unlike a link or a junction of Windows."""
    return stat.S_ISDIR(status.st_mode) and not getattr(status, "st_reparse_tag", 0)


def _put_back(file: _File, path: Path) -> None:
    if isinstance(file.source, Path):
        shutil.copyfile(file.source, path)
    else:
        path.write_bytes(file.source)
    os.utime(path, ns=(file.status.st_atime_ns, file.status.st_mtime_ns))
    path.chmod(file.status.st_mode)
