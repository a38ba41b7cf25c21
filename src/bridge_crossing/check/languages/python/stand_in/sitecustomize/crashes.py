"""Tells the checker which exception ended the program, and at which line."""

from __future__ import annotations

import os
import sys

from . import marks
from .marks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_STANDARD_MODULES = getattr(sys, "stdlib_module_names", ["random"])  # New in 3.10.
_SIGNS_OF_AN_ENCODING = ("Non-UTF-8", "(unicode error) 'utf-8'", "contain null bytes")


def report_crash(kind: Any, error: Any, traceback: Any) -> None:
    """Send the marks, and print Python's own report with only the learner's lines."""
    place, own_entries = f"{marks.name_in_project(sys.argv[0])}:1", []
    while traceback:
        if file := marks.name_in_project(traceback.tb_frame.f_code.co_filename):
            place = f"{file}:{traceback.tb_lineno}"
            own_entries.append(traceback)
        traceback = traceback.tb_next
    for entry in reversed(own_entries):  # They become a traceback of their own.
        entry.tb_next, traceback = traceback, entry

    message, word = str(error), "no module" if kind is ModuleNotFoundError else "threw"
    if isinstance(error, SyntaxError) and (
        file := marks.name_in_project(error.filename)
    ):
        message, word, place = error.msg, "bad syntax", f"{file}:{error.lineno}"
    if any(sign in message for sign in _SIGNS_OF_AN_ENCODING):
        word = "threw"
        marks.send("hint", place, "not utf-8")
    # A learner's `random.py` is behind "module 'random' has no attribute 'randint'".
    for module in message.split("'") if kind in (AttributeError, ImportError) else []:
        file = os.path.join(sys.path[0], f"{module}.py")
        if module in _STANDARD_MODULES and os.path.exists(file):
            marks.send("hint", place, f"hides a module: {marks.name_in_project(file)}")
    marks.send(word, place, f"{kind.__name__}: {message}")
    error.__cause__ = None  # An earlier exception would show the stand-in's lines.
    sys.__excepthook__(kind, error.with_traceback(traceback), traceback)
