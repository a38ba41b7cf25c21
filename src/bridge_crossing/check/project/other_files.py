"""Chooses which of the files beside a project's sources go into its scratch copy.

A correct program may read `data/a.json`, or append to a file in an empty `logs` folder.
So the copy gets all that there is room for, except what is hidden or made by a tool.
"""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...terminal.text import Text
from ..results.records import Evidence, Grade, Obstacle, Report, RuleResult
from .files import FILE_LIMIT, OUTPUT_FOLDERS, is_own_folder, named_paths, real_path

# The files that the code names have a room of their own. So do the sources.
_ROOM, _ROOM_FOR_NAMED, _MOST_ENTRIES = 32 * FILE_LIMIT, 256 * FILE_LIMIT, 5_000
# A version manager reads these, to choose the project's own Python, Node or JDK.
_TOOL_CHOICE = r"\.(\w+-versions?|mise\.toml)"
# Each of these finds the path in an error about a missing file.
_MISSING_PATHS = (
    r"""(?:FileNotFoundError|ENOENT|No such file)[^'"\n]*['"]([^'"\n]+)""",
    r"(?m)(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \([^()]*\))?$",
)
_NOT_IN_THE_COPY = Text(
    "프로그램에 필요한 파일이나 폴더({})가 검사용 복사본에는 없습니다. 숨겨져 있거나,"
    " 너무 크거나, 도구가 만들었거나, 프로젝트 밖에 있는 것은 복사하지 않습니다. 코드의"
    " 잘못은 아닙니다. 제자리에서 검사하려면 -- 뒤에 실행 명령을 적어주세요.",
    "The program needs {}, which the checker's copy lacks: it is hidden or too large,"
    " was made by a tool, or lies outside the project. This is no fault of the code. To"
    " check the program in place, give the command that starts it after --.",
)


class OtherFiles:
    """What a project's folder holds besides its sources."""

    def __init__(self, root: Path, copy: Path, code: str) -> None:
        self._root, self._copy = root, copy
        # The program is likely to open the files and folders that its strings name.
        self._named = {step for path in named_paths(code) for step in path}
        if "dotenv" in code:  # That library opens this file unasked.
            self._named.add(".env")
        self._named_but_left_out: list[Path] = []
        self.originals: dict[Path, Path] = {}  # Each copied file has its source here.

    def copy(self) -> None:
        """Copy the files, the smallest first, while they fit."""
        sizes = dict(self._make_folders())
        room_by_naming = {True: _ROOM_FOR_NAMED, False: _ROOM}
        for name in sorted(sizes, key=sizes.__getitem__):
            original, copy = self._root / name, self._copy / name
            is_named = name.name in self._named
            with suppress(OSError):
                if sizes[name] <= room_by_naming[is_named] and not copy.exists():
                    shutil.copyfile(original, copy)
                    copy.chmod(original.stat().st_mode | 0o600)
                    room_by_naming[is_named] -= sizes[name]
                    self.originals[copy] = original
            if is_named and not copy.exists():
                self._named_but_left_out.append(name)

    def excused(self, played: Report) -> Report:
        """Take back each failure in which the program has missed an uncopied file."""
        results, missed = [], list(filter(None, map(self._missed_in, played.obstacles)))
        for result in played.results:
            if name := self._missed_in(result.evidence):
                missed.append(name)
                result = RuleResult(result.id, Grade.NOT_CHECKED)
            results.append(result)
        if not missed:
            return played
        obstacle = Obstacle("not-copied", _NOT_IN_THE_COPY.format(missed[0]))
        return played._replace(results=results, obstacles=[obstacle])

    def _missed_in(self, shown: Evidence | Obstacle) -> str | None:
        """Return a path that the copy lacks, if the program has complained of it."""
        for pattern in _MISSING_PATHS:
            for path in re.findall(pattern, "\n".join([*shown.actual, *shown.stderr])):
                with suppress(ValueError):  # The path is on another Windows drive.
                    missing = Path(os.path.relpath(self._copy / path, self._copy))
                    for name in (missing, missing.parent):
                        is_there = os.path.exists(self._root / name)
                        if is_there and not os.path.exists(self._copy / name):
                            return name.as_posix()
        for name in self._named_but_left_out:
            if re.search(
                rf"""['"/\\]{re.escape(name.name)}\b""", "\n".join(shown.stderr)
            ):
                return name.as_posix()
        return None

    def _make_folders(self) -> Iterator[tuple[Path, int]]:
        """Make the copy's folders, the nearest first. Yield each file and its size."""
        # The copy itself lies below a game in /tmp, or in a Windows home folder.
        scratch_folder = self._copy.parent
        pending, count = deque([Path()]), 0
        while pending and count < _MOST_ENTRIES:
            folder = pending.popleft()
            with suppress(OSError):  # An unreadable folder stays empty.
                entries = sorted((self._root / folder).iterdir())
                for entry in filter(self._is_wanted, entries):
                    name, count = folder / entry.name, count + 1
                    if entry.is_symlink() and not self._is_safe_link(entry):
                        if entry.name in self._named and is_own_folder(entry):
                            self._named_but_left_out.append(name)
                    elif entry.is_file():
                        yield name, entry.stat().st_size
                    elif is_own_folder(entry) and entry != scratch_folder:
                        (self._copy / name).mkdir(exist_ok=True)
                        if entry.name in self._named or str(name) not in OUTPUT_FOLDERS:
                            pending.append(name)

    def _is_wanted(self, entry: Path) -> bool:
        """Whether an entry is visible, or is a hidden one that the program needs."""
        is_needed = entry.name in self._named or re.fullmatch(_TOOL_CHOICE, entry.name)
        return bool(is_needed) or not entry.name.startswith(".")

    def _is_safe_link(self, link: Path) -> bool:
        """Whether a link leads to a file, or to another of the project's folders."""
        target = real_path(link)
        is_loop = real_path(link.parent).is_relative_to(target)
        return target.is_file() or (target.is_relative_to(self._root) and not is_loop)
