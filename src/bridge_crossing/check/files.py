"""A folder's files, within limits, and their text however it was saved."""

import math
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from ..terminal.text import Text
from .results import Obstacle, Stopped

FILE_LIMIT = 1024 * 1024
_SOURCE_LIMIT = 8 * FILE_LIMIT
_SOURCE_FILES = 2_000
_ENTRIES = 20_000
_ENCODINGS = ["utf_8", "cp949", "utf_16"]
_INSTALLED = {"node_modules", "venv", "site-packages", "__pycache__"}

_TOO_LARGE = Text(
    "검사하기에 너무 큽니다: {}. 소스는 파일당 1 MiB, 모두 합쳐 8 MiB와 2,000개까지,"
    " 폴더 안의 항목은 20,000개까지 읽습니다. 과제 폴더가 맞는지 확인해주세요.",
    "Too large to check: {}. The limits are 1 MiB a source file, 8 MiB and 2,000 source"
    " files in all, and 20,000 entries in the folder. Is this the exercise's folder?",
)


def files_under(root: Path, start: str, skipped: Collection[str]) -> Iterator[Path]:
    """Relative to `root`, as `start` and the `skipped` folders are.

    Nothing hidden or installed, and no link that leads out of `root`.
    """
    pending = [root / start] if (root / start).is_dir() else []
    count = 0
    while pending and _stays_in(root, folder := pending.pop()):
        entries = [one for one in folder.iterdir() if not one.name.startswith(".")]
        if (count := count + len(entries)) > _ENTRIES:
            raise too_large(root.name)
        for entry in entries:
            name = entry.relative_to(root)
            if entry.is_file():
                if not entry.is_symlink() or _stays_in(root, entry):
                    yield name
            elif name.as_posix() not in skipped and _is_entered(entry):
                pending.append(entry)


def check_limits(root: Path, sources: list[Path]) -> None:
    sizes = {name: (root / name).stat().st_size for name in sources}
    if huge := [name for name in sources if sizes[name] > FILE_LIMIT]:
        raise too_large(huge[0].as_posix())
    if len(sources) > _SOURCE_FILES or sum(sizes.values()) > _SOURCE_LIMIT:
        raise too_large(root.name)


def too_large(name: str) -> Stopped:
    return Stopped(Obstacle("too-large", _TOO_LARGE.format(name)))


def plain_bytes(path: Path) -> bytes:
    """The text as UTF-8, with no byte-order mark and with plain line ends."""
    data = path.read_bytes()
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    text = str(found or data.decode(errors="replace")).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").encode()


def _stays_in(root: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(root)


def _is_entered(entry: Path) -> bool:
    """A link to a folder inside the project would only repeat that folder."""
    if entry.is_symlink() or not entry.is_dir() or entry.name in _INSTALLED:
        return False
    return not any(os.path.exists(entry / one) for one in ("pyvenv.cfg", "conda-meta"))
