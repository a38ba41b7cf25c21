"""The likely causes, in words. `causes.py` says when each one is given."""

from ....terminal.text import Text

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
WINNING_MAP = Text(
    "게임이 끝났는지 판단하기 전에 지도를 먼저 출력해주세요.",
    "Print the map before testing whether the game is over.",
)
MARKS = Text("표시는 영문 대문자 O와 X입니다.", "The marks are a capital O and X.")
SPACES = Text(
    "칸은 ' | '로 잇고 '[ '와 ' ]'로 감쌉니다. 빈칸은 공백 하나입니다.",
    "Join the cells with ' | ', between '[ ' and ' ]'. An empty cell is one space.",
)
ROWS = Text(
    "O와 X는 사용자가 고른 줄에 표시하고, 위 줄을 먼저 출력합니다.",
    "A mark goes in the row that the player chose, and the upper row comes first.",
)
LAST_STEP = Text(
    "이동한 횟수만 보고 다 건넜다고 판단하는 것 같습니다. 마지막 이동이 O인지도"
    " 확인해주세요.",
    "The number of moves alone seems to count as a crossing. See that the last move"
    " was safe too.",
)
BOUNDS = Text(
    "범위를 검사할 때 3과 20도 포함하는지 확인해주세요.",
    "See that the test of the range includes both 3 and 20.",
)
NOT_ASKED = Text(
    "질문을 출력하지 않고 입력을 기다리거나, 질문 문구가 많이 다릅니다.",
    "It reads without asking, or words the question too differently.",
)
MAYBE_NOT_ASKED = Text(
    "질문 없이 입력을 기다리거나 멈춘 것 같습니다. 느린 프로그램이라면 --timeout을"
    " 늘려주세요.",
    "It reads without asking, or is stuck. If it is just slow, raise --timeout.",
)
ASKS_AFTER_CLOSE = Text(
    "Console.close() 뒤에 또 입력을 받으려 합니다. readLine은 입력을 기다리지 않고 바로"
    " 돌아오므로, 다음 일은 콜백 안에서 해주세요.",
    "It asks after Console.close(). readLine returns at once, without the answer, so"
    " whatever comes next belongs in its callback.",
)
INDEX = Text(
    "없는 칸을 읽으려다 예외가 났습니다. 오류 출력에 나온 줄의 인덱스를 확인해주세요.",
    "It read past the end of a list. Check the index on the line that the trace names.",
)
NO_RESULT = Text(
    "결과를 출력하는 부분을 거치지 않고 끝나는 분기가 있습니다.",
    "This branch ends the program without passing the code that prints the result.",
)
RECURSION = Text(
    "재시도를 재귀 호출로 만들었다면, 호출이 돌아올 때마다 결과를 출력하는지"
    " 확인해주세요.",
    "If a retry is a recursive call, each call may print the result as it returns.",
)
APPENDED = Text(
    "성공 여부 문자열을 바꾸지 않고 이어 붙이는 것 같습니다.",
    "The outcome's word seems to be appended, where it should be replaced.",
)
FROM_ZERO = Text(
    "횟수를 0에서 시작한 것 같습니다. 첫 시도가 1입니다.",
    "The count seems to start at 0. The first attempt is 1.",
)
NOT_COUNTED = Text(
    "R을 받을 때 횟수를 늘리지 않거나, 게임을 초기화하면서 횟수도 되돌립니다.",
    "R does not add to the count, or the count is reset with the rest of the game.",
)
COUNTS_BAD_ANSWERS = Text(
    "잘못된 입력이 있을 때만 횟수가 틀립니다. 입력을 검증한 뒤에 횟수를 늘려주세요.",
    "The count is wrong only after a bad answer. Validate first, and then count.",
)
COUNTS_MORE = Text(
    "R을 받았을 때가 아닌 곳에서도 횟수를 늘립니다.",
    "The count also grows somewhere other than at R.",
)
LEFT_OPEN = Text(
    "입력이 열려 있어서 터미널에서는 끝나지 않습니다. 결과를 출력한 뒤"
    " Console.close()를 호출해주세요.",
    "Its input is still open, so in a terminal it never ends. Call Console.close()"
    " after the result.",
)
READS_ON = Text(
    "결과를 출력한 뒤에도 입력을 기다립니다. 게임이 끝나면 더 읽지 말아주세요.",
    "It waits for input after the result. Read nothing once the game is over.",
)
RUNS_ON = Text(
    "반복문이나 타이머, 스레드가 아직 실행 중인지 확인해주세요.",
    "Look for a loop, a timer or a thread that is left running.",
)

# Behind a bad answer that was not refused properly.
LINGERS = Text(
    "잘못된 입력이 없으면 같은 상황에서도 정상입니다. 검증한 뒤에 상태를 바꾸는지,"
    " 다시 읽은 값을 쓰는지, 재귀 호출 뒤에 코드가 이어지지 않는지 확인해주세요.",
    "The same situation is right without a bad answer. Validate before changing any"
    " state, use the answer that was read again, and return after a recursive call.",
)
RANGE = Text(
    "3보다 작은 수와 20보다 큰 수를 모두 거르는지, 조건의 부등호와 &&, ||를"
    " 확인해주세요.",
    "The test of the range lets this through. Check both bounds, and && against ||.",
)
FRACTION = Text(
    "Number()나 parseInt() 같은 변환은 소수도 받습니다. 정수인지 따로 확인해주세요.",
    "Conversions such as Number() and parseInt() take a fraction. Test for an integer.",
)
TRAILING = Text(
    "parseInt() 같은 변환은 숫자 뒤의 글자를 무시합니다. 입력 전체를 검사해주세요.",
    "Conversions such as parseInt() ignore what follows the digits. Test all of it.",
)
EMPTY = Text(
    "빈 문자열은 contains()나 글자마다 도는 검사를 그냥 통과합니다. 따로 걸러주세요.",
    "An empty string passes contains(), and any test of each letter. Refuse it first.",
)
CASE = Text(
    "대소문자를 구분하지 않고 비교하는 것 같습니다. 소문자는 잘못된 입력입니다.",
    "The comparison seems to ignore case. Lower case is a bad answer.",
)
SHARED = Text(
    "다른 질문의 답까지 받아들입니다. 질문마다 받을 수 있는 글자를 따로 정해주세요.",
    "It takes the other question's letters. Give each question its own.",
)
PARTIAL = Text(
    "입력의 일부만 맞아도 받아들입니다. 입력 전체가 같은지 비교해주세요.",
    "Part of the answer is enough to match. Compare the whole of it.",
)
CHARACTER_CLASS = Text(
    "정규식의 [ ] 안에서는 |와 쉼표도 글자입니다. [U|D]가 아니라 [UD]로 적어주세요.",
    "Inside a pattern's [ ], a | or a comma is just a letter. Write [UD], not [U|D].",
)
NOT_A_NUMBER = Text(
    "숫자가 아닌 입력을 거르지 않습니다. NaN은 어떤 수와 비교해도 거짓입니다.",
    "Text that is no number gets through. Any comparison with NaN is false.",
)
OVERFLOW = Text(
    "숫자로만 되어 있어도 너무 크면 정수로 바꿀 때 예외가 납니다. 그 예외도 잡아서"
    " [ERROR] 메시지로 바꿔주세요.",
    "It is all digits, but too large to become an integer. Catch that exception too,"
    " and turn it into your own [ERROR] message.",
)
SIGN_THROWS = Text(
    "부호만 있는 입력이 검증을 통과한 뒤, 숫자로 바꿀 때 예외가 납니다. 숫자가 하나"
    " 이상 있는지 확인해주세요.",
    "A sign alone passes the validation, and then fails to convert. Demand at least one"
    " digit.",
)
EMPTY_THROWS = Text(
    "빈 줄이 검증을 통과한 뒤, 숫자로 바꾸거나 첫 글자를 읽을 때 예외가 나는 것"
    " 같습니다. 빈 줄을 먼저 걸러주세요.",
    "An empty line seems to pass the validation, and then fail to convert or to give a"
    " first letter. Refuse it first.",
)
SKIPS_EMPTY_LINE = Text(
    "nextInt()나 next()는 빈 줄을 건너뜁니다. 한 줄씩 읽어주세요.",
    "nextInt(), next() and scanf() skip an empty line. Read whole lines.",
)
WHOLE_EXCEPTION = Text(
    "[ERROR] 앞에 다른 글자가 있습니다. 예외 객체나 머리말 없이 메시지만 출력해주세요.",
    "Something stands before [ERROR]. Print the message alone, not the exception.",
)
FOREIGN_MESSAGE = Text(
    "숫자로 바꾸다 난 예외의 메시지를 그대로 출력합니다. [ERROR] 메시지로 바꿔주세요.",
    "This is the conversion's own message. Turn it into one that starts with [ERROR].",
)
ON_STDERR = Text(
    "오류 메시지가 표준 오류로 나갑니다. 표준 출력으로 출력해주세요.",
    "The error went to standard error. Print it on standard output.",
)
UNCAUGHT = Text(
    "예외를 잡지 않아서 프로그램이 끝났습니다. 예외를 잡아 메시지를 출력하고 다시"
    " 입력받아 주세요.",
    "Nothing catches this exception. Catch it, print its message, and read again.",
)
ONLY_ONCE = Text(
    "잘못된 입력을 한 번만 견딥니다. 올바른 값이 올 때까지 반복해주세요.",
    "It survives only one bad answer. Read in a loop, until an answer is good.",
)
NO_LOOP = Text(
    "오류를 출력한 뒤 같은 질문으로 돌아가지 않습니다. 올바른 값이 올 때까지"
    " 반복해주세요.",
    "After the error it does not go back to the question. Read in a loop, until an"
    " answer is good.",
)
