"""Follows a JavaScript project's imports, and corrects those that fail in the copy.

`require("./inputView")` finds `InputView.js` on Windows and macOS, but not on Linux,
where the exercise is graded. Such a project is still played, and is told of the fault.
"""

import posixpath
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..excerpts import short
from ..facts.records import FileFacts, Import
from ..project.scratch_copy import ScratchCopy
from ..results import SourceFault

LIBRARY = "@woowacourse/mission-utils"

# Version 1 of the library works only through these paths. Its other files are modules
# that no `require` can load. Version 2 lets nothing be imported by its name and a path.
_WORKING_PATHS = ("", "/dist/mission-utils", "/dist/mission-utils.js")
_ENDINGS = ("", ".js", ".json", "/index.js")
_WRONG_CASE = Text(
    "{} 파일의 대소문자가 달라서 Linux에서는 찾지 못합니다. 이렇게 바꿔주세요: {}",
    "{} is not the file's letter case, so Linux does not find it. Write instead: {}",
)
_INSIDE_THE_LIBRARY = Text(
    "{} 경로는 실제 라이브러리에서 불러올 수 없습니다. 이렇게 바꿔주세요: {}",
    "{} cannot be loaded from the real library. Write instead: {}",
)


class _Import(NamedTuple):
    """What becomes of one import in the copy."""

    path: str  # The copy imports this path.
    complaint: Text | None = None  # This says why the learner's own path fails.
    file: str | None = None  # This file of the project is loaded.


def follow_imports(
    copy: ScratchCopy, library: int
) -> tuple[list[Path], list[SourceFault]]:
    """Return the files that App.js and BridgeMaker.js load, and the wrong imports."""
    files = (path for path in sorted(copy.folder.rglob("*")) if path.is_file())
    present = [file.relative_to(copy.folder).as_posix() for file in files]
    loaded = sorted({"src/App.js", "src/BridgeMaker.js"}.intersection(present))
    faults = []
    for name in loaded:  # This list grows as the imports are followed.
        lines, folder = copy.text_of(name).split("\n"), posixpath.dirname(name)
        for imported in copy.project.facts_of(Path(name)).of(Import):
            written, index = imported.module, imported.line - 1
            if not written.startswith((".", f"{LIBRARY}/")):
                continue
            result = _of_package(written, library) or _of_file(written, folder, present)
            if result.complaint:
                message = result.complaint.format(short(written), result.path)
                faults.append(SourceFault(name, imported.line, message, is_fatal=True))
            for quote in "'\"`":
                old, new = quote + written + quote, quote + result.path + quote
                lines[index] = lines[index].replace(old, new)
            if result.file and result.file not in loaded:
                loaded.append(result.file)
        copy.write(name, "\n".join(lines))
    return list(map(Path, loaded)), faults


def other_packages(files: Iterable[FileFacts]) -> list[Import]:
    """Return what these files import, besides each other and the exercise's library."""
    return [
        imported
        for file in files
        for imported in file.of(Import)
        if not imported.module.rpartition("node_modules/")[2].startswith((".", LIBRARY))
    ]


def _of_package(written: str, library: int) -> _Import | None:
    """Follow a path into a package. The copy has none, but Node finds each by name."""
    way_there, _, path = written.rpartition("node_modules/")
    if not path.startswith(LIBRARY):
        return _Import(path) if way_there else None
    inner_path = path.removeprefix(LIBRARY).rstrip("/")
    if inner_path == "/package.json":
        return _Import(path)
    works = inner_path in _WORKING_PATHS if library == 1 else bool(way_there)
    return _Import(LIBRARY, None if works else _INSIDE_THE_LIBRARY)


def _of_file(written: str, folder: str, present: list[str]) -> _Import:
    path = posixpath.normpath(posixpath.join(folder, written))
    target = _file_meant_by(path, present)
    script = target if target and not target.endswith(".json") else None
    if not target or target.startswith(path):
        return _Import(written, file=script)
    right = posixpath.relpath(f"/{target[: len(path)]}", f"/{folder}")
    return _Import(right if right[0] == "." else f"./{right}", _WRONG_CASE, script)


def _file_meant_by(path: str, present: list[str]) -> str | None:
    """Return the file that Node finds for this path, in any letter case if need be."""
    for spelling in (str, str.lower):
        by_spelling = {spelling(name): name for name in present}
        for ending in _ENDINGS:
            if name := by_spelling.get(spelling(path + ending)):
                return name
    return None
