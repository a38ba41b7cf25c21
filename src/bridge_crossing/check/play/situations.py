"""What a full check must see, and the way to each of those things on any bridge."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Flag, auto
from functools import cache, cached_property

from .contract import BAD_ANSWERS, LENGTHS, OTHER_LANE, PLAINLY_BAD, Position, Stage
from .turn import Turn, TurnKind

# Its first steps make the bridge of each length.
_LONG_BRIDGE = "UDDUDUUUDDDUUDUDDUUD"


class SituationGroup(Flag):
    """What a situation is about. A rule names the topics that it needs."""

    LENGTH = auto()
    WIN = auto()
    CROSSING = auto()
    RETRY = auto()
    QUIT = auto()
    BAD_LENGTH = auto()
    BAD_MOVE = auto()
    BAD_COMMAND = auto()
    RECOVERY = auto()


REFUSALS = {
    Stage.LENGTH: SituationGroup.BAD_LENGTH,
    Stage.MOVE: SituationGroup.BAD_MOVE,
    Stage.COMMAND: SituationGroup.BAD_COMMAND,
}


@dataclass(frozen=True, eq=False)
class Situation:
    """The last of these answers on this bridge, or its like on another bridge.

    Its like comes on the same step, after a fall in the same lane if there is one,
    and with at least as many attempts made and steps seen.
    """

    group: SituationGroup
    bridge: str
    script: str  # The answers, with a space between them.
    first_attempt_only: bool = False

    @cached_property
    def route(self) -> list[Position]:
        """The position before the first answer, and after each."""
        route = [Position(Stage.LENGTH)]
        for answer in self.script.split(" "):
            here = route[-1]
            fell = here.is_move(answer) and answer != self.bridge[len(here.path)]
            route.append(here.after(answer, fell))
        return route

    @cached_property
    def goal(self) -> Position:
        return self.route[-2]

    @cached_property
    def end(self) -> Position:
        return self.route[-1]

    def is_reached_in(self, turn: Turn) -> bool:
        if (
            self.group is SituationGroup.CROSSING
        ):  # Luck may get across in fewer attempts.
            return turn.kind is TurnKind.WIN and turn.due.length == self.end.length
        here, answer = turn.before, self.end.answers[-1]
        if not self._is_at_goal(here) or not self.is_open(here):
            return False
        if self.goal.just_refused and not here.just_refused:
            return False
        if self.goal.is_move(answer):
            return turn.has_moved and turn.due.fallen == self.end.fallen
        return turn.answer == answer

    def is_open(self, here: Position) -> bool:
        """Whether a game can still get there from here."""
        goal, lane = self.goal, self._fall_lane
        if here.bad_answers and not self.end.bad_answers:
            return False
        if goal.stage is Stage.LENGTH:
            return here.stage is Stage.LENGTH
        if self.first_attempt_only:
            is_ahead = not here.fallen and len(here.path) < len(goal.path)
            if here.attempts > 1 or not (is_ahead or self._is_at_goal(here)):
                return False
        # A safe panel will never give way.
        return not (lane and here.bridge.startswith(lane, goal.safe_steps))

    def answer_at(self, here: Position, safe: str) -> str:
        """The next answer on the way. `safe` is the next step's lane, or a guess."""
        if self._is_at_goal(here):
            if self.goal.just_refused and not here.just_refused:
                return PLAINLY_BAD
            if self.goal.is_move(answer := self.end.answers[-1]):
                return OTHER_LANE[safe] if self.end.fallen else safe
            return answer
        if here.stage is Stage.LENGTH:
            return str(len(self.bridge))
        return "R" if here.stage is Stage.COMMAND else self._move(here, safe)

    @cached_property
    def _fall_lane(self) -> str:
        """Which lane a bad command follows matters only where a good one is next."""
        return "" if self.group is SituationGroup.BAD_COMMAND else self.goal.fall_lane

    @cached_property
    def _stops(self) -> dict[int, Position]:
        """Where each attempt ends."""
        return {position.attempts: position for position in self.route[:-1]}

    def _is_at_goal(self, here: Position) -> bool:
        goal = self.goal
        if here.stage is not goal.stage or len(here.path) != len(goal.path):
            return False
        in_lane = here.path.endswith(self._fall_lane)
        has_seen = len(here.known) >= len(goal.known)
        return in_lane and has_seen and here.attempts >= goal.attempts

    def _move(self, here: Position, safe: str) -> str:
        """Walk to where this attempt is to end. Past there, fall and start again."""
        goal, step = self.goal, len(here.path)
        if goal.fallen and len(goal.known) > max(len(goal.path), len(here.known)):
            stop = self._stops[1]  # It has yet to get further than its goal.
        else:
            stop = self._stops.get(here.attempts, goal)
        if step < stop.safe_steps:
            return safe
        if stop is goal and step == stop.safe_steps and self._fall_lane:
            return self._fall_lane
        return OTHER_LANE[safe]


@cache
def situations(length: int) -> list[Situation]:
    """In the order in which a game takes them up.

    Those that need most luck come first, and those that end a game after those
    that do not. `length` is 3, or 4 for a program that refuses 3.
    """
    # Between them, these give way in each lane on each step.
    up, down, last = "UDUD"[:length], "DUDU"[:length], length - 1

    def one(
        topic: SituationGroup, bridge: str, script: str, first: bool = False
    ) -> Situation:
        return Situation(topic, bridge, f"{length} {script}", first)

    def falls(topic: SituationGroup, then: str) -> Iterator[Situation]:
        for step in (last, 1, 0):
            for bridge in (up, down):
                yield one(topic, bridge, f"{_fall(bridge, step)} {then}")

    def refusals(stage: Stage, lead: str) -> Iterator[Situation]:
        """The first goes in twice: some programs survive only one bad answer."""
        first, *others = BAD_ANSWERS[stage]
        for script in (first, f"{first} {first}", *others):
            yield Situation(REFUSALS[stage], up, lead + script)

    return [
        one(SituationGroup.QUIT, down, f"{_fall(down, last)} Q", first=True),
        one(SituationGroup.QUIT, up, f"{_fall(up, 1)} Q", first=True),
        one(SituationGroup.QUIT, up, "D Q", first=True),
        one(SituationGroup.WIN, up, " ".join(up), first=True),
        *falls(SituationGroup.RETRY, "R"),
        one(SituationGroup.QUIT, up, f"D R {_fall(up, last)} Q"),
        one(SituationGroup.QUIT, down, "D D R U Q"),  # It once got further.
        one(SituationGroup.QUIT, down, f"{'U R ' * 10}D D Q"),
        one(SituationGroup.WIN, up, f"D R {' '.join(up)}"),
        *refusals(Stage.LENGTH, ""),
        Situation(SituationGroup.RECOVERY, up, f"a {length}"),
        one(SituationGroup.RECOVERY, up, "a U"),
        # Midway, a bad move has more to spoil.
        *refusals(Stage.MOVE, f"{length} U "),
        one(SituationGroup.RECOVERY, up, "U a D"),
        one(SituationGroup.RECOVERY, up, "a D"),
        *refusals(Stage.COMMAND, f"{length} D "),
        *falls(SituationGroup.RECOVERY, "a R"),
        one(SituationGroup.RECOVERY, up, f"{_fall(up, last)} a Q"),
        one(SituationGroup.RECOVERY, down, f"{' '.join(down[:-1])} a {down[-1]}"),
        *_each_length(length),
    ]


def _each_length(crossed: int) -> Iterator[Situation]:
    """The longest bridge also gets ten falls, for a win at the eleventh attempt."""
    for length in LENGTHS:
        bridge = _LONG_BRIDGE[:length]
        if length > crossed:
            steps = range(10, length) if length == max(LENGTHS) else ()
            falls = "".join(f"{_fall(bridge, step)} R " for step in steps)
            script = f"{length} {falls}{' '.join(bridge)}"
            yield Situation(SituationGroup.CROSSING, bridge, script)
        yield Situation(SituationGroup.LENGTH, bridge, str(length))


def _fall(bridge: str, step: int) -> str:
    return " ".join(bridge[:step] + OTHER_LANE[bridge[step]])
