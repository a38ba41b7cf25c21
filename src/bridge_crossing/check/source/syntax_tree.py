"""One walk over a file's syntax tree, in any of the languages."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import PurePosixPath
from time import process_time
from typing import NamedTuple

import tree_sitter
from tree_sitter import Node

from ...terminal.text import Text
from ..languages import Language, undisguised, words
from ..project.files import too_large

_DEEPEST_TREE = 1_000
_CHUNK = 512  # Bytes that the parser gets between two looks at the clock.
_TOO_DEEP = Text(
    "{}:{}: 식이나 블록이 1,000단계 넘게 이어집니다. 여러 문장으로 나눠주세요.",
    "{}:{} has an expression or blocks over 1,000 levels deep. Split it up.",
)
_TOP_LEVEL = Text("(함수 밖)", "(outside any function)")
_ANONYMOUS = Text("(이름 없는 함수)", "(anonymous function)")
_NAME_GIVERS = words("variable_declarator pair field_definition assignment_expression")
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


class Token(NamedTuple):
    word: str  # A name, the name of an imported file, or else the token's type.
    line: int
    scope: Scope


class Unparsed(Exception):
    """The parser refused the file at this line, or ran out of time there."""

    def __init__(self, line: int, ran_out_of_time: bool = False) -> None:
        self.line, self.ran_out_of_time = line, ran_out_of_time


class SyntaxTree:
    def __init__(
        self, name: str, code: bytes, language: Language, seconds: float
    ) -> None:
        """Raise Unparsed if no spelling of the code parses in that processor time."""
        self.name, self.language, self.grammar = name, language, language.grammar
        self.tokens: list[Token] = []  # In order, without comments.
        self.starts = array("L")  # The first byte of each.
        self._spots: dict[str, list[Spot]] = defaultdict(list)
        deadline, broken = process_time() + seconds, []
        # Kotlin's parser never ends if an annotation runs into the end of the file.
        for spelling in language.spellings(code + b"\n"):
            try:
                self._walk(_parsed(spelling, self.grammar.module, deadline))
                self.lines = spelling.split(b"\n")
                return
            except Unparsed as error:
                broken.append(error)
        raise Unparsed(
            min(broken[0].line, code.count(b"\n") + 1), broken[0].ran_out_of_time
        )

    def spots(self, *types: Iterable[str]) -> list[Spot]:
        """Keywords are left out: `class` and `import` are node types too."""
        found = (spot for kinds in types for spot in self.keywords(kinds))
        return [spot for spot in found if spot.node.is_named]

    def keywords(self, kinds: Iterable[str]) -> list[Spot]:
        return [spot for kind in sorted(kinds) for spot in self._spots.get(kind, ())]

    def parameter_count(self, function: Node) -> int:
        heads = [one for one in function.children if one.type == "primary_constructor"]
        parts = (heads or [function])[0].children
        lists = (one for one in parts if one.type in self.grammar.parameter_lists)
        parameters, is_default = [], False
        for node in next((one.children for one in lists), []):
            if node.type in ("=", ","):  # A default value may stand beside a parameter.
                is_default = node.type == "="
            elif is_default or node.type in self.grammar.not_parameters:
                continue
            elif node.is_named and not node.type.endswith("comment"):
                parameters.append(node)
        first = text_of(parameters[0]).partition(":")[0] if parameters else ""
        return len(parameters) - (first in self.language.receivers)

    def _walk(self, root: Node) -> None:
        """A node costs far more memory than a token, so few are kept."""
        grammar = self.grammar
        kept = set[str]().union(*grammar[1:]) - {*grammar.bodies, *grammar.values}
        kept = (kept - grammar.parameter_lists) | grammar.assignments
        cursor, scopes = root.walk(), [Scope()]
        while node := cursor.node:
            kind, scope = node.type, scopes[-1]
            if kind in kept:
                scope = self._scope_of(node, kind, scope) if node.is_named else scope
                self._spots[kind].append(Spot(node, scope))
            if not kind.endswith("comment"):
                if len(scopes) > _DEEPEST_TREE:
                    raise too_large(_TOO_DEEP.format(self.name, line_of(node)))
                if cursor.goto_first_child():
                    scopes.append(scope)
                    continue
                word = sys.intern(self._word(node, kind))
                self.tokens.append(Token(word, line_of(node), scope))
                self.starts.append(node.start_byte)
            while not cursor.goto_next_sibling():
                if not cursor.goto_parent():
                    return
                scopes.pop()

    def _word(self, node: Node, kind: str) -> str:
        if "identifier" in kind:
            return text_of(node).lstrip("#")
        if kind == "string_fragment":
            before = [token.word for token in self.tokens[-3:-1]]
            if before[-1:] == ["<from>"] or before == ["require", "("]:
                return PurePosixPath(text_of(node).removeprefix("node:")).stem.replace(
                    "-", "_"
                )
        return f"<{kind}>" if kind.isidentifier() else kind

    def _scope_of(self, node: Node, kind: str, outer: Scope) -> Scope:
        grammar = self.grammar
        if kind in grammar.imports or (kind in grammar.assignments and _imports(node)):
            return outer._replace(is_import=True)
        if kind in grammar.functions or kind in grammar.lambdas:
            return Scope(_function_name(node, outer), outer.owners, outer.supertypes)
        if kind in grammar.classes and (name := name_of(node)):
            header = [text_of(c) for c in node.children if c.type in grammar.supertypes]
            supertypes = (*outer.supertypes, *header)
            return outer._replace(owners=(*outer.owners, name), supertypes=supertypes)
        is_doubtful = kind in grammar.doubtful_controls
        if not (is_doubtful or kind in grammar.controls) or is_else_if(node):
            return outer
        if node.parent and node.parent.type in grammar.values:
            is_doubtful = node.start_point[0] == node.end_point[0]
        depth = outer.depth if is_doubtful else outer.depth + 1
        return outer._replace(depth=depth, doubtful_depth=outer.doubtful_depth + 1)


def text_of(node: Node) -> str:
    return undisguised((node.text or b"").decode().strip("`"))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def name_of(node: Node) -> str:
    """Its own name, or that of the variable or property that it is given to."""
    name = node.child_by_field_name("name")
    if not name and (parent := node.parent) and parent.type in _NAME_GIVERS:
        name = next(filter(None, map(parent.child_by_field_name, _NAME_FIELDS)), None)
    return text_of(name) if name else ""


def is_else_if(node: Node) -> bool:
    before = node.prev_sibling if node.type.startswith("if_") else None
    while before and before.type.endswith("comment"):
        before = before.prev_sibling
    return before is not None and before.type == "else"


def _parsed(code: bytes, module: str, deadline: float) -> Node:
    """Broken code can keep a parser busy for minutes, so at the deadline it ends."""
    cut: list[int] = []

    def read(offset: int, _: object) -> bytes:
        if deadline and process_time() > deadline:
            cut.append(offset)
        return b"" if cut else code[offset : offset + _CHUNK]

    root = _parser(module).parse(read).root_node
    deadline = 0  # A node's text comes through `read` too.
    if cut:
        raise Unparsed(code.count(b"\n", 0, cut[0]) + 1, ran_out_of_time=True)
    pending = [root] if root.has_error else []
    while pending:
        if (node := pending.pop()).is_error or node.is_missing:
            raise Unparsed(line_of(node))
        pending += [child for child in reversed(node.children) if child.has_error]
    return root


@cache
def _parser(module: str) -> tree_sitter.Parser:
    return tree_sitter.Parser(tree_sitter.Language(import_module(module).language()))


def _function_name(node: Node, outer: Scope) -> Text | str:
    keywords = (one.type for one in node.children if one.type in _KEYWORD_NAMED)
    if name := name_of(node) or next(keywords, ""):
        return name
    return _ANONYMOUS if outer.function is _TOP_LEVEL else outer.function


def _imports(assignment: Node) -> bool:
    """`const a = require("a")` and `const { a } = b` are imports in all but name."""
    value = assignment.child_by_field_name("value")
    while value and value.type == "member_expression":
        value = value.child_by_field_name("object")
    if value and value.type == "identifier":
        return assignment.children[0].type == "object_pattern"
    callee = value and value.child_by_field_name("function")
    return bool(callee and callee.text == b"require")
