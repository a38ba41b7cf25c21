"""What play hands over: the games, and what they have shown about each rule."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from ..process.protocol import AWAITED, READS
from ..results.ids import RuleId
from ..results.records import Milestone, Obstacle
from .judge.compare import Observation
from .judge.notes import Difference
from .trace import Trace
from .turn import Game


class Finding(NamedTuple):
    """All that was seen of the fault that fails one rule."""

    fault: Observation
    game: Game
    trace: Trace
    is_unwritten: bool = False  # The fault's milestone seems missing, and not wrong.


class Played(NamedTuple):
    """The outcome of play. A rule that has neither passed nor failed is not checked."""

    rules: Sequence[RuleId] = ()
    obstacle: Obstacle | None = None
    games: Sequence[Game] = ()
    passed: Set[RuleId] = frozenset()
    findings: dict[RuleId, Finding] = {}
    differences: Sequence[Difference] = ()
    milestones: Set[Milestone] = frozenset()  # These were seen to work.

    @property
    def awaits(self) -> bool | None:
        """Whether the program awaits its answers, if the stand-in has said so."""
        reads = (turn.reply.marked(READS) for game in self.games for turn in game.turns)
        return next(
            (read.text == AWAITED for read in reads if read and read.text), None
        )
