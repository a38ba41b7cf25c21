"""A diagnosis is a fault's cause, together with the ways to find its lines."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from ...terminal.text import Text
from ..play.contract import Stage
from ..play.trace import Trace
from ..process.protocol import PRINTS, READS, Mark
from ..results import Milestone, Pointer, SourceLine
from ..source.statements import Statement
from .code import Code


class Clues(NamedTuple):
    """What a finder has to go on."""

    code: Code
    trace: Trace = Trace("")
    refusal: Trace = Trace("")  # This is the trace up to the last bad answer's reply.
    stage: Stage = Stage.START  # The last answer was given at this stage.
    mark: Mark | None = None  # The diagnosis has seen its fault come out here.

    @property
    def nearest_mark(self) -> Mark | None:
        """The diagnosis' own mark, or else where the program last was."""
        trace = self.trace
        return (
            self.mark
            or trace.crash
            or trace.busy
            or trace.last(READS)
            or trace.last(PRINTS)
            or trace.answer_read
        )

    def stack_of(self, mark: Mark | None) -> list[SourceLine]:
        return list(map(self.code.in_project, mark.stack)) if mark else []

    @property
    def running(self) -> list[Statement]:
        """The statements that were running at the nearest mark, the innermost first."""
        lines = self.stack_of(self.nearest_mark)
        return list(filter(None, map(self.code.at.get, lines)))

    @property
    def running_functions(self) -> list[Statement]:
        """The statements that were running, and then the rest of their functions."""
        bodies = (self.code.bodies[statement.function] for statement in self.running)
        return list(chain(self.running, *bodies))


Finder = Callable[[Clues], Pointer | None]


class Diagnosis(NamedTuple):
    """One mistake. The first two lines that its finders give are quoted."""

    cause: Text | None  # This is None where what was seen supports no cause.
    finders: Sequence[Finder]
    mark: Mark | None = None
    milestone: Milestone | None = None  # It belongs here, whatever the game's progress.

    def format(self, *values: object) -> "Diagnosis":
        return self._replace(cause=self.cause and self.cause.format(*values))

    def at(self, mark: Mark | None) -> "Diagnosis":
        return self._replace(mark=mark)


def diagnosis(
    ko: str, en: str, *finders: Finder, milestone: Milestone | None = None
) -> Diagnosis:
    return Diagnosis(Text(ko, en), finders, milestone=milestone)
