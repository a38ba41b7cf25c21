"""The design rules, in the report's order, each with the function that applies it."""

from ...terminal.text import Text
from ..results.ids import RuleId
from ..results.records import Rule
from . import calls, parts, shape, throwing

DESIGN_RULES = {
    Rule(
        RuleId.FUNCTION_LENGTH,
        Text(
            "함수는 10줄을 넘으면 안 됩니다.", "A function must have at most 10 lines."
        ),
    ): shape.long_functions,
    Rule(
        RuleId.PARAMETERS,
        Text(
            "파라미터는 3개를 넘으면 안 됩니다.",
            "A function must have at most 3 parameters.",
        ),
    ): shape.many_parameters,
    Rule(
        RuleId.DEPTH,
        Text(
            "들여쓰기 깊이는 2를 넘으면 안 됩니다.", "Nesting must be at most 2 deep."
        ),
    ): shape.deep_nesting,
    Rule(
        RuleId.NO_ELSE,
        Text(
            "else와 switch, match를 쓰면 안 됩니다.",
            "The code must not use else, switch or match.",
        ),
    ): shape.branches,
    Rule(
        RuleId.NO_TERNARY,
        Text(
            "3항 연산자를 쓰면 안 됩니다.",
            "The code must not use a conditional expression.",
        ),
    ): shape.ternaries,
    Rule(
        RuleId.NO_EXIT,
        Text(
            "프로그램을 강제로 종료하면 안 됩니다.", "The program must never call exit."
        ),
    ): calls.exits,
    Rule(
        RuleId.GAME_WITHOUT_VIEWS,
        Text(
            "BridgeGame은 뷰를 사용하면 안 됩니다.", "BridgeGame must use neither view."
        ),
    ): calls.views_in_game,
    Rule(
        RuleId.INPUT_IN_INPUT_VIEW,
        Text("입력은 InputView에서만 읽어야 합니다.", "Only InputView may read input."),
    ): calls.input_elsewhere,
    Rule(
        RuleId.LIBRARY_USE,
        Text(
            "입출력과 난수에는 과제가 정한 도구를 써야 합니다.",
            "The program must use the library's Console, and the supplied generator.",
        ),
    ): calls.library_bypasses,
    Rule(
        RuleId.SUPPLIED_PARTS,
        Text(
            "제공된 클래스와 메서드의 이름과 위치를 지켜야 합니다.",
            "The supplied classes and methods must keep their names and places.",
        ),
    ): parts.changed_parts,
    Rule(
        RuleId.EXCEPTIONS,
        Text(
            "잘못된 입력에는 예외를 던지고, 명확한 타입으로 잡아야 합니다.",
            "A bad answer must throw, and only specific types may be caught.",
        ),
    ): throwing.wrong_exceptions,
}
