"""The design rules, in the order of the report and the manual."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...terminal.text import Text
from ..project.folder import Language
from ..results import Rule
from . import calls, parts, shape
from .codebase import Codebase, Offence

JAVA, KOTLIN, JAVASCRIPT, PYTHON = Language
_TEMPLATED = (JAVA, KOTLIN, JAVASCRIPT)


@dataclass(frozen=True, eq=False)
class DesignRule(Rule):
    find: Callable[[Codebase], Iterator[Offence]]
    fails_in: tuple[Language, ...] = tuple(Language)
    noted_in: tuple[Language, ...] = ()


RULES = [
    DesignRule(
        "function-length",
        Text("함수는 10줄을 넘지 않습니다.", "A function has at most 10 lines."),
        shape.long_functions,
    ),
    DesignRule(
        "parameters",
        Text("파라미터는 3개까지입니다.", "A function has at most 3 parameters."),
        shape.many_parameters,
    ),
    DesignRule(
        "depth",
        Text("들여쓰기 깊이는 2까지입니다.", "Nesting is at most 2 deep."),
        shape.deep_nesting,
    ),
    DesignRule(
        "no-else",
        Text(
            "else와 switch, match를 쓰지 않습니다.", "It uses no else, switch or match."
        ),
        shape.branches,
        fails_in=(JAVA,),
        noted_in=(KOTLIN, JAVASCRIPT, PYTHON),
    ),
    DesignRule(
        "no-ternary",
        Text("3항 연산자를 쓰지 않습니다.", "It uses no conditional expression."),
        shape.ternaries,
        fails_in=(JAVA,),
        noted_in=(PYTHON,),
    ),
    DesignRule(
        "no-exit",
        Text("프로그램을 강제로 종료하지 않습니다.", "It never calls exit."),
        calls.exits,
        fails_in=_TEMPLATED,
    ),
    DesignRule(
        "game-without-views",
        Text("BridgeGame은 뷰를 사용하지 않습니다.", "BridgeGame uses neither view."),
        calls.views_in_game,
    ),
    DesignRule(
        "input-in-input-view",
        Text("입력은 InputView에서만 읽습니다.", "Only InputView reads input."),
        calls.input_elsewhere,
    ),
    DesignRule(
        "library-use",
        Text(
            "입출력과 난수에는 과제가 정한 도구를 씁니다.",
            "It uses the library's Console, and the supplied generator.",
        ),
        calls.library_bypasses,
        fails_in=_TEMPLATED,
    ),
    DesignRule(
        "supplied-parts",
        Text(
            "제공된 클래스와 메서드의 이름과 위치를 지킵니다.",
            "The supplied classes and methods keep their names and places.",
        ),
        parts.changed_parts,
        fails_in=_TEMPLATED,
    ),
]


def applicable(language: Language) -> list[DesignRule]:
    return [rule for rule in RULES if language in rule.fails_in + rule.noted_in]
