"""What a bridge is, and how one is made."""

from collections.abc import Iterable
from enum import Enum
from random import Random
from typing import Protocol, runtime_checkable

SIZES = range(3, 21)


class Lane(str, Enum):
    """The upper or the lower row of panels. A lane equals its letter."""

    UP = "U"
    DOWN = "D"

    def __str__(self) -> str:
        return self.value

    @classmethod
    def _missing_(cls, value: object) -> "Lane":
        raise ValueError(f"a lane is 'U' or 'D', not {value!r}")


Bridge = tuple[Lane, ...]
"""The safe lane of each step, from left to right."""

_SAFE_LANE = {0: Lane.DOWN, 1: Lane.UP}


def as_bridge(lanes: Iterable[str]) -> Bridge:
    """Turn a pattern such as "UDD" into a bridge, or raise ValueError."""
    if not isinstance(lanes, Iterable):
        raise ValueError(f"a bridge is a pattern such as 'UDD', not {lanes!r}")
    bridge = tuple(map(Lane, lanes))
    _check_size(len(bridge))
    return bridge


def _check_size(size: int) -> None:
    if not isinstance(size, int) or size not in SIZES:
        raise ValueError(f"a bridge has 3 to 20 steps, not {size!r}")


@runtime_checkable
class BridgeNumberGenerator(Protocol):
    """Anything that can say, step by step, which panel is safe."""

    def generate(self) -> int:
        """Return 0 for the lower panel or 1 for the upper."""
        ...


class BridgeRandomNumberGenerator:
    """Draws 0 or 1 at random. A seed gives the same numbers in every release."""

    def __init__(self, seed: int | None = None) -> None:
        """Raise ValueError unless the seed is None or a whole number from 0."""
        if seed is not None and (type(seed) is not int or seed < 0):
            raise ValueError(f"a seed is a whole number from 0, not {seed!r}")
        self._random = Random(seed)

    def generate(self) -> int:
        """Return 0 or 1."""
        # Of all Random's methods, only random() is stable across Python versions.
        return int(self._random.random() * 2)


class BridgeMaker:
    """Makes bridges from a generator's numbers: 0 is the lower lane, 1 the upper."""

    def __init__(self, generator: BridgeNumberGenerator) -> None:
        self._generator = generator

    def make_random_number_list(self, size: int) -> list[int]:
        """Draw one number a step. Raise ValueError for a bad size or number."""
        _check_size(size)
        return [self._draw() for _ in range(size)]

    def make_bridge(self, size: int) -> Bridge:
        """Return each step's safe lane. Raise ValueError for a bad size or number."""
        numbers = self.make_random_number_list(size)
        return tuple(_SAFE_LANE[number] for number in numbers)

    def _draw(self) -> int:
        number = self._generator.generate()
        if number not in (0, 1):
            raise ValueError(f"a generator gives 0 or 1, not {number!r}")
        return number
