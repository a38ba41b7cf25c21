"""Loads the learner's modules from the scratch copy, and never from their own folder.

An editable install, or PYTHONPATH, leads to the original files. A module loaded
from there, and that writes beside `__file__`, would write in the learner's folder.
"""

from __future__ import annotations

import os
import sys

from .marks import PROJECT, TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_ORIGINAL = os.path.join(os.environ["BRIDGE_CROSSING_ORIGINAL"], "")


class CopyFinder:
    """Asks Python's other finders, and swaps a file of the learner's for its copy."""

    def find_spec(self, name: str, *where: Any) -> Any:
        later_finders = sys.meta_path[sys.meta_path.index(self) + 1 :]
        for finder in later_finders:
            if hasattr(finder, "find_spec") and (
                spec := finder.find_spec(name, *where)
            ):
                return _spec_of_copy(spec) or spec
        return None


def _spec_of_copy(spec: Any) -> Any:
    file = os.path.realpath(spec.origin) if spec.has_location else ""
    copy = PROJECT + file[len(_ORIGINAL) :]
    if file.startswith(_ORIGINAL) and os.path.exists(copy):
        importlib = sys.modules["_frozen_importlib_external"]
        return importlib.spec_from_file_location(spec.name, copy)
    return None


def prefer_the_copy() -> None:
    # The copy goes before the installed packages, which may hold an older one.
    packages = [path for path in sys.path if path.endswith("-packages")]
    place = sys.path.index(packages[0]) if packages else len(sys.path)
    sys.path[place:place] = os.environ["BRIDGE_CROSSING_FOLDERS"].split(os.pathsep)
    sys.meta_path.insert(0, CopyFinder())
