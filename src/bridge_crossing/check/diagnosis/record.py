"""A diagnosis is a fault's cause, together with the ways to find its lines."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from ...terminal.text import Text
from ..languages.vocabulary import Vocabulary
from ..play.contract import Stage
from ..play.trace import Trace
from ..process.protocol import PRINTS, Mark
from ..results.records import Milestone, Pointer
from .code import Code, Statement


class Clues(NamedTuple):
    """What a finder has to go on."""

    code: Code
    # The fault came out here. The mark's stack is empty if that is not known.
    mark: Mark = Mark(PRINTS, (), "")
    trace: Trace = Trace("")
    refusal: Trace = Trace("")  # This is the trace up to the last bad answer's reply.
    stage: Stage = Stage.START  # The last answer was given at this stage.
    vocabulary: Vocabulary | None = None  # This is None in the check of a command.
    entry: str = ""  # The program starts at this file.

    @property
    def awaits(self) -> bool:
        return bool(self.vocabulary and self.vocabulary.awaits)

    def at(self, mark: Mark | None) -> "Clues":
        return self._replace(mark=mark or self.mark)

    @property
    def running(self) -> list[Statement]:
        """The statements that were running at the mark, the innermost first."""
        return list(filter(None, map(self.code.at.get, self.mark.stack)))

    @property
    def running_functions(self) -> list[Statement]:
        """The statements that were running, and then the rest of their functions."""
        bodies = (self.code.bodies[statement.body] for statement in self.running)
        return list(chain(self.running, *bodies))


Finder = Callable[[Clues], Pointer | None]


class Diagnosis(NamedTuple):
    """One mistake. The first two lines that its finders give are quoted."""

    cause: Text | None  # This is None where what was seen supports no cause.
    finders: Sequence[Finder] = ()
    mark: Mark | None = None  # If this is given, the finders start from it.
    milestone: Milestone | None = None  # It belongs here, whatever the game's progress.

    def format(self, *values: object) -> "Diagnosis":
        return self._replace(cause=self.cause and self.cause.format(*values))

    def at(self, mark: Mark | None) -> "Diagnosis":
        return self._replace(mark=mark)


def diagnosis(
    ko: str,
    en: str,
    *finders: Finder,
    milestone: Milestone | None = None,
) -> Diagnosis:
    return Diagnosis(Text(ko, en), finders, None, milestone)
