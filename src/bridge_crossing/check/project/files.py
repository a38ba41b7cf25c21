"""A folder's files, within limits, and their text however it was saved."""

import math
import os
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

from charset_normalizer import from_bytes

from ...terminal.text import Text
from ..results import Obstacle, Stopped

FILE_LIMIT = 1024 * 1024
_SOURCE_LIMIT = 8 * FILE_LIMIT
_SOURCE_FILES = 2_000
_ENTRIES = 20_000
_ENCODINGS = ["utf_8", "cp949", "utf_16"]
_INSTALLED = {"node_modules", "venv", "site-packages", "__pycache__", "__MACOSX"}

_TOO_LARGE = Text(
    "프로젝트가 검사하기에 너무 큽니다. {}", "The project is too large to check. {}"
)
_FILE_SIZE = Text(
    "{}: 파일이 1 MiB를 넘습니다.", "{} is over 1 MiB, the limit for a file."
)
_IN_ALL = Text(
    "{}: {}. 과제 폴더가 맞는지 확인해주세요.",
    "{} holds {}. Is it the exercise's folder?",
)
_SOURCE_SIZE = Text("소스가 8 MiB를 넘습니다", "over 8 MiB of source")
_SOURCE_COUNT = Text("소스 파일이 2,000개를 넘습니다", "over 2,000 source files")
_ENTRY_COUNT = Text("항목이 20,000개를 넘습니다", "over 20,000 entries")


def files_under(root: Path, start: str, skipped: Collection[str]) -> Iterator[Path]:
    """The nearest first, and relative to `root`, as `start` and `skipped` are.

    Nothing hidden or installed, and no link that leads out of `root`.
    """
    pending = deque([root / start] if os.path.isdir(root / start) else [])
    entered, count = set(), 0
    while pending:
        folder = pending.popleft()
        if (real := real_path(folder)) in entered or not real.is_relative_to(root):
            continue
        entered.add(real)
        # What cannot be read matters only where the sources must be.
        entries = visible_in(folder, tolerant=not start)
        if (count := count + len(entries)) > _ENTRIES:
            raise too_large(_IN_ALL.format(root.name, _ENTRY_COUNT))
        for entry in sorted(entries, key=os.path.islink):  # A link only repeats.
            name = entry.relative_to(root)
            if os.path.isfile(entry):
                if not entry.is_symlink() or real_path(entry).is_relative_to(root):
                    yield name
            elif name.as_posix() not in skipped and is_own_folder(entry):
                pending.append(entry)


def visible_in(folder: Path, tolerant: bool = True) -> list[Path]:
    with suppress(OSError) if tolerant else nullcontext():
        return sorted(one for one in folder.iterdir() if not one.name.startswith("."))
    return []


def is_own_folder(entry: Path) -> bool:
    """And not one that a tool has filled."""
    is_installed = entry.name in _INSTALLED or is_environment(entry)
    return os.path.isdir(entry) and not is_installed


def is_environment(folder: Path) -> bool:
    return any(os.path.exists(folder / one) for one in ("pyvenv.cfg", "conda-meta"))


def real_path(path: Path) -> Path:
    """Unlike `resolve`, it bears a loop of links."""
    return Path(os.path.realpath(path))


def check_limits(root: Path, sources: list[Path]) -> None:
    sizes = {name: (root / name).stat().st_size for name in sources}
    if huge := [name for name in sources if sizes[name] > FILE_LIMIT]:
        raise too_large(_FILE_SIZE.format(huge[0].as_posix()))
    if len(sources) > _SOURCE_FILES:
        raise too_large(_IN_ALL.format(root.name, _SOURCE_COUNT))
    if sum(sizes.values()) > _SOURCE_LIMIT:
        raise too_large(_IN_ALL.format(root.name, _SOURCE_SIZE))


def too_large(limit: Text) -> Stopped:
    return Stopped(Obstacle("too-large", _TOO_LARGE.format(limit)))


def plain_bytes(path: Path) -> bytes:
    """The text as UTF-8, with no byte-order mark and with plain line ends."""
    data = path.read_bytes()
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    text = str(found or data.decode(errors="replace")).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").encode()


def text_in(path: Path) -> str:
    """Its plain text, or none if there is no such file."""
    return plain_bytes(path).decode() if path.is_file() else ""
