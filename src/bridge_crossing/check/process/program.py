"""Describes a program to start, and finds the file behind a command's name."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO, Any, NamedTuple

USUAL_MEMORY_LIMIT = 1024 * 1024 * 1024


class Program(NamedTuple):
    """A command, with the folder and the environment variables that it runs in."""

    command: list[str]
    folder: Path | None = None
    variables: Mapping[str, str | None] = {}  # A value of None unsets the variable.
    has_stand_in: bool = False
    # A program that may write files has this, to undo that before each start. Such a
    # program must never run beside itself.
    restore_folder: Callable[[], None] | None = None
    memory_limit: int = 0  # The program is ended beyond these bytes, unless this is 0.

    def given(self, variable: str, value: str) -> "Program":
        """Return the same program, with one more environment variable."""
        return self._replace(variables={**self.variables, variable: value})

    def popen(self, stderr: IO[bytes], **options: Any) -> Popen[bytes]:
        if self.restore_folder:
            self.restore_folder()
        variables = {**os.environ, **self.variables}
        environment = {
            name: value for name, value in variables.items() if value is not None
        }
        if "PYTHONUTF8" not in environment:
            # On a Windows pipe Python uses the ANSI code page, which may lack Hangul.
            environment.setdefault("PYTHONIOENCODING", "utf-8")
        return Popen(
            self.command,
            bufsize=0,
            stdin=PIPE,
            stdout=PIPE,
            stderr=stderr,
            cwd=self.folder,
            env=environment,
            **options,
        )


def find_executable(name: str) -> str | None:
    """Return the whole path of the file that a command's name stands for."""
    spellings = [name]
    if sys.platform == "win32":
        # `npm` and `gradlew` are shell scripts beside the files that run, and
        # `shutil.which` passes over them on some Python versions only.
        endings = os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
        has_ending = Path(name).suffix.lower() in endings
        spellings = spellings * has_ending + [name + ending for ending in endings]
    for spelling in spellings:
        if path := shutil.which(spelling):
            return os.path.abspath(path)
    return None
