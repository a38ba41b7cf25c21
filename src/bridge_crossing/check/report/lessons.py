"""The name of each milestone, and the steps that build it.

A lesson names the exercise's classes and the library's calls. It never shows a map,
because a beginner would paste that in.
"""

from ...terminal.text import Text
from ..results import Milestone
from ..vocabulary import Vocabulary

TITLES = {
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

_DRAW = Text(
    "BridgeMaker에서 길이만큼 반복하며 `{}` 호출로 0이나 1을 뽑아주세요.",
    "In BridgeMaker, loop once for each step, and draw a 0 or a 1 with `{}`.",
)
_RETURN_BRIDGE = Text(
    '1은 "U", 0은 "D"로 바꿔 담은 목록을 반환해주세요. 이것이 다리입니다.',
    'Return the bridge as a list, with "U" for each 1 and "D" for each 0.',
)
_MOVE = [
    Text(
        "BridgeMaker가 만든 다리를 BridgeGame에 넘겨주세요.",
        "Give BridgeMaker's bridge to a BridgeGame.",
    ),
    Text(
        "InputView에서 '이동할 칸을 선택해주세요. (위: U, 아래: D)'로 묻고 답을"
        " 읽어주세요.",
        "In InputView, ask '이동할 칸을 선택해주세요. (위: U, 아래: D)' and read the"
        " answer.",
    ),
    Text(
        "BridgeGame의 move에서 답을 다리의 현재 칸과 비교해, 같으면 O, 다르면 X로"
        " 기록해주세요.",
        "In BridgeGame's move, compare it with the bridge at this step. Record O if"
        " they match, and X if not.",
    ),
    Text(
        "OutputView에서 그 기록으로 위 줄(U)과 아래 줄(D)을 출력해주세요. 고른 줄에는"
        " O나 X를, 다른 줄에는 공백 하나를 넣습니다.",
        "In OutputView, print an upper row (U) and a lower row (D) from those records:"
        " the mark in the chosen row, and one space in the other.",
    ),
    Text(
        "각 줄의 칸은 ' | '로 잇고 '[ '와 ' ]'로 감싸주세요.",
        "Join a row's cells with ' | ', between '[ ' and ' ]'.",
    ),
]
_CROSS = [
    Text(
        "O가 나오면 다음 칸으로 가서, 마지막 칸을 건널 때까지 이동과 지도 출력을"
        " 반복해주세요. X가 나오면 멈춥니다.",
        "After an O, go on to the next step: repeat the move and the map until the last"
        " step is crossed. Stop at an X.",
    ),
    Text(
        "다 건너면 OutputView에서 '최종 게임 결과'와 마지막 지도를 출력해주세요.",
        "After a crossing, have OutputView print '최종 게임 결과' and the last map.",
    ),
    Text(
        "이어서 '게임 성공 여부: ' 뒤에 성공이나 실패를, '총 시도한 횟수: ' 뒤에 1부터"
        " 센 횟수를 출력해주세요.",
        "Then print '게임 성공 여부: ' with 성공 or 실패, and '총 시도한 횟수: ' with"
        " the count of attempts, which starts at 1.",
    ),
]
_RETRY = [
    Text(
        "X가 나오면 InputView에서 이렇게 묻고 답을 읽어주세요: '게임을 다시 시도할지"
        " 여부를 입력해주세요. (재시도: R, 종료: Q)'",
        "After an X, have InputView ask '게임을 다시 시도할지 여부를 입력해주세요."
        " (재시도: R, 종료: Q)' and read the answer.",
    ),
    Text(
        "R이면 BridgeGame의 retry에서 이동 기록을 비우고 시도 횟수를 1 늘린 뒤, 같은"
        " 다리에서 이동부터 다시 받아주세요.",
        "At R, have BridgeGame's retry clear the moves and add 1 to the attempts. Keep"
        " the bridge, and ask for a move again.",
    ),
    Text(
        "Q이면 성공 여부를 실패로 해서 결과를 출력해주세요.",
        "At Q, print the result, with 실패 as the outcome.",
    ),
]
_VALIDATE = [
    Text(
        "InputView의 세 질문 모두에서, 답을 쓰기 전에 검증해주세요.",
        "In InputView, validate each of the three answers before it is used.",
    ),
    Text(
        "길이는 숫자 한두 자인지 본 뒤에 정수로 바꾸고, 3부터 20까지만 받아주세요."
        " 이동은 U나 D만, 재시도는 R이나 Q만 받습니다.",
        "A length is one or two digits, and then from 3 to 20. A move is U or D, and a"
        " retry answer R or Q.",
    ),
]
_THROW = Text(
    "그 밖의 답에는 [ERROR]로 시작하는 메시지를 담아 {} 예외를 던져주세요.",
    "At any other answer, throw {} with a message that starts with [ERROR].",
)


def lesson(milestone: Milestone, words: Vocabulary) -> list[Text]:
    """Return the steps that build a milestone. The last two milestones need none."""
    steps = {
        Milestone.LENGTH: [*words.first_steps],
        Milestone.BRIDGE: [
            *words.before_the_bridge,
            _DRAW.format(words.draw),
            _RETURN_BRIDGE,
            *words.make_bridge,
        ],
        Milestone.MOVE: [*words.before_the_move, *_MOVE],
        Milestone.CROSSING: [*_CROSS, *words.after_the_crossing],
        Milestone.RETRY: [*_RETRY],
        Milestone.BAD_ANSWERS: [
            *_VALIDATE,
            _THROW.format(words.exception),
            words.catch,
        ],
    }
    return steps.get(milestone, [])
