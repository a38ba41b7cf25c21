"""Says which of a project's files a JavaScript import loads."""

import posixpath
from collections.abc import Collection

from ...facts.records import FileFacts, Import
from ..project import Project

APP, MAKER = "src/App.js", "src/BridgeMaker.js"
_ENDINGS = ("", ".js", ".json", "/index.js")


def loaded_from(
    first: str, project: Project, present: Collection[str]
) -> list[FileFacts]:
    """Return this file, and then each script that it imports, directly or not."""
    names = [first] if first in present else []
    for name in names:  # This list grows as the imports are followed.
        for imported in project.facts_of(name).of(Import):
            target = file_of(imported, present)
            if target and not target.endswith(".json") and target not in names:
                names.append(target)
    return [project.facts_of(name) for name in names]


def file_of(imported: Import, present: Collection[str]) -> str | None:
    """Return the file that Node finds for an import, in any letter case if need be."""
    if not imported.module.startswith("."):
        return None
    path = path_of(imported)
    for spelling in (str, str.lower):
        by_spelling = {spelling(name): name for name in present}
        for ending in _ENDINGS:
            if name := by_spelling.get(spelling(path + ending)):
                return name
    return None


def path_of(imported: Import) -> str:
    """Return the path that an import names, as seen from the project's top folder."""
    return posixpath.normpath(f"{imported.scope.file}/../{imported.module}")


def path_from(importer: str, file: str) -> str:
    """Return a file's path, as the file `importer` must write it."""
    path = posixpath.relpath(f"/{file}", f"/{importer}/..")
    return path if path.startswith("../") else f"./{path}"
