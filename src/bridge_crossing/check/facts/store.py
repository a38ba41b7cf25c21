"""Parses each of a check's files once, and keeps its facts."""

import gc
from pathlib import Path
from time import process_time

from ..process.signals import stop_if_signalled
from ..text.files import text_in
from .parsing import Syntax, captures_in, first_error, first_too_deep, line_of, parse
from .reading import facts_from
from .records import FileFacts

SECONDS_FOR_A_FILE = 3  # This is many times what the largest ordinary file takes.


class FactStore:
    """The facts of every file that one check has asked about."""

    def __init__(self, timeout: float = 0) -> None:
        # The files that do not parse share these seconds.
        self._seconds = max(timeout / 2, SECONDS_FOR_A_FILE)
        self._files: dict[tuple[Path, Path], FileFacts] = {}

    def facts_of(self, root: Path, name: Path, syntax: Syntax) -> FileFacts:
        if (root, name) not in self._files:
            stop_if_signalled()
            code, began = text_in(root / name), process_time()
            file = read_facts(name.as_posix(), code, syntax, self._seconds)
            if file.error_line:
                self._seconds -= process_time() - began
            self._files[root, name] = file
        return self._files[root, name]


def read_facts(name: str, code: str, syntax: Syntax, seconds: float) -> FileFacts:
    """Parse the code within these seconds of processor time, and return its facts."""
    deadline, file, trees = process_time() + seconds, FileFacts(name), []
    # Kotlin's parser never ends if an annotation runs into the end of the file.
    for spelling in map(str.encode, syntax.spellings(f"{code}\n")):
        root = parse(spelling, syntax, deadline - process_time())
        if process_time() > deadline:
            return FileFacts(name, [], root.end_point[0] + 1, ran_out_of_time=True)
        trees.append((spelling, root))
        if not root.has_error:
            break
    else:
        spelling, root = trees[0]
        file.error_line = min(line_of(first_error(root)), code.count("\n") + 1)
    if node := first_too_deep(root):
        file.too_deep_line = line_of(node)
        return file
    gc.disable()  # It would search all the facts again and again, and find no garbage.
    try:
        file.facts = facts_from(name, spelling, captures_in(root, syntax), syntax)
    finally:
        gc.enable()
    return file
