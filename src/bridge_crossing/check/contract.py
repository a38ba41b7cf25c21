"""The text that the exercise asks for, written down apart from the game's own."""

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


SENTENCES = {
    Kind.GREETING: "다리 건너기 게임을 시작합니다.",
    Kind.ASK_LENGTH: "다리의 길이를 입력해주세요.",
    Kind.ASK_MOVE: "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    Kind.ASK_RETRY: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
    Kind.HEADING: "최종 게임 결과",
}
OUTCOME = "게임 성공 여부: {}"
OUTCOME_IF_FALLEN = {False: "성공", True: "실패"}
ATTEMPTS = "총 시도한 횟수: {}"
ERROR_PREFIX = "[ERROR]"
ANY_ERROR = "[ERROR] ..."

QUESTIONS = (Kind.ASK_LENGTH, Kind.ASK_MOVE, Kind.ASK_RETRY)
RESULT = (Kind.HEADING, Kind.OUTCOME)

GOOD_ANSWERS = {
    Kind.ASK_LENGTH: tuple(str(length) for length in range(3, 21)),
    Kind.ASK_MOVE: ("U", "D"),
    Kind.ASK_RETRY: ("R", "Q"),
}
# Not "03", "+3", "3.0" or " 3": the exercise leaves those open.
BAD_ANSWERS: dict[Kind, tuple[str, ...]] = {
    Kind.ASK_LENGTH: ("a", "", "2", "21", "3.5", "0", "-3"),
    Kind.ASK_MOVE: ("a", "u", "d", "R", "UU", "UD", ""),
    Kind.ASK_RETRY: ("a", "r", "q", "U", "RR", "RQ", ""),
}
OTHER_LANE = {"U": "D", "D": "U"}


def draw(path: str, fallen: bool) -> list[str]:
    """The two rows of the map for these moves."""
    marks = ["O"] * len(path)
    if fallen:
        marks[-1] = "X"
    steps = [{lane: mark} for lane, mark in zip(path, marks, strict=True)]
    rows = ([step.get(lane, " ") for step in steps] for lane in "UD")
    return [f"[ {' | '.join(cells)} ]" for cells in rows]
