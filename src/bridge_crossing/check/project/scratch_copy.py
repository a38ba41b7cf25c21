"""A project's copy in a scratch folder, and the tools that run there."""

import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from ...terminal.text import Text
from ..process.process import run_to_end
from ..process.program import Program
from ..process.protocol import ORIGINAL
from ..results.records import Obstacle, Stopped, Tool
from ..text import excerpts
from ..text.files import text_in
from .files import check_limits
from .other_files import OtherFiles
from .snapshot import Snapshot, remove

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
_NOT_RESTORED = Text(
    "앞 게임이 검사용 복사본에 쓴 내용을 되돌리지 못했습니다. 코드의 잘못은 아니니 다시"
    " 검사해주세요. ({})",
    "What one game wrote in the checker's copy could not be undone for the next. This"
    " is no fault of the code, so check again. ({})",
)

Errors = list[str]
"""The lines that a failed step of a build has printed. It is empty after a success."""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give a new, empty folder, and afterwards delete as much of it as can be."""
    folder = Path(mkdtemp(prefix=excerpts.SCRATCH_PREFIX)).resolve()
    try:
        yield folder
    finally:
        try:
            remove(folder)
        except OSError:  # On Windows, a file that is still open cannot be deleted.
            shutil.rmtree(folder, ignore_errors=True)


def temporary_files_in(folder: Path | str) -> dict[str, str]:
    """Return the variables that keep a child's temporary files inside this folder."""
    return dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))


class ScratchCopy:
    """A copy of a project that the checker may change, build and run.

    Tools run inside the copy and are given relative paths, so a user's path with Hangul
    in it never has to survive a tool's idea of the encoding.
    """

    def __init__(
        self, root: Path, sources: list[Path], scratch: Path, seconds: float
    ) -> None:
        """Copy `root` into `scratch`. Each step of the build gets `seconds`."""
        self._root, self.sources, self._seconds = root, sources, seconds
        self.scratch, self.folder = scratch, scratch / "project"
        self.tools: list[Tool] = []  # A build adds each tool that it chooses.
        check_limits(root, sources)
        texts = {name: text_in(root / name) for name in sources}
        self.other_files = OtherFiles(root, self.folder, "\n".join(texts.values()))
        for name, text in texts.items():
            self.write(name, text)
        self.other_files.copy()

    def keep_as_it_is(self) -> Callable[[], None]:
        """Return a function that undoes whatever is written in the copy from now on."""
        snapshot = Snapshot(self.folder, self.other_files.originals)

        def restore() -> None:
            try:
                snapshot.restore()
            except OSError as error:
                remedy = _NOT_RESTORED.format(excerpts.short(str(error)))
                raise Stopped(Obstacle("unreadable-folder", remedy)) from error

        return restore

    def text_of(self, name: str | Path) -> str:
        """Return the text of a file in the copy, or "" if there is no such file."""
        return text_in(self.folder / name)

    def write(self, name: str | Path, text: str) -> None:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        self.other_files.originals.pop(file, None)

    def edit_sources(self, change: Callable[[str], str]) -> None:
        for name in self.sources:
            self.write(name, change(self.text_of(name)))

    def program(
        self, command: Sequence[str], memory_limit: int = 0, /, **variables: str
    ) -> Program:
        """Return a program that runs this command inside the copy."""
        variables |= temporary_files_in(self.scratch)
        variables |= {"PWD": str(self.folder), ORIGINAL: str(self._root)}
        if sys.platform == "linux":  # Under the C locale, Java cannot open 다리.java.
            variables["LC_ALL"] = "C.UTF-8"
        return Program(
            list(command),
            self.folder,
            _UNSET | variables,
            has_stand_in=True,
            memory_limit=memory_limit,
        )

    def output_of(self, command: Sequence[str], **variables: str) -> str:
        """Run a query such as `node --version`. Return "" if the tool does not work."""
        with suppress(OSError):
            program = self.program(command, **variables)
            exit_code, output, error_output = run_to_end(program, _SECONDS_TO_ANSWER)
            if exit_code == 0:
                return "\n".join(excerpts.lines_of(output + error_output))
        return ""

    def errors_of(self, command: Sequence[str], **variables: str) -> Errors:
        """Run a step of the build, or raise Stopped if it takes too long."""
        try:
            program = self.program(command, **variables)
            exit_code, output, error_output = run_to_end(program, self._seconds)
        except OSError as error:
            return [str(error)]
        lines = list(filter(None, excerpts.lines_of(error_output + output)))
        if exit_code is None:
            remedy = _BUILD_TOO_SLOW.format(f"{self._seconds:g}")
            raise Stopped(Obstacle("build-timeout", remedy, stderr=excerpts.end(lines)))
        return (lines or [f"{command[0]}: {exit_code}"]) if exit_code else []
