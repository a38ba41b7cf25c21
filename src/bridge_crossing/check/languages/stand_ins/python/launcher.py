"""Starts a learner's entry on marked reads and set bridges: launcher.py ENTRY PROJECT.

It runs under the project's own Python, from 3.8, and imports nothing of the checker.
"""

from __future__ import annotations

import atexit
import io
import os
import random
import runpy
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

TYPE_CHECKING = False  # Loading `typing` would slow every launch.
if TYPE_CHECKING:
    from typing import Any

DIGITS = os.environ["BRIDGE_CROSSING_NUMBERS"]
ROOT = os.getcwd()
TRACED = os.environ.get("BRIDGE_CROSSING_TRACED")
TOLD: set[str] = set()  # Since the last read.
LENGTHS = [str(length) for length in range(3, 21)]


def mark(word: str, place: str = "", text: str = "") -> None:
    if not sys.stdout.closed:
        sys.stdout.flush()
    text = " ".join(text.replace("\0", "").split())[:300]
    os.write(1, f"\0{word}\t{place}\t{text}\0".encode(errors="replace"))


class Numbers:
    """The 0s and 1s that the checker chose for this game."""

    drawn = 0
    has_length = False
    are_judged = False  # Whether the program has asked for a 0 or a 1 as such.

    def next(self) -> int:
        self.drawn += 1
        return int(DIGITS[(self.drawn - 1) % len(DIGITS)])

    def hear(self, answer: str) -> None:
        """Numbers that were drawn for a refused length are handed out again."""
        if not self.has_length:
            self.drawn, self.has_length = 0, answer in LENGTHS

    def report(self) -> None:
        if not self.are_judged:
            mark("unnumbered")


NUMBERS = Numbers()


class Keyboard(io.FileIO):
    """Standard input that says when it is read."""

    def readinto(self, buffer: Any) -> int:
        NUMBERS.report()
        TOLD.clear()
        mark("reads", place_of(sys._getframe()) if TRACED else "")
        count = super().readinto(buffer) or 0
        NUMBERS.hear(bytes(buffer[:count]).decode(errors="replace").strip())
        return count

    readall = io.RawIOBase.readall  # The one that goes through `readinto`.


def set_bridges() -> None:
    """Every choice between two is the checker's, unless a constant seed fixes it."""
    others, seed = random.Random(DIGITS).random, random.Random.seed

    def note_seed(self: Any, a: Any = None, version: int = 2) -> None:
        is_small = isinstance(a, (int, float)) and abs(a) < 10**9  # Unlike the time.
        self.is_fixed = is_small or isinstance(a, str)
        seed(self, a, version)

    def below(self: Any, count: int) -> int:
        return NUMBERS.next() if count == 2 else int(others() * count)

    def randrange(self: Any, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        NUMBERS.are_judged |= numbers == range(2)
        return numbers[below(self, len(numbers))]

    def choice(self: Any, items: Any) -> Any:
        if len(items) == 2 and list(items) in (["U", "D"], [1, 0]):
            items = items[::-1]
        return items[below(self, len(items))]

    def choices(self: Any, population: Any, weights: Any = None, k: int = 1) -> Any:
        return [choice(self, population) for _ in range(k)]

    replace("seed", note_seed)
    replace("_randbelow", below)
    replace("randrange", randrange)
    replace("randint", lambda self, a, b: randrange(self, a, b + 1))
    replace("choice", choice)
    replace("choices", choices)
    replace("random", lambda self: (NUMBERS.next() + others()) / 2)
    replace("getrandbits", lambda self, k: below(self, 2**k))


def replace(name: str, stand_in: Any) -> None:
    real = getattr(random.Random, name)

    def method(self: Any, *values: Any, **named: Any) -> Any:
        is_fixed = getattr(self, "is_fixed", False) and name != "seed"
        return (real if is_fixed else stand_in)(self, *values, **named)

    for kind in (random.Random, random.SystemRandom):
        setattr(kind, name, method)
    if name in random.__all__:  # These are methods of one hidden generator.
        setattr(random, name, getattr(vars(random)["_inst"], name))


def start(entry: str, project: str) -> None:
    """As `python -m` would inside a package, and as `python FILE` would elsewhere."""
    home = top = os.path.dirname(os.path.abspath(entry))
    name = [os.path.splitext(os.path.basename(entry))[0]]
    while top != ROOT and (
        os.path.exists(os.path.join(top, "__init__.py")) or name == ["__main__"]
    ):
        top, package = os.path.split(top)
        name.insert(0, package)
    if top == ROOT and os.path.exists("__init__.py") and project.isidentifier():
        spec = ModuleSpec(project, None, is_package=True)  # The copy has another name.
        spec.submodule_search_locations = [ROOT]
        sys.modules.setdefault(project, module_from_spec(spec))
        name.insert(0, project)
    sys.path[:1] = [top, ROOT, os.path.join(ROOT, "src")]
    sys.path.append(home)
    sys.argv = [entry]
    if len(name) > 1:
        runpy.run_module(".".join(name), run_name="__main__", alter_sys=True)
    else:
        runpy.run_path(os.path.abspath(entry), run_name="__main__")


def own_name(file: str | None) -> str | None:
    """The project's name for a file, if the file is the project's."""
    if file and file.startswith(ROOT + os.sep):
        return file[len(ROOT) + 1 :].replace(os.sep, "/")
    return None


def show_crash(error: BaseException) -> None:
    """Without the launcher's own frames."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if own_name(frame.filename)]
    place = f"{own_name(own[-1].filename)}:{own[-1].lineno}" if own else ""
    kind = type(error).__name__
    if isinstance(error, SyntaxError) and own_name(error.filename):
        mark(
            "unloadable",
            f"{own_name(error.filename)}:{error.lineno}",
            f"{kind}: {error.msg}",
        )
    elif isinstance(error, ModuleNotFoundError):
        mark("unloadable", place, f"{kind}: {error}")
    else:
        mark("threw", place, f"{kind}: {error}")
    lines = traceback.format_list(own[-5:])
    sys.stderr.writelines(lines + traceback.format_exception_only(type(error), error))


def place_of(frame: Any) -> str:
    """The innermost line of the learner's own."""
    while frame and not own_name(frame.f_code.co_filename):
        frame = frame.f_back
    return f"{own_name(frame.f_code.co_filename)}:{frame.f_lineno}" if frame else ""


def trace() -> None:
    """Tell which line prints, which raises, and which keeps it busy."""
    import threading
    import time

    def tell(word: str, frame: Any, text: str = "") -> None:
        if (told := word + place_of(frame) + text) not in TOLD:
            TOLD.add(told)
            mark(word, place_of(frame), text)

    def hear(frame: Any, event: str, detail: Any) -> Any:
        if event == "exception" and not issubclass(
            detail[0], (StopIteration, GeneratorExit)
        ):
            tell("caught", frame, f"{detail[0].__name__}: {detail[1]}")
        return hear if own_name(frame.f_code.co_filename) else None

    class Screen(io.TextIOWrapper):
        def write(self, text: str) -> int:
            count = super().write(text)
            tell("prints", sys._getframe(), text)
            return count

    def watch(main: int) -> None:
        while True:
            time.sleep(0.4)
            tell("busy", sys._current_frames().get(main))

    sys.stdout = Screen(open(1, "wb", closefd=False), "utf-8")  # noqa: SIM115
    threading.Thread(target=watch, args=[threading.get_ident()], daemon=True).start()
    sys.settrace(hear)


def main() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(0, closefd=False)), "utf-8")
    set_bridges()
    if TRACED:
        trace()
    atexit.register(NUMBERS.report)
    try:
        start(*sys.argv[1:])
    except Exception as error:
        show_crash(error)
        sys.exit(1)


if __name__ == "__main__" and "BRIDGE_CROSSING_MAKER_ONLY" not in os.environ:
    main()
