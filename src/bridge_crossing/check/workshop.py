"""The scratch folder, and the tools that run in it."""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..terminal.text import Text
from . import excerpts
from .files import FILE_LIMIT, plain_bytes
from .process.process import Process, run_to_end
from .process.program import Program
from .results import Obstacle, Stopped

_BUILD_FAILED = Text(
    "빌드에 실패했습니다. 위에 나온 파일과 줄의 오류를 고친 뒤 다시 검사해주세요. {}",
    "The build failed. Mend the error shown above, and check again. {}",
)
_BUILD_TOO_SLOW = Text(
    "빌드가 {}초 안에 끝나지 않았습니다. 직접 한 번 빌드해보거나"
    " --timeout을 늘려주세요.",
    "The build did not end in {} seconds. Build it once yourself, or raise --timeout.",
)


def scratch_folder() -> TemporaryDirectory[str]:
    prefix = excerpts.SCRATCH_PREFIX
    return TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True)


def temporary_files_in(folder: Path | str) -> dict[str, str]:
    """Variables for a child, so that even a killed one leaves nothing elsewhere."""
    return dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))


class Workshop:
    """Tools run in the project's copy, and are given relative paths.

    So no path of the user's has to survive a tool's idea of the encoding.
    """

    def __init__(
        self, root: Path, sources: list[Path], scratch: str, seconds: float
    ) -> None:
        """Each step of the build gets `seconds`."""
        self.root, self.sources = root, sources
        self.scratch = Path(scratch).resolve()
        self.copy = self.scratch / "project"
        self._seconds = seconds

    def bring(self, name: Path) -> None:
        original, copy = self.root / name, self.copy / name
        if original.stat().st_size <= FILE_LIMIT:
            copy.parent.mkdir(parents=True, exist_ok=True)
            if name in self.sources or name.name == "gradlew":
                copy.write_bytes(plain_bytes(original))
            else:
                shutil.copyfile(original, copy)

    def edit(self, change: Callable[[bytes], bytes]) -> None:
        """Change the copy of each source."""
        for name in self.sources:
            (self.copy / name).write_bytes(change((self.copy / name).read_bytes()))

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
