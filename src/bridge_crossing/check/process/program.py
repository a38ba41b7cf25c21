"""How to start a program."""

import os
from collections.abc import Mapping
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, NamedTuple

# How the checker and a stand-in library speak. The stand-ins spell these out too.
NUMBERS = "BRIDGE_CROSSING_NUMBERS"  # A variable: the 0s and 1s to draw.
MAKER_ONLY = "BRIDGE_CROSSING_MAKER_ONLY"  # A variable: call makeBridge(3), and exit.
READS = b"\0reads\0"  # On standard output: the program waits for an answer.
LEFT_OPEN = b"\0left open\0"  # The same: it is done, but has not closed its input.


class Program(NamedTuple):
    command: list[str]
    folder: Path | None = None
    variables: Mapping[str, str] = {}
    has_stand_in: bool = False

    def given(self, variable: str, value: str) -> "Program":
        return self._replace(variables={**self.variables, variable: value})

    def popen(self, **options: Any) -> Popen[bytes]:
        environment = {**_python_encoding(), **os.environ, **self.variables}
        options |= {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
        return Popen(self.command, cwd=self.folder, env=environment, **options)


def _python_encoding() -> dict[str, str]:
    """On a Windows pipe Python uses the ANSI code page, which may have no Hangul."""
    if "PYTHONUTF8" in os.environ:
        return {}
    return {"PYTHONIOENCODING": "utf-8"}
