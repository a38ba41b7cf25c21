"""Finds the files that a Python import loads, as Python would."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from ...facts.records import FileFacts, Import
from ...facts.store import FactStore
from ...project.files import FILE_LIMIT, files_under, visible_in
from ...results.records import Stopped
from .code import SYNTAX, blocks_in


class Importer:
    """Resolves imports among the files below one folder, by their relative names."""

    def __init__(self, root: Path, store: FactStore) -> None:
        self.root, self._store = root, store
        self.imported_by = cache(self._imported_by)
        self._names_in = cache(
            lambda folder: {entry.name for entry in visible_in(root / folder)}
        )

    def facts_of(self, name: Path) -> FileFacts:
        """Return a file's facts. One that is unreadable or too large has none."""
        with suppress(OSError):
            if (self.root / name).stat().st_size <= FILE_LIMIT:
                return self._store.facts_of(self.root, name, SYNTAX)
        return FileFacts(name.as_posix())

    def has_file(self, file: Path) -> bool:
        """Whether a file has this very name. Python heeds letter case on any disk."""
        steps = [file, *file.parents][:-1]
        is_listed = all(step.name in self._names_in(step.parent) for step in steps)
        return is_listed and os.path.isfile(self.root / file)

    def _imported_by(
        self, name: Path, path: Sequence[Path], extends_path: bool
    ) -> list[Path]:
        """Return the files that one file imports.

        Any folder may hold a module, if the program adds to `sys.path`, or if only an
        editor's settings could let Python find that module.
        """
        files = []
        for imported in self.facts_of(name).of(Import):
            found = list(self._loaded_by(imported, name, path))
            package = imported.module.partition(".")[0]
            is_lost = not (found or package in sys.stdlib_module_names)
            if package and (extends_path or is_lost):
                for folder in self._holding(package, self._folders):
                    found += self._loaded_by(imported, name, [folder])
            files += found
        return files

    def _loaded_by(
        self, imported: Import, name: Path, path: Sequence[Path]
    ) -> Iterator[Path]:
        """Yield the files that one import of the file `name` loads."""
        dotted = imported.module.lstrip(".")
        steps = dotted.split(".") if dotted else []
        if dots := len(imported.module) - len(dotted):
            path = list(name.parents)[dots - 1 : dots]
            yield from filter(self.has_file, (top / "__init__.py" for top in path))
        elif steps[:1] == [self.root.name] and not any(self._find(steps[0], path)):
            steps, path = steps[1:], [Path()]  # The folder itself is the package.
            yield from filter(self.has_file, [Path("__init__.py")])
        elif steps[:1] and steps[0] in sys.stdlib_module_names:
            path = path[:1]  # Python's own modules come before the other folders.
        for step in steps:
            file, path = self._find(step, path)
            yield from filter(None, [file])
        members = set(imported.members)
        if "*" in members and path:
            members |= self._listed_in_all(path[0])
        found = (self._find(member, path)[0] for member in sorted(members))
        yield from filter(None, found)

    def _find(
        self, module: str, path: Sequence[Path]
    ) -> tuple[Path | None, Sequence[Path]]:
        """Return a module's file, and the folders in which its own modules lie.

        A package goes before a file of its name, and both before a bare folder.
        """
        path = self._holding(module, path)
        for folder in path:
            if self.has_file(init := folder / module / "__init__.py"):
                return init, [init.parent]
            if self.has_file(file := folder / f"{module}.py"):
                return file, []
        return None, [folder / module for folder in path]

    def _holding(self, module: str, folders: Sequence[Path]) -> list[Path]:
        """Return the folders that have a file or a folder of this module's name."""
        entries = {module, f"{module}.py"}
        return [folder for folder in folders if entries & self._names_in(folder)]

    def _listed_in_all(self, package: Path) -> set[str]:
        """Return what a package's `__all__` names, or all if that is computed."""
        init = blocks_in(self.facts_of(package / "__init__.py"))
        blocks = [block for block in init if "__all__" in block.defined_words]
        is_changed = any("__all__" in block.own_words for block in init)
        if is_changed or any(block.names for block in blocks):
            return {name.removesuffix(".py") for name in self._names_in(package)}
        return {text for block in blocks for text in block.strings}

    @cached_property
    def _folders(self) -> list[Path]:
        with suppress(Stopped):  # A named script may lie in a folder of any size.
            files = files_under(self.root, "", ())
            return sorted({file.parent for file in files if file.suffix == ".py"})
        return []
