"""Finds which Python file starts the game, and which files that one imports.

It works on the text alone, so a file with a syntax error is followed like any other.
"""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..project.files import FILE_LIMIT, text_in
from ..project.layout import SIGN_OF_THE_EXERCISE

_READS = re.compile(r"(?<![\w.])input\b|\bsys\.stdin|from sys import.*stdin")
_GUARD = re.compile(r"(?m)^if\b.*__name__")
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*|.*)")


class Scripts:
    """The Python files below one folder. Their names are relative to that folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._code = cache(self._read)
        self._imports = cache(self._imported_by)

    def games_among(self, sources: list[Path]) -> list[Path]:
        """Return the files that show the exercise, themselves or in what they import.

        If there are none, return the empty scripts of the top folder. A learner starts
        with such a file, and running it can do no harm.
        """
        games = [
            name for name in sources if self.show_the_exercise(self.reached_from(name))
        ]
        return games or [
            name
            for name in sources
            if len(name.parts) == 1
            and name.stem != "__init__"
            and not self._code(name).strip()
        ]

    def entries_among(self, sources: list[Path]) -> list[Path]:
        """Return the files that are the likeliest to start the program."""
        readers = [name for name in sources if self.read_input(self.reached_from(name))]
        likely = readers or sources
        imported = {
            other for name in likely for other in self._imports(name) if other != name
        }
        tops = [name for name in likely if name not in imported]
        guarded = [name for name in likely if _GUARD.search(self._code(name))]
        return (
            [name for name in likely if name.name == "__main__.py"]
            or [name for name in tops if name in guarded]
            or [name for name in likely if name in tops + guarded]
            or likely
        )

    def read_input(self, files: list[Path]) -> bool:
        return any(_READS.search(self._code(name)) for name in files)

    def show_the_exercise(self, files: list[Path]) -> bool:
        return any(SIGN_OF_THE_EXERCISE.search(self._code(name)) for name in files)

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
