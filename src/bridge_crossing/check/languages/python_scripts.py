"""Reads a folder's Python files, and finds which of them each one imports.

It works on the text alone, so a file with a syntax error is followed like any other.
"""

import os
import re
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from ..project.files import FILE_LIMIT, files_under, text_in, visible_in
from ..results import Stopped

_IMPORT = re.compile(r"(?m)^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*|[^;\n]*)")
_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"""|(?P<string>[rRuU]?(?:(?P<quotes>"{3}|'{3})(?s:.*?)(?:(?P=quotes)|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?))"""
    r"|\\\n|\w+|[ \t]+|(?s:.)"
)


class Scripts:
    """The Python files below one folder. Their names are relative to that folder."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.code = cache(self._read)
        self._imports = cache(self._imported_by)
        self._names_in = cache(
            lambda folder: {entry.name for entry in visible_in(root / folder)}
        )

    def reached_from(self, entry: Path) -> list[Path]:
        """Return this file, and then all that it imports, directly or not."""
        reached, extends_path = [entry], False
        for name in reached:
            extends_path = extends_path or "sys.path" in self.code(name)
            imported = self._imports(name, extends_path)
            reached += [other for other in imported if other not in reached]
        return reached

    def foreign_modules(self, entry: Path) -> set[str]:
        """Return the modules that a program imports from outside its project."""
        files = self.reached_from(entry)
        own = {"", self._root.name}
        own.update(part for file in files for part in file.with_suffix("").parts)
        return {
            module.partition(".")[0]
            for file in files
            for package, members in _IMPORT.findall(self.code(file))
            for module in ([package] if package else _names_in_list(members))
        } - own

    def _read(self, name: Path) -> str:
        path = self._root / name
        with suppress(OSError):
            if path.stat().st_size <= FILE_LIMIT:
                return _statements_of(text_in(path))
        return ""

    def _imported_by(self, name: Path, extends_path: bool) -> list[Path]:
        """Return a file's imports. `from a import b` may load both a and a/b.

        A program that extends `sys.path` may import from any folder of its project.
        """
        modules = set()
        for package, members in _IMPORT.findall(self.code(name)):
            for member in _names_in_list(members):
                parts = f"{package}.{member}".lstrip(".").split(".")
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


def _names_in_list(members: str) -> list[str]:
    """Return `a` and `b.c` for the text `a, b.c as d`."""
    return re.findall(r"(?:^|[,(])\s*([\w.*]+)", members)


def _statements_of(code: str) -> str:
    """Return the code without comments and docstrings, one statement on each line."""
    lines: list[str] = []
    tokens: list[str] = []
    depth, has_code = 0, False
    for token in _TOKEN.finditer(f"{code}\n"):
        text = token[0]
        depth = max(depth + (text in "([{") - (text in ")]}"), 0)
        if text == "\n" and not depth:
            if has_code:
                lines.append("".join(tokens).replace("\n", " "))
            tokens, has_code = [], False
        elif not token["comment"]:
            tokens.append(text)
            has_code = has_code or not (token["string"] or text.isspace())
    # After a bracket that is never closed, the rest stays as it was written.
    return "\n".join([*lines, "".join(tokens)])
