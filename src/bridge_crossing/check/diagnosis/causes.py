"""Chooses the mistake that usually lies behind a fault at a good answer."""

from ...terminal.text import Text
from ..play.contract import GOOD_ANSWERS, QUESTIONS, SENTENCES, LineKind, Stage
from ..play.judge.compare import Symptom
from ..play.lines import kind_of
from ..play.played import Finding
from ..play.reply import Ending
from ..play.turn import Game, Turn, TurnKind
from ..process.protocol import CAUGHT, NO_CLOSE, READS
from ..results.ids import RuleId
from .accidents import RULES_OF_BAD_ANSWERS
from .record import Clues, Diagnosis, diagnosis
from .refusal_causes import cause_at_bad_answer
from .searches import (
    crossing,
    deciding_test,
    lanes,
    map_call,
    result_call,
    retry,
    wording,
)
from .text_causes import cause_of_wrong_text
from .traced import (
    as_seen,
    caller,
    decision,
    guard,
    loop,
    view_call,
)

# The last gap of each of these four takes `_ENDS` or `_STOPS`.
_ENDS_BEFORE = diagnosis(
    "프로그램이 {0} 출력하지 않고 {1}.",
    "The program {1} before it prints {0}",
    view_call,
)
_NO_RESULT = diagnosis(
    "프로그램이 '최종 게임 결과'를 출력하지 않고 {}. 이 경우에도 OutputView로 결과를"
    " 출력해주세요.",
    "The program {} before it prints '최종 게임 결과'. Have OutputView print"
    " the result in this case too.",
    result_call,
    decision,
)
_ENDS_UNREAD = diagnosis(
    "프로그램이 질문만 하고 {}. 이어서 그 답을 읽어주세요.",
    "The program asks, and then {} without reading the answer.",
    view_call,
)
_ASKS_NO_MORE = diagnosis(
    "프로그램이 이 답 뒤에는 앞에서 한 질문('{}')을 되풀이하지 않고 {}.",
    "After this answer the program {1}, and does not come back to the question '{0}'",
    decision,
)
_ENDS = Text("끝납니다", "ends")
_STOPS = Text("더는 아무 일도 하지 않습니다", "runs out of things to do")
_THE_MAP, _THE_LINE = (
    Text("이 이동의 지도를", "the map of this move."),
    Text("'{}' 문장을", "'{}'"),
)
_NO_GREETING = diagnosis(
    "프로그램이 시작 문구를 출력하지 않거나 다르게 출력합니다. 길이를 묻기 전에 이"
    " 문장을 그대로 출력해주세요: '{}'",
    "The program leaves out the greeting, or words it differently. Before it asks for"
    " the length, print exactly '{}'",
    wording,
    view_call,
)
_LATE_GREETING = diagnosis(
    "프로그램이 길이를 읽은 뒤에야 시작 문구를 출력합니다. 시작 문구를 길이 질문"
    " 앞으로 옮겨주세요.",
    "The program greets only after the length is read. Move the greeting before that"
    " question.",
    view_call,
)
_NOT_ASKED = diagnosis(
    "프로그램이 질문 없이 입력을 읽거나, 질문 문구가 많이 다릅니다. 읽기 전에 이"
    " 문장을 출력해주세요: '{}'",
    "The program reads without asking, or words the question too differently. Before it"
    " reads, print '{}'",
    as_seen,
)
_READS_TWICE = diagnosis(
    "프로그램이 이 답을 받은 뒤 질문 없이 입력을 한 번 더 읽습니다. 답은 한 번만 읽어"
    " 변수에 담고, 그 변수를 써주세요.",
    "After this answer, the program reads once more without asking. Read each answer"
    " only once, keep it in a variable, and use that.",
    as_seen,
)
_MAYBE_NOT_ASKED = diagnosis(
    "프로그램이 질문 없이 입력을 기다리거나 멈춘 것 같습니다. 느릴 뿐이라면"
    " --timeout을 늘려주세요.",
    "The program reads without asking, or is stuck. If it is just slow, raise"
    " --timeout.",
)
_SAME_QUESTION = diagnosis(
    "프로그램이 올바른 답을 받고도 같은 질문을 되풀이합니다. 답을 받으면 다음 단계로"
    " 넘어가는지 확인해주세요.",
    "The program asks the same question again after a good answer. Check that a good"
    " answer leads on to the next part of the game.",
    decision,
)
_REFUSES_GOOD = diagnosis(
    "프로그램이 올바른 입력('{}')에 오류를 출력합니다. 이 질문의 검증 조건을"
    " 확인해주세요. 받아야 하는 값은 {}입니다.",
    "The program prints an error at '{}', which is a good answer. Check this question's"
    " validation: it must accept {}.",
    as_seen,
    caller,
)
_GOOD_LENGTHS = Text("3부터 20까지(3과 20 포함)", "3 to 20, with both 3 and 20")
_TOO_SHORT = diagnosis(
    "{1}칸 중 {0}칸만 건넜는데 프로그램이 결과를 출력합니다. 마지막 칸까지 이동을"
    " 반복하는지, 다리의 길이가 입력과 같은지 확인해주세요.",
    "The program prints the result after {} of {} steps. Check that it repeats the move"
    " up to the last step, and that the bridge is as long as was asked.",
    decision,
    crossing,
)
_FALL_UNHEEDED = diagnosis(
    "X가 나왔는데 프로그램이 재시도를 묻지 않습니다. X가 나오면 이동을 멈추고 재시도"
    " 질문으로 가주세요.",
    "The program does not ask about a retry after this fall. At an X, stop the moves"
    " and go to the retry question.",
    decision,
    deciding_test,
)
_GOES_ON_UNREAD = diagnosis(
    "프로그램이 질문을 출력한 뒤 그 답을 읽지 않고 넘어갑니다. 이 질문 바로 뒤에서 답을"
    " 읽고, 그 답에 따라 진행해주세요: '{}'",
    "The program asks, and then goes on without reading the answer. Read it, and act on"
    " it, straight after '{}'",
    as_seen,
)
_MAP_TOO_LATE = diagnosis(
    "이 이동의 지도가 결과 제목 아래에만 나옵니다. 게임이 끝났는지 판단하기 전에 지도를"
    " 먼저 한 번 출력해주세요.",
    "The map of this move comes only under the result's heading. Print the map before"
    " it tests whether the game is over.",
    map_call,
    decision,
)
_LAST_STEP = diagnosis(
    "프로그램이 마지막 칸에서 떨어진 경우를 다른 칸과 다르게 처리합니다. 다 건넜는지"
    " 판단할 때 이동한 횟수만 보지 말고, 마지막 이동이 O인지도 확인해주세요.",
    "The program treats a fall on the last step unlike other falls. The number of"
    " moves alone does not show a crossing: check that the last move was an O too.",
    guard,
    decision,
    crossing,
)
_RETRY_FROM_SCRATCH = diagnosis(
    "R을 받으면 프로그램이 길이부터 다시 묻습니다. 다리는 그대로 두고 이동부터 다시"
    " 받아주세요.",
    "At R, the program starts the whole game again, from the length. Keep the bridge,"
    " and ask for a move.",
    decision,
    retry,
)
_RETRY_ENDS = diagnosis(
    "R을 받은 뒤 프로그램이 다리를 건너기도 전에 결과를 출력합니다. R을 받으면 위치와"
    " 종료 상태를 되돌리고 이동부터 다시 받아주세요.",
    "After R, the program prints the result before the bridge is crossed. At R, reset"
    " the position and whatever ends the game, and ask for a move.",
    decision,
    retry,
)
_QUIT_PLAYS_ON = diagnosis(
    "Q를 받아도 프로그램이 결과 없이 다시 질문합니다. Q이면 반복을 빠져나와 결과를"
    " 출력해주세요.",
    "At Q, the program asks again and prints no result. Leave the loop at Q, and print"
    " the result.",
    decision,
)
_ASKS_AFTER_RESULT = diagnosis(
    "프로그램이 결과를 출력한 뒤에도 질문합니다. 결과를 출력하면 반복문과 재귀 호출을"
    " 모두 빠져나와주세요.",
    "The program asks another question after the result. Once the result is printed,"
    " leave every loop and recursive call.",
    decision,
)
_NOT_A_MAP = diagnosis(
    "프로그램이 이 이동 뒤에 지도 대신 목록을 그대로 출력하는 것 같습니다. 줄마다 칸을"
    " ' | '로 이어 '[ '와 ' ]'로 감싸주세요.",
    "After this move the program seems to print a list as it is, and no map. Join each"
    " row's cells with ' | ', between '[ ' and ' ]'.",
)
_NO_CAUSE = Diagnosis(None, [decision])
# These rules and symptoms leave only one likely cause.
_PLAIN_CAUSES: dict[tuple[RuleId, Symptom | None], Diagnosis] = {
    (RuleId.MOVE, Symptom.MISSING): diagnosis(
        "프로그램이 이 이동 뒤에 지도를 출력하지 않습니다. 게임이 끝났는지 판단하거나"
        " 다음 질문을 하기 전에 지도부터 출력해주세요.",
        "The program prints no map after this move. Print the map before it tests"
        " whether the game is over, and before the next question.",
        map_call,
        decision,
    ),
    (RuleId.MAP, Symptom.UNSEEN_FALL): diagnosis(
        "프로그램이 지도에는 O를 표시하고 재시도를 묻습니다. 이동이 성공했는지를 한"
        " 번만 판단해서 지도와 질문에 함께 써주세요.",
        "The program marks the move O, and yet asks about a retry. Decide once whether"
        " the move was safe, and use that for both the map and the question.",
        decision,
        deciding_test,
    ),
    (RuleId.RETRY_RESET, Symptom.WRONG): diagnosis(
        "이전 시도의 칸이 지도에 남아 있습니다. R을 받으면 지도를 비우고 첫 칸으로"
        " 돌아가주세요.",
        "The map still shows cells of the attempt before. Empty the map at R, and go"
        " back to the first step.",
        retry,
        decision,
    ),
    (RuleId.RETRY_RESET, Symptom.RESULT): _RETRY_ENDS,
    (RuleId.RETRY_RESET, Symptom.DRIFT): diagnosis(
        "재시도한 뒤에 프로그램이 이동을 다른 칸과 비교하는 것 같습니다. R을 받으면"
        " 위치를 첫 칸으로 되돌려주세요.",
        "After a retry, the program seems to compare a move with another step. Put the"
        " position back to the first step at R.",
        retry,
        decision,
    ),
    (RuleId.SAME_BRIDGE, Symptom.WRONG): diagnosis(
        "같은 칸에서 같은 쪽을 골라도 시도마다 결과가 다릅니다. 재시도할 때 다리를"
        " 새로 만들거나 바꾸지 않는지, 위치를 되돌리는지 확인해주세요.",
        "The same move on the same step gives O in one attempt and X in another. Check"
        " that a retry neither makes nor changes the bridge, and that it resets the"
        " position.",
        retry,
        decision,
    ),
    (RuleId.BRIDGE_LENGTH, Symptom.QUESTION): diagnosis(
        "마지막 칸을 건넌 뒤에도 프로그램이 이동을 묻습니다. 다 건넜는지 확인하는"
        " 조건과 다리의 길이를 확인해주세요.",
        "The program asks for another move after the last step. Check how it tells"
        " that the bridge is crossed, and that the bridge is not too long.",
        decision,
        crossing,
    ),
    (RuleId.RANDOM_BRIDGE, Symptom.MISSING): diagnosis(
        "다리의 모든 칸에서 같은 쪽이 안전합니다. 칸마다 수를 새로 뽑는지, 0과 1이"
        " 모두 나올 수 있는지, 그 수를 문자열과 비교하지는 않는지 확인해주세요.",
        "The same lane is safe at every step. Check that each step draws a new number,"
        " that both 0 and 1 can come, and that the number is not compared with a"
        " string.",
        lanes,
    ),
    (RuleId.RANDOM_BRIDGE, Symptom.FIXED): diagnosis(
        "프로그램이 게임마다 같은 다리를 만듭니다. 고정된 다리나 시드를 지우고, 칸마다"
        " 무작위로 뽑아주세요.",
        "The program makes the same bridge in every game. Remove any fixed bridge or"
        " seed, and draw each step at random.",
        lanes,
    ),
    (RuleId.BRIDGE_NUMBERS, Symptom.WRONG): diagnosis(
        "게임의 O와 X가 뽑은 수와 맞지 않습니다. 칸마다 수를 한 번만 뽑아서, 1이면 U,"
        " 0이면 D로 만들어주세요.",
        "The game's O and X do not follow the numbers that it drew. Draw one number a"
        " step, and make 1 a U and 0 a D.",
        lanes,
    ),
    (RuleId.WIN, Symptom.UNSEEN_FALL): diagnosis(
        "다리를 다 건넜는데 프로그램이 재시도를 묻습니다. 재시도를 묻기 전에 다"
        " 건넜는지 먼저 확인해주세요.",
        "The program asks about a retry after a crossing. Test whether the bridge is"
        " crossed before printing the retry question.",
        view_call,
        decision,
        crossing,
    ),
    (RuleId.RESULT_ONCE, Symptom.RESULT): diagnosis(
        "게임이 끝나기 전에 프로그램이 결과를 출력합니다. 다 건넜거나 Q를 받았을 때만"
        " 출력해주세요.",
        "The program prints the result before the game is over. Print it only after a"
        " crossing or Q.",
        decision,
    ),
    (RuleId.RESULT_MAP, Symptom.MISSING): diagnosis(
        "프로그램이 결과 제목 아래에 지도를 출력하지 않습니다. 제목과 성공 여부 사이에"
        " 마지막 지도를 출력해주세요.",
        "The program prints no map under the heading. Print the last map between the"
        " heading and the outcome.",
        as_seen,
        view_call,
    ),
    (RuleId.LAST_STEP_FALL, Symptom.WRONG): _LAST_STEP,
    (RuleId.ENDLESS_OUTPUT, Symptom.WRONG): diagnosis(
        "프로그램이 입력을 새로 읽지 않고 계속 출력합니다. 반복문 안에서 입력을 다시"
        " 읽는지 확인해주세요.",
        "The program keeps printing without reading a new answer. Check that the loop"
        " reads again each time round.",
        loop,
        decision,
    ),
}
_NO_CLOSE = diagnosis(
    "라이브러리 2의 Console.readLine은 입력을 열어 두기 때문에 터미널에서 프로그램이"
    " 끝나지 않습니다. `await Console.readLineAsync(question)` 호출로 읽어주세요.",
    "Console.readLine of library 2 leaves the input open, so in a terminal the program"
    " never ends. Read with `await Console.readLineAsync(question)`.",
    as_seen,
)
_CAUSES_OF_NO_EXIT = {
    Ending.LEFT_OPEN: diagnosis(
        "입력이 열려 있어서 터미널에서는 프로그램이 끝나지 않습니다. 결과를 출력한 뒤"
        " Console.close()를 호출해주세요.",
        "The program leaves its input open, so in a terminal it never ends. Call"
        " Console.close() after the result.",
        as_seen,
    ),
    Ending.READ: diagnosis(
        "프로그램이 결과를 출력한 뒤에도 입력을 기다립니다. 게임이 끝나면 더 읽지"
        " 말아주세요.",
        "The program waits for input after the result. Read nothing once the game is"
        " over.",
        as_seen,
    ),
    Ending.HANG: diagnosis(
        "결과를 출력한 뒤에도 프로그램이 끝나지 않습니다. 반복문이나 타이머, 스레드가"
        " 아직 실행 중인지 확인해주세요.",
        "The program does not end after the result. Look for a loop, a timer or a"
        " thread that is left running.",
    ),
}
# These rules say which part of the game must follow an answer.
_RULES_OF_THE_DIALOGUE = (
    RuleId.GREETING,
    RuleId.LENGTH_QUESTION,
    RuleId.VALID_LENGTH,
    RuleId.MOVE_QUESTION,
    RuleId.MOVE,
    RuleId.RETRY_QUESTION,
    RuleId.RETRY,
    RuleId.RETRY_AGAIN,
    RuleId.LAST_STEP_FALL,
    RuleId.BRIDGE_LENGTH,
    RuleId.QUIT,
    RuleId.WIN,
)


def cause_of(finding: Finding, clues: Clues) -> Diagnosis:
    """Return the diagnosis of a fault that no accident explains."""
    rule, symptom, turn = finding.fault
    reply = turn.reply
    if rule in RULES_OF_BAD_ANSWERS:
        return cause_at_bad_answer(finding, clues)
    ends = [text[0] + text[-1] for text in reply.texts(LineKind.OTHER)]
    if rule is RuleId.MOVE and "[]" in ends:
        return _NOT_A_MAP
    if (rule, symptom) == (RuleId.MOVE, Symptom.MISSING) and reply.rows:
        return _MAP_TOO_LATE
    if plain_cause := _PLAIN_CAUSES.get((rule, symptom)):
        return plain_cause
    if rule is RuleId.EXIT:
        cause = (
            _NO_CLOSE
            if reply.marked(NO_CLOSE)
            else _CAUSES_OF_NO_EXIT.get(reply.ending)
        )
    elif rule in _RULES_OF_THE_DIALOGUE:
        cause = _cause_in_the_dialogue(finding)
    else:
        cause = cause_of_wrong_text(finding, clues)
    return cause or _NO_CAUSE


def _cause_in_the_dialogue(finding: Finding) -> Diagnosis | None:
    (rule, symptom, turn), game, trace, _ = finding
    if symptom is Symptom.ENDED:
        return _what_is_left_out(turn, game)
    if rule is RuleId.GREETING:
        if any(LineKind.GREETING in later.reply.kinds for later in game.turns):
            return _LATE_GREETING
        return _NO_GREETING.format(SENTENCES[LineKind.GREETING])
    if symptom is Symptom.REFUSED and turn.answer:
        letters = ", ".join(GOOD_ANSWERS[turn.stage])
        good = _GOOD_LENGTHS if turn.kind is TurnKind.LENGTH else letters
        return _REFUSES_GOOD.format(turn.answer, good).at(trace.last(CAUGHT))
    return _cause_of_wrong_question(finding)


def _what_is_left_out(turn: Turn, game: Game) -> Diagnosis:
    """Say which line was due next when the program ended.

    A missing map is only called "the map", since a learner might paste its rows in.
    """
    ending = _STOPS if turn.reply.ending is Ending.LEFT_OPEN else _ENDS
    for line in filter(None, turn.expected):
        if (kind := kind_of(line)) not in turn.reply.kinds:
            if kind in QUESTIONS and any(
                kind in other.reply.kinds for other in game.turns
            ):
                return _ASKS_NO_MORE.format(line, ending)
            if kind is LineKind.HEADING:
                return _NO_RESULT.format(ending)
            missing = _THE_MAP if kind is LineKind.ROW else _THE_LINE.format(line)
            return _ENDS_BEFORE.format(missing, ending)
    return _ENDS_UNREAD.format(ending)


def _cause_of_wrong_question(finding: Finding) -> Diagnosis | None:
    """Explain why the question or the result that was due did not come."""
    fault, game, trace, _ = finding
    turn = fault.turn
    if turn.reply.ending is Ending.SILENCE:
        return _MAYBE_NOT_ASKED
    if fault.rule is RuleId.BRIDGE_LENGTH:
        return _TOO_SHORT.format(len(turn.due.path), turn.due.length)
    if _reads_twice(turn, game):
        return _READS_TWICE.at(trace.last(READS))
    if turn.reads_without_asking and turn.next_position:
        return _NOT_ASKED.format(turn.expected[-1]).at(trace.last(READS))
    if (due := turn.due.stage.question) and due in turn.reply.kinds:
        asked = trace.print_of(turn.reply.texts(due)[0])
        return _GOES_ON_UNREAD.format(SENTENCES[due]).at(asked)
    return _cause_of_wrong_branch(turn)


def _reads_twice(turn: Turn, game: Game) -> bool:
    """Whether a read with no question is one too many, and not the one that is due."""
    if (
        not turn.reads_without_asking
        or turn is not game.evidence[-1]
        or turn.reply.kinds
    ):
        return False
    if not turn.next_position:
        return True  # No read at all is due here.
    following = game.turns[len(game.evidence)].reply
    return bool(following.question or following.has_error or following.has_result)


def _cause_of_wrong_branch(turn: Turn) -> Diagnosis | None:
    """Explain a reply that goes on to the wrong part of the game."""
    reply, question = turn.reply, turn.reply.question
    if turn.kind is TurnKind.FALL and (question or reply.has_result):
        is_taken_for_the_end = turn.due.on_last_step and reply.has_result
        return _LAST_STEP if is_taken_for_the_end else _FALL_UNHEEDED
    if turn.kind is TurnKind.RETRY and question is LineKind.ASK_LENGTH:
        return _RETRY_FROM_SCRATCH
    if turn.kind is TurnKind.RETRY and reply.has_result:
        return _RETRY_ENDS
    if turn.due.stage is Stage.OVER and question:
        return _ASKS_AFTER_RESULT if reply.has_result else _QUIT_PLAYS_ON
    if question and question is turn.stage.question and not turn.is_move:
        return _SAME_QUESTION
    return None
