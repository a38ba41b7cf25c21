"""The likely causes of failures, in words.

Each says what the program does, and then what to change. `causes.py` and
`refusal_causes.py` choose among them.
"""

from ....terminal.text import Text

# The program stops, crashes or hangs.
ENDS_BEFORE = Text(
    "프로그램이 여기서 끝납니다. 이어서 출력할 것은 {}입니다.",
    "The program ends here, before it prints {}.",
)
NO_RESULT = Text(
    "프로그램이 '최종 게임 결과'를 출력하지 않고 여기서 끝납니다. 이 경우에도"
    " OutputView로 결과를 출력해주세요.",
    "The program ends here, before it prints '최종 게임 결과'. Have OutputView print"
    " the result in this case too.",
)
THE_MAP = Text("지도", "the map")
ENDS_UNREAD = Text(
    "프로그램이 질문만 하고 끝납니다. 이어서 그 답을 읽어주세요.",
    "The program asks, and then ends without reading the answer.",
)
THREW = Text(
    "{}에서 예외가 나서 프로그램이 끝났습니다({}). 이 줄부터 확인해주세요.",
    "An exception at {} ended the program ({}). Start by looking at that line.",
)
SWALLOWED = Text(
    "{}에서 예외가 났는데({}) 프로그램이 그 예외를 잡고 넘어갑니다. 이 예외가 나지"
    " 않도록 먼저 고쳐주세요.",
    "The program catches an exception of its own making, from {} ({}). Fix what causes"
    " that exception first.",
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
RAN_ON = Text(
    "{}의 readLine은 답을 기다리지 않고 바로 반환되는데, 프로그램이 답 없이 다음 코드를"
    " 실행합니다. 답이 필요한 일은 콜백 안으로 옮기고, 질문한 뒤에는 return해주세요.",
    "The readLine at {} returns at once, and the program goes on without the answer."
    " Move what needs the answer into the callback, and return after asking.",
)
ASKS_AFTER_CLOSE = Text(
    "프로그램이 Console.close() 뒤에 또 입력을 받으려 합니다. close는 결과를 출력한"
    " 뒤에 한 번만 호출하고, 그 뒤에는 질문하지 말아주세요.",
    "The program asks a question after Console.close(). Close only once, after the"
    " result, and ask nothing after that.",
)
OUT_OF_ROOM = Text(
    "프로그램이 메모리나 호출 스택을 다 썼습니다. 끝나지 않는 반복문이나 재귀 호출이"
    " 있는지 확인해주세요.",
    "The program ran out of memory or of stack. Look for a loop or a recursive call"
    " that never ends.",
)
STUCK = Text(
    "프로그램이 입력을 읽지 않고 {} 근처에서 계속 실행 중입니다. 끝나지 않는"
    " 반복문이나 대기가 있는지 확인해주세요.",
    "The program keeps running at {}, and reads nothing. Look there for a loop or a"
    " wait that never ends.",
)
FLOOD = Text(
    "프로그램이 입력을 새로 읽지 않고 계속 출력합니다. 반복문 안에서 입력을 다시"
    " 읽는지 확인해주세요.",
    "The program keeps printing without reading a new answer. Check that the loop reads"
    " again each time round.",
)

# The greeting and the questions.
NO_GREETING = Text(
    "프로그램이 시작 문구를 출력하지 않거나 다르게 출력합니다. 길이를 묻기 전에 이"
    " 문장을 그대로 출력해주세요: '{}'",
    "The program leaves out the greeting, or words it differently. Before it asks for"
    " the length, print exactly '{}'",
)
LATE_GREETING = Text(
    "프로그램이 길이를 읽은 뒤에야 시작 문구를 출력합니다. 시작 문구를 길이 질문"
    " 앞으로 옮겨주세요.",
    "The program greets only after the length is read. Move the greeting before that"
    " question.",
)
NOT_ASKED = Text(
    "프로그램이 질문 없이 입력을 읽거나, 질문 문구가 많이 다릅니다. 읽기 전에 이"
    " 문장을 출력해주세요: '{}'",
    "The program reads without asking, or words the question too differently. Before it"
    " reads, print '{}'",
)
MAYBE_NOT_ASKED = Text(
    "프로그램이 질문 없이 입력을 기다리거나 멈춘 것 같습니다. 느릴 뿐이라면"
    " --timeout을 늘려주세요.",
    "The program reads without asking, or is stuck. If it is just slow, raise"
    " --timeout.",
)
SAME_QUESTION = Text(
    "프로그램이 올바른 답을 받고도 같은 질문을 되풀이합니다. 답을 받으면 다음 단계로"
    " 넘어가는지 확인해주세요.",
    "The program asks the same question again after a good answer. Check that a good"
    " answer leads on to the next part of the game.",
)
REFUSES_GOOD = Text(
    "프로그램이 올바른 입력('{}')에 오류를 출력합니다. 이 질문의 검증 조건을"
    " 확인해주세요. 받아야 하는 값은 {}입니다.",
    "The program prints an error at '{}', which is a good answer. Check this question's"
    " validation: it must accept {}.",
)
GOOD_LENGTHS = Text("3부터 20까지(3과 20 포함)", "3 to 20, with both 3 and 20")

# The bridge.
WRONG_NUMBERS = Text(
    "게임의 O와 X가 뽑은 수와 맞지 않습니다. 칸마다 수를 한 번만 뽑아서, 1이면 U, 0이면"
    " D로 만들어주세요.",
    "The game's O and X do not follow the numbers that it drew. Draw one number a step,"
    " and make 1 a U and 0 a D.",
)
BOTH_ALIKE = Text(
    "U와 D 모두 {}가 나옵니다. 입력한 이동을 다리의 현재 칸과 비교해서, 같으면 O,"
    " 다르면 X로 정해주세요.",
    "U and D both give {}. Compare the move with the bridge: it is O if it equals the"
    " bridge's letter at this step, and X if not.",
)
NEVER_FALLS = Text(
    "이 칸에서 {}를 골라 {}판 넘게 해보았지만 한 번도 X가 나오지 않았습니다. 이 칸을"
    " 만드는 코드와, 이동을 이 칸과 비교하는 코드를 확인해주세요.",
    "The move {} never fell on this step, in over {} games. Check how the step is made,"
    " and how a move is compared with it.",
)
SAME_EVERY_GAME = Text(
    "프로그램이 게임마다 같은 다리를 만듭니다. 고정된 다리나 시드를 지우고, 칸마다"
    " 무작위로 뽑아주세요.",
    "The program makes the same bridge in every game. Remove any fixed bridge or seed,"
    " and draw each step at random.",
)
SAME_EVERY_STEP = Text(
    "다리의 모든 칸에서 같은 쪽이 안전합니다. 칸마다 수를 새로 뽑는지, 0과 1이 모두"
    " 나올 수 있는지, 그 수를 문자열과 비교하지는 않는지 확인해주세요.",
    "The same lane is safe at every step. Check that each step draws a new number, that"
    " both 0 and 1 can come, and that the number is not compared with a string.",
)
TOO_SHORT = Text(
    "{1}칸 중 {0}칸만 건넜는데 프로그램이 결과를 출력합니다. 마지막 칸까지 이동을"
    " 반복하는지, 다리의 길이가 입력과 같은지 확인해주세요.",
    "The program prints the result after {} of {} steps. Check that it repeats the move"
    " up to the last step, and that the bridge is as long as was asked.",
)
TOO_LONG = Text(
    "마지막 칸을 건넌 뒤에도 프로그램이 이동을 묻습니다. 다 건넜는지 확인하는 조건과"
    " 다리의 길이를 확인해주세요.",
    "The program asks for another move after the last step. Check how it tells that the"
    " bridge is crossed, and that the bridge is not too long.",
)

# The map.
NO_MAP = Text(
    "프로그램이 이 이동 뒤에 지도를 출력하지 않습니다. 게임이 끝났는지 판단하거나 다음"
    " 질문을 하기 전에 지도부터 출력해주세요.",
    "The program prints no map after this move. Print the map before it tests whether"
    " the game is over, and before the next question.",
)
MARKS = Text(
    "지도의 표시가 다른 글자입니다. 영문 대문자 O와 X를 써주세요.",
    "The map is marked with other characters. Use a capital O and X.",
)
SPACES = Text(
    "지도의 공백이나 구분 기호가 다릅니다. 칸은 ' | '로 잇고 '[ '와 ' ]'로 감싸주세요."
    " 빈칸은 공백 하나입니다.",
    "The map's spaces or separators differ. Join the cells with ' | ', between '[ ' and"
    " ' ]'. An empty cell is one space.",
)
ROWS = Text(
    "지도의 표시가 다른 자리에 있습니다. O와 X는 사용자가 고른 줄(U는 위, D는 아래)에"
    " 표시하고, 위 줄을 먼저 출력해주세요.",
    "A mark is in the wrong place. It goes in the row that the player chose (U is the"
    " upper), and the upper row comes first.",
)
ONE_ROW = Text(
    "지도가 한 줄뿐입니다. 위 줄과 아래 줄을 각각 한 줄로 출력해주세요.",
    "The map has only one line. Print the upper and the lower row, each on its own.",
)
MARK_COUNT = Text(
    "지도에는 O와 X가 {}개 있는데, 이번 시도의 이동은 {}번입니다. 이번 시도의 이동마다"
    " 하나씩만 표시해주세요.",
    "The map shows {} mark(s) after {} move(s) in this attempt. Draw one mark for each"
    " of those moves, and no other.",
)
O_THEN_RETRY = Text(
    "프로그램이 지도에는 O를 표시하고 재시도를 묻습니다. 이동이 성공했는지를 한 번만"
    " 판단해서 지도와 질문에 함께 써주세요.",
    "The program marks the move O, and yet asks about a retry. Decide once whether the"
    " move was safe, and use that for both the map and the question.",
)

# A fall, and what follows it.
FALL_UNHEEDED = Text(
    "X가 나왔는데 프로그램이 재시도를 묻지 않습니다. X가 나오면 이동을 멈추고 재시도"
    " 질문으로 가주세요.",
    "The program does not ask about a retry after this fall. At an X, stop the moves"
    " and go to the retry question.",
)
LAST_STEP = Text(
    "마지막 칸에서 X가 나왔는데 프로그램이 다 건넌 것처럼 처리합니다. 이동한 횟수만"
    " 보지 말고, 마지막 이동이 O인지도 확인해주세요.",
    "The program treats a fall on the last step as the end of the game. The number of"
    " moves alone is not enough: check that the last move was an O too.",
)
RETRY_FROM_SCRATCH = Text(
    "R을 받으면 프로그램이 길이부터 다시 묻습니다. 다리는 그대로 두고 이동부터 다시"
    " 받아주세요.",
    "At R, the program starts the whole game again, from the length. Keep the bridge,"
    " and ask for a move.",
)
RETRY_ENDS = Text(
    "R을 받은 뒤 프로그램이 다리를 건너기도 전에 결과를 출력합니다. R을 받으면 위치와"
    " 종료 상태를 되돌리고 이동부터 다시 받아주세요.",
    "After R, the program prints the result before the bridge is crossed. At R, reset"
    " the position and whatever ends the game, and ask for a move.",
)
MAP_SURVIVES = Text(
    "이전 시도의 칸이 지도에 남아 있습니다. R을 받으면 지도를 비우고 첫 칸으로"
    " 돌아가주세요.",
    "The map still shows cells of the attempt before. Empty the map at R, and go back"
    " to the first step.",
)
STEP_SURVIVES = Text(
    "재시도한 뒤에 프로그램이 이동을 다른 칸과 비교하는 것 같습니다. R을 받으면 위치를"
    " 첫 칸으로 되돌려주세요.",
    "After a retry, the program seems to compare a move with another step. Put the"
    " position back to the first step at R.",
)
NEW_BRIDGE = Text(
    "같은 칸에서 같은 쪽을 골라도 시도마다 결과가 다릅니다. 재시도할 때 다리를 새로"
    " 만들거나 바꾸지 않는지, 위치를 되돌리는지 확인해주세요.",
    "The same move on the same step gives O in one attempt and X in another. Check that"
    " a retry neither makes nor changes the bridge, and that it resets the position.",
)
QUIT_PLAYS_ON = Text(
    "Q를 받아도 프로그램이 결과 없이 다시 질문합니다. Q이면 반복을 빠져나와 결과를"
    " 출력해주세요.",
    "At Q, the program asks again and prints no result. Leave the loop at Q, and print"
    " the result.",
)

# The result, and the end of the program.
RETRY_AFTER_WIN = Text(
    "다리를 다 건넜는데 프로그램이 재시도를 묻습니다. 재시도를 묻기 전에 다 건넜는지"
    " 먼저 확인해주세요.",
    "The program asks about a retry after a crossing. Test whether the bridge is"
    " crossed before printing the retry question.",
)
EARLY_RESULT = Text(
    "게임이 끝나기 전에 프로그램이 결과를 출력합니다. 다 건넜거나 Q를 받았을 때만"
    " 출력해주세요.",
    "The program prints the result before the game is over. Print it only after a"
    " crossing or Q.",
)
RESULT_TWICE = Text(
    "프로그램이 한 게임에서 결과를 여러 번 출력합니다. 결과를 출력하는 호출은 하나만"
    " 남겨주세요. 재시도가 재귀 호출이라면 호출이 돌아올 때마다 출력될 수 있습니다.",
    "The program prints the result more than once. Leave one call that prints it. If a"
    " retry is a recursive call, each call may print the result as it returns.",
)
ASKS_AFTER_RESULT = Text(
    "프로그램이 결과를 출력한 뒤에도 질문합니다. 결과를 출력하면 반복문과 재귀 호출을"
    " 모두 빠져나와주세요.",
    "The program asks another question after the result. Once the result is printed,"
    " leave every loop and recursive call.",
)
NO_RESULT_MAP = Text(
    "프로그램이 결과 제목 아래에 지도를 출력하지 않습니다. 제목과 성공 여부 사이에"
    " 마지막 지도를 출력해주세요.",
    "The program prints no map under the heading. Print the last map between the"
    " heading and the outcome.",
)
EARLIER_MAP = Text(
    "결과에 앞선 시도의 지도가 나옵니다. 앞선 시도가 더 멀리 갔더라도 마지막 시도의"
    " 지도를 출력해주세요.",
    "The result shows the map of an earlier attempt. Show the last attempt, even if"
    " another got further.",
)
RESULT_LINE = Text(
    "결과에 '{}' 형식의 줄이 없습니다. 띄어쓰기까지 이 형식과 똑같이, 한 줄로"
    " 출력해주세요.",
    "The result lacks a line of the form '{}'. Print it on a line of its own, with"
    " exactly those words and spaces.",
)
THE_OUTCOME = Text("(성공 또는 실패)", "(성공 or 실패)")
THE_COUNT = Text("(횟수)", "(the count)")
WRONG_OUTCOME = Text(
    "프로그램이 성공 여부를 반대로 출력합니다. 끝까지 건넜을 때만 '성공'을, Q로"
    " 끝냈을 때는 '실패'를 출력해주세요.",
    "The program prints the wrong outcome. Print '성공' when the bridge is crossed, and"
    " '실패' when the player quits.",
)
FROM_ZERO = Text(
    "프로그램이 시도 횟수를 0부터 세는 것 같습니다. 첫 시도를 1로 세어주세요.",
    "The count of attempts seems to start at 0. Count the first attempt as 1.",
)
NOT_COUNTED = Text(
    "재시도해도 시도 횟수가 1로 나옵니다. 횟수를 BridgeGame에 두고 retry에서 1씩 늘린"
    " 뒤, 결과에 그 값을 출력해주세요. 재시도할 때 횟수까지 초기화하면 안 됩니다.",
    "The count of attempts is still 1 after a retry. Keep the count in BridgeGame, add"
    " 1 to it in retry, and print it in the result. A retry must not reset it.",
)
COUNTS_BAD_ANSWERS = Text(
    "잘못된 입력이 있을 때만 시도 횟수가 틀립니다. 입력을 검증한 뒤에 횟수를"
    " 늘려주세요.",
    "The count of attempts is wrong only after a bad answer. Validate first, and then"
    " count.",
)
COUNTS_MORE = Text(
    "프로그램이 시도 횟수를 실제보다 많이 셉니다. 1에서 시작해 R을 받았을 때만"
    " 늘려주세요.",
    "The program counts too many attempts. Start at 1, and add 1 only at R.",
)
LEFT_OPEN = Text(
    "입력이 열려 있어서 터미널에서는 프로그램이 끝나지 않습니다. 결과를 출력한 뒤"
    " Console.close()를 호출해주세요.",
    "The program leaves its input open, so in a terminal it never ends. Call"
    " Console.close() after the result.",
)
READS_ON = Text(
    "프로그램이 결과를 출력한 뒤에도 입력을 기다립니다. 게임이 끝나면 더 읽지"
    " 말아주세요.",
    "The program waits for input after the result. Read nothing once the game is over.",
)
RUNS_ON = Text(
    "결과를 출력한 뒤에도 프로그램이 끝나지 않습니다. 반복문이나 타이머, 스레드가 아직"
    " 실행 중인지 확인해주세요.",
    "The program does not end after the result. Look for a loop, a timer or a thread"
    " that is left running.",
)

# A bad answer is accepted. Each of these is given that answer.
RANGE = Text(
    "프로그램이 범위 밖의 길이({})를 받아들입니다. 3보다 작은 수와 20보다 큰 수를 모두"
    " 거르는지, 부등호와 두 조건을 잇는 방법을 확인해주세요.",
    "The program accepts the length {}. Check both bounds of the range 3 to 20, and how"
    " the two tests are joined.",
)
NOT_A_NUMBER = Text(
    "프로그램이 정수가 아닌 길이('{}')를 받아들입니다. 숫자로 바꾸기 전에, 입력이 비어"
    " 있지 않고 숫자로만 되어 있는지 확인해주세요.",
    "The program accepts the length '{}'. Before you convert the answer, check that it"
    " is all digits and is not empty.",
)
CASE = Text(
    "프로그램이 소문자('{}')를 받아들입니다. 소문자는 잘못된 입력이니, 대소문자를"
    " 바꾸거나 무시하지 말고 비교해주세요.",
    "The program accepts '{}', but lower case is a bad answer. Compare the answer as it"
    " was typed, and do not ignore case.",
)
CHARACTER_CLASS = Text(
    "프로그램이 잘못된 입력('{}')을 받아들입니다. 정규식의 [ ] 안에서는 |와 쉼표도"
    " 글자이니, 그 안에는 받을 글자만 적어주세요.",
    "The program accepts '{}'. Inside a pattern's [ ], a | or a comma is just another"
    " letter, so put only the two good letters there.",
)
OTHER_LETTERS = Text(
    "프로그램이 잘못된 입력('{}')을 받아들입니다. 이 질문에서는 입력 전체가 {} 중"
    " 하나일 때만 받아주세요.",
    "The program accepts '{}'. At this question, accept the answer only if the whole of"
    " it is one of {}.",
)

# A bad answer gets no proper error line.
WHOLE_EXCEPTION = Text(
    "프로그램이 [ERROR] 앞에 다른 글자를 출력합니다. 예외 객체나 머리말 없이 예외의"
    " 메시지만 출력해주세요.",
    "The program prints something before [ERROR]. Print the exception's message alone,"
    " and not the exception itself or a label.",
)
ON_STDERR = Text(
    "프로그램이 오류 메시지를 표준 오류로 내보냅니다. 예외의 메시지만 표준 출력으로"
    " 출력해주세요.",
    "The program sends the error to standard error. Print the exception's message on"
    " standard output.",
)
NO_PREFIX = Text(
    "프로그램의 오류 메시지가 [ERROR]로 시작하지 않습니다. 메시지 앞에 [ERROR]를"
    " 붙여주세요.",
    "The program's error message does not start with [ERROR]. Put that before it.",
)
EMPTY_MESSAGE = Text(
    "프로그램이 오류 메시지 대신 {} 값을 출력합니다. 예외에 메시지를 넣었는지, 메시지"
    " 상수의 이름이 맞는지 확인해주세요.",
    "The program prints {} in place of an error message. Check that the exception is"
    " given a message, and that the message's name is spelt rightly.",
)
NO_MESSAGE = Text(
    "프로그램이 잘못된 입력에 아무 메시지도 출력하지 않습니다. 다시 묻기 전에"
    " [ERROR]로 시작하는 메시지를 출력해주세요.",
    "The program prints no message at this bad answer. Print a line that starts with"
    " [ERROR] before it asks again.",
)
FOREIGN_MESSAGE = Text(
    "프로그램이 숫자로 바꾸다 난 예외의 메시지를 그대로 출력합니다. 바꾸기 전에"
    " 검증해서, [ERROR]로 시작하는 메시지를 출력해주세요.",
    "The program prints the number conversion's own message. Validate the answer before"
    " converting it, and print a message that starts with [ERROR].",
)
OVERFLOW = Text(
    "이 입력은 숫자로만 되어 있지만 너무 커서 정수로 바꿀 때 예외가 납니다. 그 예외도"
    " 잡아서 [ERROR] 메시지로 바꿔주세요.",
    "This answer is all digits, but too large to become an integer. Catch that"
    " exception too, and turn it into your own [ERROR] message.",
)
NO_DIGIT = Text(
    "빈 줄이나 부호뿐인 입력이 검증을 통과한 뒤, 그 값을 쓸 때 예외가 나는 것 같습니다."
    " 이런 입력도 먼저 걸러서 [ERROR] 메시지를 출력해주세요.",
    "An empty line or a sign alone seems to pass the validation, and then to throw when"
    " it is used. Refuse it first, with your own [ERROR] message.",
)

# The game does not go on rightly after a bad answer.
UNVALIDATED = Text(
    "이 입력을 받으면 {}에서 예외가 납니다({}). 입력을 쓰기 전에 검증해주세요. 그 줄이"
    " 검증이나 오류 처리의 일부라면 그 줄을 고쳐주세요.",
    "This answer makes the program throw at {} ({}). Validate the answer before using"
    " it or, if that line is part of refusing it, fix the line.",
)
UNCAUGHT = Text(
    "프로그램이 잘못된 입력의 예외를 잡지 않아서 끝납니다. 이 질문의 답을 읽는 곳에서"
    " 예외를 잡아 메시지를 출력하고, 다시 입력받아 주세요.",
    "The program ends because nothing catches this exception. Catch it where this"
    " question's answer is read, print its message, and read again.",
)
ONLY_ONCE = Text(
    "잘못된 입력이 두 번 이어지면 프로그램이 끝납니다. 올바른 값이 올 때까지 반복해서"
    " 입력받아 주세요.",
    "The program survives only one bad answer. Keep reading until an answer is good.",
)
NO_LOOP = Text(
    "프로그램이 오류를 출력한 뒤 같은 질문으로 돌아가지 않습니다. 올바른 값이 올 때까지"
    " 반복해서 입력받아 주세요.",
    "After the error, the program does not go back to the question. Keep reading until"
    " an answer is good.",
)
GOES_ON = Text(
    "프로그램이 오류를 출력하고도 다시 입력받지 않고 다음 단계로 넘어갑니다. 올바른"
    " 값이 올 때까지 이 질문을 반복해주세요.",
    "The program prints the error, and then goes on without a new answer. Stay at this"
    " question until an answer is good.",
)
UNCHECKED_SIZE = Text(
    "프로그램이 범위를 확인하기 전에 이 길이로 다리를 만드는 것 같습니다. 3부터 20"
    " 사이인지 먼저 검증해주세요.",
    "The program seems to start on a bridge of this length before it tests the range."
    " Validate 3 to 20 first.",
)
RESUMES = Text(
    "프로그램이 다시 읽은 답 대신 앞의 잘못된 입력으로 진행하는 것 같습니다. 재귀"
    " 호출로 다시 읽는다면 그 결과를 바로 return해주세요.",
    "The program seems to go on with the bad answer, and not the one that it read"
    " again. If a recursive call reads again, return its result at once.",
)
FALLS_THROUGH = Text(
    "프로그램이 {}의 readLine으로 다시 물은 뒤에도 잘못된 입력을 가지고 다음 코드를"
    " 실행합니다. 다시 묻는 곳에서 return해주세요.",
    "The program asks again with the readLine at {}, and then runs on with the bad"
    " answer. Return at the place where it decides to ask again.",
)
STAYS_DEAF = Text(
    "잘못된 입력이 한 번 들어오면 프로그램이 올바른 답도 거부합니다. 앞의 입력이나 오류"
    " 표시가 남아 있는지 확인해주세요.",
    "After one bad answer, the program refuses a good one too. Check that it keeps"
    " neither the old answer nor an error flag.",
)
LINGERS = Text(
    "프로그램이 잘못된 입력을 받은 뒤에만 틀립니다. 검증한 뒤에 상태를 바꾸는지, 다시"
    " 읽은 값을 쓰는지, 재귀 호출 뒤에 코드가 이어지지 않는지 확인해주세요.",
    "The program goes wrong here only after a bad answer. Validate before changing any"
    " state, use the answer that was read again, and return after a recursive call.",
)
