"""What the stand-in tells the checker, on standard output."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing this from `typing` would load many more modules.
if TYPE_CHECKING:
    from types import FrameType

PROJECT = os.path.join(os.getcwd(), "")

already_sent: set[bytes] = set()  # The marks since the program last read an answer.
answers_heard = 0


def send(word: str, place: str = "", text: str = "") -> None:
    """Write a mark behind all that the program has printed, unless it is a repeat."""
    text = " ".join(text.replace("\0", "").split())[:300]
    mark = f"\0{word}\t{place}\t{text}\0".encode(errors="replace")
    if mark not in already_sent:
        already_sent.add(mark)
        try:  # noqa: SIM105 (contextlib would load more modules.)
            sys.stdout.flush()
        except (AttributeError, ValueError):
            pass  # The program has replaced or closed its output.
        os.write(1, mark)


def name_in_project(file: str | None) -> str:
    """Return a file's path inside the learner's project, or "" for any other file."""
    if file and file.startswith(PROJECT):
        return file[len(PROJECT) :].replace(os.sep, "/")
    return ""


def place_of(frame: FrameType | None) -> str:
    """Return FILE:LINE for the learner's own running lines, the innermost first."""
    lines: list[str] = []
    while frame and len(lines) < 5:
        if name := name_in_project(frame.f_code.co_filename):
            lines.append(f"{name}:{frame.f_lineno}")
        frame = frame.f_back
    return "\x1f".join(lines)
