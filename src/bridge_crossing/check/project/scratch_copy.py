"""The scratch folder, and the tools that run in it."""

import shutil
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ...terminal.text import Text
from .. import excerpts
from ..process.process import Process, run_to_end
from ..process.program import Program
from ..results import Obstacle, Stopped, Tool
from .files import FILE_LIMIT, plain_bytes, text_in

_MOST_COPIED = 32 * FILE_LIMIT  # Of the files that are no sources.
_SECONDS_TO_ANSWER = 20
# The user's own settings for a runtime may clash with the checker's, or slow it.
_UNSET = dict.fromkeys(
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"]
    + ["JAVA_OPTS", "NODE_OPTIONS", "NODE_EXTRA_CA_CERTS", "PYTHONINSPECT"]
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


class ScratchCopy:
    """Tools run in the project's copy, and are given relative paths.

    So no path of the user's has to survive a tool's idea of the encoding.
    """

    def __init__(
        self,
        root: Path,
        sources: list[Path],
        entry: Path | None,
        scratch: str,
        seconds: float,
    ) -> None:
        """Each step of the build gets `seconds`."""
        self.root, self.sources, self.entry = root, sources, entry
        self.scratch = Path(scratch).resolve()
        self.copy = self.scratch / "project"
        self.tools: list[Tool] = []
        self._seconds = seconds

    def fill(self, others: Iterable[Path]) -> None:
        """Copy the sources, and those other files that are small and readable."""
        for name in self.sources:
            self._place_for(name).write_bytes(plain_bytes(self.root / name))
        room = _MOST_COPIED
        for name in others:
            original = self.root / name
            with suppress(OSError):
                size = original.stat().st_size
                if size <= min(room, FILE_LIMIT) and not (self.copy / name).exists():
                    shutil.copyfile(original, self._place_for(name))
                    room -= size

    def _place_for(self, name: Path) -> Path:
        (self.copy / name).parent.mkdir(parents=True, exist_ok=True)
        return self.copy / name

    def text_of(self, name: str | Path) -> str:
        """Of a file in the copy, if it is there."""
        return text_in(self.copy / name)

    def edit(self, change: Callable[[bytes], bytes]) -> None:
        """Change the copy of each source."""
        for name in self.sources:
            (self.copy / name).write_bytes(change((self.copy / name).read_bytes()))

    def program(self, command: Sequence[str], **variables: str) -> Program:
        variables |= temporary_files_in(self.scratch)
        if sys.platform == "linux":  # Under the C locale, Java cannot open 다리.java.
            variables["LC_ALL"] = "C.UTF-8"
        return Program(list(command), self.copy, _UNSET | variables, has_stand_in=True)

    def ask(self, command: Sequence[str], **variables: str) -> str:
        """What a tool says about itself, or nothing if it does not work."""
        with suppress(OSError):
            process = Process(self.program(command, **variables))
            exit_code, output, error_output = run_to_end(process, _SECONDS_TO_ANSWER)
            if exit_code == 0:
                return "\n".join(excerpts.lines_of(output + error_output))
        return ""

    def complaints_of(self, command: Sequence[str], **variables: str) -> list[str]:
        """Run a step of the build. If it fails, return what it printed."""
        try:
            process = Process(self.program(command, **variables))
        except OSError as error:
            return [str(error)]
        exit_code, output, error_output = run_to_end(process, self._seconds)
        lines = list(filter(None, excerpts.lines_of(error_output + output)))
        if exit_code is None:
            remedy = _BUILD_TOO_SLOW.format(f"{self._seconds:g}")
            raise Stopped(Obstacle("build-timeout", remedy, stderr=excerpts.end(lines)))
        return (lines or [f"{command[0]}: {exit_code}"]) if exit_code else []
