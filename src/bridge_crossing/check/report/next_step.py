"""Words the one thing to do next: the first milestone that the program has not reached.

A part that is missing gets a description of what to build. That description names the
exercise's classes and the library's calls, and quotes only the game's fixed sentences.
It never shows a map or any code, because a beginner would paste that in.
"""

import re
from collections.abc import Iterator

from ...terminal.text import Text
from ..results import Evidence, Milestone, Report, RuleResult

_TITLES = {
    Milestone.LENGTH: Text("시작하고 길이 입력받기", "greet and read the length"),
    Milestone.BRIDGE: Text("다리 만들기", "make the bridge"),
    Milestone.MOVE: Text("한 칸 이동하고 지도 그리기", "take a move and draw the map"),
    Milestone.CROSSING: Text(
        "끝까지 건너고 결과 출력하기", "cross the bridge and print the result"
    ),
    Milestone.RETRY: Text("재시도하거나 종료하기", "retry or quit after a fall"),
    Milestone.ATTEMPTS: Text(
        "시도 횟수를 세고 프로그램 끝내기", "count the attempts and end the program"
    ),
    Milestone.BAD_ANSWERS: Text("잘못된 입력 처리하기", "refuse bad answers"),
    Milestone.ACCEPTANCE: Text(
        "과제의 테스트와 설계 규칙 지키기", "meet the exercise's tests and design rules"
    ),
}
# Each is given the fields of one language's entry in _CALLS, in their order.
_WHAT_TO_BUILD = {
    Milestone.LENGTH: Text(
        "게임은 {0}에서 시작합니다. OutputView에서 {1} 호출로 시작 문구 '다리 건너기"
        " 게임을 시작합니다.'를 출력하고, InputView에서 '다리의 길이를 입력해주세요.'로"
        " 물은 뒤 {2} 호출로 답을 읽어주세요.",
        "The game starts in {0}. Have OutputView print the greeting '다리 건너기 게임을"
        " 시작합니다.' with {1}. Then have InputView ask '다리의 길이를 입력해주세요.'"
        " and read the answer with {2}.",
    ),
    Milestone.BRIDGE: Text(
        "BridgeMaker에서 길이만큼 반복하며 {3} 호출로 0이나 1을 뽑아주세요. 1은 U, 0은"
        " D로 바꿔 담은 목록이 다리입니다. 입력받은 길이로 다리를 한 번 만들어주세요.",
        "In BridgeMaker, loop once for each step, and draw a 0 or a 1 with {3}. Return"
        " the bridge as a list, with U for each 1 and D for each 0. Make it once, from"
        " the length that was read.",
    ),
    Milestone.MOVE: Text(
        "BridgeMaker가 만든 다리를 BridgeGame에 넘겨주세요. InputView에서 '이동할 칸을"
        " 선택해주세요. (위: U, 아래: D)'로 묻고 {2} 호출로 답을 읽은 뒤, BridgeGame의"
        " move에서 다리의 현재 칸과 비교해 같으면 O, 다르면 X로 기록해주세요."
        " OutputView는 그 기록으로 위아래 두 줄의 지도를 만들어 출력합니다. 고른"
        " 줄에는 O나 X를, 다른 줄에는 공백을 넣습니다. 칸은 ' | '로 잇고 '[ '와 ' ]'로"
        " 감쌉니다.",
        "Give BridgeMaker's bridge to a BridgeGame. Have InputView ask '이동할 칸을"
        " 선택해주세요. (위: U, 아래: D)' and read the answer with {2}. In"
        " BridgeGame's move, compare it with the bridge at this step, and record O if"
        " they match and X if not. Have OutputView build the map's two rows from those"
        " records: the mark in the chosen row, and a space in the other. A row's cells"
        " are joined by ' | ', between '[ ' and ' ]'.",
    ),
    Milestone.CROSSING: Text(
        "O가 나오면 다음 칸으로 가서, BridgeGame이 마지막 칸을 건넜다고 할 때까지"
        " 이동과 지도 출력을 반복해주세요. 다 건너면 OutputView에서 '최종 게임 결과',"
        " 마지막 지도, '게임 성공 여부: ' 뒤에 성공이나 실패, '총 시도한 횟수: ' 뒤에"
        " 횟수를 차례로 출력해주세요.",
        "After an O, go on to the next step: repeat the move and the map until"
        " BridgeGame says that the last step is crossed. Then have OutputView print"
        " '최종 게임 결과', the last map, '게임 성공 여부: ' with 성공 or 실패, and"
        " '총 시도한 횟수: ' with the count.",
    ),
    Milestone.RETRY: Text(
        "X가 나오면 InputView에서 '게임을 다시 시도할지 여부를 입력해주세요. (재시도:"
        " R, 종료: Q)'로 묻고 {2} 호출로 답을 읽어주세요. R이면 BridgeGame의 retry에서"
        " 다리는 그대로 둔 채 이동 기록만 비우고 이동부터 다시 받습니다. Q이면 성공"
        " 여부를 실패로 해서 결과를 출력합니다.",
        "After an X, have InputView ask '게임을 다시 시도할지 여부를 입력해주세요."
        " (재시도: R, 종료: Q)' and read the answer with {2}. At R, have BridgeGame's"
        " retry clear the moves but keep the bridge, and ask for a move again. At Q,"
        " print the result, with 실패 as the outcome.",
    ),
    Milestone.BAD_ANSWERS: Text(
        "InputView의 세 질문 모두에서 답을 쓰기 전에 검증해주세요. 길이는 3부터"
        " 20까지의 정수, 이동은 U나 D, 재시도는 R이나 Q만 올바릅니다. 그 밖의 답에는"
        " [ERROR]로 시작하는 메시지를 담아 {4} 예외를 던지고, 그 예외를 잡아 메시지를"
        " 출력한 뒤 같은 질문을 다시 해주세요.",
        "In InputView, validate each of the three answers before it is used: a whole"
        " number from 3 to 20, U or D, and R or Q. At any other answer, throw {4} with"
        " a message that starts with [ERROR]. Catch it, print the message, and ask the"
        " same question again.",
    ),
}
# Where the game starts, and how it prints, reads, draws a number and refuses an answer.
_CALLS = {
    "java": (
        "Application.main",
        "System.out.println",
        "Console.readLine() (camp.nextstep.edu.missionutils)",
        "bridgeNumberGenerator.generate()",
        "IllegalArgumentException",
    ),
    "kotlin": (
        "Application.kt: main",
        "println",
        "Console.readLine() (camp.nextstep.edu.missionutils)",
        "bridgeNumberGenerator.generate()",
        "IllegalArgumentException",
    ),
    "javascript": (
        "App.play",
        "Console.print",
        "Console.readLine(query, callback)",
        "generateRandomNumber()",
        "Error",
    ),
    "python": (
        Text(
            "이 스크립트(아래의 클래스도 직접 만듭니다)",
            "your script, where you also write the classes named here",
        ),
        "print",
        "input",
        "random.randint(0, 1)",
        "ValueError",
    ),
}
_IN_THE_CALLBACK = Text(
    "readLine은 답을 반환하지 않고 콜백에 넘겨줍니다. 이어질 코드를 이미 써두었다면 그"
    " 콜백 안에서 호출하는지 먼저 확인해주세요.",
    "readLine does not return the answer, but hands it to the callback. If the next"
    " part is already written, first check that it is called from there.",
)
_AT_MILESTONE = Text("{1}단계 중 {0}단계, {2}. {3}", "milestone {} of {}, {}. {}")
_PLACE = re.compile(r"[\w/.]+:\d+")
AT_PLACE = Text("{}:{}: {}", "{}:{}: {}")
_OTHER_PLACES = Text(
    "이 규칙을 어긴 곳이 {}곳 더 있습니다.", "This rule is broken in {} more place(s)."
)
_NOTHING_TO_FIX = Text("고칠 것이 없습니다.", "there is nothing to fix.")


def next_step(report: Report) -> Text:
    """Say what is wrong, then what to do and where, and the rule's id last."""
    first = report.first_to_fix
    if not isinstance(first, RuleResult):
        return first.remedy if first else _NOTHING_TO_FIX
    sentences = [*_advice(first, report.language), f"({first.rule.id})"]
    pattern = " ".join(["{}"] * len(sentences))
    advice = Text(pattern, pattern).format(*sentences)
    if not report.has_rule("greeting"):
        return advice  # A check of the source alone cannot know what has been reached.
    milestone = (first.evidence or Evidence()).milestone
    return _AT_MILESTONE.format(
        milestone.value, len(Milestone), _TITLES[milestone], advice
    )


def _advice(failure: RuleResult, language: str | None) -> Iterator[Text]:
    rule, _, evidence, places = failure
    if not evidence:
        yield AT_PLACE.format(*places[0])
        if len(places) > 1:
            yield _OTHER_PLACES.format(len(places) - 1)
        return
    cause = evidence.cause or rule.description
    yield cause
    if evidence.is_unwritten and evidence.milestone in _WHAT_TO_BUILD and language:
        # The code may all be there, but after a readLine that does not wait for it.
        if (
            language == "javascript"
            and evidence.answers
            and evidence.milestone < Milestone.BAD_ANSWERS
        ):
            yield _IN_THE_CALLBACK
        yield _WHAT_TO_BUILD[evidence.milestone].format(*_CALLS[language])
    elif (
        evidence.where
        and _PLACE.findall(evidence.where.en) != _PLACE.findall(cause.en)[:1]
    ):
        yield evidence.where  # The cause has not named this line already.
