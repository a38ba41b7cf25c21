"""The report's own words."""

from ...terminal.text import Text
from ..judging.ledger import Status

RIGHTS = Text(
    "이 명령을 사용자님의 권한으로 여러 번 실행합니다: {}",
    "Running this command several times, with your own rights: {}",
)
STATUSES = {
    Status.PASSED: Text("통과  ", "passed     "),
    Status.FAILED: Text("실패  ", "failed     "),
    Status.NOT_CHECKED: Text("미확인", "not checked"),
}
FAILURE = Text("실패", "Failed")
ANSWERS = Text("입력 순서:", "Answers:")
NO_ANSWERS = Text("(시작 직후)", "(none yet)")
EXPECTED = Text("기대한 출력:", "Expected:")
ACTUAL = Text("실제 출력:", "Actual:")
NOTHING = Text("(없음)", "(nothing)")
EMPTY_LINE = Text("(빈 줄)", "(empty line)")
ERROR_OUTPUT = Text("오류 출력의 끝부분:", "End of the error output:")
EXIT_STATUS = Text("종료 코드: {}", "Exit status: {}")
CAUSE = Text("짐작되는 원인:", "Likely cause:")
NOTES = Text(
    "참고 (과제가 정하지 않은 차이입니다)", "Notes (the exercise leaves these open)"
)
CANNOT_CHECK = Text("검사를 마치지 못했습니다.", "Could not check.")
COUNTS = Text(
    "통과 {}개, 실패 {}개, 미확인 {}개입니다.", "{} passed, {} failed, {} not checked."
)
LIMITS = Text(
    "공식 채점의 통과를 보장하지는 않습니다. 0과 1의 의미나 설계 규칙처럼 밖에서"
    " 보이지 않는 것은 검사하지 않습니다.",
    "This is no promise of a pass from the official grader. The meaning of 0 and 1,"
    " and the design rules, cannot be seen from outside.",
)
