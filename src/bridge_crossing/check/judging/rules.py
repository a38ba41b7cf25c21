"""The rules that show from outside. Their ids are public and never change."""

from enum import Enum

from ...terminal.text import Text
from ..contract import BAD_ANSWERS, QUESTIONS, Kind


class Rule(Enum):
    GREETING = "greeting"
    LENGTH_QUESTION = "length-question"
    VALID_LENGTH = "valid-length"
    MOVE_QUESTION = "move-question"
    MOVE = "move"
    MAP = "map"
    RETRY_QUESTION = "retry-question"
    RETRY = "retry"
    RETRY_AGAIN = "retry-again"
    RETRY_RESET = "retry-reset"
    SAME_BRIDGE = "same-bridge"
    ONE_SAFE_PANEL = "one-safe-panel"
    LAST_STEP_FALL = "last-step-fall"
    BRIDGE_LENGTH = "bridge-length"
    RANDOM_BRIDGE = "random-bridge"
    QUIT = "quit"
    WIN = "win"
    RESULT_ONCE = "result-once"
    RESULT_MAP = "result-map"
    RESULT_TEXT = "result-text"
    OUTCOME = "outcome"
    EXIT = "exit"
    BAD_MOVE = "bad-move"
    BAD_COMMAND = "bad-command"
    BAD_LENGTH = "bad-length"
    ERROR_LINE = "error-line"
    ERROR_RECOVERY = "error-recovery"
    ERROR_STATE = "error-state"
    ATTEMPTS = "attempts"
    ENDLESS_OUTPUT = "endless-output"
    EXACT_TEXT = "exact-text"


REFUSAL_RULES = {
    Kind.ASK_MOVE: Rule.BAD_MOVE,
    Kind.ASK_RETRY: Rule.BAD_COMMAND,
    Kind.ASK_LENGTH: Rule.BAD_LENGTH,
}

# A rule passes only when it has been seen to hold in each of its cases.
CASES: dict[Rule, tuple[object, ...]] = {
    Rule.VALID_LENGTH: (3, 20),
    Rule.MOVE_QUESTION: ("first", "later"),
    Rule.MOVE: ("safe", "fall"),
    Rule.MAP: ("safe", "fall"),
    Rule.RETRY_QUESTION: ("question",),
    Rule.RETRY: ("retry",),
    Rule.RETRY_AGAIN: ("retry",),
    Rule.LAST_STEP_FALL: ("question", "quit"),
    Rule.OUTCOME: ("성공", "실패"),
    Rule.ATTEMPTS: ("first", "later"),
    Rule.ERROR_RECOVERY: QUESTIONS,
    Rule.ERROR_STATE: QUESTIONS,
    **{rule: BAD_ANSWERS[question] for question, rule in REFUSAL_RULES.items()},
}

SENTENCES = {
    Rule.GREETING: Text(
        "시작할 때 게임 시작 문구를 출력합니다.", "The game starts with the greeting."
    ),
    Rule.LENGTH_QUESTION: Text(
        "다리 길이를 읽기 전에 질문합니다.", "It asks before it reads the length."
    ),
    Rule.VALID_LENGTH: Text(
        "3부터 20까지의 길이를 받아들입니다.", "It accepts the lengths 3 to 20."
    ),
    Rule.MOVE_QUESTION: Text(
        "이동할 칸을 읽기 전에 매번 질문합니다.", "It asks before it reads each move."
    ),
    Rule.MOVE: Text(
        "마지막 이동까지, 이동할 때마다 지도를 출력합니다.",
        "A map follows every move, the winning one too.",
    ),
    Rule.MAP: Text(
        "지도는 고른 칸에 O나 X를 표시한 두 줄입니다.",
        "The map is two rows, with O or X in the chosen one.",
    ),
    Rule.RETRY_QUESTION: Text(
        "떨어지면 다시 시도할지 질문합니다.", "The retry question follows a fall."
    ),
    Rule.RETRY: Text(
        "R을 입력하면 게임을 다시 시도합니다.", "R starts another attempt."
    ),
    Rule.RETRY_AGAIN: Text(
        "재시도는 몇 번이든 할 수 있습니다.", "Later retries work like the first."
    ),
    Rule.RETRY_RESET: Text(
        "재시도는 첫 칸에서 빈 지도로 시작합니다.",
        "A retry starts at the first step, with an empty map.",
    ),
    Rule.SAME_BRIDGE: Text(
        "재시도해도 다리는 그대로입니다.", "A retry keeps the same bridge."
    ),
    Rule.ONE_SAFE_PANEL: Text(
        "칸마다 위아래 중 한쪽만 안전합니다.", "Each step has exactly one safe panel."
    ),
    Rule.LAST_STEP_FALL: Text(
        "마지막 칸에서 떨어져도 다른 칸과 똑같이 처리합니다.",
        "A fall on the last step is like any other fall.",
    ),
    Rule.BRIDGE_LENGTH: Text(
        "다리는 입력한 길이와 같습니다.", "The bridge is as long as was asked."
    ),
    Rule.RANDOM_BRIDGE: Text(
        "게임마다 각 칸을 무작위로 정합니다.", "Each game draws each step at random."
    ),
    Rule.QUIT: Text(
        "Q를 입력하면 결과를 출력하고 끝납니다.", "Q ends the game with the result."
    ),
    Rule.WIN: Text(
        "다 건너면 더 묻지 않고 결과를 출력합니다.",
        "A crossing gives the result, and no more questions.",
    ),
    Rule.RESULT_ONCE: Text(
        "결과는 게임이 끝날 때 한 번만 출력합니다.",
        "The result comes once, at the end.",
    ),
    Rule.RESULT_MAP: Text(
        "결과 제목 아래에 마지막 지도를 출력합니다.",
        "The last map stands under the result heading.",
    ),
    Rule.RESULT_TEXT: Text(
        "결과의 세 문구가 정해진 형식과 같습니다.",
        "The result's three lines have their exact wording.",
    ),
    Rule.OUTCOME: Text(
        "다 건너면 성공, 그만두면 실패입니다.",
        "A crossing is a success, and Q a failure.",
    ),
    Rule.EXIT: Text(
        "결과를 출력한 뒤 정상 종료합니다.",
        "The program exits cleanly after the result.",
    ),
    Rule.BAD_MOVE: Text(
        "U와 D가 아닌 이동을 거부합니다.", "It refuses any move but U and D."
    ),
    Rule.BAD_COMMAND: Text(
        "R과 Q가 아닌 명령을 거부합니다.", "It refuses any command but R and Q."
    ),
    Rule.BAD_LENGTH: Text(
        "3~20의 정수가 아닌 길이를 거부합니다.", "It refuses any length but 3 to 20."
    ),
    Rule.ERROR_LINE: Text(
        "잘못된 입력에는 [ERROR]로 시작하는 줄을 출력합니다.",
        "A bad answer gets a line that starts with [ERROR].",
    ),
    Rule.ERROR_RECOVERY: Text(
        "잘못된 입력 뒤에는 몇 번이든 다시 입력받습니다.",
        "After every bad answer, it reads that answer again.",
    ),
    Rule.ERROR_STATE: Text(
        "잘못된 입력은 게임 상태를 바꾸지 않습니다.", "A bad answer changes nothing."
    ),
    Rule.ATTEMPTS: Text(
        "시도 횟수는 1에서 시작해 R마다 1씩 늘어납니다.",
        "Attempts start at 1 and grow by 1 at each R.",
    ),
    Rule.ENDLESS_OUTPUT: Text(
        "출력이 끝없이 이어지지 않습니다.", "It does not print without end."
    ),
    Rule.EXACT_TEXT: Text(
        "출력이 정해진 문구와 정확히 같습니다.",
        "The output is exactly the standard text.",
    ),
}
