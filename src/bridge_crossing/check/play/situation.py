"""Something that a check must see, and the way to it on any bridge."""

from enum import Flag, auto
from functools import cached_property

from .contract import OTHER_LANE, PLAINLY_BAD, Stage
from .talk.position import Position
from .talk.turn import Scene, Turn


class Topic(Flag):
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


class Situation:
    """The last of these answers on this bridge, or its like on another bridge.

    Its like comes on the same step, after a fall in the same lane if there is one,
    and with at least as many attempts made and steps seen.
    """

    first_attempt_only = False

    def __init__(self, topic: Topic, bridge: str, answers: str) -> None:
        self.topic = topic
        self.bridge = bridge
        self.answers = answers.split(" ")

    def at_first_attempt(self) -> "Situation":
        self.first_attempt_only = True
        return self

    @cached_property
    def route(self) -> list[Position]:
        """The position before the first answer, and after each."""
        route = [Position(Stage.LENGTH)]
        for answer in self.answers:
            here = route[-1]
            fell = here.is_move(answer) and answer != self.bridge[len(here.path)]
            route.append(here.after(answer, fell))
        return route

    @property
    def goal(self) -> Position:
        return self.route[-2]

    @property
    def end(self) -> Position:
        return self.route[-1]

    def is_reached_in(self, turn: Turn) -> bool:
        if self.topic is Topic.CROSSING:  # Luck may get across in fewer attempts.
            return turn.scene is Scene.WIN and turn.due.length == self.end.length
        return self._is_answered_in(turn)

    def _is_answered_in(self, turn: Turn) -> bool:
        here = turn.before
        if not self._is_at_goal(here) or not self.is_open(here):
            return False
        if self.goal.just_refused and not here.just_refused:
            return False
        if self.goal.is_move(self.answers[-1]):
            return turn.has_moved and turn.due.fallen == self.end.fallen
        return turn.answer == self.answers[-1]

    def is_open(self, here: Position) -> bool:
        """Whether a game can still get there from here."""
        if here.bad_answers and not self.end.bad_answers:
            return False
        if self.goal.stage is Stage.LENGTH:
            return here.stage is Stage.LENGTH
        if self.first_attempt_only and not self._is_on_route(here):
            return False
        return not self._needs_a_safe_panel_to_fail(here)

    def answer_at(self, here: Position, safe: str) -> str:
        """The next answer on the way. `safe` is the next step's lane, or a guess."""
        if self._is_at_goal(here):
            return self._last_answer(here, safe)
        if here.stage is Stage.LENGTH:
            return str(len(self.bridge))
        if here.stage is Stage.COMMAND:
            return "R"
        return self._move(here, safe)

    @property
    def _fall_lane(self) -> str:
        """Which lane a bad command follows matters only where a good one is next."""
        if self.topic is Topic.BAD_COMMAND:
            return ""
        return self.goal.fall_lane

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

    def _is_on_route(self, here: Position) -> bool:
        ahead = not here.fallen and len(here.path) < len(self.goal.path)
        return here.attempts == 1 and (ahead or self._is_at_goal(here))

    def _needs_a_safe_panel_to_fail(self, here: Position) -> bool:
        lane = self._fall_lane
        return bool(lane) and here.bridge.startswith(lane, self.goal.safe_steps)

    def _last_answer(self, here: Position, safe: str) -> str:
        if self.goal.just_refused and not here.just_refused:
            return PLAINLY_BAD
        if not self.goal.is_move(self.answers[-1]):
            return self.answers[-1]
        if self.end.fallen:
            return OTHER_LANE[safe]
        return safe

    def _stop(self, here: Position) -> Position:
        goal = self.goal
        if goal.fallen and len(goal.known) > max(len(goal.path), len(here.known)):
            return self._stops[1]  # It has yet to get further than its goal.
        return self._stops.get(here.attempts, goal)

    def _move(self, here: Position, safe: str) -> str:
        """Walk to where this attempt is to end. Past there, fall and start again."""
        stop, step = self._stop(here), len(here.path)
        if step < stop.safe_steps:
            return safe
        if stop is self.goal and step == stop.safe_steps and self._fall_lane:
            return self._fall_lane
        return OTHER_LANE[safe]
