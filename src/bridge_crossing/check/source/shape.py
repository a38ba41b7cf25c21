"""The rules about a function's size and shape. Each needs one file at a time."""

from collections.abc import Iterator

from tree_sitter import Node

from ...terminal.text import Text
from .codebase import Offence, offence
from .syntax_tree import Spot, SyntaxTree, is_else_if, line_of

_MOST_LINES, _MOST_PARAMETERS, _MOST_DEPTH = 10, 3, 2
_CLOSERS = b" \t})];,"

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
_TERNARY = Text(
    "이 줄에서 3항 연산자를 씁니다. if 안에서 바로 return하는 함수로 바꿔주세요.",
    "This line uses a conditional expression. Write a function that returns early"
    " instead.",
)


def long_functions(tree: SyntaxTree) -> Iterator[Offence]:
    for spot in tree.spots(tree.grammar.functions, tree.grammar.lambdas):
        is_function = spot.node.type in tree.grammar.functions
        inside, whole = _lengths(tree, spot.node)
        if inside > _MOST_LINES:
            yield _at(tree, spot, _LONG.format(inside), is_doubtful=not is_function)
        elif is_function and whole > _MOST_LINES:
            yield _at(tree, spot, _LONG_IN_ALL.format(whole), is_doubtful=True)


def many_parameters(tree: SyntaxTree) -> Iterator[Offence]:
    grammar = tree.grammar
    for node, scope in tree.spots(grammar.functions, grammar.lambdas, grammar.classes):
        if (count := tree.parameter_count(node)) > _MOST_PARAMETERS:
            if node.type in grammar.classes:
                scope = scope._replace(function=".".join(scope.owners))
            is_doubtful = node.type not in grammar.functions
            yield _at(tree, Spot(node, scope), _MANY.format(count), is_doubtful)


def deep_nesting(tree: SyntaxTree) -> Iterator[Offence]:
    for spot in tree.spots(tree.grammar.controls, tree.grammar.doubtful_controls):
        if spot.scope.doubtful_depth > _MOST_DEPTH and not is_else_if(spot.node):
            is_doubtful = spot.scope.depth <= _MOST_DEPTH
            depth = spot.scope.doubtful_depth if is_doubtful else spot.scope.depth
            yield _at(tree, spot, _DEEP.format(depth), is_doubtful)


def branches(tree: SyntaxTree) -> Iterator[Offence]:
    for spot in tree.keywords(tree.grammar.branches):
        if (parent := spot.node.parent) and parent.type in tree.grammar.not_branching:
            continue
        yield _at(tree, spot, _BRANCH.format(spot.node.type))


def ternaries(tree: SyntaxTree) -> Iterator[Offence]:
    return (_at(tree, spot, _TERNARY) for spot in tree.spots(tree.grammar.ternaries))


def _at(
    tree: SyntaxTree, spot: Spot, message: Text, is_doubtful: bool = False
) -> Offence:
    return offence(tree.name, _first_line(spot.node), spot.scope, message, is_doubtful)


def _first_line(node: Node) -> int:
    """A function starts at its name, and not at an annotation above it."""
    return line_of(node.child_by_field_name("name") or node)


def _lengths(tree: SyntaxTree, function: Node) -> tuple[int, int]:
    """The lines inside the body, and those from the signature to the end."""
    bodies = [one for one in function.children if one.type in tree.grammar.bodies]
    arrows = [one for one in function.children if one.type in ("{", "=>", "->")]
    if not (openers := bodies or arrows):
        return 0, 0
    token = function  # A parser may take a comment below a function into it.
    while code := [one for one in token.children if not one.type.endswith("comment")]:
        token = code[-1]
    last, column = token.end_point
    inside = last - openers[0].start_point[0]
    # A last line that only closes the body is not inside it. After a colon none does.
    if openers[0].type != ":" and not tree.lines[last][:column].strip(_CLOSERS):
        inside -= 1
    return inside, last + 2 - _first_line(function)
