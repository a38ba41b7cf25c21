"""The game that the exercise asks for, written down apart from our own."""

from enum import Enum, auto


class Kind(Enum):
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
    LENGTH = Kind.ASK_LENGTH
    MOVE = Kind.ASK_MOVE
    COMMAND = Kind.ASK_RETRY
    OVER = "no more"


SENTENCES = {
    Kind.GREETING: "다리 건너기 게임을 시작합니다.",
    Kind.ASK_LENGTH: "다리의 길이를 입력해주세요.",
    Kind.ASK_MOVE: "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    Kind.ASK_RETRY: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
    Kind.HEADING: "최종 게임 결과",
}
OUTCOME = "게임 성공 여부: {}"
ATTEMPTS = "총 시도한 횟수: {}"
ERROR_PREFIX = "[ERROR]"
ANY_ERROR = "[ERROR] ..."

QUESTIONS = (Kind.ASK_LENGTH, Kind.ASK_MOVE, Kind.ASK_RETRY)
RESULT = (Kind.HEADING, Kind.OUTCOME)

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
    Stage.LENGTH: ("a", "", "2", "21", "1", "30", "0", "-3", "3.5", "3a", *TOO_LARGE),
    Stage.MOVE: ("a", "", "u", "d", "R", "Q", "UU", "UD", "|", ","),
    Stage.COMMAND: ("a", "", "r", "q", "U", "D", "RR", "RQ", "|", ","),
}
OTHER_LANE = {"U": "D", "D": "U"}


def draw(path: str, fallen: bool) -> tuple[str, str]:
    """The two rows of the map for these moves."""
    return _row(path, "U", fallen), _row(path, "D", fallen)


def _row(path: str, lane: str, fallen: bool) -> str:
    cells = path.replace(OTHER_LANE[lane], " ").replace(lane, "O")
    if fallen and path.endswith(lane):
        cells = cells[:-1] + "X"
    return f"[ {' | '.join(cells)} ]"
