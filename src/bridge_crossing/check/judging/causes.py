"""What was seen to go wrong, and the mistake that usually lies behind it."""

from ...terminal.text import Text

CRASHED = Text(
    "프로그램이 비정상 종료했습니다. 오류 출력에서 예외가 난 곳을 확인해주세요.",
    "The program crashed. Its error output may show where.",
)
ENDED = Text(
    "프로그램이 여기서 끝났습니다. 반복문의 종료 조건을 확인해주세요.",
    "The program ended here. Check the condition that ends the loop.",
)
SILENT = Text(
    "제한 시간 안에 기대한 출력이 없었습니다. 질문 없이 입력을 기다리거나, 문구가 많이"
    " 다르거나, 멈춘 것 같습니다. 느린 프로그램이라면 --timeout을 늘려주세요.",
    "The expected text did not come in time. The program reads without asking, words"
    " it too differently, or is stuck. If it is just slow, raise --timeout.",
)
REFUSED = Text(
    "올바른 입력을 오류로 처리했습니다. 검증 조건과 경곗값을 확인해주세요.",
    "A good answer was treated as an error. Check the validation and its bounds.",
)
RESULT_INSTEAD = Text(
    "질문할 차례에 결과를 출력했습니다. 게임이 끝났다고 판단하는 조건을 확인해주세요.",
    "The result came instead of a question. Check what counts as the end of the game.",
)
OTHER_QUESTION = Text(
    "지금 할 질문이 아닙니다. 이 입력 뒤의 분기를 확인해주세요.",
    "This question does not belong here. Check the branch that follows this answer.",
)
FLOOD = Text(
    "출력이 멈추지 않습니다. 반복문 안에서 입력을 새로 읽는지 확인해주세요.",
    "The output does not stop. A loop may go round without reading a new answer.",
)
NO_GREETING = Text(
    "시작 문구를 출력하지 않았거나 문구가 많이 다릅니다.",
    "The greeting is not printed, or is worded too differently.",
)
NO_MAP = Text(
    "지도가 없습니다. 게임이 끝났는지 판단하기 전에 지도를 출력해주세요.",
    "There is no map. Print it after each move, before deciding what comes next.",
)
WRONG_MAP = Text(
    "지도가 다릅니다. 각 칸은 대문자 O, X 또는 공백 하나이고, 고른 줄에 표시합니다.",
    "The map differs. A cell is a capital O or X in the chosen row, or one space.",
)
RETRY_AFTER_SAFE_STEP = Text(
    "O를 표시하고도 재시도를 물었습니다. 성공과 실패를 가르는 조건을 확인해주세요.",
    "It showed O, and then the retry question. Check how it tells a fall from an O.",
)
MAP_SURVIVES = Text(
    "이전 시도의 칸이 남아 있습니다. 재시도할 때 지도와 위치를 모두 초기화해주세요.",
    "Cells of the last attempt remain. Reset both the map and the position at R.",
)
POSITION_SURVIVES = Text(
    "재시도한 뒤에는 다리가 일찍 끝납니다. 이전 시도의 위치나 상태가 남지 않도록"
    " R에서 초기화해주세요.",
    "After a retry the bridge ends early. Reset the position, and any other state of"
    " the last attempt, at R.",
)
NEW_BRIDGE = Text(
    "같은 칸의 안전한 쪽이 바뀌었습니다. 다리는 게임마다 한 번만 만들어주세요.",
    "A step's safe panel changed. Make the bridge once, outside the retry loop.",
)
NO_SAFE_PANEL = Text(
    "한 칸의 위아래가 모두 X입니다. 입력과 다리를 비교하는 부분을 확인해주세요.",
    "Both panels of a step give X. Check how a move is compared with the bridge.",
)
NEVER_FALLS = Text(
    "무작위로 30번 넘게 골라도 이 칸에서 떨어지지 않습니다. 비교 조건을 확인해주세요.",
    "Over 30 random guesses never fell here. Check how a move is judged.",
)
TOO_SHORT = Text(
    "마지막 칸 전에 게임이 끝났습니다. 다리의 크기와 종료 조건을 확인해주세요.",
    "The game ended before the last step. Check the bridge's size and the test for"
    " its end.",
)
TOO_LONG = Text(
    "마지막 칸 뒤에도 이동을 묻습니다. 다리의 크기와 종료 조건을 확인해주세요.",
    "It asks for a move after the last step. Check the bridge's size and the test for"
    " its end.",
)
SAME_EVERY_GAME = Text(
    "게임마다 같은 다리가 나옵니다. 고정된 다리나 시드가 남아 있는지 확인해주세요.",
    "Every game has the same bridge. A fixed bridge or seed may be left in the code.",
)
SAME_EVERY_STEP = Text(
    "모든 칸에서 같은 쪽이 안전합니다. 칸마다 0 또는 1을 새로 뽑아주세요.",
    "The same lane is safe at every step. Draw a new 0 or 1 for each step.",
)
NO_RESULT = Text(
    "결과를 출력하지 않고 끝났습니다. 이 경우에도 결과를 출력해주세요.",
    "The program ended with no result. Print the result on this path too.",
)
ASKS_AFTER_RESULT = Text(
    "결과를 출력한 뒤에 또 질문합니다. 결과 뒤에는 반복이나 재귀 호출을 끝내주세요.",
    "It asks again after the result. Leave every loop and recursive call there.",
)
EARLY_RESULT = Text(
    "게임이 끝나기 전에 결과를 출력했습니다. 결과 출력을 반복문 밖으로 옮겨주세요.",
    "The result came before the game ended. Print it after the loop, not inside.",
)
REPEATED_RESULT = Text(
    "결과를 여러 번 출력했습니다. 재귀 호출이 돌아올 때마다 출력하는지 확인해주세요.",
    "The result came more than once, perhaps from each recursive call as it returns.",
)
NO_RESULT_MAP = Text(
    "결과 제목 아래에 지도가 없습니다. 마지막 지도를 한 번 더 출력해주세요.",
    "There is no map under the heading. Print the last map again there.",
)
WRONG_WORDING = Text(
    "결과 문구가 빠졌거나 다릅니다. 띄어쓰기와 콜론까지 맞춰주세요.",
    "A line of the result is missing or differs. Spaces and colons count.",
)
WRONG_OUTCOME = Text(
    "성공 여부가 반대입니다. 마지막 칸까지 모두 O일 때만 성공입니다.",
    "The outcome is wrong. Only an O on every step, the last too, is a success.",
)
WRONG_ATTEMPTS = Text(
    "횟수가 다릅니다. 1에서 시작하고, R을 받았을 때만 1을 더해주세요.",
    "The count is wrong. Start it at 1, and add 1 at each R and nowhere else.",
)
RUNS_ON = Text(
    "입력을 닫아도 끝나지 않습니다. 남아 있는 반복문, 타이머, 스레드를 확인해주세요.",
    "It runs on with its input closed. Look for a loop, timer or thread left running.",
)
ACCEPTED = Text(
    "마지막 입력을 오류 없이 받아들였습니다. 허용할 값과 정확히 같은지 검사해주세요.",
    "The last answer was accepted. Compare the whole answer with the values allowed.",
)
WRONG_PREFIX = Text(
    "오류 줄이 [ERROR]로 시작하지 않습니다. 예외 객체나 라이브러리의 메시지 대신"
    " 직접 정한 메시지만 출력해주세요.",
    "The error does not start with [ERROR]. Print a message of your own, not the"
    " exception object or a library's message.",
)
ERROR_ON_STDERR = Text(
    "오류를 표준 오류로 출력했습니다. 표준 출력으로 출력해주세요.",
    "The error went to standard error. Print it on standard output.",
)
NO_ERROR = Text(
    "오류 메시지가 없습니다. 예외를 잡은 곳에서 메시지를 출력해주세요.",
    "There is no error message. Print one where the exception is caught.",
)
SKIPS_EMPTY_LINE = Text(
    "빈 줄에 반응하지 않습니다. nextInt()나 scanf() 대신 한 줄씩 읽어주세요.",
    "An empty line gets no reply. Read whole lines, not with nextInt() or scanf().",
)
STOPS_AT_BAD_ANSWER = Text(
    "잘못된 입력 뒤에 같은 입력을 다시 받지 못합니다. 올바른 값이 올 때까지 예외를"
    " 잡아 반복하고, 새로 읽은 값을 사용해주세요.",
    "It does not take the answer again after a bad one. Catch the exception in a loop"
    " until an answer is good, and use that answer.",
)
BAD_ANSWER_LINGERS = Text(
    "잘못된 입력이 있을 때만 생기는 문제입니다. 검증한 뒤에 상태를 바꾸는지, 다시 읽은"
    " 값을 반환하는지 확인해주세요.",
    "This goes wrong only after a bad answer. Validate before changing any state, and"
    " return the answer that was read again.",
)
