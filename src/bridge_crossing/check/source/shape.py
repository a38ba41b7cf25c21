"""The design rules about a function's size and shape."""

from ...terminal.text import Text
from ..facts.records import Branch, Class, Control, Function, Ternary
from ..results.records import Faults, SourceFault
from ..text.excerpts import LABELLED, short_name
from .codebase import Codebase, fault_at

_MOST_LINES, _MOST_PARAMETERS, _MOST_DEPTH = 10, 3, 2

_LONG = Text(
    "이 함수는 본문이 {}줄입니다(최대 10줄). 한 가지 일을 떼어 다른 함수로 옮겨주세요.",
    "This function has {} lines in its body, and the limit is 10. Move one job to a"
    " new function.",
)
_LONG_IN_ALL = Text(
    "이 함수는 선언부까지 세면 {}줄입니다(최대 10줄). 조금 줄이면 어떻게 세어도"
    " 안전합니다.",
    "This function has {} lines with its signature, and the limit is 10. Shorten it to"
    " be safe.",
)
_MANY = Text(
    "파라미터가 {}개입니다(최대 3개). 함께 다니는 값을 객체 하나로 묶어주세요.",
    "This takes {} parameters, and the limit is 3. Put those that go together in one"
    " object.",
)
_DEEP = Text(
    "이 문장은 들여쓰기 깊이가 {}입니다(최대 2). 안쪽 블록을 함수로 빼거나 일찍"
    " return해주세요.",
    "This statement is nested {} deep, and the limit is 2. Return early, or move it to"
    " a function.",
)
_BRANCH = Text(
    "이 줄에서 {} 예약어를 씁니다. if 안에서 바로 return하는 방식으로 바꿔주세요.",
    "This line uses {}. Return early from an if instead.",
)
_BRANCH_IN_A_LOOP = Text(
    "반복문 안에서 {} 예약어를 씁니다. 여기서 return하면 반복이 끝나버리니, 이 분기를"
    " 새 함수로 빼고 그 함수의 if 안에서 return해주세요.",
    "This line uses {} inside a loop, which a return would end. Move the choice to a"
    " new function, and return early from its if.",
)
_TERNARY = Text(
    "이 줄에서 3항 연산자를 씁니다. if 안에서 바로 return하는 함수로 바꿔주세요.",
    "This line uses a conditional expression. Write a function that returns early"
    " instead.",
)


def long_functions(codebase: Codebase) -> Faults:
    for function in codebase.all(Function):
        inside, whole = function.lines_inside, function.last_line - function.line + 1
        if inside > _MOST_LINES:
            yield fault_at(function, _LONG.format(inside), function.is_a_lambda)
        elif inside and whole > _MOST_LINES and not function.is_a_lambda:
            yield fault_at(function, _LONG_IN_ALL.format(whole), is_doubtful=True)


def many_parameters(codebase: Codebase) -> Faults:
    for function in codebase.all(Function):
        if function.parameters > _MOST_PARAMETERS:
            message = _MANY.format(function.parameters)
            yield fault_at(function, message, function.is_a_lambda)
    for record in codebase.all(Class):
        if record.parameters > _MOST_PARAMETERS:
            name = short_name(".".join(record.scope.class_names))
            message = LABELLED.format(name, _MANY.format(record.parameters))
            yield SourceFault(*record.source_line, message, is_doubtful=True)


def deep_nesting(codebase: Codebase) -> Faults:
    for control in codebase.all(Control):
        if control.depth > _MOST_DEPTH:
            yield fault_at(control, _DEEP.format(control.depth))
        elif control.doubtful_depth > _MOST_DEPTH:
            message = _DEEP.format(control.doubtful_depth)
            yield fault_at(control, message, is_doubtful=True)


def branches(codebase: Codebase) -> Faults:
    for branch in codebase.all(Branch):
        advice = _BRANCH_IN_A_LOOP if branch.is_in_a_loop else _BRANCH
        yield fault_at(branch, advice.format(branch.keyword))


def ternaries(codebase: Codebase) -> Faults:
    for ternary in codebase.all(Ternary):
        yield fault_at(ternary, _TERNARY)
