"""Finds which Python file starts the game, and which files that one imports.

It works on the text alone, so a file with a syntax error is followed like any other.
"""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...terminal.text import Text
from ..excerpts import listed
from ..project.files import FILE_LIMIT, text_in
from ..results import Obstacle, Stopped

_READS = re.compile(r"(?<![\w.])input\b|\bsys\.stdin|from sys import.*stdin")
_GUARD = re.compile(r"(?m)^if\b.*__name__")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*|.*)")
_WHICH_ENTRY = Text(
    "게임을 시작하는 파일이 어느 것인지 알 수 없습니다: {}."
    " bridge-crossing check {}처럼 파일을 하나 적어주세요.",
    "Any of these files may start the game: {}. Name one, as in: bridge-crossing"
    " check {}",
)


class Scripts:
    """The Python files below one folder. Their names are relative to that folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._code = cache(self._read)
        self._imports = cache(self._imported_by)

    def entry_among(self, sources: list[Path]) -> Path:
        """Return the file that starts the game, or raise Stopped if several may."""
        signs = {name: self.signs_of_game(self.reached_from(name)) for name in sources}
        best = max(signs.values())
        likely = [name for name in sources if signs[name] == best]
        imported = {
            other for name in likely for other in self._imports(name) if other != name
        }
        tops = [name for name in likely if name not in imported]
        guarded = [name for name in likely if _GUARD.search(self._code(name))]
        candidates = (
            [name for name in likely if name.name == "__main__.py"]
            or [name for name in tops if name in guarded]
            or [name for name in likely if name in tops + guarded]
            or likely
        )
        if len(candidates) > 1:
            names = [name.as_posix() for name in candidates]
            remedy = _WHICH_ENTRY.format(listed(names), names[0])
            raise Stopped(Obstacle("needs-command", remedy))
        return candidates[0]

    def signs_of_game(self, files: list[Path]) -> tuple[bool, bool]:
        """Return whether these files read input, and whether they mention a bridge."""
        code = "\n".join(map(self._code, files))
        return bool(_READS.search(code)), "다리" in code

    def reached_from(self, entry: Path) -> list[Path]:
        """Return this file, and then all that it imports, directly or not."""
        reached = [entry]
        for name in reached:
            reached += [other for other in self._imports(name) if other not in reached]
        return reached

    def _read(self, name: Path) -> str:
        path = self._root / name
        with suppress(OSError):
            if path.stat().st_size <= FILE_LIMIT:
                return re.sub("#.*", "", text_in(path))
        return ""

    def _imported_by(self, name: Path) -> list[Path]:
        """Return a file's imports. `from a import b` may load both a and a/b."""
        modules = set()
        for package, members in _IMPORT.findall(self._code(name)):
            for member in re.findall(r"(?:^|[,(])\s*([\w.*]+)", members):
                parts = f"{package}.{member}".lstrip(".").split(".")
                if parts[0] == self._root.name:  # The folder itself may be the package.
                    modules.add(Path(*parts[1:]))
                modules |= {Path(*parts[:end]) for end in range(1, len(parts) + 1)}
        files = (
            folder / file
            for folder in [*name.parents, Path("src")]
            for module in modules
            for file in (f"{module}.py", module / "__init__.py")
        )
        return sorted({file for file in files if os.path.isfile(self._root / file)})
