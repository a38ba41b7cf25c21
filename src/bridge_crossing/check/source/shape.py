"""The rules about a function's size and shape."""

from collections.abc import Iterator

from tree_sitter import Node

from ...terminal.text import Text
from .codebase import Codebase, Offence, doubtful, offence
from .grammars import BODIES, NOT_PARAMETERS, PARAMETER_LISTS
from .walk import Source, Spot, text_of

_MOST_LINES, _MOST_PARAMETERS, _MOST_DEPTH = 10, 3, 2
_CLOSERS = b" \t})];,"

_LONG = Text(
    "본문이 {}줄입니다(최대 10줄). 한 가지 일을 떼어 다른 함수로 옮겨주세요.",
    "{} lines in its body, against a limit of 10. Move one job to a new function.",
)
_LONG_IN_ALL = Text(
    "선언부까지 세면 {}줄입니다(최대 10줄). 조금 줄이면 어떻게 세어도 안전합니다.",
    "{} lines with its signature, against a limit of 10. Shorten it to be safe.",
)
_MANY = Text(
    "파라미터가 {}개입니다(최대 3개). 함께 다니는 값을 객체 하나로 묶어주세요.",
    "{} parameters, against a limit of 3. Put those that go together in one object.",
)
_DEEP = Text(
    "들여쓰기 깊이가 {}입니다(최대 2). 안쪽 블록을 함수로 빼거나 일찍 return해주세요.",
    "nested {} deep, against a limit of 2. Return early, or move this to a function.",
)
_BRANCH = Text(
    "{} 예약어를 썼습니다. if 안에서 바로 return하는 방식으로 바꿔주세요.",
    "uses {}. Return early from an if instead.",
)
_TERNARY = Text(
    "3항 연산자를 썼습니다. if 안에서 바로 return하는 함수로 바꿔주세요.",
    "uses a conditional expression. Write a function that returns early instead.",
)


def long_functions(codebase: Codebase) -> Iterator[Offence]:
    for source, spot, is_function in _functions(codebase):
        inside, whole = _lengths(source, spot.node)
        if inside > _MOST_LINES:
            found = offence(source, _at_name(spot), _LONG.format(inside))
            yield found._replace(is_doubtful=not is_function)
        if is_function and inside <= _MOST_LINES < whole:
            yield doubtful(offence(source, _at_name(spot), _LONG_IN_ALL.format(whole)))


def many_parameters(codebase: Codebase) -> Iterator[Offence]:
    for source, spot, is_function in [*_functions(codebase), *_classes(codebase)]:
        if (count := parameter_count(spot.node)) > _MOST_PARAMETERS:
            found = offence(source, _at_name(spot), _MANY.format(count))
            yield found._replace(is_doubtful=not is_function)


def deep_nesting(codebase: Codebase) -> Iterator[Offence]:
    for source in codebase.sources:
        grammar = source.grammar
        for spot in source.spots([*grammar.controls, *grammar.doubtful_controls]):
            yield from _too_deep(source, spot)


def branches(codebase: Codebase) -> Iterator[Offence]:
    for source in codebase.sources:
        for spot in filter(_is_a_branch, source.keywords(source.grammar.branches)):
            yield offence(source, spot, _BRANCH.format(spot.node.type))


def ternaries(codebase: Codebase) -> Iterator[Offence]:
    for source in codebase.sources:
        for spot in source.spots(source.grammar.ternaries):
            yield offence(source, spot, _TERNARY)


def parameter_count(function: Node) -> int:
    inner = (one for one in function.children if one.type == "primary_constructor")
    parts = [*function.children, *(child for one in inner for child in one.children)]
    listed = next((one.children for one in parts if one.type in PARAMETER_LISTS), [])
    parameters = [item for item in _items(listed) if item.type not in NOT_PARAMETERS]
    names = [text_of(one).partition(":")[0] for one in parameters[:1]]
    if function.type == "function_definition" and names in (["self"], ["cls"]):
        return len(parameters) - 1
    return len(parameters)


def _items(listed: list[Node]) -> Iterator[Node]:
    """Kotlin's parser puts a default value beside its parameter, not inside it."""
    is_default = False
    for node in listed:
        if node.is_named and not is_default and not node.type.endswith("comment"):
            yield node
        is_default = node.type == "=" or (is_default and node.type != ",")


def _functions(codebase: Codebase) -> Iterator[tuple[Source, Spot, bool]]:
    for source in codebase.sources:
        functions = source.grammar.functions
        for spot in source.spots([*functions, *source.grammar.lambdas]):
            yield source, spot, spot.node.type in functions


def _classes(codebase: Codebase) -> Iterator[tuple[Source, Spot, bool]]:
    for source in codebase.sources:
        for node, scope, _ in source.spots(source.grammar.classes):
            yield (
                source,
                Spot(node, scope._replace(function=".".join(scope.owners))),
                False,
            )


def _at_name(spot: Spot) -> Spot:
    """A function starts at its name, and not at an annotation above it."""
    return spot._replace(node=spot.node.child_by_field_name("name") or spot.node)


def _lengths(source: Source, function: Node) -> tuple[int, int]:
    """The lines inside the body, and those from the signature to the end."""
    opener = _opener(function)
    last, column = _last_token(function).end_point
    if opener is None:
        return 0, 0
    first = (function.child_by_field_name("name") or function).start_point[0]
    return _lines_inside(source, opener, (last, column)), last - first + 1


def _lines_inside(source: Source, opener: Node, end: tuple[int, int]) -> int:
    """A last line that only closes the body is not inside it. Python has none."""
    last, column = end
    if opener.type == ":" or source.lines[last][:column].strip(_CLOSERS):
        return last - opener.start_point[0]
    return last - opener.start_point[0] - 1


def _opener(function: Node) -> Node | None:
    """The brace, `=`, arrow or Python colon after which the body comes."""
    children = function.children
    if function.type == "function_definition":
        return next(one for one in children if one.type == ":")
    bodies = [one for one in children if one.type in (*BODIES, "function_body")]
    arrows = [one for one in children if one.type in ("{", "=>", "->")]
    return next(iter(bodies or arrows), None)


def _last_token(node: Node) -> Node:
    """Python's parser takes a comment below a function into it."""
    while code := [one for one in node.children if not one.type.endswith("comment")]:
        node = code[-1]
    return node


def _too_deep(source: Source, spot: Spot) -> Iterator[Offence]:
    scope = spot.scope
    if spot.follows_else and spot.node.type.startswith("if_"):
        return
    if scope.depth > _MOST_DEPTH:
        yield offence(source, spot, _DEEP.format(scope.depth))
    if scope.depth <= _MOST_DEPTH < scope.doubtful_depth:
        yield doubtful(offence(source, spot, _DEEP.format(scope.doubtful_depth)))


def _is_a_branch(keyword: Spot) -> bool:
    """Kotlin may use `when`, and a conditional expression has its own rule."""
    parent = keyword.node.parent
    return parent is None or parent.type not in ("when_entry", "conditional_expression")
