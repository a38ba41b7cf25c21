"""The likely causes, in words. `causes.py` says when each one is given."""

from ....terminal.text import Text

EARLY_RESULT = Text(
    "게임이 끝나기 전에 결과를 출력합니다. 다 건넜거나 Q를 받았을 때만 출력해주세요.",
    "The result comes before the game is over. Print it only after a crossing or Q.",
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
    "이전 시도의 칸이 지도에 남아 있습니다. R을 받으면 지도를 비우고 첫 칸으로"
    " 돌아가주세요.",
    "Cells of the last attempt remain. Empty the map at R, and go back to the first"
    " step.",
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
    "칸마다 수를 한 번만 뽑고, 1이면 U, 0이면 D로 만들어주세요.",
    "Draw one number a step, and make 1 a U and 0 a D.",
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
    "이동한 횟수만 보고 게임을 끝내는 것 같습니다. 마지막 이동이 O인지도 확인해주세요.",
    "The number of moves alone seems to end the game. See that the last move was safe"
    " too.",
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
    "Console.close() 뒤에 또 입력을 받으려 합니다. close는 결과를 출력한 뒤에 한 번만"
    " 호출해주세요.",
    "It asks after Console.close(). Close only once, after the result.",
)
INDEX = Text(
    "없는 칸을 읽으려다 예외가 났습니다. 오류 출력에 나온 줄의 인덱스를 확인해주세요.",
    "It read past the end of a list. Check the index on the line that the trace names.",
)
NO_RESULT = Text(
    "결과를 출력하지 않고 끝납니다. 이 분기에서도 '{}'부터 결과를 출력해주세요.",
    "This branch ends the program with no result. The next line to print is '{}'.",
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
THREW = Text(
    "{}에서 예외가 나서 프로그램이 끝났습니다: {}",
    "An exception at {} ended the program: {}",
)
HINTS = {
    "not utf-8": Text(
        "{}: UTF-8이 아닌 소스 파일이 있어서 Python이 읽지 못합니다. 이 파일과 여기서"
        " 불러오는 파일을 UTF-8로 저장해주세요.",
        "{}: Python cannot read this file, or one that it imports, because of its"
        " encoding. Open that file, and save it as UTF-8.",
    ),
    "hides a module": Text(
        "{} 파일이 이름이 같은 Python 표준 모듈을 가려서 예외가 납니다. 이 파일의"
        " 이름을 바꿔주세요.",
        "{} hides Python's own module of the same name, so the program crashes. Please"
        " rename this file.",
    ),
}
SWALLOWED = Text(
    "{}에서 예외가 났는데 catch가 삼켰습니다. 이 예외부터 고쳐주세요: {}",
    "An exception at {} was caught as if it were a bad answer. Mend it first: {}",
)
RAN_ON = Text(
    "{}의 readLine은 답을 기다리지 않고 바로 돌아오는데, 그 아래 코드가 답 없이 이어서"
    " 실행됩니다. 답이 필요한 일은 그 콜백 안으로 옮기고, 물은 뒤에는 return해주세요.",
    "readLine at {} returns at once, and the code goes on without the answer. Move"
    " what needs the answer into its callback, and return after asking.",
)
IN_THE_CALLBACK = Text(
    "{} {}에 있는 readLine의 콜백에서 이어가면 됩니다.",
    "{} Go on from the callback of readLine at {}.",
)
PRINT_NEXT = Text(
    "여기서 더 하는 일이 없습니다. 다음에 출력할 줄은 '{}'입니다.",
    "It does nothing more from here. The next line to print is '{}'.",
)
READ_NEXT = Text(
    "질문만 하고 끝납니다. 다음에는 '{}'의 답을 읽어주세요.",
    "It asks and does no more. Next, read the answer to '{}'.",
)
STUCK = Text(
    "입력을 읽지 않고 {} 근처에서 계속 실행 중입니다. 끝나지 않는 반복문이나 대기가"
    " 있는지 확인해주세요.",
    "It keeps running at {}, and reads nothing. Look there for a loop or a wait that"
    " never ends.",
)
OUT_OF_ROOM = Text(
    "메모리나 호출 스택이 바닥났습니다. 끝나지 않는 반복문이나 재귀 호출이 있는지"
    " 확인해주세요.",
    "It ran out of memory or of stack. Look for a loop or a recursion that never ends.",
)
REFUSES_GOOD = Text(
    "올바른 입력인 '{}'에 오류를 출력합니다. 이 질문의 검증 조건을 확인해주세요.",
    "It prints an error at '{}', which is a good answer. Check how this question"
    " validates.",
)
NO_GREETING = Text(
    "시작 문구를 출력하지 않습니다. 길이를 묻기 전에 '{}'를 출력해주세요.",
    "It never greets. Print '{}' before asking for the length.",
)
LATE_GREETING = Text(
    "시작 문구가 길이를 읽은 뒤에야 나옵니다. 길이를 묻기 전으로 옮겨주세요.",
    "The greeting comes only after the length is read. Move it before that question.",
)
OTHER_GREETING = Text(
    "시작 문구 자리에 다른 문장이 있습니다. '{}'를 그대로 출력해주세요.",
    "Another sentence stands in place of the greeting. Print exactly '{}'.",
)
FALLING_MAP = Text(
    "떨어졌을 때는 지도를 건너뜁니다. 재시도를 묻기 전에 X가 있는 지도를 출력해주세요.",
    "The map is skipped at a fall. Print it, with its X, before the retry question.",
)
NO_MAP = Text(
    "이동한 뒤에 [ O ] 모양의 지도가 나오지 않습니다. 다음 질문 전에 두 줄을"
    " 출력해주세요.",
    "No map such as [ O ] follows the move. Print its two rows before the next"
    " question.",
)
ONE_ROW = Text(
    "지도가 한 줄뿐입니다. 위 줄과 아래 줄을 각각 한 줄로 출력해주세요.",
    "The map has only one line. Print the upper and the lower row, each on its own.",
)
MARK_COUNT = Text(
    "지도에 O와 X가 {}개 있는데, 이번 시도의 이동은 {}번입니다. 이번 시도의 이동마다"
    " 하나씩만 표시해주세요.",
    "Marks in the map: {}. Moves in this attempt: {}. Draw one mark for each of those"
    " moves, and no other.",
)
NO_RESULT_MAP = Text(
    "결과 제목 아래에 지도가 없습니다. 제목과 성공 여부 사이에 마지막 지도를"
    " 출력해주세요.",
    "There is no map under the heading. Print the last one between the heading and"
    " the outcome.",
)
EARLIER_MAP = Text(
    "결과에 앞선 시도의 지도가 나옵니다. 가장 멀리 간 시도가 아니라 마지막 시도를"
    " 보여주세요.",
    "The result shows the map of an earlier attempt. Show the last attempt, even if"
    " another got further.",
)
WHOLE_BRIDGE = Text(
    "결과에 걸어간 길이 아니라 다리 전체가 나옵니다. 마지막 이동 뒤의 지도를 그대로"
    " 출력해주세요.",
    "The result draws the whole bridge, and not the path. Print the same map as after"
    " the last move.",
)
RESULT_LINE = Text(
    "결과에 '{}' 줄이 없거나 글자가 다릅니다. 띄어쓰기까지 똑같이, 한 줄로"
    " 출력해주세요.",
    "The result lacks the line '{}', or spells it differently. Print it exactly, on a"
    " line of its own.",
)
RESULT_TWICE = Text(
    "결과를 출력하는 코드가 한 게임에서 두 번 실행됩니다. 호출하는 곳을 하나만"
    " 남겨주세요.",
    "The code that prints the result runs twice in one game. Leave one call of it.",
)
QUIT_AS_WIN = Text(
    "떨어진 뒤 Q로 끝냈는데 성공이라고 합니다. 끝까지 건넜을 때만 성공으로 정해주세요.",
    "It calls a fall and Q a success. Make it one only when the bridge is crossed.",
)
WIN_AS_LOSS = Text(
    "다 건넜는데 실패라고 합니다. 건넌 순간에 성공 여부를 바꾸는지 확인해주세요.",
    "It calls a crossing a failure. See that the outcome is set when the bridge is"
    " crossed.",
)
QUIT_PLAYS_ON = Text(
    "Q를 받아도 게임이 끝나지 않고 다시 질문합니다. Q이면 반복을 빠져나와 결과를"
    " 출력해주세요.",
    "Q does not end the game: it asks again. At Q, leave the loop and print the"
    " result.",
)
RETRY_FROM_SCRATCH = Text(
    "R을 받으면 길이부터 다시 묻습니다. 다리는 그대로 두고 이동부터 다시 받아주세요.",
    "R starts the whole game again, from the length. Keep the bridge, and ask for a"
    " move.",
)
RETRY_ENDS = Text(
    "R을 받은 뒤 이동을 읽지 않고 결과를 출력합니다. R이면 종료 상태를 되돌리고"
    " 이동부터 다시 받아주세요.",
    "After R it prints the result without reading a move. At R, clear whatever ends"
    " the game, and ask for a move.",
)
FALL_UNHEEDED = Text(
    "떨어졌는데 재시도를 묻지 않습니다. X가 나오면 이동을 멈추고 재시도 질문으로"
    " 가주세요.",
    "It does not ask about a retry after this fall. At an X, stop the moves and go to"
    " the retry question.",
)
SAME_QUESTION = Text(
    "올바른 답을 받고도 같은 질문을 되풀이합니다. 답을 받은 뒤 다음 단계로 넘어가는지"
    " 확인해주세요.",
    "It asks the same question again after a good answer. See that a good answer"
    " leaves the loop.",
)

# Behind a bad answer that was not refused properly.
LINGERS = Text(
    "잘못된 입력이 없으면 같은 상황에서도 정상입니다. 검증한 뒤에 상태를 바꾸는지,"
    " 다시 읽은 값을 쓰는지, 재귀 호출 뒤에 코드가 이어지지 않는지 확인해주세요.",
    "The same situation is right without a bad answer. Validate before changing any"
    " state, use the answer that was read again, and return after a recursive call.",
)
RANGE = Text(
    "3보다 작은 수와 20보다 큰 수를 모두 거르는지, 조건의 부등호와 두 조건을 잇는"
    " 방법을 확인해주세요.",
    "The test of the range lets this through. Check both bounds, and how they are"
    " joined.",
)
FRACTION = Text(
    "숫자로 바꾸는 함수가 소수를 그대로 받거나 소수점 아래를 버립니다. 바꾸기 전에"
    " 입력이 숫자로만 되어 있는지 확인해주세요.",
    "The conversion can take a fraction, or cut it off. Test that the answer is all"
    " digits before converting it.",
)
TRAILING = Text(
    "숫자로 바꾸는 함수가 숫자 뒤의 글자를 무시합니다. 입력 전체를 검사해주세요.",
    "The conversion ignores what follows the digits. Test all of the answer.",
)
EMPTY = Text(
    "빈 줄이 검증을 그냥 통과합니다. 가장 먼저 따로 걸러주세요.",
    "An empty line gets through the validation. Refuse it first.",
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
    "숫자가 아닌 길이를 거르지 않습니다. 범위를 비교하기 전에 숫자인지부터"
    " 확인해주세요.",
    "A length that is no number gets through. Test for a number before testing the"
    " range.",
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
    "빈 줄을 건너뛰거나 말없이 버립니다. 한 줄씩 읽고, 빈 줄에도 오류를 출력해주세요.",
    "It seems to skip an empty line. Read whole lines, and refuse an empty one.",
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
UNCHECKED_SIZE = Text(
    "범위를 확인하기 전에 이 길이로 다리를 만들기 시작하는 것 같습니다. 3부터 20"
    " 사이인지 먼저 검증해주세요.",
    "It seems to start on a bridge of this length before any test of the range."
    " Validate 3 to 20 first.",
)
UNVALIDATED = Text(
    "이 입력을 받으면 {}에서 예외가 납니다({}). 입력을 쓰기 전에 검증해주세요. 그 줄이"
    " 검증이나 오류 처리의 일부라면 그 줄을 고쳐주세요.",
    "This answer makes it throw at {} ({}). Validate the answer before using it or, if"
    " that line is part of refusing it, mend the line.",
)
NO_VALIDATION = Text(
    "이 질문의 답을 검증하지 않고 그대로 씁니다. {}만 받아들여주세요.",
    "The answer to this question is not validated. Accept only {}.",
)
NO_PREFIX = Text(
    "오류 메시지가 [ERROR]로 시작하지 않습니다. 이 메시지 앞에 [ERROR]를 붙여주세요.",
    "The message does not start with [ERROR]. Put that before it.",
)
NO_MESSAGE = Text(
    "잘못된 입력을 아무 말 없이 버립니다. 다시 묻기 전에 [ERROR] 메시지를"
    " 출력해주세요.",
    "It drops the bad answer without a word. Print an [ERROR] line before asking"
    " again.",
)
GOES_ON = Text(
    "오류를 출력하고도 다시 입력받지 않고 다음 단계로 넘어갑니다. 올바른 값이 올"
    " 때까지 이 질문에 머물러주세요.",
    "It prints the error and then goes on to the next step. Stay at this question"
    " until an answer is good.",
)
RESUMES = Text(
    "다시 읽은 올바른 답 대신 앞의 잘못된 입력으로 진행하는 것 같습니다. 재귀 호출로"
    " 다시 읽는다면 그 결과를 바로 return해주세요.",
    "It seems to go on with the bad answer, and not the one read again. If a"
    " recursive call reads again, return its result at once.",
)
STAYS_DEAF = Text(
    "잘못된 입력이 한 번 들어오면 올바른 답도 거부합니다. 앞의 입력이나 오류 표시가"
    " 남아 있는지 확인해주세요.",
    "After one bad answer it refuses a good one too. See that neither the old answer"
    " nor an error flag is kept.",
)
FALLS_THROUGH = Text(
    "{}에서 다시 물은 뒤에도 잘못된 입력을 가지고 그 아래 코드가 이어서 실행됩니다."
    " 다시 묻는 곳에서 return해주세요.",
    "After it asks again at {}, the code below runs on with the bad answer. Return"
    " where it asks again.",
)
