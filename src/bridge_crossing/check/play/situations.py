"""The table of what a full check must see."""

from collections.abc import Iterator

from .contract import BAD_ANSWERS, LENGTHS, OTHER_LANE, Stage
from .situation import Situation, Topic

# Its first steps make the bridge of each length.
_LONG_BRIDGE = "UDDUDUUUDDDUUDUDDUUD"
_REFUSALS = {
    Stage.LENGTH: Topic.BAD_LENGTH,
    Stage.MOVE: Topic.BAD_MOVE,
    Stage.COMMAND: Topic.BAD_COMMAND,
}


class Table:
    """The situations, in the order in which a game takes them up.

    Those that need most luck come first, and those that end a game after those
    that do not. `length` is 3, or 4 for a program that refuses 3.
    """

    def __init__(self, length: int) -> None:
        self._length = length
        self._last = length - 1
        # Between them, these give way in each lane on each step.
        self._up, self._down = "UDUD"[:length], "DUDU"[:length]

    def situations(self) -> list[Situation]:
        retries = self._falls(Topic.RETRY, "R")
        good = [*self._first_attempts(), *retries, *self._later_attempts()]
        bad = [*self._bad_lengths(), *self._bad_moves(), *self._bad_commands()]
        return [*good, *bad, *self._lengths()]

    def _first_attempts(self) -> Iterator[Situation]:
        up, down = self._up, self._down
        for bridge, step in ((down, self._last), (up, 1), (up, 0)):
            answers = f"{self._length} {_fall(bridge, step)} Q"
            yield Situation(Topic.QUIT, bridge, answers).at_first_attempt()
        crossing = f"{self._length} {_walk(up)}"
        yield Situation(Topic.WIN, up, crossing).at_first_attempt()

    def _falls(self, topic: Topic, then: str) -> Iterator[Situation]:
        for step in (self._last, 1, 0):
            for bridge in (self._up, self._down):
                answers = f"{self._length} {_fall(bridge, step)} {then}"
                yield Situation(topic, bridge, answers)

    def _later_attempts(self) -> Iterator[Situation]:
        up, down, length = self._up, self._down, self._length
        yield Situation(Topic.QUIT, up, f"{length} D R {_fall(up, self._last)} Q")
        yield Situation(Topic.QUIT, down, f"{length} D D R U Q")  # It once got further.
        yield Situation(Topic.QUIT, down, f"{length} {'U R ' * 10}D D Q")
        yield Situation(Topic.WIN, up, f"{length} D R {_walk(up)}")

    def _bad_lengths(self) -> Iterator[Situation]:
        yield from self._refusals(Stage.LENGTH, "")
        yield Situation(Topic.RECOVERY, self._up, f"a {self._length}")

    def _bad_moves(self) -> Iterator[Situation]:
        up, length = self._up, self._length
        yield Situation(Topic.RECOVERY, up, f"{length} a U")
        # Midway, a bad move has more to spoil.
        yield from self._refusals(Stage.MOVE, f"{length} U ")
        yield Situation(Topic.RECOVERY, up, f"{length} U a D")
        yield Situation(Topic.RECOVERY, up, f"{length} a D")

    def _bad_commands(self) -> Iterator[Situation]:
        up, down, length = self._up, self._down, self._length
        yield from self._refusals(Stage.COMMAND, f"{length} D ")
        yield from self._falls(Topic.RECOVERY, "a R")
        yield Situation(Topic.RECOVERY, up, f"{length} {_fall(up, self._last)} a Q")
        win = f"{length} {_walk(down[:-1])} a {down[-1]}"
        yield Situation(Topic.RECOVERY, down, win)

    def _refusals(self, stage: Stage, lead: str) -> Iterator[Situation]:
        """The first goes in twice: some programs survive only one bad answer."""
        first, *others = BAD_ANSWERS[stage]
        for answers in (first, f"{first} {first}", *others):
            yield Situation(_REFUSALS[stage], self._up, lead + answers)

    def _lengths(self) -> Iterator[Situation]:
        for length in LENGTHS:
            bridge = _LONG_BRIDGE[:length]
            if length > self._length:
                yield Situation(Topic.CROSSING, bridge, _crossing(bridge))
            yield Situation(Topic.LENGTH, bridge, str(length))


def _walk(steps: str) -> str:
    return " ".join(steps)


def _fall(bridge: str, step: int) -> str:
    return _walk(bridge[:step] + OTHER_LANE[bridge[step]])


def _crossing(bridge: str) -> str:
    """Longer bridges get more falls, up to a win at the eleventh attempt."""
    falls = (f"{_fall(bridge, step)} R " for step in range(10, len(bridge)))
    return f"{len(bridge)} {''.join(falls)}{_walk(bridge)}"
