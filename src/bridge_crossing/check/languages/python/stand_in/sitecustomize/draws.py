"""Sets the bridge, by choosing the result of each plain draw between two lanes.

The real `random` runs for every call, so it accepts and refuses what it always does.
Only the results of calls such as `randint(0, 1)` and `choice("UD")` are replaced. A
bridge that is drawn in any other way is left to luck, and is learnt by playing on it.
"""

from __future__ import annotations

import os
import sys

from . import marks
from .marks import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_DIGITS = os.environ["BRIDGE_CROSSING_NUMBERS"]
_MOST_MARKED_DRAWS = 64
_LENGTHS = [str(length) for length in range(3, 21)]
_PARAMETERS = ("a", "b", "start", "stop", "step", "seq")
_ZERO_OR_ONE = {"randint": [[0, 1]], "randrange": [[2], [0, 2], [0, 2, 1]]}


class Draws:
    """The 0s and 1s that the checker chose for this game, and what took each one."""

    def __init__(self) -> None:
        self.taken_as: list[str] = []  # Each item is "number" or "letter".
        self.generator_is_unused: Any = lambda: True
        self._length = 0

    def take(self, use: str) -> int:
        digit = _DIGITS[len(self.taken_as) % len(_DIGITS)]
        self.taken_as.append(use)
        if len(self.taken_as) <= _MOST_MARKED_DRAWS:
            # The count keeps a loop's marks apart, since a repeat would not be sent.
            place = marks.place_of(sys._getframe())
            marks.send("draws", place, str(len(self.taken_as)))
        return int(digit)

    def hear(self, answer: str) -> None:
        """Start the digits afresh at each length, and say when they prove nothing.

        Only a program that draws exactly one 0 or 1 for each step shows which draws
        made its bridge. One more, say to pick a greeting, would shift all the others.
        """
        if not self._length:
            self.taken_as.clear()
            self._length = int(answer) if answer in _LENGTHS else 0
        elif self.taken_as != ["number"] * self._length:
            marks.send("unnumbered")

    def report_if_none(self) -> None:
        if not self.taken_as and self.generator_is_unused():
            marks.send("no bridge")


DRAWS = Draws()


class RandomFinder:
    """Wraps the standard `random` when the program imports it, and never before."""

    def find_spec(self, name: str, *_: Any) -> Any:
        if name != "random":
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name)
        if spec and not marks.name_in_project(spec.origin):
            spec.loader.exec_module = _run_and_wrap
        return spec


def _run_and_wrap(random: Any) -> None:
    exec(random.__loader__.get_code("random"), vars(random))
    wrap_random(random)


def wrap_random(random: Any) -> None:
    real_seed = random.Random.seed
    other_seeds = random.Random(_DIGITS).random

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        # A seed of the program's own always acts, be it a constant or the time.
        # Without one, a game that is played again must draw the same numbers.
        self.is_seeded = a is not None
        real_seed(self, other_seeds() if a is None else a, version)

    random.Random.seed = seed
    for name in ("randint", "randrange", "choice"):
        setattr(random.Random, name, _wrapped(name, getattr(random.Random, name)))
        # The module's functions are the methods of one hidden generator.
        setattr(random, name, getattr(random._inst, name))
    random.seed = random._inst.seed
    random.seed()
    first_state = random.getstate()
    DRAWS.generator_is_unused = lambda: random.getstate() == first_state


def _wrapped(name: str, real_method: Any) -> Any:
    def method(self: Any, *values: Any, **named: Any) -> Any:
        count = len(DRAWS.taken_as)
        result = real_method(self, *values, **named)
        del DRAWS.taken_as[count:]  # The real `randint` calls the wrapped `randrange`.
        arguments = [*values, *(named[key] for key in _PARAMETERS if key in named)]
        if getattr(self, "is_seeded", False):
            return result
        if arguments in _ZERO_OR_ONE.get(name, []):
            return DRAWS.take("number")
        if name == "choice" and _are_the_lanes(arguments[0]):
            return sorted(arguments[0])[DRAWS.take("letter")]  # D sorts before U.
        return result

    return method


def _are_the_lanes(items: Any) -> bool:
    is_plain = isinstance(items, (str, list, tuple)) and len(items) == 2
    return is_plain and {item for item in items if isinstance(item, str)} == {"U", "D"}
