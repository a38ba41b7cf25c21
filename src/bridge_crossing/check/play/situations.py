"""What a full check must see, and the answers that lead there on any bridge."""

from collections.abc import Iterator
from enum import Flag, auto
from functools import cache

from .contract import BAD_ANSWERS, LENGTHS, OTHER_LANE, PLAINLY_BAD, Position, Stage
from .turn import Turn, TurnKind

_LONG_BRIDGE = "UDDUDUUUDDDUUDUDDUUD"  # Its first steps make the bridge of each length.


class SituationGroup(Flag):
    """What a situation tests. A rule passes only if its groups were seen in full."""

    LENGTH = auto()
    WIN = auto()
    CROSSING = auto()  # A bridge of more than 3 steps is crossed.
    RETRY = auto()
    QUIT = auto()
    BAD_LENGTH = auto()
    BAD_MOVE = auto()
    BAD_COMMAND = auto()
    RECOVERY = auto()  # A good answer follows a bad one.


BAD_ANSWER_GROUPS = {
    Stage.LENGTH: SituationGroup.BAD_LENGTH,
    Stage.MOVE: SituationGroup.BAD_MOVE,
    Stage.COMMAND: SituationGroup.BAD_COMMAND,
}


class Situation:
    """A turn that a full check must see, given by one game that ends with it.

    "3 U U R" on the bridge UDU stands for a retry after a fall in the upper lane of the
    second step. Any game with such a retry reaches it, whatever its bridge, if it has
    made at least as many attempts and has seen at least as many steps.
    """

    def __init__(
        self,
        group: SituationGroup,
        bridge: str,
        script: str,
        first_attempt_only: bool = False,
    ) -> None:
        """Work out the route of `script`, which is the answers joined by spaces."""
        self.group, self.bridge, self.script = group, bridge, script
        self._first_attempt_only = first_attempt_only
        here = Position(Stage.LENGTH)
        self.route = [here]  # It also gets the position after each answer.
        self._end_of_attempt = {}
        for answer in script.split(" "):
            self._goal = self._end_of_attempt[here.attempts] = here
            here = here.after(
                answer, here.is_move(answer) and answer != bridge[len(here.path)]
            )
            self.route.append(here)
        self.end = here  # The script's last answer leads from the goal to this end.
        self._last_answer, self._ends_in_a_move = answer, self._goal.is_move(answer)
        # Before a bad command, a fall in either lane will do.
        self._fall_lane = (
            "" if group is SituationGroup.BAD_COMMAND else self._goal.fall_lane
        )

    def is_reached_in(self, turn: Turn) -> bool:
        if self.group is SituationGroup.CROSSING:  # Luck may need fewer attempts.
            return turn.kind is TurnKind.WIN and turn.due.length == self.end.length
        here = turn.before
        if self._ends_in_a_move:
            is_alike = turn.has_moved and turn.due.fallen == self.end.fallen
        else:
            is_alike = turn.answer == self._last_answer
        is_there = is_alike and self._is_at_goal(here) and self.is_open(here)
        return is_there and not self._needs_bad_answer(here)

    def is_open(self, here: Position) -> bool:
        """Whether a game can still reach this situation from here."""
        goal, lane = self._goal, self._fall_lane
        if here.bad_answers and not self.end.bad_answers:
            return False
        if goal.stage is Stage.LENGTH:
            return here.stage is Stage.LENGTH
        if self._first_attempt_only:
            is_ahead = not here.fallen and len(here.path) < len(goal.path)
            if here.attempts > 1 or not (is_ahead or self._is_at_goal(here)):
                return False
        # No game can fall on a panel that is known to be safe.
        return not (lane and here.bridge.startswith(lane, goal.safe_steps))

    def answer_at(self, here: Position, safe_lane: str) -> str:
        """Return the next answer on the way here. `safe_lane` may be only a guess."""
        if not self._is_at_goal(here):
            if here.stage is Stage.LENGTH:
                return str(len(self.bridge))
            return "R" if here.stage is Stage.COMMAND else self._move(here, safe_lane)
        if self._needs_bad_answer(here):
            return PLAINLY_BAD
        if self._ends_in_a_move:
            return OTHER_LANE[safe_lane] if self.end.fallen else safe_lane
        return self._last_answer

    def _needs_bad_answer(self, here: Position) -> bool:
        return self._goal.just_refused and not here.just_refused

    def _is_at_goal(self, here: Position) -> bool:
        goal = self._goal
        return (
            here.stage is goal.stage
            and len(here.path) == len(goal.path)
            and here.path.endswith(self._fall_lane)
            and len(here.seen_bridge) >= len(goal.seen_bridge)
            and here.attempts >= goal.attempts
        )

    def _move(self, here: Position, safe_lane: str) -> str:
        """Walk safely to where this attempt is to end, and fall there or beyond."""
        goal, step = self._goal, len(here.path)
        stop = self._end_of_attempt.get(here.attempts, goal)
        covered = max(len(goal.path), len(here.seen_bridge))
        if goal.fallen and len(goal.seen_bridge) > covered:
            stop = self._end_of_attempt[1]  # First, an attempt must get past the goal.
        if step < stop.safe_steps:
            return safe_lane
        if stop is goal and step == stop.safe_steps and self._fall_lane:
            return self._fall_lane
        return OTHER_LANE[safe_lane]


@cache
def situations(length: int) -> list[Situation]:
    """Return all the situations, in the order in which a game takes them up.

    Those that need the most luck come first, and those that end a game come after those
    that do not. `length` is 3, or 4 for a program that refuses 3.
    """
    # Between them, these two bridges have a fall in each lane on each step.
    up, down, last = "UDUD"[:length], "DUDU"[:length], length - 1
    win, quit_ = SituationGroup.WIN, SituationGroup.QUIT
    recovery = SituationGroup.RECOVERY

    def game(
        group: SituationGroup, bridge: str, moves: str, first: bool = False
    ) -> Situation:
        return Situation(group, bridge, f"{length} {moves}", first)

    def falls(group: SituationGroup, then: str) -> Iterator[Situation]:
        for step in (last, 1, 0):
            for bridge in (up, down):
                yield game(group, bridge, f"{_fall(bridge, step)} {then}")

    def bad_answers(stage: Stage, lead: str) -> Iterator[Situation]:
        """Try `a` twice too, because some programs survive only one bad answer."""
        first, *others = BAD_ANSWERS[stage]
        for script in (first, f"{first} {first}", *others):
            yield Situation(BAD_ANSWER_GROUPS[stage], up, lead + script)

    return [
        game(quit_, down, f"{_fall(down, last)} Q", first=True),
        game(quit_, up, "U U Q", first=True),
        game(quit_, up, "D Q", first=True),
        game(win, up, " ".join(up), first=True),
        *falls(SituationGroup.RETRY, "R"),
        game(quit_, up, f"D R {_fall(up, last)} Q"),
        game(quit_, down, "D D R U Q"),  # An earlier attempt got further than the last.
        game(quit_, down, "U R " * 10 + "D D Q"),
        game(win, up, f"D R {' '.join(up)}"),
        *bad_answers(Stage.LENGTH, ""),
        Situation(recovery, up, f"a {length}"),
        game(recovery, up, "a U"),
        # After a first step, a bad move has more state to spoil.
        *bad_answers(Stage.MOVE, f"{length} U "),
        game(recovery, up, "U a D"),
        game(recovery, up, "a D"),
        *bad_answers(Stage.COMMAND, f"{length} D "),
        *falls(recovery, "a R"),
        game(recovery, up, f"{_fall(up, last)} a Q"),
        game(recovery, down, f"{' '.join(down[:-1])} a {down[-1]}"),
        *_each_length(length),
    ]


def _each_length(shortest: int) -> Iterator[Situation]:
    """Yield each length and its crossing. The longest is won after ten falls."""
    for length in LENGTHS:
        bridge = _LONG_BRIDGE[:length]
        if length > shortest:
            fall_steps = range(10, length) if bridge == _LONG_BRIDGE else ()
            falls = "".join(f"{_fall(bridge, step)} R " for step in fall_steps)
            yield Situation(
                SituationGroup.CROSSING, bridge, f"{length} {falls}{' '.join(bridge)}"
            )
        yield Situation(SituationGroup.LENGTH, bridge, str(length))


def _fall(bridge: str, step: int) -> str:
    """Return the moves that walk up to this step, counted from 0, and fall there."""
    return " ".join(bridge[:step] + OTHER_LANE[bridge[step]])
