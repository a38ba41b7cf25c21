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
from ..results import Obstacle, SourceFault, Stopped

APP = "src/App.js"
LIBRARY = "@woowacourse/mission-utils"

# Version 1 of the library works only through these paths. Its other files are modules
# that no `require` can load. Version 2 lets nothing be imported by its name and a path.
_WORKING_PATHS = ("", "/dist/mission-utils", "/dist/mission-utils.js")
_ENDINGS = ("", ".js", ".json", "/index.js")
_WRONG_CASE = Text(
    "{} 파일의 대소문자가 달라서 Linux에서는 찾지 못합니다. 이렇게 바꿔주세요: {}",
    "{} is not the file's letter case, so Linux does not find it. Write instead: {}",
)
_NO_ENDING = Text(
    "{}: import에는 파일 이름을 .js까지 적어야 합니다. {} 대신 이렇게 적어주세요: `{}`",
    "{} imports {}, but an import needs the file's whole name. Write instead: `{}`",
)
_NOT_THERE = Text(
    "{}: 불러오는 파일({})이 그 자리에 없습니다. 경로와 이름을 바로잡아주세요.",
    "{} imports a file that is not there ({}). Correct its path and name.",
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


class Imports:
    """The files that App.js and BridgeMaker.js load, and their wrong imports."""

    def __init__(self, copy: ScratchCopy, library: int) -> None:
        """Correct the imports in the copy, or raise Stopped if the game cannot load."""
        self._copy, self._library = copy, library
        files = (path for path in sorted(copy.folder.rglob("*")) if path.is_file())
        self._present = [file.relative_to(copy.folder).as_posix() for file in files]
        self.faults: list[SourceFault] = []
        self.loaded: list[FileFacts] = []
        self._follow(APP, is_in_the_game=True)
        self.of_the_game = self.loaded.copy()
        # The exercise's tests load the maker, even before the game does.
        self._follow("src/BridgeMaker.js", is_in_the_game=False)

    def _follow(self, first: str, is_in_the_game: bool) -> None:
        pending = [first] if first in self._present else []
        for name in pending:  # This list grows as the imports are followed.
            file = self._copy.project.facts_of(Path(name))
            if file not in self.loaded:
                self.loaded.append(file)
                pending += self._correct(file, is_in_the_game)

    def _correct(self, file: FileFacts, is_in_the_game: bool) -> list[str]:
        """Correct a file's imports in the copy, and return the files they load."""
        lines, folder = (
            self._copy.text_of(file.name).split("\n"),
            posixpath.dirname(file.name),
        )
        targets = []
        for imported in file.of(Import):
            written, index = imported.module, imported.line - 1
            if not written.startswith((".", f"{LIBRARY}/")):
                continue
            result = _of_package(written, self._library) or _of_file(
                written, folder, self._present
            )
            if is_in_the_game and not imported.is_a_call:
                _refuse_unless_whole(imported, result, folder, self._present)
            if result.complaint:
                message = result.complaint.format(short(written), result.path)
                self.faults.append(
                    SourceFault(*imported.source_line, message, is_fatal=True)
                )
            for quote in "'\"`":
                old, new = quote + written + quote, quote + result.path + quote
                lines[index] = lines[index].replace(old, new)
            targets += [result.file] if result.file else []
        self._copy.write(file.name, "\n".join(lines))
        return targets


def other_packages(files: Iterable[FileFacts]) -> list[Import]:
    """Return what these files import, besides each other and the exercise's library."""
    return [
        imported
        for file in files
        for imported in file.of(Import)
        if not imported.module.rpartition("node_modules/")[2].startswith((".", LIBRARY))
    ]


def path_from(folder: str, file: str) -> str:
    """Return a file's path, as a file in this folder imports it."""
    path = posixpath.relpath(f"/{file}", f"/{folder}")
    return path if path.startswith("../") else f"./{path}"


def _refuse_unless_whole(
    imported: Import, result: _Import, folder: str, present: list[str]
) -> None:
    """Raise Stopped unless an `import` names its file in full, as Node demands."""
    path = posixpath.normpath(posixpath.join(folder, result.path))
    if not result.path.startswith(".") or path.startswith("../") or path in present:
        return
    line, written = imported.source_line, short(imported.module)
    remedy = _NOT_THERE.format(line, written)
    if result.file:
        remedy = _NO_ENDING.format(line, written, path_from(folder, result.file))
    raise Stopped(Obstacle("build-failed", remedy, line=line, is_fatal=True))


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
    return _Import(path_from(folder, target[: len(path)]), _WRONG_CASE, script)


def _file_meant_by(path: str, present: list[str]) -> str | None:
    """Return the file that Node finds for this path, in any letter case if need be."""
    for spelling in (str, str.lower):
        by_spelling = {spelling(name): name for name in present}
        for ending in _ENDINGS:
            if name := by_spelling.get(spelling(path + ending)):
                return name
    return None
