"""Decides which library and which kind of module a JavaScript project has.

The exercise's own template has library 1, with `require` and callbacks. The course's
newer templates have library 2, with ES modules and `await`.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ...facts.records import Call, Fact, FileFacts, Function, Import, Keyword, Use
from ...text.files import text_in
from ..project import Project
from .library import (
    LIBRARY,
    PUBLISHED,
    Library,
    lowest_allowed,
    published_from,
)
from .resolving import APP, MAKER, loaded_from

OLDEST_NODE = 14
_NODE_OF_LIBRARY_2 = 18
_STARTS = ("play", "run")


class Manifest(NamedTuple):
    """What a project's package.json says."""

    settings: dict[str, Any] = {}
    error_line: int | None = None  # The file is not valid JSON at this line.

    def section(self, key: str) -> dict[str, Any]:
        section = self.settings.get(key)
        return section if isinstance(section, dict) else {}

    @property
    def packages(self) -> dict[str, Any]:
        return self.section("devDependencies") | self.section("dependencies")


class Dialect(NamedTuple):
    """What is decided once about a project, for all that is done with it."""

    manifest: Manifest
    library: Library
    is_a_module: bool  # Whether its files use `import` and `export`.
    has_babel: bool
    has_public_tests: bool
    node: int  # The project declares this version.
    start: str  # This method of App starts the game.

    @property
    def declared_type(self) -> object:
        return self.manifest.settings.get("type")


def dialect_of(project: Project) -> Dialect:
    """Go by package.json and the files that load. A practice file decides nothing."""
    manifest = _manifest_in(project.root)
    files = {file.name: file for file in project.facts}
    game = loaded_from(APP, project, files) or project.facts
    deciding = game[:1] if APP in files else game
    is_a_module = manifest.settings.get("type") == "module" or any(
        map(first_module_syntax, deciding)
    )
    if lowest := lowest_allowed(str(manifest.packages.get(LIBRARY))):
        library = published_from(lowest)
    else:
        awaits = any(
            use.word == "readLineAsync" for file in game for use in file.of(Use)
        )
        is_newer = awaits or is_a_module or any(map(first_module_syntax, game))
        library = PUBLISHED[-1] if is_newer else PUBLISHED[0]
    node = lowest_allowed(str(manifest.section("engines").get("node"))) or (0,)
    usual_node = OLDEST_NODE if library.is_first else _NODE_OF_LIBRARY_2
    has_babel = "babel" in manifest.settings or any(project.root.glob("*babel*"))
    tested = game + loaded_from(MAKER, project, files)
    is_translated = has_babel and any(map(first_module_syntax, tested))
    return Dialect(
        manifest,
        library,
        is_a_module,
        has_babel,
        has_public_tests=library.is_first and not is_translated,
        node=max(node[0] or usual_node, OLDEST_NODE),
        start="play" if library.is_first else _start_among(files),
    )


def first_module_syntax(file: FileFacts) -> Fact | None:
    """Return a file's first `import` statement, or else its first `export`."""
    imports = (imported for imported in file.of(Import) if not imported.is_a_call)
    exports = (keyword for keyword in file.of(Keyword) if keyword.word == "export")
    return next(imports, None) or next(exports, None)


def _manifest_in(root: Path) -> Manifest:
    try:
        file = root / "package.json"
        return Manifest(dict(json.loads(text_in(file))) if file.exists() else {})
    except (ValueError, TypeError) as error:
        return Manifest(error_line=getattr(error, "lineno", 1))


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
