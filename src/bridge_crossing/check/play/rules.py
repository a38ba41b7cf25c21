"""The rules that show in play."""

from dataclasses import dataclass

from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.records import Rule
from .situations import SituationGroup

_NOTHING = SituationGroup(0)
_ENDINGS = SituationGroup.WIN | SituationGroup.QUIT
_BAD_ANSWERS = (
    SituationGroup.BAD_LENGTH | SituationGroup.BAD_MOVE | SituationGroup.BAD_COMMAND
)


@dataclass(frozen=True, eq=False)
class PlayRule(Rule):
    """A rule of play, with what it takes to pass it and to explain its failure."""

    needs: SituationGroup  # The rule passes only if all these situations were seen.
    # If one of these rules fails with the same symptom, this one is not reported.
    special_case_of: tuple[RuleId, ...] = ()
    # If one of these rules fails in any way, this one is not reported.
    follows_from: tuple[RuleId, ...] = ()


def _rule(
    rule_id: RuleId,
    ko: str,
    en: str,
    needs: SituationGroup = _NOTHING,
    **relatives: tuple[RuleId, ...],
) -> PlayRule:
    return PlayRule(rule_id, Text(ko, en), needs, **relatives)


_IN_THE_REPORTS_ORDER = [
    _rule(
        RuleId.GREETING,
        "프로그램은 시작 문구부터 출력해야 합니다.",
        "The program must start with the greeting.",
    ),
    _rule(
        RuleId.LENGTH_QUESTION,
        "다리 길이는 먼저 질문한 뒤에 읽어야 합니다.",
        "The program must ask for the length, and then read it.",
    ),
    _rule(
        RuleId.VALID_LENGTH,
        "3부터 20까지의 길이를 받아들여야 합니다.",
        "The program must accept the lengths 3 to 20.",
        SituationGroup.LENGTH,
    ),
    _rule(
        RuleId.MOVE_QUESTION,
        "이동할 칸은 매번 질문한 뒤에 읽어야 합니다.",
        "The program must ask for each move, and then read it.",
        SituationGroup.WIN,
    ),
    _rule(
        RuleId.MOVE,
        "마지막 이동까지, 이동할 때마다 지도를 출력해야 합니다.",
        "A map must follow every move, the winning one too.",
        SituationGroup.WIN | SituationGroup.RETRY,
    ),
    _rule(
        RuleId.MAP,
        "지도는 고른 칸에 O나 X를 표시한 두 줄이어야 합니다.",
        "The map must be two rows, with O or X in the chosen one.",
        SituationGroup.WIN | SituationGroup.RETRY,
    ),
    _rule(
        RuleId.RETRY_QUESTION,
        "떨어지면 다시 시도할지 질문해야 합니다.",
        "The retry question must follow a fall.",
        SituationGroup.RETRY,
    ),
    _rule(
        RuleId.RETRY,
        "R을 입력하면 게임을 다시 시도해야 합니다.",
        "R must start another attempt.",
        SituationGroup.RETRY,
        special_case_of=(RuleId.MOVE_QUESTION,),
    ),
    _rule(
        RuleId.RETRY_AGAIN,
        "재시도는 몇 번이든 할 수 있어야 합니다.",
        "Later retries must work like the first.",
        SituationGroup.RETRY | SituationGroup.QUIT,
        special_case_of=(RuleId.MOVE_QUESTION, RuleId.RETRY, RuleId.RETRY_QUESTION),
    ),
    _rule(
        RuleId.RETRY_RESET,
        "재시도는 첫 칸에서 빈 지도로 시작해야 합니다.",
        "A retry must start at the first step, with an empty map.",
        SituationGroup.RETRY,
    ),
    _rule(
        RuleId.SAME_BRIDGE,
        "재시도해도 다리는 그대로여야 합니다.",
        "A retry must keep the same bridge.",
        SituationGroup.RETRY,
        follows_from=(RuleId.RETRY_RESET,),
    ),
    _rule(
        RuleId.ONE_SAFE_PANEL,
        "칸마다 위아래 중 한쪽만 안전해야 합니다.",
        "Each step must have exactly one safe panel.",
        SituationGroup.RETRY,
        follows_from=(RuleId.RETRY_RESET,),
    ),
    _rule(
        RuleId.LAST_STEP_FALL,
        "마지막 칸에서 떨어져도 다른 칸과 똑같이 처리해야 합니다.",
        "A fall on the last step must be like any other fall.",
        SituationGroup.RETRY | SituationGroup.QUIT,
        special_case_of=(
            RuleId.MOVE_QUESTION,
            RuleId.RETRY_QUESTION,
            RuleId.RETRY,
            RuleId.RETRY_AGAIN,
            RuleId.QUIT,
            RuleId.OUTCOME,
        ),
    ),
    _rule(
        RuleId.BRIDGE_LENGTH,
        "다리는 입력한 길이와 같아야 합니다.",
        "The bridge must be as long as was asked.",
        SituationGroup.WIN | SituationGroup.CROSSING,
    ),
    _rule(
        RuleId.RANDOM_BRIDGE,
        "게임마다 각 칸을 무작위로 정해야 합니다.",
        "Each game must draw each step at random.",
        SituationGroup.RETRY,
        follows_from=(RuleId.ONE_SAFE_PANEL, RuleId.BRIDGE_NUMBERS),
    ),
    _rule(
        RuleId.BRIDGE_NUMBERS,
        "다리는 뽑은 수를 차례로 따라야 합니다. 1은 위, 0은 아래입니다.",
        "The bridge must follow the generator's numbers: 1 is up, and 0 down.",
        SituationGroup.WIN | SituationGroup.CROSSING,
        follows_from=(RuleId.ONE_SAFE_PANEL,),
    ),
    _rule(
        RuleId.QUIT,
        "Q를 입력하면 결과를 출력하고 끝나야 합니다.",
        "Q must end the game with the result.",
        SituationGroup.QUIT,
    ),
    _rule(
        RuleId.WIN,
        "다 건너면 더 묻지 않고 결과를 출력해야 합니다.",
        "A crossing must give the result, and no more questions.",
        SituationGroup.WIN,
        special_case_of=(RuleId.QUIT, RuleId.MAP),
    ),
    _rule(
        RuleId.RESULT_ONCE,
        "결과는 게임이 끝날 때 한 번만 출력해야 합니다.",
        "The result must come once, at the end.",
        _ENDINGS,
    ),
    _rule(
        RuleId.RESULT_MAP,
        "결과 제목 아래에 마지막 지도를 출력해야 합니다.",
        "The last map must stand under the result heading.",
        _ENDINGS,
        special_case_of=(RuleId.MOVE, RuleId.MAP),
    ),
    _rule(
        RuleId.RESULT_TEXT,
        "결과의 세 문구는 정해진 형식과 같아야 합니다.",
        "The result's three lines must have their exact wording.",
        _ENDINGS,
    ),
    _rule(
        RuleId.OUTCOME,
        "다 건너면 성공, 그만두면 실패로 출력해야 합니다.",
        "A crossing must be a success, and Q a failure.",
        _ENDINGS,
    ),
    _rule(
        RuleId.EXIT,
        "프로그램은 결과를 출력한 뒤 정상 종료해야 합니다.",
        "The program must exit cleanly after the result.",
        _ENDINGS,
    ),
    _rule(
        RuleId.BAD_MOVE,
        "U와 D가 아닌 이동은 거부해야 합니다.",
        "The program must refuse any move but U and D.",
        SituationGroup.BAD_MOVE,
    ),
    _rule(
        RuleId.BAD_COMMAND,
        "R과 Q가 아닌 명령은 거부해야 합니다.",
        "The program must refuse any command but R and Q.",
        SituationGroup.BAD_COMMAND,
    ),
    _rule(
        RuleId.BAD_LENGTH,
        "3~20의 정수가 아닌 길이는 거부해야 합니다.",
        "The program must refuse any length but 3 to 20.",
        SituationGroup.BAD_LENGTH,
    ),
    _rule(
        RuleId.ERROR_LINE,
        "잘못된 입력에는 [ERROR]로 시작하는 줄을 출력해야 합니다.",
        "A bad answer must get a line that starts with [ERROR].",
        _BAD_ANSWERS,
    ),
    _rule(
        RuleId.ERROR_RECOVERY,
        "잘못된 입력 뒤에는 몇 번이든 다시 입력받아야 합니다.",
        "After every bad answer, the program must read that answer again.",
        _BAD_ANSWERS | SituationGroup.RECOVERY,
    ),
    _rule(
        RuleId.ERROR_STATE,
        "잘못된 입력이 게임 상태를 바꾸면 안 됩니다.",
        "A bad answer must change nothing.",
        SituationGroup.RECOVERY,
    ),
    _rule(
        RuleId.ATTEMPTS,
        "시도 횟수는 1에서 시작해 R마다 1씩 늘어야 합니다.",
        "Attempts must start at 1 and grow by 1 at each R.",
        _ENDINGS,
    ),
    _rule(
        RuleId.ENDLESS_OUTPUT,
        "프로그램이 끝없이 출력하면 안 됩니다.",
        "The program must not print without end.",
    ),
    _rule(
        RuleId.EXACT_TEXT,
        "출력은 정해진 문구와 정확히 같아야 합니다.",
        "The output must be exactly the standard text.",
        _ENDINGS,
    ),
]
RULES = {rule.id: rule for rule in _IN_THE_REPORTS_ORDER}


def applicable(strict: bool, has_stand_in: bool) -> list[PlayRule]:
    """Return the rules of one check. Only a stand-in can show `bridge-numbers`."""
    applies = {RuleId.EXACT_TEXT: strict, RuleId.BRIDGE_NUMBERS: has_stand_in}
    return [rule for rule in _IN_THE_REPORTS_ORDER if applies.get(rule.id, True)]
