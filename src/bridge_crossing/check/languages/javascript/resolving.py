"""Says which of a project's files a JavaScript import loads."""

import posixpath
from collections.abc import Collection, Iterator
from itertools import chain

from ...facts.following import reachable
from ...facts.records import FileFacts, Import
from ..project import Project

APP, MAKER = "src/App.js", "src/BridgeMaker.js"
_ENDINGS = ("", ".js", ".json", "/index.js")


def loaded_from(
    first: str, project: Project, present: Collection[str]
) -> list[FileFacts]:
    """Return this file, and then each script that it imports, directly or not."""

    def imported_by(name: str) -> Iterator[str]:
        for imported in project.facts_of(name).of(Import):
            if (file := file_of(imported, present)) and not file.endswith(".json"):
                yield file

    return list(
        map(
            project.facts_of,
            reachable([first] if first in present else [], imported_by),
        )
    )


def file_of(imported: Import, present: Collection[str]) -> str | None:
    """Return the file that Node finds for an import, in any letter case if need be."""
    if not imported.module.startswith("."):
        return None
    paths = [path_of(imported) + ending for ending in _ENDINGS]
    exact = (path for path in paths if path in present)
    alike = (name for path in paths for name in present if name.lower() == path.lower())
    return next(chain(exact, alike), None)


def path_of(imported: Import) -> str:
    """Return the path that an import names, as seen from the project's top folder."""
    return posixpath.normpath(f"{imported.scope.file}/../{imported.module}")


def path_from(importer: str, file: str) -> str:
    """Return a file's path, as the file `importer` must write it."""
    path = posixpath.relpath(f"/{file}", f"/{importer}/..")
    return path if path.startswith("../") else f"./{path}"
