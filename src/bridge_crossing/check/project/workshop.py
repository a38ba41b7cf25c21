"""The scratch folder, and the tools that run in it."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from ...terminal.text import Text
from .. import excerpts
from ..process.process import Process, run_to_end
from ..process.program import Program
from ..results import Obstacle, Stopped
from .files import FILE_LIMIT, files_under, plain_bytes
from .folder import Project
from .scratch import temporary_files_in

STAND_INS = Path(__file__).parent / "stand_ins"

_OUTPUT_FOLDERS = {"build", "out", "target", "coverage"}
_BUILD_FAILED = Text(
    "빌드에 실패했습니다. 위에 나온 파일과 줄의 오류를 고친 뒤 다시 검사해주세요. {}",
    "The build failed. Mend the error shown above, and check again. {}",
)
_BUILD_TOO_SLOW = Text(
    "빌드가 {}초 안에 끝나지 않았습니다. 직접 한 번 빌드해보거나"
    " --timeout을 늘려주세요.",
    "The build did not end in {} seconds. Build it once yourself, or raise --timeout.",
)


class Workshop:
    """Tools run in the project's copy, and are given relative paths.

    So no path of the user's has to survive a tool's idea of the encoding.
    """

    def __init__(self, project: Project, scratch: Path, seconds: float) -> None:
        self.project = project
        self.scratch = scratch
        self.copy = scratch / "project"
        self._seconds = seconds
        self.sources = [path.relative_to(project.root) for path in project.sources()]
        self._copy_project()

    def program(self, command: Sequence[str], **variables: str) -> Program:
        variables |= temporary_files_in(self.scratch)
        if sys.platform == "linux":  # Under the C locale, Java cannot open 다리.java.
            variables["LC_ALL"] = "C.UTF-8"
        return Program(list(command), self.copy, variables, has_stand_in=True)

    def run(self, tool: Program, hint: Text | str = "") -> None:
        exit_code, output, error_output = run_to_end(Process(tool), self._seconds)
        lines = filter(None, excerpts.lines_of(error_output + output))
        if exit_code is None:
            remedy = _BUILD_TOO_SLOW.format(f"{self._seconds:g}")
            raise Stopped(Obstacle("build-timeout", remedy, stderr=excerpts.end(lines)))
        if exit_code:
            remedy, shown = _BUILD_FAILED.format(hint), excerpts.beginning(lines)
            raise Stopped(Obstacle("build-failed", remedy, stderr=shown))

    def _copy_project(self) -> None:
        root = self.project.root
        outputs = {root / name for name in _OUTPUT_FOLDERS}
        for path in files_under(root, root, outputs.__contains__):
            if path.stat().st_size <= FILE_LIMIT:
                self._copy_file(path.relative_to(root))

    def _copy_file(self, name: Path) -> None:
        original, copy = self.project.root / name, self.copy / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        if name.suffix in (".java", ".kt", ".js") or name.name == "gradlew":
            copy.write_bytes(plain_bytes(original))
            return
        shutil.copyfile(original, copy)
