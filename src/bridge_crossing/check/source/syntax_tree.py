"""One walk over a file's syntax tree, which is the same for all four languages."""

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable
from time import process_time
from typing import NamedTuple

from tree_sitter import Node

from ...terminal.text import Text
from ..excerpts import LABELLED, short_name
from ..languages.grammar import words
from ..languages.language import Language
from ..languages.parsing import (
    first_error,
    is_comment,
    is_else_if,
    line_of,
    parse,
    text_of,
    walk,
)
from ..project.files import too_large
from ..results import SourceFault

_DEEPEST_TREE = 1_000
# In any of the grammars, a node's children are statements if its type ends like this.
_BODIES = tuple(
    words(
        "block body body_declarations program module source_file object dictionary"
        " lambda_literal statement_group"
    )
)
_BRANCHES = ("if_statement", "if_expression", "_clause", "catch_block", "when_entry")
_LITERALS = words(
    "string_fragment string_content character_literal regex_pattern number integer"
    " number_literal decimal_integer_literal"
)
_TOO_DEEP = Text(
    "{}:{}: 식이나 블록이 1,000단계 넘게 이어집니다. 여러 문장으로 나눠주세요.",
    "{}:{} has an expression or blocks over 1,000 levels deep. Split it up.",
)
TOP_LEVEL = Text("(함수 밖)", "(outside any function)")
_ANONYMOUS = Text("(이름 없는 함수)", "(anonymous function)")


class Unparsed(Exception):
    """The parser refused the file at this line, or ran out of time there."""

    def __init__(self, line: int, ran_out_of_time: bool = False) -> None:
        self.line, self.ran_out_of_time = line, ran_out_of_time


class Scope(NamedTuple):
    """The file, the function, the classes and the control statements around a node."""

    file: str
    function: Text | str = TOP_LEVEL
    classes: tuple[str, ...] = ()  # The outermost class comes first.
    supertypes: tuple[str, ...] = ()
    depth: int = 0
    doubtful_depth: int = 0  # This also counts the levels that not everyone would.
    is_import: bool = False
    blocks: tuple[int, ...] = (0,)  # Each holds its own variables. The file's is last.
    statements: tuple[int, ...] = ()  # These lines start them, the innermost first.

    def fault(self, line: int, message: Text, is_doubtful: bool = False) -> SourceFault:
        """Return a fault at this line, with the function's name before its message."""
        name = self.function
        shown = short_name(name) if isinstance(name, str) else name
        return SourceFault(
            self.file, line, LABELLED.format(shown, message), is_doubtful
        )


class Token(NamedTuple):
    word: str  # This is a name, an imported file's name, or else the token's type.
    line: int
    scope: Scope
    role: str  # This is the token's place in its parent, such as `assignment.left`.
    literal: str  # This is the text of a string or a number, and otherwise empty.


class SyntaxTree:
    """One parsed file: its tokens, and the nodes that the design rules ask about."""

    def __init__(
        self, name: str, code: str, language: Language, seconds: float
    ) -> None:
        """Parse the code within these seconds of processor time, or raise Unparsed."""
        self.name, self.language, self.grammar = name, language, language.grammar
        self.tokens: list[Token] = []  # They are in order, and comments are left out.
        self.starts = array("L")  # This holds the first byte of each token.
        self._nodes: dict[str, list[tuple[Node, Scope]]] = defaultdict(list)
        deadline, lines = process_time() + seconds, []
        # Kotlin's parser never ends if an annotation runs into the end of the file.
        for spelling in map(str.encode, language.spellings(f"{code}\n")):
            root = parse(spelling, self.grammar.module, deadline - process_time())
            if process_time() > deadline:
                raise Unparsed(root.end_point[0] + 1, ran_out_of_time=True)
            if not root.has_error:
                self.lines = spelling.split(b"\n")
                self._walk(root)
                return
            lines.append(line_of(first_error(root)))
        raise Unparsed(min(lines[0], code.count("\n") + 1))

    def nodes(
        self, types: Iterable[str], keywords: bool = False
    ) -> list[tuple[Node, Scope]]:
        """Return the nodes of these types. A function's or a loop's scope is its own.

        The keyword `class` has the same type as a class, so keywords must be asked for.
        """
        return [
            (node, scope)
            for node_type in sorted(types)
            for node, scope in self._nodes[node_type]
            if keywords or node.is_named
        ]

    def name_of(self, node: Node) -> str:
        """Return a node's name, or that of the variable or property it is given to."""
        name, givers = node.child_by_field_name("name"), self.grammar.name_givers
        if not name and (parent := node.parent) and parent.type in givers:
            name = parent.child_by_field_name(givers[parent.type])
        return text_of(name) if name else ""

    def parameter_count(self, function: Node) -> int:
        parts = self.language.parts_with_parameters(function)
        lists = (
            part.children for part in parts if part.type in self.grammar.parameter_lists
        )
        parameters, is_default = [], False
        for node in next(lists, []):
            if node.type in ("=", ","):  # A default value may stand beside a parameter.
                is_default = node.type == "="
            elif node.is_named and not (
                is_default
                or is_comment(node)
                or node.type in self.grammar.not_parameters
            ):
                parameters.append(node)
        first = text_of(parameters[0]).partition(":")[0] if parameters else ""
        return len(parameters) - (first in self.language.receivers)

    def _walk(self, root: Node) -> None:
        # A node costs far more memory than a token, so only the needed types are kept.
        kept = self.grammar.types_to_keep
        scopes = [Scope(self.name)]  # This holds the scope of each node round this one.
        for node, depth, role in walk(root):
            if depth > _DEEPEST_TREE:
                raise too_large(_TOO_DEEP.format(self.name, line_of(node)))
            node_type, scope = node.type, scopes[depth - 1]
            if node_type in kept:
                scope = self._scope_of(node, scope) if node.is_named else scope
                self._nodes[node_type].append((node, scope))
            if role.partition(".")[0].endswith(_BODIES) or node_type.endswith(
                _BRANCHES
            ):
                scope = scope._replace(statements=(line_of(node), *scope.statements))
            scopes[depth:] = [scope]
            literal = text_of(node).strip("'") if node_type in _LITERALS else ""
            if literal or not node.child_count:
                # Rules search the tokens as one text, with a space between each two.
                word = sys.intern(self._word_of(node, node_type).replace(" ", "_"))
                role = sys.intern(role)
                self.tokens.append(Token(word, line_of(node), scope, role, literal))
                self.starts.append(node.start_byte)

    def _word_of(self, token: Node, node_type: str) -> str:
        if "identifier" in node_type:
            return text_of(token).lstrip("#")
        if name := self.language.imported_name(token):
            return name
        return f"<{node_type}>" if node_type.isidentifier() else node_type

    def _scope_of(self, node: Node, outer: Scope) -> Scope:
        grammar, node_type = self.grammar, node.type
        if node_type in grammar.imports or (
            node_type in grammar.assignments and self.language.is_import(node)
        ):
            return outer._replace(is_import=True)
        is_function = node_type in grammar.functions or node_type in grammar.lambdas
        if is_function or node_type in grammar.classes or node_type in grammar.blocks:
            outer = outer._replace(blocks=(node.id, *outer.blocks))
        if is_function:
            keywords = (
                part.type
                for part in node.children
                if part.type in grammar.keyword_names
            )
            # A callback goes by the name of the function that it stands in.
            fallback = _ANONYMOUS if outer.function is TOP_LEVEL else outer.function
            function = self.name_of(node) or next(keywords, fallback)
            return outer._replace(function=function, depth=0, doubtful_depth=0)
        if node_type in grammar.classes and (name := self.name_of(node)):
            header = (
                text_of(part)
                for part in node.children
                if part.type in grammar.supertypes
            )
            return outer._replace(
                classes=(*outer.classes, name), supertypes=(*outer.supertypes, *header)
            )
        is_doubtful = node_type in grammar.doubtful_controls
        if not (is_doubtful or node_type in grammar.controls) or is_else_if(node):
            return outer
        if node.parent and node.parent.type in grammar.values:
            is_doubtful = node.start_point[0] == node.end_point[0]  # It has one line.
        return outer._replace(
            depth=outer.depth + (not is_doubtful),
            doubtful_depth=outer.doubtful_depth + 1,
        )
