"""The game that the exercise asks for, written down apart from our own."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple


class LineKind(Enum):
    """What a line of output is."""

    GREETING = auto()
    ASK_LENGTH = auto()
    ASK_MOVE = auto()
    ASK_RETRY = auto()
    ROW = auto()
    HEADING = auto()
    OUTCOME = auto()
    ATTEMPTS = auto()
    ERROR = auto()
    EMPTY = auto()
    OTHER = auto()


class Stage(Enum):
    """Where a game stands. The value is the question that it asks there."""

    START = "not yet"
    LENGTH = LineKind.ASK_LENGTH
    MOVE = LineKind.ASK_MOVE
    COMMAND = LineKind.ASK_RETRY
    OVER = "no more"


SENTENCES = {
    LineKind.GREETING: "다리 건너기 게임을 시작합니다.",
    LineKind.ASK_LENGTH: "다리의 길이를 입력해주세요.",
    LineKind.ASK_MOVE: "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    LineKind.ASK_RETRY: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
    LineKind.HEADING: "최종 게임 결과",
}
OUTCOME = "게임 성공 여부: {}"
ATTEMPTS = "총 시도한 횟수: {}"
ERROR_PREFIX = "[ERROR]"
ANY_ERROR = "[ERROR] ..."

QUESTIONS = (LineKind.ASK_LENGTH, LineKind.ASK_MOVE, LineKind.ASK_RETRY)
RESULT = (LineKind.HEADING, LineKind.OUTCOME)

LENGTHS = range(3, 21)
GOOD_ANSWERS = {
    Stage.LENGTH: tuple(map(str, LENGTHS)),
    Stage.MOVE: ("U", "D"),
    Stage.COMMAND: ("R", "Q"),
}
PLAINLY_BAD = "a"
TOO_LARGE = ("9" * 11, "9" * 20)  # For an int, and for a long.
# Not "03", "+3", "3.0" or " 3": the exercise leaves those open.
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


@lru_cache(maxsize=4096)
def draw(path: str, fallen: bool) -> tuple[str, str]:
    """The two rows of the map for these moves."""
    rows = []
    for lane, other in OTHER_LANE.items():
        cells = path.replace(other, " ").replace(lane, "O")
        if fallen and path.endswith(lane):
            cells = cells[:-1] + "X"
        rows.append(f"[ {' | '.join(cells)} ]")
    return rows[0], rows[1]


class Position(NamedTuple):
    """Where a correct program would be after the answers so far."""

    stage: Stage = Stage.START
    given: str = ""  # The bridge that the checker set, if it did.
    known: str = ""  # The safe lanes, as far as O and X have shown them.
    contradicted: bool = False  # Whether an O or an X has gone against `known`.
    doubted: bool = False  # Whether a move has come whose fate could not be read.
    answers: tuple[str, ...] = ()
    length: int = 0
    overrun: int = 0  # Steps that the program has added to that length.
    path: str = ""
    fallen: bool = False
    last_map: tuple[str, ...] = ()  # Of a fall or a win, as drawn, rightly or not.
    attempts: int = 1
    bad_answers: int = 0
    just_refused: bool = False

    @property
    def on_last_step(self) -> bool:
        return len(self.path) == self.length + self.overrun

    @property
    def rows(self) -> tuple[str, str]:
        return draw(self.path, self.fallen)

    @property
    def bridge(self) -> str:
        """The safe lanes, as far as they are known or given."""
        return self.known + self.given[len(self.known) :]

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
        """The question that is due here, or the result."""
        if isinstance(self.stage.value, LineKind):
            return [SENTENCES[self.stage.value]]
        outcome, attempts = OUTCOME.format(self.outcome), ATTEMPTS.format(self.attempts)
        return [SENTENCES[LineKind.HEADING], *self.rows, "", outcome, attempts]

    def refuses(self, answer: str) -> bool:
        return self.stage is not Stage.START and answer not in GOOD_ANSWERS[self.stage]

    def is_move(self, answer: str) -> bool:
        return self.stage is Stage.MOVE and answer in OTHER_LANE

    def after(self, answer: str, fell: bool = False) -> "Position":
        if self.stage is Stage.START:
            return self._replace(stage=Stage.LENGTH)
        refused = self.refuses(answer)
        told = self._replace(answers=(*self.answers, answer), just_refused=refused)
        if refused:
            return told._replace(bad_answers=self.bad_answers + 1)
        if self.stage is Stage.LENGTH:
            return told._replace(stage=Stage.MOVE, length=int(answer))
        if self.stage is Stage.MOVE:
            return told._move(answer, fell)
        if answer == "Q":
            return told._replace(stage=Stage.OVER)
        again = self.attempts + 1
        return told._replace(stage=Stage.MOVE, path="", fallen=False, attempts=again)

    def _move(self, lane: str, fell: bool) -> "Position":
        step, safe = len(self.path), OTHER_LANE[lane] if fell else lane
        stage = Stage.OVER if step + 1 == self.length + self.overrun else Stage.MOVE
        moved = self._replace(
            stage=Stage.COMMAND if fell else stage, path=self.path + lane, fallen=fell
        )
        if self.known.startswith(safe, step):
            return moved
        contradicted = self.contradicted or step < len(self.known)
        return moved._replace(known=self.known[:step] + safe, contradicted=contradicted)
