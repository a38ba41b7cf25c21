"""Finds which of a folder's Python files each one imports."""

import os
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

import tomli

from ..project.files import FILE_LIMIT, files_under, visible_in
from ..results import Stopped
from ..text_files import text_in
from .grammar import words
from .python_code import Script, mention, script_of

_MODULES_WITHOUT_FILES = words(
    "__future__ abc collections copy dataclasses enum functools itertools math operator"
    " random re secrets string sys time typing"
)
_WAYS_TO_FILES = words("open __import__ exec eval")


class Scripts:
    """The Python files below one folder. Their names are relative to that folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.script = cache(self._read)
        self.reached_from = cache(self._follow_imports)
        self._imports = cache(self._imported_by)
        self._commands_of = cache(_commands_declared_in)
        self._names_in = cache(
            lambda folder: {entry.name for entry in visible_in(root / folder)}
        )

    def may_touch_files(self, entry: Path) -> bool:
        """Whether the program that starts at this file has any means to open a file."""
        return any(map(self.may_touch_files_itself, self.reached_from(entry)))

    def may_touch_files_itself(self, name: Path) -> bool:
        """Whether a file has such means, apart from the project's other files."""
        script, files = self.script(name), self.reached_from(name)
        harmless = {"", self._root.name, *_MODULES_WITHOUT_FILES}
        harmless.update(part for file in files for part in file.with_suffix("").parts)
        packages = {module.partition(".")[0] for module in script.imports}
        return bool(packages - harmless) or mention(script.blocks, _WAYS_TO_FILES)

    def declared_function(self, name: Path) -> str | None:
        """Return the function of this file that `[project.scripts]` starts, if any."""
        file = self._root / name
        for folder in file.parents:
            for module, function in self._commands_of(folder):
                homes = (top / module for top in (folder, folder / "src"))
                if any(file in _files_of(home) for home in homes):
                    return function
        return None

    def _follow_imports(self, entry: Path) -> list[Path]:
        """Return this file, and then all that it imports, directly or not."""
        reached, extends_path = [entry], False
        for name in reached:
            script = self.script(name)
            extends_path |= mention(script.blocks, {"sys.path"})
            imported = self._imports(name, extends_path)
            reached += [other for other in imported if other not in reached]
        return reached

    def _read(self, name: Path) -> Script:
        path = self._root / name
        with suppress(OSError):
            if path.stat().st_size <= FILE_LIMIT:
                return script_of(text_in(path))
        return script_of("")

    def _imported_by(self, name: Path, extends_path: bool) -> list[Path]:
        """Return a file's imports. `from a import b` may load both a and a/b.

        A program that extends `sys.path` may import from any folder of its project.
        """
        modules = set()
        for module in self.script(name).imports:
            parts = module.lstrip(".").split(".")
            if parts[0] == self._root.name:  # The folder itself may be the package.
                modules.add(Path(*parts[1:]))
            modules |= {Path(*parts[:end]) for end in range(1, len(parts) + 1)}
        folders = [*name.parents, Path("src"), *(self._folders if extends_path else ())]
        files = (
            folder / file
            for folder in folders
            for module in modules
            for file in (f"{module}.py", module / "__init__.py")
        )
        return sorted(set(filter(self._is_spelt_so, files)))

    @cached_property
    def _folders(self) -> set[Path]:
        with suppress(Stopped):  # A named script may lie in a folder of any size.
            return {file.parent for file in files_under(self._root, "", ())}
        return set()

    def _is_spelt_so(self, file: Path) -> bool:
        """Whether a file has this very name. Python heeds letter case on any disk."""
        return os.path.isfile(self._root / file) and all(
            step.name in self._names_in(step.parent)
            for step in [file, *file.parents][:-1]
        )


def _files_of(module: Path) -> tuple[Path, Path]:
    return module / "__init__.py", Path(f"{module}.py")


def _commands_declared_in(folder: Path) -> list[tuple[str, str]]:
    """Return ("a/b", "main") for the script `a.b:main` of a folder's pyproject.toml."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        scripts = tomli.loads(text_in(folder / "pyproject.toml"))["project"]["scripts"]
        targets = (
            target.replace(" ", "").partition(":") for target in scripts.values()
        )
        return [(module.replace(".", "/"), function) for module, _, function in targets]
    return []
