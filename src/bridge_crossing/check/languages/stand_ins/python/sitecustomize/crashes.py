"""Tells the checker which exception ended the program, and at which line."""

from __future__ import annotations

import os
import sys

from . import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SIGNS_OF_AN_ENCODING = ("Non-UTF-8", "(unicode error) 'utf-8'", "contain null bytes")


def report_crash(kind: Any, error: Any, traceback: Any) -> None:
    """Send the marks, and print Python's own report with only the learner's lines."""
    own_entries = []
    while traceback:
        if marks.name_in_project(traceback.tb_frame.f_code.co_filename):
            own_entries.append(traceback)
        traceback = traceback.tb_next
    place, message, shown = marks.name_in_project(sys.argv[0]), str(error), None
    for entry in reversed(own_entries):
        entry.tb_next, shown = shown, entry
    for entry in own_entries[-1:]:
        file = marks.name_in_project(entry.tb_frame.f_code.co_filename)
        place = f"{file}:{entry.tb_lineno}"

    word = "unloadable" if isinstance(error, ModuleNotFoundError) else "threw"
    if isinstance(error, SyntaxError) and marks.name_in_project(error.filename):
        word, message = "unloadable", error.msg
        place = f"{marks.name_in_project(error.filename)}:{error.lineno}"
    if any(sign in message for sign in _SIGNS_OF_AN_ENCODING):
        word = "threw"
        marks.send("hint", place, "not utf-8")
    elif isinstance(error, (AttributeError, ImportError)):
        _hint_at_hidden_module(message)
    marks.send(word, place, f"{kind.__name__}: {message}")
    error.__cause__ = None  # An earlier exception would show the stand-in's lines.
    sys.__excepthook__(kind, error.with_traceback(shown), shown)


def _hint_at_hidden_module(message: str) -> None:
    """Name the learner's `random.py` behind "module 'random' has no attribute ..."."""
    library = os.path.dirname(os.__file__)
    for module in message.split("'")[1::2]:
        own_file = os.path.join(sys.path[0], f"{module}.py")
        is_standard = module in getattr(sys, "stdlib_module_names", ()) or (
            os.path.exists(os.path.join(library, f"{module}.py"))  # Before Python 3.10.
        )
        if is_standard and os.path.exists(own_file):
            marks.send("hint", marks.name_in_project(own_file), "hides a module")
