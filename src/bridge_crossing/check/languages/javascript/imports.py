"""Finds a JavaScript project's wrong imports, and corrects in the copy what it can.

`require("./inputView")` finds `InputView.js` on Windows and macOS, but not on Linux,
where the exercise is graded. Such a project is still played, and is told of the fault.
"""

from collections.abc import Collection, Iterable

from ....terminal.text import Text
from ...facts.records import FileFacts, Import
from ...project.scratch_copy import ScratchCopy
from ...results.records import Faults, SourceFault
from ...text.excerpts import short
from .library import LIBRARY
from .resolving import file_of, path_from, path_of

# Version 1 of the library works only through these paths. Its other files are modules
# that no `require` can load. Version 2 lets nothing be imported by its name and a path.
_WORKING_PATHS = ("", "/dist/mission-utils", "/dist/mission-utils.js", "/package.json")
_WRONG_CASE = Text(
    "{} 파일의 대소문자가 달라서 Linux에서는 찾지 못합니다. 이렇게 바꿔주세요: {}",
    "{} is not the file's letter case, so Linux does not find it. Write instead: {}",
)
_INSIDE_THE_LIBRARY = Text(
    "{} 경로는 실제 라이브러리에서 불러올 수 없습니다. 이렇게 바꿔주세요: {}",
    "{} cannot be loaded from the real library. Write instead: {}",
)


def correct_imports(
    file: FileFacts, copy: ScratchCopy, present: Collection[str], is_first_library: bool
) -> Faults:
    """Correct a file's imports in the copy, and yield those that fail as written."""
    lines = copy.text_of(file.name).split("\n")
    for imported in file.of(Import):
        written, index = imported.module, imported.line - 1
        if not written.startswith((".", f"{LIBRARY}/")):
            continue
        path, complaint = _into_a_package(written, is_first_library) or _to_a_file(
            imported, present
        )
        if complaint:
            message = complaint.format(short(written), path)
            yield SourceFault(*imported.source_line, message, is_fatal=True)
        for quote in "'\"`":
            old, new = quote + written + quote, quote + path + quote
            lines[index] = lines[index].replace(old, new)
    copy.write(file.name, "\n".join(lines))


def other_packages(files: Iterable[FileFacts]) -> list[Import]:
    """Return what these files import, besides each other and the exercise's library."""
    return [
        imported
        for file in files
        for imported in file.of(Import)
        if not imported.module.rpartition("node_modules/")[2].startswith((".", LIBRARY))
    ]


def _into_a_package(
    written: str, is_first_library: bool
) -> tuple[str, Text | None] | None:
    """Return the path that works in the copy, and any complaint of the written one.

    The copy has no packages, but Node finds each by its name.
    """
    way_there, _, path = written.rpartition("node_modules/")
    if not path.startswith(LIBRARY):
        return (path, None) if way_there else None
    inner_path = path.removeprefix(LIBRARY).rstrip("/")
    works = inner_path in _WORKING_PATHS if is_first_library else bool(way_there)
    working_path = path if inner_path == "/package.json" else LIBRARY
    return working_path, None if works else _INSIDE_THE_LIBRARY


def _to_a_file(imported: Import, present: Collection[str]) -> tuple[str, Text | None]:
    """Return the path in the file's own letter case, and any complaint of another."""
    path, target = path_of(imported), file_of(imported, present)
    if not target or target.startswith(path):
        return imported.module, None
    return path_from(imported.scope.file, target[: len(path)]), _WRONG_CASE
