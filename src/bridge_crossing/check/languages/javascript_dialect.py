"""Decides which library and which kind of module a JavaScript project has.

The exercise's own template has library 1, with `require` and callbacks. The course's
newer templates have library 2, with ES modules and `await`.
"""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from ..facts.records import Call, Fact, FileFacts, Function, Import, Keyword, Use
from ..project.layout import Layout, Project
from ..text_files import text_in
from .javascript_imports import APP, LIBRARY

OLDEST_NODE = 14
_NODE_OF_LIBRARY_2 = 18
_STARTS = ("play", "run")


class Dialect(NamedTuple):
    """What is decided once about a project, for all that is done with it."""

    library: int
    is_a_module: bool  # Whether its files use `import` and `export`.
    declared_type: str | None  # This is the "type" of its package.json.
    has_babel: bool
    node: int  # The project declares this version.
    start: str  # This method of App starts the game.


@lru_cache(maxsize=4)
def dialect_of(project: Project[Layout]) -> Dialect:
    manifest, files = _manifest_of(project), {file.name: file for file in project.facts}
    declared_type = _setting(manifest, "type")
    deciding = [files[APP]] if APP in files else list(files.values())
    has_imports = any(map(has_module_syntax, deciding))
    library = _library_version(manifest, project.facts)
    node = OLDEST_NODE if library == 1 else _NODE_OF_LIBRARY_2
    if engine := re.match(r"[^\d<]*(\d+)", _setting(manifest, "engines", "node") or ""):
        node = max(int(engine[1]), OLDEST_NODE)
    return Dialect(
        library,
        declared_type == "module" or has_imports,
        declared_type,
        has_babel="babel" in manifest or any(project.root.glob("*babel*")),
        node=node,
        start="play" if library == 1 else _start_among(files),
    )


def first_module_syntax(file: FileFacts) -> Fact | None:
    """Return a file's first `import` statement, or else its first `export`."""
    imports = (imported for imported in file.of(Import) if not imported.is_a_call)
    exports = (keyword for keyword in file.of(Keyword) if keyword.word == "export")
    return next(imports, None) or next(exports, None)


def has_module_syntax(file: FileFacts) -> bool:
    return first_module_syntax(file) is not None


def _manifest_of(project: Project[Layout]) -> dict[str, Any]:
    """Return what package.json says. The build reports one that is not valid."""
    with suppress(ValueError, TypeError):
        return dict(json.loads(text_in(project.root / "package.json")))
    return {}


def _setting(manifest: Any, *keys: str) -> str | None:
    for key in keys:
        manifest = manifest.get(key) if isinstance(manifest, dict) else None
    return manifest if isinstance(manifest, str) else None


def _library_version(manifest: dict[str, Any], files: list[FileFacts]) -> int:
    """Take the version that package.json names, or else the one that the code needs."""
    for section in ("dependencies", "devDependencies"):
        if (version := _setting(manifest, section, LIBRARY)) is not None:
            return 1 if re.match(r"[~^=v ]*1\b", version) else 2
    awaits = any(use.word == "readLineAsync" for file in files for use in file.of(Use))
    is_a_module = manifest.get("type") == "module" or any(map(has_module_syntax, files))
    return 2 if awaits or is_a_module else 1


def _start_among(files: dict[str, FileFacts]) -> str:
    """Return `play` or `run`. If App has both, one may only be the other's helper."""
    app, index = (files.get(name, FileFacts(name)) for name in (APP, "src/index.js"))
    calls = [
        call for file in (app, index) for call in file.of(Call) if call.is_a_member
    ]
    from_outside = {call.word for call in calls if not call.scope.classes}
    helpers = {call.word for call in calls if call.name.qualifier == "this"}
    defined = {function.name for function in app.of(Function)}
    return max(
        _STARTS,
        key=lambda name: (name in defined, name in from_outside, name not in helpers),
    )
