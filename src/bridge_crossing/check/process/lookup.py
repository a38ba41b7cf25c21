"""The file that a command's name stands for."""

import os
import shutil
import sys


def find_executable(name: str) -> str | None:
    found = filter(None, map(shutil.which, _spellings(name)))
    return next(map(os.path.abspath, found), None)


def _spellings(name: str) -> list[str]:
    """On Windows, `npm` and `gradlew` are shell scripts beside the files that run.

    `shutil.which` passes over them on some Python versions only.
    """
    if sys.platform != "win32":
        return [name]
    endings = os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")
    spellings = [name, *(name + ending for ending in endings)]
    return [one for one in spellings if os.path.splitext(one)[1].lower() in endings]
