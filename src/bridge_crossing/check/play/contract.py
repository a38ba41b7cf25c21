"""The game that the exercise asks for, written down apart from our own game."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class LineKind(Enum):
    """What a line of a program's output is, whatever its exact wording."""

    GREETING = auto()
    ASK_LENGTH = auto()
    ASK_MOVE = auto()
    ASK_RETRY = auto()
    ROW = auto()  # The line is one of the map's two rows.
    HEADING = auto()
    OUTCOME = auto()
    ATTEMPTS = auto()
    ERROR = auto()
    EMPTY = auto()
    OTHER = auto()


class Stage(Enum):
    """Which answer a game is waiting for, unless it has not begun or is over."""

    START = auto()
    LENGTH = auto()
    MOVE = auto()
    COMMAND = auto()
    OVER = auto()

    @property
    def question(self) -> LineKind | None:
        return _QUESTION_AT.get(self)


_QUESTION_AT = {
    Stage.LENGTH: LineKind.ASK_LENGTH,
    Stage.MOVE: LineKind.ASK_MOVE,
    Stage.COMMAND: LineKind.ASK_RETRY,
}
QUESTIONS = _QUESTION_AT.values()
RESULT = (LineKind.HEADING, LineKind.OUTCOME)
SENTENCES = {
    LineKind.GREETING: "다리 건너기 게임을 시작합니다.",
    LineKind.ASK_LENGTH: "다리의 길이를 입력해주세요.",
    LineKind.ASK_MOVE: "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    LineKind.ASK_RETRY: (
        "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
    ),
    LineKind.HEADING: "최종 게임 결과",
}
OUTCOME = "게임 성공 여부: {}"
ATTEMPTS = "총 시도한 횟수: {}"
ERROR_PREFIX = "[ERROR]"
ANY_ERROR = "[ERROR] ..."

LENGTHS = range(3, 21)
GOOD_ANSWERS = {
    Stage.LENGTH: tuple(map(str, LENGTHS)),
    Stage.MOVE: ("U", "D"),
    Stage.COMMAND: ("R", "Q"),
}
PLAINLY_BAD = "a"
TOO_LARGE = ("99999999999", "99999999999999999999")  # For an int, and for a long.
# "03", "+3", "3.0" and " 3" are never tried, because the exercise leaves those open.
BAD_ANSWERS = {
    Stage.LENGTH: (
        "a",
        "",
        "2",
        "21",
        "1",
        "30",
        "0",
        "-3",
        "3.5",
        "3a",
        *TOO_LARGE,
        "-",
    ),
    Stage.MOVE: ("a", "", "u", "d", "R", "Q", "UU", "UD", "|", ","),
    Stage.COMMAND: ("a", "", "r", "q", "U", "D", "RR", "RQ", "|", ","),
}
OTHER_LANE = {"U": "D", "D": "U"}


Rows = tuple[str, ...]
"""A map, as its upper and its lower row. A wrong map may have fewer."""


@lru_cache(maxsize=4096)
def map_rows(path: str, fallen: bool) -> Rows:
    """Return the upper and the lower row of the map after these moves."""
    rows = []
    for lane, other in OTHER_LANE.items():
        cells = path.replace(other, " ").replace(lane, "O")
        if fallen and path.endswith(lane):
            cells = cells[:-1] + "X"
        rows.append(f"[ {' | '.join(cells)} ]")
    return tuple(rows)


class Position(NamedTuple):
    """Where a correct game would be after the answers so far.

    A bridge is a text of its safe lanes, such as "UDU".
    """

    stage: Stage = Stage.START
    set_bridge: str = ""  # This is empty unless the checker chose the bridge.
    seen_bridge: str = ""  # This is as much as the program's O and X have shown.
    is_contradicted: bool = False  # An O or an X has gone against `seen_bridge`.
    is_doubted: bool = False  # Some move has shown neither a clear O nor a clear X.
    answers: tuple[str, ...] = ()
    length: int = 0
    overrun: int = 0  # The program has asked for this many moves past the last step.
    path: str = ""  # These are the moves of this attempt.
    fallen: bool = False
    last_map: Rows = ()  # The program drew this at its last fall or win.
    attempts: int = 1
    bad_answers: int = 0
    last_bad_answer: int = -1  # This is its index in `answers`.
    just_refused: bool = False  # The last answer was a bad one.

    @property
    def on_last_step(self) -> bool:
        return len(self.path) == self.length + self.overrun

    @property
    def rows(self) -> Rows:
        return map_rows(self.path, self.fallen)

    @property
    def bridge(self) -> str:
        """The safe lanes as far as they have been seen, and then as they were set."""
        return self.seen_bridge + self.set_bridge[len(self.seen_bridge) :]

    @property
    def fall_lane(self) -> str:
        return self.path[-1] if self.fallen else ""

    @property
    def safe_steps(self) -> int:
        return len(self.path) - self.fallen

    @property
    def outcome(self) -> str:
        return "실패" if self.fallen else "성공"

    @property
    def lines(self) -> list[str]:
        """The question that a correct game asks here, or else its result."""
        if question := self.stage.question:
            return [SENTENCES[question]]
        outcome, attempts = OUTCOME.format(self.outcome), ATTEMPTS.format(self.attempts)
        return [SENTENCES[LineKind.HEADING], *self.rows, "", outcome, attempts]

    def refuses(self, answer: str) -> bool:
        return self.stage is not Stage.START and answer not in GOOD_ANSWERS[self.stage]

    def is_move(self, answer: str) -> bool:
        return self.stage is Stage.MOVE and answer in OTHER_LANE

    def after(self, answer: str, fell: bool = False) -> "Position":
        """Return the next position. For a move, `fell` says whether it gave an X."""
        if self.stage is Stage.START:
            return self._replace(stage=Stage.LENGTH)
        answered = self._replace(
            answers=(*self.answers, answer), just_refused=self.refuses(answer)
        )
        if answered.just_refused:
            return answered._replace(
                bad_answers=self.bad_answers + 1, last_bad_answer=len(self.answers)
            )
        if answer in OTHER_LANE:
            return answered._after_move(answer, fell)
        if answer == "Q":
            return answered._replace(stage=Stage.OVER)
        if answer == "R":
            return answered._replace(
                stage=Stage.MOVE, path="", fallen=False, attempts=self.attempts + 1
            )
        return answered._replace(stage=Stage.MOVE, length=int(answer))

    def _after_move(self, lane: str, fell: bool) -> "Position":
        step, safe_lane = len(self.path), OTHER_LANE[lane] if fell else lane
        moved = self._replace(path=self.path + lane, fallen=fell)
        if fell or moved.on_last_step:
            moved = moved._replace(stage=Stage.COMMAND if fell else Stage.OVER)
        if self.seen_bridge.startswith(safe_lane, step):
            return moved
        return moved._replace(
            seen_bridge=self.seen_bridge[:step] + safe_lane,
            is_contradicted=self.is_contradicted or step < len(self.seen_bridge),
        )
