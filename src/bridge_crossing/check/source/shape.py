"""The design rules about a function's size and shape. Each needs only one file."""

import re
from typing import NamedTuple

from tree_sitter import Node

from ...terminal.text import Text
from ..languages.parsing import is_comment, is_else_if, line_of
from ..results import Faults
from .syntax_tree import SyntaxTree

_CLOSERS = b" \t})];,"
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


class Lengths(NamedTuple):
    """The two ways to count a function's lines."""

    inside: int  # This counts the lines inside the body.
    whole: int  # This counts those from the signature to the end.


def long_functions(tree: SyntaxTree) -> Faults:
    for types in (tree.grammar.functions, tree.grammar.lambdas):
        is_lambda = types is tree.grammar.lambdas
        for node, scope in tree.nodes(types):
            length = lengths(tree, node)
            inside, whole = length.inside, length.whole
            if inside > _MOST_LINES:
                yield scope.fault(_first_line(node), _LONG.format(inside), is_lambda)
            elif whole > _MOST_LINES and not is_lambda:
                yield scope.fault(
                    _first_line(node), _LONG_IN_ALL.format(whole), is_doubtful=True
                )


def many_parameters(tree: SyntaxTree) -> Faults:
    grammar = tree.grammar
    for types in (grammar.functions, grammar.lambdas, grammar.classes):
        for node, scope in tree.nodes(types):
            if (count := tree.parameter_count(node)) > _MOST_PARAMETERS:
                if types is grammar.classes:  # The fault is named after the record.
                    scope = scope._replace(function=".".join(scope.classes))
                yield scope.fault(
                    _first_line(node),
                    _MANY.format(count),
                    is_doubtful=types is not grammar.functions,
                )


def deep_nesting(tree: SyntaxTree) -> Faults:
    controls = tree.grammar.controls | tree.grammar.doubtful_controls
    for node, scope in tree.nodes(controls):
        if scope.doubtful_depth > _MOST_DEPTH and not is_else_if(node):
            is_doubtful = scope.depth <= _MOST_DEPTH
            depth = scope.doubtful_depth if is_doubtful else scope.depth
            yield scope.fault(line_of(node), _DEEP.format(depth), is_doubtful)


def branches(tree: SyntaxTree) -> Faults:
    for node, scope in tree.nodes(tree.grammar.branches, keywords=True):
        if not (node.parent and node.parent.type in tree.grammar.not_branching):
            advice = _BRANCH_IN_A_LOOP if _is_in_a_loop(node, tree) else _BRANCH
            yield scope.fault(line_of(node), advice.format(node.type))


def _is_in_a_loop(node: Node, tree: SyntaxTree) -> bool:
    """Whether a return at this node would end a loop."""
    while (parent := node.parent) and parent.type not in tree.grammar.functions:
        if re.search("(for|for_in|while|do)_statement", parent.type):
            return True
        node = parent
    return False


def ternaries(tree: SyntaxTree) -> Faults:
    for node, scope in tree.nodes(tree.grammar.ternaries):
        yield scope.fault(line_of(node), _TERNARY)


def _first_line(function: Node) -> int:
    """Return the line of a function's name, rather than of an annotation above it."""
    return line_of(function.child_by_field_name("name") or function)


def lengths(tree: SyntaxTree, function: Node) -> Lengths:
    bodies = [part for part in function.children if part.type in tree.grammar.bodies]
    arrows = [part for part in function.children if part.type in ("{", "=>", "->")]
    if not (bodies or arrows):
        return Lengths(0, 0)
    opener, last_token = (bodies or arrows)[0], function
    # A parser may count a comment below a function as the function's last part.
    while code := [part for part in last_token.children if not is_comment(part)]:
        last_token = code[-1]
    last_row, column = last_token.end_point
    # A last line that only closes the body is not inside it. Python has no such line.
    last_code = tree.lines[last_row][:column].strip(_CLOSERS)
    inside = last_row - opener.start_point[0] - (opener.type != ":" and not last_code)
    return Lengths(inside, whole=last_row + 2 - _first_line(function))
