"""The rules of one game."""

from collections.abc import Iterable
from enum import Enum

from .bridge import Lane, as_bridge


class Status(Enum):
    """Where the player stands after the last move."""

    PLAYING = "playing"
    FALLEN = "fallen"
    CROSSED = "crossed"


class GameStateError(RuntimeError):
    """A call out of turn, such as a move after a fall. The game is unchanged."""


class BridgeGame:
    """One player on one bridge, over as many attempts as it takes."""

    def __init__(self, bridge: Iterable[str]) -> None:
        """Take 3 to 20 lanes, or a pattern such as "UDD", or raise ValueError."""
        self._bridge = as_bridge(bridge)
        self._path: tuple[Lane, ...] = ()
        self._attempts = 1

    @property
    def size(self) -> int:
        """The number of steps in the bridge."""
        return len(self._bridge)

    @property
    def attempts(self) -> int:
        """1 at the start, and 1 more after each retry."""
        return self._attempts

    @property
    def path(self) -> tuple[Lane, ...]:
        """The lanes chosen in this attempt. After a fall, the last one gave way."""
        return self._path

    @property
    def status(self) -> Status:
        """Worked out from the path, so the two can never disagree."""
        if self._path == self._bridge:
            return Status.CROSSED
        if self._path == self._bridge[: len(self._path)]:
            return Status.PLAYING
        return Status.FALLEN

    def move(self, lane: Lane | str) -> Status:
        """Step on the next panel of a lane, and return the new status.

        Raise ValueError for a bad lane, and GameStateError unless PLAYING.
        """
        step = Lane(lane)
        self._require(Status.PLAYING, "move")
        self._path += (step,)
        return self.status

    def retry(self) -> None:
        """Start the same bridge again. Raise GameStateError unless FALLEN."""
        self._require(Status.FALLEN, "retry")
        self._path = ()
        self._attempts += 1

    def _require(self, status: Status, action: str) -> None:
        if self.status is not status:
            found = self.status.name
            raise GameStateError(f"{action}() needs status {status.name}, not {found}")

    def __repr__(self) -> str:
        return (
            f"<BridgeGame {self.status.name} size={self.size}"
            f" path={''.join(self.path)!r} attempts={self.attempts}>"
        )
