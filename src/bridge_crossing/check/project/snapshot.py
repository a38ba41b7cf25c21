"""Undoes what a program has written in its scratch copy, and follows no link."""

import os
import shutil
import stat
from collections.abc import Mapping
from pathlib import Path

# Some disks keep a file's time in steps of 2 seconds, and a rewrite within one step
# would not show. So a snapshot first dates each file back by this many seconds.
_BACKDATING = 10


class Snapshot:
    """A file or a folder as it is now. Only what has changed since is rewritten."""

    def __init__(self, path: Path, originals: Mapping[Path, Path]) -> None:
        """`originals` has the source of each file that can be copied anew."""
        self._path, status = path, path.lstat()
        if _is_folder(status):
            self._inner = {
                entry: Snapshot(entry, originals) for entry in path.iterdir()
            }
        else:
            self._source = originals.get(path) or path.read_bytes()
            os.utime(path, (status.st_atime, status.st_mtime - _BACKDATING))
        self._status = path.lstat()

    def restore(self) -> None:
        """Bring it back, or raise OSError if anything cannot be undone."""
        path, status = self._path, self._status
        is_there = os.path.lexists(path)
        is_intact = is_there and _stamp(path.lstat()) == _stamp(status)
        if is_there and not is_intact:
            remove(path)
        if _is_folder(status):
            path.mkdir(exist_ok=True)
            path.chmod(status.st_mode)
            for entry in path.iterdir() - self._inner.keys():
                remove(entry)
            for inner in self._inner.values():
                inner.restore()
        elif not is_intact:
            if isinstance(self._source, Path):
                shutil.copyfile(self._source, path)
            else:
                path.write_bytes(self._source)
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
            path.chmod(status.st_mode)


def remove(path: Path) -> None:
    """Delete a file, a link, or a folder with all that it holds, even if read-only."""
    status = path.lstat()
    if _is_folder(status):
        path.chmod(stat.S_IRWXU)
        for entry in list(path.iterdir()):
            remove(entry)
        path.rmdir()
        return
    if os.name == "nt" and stat.S_ISREG(status.st_mode):
        path.chmod(stat.S_IWRITE)  # Windows deletes no file that is read-only.
    path.unlink()


def _is_folder(status: os.stat_result) -> bool:
    """Whether an entry is a real folder, unlike a link or a junction of Windows."""
    return stat.S_ISDIR(status.st_mode) and not getattr(status, "st_reparse_tag", 0)


def _stamp(status: os.stat_result) -> object:
    """Return what stays the same while a file is unchanged, or a folder is a folder."""
    return _is_folder(status) or (status.st_mode, status.st_size, status.st_mtime_ns)
