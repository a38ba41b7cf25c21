"""The headings and short sentences of a report, in Korean and English."""

from ...terminal.text import Text
from ..results import Grade, Verdict

RUNS = Text(
    "다음 명령을 이 컴퓨터에서 여러 번 실행합니다: {}",
    "Running this command several times, with your own rights: {}",
)
FOUND = Text("{} 프로젝트를 찾았습니다: {}", "Found a {} project: {}")
TOOL = Text("사용한 도구: {}", "Tools used: {}")
BUILDING = Text("빌드하는 중...", "Building...")
PLAYING = Text("게임을 해보는 중... {}/{}", "Playing... {}/{}")
CHECKING = Text("폴더를 검사하는 중... {}/{}", "Checking folders... {}/{}")

GRADES = {
    Grade.PASSED: Text("통과  ", "passed     "),
    Grade.FAILED: Text("실패  ", "failed     "),
    Grade.NOT_CHECKED: Text("미확인", "not checked"),
}
VERDICTS = {
    Verdict.PASS: Text("통과", "pass"),
    Verdict.FAIL: Text("실패", "fail"),
    Verdict.ERROR: Text("검사 불가", "could not check"),
}
COLUMNS = (
    Text("폴더", "folder"),
    Text("언어", "language"),
    Text("판정", "verdict"),
    Text("보고서", "report"),
    Text("실패한 규칙", "failed rules"),
)

FAILURE = Text("실패: {}", "Failed: {}")
TESTS = Text("실패하는 테스트: {}", "Failing tests: {}")
BRIDGE = Text("다리(안전한 칸): {}", "Bridge (its safe panels): {}")
ANSWERS = Text("입력 순서:", "Answers:")
NO_ANSWERS = Text("(시작 직후)", "(none yet)")
EXCHANGES = Text("직전 화면 (> 뒤가 입력입니다):", "Just before (> marks an answer):")
EXPECTED = Text("기대한 출력:", "Expected:")
ACTUAL = Text("실제 출력:", "Actual:")
NOTHING = Text("(없음)", "(nothing)")
EMPTY_LINE = Text("(빈 줄)", "(empty line)")
SPACE_MARK = Text(
    "가운뎃점(·)은 양쪽이 서로 다른 공백입니다.",
    "A · marks a space where the two differ.",
)
ERROR_OUTPUT = Text("오류 출력의 끝부분:", "End of the error output:")
CAUSE = Text("짐작되는 원인:", "Likely cause:")
AT_PLACE = Text("{}:{}: {}", "{}:{}: {}")
MORE = Text(
    "... 외 {}곳 (--json에는 모두 나옵니다)", "... and {} more (--json has all)"
)

NOTES = Text(
    "참고 (--strict에서만 실패로 봅니다)", "Notes (these fail only with --strict)"
)
AT_START = Text("시작 직후", "at the start")
AFTER = Text("{} 입력 후", "after the answers {}")

SAME_GAME = Text("같은 게임에서 함께 실패: {}", "Failed in the same game: {}")
NEXT = Text("다음 할 일: {}", "Next: {}")
COMMONEST = Text("가장 많이 실패한 규칙:", "The rules that fail most:")

CANNOT_CHECK = Text("검사를 마치지 못했습니다.", "Could not check.")
SEE_THE_END = Text(
    "이유와 할 일은 보고서 맨 끝에 있습니다.",
    "The end of this report says why, and what to do.",
)
COUNTS = Text(
    "통과 {}개, 실패 {}개, 미확인 {}개입니다.", "{} passed, {} failed, {} not checked."
)
FOLDER_COUNTS = Text(
    "통과 {}개, 실패 {}개, 검사 불가 {}개입니다. {}",
    "{} passed, {} failed, {} could not be checked. {}",
)
ONE_BY_ONE = Text(
    "자세한 내용은 폴더를 하나씩 검사하면 볼 수 있습니다.",
    "Check one folder for its details.",
)
NOT_SAVED = Text(
    "{} 폴더의 보고서를 저장하지 못했습니다. ({})",
    "The report on {} was not saved. ({})",
)
SAVED = Text(
    "자세한 내용은 저장한 보고서에 있습니다.", "The saved reports have the details."
)
LIMITS = Text(
    "공식 채점의 통과를 보장하지는 않습니다. 0과 1의 의미나 설계 규칙처럼 밖에서"
    " 보이지 않는 것은 검사하지 않습니다.",
    "This is no promise of a pass from the official grader. The meaning of 0 and 1,"
    " and the design rules, cannot be seen from outside.",
)
COVERED = Text(
    "통과는 게임 규칙, 과제의 공개 테스트, 요구된 런타임을 모두 지켰다는 뜻입니다."
    " 채점에만 쓰이는 비공개 테스트는 확인할 수 없습니다.",
    "A pass covers the rules of play, the exercise's public tests and its runtime. It"
    " cannot cover the grader's hidden tests.",
)
UNTESTED = Text(
    "과제의 공개 테스트와 채점용 비공개 테스트는 이번 검사에 들어 있지 않습니다.",
    "This check covers neither the exercise's public tests nor the grader's hidden"
    " ones.",
)
