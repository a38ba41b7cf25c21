"""The rules and the notes, in the manual's order. Their ids never change."""

from enum import Enum

from ...terminal.text import Text


class _Id(str, Enum):
    """A public id, which also carries the sentence that a report shows beside it."""

    sentence: Text

    # The defaults only let the type checker accept a look-up, such as `RuleId("map")`.
    def __new__(cls, public_id: str, ko: str = "", en: str = "") -> "_Id":
        member = str.__new__(cls, public_id)
        member._value_, member.sentence = public_id, Text(ko, en)
        return member

    def __str__(self) -> str:
        return str(self.value)


class RuleId(_Id):
    """One demand on a learner's program."""

    # These rules show in play.
    GREETING = (
        "greeting",
        "프로그램은 시작 문구부터 출력해야 합니다.",
        "The program must start with the greeting.",
    )
    LENGTH_QUESTION = (
        "length-question",
        "다리 길이는 먼저 질문한 뒤에 읽어야 합니다.",
        "The program must ask for the length, and then read it.",
    )
    VALID_LENGTH = (
        "valid-length",
        "3부터 20까지의 길이를 받아들여야 합니다.",
        "The program must accept the lengths 3 to 20.",
    )
    MOVE_QUESTION = (
        "move-question",
        "이동할 칸은 매번 질문한 뒤에 읽어야 합니다.",
        "The program must ask for each move, and then read it.",
    )
    MOVE = (
        "move",
        "마지막 이동까지, 이동할 때마다 지도를 출력해야 합니다.",
        "A map must follow every move, the winning one too.",
    )
    MAP = (
        "map",
        "지도는 고른 칸에 O나 X를 표시한 두 줄이어야 합니다.",
        "The map must be two rows, with O or X in the chosen one.",
    )
    RETRY_QUESTION = (
        "retry-question",
        "떨어지면 다시 시도할지 질문해야 합니다.",
        "The retry question must follow a fall.",
    )
    RETRY = (
        "retry",
        "R을 입력하면 게임을 다시 시도해야 합니다.",
        "R must start another attempt.",
    )
    RETRY_AGAIN = (
        "retry-again",
        "재시도는 몇 번이든 할 수 있어야 합니다.",
        "Later retries must work like the first.",
    )
    RETRY_RESET = (
        "retry-reset",
        "재시도는 첫 칸에서 빈 지도로 시작해야 합니다.",
        "A retry must start at the first step, with an empty map.",
    )
    SAME_BRIDGE = (
        "same-bridge",
        "재시도해도 다리는 그대로여야 합니다.",
        "A retry must keep the same bridge.",
    )
    ONE_SAFE_PANEL = (
        "one-safe-panel",
        "칸마다 위아래 중 한쪽만 안전해야 합니다.",
        "Each step must have exactly one safe panel.",
    )
    LAST_STEP_FALL = (
        "last-step-fall",
        "마지막 칸에서 떨어져도 다른 칸과 똑같이 처리해야 합니다.",
        "A fall on the last step must be like any other fall.",
    )
    BRIDGE_LENGTH = (
        "bridge-length",
        "다리는 입력한 길이와 같아야 합니다.",
        "The bridge must be as long as was asked.",
    )
    RANDOM_BRIDGE = (
        "random-bridge",
        "게임마다 각 칸을 무작위로 정해야 합니다.",
        "Each game must draw each step at random.",
    )
    BRIDGE_NUMBERS = (
        "bridge-numbers",
        "다리는 뽑은 수를 차례로 따라야 합니다. 1은 위, 0은 아래입니다.",
        "The bridge must follow the generator's numbers: 1 is up, and 0 down.",
    )
    QUIT = (
        "quit",
        "Q를 입력하면 결과를 출력하고 끝나야 합니다.",
        "Q must end the game with the result.",
    )
    WIN = (
        "win",
        "다 건너면 더 묻지 않고 결과를 출력해야 합니다.",
        "A crossing must give the result, and no more questions.",
    )
    RESULT_ONCE = (
        "result-once",
        "결과는 게임이 끝날 때 한 번만 출력해야 합니다.",
        "The result must come once, at the end.",
    )
    RESULT_MAP = (
        "result-map",
        "결과 제목 아래에 마지막 지도를 출력해야 합니다.",
        "The last map must stand under the result heading.",
    )
    RESULT_TEXT = (
        "result-text",
        "결과의 세 문구는 정해진 형식과 같아야 합니다.",
        "The result's three lines must have their exact wording.",
    )
    OUTCOME = (
        "outcome",
        "다 건너면 성공, 그만두면 실패로 출력해야 합니다.",
        "A crossing must be a success, and Q a failure.",
    )
    EXIT = (
        "exit",
        "프로그램은 결과를 출력한 뒤 정상 종료해야 합니다.",
        "The program must exit cleanly after the result.",
    )
    BAD_MOVE = (
        "bad-move",
        "U와 D가 아닌 이동은 거부해야 합니다.",
        "The program must refuse any move but U and D.",
    )
    BAD_COMMAND = (
        "bad-command",
        "R과 Q가 아닌 명령은 거부해야 합니다.",
        "The program must refuse any command but R and Q.",
    )
    BAD_LENGTH = (
        "bad-length",
        "3~20의 정수가 아닌 길이는 거부해야 합니다.",
        "The program must refuse any length but 3 to 20.",
    )
    ERROR_LINE = (
        "error-line",
        "잘못된 입력에는 [ERROR]로 시작하는 줄을 출력해야 합니다.",
        "A bad answer must get a line that starts with [ERROR].",
    )
    ERROR_RECOVERY = (
        "error-recovery",
        "잘못된 입력 뒤에는 몇 번이든 다시 입력받아야 합니다.",
        "After every bad answer, the program must read that answer again.",
    )
    ERROR_STATE = (
        "error-state",
        "잘못된 입력이 게임 상태를 바꾸면 안 됩니다.",
        "A bad answer must change nothing.",
    )
    ATTEMPTS = (
        "attempts",
        "시도 횟수는 1에서 시작해 R마다 1씩 늘어야 합니다.",
        "Attempts must start at 1 and grow by 1 at each R.",
    )
    ENDLESS_OUTPUT = (
        "endless-output",
        "프로그램이 끝없이 출력하면 안 됩니다.",
        "The program must not print without end.",
    )
    EXACT_TEXT = (
        "exact-text",
        "출력은 정해진 문구와 정확히 같아야 합니다.",
        "The output must be exactly the standard text.",
    )

    # These say whether the exercise would accept a project.
    REQUIRED_RUNTIME = (
        "required-runtime",
        "프로젝트가 선언한 런타임과 라이브러리 버전에서 동작해야 합니다.",
        "The project must work on the runtime and library version that it declares.",
    )
    PUBLIC_TESTS = (
        "public-tests",
        "과제의 공개 테스트 세 개를 통과해야 합니다.",
        "The project must pass the exercise's three public tests.",
    )

    # These are the design rules.
    FUNCTION_LENGTH = (
        "function-length",
        "함수는 10줄을 넘으면 안 됩니다.",
        "A function must have at most 10 lines.",
    )
    PARAMETERS = (
        "parameters",
        "파라미터는 3개를 넘으면 안 됩니다.",
        "A function must have at most 3 parameters.",
    )
    DEPTH = (
        "depth",
        "들여쓰기 깊이는 2를 넘으면 안 됩니다.",
        "Nesting must be at most 2 deep.",
    )
    NO_ELSE = (
        "no-else",
        "else와 switch, match를 쓰면 안 됩니다.",
        "The code must not use else, switch or match.",
    )
    NO_TERNARY = (
        "no-ternary",
        "3항 연산자를 쓰면 안 됩니다.",
        "The code must not use a conditional expression.",
    )
    NO_EXIT = (
        "no-exit",
        "프로그램을 강제로 종료하면 안 됩니다.",
        "The program must never call exit.",
    )
    GAME_WITHOUT_VIEWS = (
        "game-without-views",
        "BridgeGame은 뷰를 사용하면 안 됩니다.",
        "BridgeGame must use neither view.",
    )
    INPUT_IN_INPUT_VIEW = (
        "input-in-input-view",
        "입력은 InputView에서만 읽어야 합니다.",
        "Only InputView may read input.",
    )
    LIBRARY_USE = (
        "library-use",
        "입출력과 난수에는 과제가 정한 도구를 써야 합니다.",
        "The program must use the library's Console, and the supplied generator.",
    )
    SUPPLIED_PARTS = (
        "supplied-parts",
        "제공된 클래스와 메서드의 이름과 위치를 지켜야 합니다.",
        "The supplied classes and methods must keep their names and places.",
    )
    EXCEPTIONS = (
        "exceptions",
        "잘못된 입력에는 예외를 던지고, 명확한 타입으로 잡아야 합니다.",
        "A bad answer must throw, and only specific types may be caught.",
    )


class NoteId(_Id):
    """A harmless difference in the output. A note on the source has a rule's id."""

    WORDING = (
        "wording",
        "문구가 조금 다릅니다. 과제의 문구와 똑같이 고쳐주세요.",
        "A sentence is worded differently. Copy the exercise's own.",
    )
    EMPTY_LINES = (
        "empty-lines",
        "빈 줄이 더 있거나 빠졌습니다. 빈 줄은 시작 문구, 길이 입력, 각 지도 뒤에만"
        " 하나씩 출력해주세요.",
        "Empty lines are added or missing. Print one after the greeting, the length and"
        " each map, and no other.",
    )
    SPACES = (
        "spaces",
        "줄의 앞이나 끝에 공백이 있습니다. 그 공백을 지워주세요.",
        "A line starts or ends with spaces. Delete them.",
    )
    NO_LINE_END = (
        "no-line-end",
        "줄바꿈이 없는 줄이 있습니다. 그 문구 끝에 \\n을 붙여주세요.",
        "A line has no line end. Add \\n at the end of its text.",
    )
    NOT_ASKED_AGAIN = (
        "not-asked-again",
        "프로그램이 오류 뒤에 질문을 다시 출력하지 않습니다. 다시 읽기 전에 질문도"
        " 출력해주세요.",
        "The program does not repeat the question after an error. Print it before each"
        " read.",
    )
    ECHO = (
        "echo",
        "프로그램이 입력한 값을 다시 출력합니다. 그 출력을 지워주세요.",
        "The program prints the answer back. Delete that print.",
    )
    EXTRA_LINES = (
        "extra-lines",
        "프로그램이 과제에 없는 줄을 출력합니다. 디버깅용이라면 지워주세요.",
        "The program prints extra lines. Delete them, if they are for debugging.",
    )
    ORDER = (
        "order",
        "줄의 순서가 다릅니다. 기대한 순서대로 출력해주세요.",
        "The lines come in another order. Print them in the expected one.",
    )
    CRLF = (
        "crlf",
        "줄 끝이 CRLF입니다. \\r을 지워주세요.",
        "The lines end with CRLF. Delete the \\r.",
    )
    CP949 = (
        "cp949",
        "출력의 인코딩이 cp949입니다. UTF-8로 출력해주세요.",
        "The output's encoding is cp949. Print in UTF-8.",
    )
    COLOUR = (
        "colour",
        "프로그램이 터미널 제어 코드를 출력합니다. 색 없이 글자만 출력해주세요.",
        "The program prints terminal codes. Print plain text.",
    )
    BYTE_ORDER_MARK = (
        "byte-order-mark",
        "프로그램이 BOM을 출력합니다. BOM 없는 UTF-8로 출력해주세요.",
        "The program prints a byte-order mark. Print UTF-8 without one.",
    )
