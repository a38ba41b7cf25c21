"""Lists a folder's files, within limits."""

import os
import re
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from ...terminal.text import Text
from ..results.records import Obstacle, Stopped

FILE_LIMIT = 1024 * 1024
_MOST_SOURCE_BYTES, _MOST_SOURCE_FILES, _MOST_ENTRIES = 8 * FILE_LIMIT, 2_000, 20_000
OUTPUT_FOLDERS = {"build", "out", "target", "coverage"}
_INSTALLED = {"node_modules", "venv", "site-packages", "__pycache__", "__MACOSX"}
_STRING = r"""["'`]([^"'`\n]*)["'`]"""

_TOO_LARGE = Text(
    "프로젝트가 검사하기에 너무 큽니다. {}", "The project is too large to check. {}"
)
_FILE_SIZE = Text(
    "{}: 파일이 1 MiB를 넘습니다.", "{} is over 1 MiB, the limit for a file."
)
_SOURCE_SIZE = Text(
    "{}: 소스가 8 MiB를 넘습니다. 과제 폴더가 맞는지 확인해주세요.",
    "{} holds over 8 MiB of source. Is it the exercise's folder?",
)
_SOURCE_COUNT = Text(
    "{}: 소스 파일이 2,000개를 넘습니다. 과제 폴더가 맞는지 확인해주세요.",
    "{} holds over 2,000 source files. Is it the exercise's folder?",
)
_ENTRY_COUNT = Text(
    "{}: 항목이 20,000개를 넘습니다. 과제 폴더가 맞는지 확인해주세요.",
    "{} holds over 20,000 entries. Is it the exercise's folder?",
)


def files_under(root: Path, start: str, skipped: Collection[str]) -> Iterator[Path]:
    """Yield the files below the folder `start`, the nearest first.

    `start`, `skipped` and the files are all relative to `root`. Hidden files, installed
    packages and links that lead out of `root` are left out.
    """
    pending = deque([root / start] if os.path.isdir(root / start) else [])
    entered, count = set(), 0
    while pending:
        folder = pending.popleft()
        if (real := real_path(folder)) in entered or not real.is_relative_to(root):
            continue
        entered.add(real)
        if start:  # An unreadable folder is an error only where the sources must be.
            os.listdir(folder)
        entries = visible_in(folder)
        count += len(entries)
        if count > _MOST_ENTRIES:
            raise too_large(_ENTRY_COUNT.format(root.name))
        # Links go last, so that a folder is entered under its own name.
        for entry in sorted(entries, key=os.path.islink):
            name = entry.relative_to(root)
            if os.path.isfile(entry) and real_path(entry).is_relative_to(root):
                yield name
            elif name.as_posix() not in skipped and is_own_folder(entry):
                pending.append(entry)


def visible_in(folder: Path) -> list[Path]:
    """Return a folder's visible entries in order, or none if it cannot be read."""
    with suppress(OSError):
        return sorted(entry for entry in folder.iterdir() if entry.name[0] != ".")
    return []


def is_own_folder(entry: Path) -> bool:
    """Whether the learner made this folder, unlike node_modules or a virtualenv."""
    is_installed = entry.name in _INSTALLED or is_environment(entry)
    return os.path.isdir(entry) and not is_installed


def is_environment(folder: Path) -> bool:
    """Whether this folder is a Python virtual environment, or one of conda's."""
    return any(os.path.exists(folder / sign) for sign in ("pyvenv.cfg", "conda-meta"))


def real_path(path: Path | str) -> Path:
    # Path.resolve() raises on a loop of symbolic links; realpath() does not.
    return Path(os.path.realpath(path))


def check_limits(root: Path, sources: list[Path]) -> None:
    """Raise Stopped if the sources are too large or too many to be the exercise."""
    total = 0
    for name in sources:
        size = (root / name).stat().st_size
        total += size
        if size > FILE_LIMIT:
            raise too_large(_FILE_SIZE.format(name.as_posix()))
    if len(sources) > _MOST_SOURCE_FILES:
        raise too_large(_SOURCE_COUNT.format(root.name))
    if total > _MOST_SOURCE_BYTES:
        raise too_large(_SOURCE_SIZE.format(root.name))


def too_large(limit: Text) -> Stopped:
    return Stopped(Obstacle("too-large", _TOO_LARGE.format(limit)))


def named_paths(code: str) -> list[list[str]]:
    """Return each string of the code as a path's steps: "./a/b" gives "a" and "b"."""
    paths = (re.split(r"[/\\]+", string) for string in re.findall(_STRING, code))
    steps = ([step for step in path if step.strip(". ")] for path in paths)
    return list(filter(None, steps))
