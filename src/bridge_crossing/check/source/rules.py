"""The design rules, in the order of the report and the manual."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ...terminal.text import Text
from ..results import Rule
from . import calls, parts, shape, throwing
from .codebase import Codebase, Offence
from .syntax_tree import SyntaxTree


@dataclass(frozen=True, eq=False)
class DesignRule(Rule):
    """It fails in every language that neither notes it nor leaves it out."""

    in_file: Callable[[SyntaxTree], Iterable[Offence]] = lambda tree: ()
    in_project: Callable[[Codebase], Iterable[Offence]] = lambda codebase: ()


RULES = [
    DesignRule(
        "function-length",
        Text(
            "함수는 10줄을 넘으면 안 됩니다.", "A function must have at most 10 lines."
        ),
        in_file=shape.long_functions,
    ),
    DesignRule(
        "parameters",
        Text(
            "파라미터는 3개를 넘으면 안 됩니다.",
            "A function must have at most 3 parameters.",
        ),
        in_file=shape.many_parameters,
    ),
    DesignRule(
        "depth",
        Text(
            "들여쓰기 깊이는 2를 넘으면 안 됩니다.", "Nesting must be at most 2 deep."
        ),
        in_file=shape.deep_nesting,
    ),
    DesignRule(
        "no-else",
        Text(
            "else와 switch, match를 쓰면 안 됩니다.",
            "The code must not use else, switch or match.",
        ),
        in_file=shape.branches,
    ),
    DesignRule(
        "no-ternary",
        Text(
            "3항 연산자를 쓰면 안 됩니다.",
            "The code must not use a conditional expression.",
        ),
        in_file=shape.ternaries,
    ),
    DesignRule(
        "no-exit",
        Text(
            "프로그램을 강제로 종료하면 안 됩니다.", "The program must never call exit."
        ),
        in_project=calls.exits,
    ),
    DesignRule(
        "game-without-views",
        Text(
            "BridgeGame은 뷰를 사용하면 안 됩니다.", "BridgeGame must use neither view."
        ),
        in_project=calls.views_in_game,
    ),
    DesignRule(
        "input-in-input-view",
        Text("입력은 InputView에서만 읽어야 합니다.", "Only InputView may read input."),
        in_project=calls.input_elsewhere,
    ),
    DesignRule(
        "library-use",
        Text(
            "입출력과 난수에는 과제가 정한 도구를 써야 합니다.",
            "The program must use the library's Console, and the supplied generator.",
        ),
        in_project=calls.library_bypasses,
    ),
    DesignRule(
        "supplied-parts",
        Text(
            "제공된 클래스와 메서드의 이름과 위치를 지켜야 합니다.",
            "The supplied classes and methods must keep their names and places.",
        ),
        in_project=parts.changed_parts,
    ),
    DesignRule(
        "exceptions",
        Text(
            "잘못된 입력에는 예외를 던지고, 명확한 타입으로 잡아야 합니다.",
            "A bad answer must throw, and only specific types may be caught.",
        ),
        in_project=throwing.wrong_exceptions,
    ),
]
