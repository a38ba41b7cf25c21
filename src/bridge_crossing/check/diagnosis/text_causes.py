"""Chooses the likely cause of a map, a result or a mark that is there but wrong."""

import re
from itertools import filterfalse

from ...terminal.text import Text
from ..play.contract import SENTENCES, LineKind, Rows
from ..play.judge.compare import Symptom, attempts_in, inexact_kinds
from ..play.judge.survey import BEYOND_LUCK
from ..play.played import Finding
from ..play.turn import Game, Turn
from ..results.ids import RuleId
from ..text.excerpts import short_name
from .record import Clues, Diagnosis, diagnosis
from .searches import (
    count_growth,
    count_start,
    lanes,
    new_game,
    retry,
    row_choice,
    separators,
    small_mark,
    step_comparison,
    wording,
)
from .traced import (
    as_seen,
    bad_answer_read,
    decision,
    guard,
    result_calls,
    view_call,
)

_BOTH_ALIKE = diagnosis(
    "U와 D 모두 {}가 나옵니다. 입력한 이동을 다리의 현재 칸과 비교해서, 같으면 O,"
    " 다르면 X로 정해주세요.",
    "U and D both give {}. Compare the move with the bridge: it is O if it equals the"
    " bridge's letter at this step, and X if not.",
    step_comparison,
)
_NEVER_FALLS = diagnosis(
    "이 칸에서 {}를 골라 {}판 넘게 해보았지만 한 번도 X가 나오지 않았습니다. 이 칸을"
    " 만드는 코드와, 이동을 이 칸과 비교하는 코드를 확인해주세요.",
    "The move {} never fell on this step, in over {} games. Check how the step is made,"
    " and how a move is compared with it.",
    step_comparison,
    lanes,
)
_MARKS = diagnosis(
    "지도의 표시가 다른 글자입니다. 영문 대문자 O와 X를 써주세요.",
    "The map is marked with other characters. Use a capital O and X.",
    small_mark,
    as_seen,
)
_SPACES = diagnosis(
    "지도의 공백이나 구분 기호가 다릅니다. 칸은 ' | '로 잇고 '[ '와 ' ]'로 감싸주세요."
    " 빈칸은 공백 하나입니다.",
    "The map's spaces or separators differ. Join the cells with ' | ', between '[ ' and"
    " ' ]'. An empty cell is one space.",
    separators,
    as_seen,
)
_ROWS = diagnosis(
    "지도의 표시가 다른 자리에 있습니다. O와 X는 사용자가 고른 줄(U는 위, D는 아래)에"
    " 표시하고, 위 줄을 먼저 출력해주세요.",
    "A mark is in the wrong place. It goes in the row that the player chose (U is the"
    " upper), and the upper row comes first.",
    row_choice,
    as_seen,
)
_ONE_ROW = diagnosis(
    "지도가 한 줄뿐입니다. 위 줄과 아래 줄을 각각 한 줄로 출력해주세요.",
    "The map has only one line. Print the upper and the lower row, each on its own.",
)
_MARK_COUNT = diagnosis(
    "지도에는 O와 X가 {}개 있는데, 이번 시도의 이동은 {}번입니다. 이번 시도의 이동마다"
    " 하나씩만 표시해주세요.",
    "The map shows {} mark(s) after {} move(s) in this attempt. Draw one mark for each"
    " of those moves, and no other.",
)
_EARLIER_MAP = diagnosis(
    "결과에 앞선 시도의 지도가 나옵니다. 앞선 시도가 더 멀리 갔더라도 마지막 시도의"
    " 지도를 출력해주세요.",
    "The result shows the map of an earlier attempt. Show the last attempt, even if"
    " another got further.",
)
_RESULT_LINE = diagnosis(
    "결과에 '{}' 형식의 줄이 없습니다. 띄어쓰기까지 이 형식과 똑같이, 한 줄로"
    " 출력해주세요.",
    "The result lacks a line of the form '{}'. Print it on a line of its own, with"
    " exactly those words and spaces.",
    wording,
    as_seen,
)
_NO_VALUE = diagnosis(
    "결과의 '{}' 뒤에 알맞은 값 대신 '{}' 값이 나옵니다. 출력하는 함수에 그 값을"
    " 넘겨주는지, 이름이 맞는지 확인해주세요.",
    "After '{}' the result has '{}' in place of its value. Check that the value is"
    " passed to the function that prints it, and under the right name.",
    as_seen,
    view_call,
)
_WRONG_OUTCOME = diagnosis(
    "이 게임의 결과는 '{}'인데 프로그램이 다르게 출력합니다. 끝까지 건넜을 때만"
    " '성공'을, Q로 끝냈을 때는 '실패'를 출력해주세요.",
    "The outcome of this game is '{}'. Print '성공' when the bridge is crossed, and"
    " '실패' when the player quits.",
    guard,
    as_seen,
    view_call,
)
_OUTCOME_AFTER_RETRY = diagnosis(
    "재시도한 게임에서만 성공 여부가 틀립니다. R을 받으면 앞선 시도의 실패 표시도"
    " 되돌려주세요.",
    "The outcome is wrong only after a retry. At R, also reset whatever remembers the"
    " fall.",
    retry,
    decision,
)
_OUTCOME_TWICE = diagnosis(
    "프로그램이 결과에 성공 여부를 두 번 출력합니다. '성공'과 '실패' 중 하나만"
    " 출력해주세요. if에서 하나를 출력했다면 바로 return하면 됩니다.",
    "The result gives the outcome twice. Print only one of '성공' and '실패': if an if"
    " prints one, return there.",
)
_RESULT_TWICE = diagnosis(
    "프로그램이 한 게임에서 결과를 여러 번 출력합니다. 결과를 출력하는 호출은 한 번만"
    " 실행되게 해주세요.{}",
    "The program prints the result more than once. Let only one call print it.{}",
    result_calls,
    decision,
)
_OF_RECURSION = Text(
    " 재시도가 재귀 호출이라면 호출이 돌아올 때마다 출력될 수 있습니다.",
    " If a retry is a recursive call, each call may print the result as it returns.",
)
_FROM_ZERO = diagnosis(
    "프로그램이 시도 횟수를 0부터 세는 것 같습니다. 첫 시도를 1로 세어주세요.",
    "The count of attempts seems to start at 0. Count the first attempt as 1.",
    count_start,
    count_growth,
)
_NOT_COUNTED = diagnosis(
    "재시도해도 시도 횟수가 1로 나옵니다. 횟수를 BridgeGame에 두고 retry에서 1씩 늘린"
    " 뒤, 결과에 그 값을 출력해주세요. 재시도할 때 횟수까지 초기화하면 안 됩니다.",
    "The count of attempts is still 1 after a retry. Keep the count in BridgeGame, add"
    " 1 to it in retry, and print it in the result. A retry must not reset it.",
    retry,
)
_COUNT_IS_LOST = diagnosis(
    "횟수를 늘리는 코드가 있는데도, 재시도한 뒤에 시도 횟수가 1로 나옵니다. R을 받으면"
    " 그 코드가 실행되는지, 재시도할 때 BridgeGame을 새로 만들거나 횟수를 되돌리지는"
    " 않는지 확인해주세요.",
    "The count of attempts is still 1 after a retry, though there is code that adds to"
    " it. Check that R runs that code, and that a retry neither makes a new BridgeGame"
    " nor resets the count.",
    count_growth,
    new_game,
    count_start,
)
_COUNTS_BAD_ANSWERS = diagnosis(
    "잘못된 입력이 있을 때만 시도 횟수가 틀립니다. 입력을 검증한 뒤에 횟수를"
    " 늘려주세요.",
    "The count of attempts is wrong only after a bad answer. Validate first, and then"
    " count.",
    count_growth,
    bad_answer_read,
)
_COUNTS_MORE = diagnosis(
    "프로그램이 시도 횟수를 실제보다 많이 셉니다. 1에서 시작해 R을 받았을 때만"
    " 늘려주세요.",
    "The program counts too many attempts. Start at 1, and add 1 only at R.",
    count_growth,
    count_start,
)
# A count that is too low has many causes, so only its lines are given.
_COUNTS_FEWER = Diagnosis(None, [count_growth, count_start])
# This matches a line whose words are right, but whose value is such as `undefined`.
_WRONG_VALUE = r"(?m)^(게임 성공 여부:|총 시도한 횟수:) ([A-Za-z\[].*)"
_RESULT_LINES = {
    LineKind.HEADING: "최종 게임 결과",
    LineKind.OUTCOME: Text(
        "게임 성공 여부: (성공 또는 실패)", "게임 성공 여부: (성공 or 실패)"
    ),
    LineKind.ATTEMPTS: Text("총 시도한 횟수: (횟수)", "총 시도한 횟수: (the count)"),
}


def cause_of_wrong_text(finding: Finding, clues: Clues) -> Diagnosis | None:
    (rule, symptom, turn), game, trace, _ = finding
    if rule is RuleId.ONE_SAFE_PANEL:
        if symptom is Symptom.MISSING:
            return _NEVER_FALLS.format(turn.answer, BEYOND_LUCK)
        return _BOTH_ALIKE.format("X" if turn.due.fallen else "O")
    if symptom is not Symptom.WRONG:
        return None
    if rule is RuleId.MAP:
        # Rows that have changed places are both due, so neither is astray.
        wrong_row = next(filterfalse(turn.due.rows.__contains__, turn.map), turn.map[0])
        return _cause_of_wrong_map(turn.map, turn).at(trace.print_of(wrong_row))
    if rule is RuleId.RESULT_MAP:
        # The maps of the game itself are right, so only the result's code is shown.
        return Diagnosis(
            _cause_of_wrong_result_map(turn, game).cause,
            [as_seen],
            trace.print_of(SENTENCES[LineKind.HEADING]),
        )
    if rule is RuleId.ATTEMPTS:
        return _cause_of_wrong_count(turn, clues)
    return _cause_of_wrong_result(rule, turn)


def _cause_of_wrong_result(rule: RuleId, turn: Turn) -> Diagnosis | None:
    result, has_retried = turn.reply.result, turn.due.attempts > 1
    if rule is RuleId.RESULT_TEXT:
        kind = inexact_kinds(result)[0]
        if found := re.search(_WRONG_VALUE, "\n".join(result.texts(kind))):
            return _NO_VALUE.format(found[1], short_name(found[2]))
        return _RESULT_LINE.format(_RESULT_LINES[kind])
    if rule is RuleId.OUTCOME:
        if has_retried and not turn.due.fallen:
            return _OUTCOME_AFTER_RETRY
        return _WRONG_OUTCOME.format(turn.due.outcome)
    if rule is RuleId.RESULT_ONCE:
        if result.kinds.count(LineKind.HEADING) < 2:
            return _OUTCOME_TWICE
        return _RESULT_TWICE.format(_OF_RECURSION if has_retried else "")
    return None


def _cause_of_wrong_result_map(turn: Turn, game: Game) -> Diagnosis:
    rows = tuple(turn.reply.result.rows[:2])
    for earlier in game.turns:
        if earlier.due.attempts < turn.due.attempts and earlier.due.last_map == rows:
            return _EARLIER_MAP
    return _cause_of_wrong_map(rows, turn)


def _cause_of_wrong_map(rows: Rows, turn: Turn) -> Diagnosis:
    drawn, right = "\n".join(rows), "\n".join(turn.due.rows)
    shown, moves = len(re.findall("[OXox0]", drawn)), len(turn.due.path)
    if drawn.upper().replace("0", "O") == right:
        return _MARKS
    if drawn.replace(" ", "") == right.replace(" ", ""):
        return _SPACES
    if sorted(drawn) == sorted(right):
        return _ROWS
    if len(rows) == 1:
        return _ONE_ROW
    if shown != moves:
        return _MARK_COUNT.format(shown, moves)
    is_marked_rightly = re.sub("[^OX\n]", "", drawn) == re.sub("[^OX\n]", "", right)
    return _SPACES if is_marked_rightly else Diagnosis(None)


def _cause_of_wrong_count(turn: Turn, clues: Clues) -> Diagnosis:
    printed, right = int(attempts_in(turn.reply)[0]), turn.due.attempts
    if not turn.is_clean:
        return _COUNTS_BAD_ANSWERS
    if (printed, right) == (0, 1):
        return _FROM_ZERO
    if printed == 1 and right < 10:  # From 10 on, the second digit may be lost.
        return _COUNT_IS_LOST if count_growth(clues) else _NOT_COUNTED
    return _COUNTS_MORE if printed > right else _COUNTS_FEWER
