"""One walk over a file's syntax tree, in any of the languages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from ...terminal.text import Text
from ..project.files import too_large
from ..project.folder import Language
from .grammars import GRAMMARS, VALUES, parser_of

_DEEPEST_TREE = 1_000
_TOP_LEVEL = Text("(함수 밖)", "(outside any function)")
_ANONYMOUS = Text("(이름 없는 함수)", "(anonymous function)")
_NAME_GIVERS = (
    "variable_declarator",
    "pair",
    "field_definition",
    "assignment_expression",
)
_NAME_FIELDS = ("name", "key", "property", "left")
_KEYWORD_NAMED = ("constructor", "init", "get", "set", "static")


class Scope(NamedTuple):
    """What a node stands in."""

    function: Text | str = _TOP_LEVEL
    owners: tuple[str, ...] = ()  # The classes, the outermost first.
    supertypes: tuple[str, ...] = ()
    depth: int = 0
    doubtful_depth: int = 0  # With the levels that not everyone would count.
    is_import: bool = False

    @property
    def is_top_level(self) -> bool:
        return self.function is _TOP_LEVEL and not self.owners


class Spot(NamedTuple):
    """A node. The scope of a function, a class or a control statement is its own."""

    node: Node
    scope: Scope
    follows_else: bool = False


class Source:
    def __init__(self, name: str, code: bytes, language: Language) -> None:
        self.name, self.stem = name, PurePosixPath(name).stem
        self.grammar = GRAMMARS[language]
        self.lines = code.split(b"\n")
        self.tokens: list[Spot] = []  # In order, without comments.
        self._spots: dict[str, list[Spot]] = defaultdict(list)
        for spot in self._walk(parser_of(language).parse(code).root_node):
            self._spots[spot.node.type].append(spot)

    def spots(self, types: Iterable[str]) -> list[Spot]:
        """Keywords are left out: `class` and `import` are node types too."""
        found = (spot for kind in types for spot in self._spots.get(kind, ()))
        return [spot for spot in found if spot.node.is_named]

    def keywords(self, words: Iterable[str]) -> list[Spot]:
        return [spot for word in words for spot in self._spots.get(word, ())]

    @property
    def broken_line(self) -> int | None:
        """The first line that does not parse."""
        missing = (spot for spot in self.tokens if spot.node.is_missing)
        errors = [*self._spots.get("ERROR", ()), *missing]
        return min((line_of(spot.node) for spot in errors), default=None)

    def _walk(self, root: Node) -> Iterator[Spot]:
        pending = [(Spot(root, Scope()), 0)]
        while pending:
            spot, level = pending.pop()
            if level > _DEEPEST_TREE:
                raise too_large(f"{self.name}:{line_of(spot.node)}")
            yield spot
            pending += [(child, level + 1) for child in self._children(spot)][::-1]

    def _children(self, spot: Spot) -> Iterator[Spot]:
        follows_else = False
        if not spot.node.child_count:
            self.tokens.append(spot)
        for child in spot.node.children:
            if not child.type.endswith("comment"):
                yield self._enter(Spot(child, spot.scope, follows_else))
                follows_else = child.type == "else"

    def _enter(self, spot: Spot) -> Spot:
        if not (spot.node.is_named and spot.node.child_count):
            return spot
        if spot.node.type in self.grammar.imports or _only_names(spot.node):
            return spot._replace(scope=spot.scope._replace(is_import=True))
        return Spot(spot.node, self._scope_of(spot), spot.follows_else)

    def _scope_of(self, spot: Spot) -> Scope:
        (node, scope, _), grammar = spot, self.grammar
        if node.type in grammar.functions or node.type in grammar.lambdas:
            return Scope(_function_name(node, scope), scope.owners, scope.supertypes)
        if node.type in grammar.classes or _is_named_object(node):
            return _class_scope(node, scope)
        if node.type in grammar.controls or node.type in grammar.doubtful_controls:
            return self._deeper(spot)
        return scope

    def _deeper(self, spot: Spot) -> Scope:
        node, scope, follows_else = spot
        if follows_else and node.type.startswith("if_"):
            return scope
        scope = scope._replace(doubtful_depth=scope.doubtful_depth + 1)
        if node.type in self.grammar.doubtful_controls or _is_inline_value(node):
            return scope
        return scope._replace(depth=scope.depth + 1)


def text_of(node: Node) -> str:
    return (node.text or b"").decode().strip("`")


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def name_of(node: Node) -> Node | None:
    """Its own name, or that of the variable or property that it is given to."""
    if own := node.child_by_field_name("name"):
        return own
    parent = node.parent
    if parent and parent.type in _NAME_GIVERS:
        return next(filter(None, map(parent.child_by_field_name, _NAME_FIELDS)), None)
    return None


def _function_name(node: Node, outer: Scope) -> Text | str:
    if name := name_of(node):
        return text_of(name)
    if keyword := next(
        (one for one in node.children if one.type in _KEYWORD_NAMED), None
    ):
        return keyword.type
    if outer.function is _TOP_LEVEL:
        return _ANONYMOUS
    return outer.function


def _class_scope(node: Node, outer: Scope) -> Scope:
    name = name_of(node)
    names = [text_of(one) for one in [name] if one]
    header = (one for one in node.named_children if _lists_supertypes(one, node))
    supertypes = (*outer.supertypes, *map(text_of, header))
    return outer._replace(owners=(*outer.owners, *names), supertypes=supertypes)


def _lists_supertypes(child: Node, parent: Node) -> bool:
    is_python = child.type == "argument_list" and parent.type == "class_definition"
    return is_python or child.type.startswith(("super", "delegation", "class_heritage"))


def _is_named_object(node: Node) -> bool:
    """JavaScript's views are plain objects."""
    return node.type == "object" and name_of(node) is not None


def _only_names(node: Node) -> bool:
    """`const a = require("a")` and `const { a } = b` are imports in all but name."""
    if node.type != "variable_declarator":
        return False
    value = _start_of_chain(node.child_by_field_name("value"))
    if value and value.type == "identifier":
        return node.children[0].type == "object_pattern"
    callee = value and value.child_by_field_name("function")
    return bool(callee and callee.text == b"require")


def _start_of_chain(value: Node | None) -> Node | None:
    while value and value.type == "member_expression":
        value = value.child_by_field_name("object")
    return value


def _is_inline_value(node: Node) -> bool:
    is_inline = node.start_point[0] == node.end_point[0]
    return is_inline and node.parent is not None and node.parent.type in VALUES
