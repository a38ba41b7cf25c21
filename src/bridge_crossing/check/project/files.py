"""A folder's files, within limits, and their text however it was saved."""

import math
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from ...terminal.text import Text
from ..results import Obstacle, Stopped

FILE_LIMIT = 1024 * 1024
_SOURCE_LIMIT = 8 * FILE_LIMIT
_SOURCE_FILES = 2_000
_ENTRIES = 20_000
_ENCODINGS = ["utf_8", "cp949", "utf_16"]

_TOO_LARGE = Text(
    "검사하기에 너무 큽니다: {}. 소스는 파일당 1 MiB, 모두 합쳐 8 MiB와 2,000개까지,"
    " 폴더 안의 항목은 20,000개까지 읽습니다. 과제 폴더가 맞는지 확인해주세요.",
    "Too large to check: {}. The limits are 1 MiB a source file, 8 MiB and 2,000 source"
    " files in all, and 20,000 entries in the folder. Is this the exercise's folder?",
)


def files_under(root: Path, start: Path, skips: Callable[[Path], bool]) -> list[Path]:
    files: list[Path] = []
    pending, count = [start], 0
    while pending:
        entries = list(_entries(pending.pop(), root))
        if (count := count + len(entries)) > _ENTRIES:
            raise too_large(root.name)
        pending += [one for one in entries if _is_entered(one, skips)]
        files += filter(Path.is_file, entries)
    return sorted(files, key=Path.as_posix)


def within_limits(sources: list[Path], root: Path) -> list[Path]:
    sizes = {path: path.stat().st_size for path in sources}
    if huge := [path for path in sources if sizes[path] > FILE_LIMIT]:
        raise too_large(huge[0].relative_to(root).as_posix())
    if len(sources) > _SOURCE_FILES or sum(sizes.values()) > _SOURCE_LIMIT:
        raise too_large(root.name)
    return sources


def too_large(name: str) -> Stopped:
    return Stopped(Obstacle("too-large", _TOO_LARGE.format(name)))


def plain_bytes(path: Path) -> bytes:
    """The text as UTF-8, with no byte-order mark and with plain line ends."""
    data = path.read_bytes()
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    text = str(found or data.decode(errors="replace")).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").encode()


def _entries(folder: Path, root: Path) -> Iterator[Path]:
    """Nothing hidden, and no link that leads out of `root`."""
    if folder.is_dir() and _stays_in(root, folder):
        visible = (one for one in folder.iterdir() if not one.name.startswith("."))
        yield from (
            one for one in visible if not one.is_symlink() or _stays_in(root, one)
        )


def _stays_in(root: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(root)


def _is_entered(entry: Path, skips: Callable[[Path], bool]) -> bool:
    """A link to a folder inside the project would only repeat that folder."""
    is_folder = entry.is_dir() and not entry.is_symlink()
    return is_folder and entry.name != "node_modules" and not skips(entry)
