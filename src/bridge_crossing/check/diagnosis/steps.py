"""The steps that build each milestone, in one table for all the languages.

A step names the exercise's classes and the library's calls. It never shows a map,
because a beginner would paste that in.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...terminal.text import Text
from ..languages.vocabulary import Vocabulary
from ..play.contract import SENTENCES, LineKind, Stage
from ..play.turn import TurnKind
from ..process.protocol import DRAWS
from ..results.records import Milestone
from . import signs
from .searches import Search, new_game
from .signs import Sign, either, filled, found_by, text

Event = LineKind | Stage | TurnKind | str
"""What play can see: a line, a read at a stage, a turn that goes well, or a mark."""


class Step(NamedTuple):
    """One thing to write, and how to see that it is done."""

    words: Text
    sign: Sign  # This finds the step's code in the source.
    event: Event | None = None  # Once play has seen this, the step works.
    role: Text | None = None  # This names the step's code, if that must be called.
    piece: str = ""  # This follows the words. Steps with the same words share them.
    # These are given only while the step itself is not written.
    before: Sequence["Step"] = ()
    after: Sequence["Step"] = ()
    # Once any of it is written, these take the step's place.
    halves: Sequence["Step"] = ()


_GREETING, _DRAW = (
    Text("시작 문구", "the greeting"),
    Text("다리 생성", "the bridge's draw"),
)
_MOVE, _MAP = Text("이동 처리", "the move"), Text("지도 출력", "the map")
_LOOP, _RESULT = Text("이동 반복", "the loop of moves"), Text("결과 문구", "the result")
_RETRY, _VALIDATION = Text("재시도 처리", "the retry"), Text("검증", "a validation")
_QUESTION_FOR, _READ_OF = (
    Text("{} 질문", "the question for {}"),
    Text("{} 입력", "the read of {}"),
)
_START = r"^(%[ns]|\W)*"  # A format string may start with `%n` or `%s`.
# Each question has its topic, the pattern of its words, and that of its reader's name.
_QUESTIONS = {
    Stage.LENGTH: (
        Text("길이", "the length"),
        rf"{_START}다리의?\s*길이를\s*입력",
        "(?i)size|length",
    ),
    Stage.MOVE: (
        Text("이동", "a move"),
        rf"{_START}이동할\s*칸을\s*(선택|입력)",
        "(?i)(read|input|get|ask).*(mov|direction)",
    ),
    Stage.COMMAND: (
        Text("재시도", "a retry"),
        rf"{_START}게임을\s*다시\s*시도할",
        "(?i)(read|input|get|ask).*(command|retry|restart)",
    ),
}

_ASK = Text(
    "답을 읽기 바로 전에 이 질문을 한 줄로 출력해주세요: '{}'",
    "Just before the read, print the question on a line of its own: '{}'",
)
_READ = Text(
    "InputView에서 {1} 호출로 {0} 질문의 답을 읽어주세요.",
    "In InputView, read the answer to the question for {} with {}.",
)
_IN_APP = Text("App.js 맨 위에 적어주세요:", "At the top of App.js, write:")
_DRAW_EACH = Text(
    "BridgeMaker에서 길이만큼 반복하며 `{}` 호출로 0이나 1을 뽑아주세요.",
    "In BridgeMaker, loop once for each step, and draw a 0 or a 1 with `{}`.",
)
_RETURN_BRIDGE = Text(
    '1은 "U", 0은 "D"로 바꿔 담은 목록을 반환해주세요. 이것이 다리입니다.',
    'Return the bridge as a list, with "U" for each 1 and "D" for each 0.',
)
_GIVE_BRIDGE = Text(
    "BridgeMaker가 만든 다리를 BridgeGame에 넘겨주세요.",
    "Give BridgeMaker's bridge to a BridgeGame.",
)
_ASK_MOVE = Text(
    "InputView에서 '이동할 칸을 선택해주세요. (위: U, 아래: D)'로 묻고 답을"
    " 읽어주세요.",
    "In InputView, ask '이동할 칸을 선택해주세요. (위: U, 아래: D)' and read the"
    " answer.",
)
_COMPARE = Text(
    "BridgeGame의 move에서 답을 다리의 현재 칸과 비교해, 같으면 O, 다르면 X로"
    " 기록해주세요.",
    "In BridgeGame's move, compare the answer with the bridge at this step. Record O if"
    " they match, and X if not.",
)
_PRINT_ROWS = Text(
    "OutputView에서 이동 기록으로 위 줄(U)과 아래 줄(D)을 출력해주세요. 고른 줄에는"
    " O나 X를, 다른 줄에는 공백 하나를 넣습니다.",
    "In OutputView, print an upper row (U) and a lower row (D) from the moves: the mark"
    " in the chosen row, and one space in the other.",
)
_JOIN_CELLS = Text(
    "각 줄의 칸은 ' | '로 잇고 '[ '와 ' ]'로 감싸주세요.",
    "Join a row's cells with ' | ', between '[ ' and ' ]'.",
)
_REPEAT = Text(
    "O가 나오면 다음 칸으로 가서, 마지막 칸을 건널 때까지 이동과 지도 출력을"
    " 반복해주세요. X가 나오면 멈춥니다. {}",
    "After an O, go on to the next step: repeat the move and the map until the last"
    " step is crossed. Stop at an X. {}",
)
_HEADING = Text(
    "다 건너면 OutputView에서 '최종 게임 결과'와 마지막 지도를 출력해주세요.",
    "After a crossing, have OutputView print '최종 게임 결과' and the last map.",
)
_OUTCOME = Text(
    "결과의 지도 아래에 '게임 성공 여부: '와, 성공이나 실패를 출력해주세요.",
    "Below the result's map, print '게임 성공 여부: ' with 성공 or 실패.",
)
_ATTEMPTS = Text(
    "끝으로 '총 시도한 횟수: ' 뒤에 1부터 센 횟수를 출력해주세요.",
    "Last, print '총 시도한 횟수: ' with the count of attempts, which starts at 1.",
)
_CLOSE = Text(
    "결과를 출력한 뒤에는 `Console.close();`를 호출해주세요.",
    "After the result, call `Console.close();`",
)
_ASK_RETRY = Text(
    "X가 나오면 InputView에서 이렇게 묻고 답을 읽어주세요: '게임을 다시 시도할지"
    " 여부를 입력해주세요. (재시도: R, 종료: Q)'",
    "After an X, have InputView ask '게임을 다시 시도할지 여부를 입력해주세요."
    " (재시도: R, 종료: Q)' and read the answer.",
)
_AT_R = Text(
    "R이면 BridgeGame의 retry에서 이동 기록을 비우고 시도 횟수를 1 늘린 뒤, 같은"
    " 다리에서 이동부터 다시 받아주세요.",
    "At R, have BridgeGame's retry clear the moves and add 1 to the attempts. Keep the"
    " bridge, and ask for a move again.",
)
_AT_Q = Text(
    "Q이면 성공 여부를 실패로 해서 결과를 출력해주세요.",
    "At Q, print the result, with 실패 as the outcome.",
)
_VALIDATE = Text(
    "InputView의 세 질문 모두에서, 답을 쓰기 전에 검증해주세요. 길이는 숫자 한두 자인지"
    " 본 뒤에 정수로 바꾸고, 3부터 20까지만 받습니다. 이동은 U나 D만, 재시도는 R이나"
    " Q만 받습니다.",
    "In InputView, validate each of the three answers before it is used. A length is"
    " one or two digits, and then from 3 to 20. A move is U or D, and a retry answer R"
    " or Q.",
)
_THROW = Text(
    "잘못된 답에는 [ERROR]로 시작하는 메시지를 담아 {} 예외를 던져주세요.",
    "At a bad answer, throw {} with a message that starts with [ERROR].",
)

_THROWS = found_by(Search(keywords={"throw", "raise"}, call="require"))
_BAR = r"^[^가-힣A-Za-z0-9]*\|"  # This matches ` | `, but not the pattern `U|D`.


def steps_of(milestone: Milestone, words: Vocabulary) -> list[Step]:
    """Return a milestone's steps, in their order. Milestones 6 and 8 need none."""
    generators = ["BridgeNumberGenerator", "BridgeRandomNumberGenerator"]
    makers = [*generators, "BridgeMaker"]
    draw = Step(
        _DRAW_EACH.format(words.draw),
        signs.draw,
        DRAWS,
        _DRAW,
        before=_parts(words, *makers),
    )
    make = Step(
        words.make_bridge,
        either(found_by(Search(call="make_?[Bb]ridge")), signs.draw_with_no_maker),
        DRAWS,
        before=imports_of(words, *reversed(makers)),
    )
    game, output = _parts(words, "BridgeGame"), _parts(words, "OutputView")
    close = [Step(_CLOSE, found_by(Search(call="close")))] * words.must_close
    table = {
        Milestone.LENGTH: [
            Step(
                words.greet,
                text(r"게임을?\s*시작"),
                LineKind.GREETING,
                _GREETING,
                before=output,
                after=_call_of("OutputView", "printStart", words),
            ),
            _question(Stage.LENGTH, words.ask_length, words)._replace(
                after=_call_of("InputView", "(?i)read_?bridge_?size", words)
            ),
        ],
        Milestone.BRIDGE: [draw, Step(_RETURN_BRIDGE, signs.lanes), make],
        Milestone.MOVE: [
            draw,
            make,
            Step(_GIVE_BRIDGE, found_by(new_game), LineKind.ROW, before=game),
            _question(Stage.MOVE, _ASK_MOVE, words),
            Step(_COMPARE, filled("move"), LineKind.ROW, _MOVE, before=game),
            Step(
                _PRINT_ROWS,
                either(filled("print_?[Mm]ap"), found_by(Search(literal=_BAR))),
                LineKind.ROW,
                _MAP,
                before=output,
            ),
            Step(_JOIN_CELLS, text(_BAR), LineKind.ROW),
        ],
        Milestone.CROSSING: [
            Step(
                _REPEAT.format(words.repeat or ""),
                signs.repetition,
                TurnKind.STEP,
                _LOOP,
            ),
            Step(
                _HEADING,
                text(r"최종\s*게임\s*결과"),
                LineKind.HEADING,
                _RESULT,
                after=close,
            ),
            Step(_OUTCOME, text(r"성공\s*여부"), LineKind.OUTCOME, _RESULT),
            Step(_ATTEMPTS, text(r"시도한?\s*횟수"), LineKind.ATTEMPTS, _RESULT),
        ],
        Milestone.RETRY: [
            _question(Stage.COMMAND, _ASK_RETRY, words),
            Step(_AT_R, filled("retry"), TurnKind.RETRY, _RETRY, before=game),
            Step(_AT_Q, found_by(Search(literal="^Q$")), TurnKind.QUIT),
        ],
        Milestone.BAD_ANSWERS: [
            Step(_VALIDATE, _THROWS, LineKind.ERROR, _VALIDATION),
            Step(_THROW.format(words.exception), text(r"\[ERROR\]"), LineKind.ERROR),
            Step(words.catch, signs.catch, LineKind.ERROR),
        ],
    }
    return table.get(milestone, [])


def _question(stage: Stage, both: Text, words: Vocabulary) -> Step:
    """Return the step that asks and reads. Many learners do the two in two views."""
    topic, pattern, reader = _QUESTIONS[stage]
    kind, view = stage.question or LineKind.OTHER, _parts(words, "InputView")
    ask = Step(
        _ASK.format(SENTENCES[kind]), text(pattern), kind, _QUESTION_FOR.format(topic)
    )
    read = Step(
        _READ.format(topic, words.read),
        signs.read_of(ask.sign, reader),
        stage,
        _READ_OF.format(topic),
        before=view,
    )
    return Step(
        both, either(ask.sign, read.sign), stage, before=view, halves=[ask, read]
    )


def _parts(words: Vocabulary, *names: str) -> list[Step]:
    """Return the steps that make these parts, and give them the library."""
    steps = []
    for name in filter(words.declarations.__contains__, names):
        steps.append(Step(words.declarations[name], signs.part(name)))
        if name in words.library_users:
            # A Python program may have all its parts, or none yet, in its one file.
            sign = signs.import_in(name if words.main else None, "mission|^random$")
            steps.append(Step(words.import_library, sign, piece=name))
    return steps


def imports_of(words: Vocabulary, *names: str) -> list[Step]:
    """Return the steps that load these parts in App.js. Only JavaScript has any."""
    return [
        Step(_IN_APP, signs.import_in("App", name), piece=f"`{words.imports[name]}`")
        for name in names
        if name in words.imports
    ]


def _call_of(view: str, method: str, words: Vocabulary) -> list[Step]:
    """Return the step that calls a view's new method, whose name has this pattern."""
    sign, piece = found_by(Search(call=method)), words.view_calls.get(view, view)
    return [Step(words.call_views, sign, piece=piece, before=imports_of(words, view))]
