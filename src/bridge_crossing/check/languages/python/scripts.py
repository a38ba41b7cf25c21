"""Finds which of a folder's Python files a program loads, as Python would."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path

from ...facts.records import FileFacts, Import, names, words
from ...facts.store import FactStore
from ...project.files import FILE_LIMIT, files_under, visible_in
from ...results.records import Stopped
from ...text.files import text_in
from .code import SYNTAX, Script, mention

_MODULES_WITHOUT_FILES = words(
    "__future__ abc collections copy dataclasses enum functools itertools math operator"
    " random re secrets string sys time typing"
)
_WAYS_TO_FILES = names("open __import__ exec eval")


@lru_cache(maxsize=4)
def scripts_in(root: Path, store: FactStore) -> "Scripts":
    """Return a folder's scripts. One check asks about them many times."""
    return Scripts(root, store)


class Scripts:
    """The Python files below one folder. Their names are relative to that folder."""

    def __init__(self, root: Path, store: FactStore) -> None:
        self._root, self._store = root, store
        self.script = cache(self._read)
        self.reached_from = cache(self._follow_imports)
        self._imports = cache(self._imported_by)
        self._commands_of = cache(_commands_declared_in)
        self._names_in = cache(
            lambda folder: {entry.name for entry in visible_in(root / folder)}
        )

    def may_touch_files(self, entry: Path) -> bool:
        """Whether the program that starts at this file has any means to open a file."""
        return self._may_touch_files(self.reached_from(entry), entry)

    def may_touch_files_itself(self, entry: Path) -> bool:
        """Whether a file has such means, apart from the project's other files."""
        return self._may_touch_files([entry], entry)

    def may_load_any_file(self, entry: Path) -> bool:
        """Whether some import of this program cannot be followed for certain."""
        scripts = map(self.script, self.reached_from(entry))
        return any(script.loads_by_name for script in scripts)

    def needs_its_package(self, entry: Path) -> bool:
        """Whether a file must be started as a module, as `from . import a` demands."""
        top = self.top_folder_of(entry)
        package = (entry.relative_to(top).parts[:-1] or [self._root.name])[0]
        packages = self.script(entry).packages
        return entry.stem == "__main__" or not packages.isdisjoint({"", package})

    def top_folder_of(self, entry: Path) -> Path:
        """Return the folder that holds a file's outermost package, or else the file."""
        top = entry.parent
        is_a_package = entry.stem == "__main__" or "" in self.script(entry).packages
        while top.parts and (is_a_package or self._is_spelt_so(top / "__init__.py")):
            top, is_a_package = top.parent, False
        return top

    def declared_function(self, name: Path) -> str | None:
        """Return the function of this file that `[project.scripts]` starts, if any."""
        file = self._root / name
        for folder in file.parents:
            for module, function in self._commands_of(folder):
                homes = (top / module for top in (folder, folder / "src"))
                if any(file in _files_of(home) for home in homes):
                    return function
        return None

    def _read(self, name: Path) -> Script:
        with suppress(OSError):
            if (self._root / name).stat().st_size <= FILE_LIMIT:
                script = Script(self._store.facts_of(self._root, name, SYNTAX))
                if script.is_broken:
                    script.add_strings_of(text_in(self._root / name))
                return script
        return Script(FileFacts(name.as_posix()))

    def _may_touch_files(self, files: list[Path], entry: Path) -> bool:
        harmless = {"", self._root.name, *_MODULES_WITHOUT_FILES}
        program = self.reached_from(entry)
        harmless.update(
            part.removesuffix(".py") for file in program for part in file.parts
        )
        return any(
            script.packages - harmless or mention(script.blocks, _WAYS_TO_FILES)
            for script in map(self.script, files)
        )

    def _follow_imports(self, entry: Path) -> list[Path]:
        """Return this file, and then all that it imports, directly or not."""
        top, is_a_module = self.top_folder_of(entry), self.needs_its_package(entry)
        # The build puts these folders on the import path, in this order.
        folders = [
            top if is_a_module else entry.parent,
            top,
            Path(),
            Path("src"),
            entry.parent,
        ]
        path, reached = tuple(dict.fromkeys(folders)), [entry]
        if is_a_module:
            inits = (folder / "__init__.py" for folder in entry.parents)
            reached += (
                init for init in inits if init != entry and self._is_spelt_so(init)
            )
        seen, extends_path = set(reached), False
        for name in reached:  # This list grows as the imports are followed.
            extends_path |= self.script(name).extends_the_path
            new_files = [
                imported
                for imported in self._imports(name, path, extends_path)
                if imported not in seen
            ]
            reached += new_files
            seen.update(new_files)
        return reached

    def _imported_by(
        self, name: Path, path: Sequence[Path], extends_path: bool
    ) -> list[Path]:
        """Return the files that one file imports.

        Any folder may hold a module, if the program adds to `sys.path`, or if only an
        editor's settings could let Python find that module.
        """
        files = []
        for imported in self.script(name).imports:
            found = list(self._loaded_by(imported, name, path))
            package = imported.module.partition(".")[0]
            is_lost = not (found or package in sys.stdlib_module_names)
            if package and (extends_path or is_lost):
                for folder in self._holding(package, self._folders):
                    found += self._loaded_by(imported, name, [folder])
            files += found
        return list(dict.fromkeys(files))

    def _loaded_by(
        self, imported: Import, name: Path, path: Sequence[Path]
    ) -> Iterator[Path]:
        """Yield the files that one import of the file `name` loads."""
        dotted = imported.module.lstrip(".")
        steps = dotted.split(".") if dotted else []
        if dots := len(imported.module) - len(dotted):
            path = list(name.parents)[dots - 1 : dots]
            yield from filter(self._is_spelt_so, (top / "__init__.py" for top in path))
        elif steps[:1] == [self._root.name] and not any(self._find(steps[0], path)):
            steps, path = steps[1:], [Path()]  # The folder itself is the package.
            yield from filter(self._is_spelt_so, [Path("__init__.py")])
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
            if self._is_spelt_so(init := folder / module / "__init__.py"):
                return init, [init.parent]
            if self._is_spelt_so(file := folder / f"{module}.py"):
                return file, []
        return None, [folder / module for folder in path]

    def _holding(self, module: str, folders: Sequence[Path]) -> list[Path]:
        """Return the folders that have a file or a folder of this module's name."""
        entries = {module, f"{module}.py"}
        return [folder for folder in folders if entries & self._names_in(folder)]

    def _listed_in_all(self, package: Path) -> set[str]:
        """Return what a package's `__all__` names, or all if that is computed."""
        init = self.script(package / "__init__.py")
        blocks = init.definitions.get("__all__", [])
        is_changed = any("__all__" in block.own_words for block in init.blocks)
        if is_changed or any(block.names for block in blocks):
            return {name.removesuffix(".py") for name in self._names_in(package)}
        return {text for block in blocks for text in block.strings}

    @cached_property
    def _folders(self) -> list[Path]:
        with suppress(Stopped):  # A named script may lie in a folder of any size.
            files = files_under(self._root, "", ())
            return sorted({file.parent for file in files if file.suffix == ".py"})
        return []

    def _is_spelt_so(self, file: Path) -> bool:
        """Whether a file has this very name. Python heeds letter case on any disk."""
        steps = [file, *file.parents][:-1]
        is_listed = all(step.name in self._names_in(step.parent) for step in steps)
        return is_listed and os.path.isfile(self._root / file)


def _files_of(module: Path) -> tuple[Path, Path]:
    return module / "__init__.py", Path(f"{module}.py")


def _commands_declared_in(folder: Path) -> list[tuple[str, str]]:
    """Return ("a/b", "main") for the script `a.b:main` of a folder's pyproject.toml."""
    import tomli  # Only a Python project should wait for this to load.

    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        scripts = tomli.loads(text_in(folder / "pyproject.toml"))["project"]["scripts"]
        targets = (
            target.replace(" ", "").partition(":") for target in scripts.values()
        )
        return [(module.replace(".", "/"), function) for module, _, function in targets]
    return []
