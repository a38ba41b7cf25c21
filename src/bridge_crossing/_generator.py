"""What a bridge maker needs from its source of numbers."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class BridgeNumberGenerator(Protocol):
    """Anything that can say, step by step, which panel is safe."""

    def generate(self) -> int:
        """Return 0 for the lower panel or 1 for the upper."""
        ...
