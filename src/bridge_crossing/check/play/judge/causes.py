"""The mistake that usually lies behind what was seen, or None if there is none."""

import re

from ....terminal.text import Text
from ..contract import Kind
from ..talk.position import Position
from ..talk.reply import Ending, Reply
from ..talk.turn import Scene, Turn
from .finding import Symptom

EARLY_RESULT = Text(
    "결과 출력이 게임 반복문 안에 있는 것 같습니다. 반복이 끝난 뒤로 옮겨주세요.",
    "The result seems to be printed inside the game's loop. Print it after the loop.",
)
O_THEN_RETRY = Text(
    "지도에 표시할 때와 재시도를 물을 때 성공 여부를 서로 다르게 판단합니다.",
    "The map and the retry question disagree on whether this step was safe.",
)
RETRY_AFTER_WIN = Text(
    "재시도를 묻기 전에 다리를 다 건넜는지 먼저 확인해주세요.",
    "Test whether the bridge is crossed before printing the retry question.",
)
ASKS_AFTER_RESULT = Text(
    "결과를 출력한 뒤에도 반복문이나 재귀 호출이 이어집니다. 그 자리에서 끝내주세요.",
    "A loop or a recursive call goes on after the result. Leave it there.",
)
MAP_SURVIVES = Text(
    "이전 시도의 칸이 지도에 남아 있습니다. R을 받으면 지도도 비워주세요.",
    "Cells of the last attempt remain. Empty the map at R.",
)
ENDS_AFTER_RETRY = Text(
    "이전 시도의 위치나 종료 상태가 남아 있는 것 같습니다. R을 받으면 초기화해주세요.",
    "The last attempt's position or end flag seems to remain. Reset it at R.",
)
STEP_SURVIVES = Text(
    "재시도한 뒤의 이동을 다른 칸과 비교하는 것 같습니다. R을 받으면 위치를 처음으로"
    " 되돌려주세요.",
    "After a retry, a move seems to be compared with another step. Put the position"
    " back to the start at R.",
)
NEW_BRIDGE = Text(
    "같은 칸의 결과가 시도마다 다릅니다. 재시도할 때 다리를 새로 만들거나 고치지"
    " 않는지, 위치를 되돌리는지 확인해주세요.",
    "One panel holds in one attempt and not in another. See that a retry neither makes"
    " nor changes the bridge, and that it resets the position.",
)
BOTH_ALIKE = Text(
    "한 칸에서 U와 D의 결과가 같습니다. 입력과 다리를 비교하는 부분을 확인해주세요.",
    "U and D fare alike on one step. Check how a move is compared with the bridge.",
)
NEVER_FALLS = Text(
    "이런 칸에서 {}를 골라 {}판 넘게 해보았지만 한 번도 떨어지지 않았습니다. 이 칸을"
    " 만들고 비교하는 부분을 확인해주세요.",
    "{} never gave way on such a step, in over {} games. Check how the step is made,"
    " and how a move is compared with it.",
)
SAME_EVERY_GAME = Text(
    "게임마다 같은 다리가 나왔습니다. 고정된 다리나 시드가 남아 있는지 확인해주세요.",
    "Every game had the same bridge. A fixed bridge or seed may be left in the code.",
)
SAME_EVERY_STEP = Text(
    "모든 칸에서 같은 쪽이 안전했습니다. 칸마다 수를 새로 뽑는지, 그 수를 문자열과"
    " 비교하지는 않는지 확인해주세요.",
    "The same lane was safe at every step. See that each step draws a new number, and"
    " that the number is not compared with a string.",
)
TOO_SHORT = Text(
    "{1}칸 중 {0}칸만 건넜는데 끝났습니다. 다리의 크기와 종료 조건을 확인해주세요.",
    "It ended after {} of {} steps. Check the bridge's size and the test for its end.",
)
TOO_LONG = Text(
    "다리를 입력보다 길게 만들었거나, 다 건넜는지 확인하는 조건이 맞지 않습니다.",
    "The bridge is made too long, or the test for its end misses the last step.",
)
FLOOD = Text(
    "반복문이 입력을 새로 읽지 않고 계속 도는 것 같습니다.",
    "A loop seems to go round without reading a new answer.",
)
NUMBERS = Text(
    "칸마다 generate()를 한 번만 호출하고, 1이면 U, 0이면 D로 만들어주세요. 과제의"
    " 테스트도 이 방식으로 다리를 정합니다.",
    "Call generate() once a step, and make 1 a U and 0 a D. The exercise's tests set"
    " the bridge that way too.",
)

_WINNING_MAP = Text(
    "게임이 끝났는지 판단하기 전에 지도를 먼저 출력해주세요.",
    "Print the map before testing whether the game is over.",
)
_MARKS = Text("표시는 영문 대문자 O와 X입니다.", "The marks are a capital O and X.")
_SPACES = Text(
    "칸은 ' | '로 잇고 '[ '와 ' ]'로 감쌉니다. 빈칸은 공백 하나입니다.",
    "Join the cells with ' | ', between '[ ' and ' ]'. An empty cell is one space.",
)
_ROWS = Text(
    "O와 X는 사용자가 고른 줄에 표시하고, 위 줄을 먼저 출력합니다.",
    "A mark goes in the row that the player chose, and the upper row comes first.",
)
_LAST_STEP = Text(
    "이동한 횟수만 보고 다 건넜다고 판단하는 것 같습니다. 마지막 이동이 O인지도"
    " 확인해주세요.",
    "The number of moves alone seems to count as a crossing. See that the last move"
    " was safe too.",
)
_BOUNDS = Text(
    "범위를 검사할 때 3과 20도 포함하는지 확인해주세요.",
    "See that the test of the range includes both 3 and 20.",
)
_NOT_ASKED = Text(
    "질문을 출력하지 않고 입력을 기다리거나, 질문 문구가 많이 다릅니다.",
    "It reads without asking, or words the question too differently.",
)
_MAYBE_NOT_ASKED = Text(
    "질문 없이 입력을 기다리거나 멈춘 것 같습니다. 느린 프로그램이라면 --timeout을"
    " 늘려주세요.",
    "It reads without asking, or is stuck. If it is just slow, raise --timeout.",
)
_ASKS_AFTER_CLOSE = Text(
    "Console.close() 뒤에 또 입력을 받으려 합니다. readLine은 입력을 기다리지 않고 바로"
    " 돌아오므로, 다음 일은 콜백 안에서 해주세요.",
    "It asks after Console.close(). readLine returns at once, without the answer, so"
    " whatever comes next belongs in its callback.",
)
_INDEX = Text(
    "없는 칸을 읽으려다 예외가 났습니다. 오류 출력에 나온 줄의 인덱스를 확인해주세요.",
    "It read past the end of a list. Check the index on the line that the trace names.",
)
_NO_RESULT = Text(
    "결과를 출력하는 부분을 거치지 않고 끝나는 분기가 있습니다.",
    "This branch ends the program without passing the code that prints the result.",
)
_RECURSION = Text(
    "재시도를 재귀 호출로 만들었다면, 호출이 돌아올 때마다 결과를 출력하는지"
    " 확인해주세요.",
    "If a retry is a recursive call, each call may print the result as it returns.",
)
_APPENDED = Text(
    "성공 여부 문자열을 바꾸지 않고 이어 붙이는 것 같습니다.",
    "The outcome's word seems to be appended, where it should be replaced.",
)
_FROM_ZERO = Text(
    "횟수를 0에서 시작한 것 같습니다. 첫 시도가 1입니다.",
    "The count seems to start at 0. The first attempt is 1.",
)
_NOT_COUNTED = Text(
    "R을 받을 때 횟수를 늘리지 않거나, 게임을 초기화하면서 횟수도 되돌립니다.",
    "R does not add to the count, or the count is reset with the rest of the game.",
)
_COUNTS_BAD_ANSWERS = Text(
    "잘못된 입력이 있을 때만 횟수가 틀립니다. 입력을 검증한 뒤에 횟수를 늘려주세요.",
    "The count is wrong only after a bad answer. Validate first, and then count.",
)
_COUNTS_MORE = Text(
    "R을 받았을 때가 아닌 곳에서도 횟수를 늘립니다.",
    "The count also grows somewhere other than at R.",
)
_EXITS = {
    Ending.LEFT_OPEN: Text(
        "입력이 열려 있어서 터미널에서는 끝나지 않습니다. 결과를 출력한 뒤"
        " Console.close()를 호출해주세요.",
        "Its input is still open, so in a terminal it never ends. Call Console.close()"
        " after the result.",
    ),
    Ending.READ: Text(
        "결과를 출력한 뒤에도 입력을 기다립니다. 게임이 끝나면 더 읽지 말아주세요.",
        "It waits for input after the result. Read nothing once the game is over.",
    ),
    Ending.TIMEOUT: Text(
        "반복문이나 타이머, 스레드가 아직 실행 중인지 확인해주세요.",
        "Look for a loop, a timer or a thread that is left running.",
    ),
    Ending.FLOOD: FLOOD,
}


def of_missing_map(turn: Turn) -> Text | None:
    if turn.scene is Scene.WIN:
        return _WINNING_MAP
    return None


def of_map(rows: tuple[str, ...], due: Position) -> Text | None:
    drawn, right = "\n".join(rows), "\n".join(due.rows)
    if drawn.upper().replace("0", "O") == right:
        return _MARKS
    if drawn.replace(" ", "") == right.replace(" ", ""):
        return _SPACES
    if sorted(drawn) == sorted(right):
        return _ROWS
    return None


def of_missing_question(turn: Turn, symptom: Symptom) -> Text | None:
    ended = symptom in (Symptom.RESULT, Symptom.ENDED)
    if ended and turn.scene is Scene.FALL and turn.due.on_last_step:
        return _LAST_STEP
    if symptom is Symptom.REFUSED and turn.answer in ("3", "20"):
        return _BOUNDS
    if turn.reads_without_asking:
        return _NOT_ASKED
    return of_stoppage(turn)


def of_stoppage(turn: Turn) -> Text | None:
    reply = turn.reply
    if b"ERR_USE_AFTER_CLOSE" in reply.error_output:
        return _ASKS_AFTER_CLOSE
    if reply.exit_code and re.search(b"Index(Error|OutOfBounds)", reply.error_output):
        return _INDEX
    if reply.ending is Ending.TIMEOUT and not turn.before.given:
        return _MAYBE_NOT_ASKED
    return None


def of_missing_result(turn: Turn, symptom: Symptom) -> Text | None:
    if symptom is Symptom.ENDED and Kind.OTHER not in turn.reply.kinds:
        return _NO_RESULT
    return of_stoppage(turn)


def of_repeat(turn: Turn) -> Text | None:
    if turn.due.attempts > 1:
        return _RECURSION
    return None


def of_wording(result: Reply) -> Text | None:
    if re.search("(성공|실패){2}", " ".join(result.texts(Kind.OUTCOME))):
        return _APPENDED
    return None


def of_outcome(due: Position) -> Text | None:
    if due.fallen and due.on_last_step:
        return _LAST_STEP
    return None


def of_attempts(said: int, due: Position) -> Text | None:
    signs = {
        _COUNTS_BAD_ANSWERS: due.bad_answers,
        _FROM_ZERO: said == 0 and due.attempts == 1,
        _NOT_COUNTED: said == 1 and due.attempts < 10,
        _COUNTS_MORE: due.attempts < said <= 2 * due.attempts + len(due.path),
    }
    return next((cause for cause, seen in signs.items() if seen), None)


def of_exit(reply: Reply) -> Text | None:
    if b"ERR_USE_AFTER_CLOSE" in reply.error_output:
        return _ASKS_AFTER_CLOSE
    return _EXITS.get(reply.ending)
