"""Turns the nodes that a query has captured into facts, in one pass over a file.

A capture in `_Reader.readers` makes a fact or opens a scope. Any other only marks a
node, for a reader to ask about. `queries/README.md` says what each one means.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from heapq import merge
from operator import attrgetter
from pathlib import PurePosixPath
from typing import NamedTuple

from tree_sitter import Node

from .bindings import Binding
from .meanings import Block, Meaning, Mention, name_of
from .parsing import Captures, Syntax, line_of, undisguised
from .records import (
    ANONYMOUS,
    OWN,
    RESULT,
    TOP_LEVEL,
    Assignment,
    Branch,
    Call,
    Catch,
    Class,
    Command,
    Control,
    ControlKind,
    Definition,
    Fact,
    Function,
    Import,
    Keyword,
    Literal,
    Name,
    Package,
    Scope,
    Ternary,
    Use,
    Variable,
    words,
)

_CLOSERS = b" \t})];,"
_MARKS_OF_PATHS = words("owner called awaited returned caught supertype path maker")
_UNKNOWN = Name("", RESULT)


class _Place(NamedTuple):
    """Where the reader is, up to a byte of the file."""

    end: int
    scope: Scope
    block: Block
    definition: Definition | None = None  # This one may have no name.
    control: Control | None = None  # This one is inside the function.
    binding: Binding | None = None


def facts_from(
    name: str, code: bytes, captures: Captures, syntax: Syntax
) -> list[Fact]:
    """Return the facts of the file with this name. The captures are used up."""
    return _Reader(name, code, syntax).read(captures)


class _Reader:
    def __init__(self, name: str, code: bytes, syntax: Syntax) -> None:
        self._code, self._syntax = code, syntax
        self._line = 0
        self._place = _Place(len(code) + 1, Scope(name), Block())
        self._outer_places: list[_Place] = []
        self._bindings: list[Binding] = []
        self._mentions: list[tuple[Use, Mention]] = []
        # This is the meaning of the last dotted path, and the byte at which it ends.
        self._last_path: tuple[Meaning, int] = _UNKNOWN, -1
        # A mark on a dotted path, such as `@called`, is found by its last name's end.
        self._ends: dict[str, set[int]] = defaultdict(set)
        self._ids: dict[str, set[int]] = defaultdict(set)
        # A large project repeats each word many times, and one copy is enough.
        self._decoded = cache(
            lambda text: sys.intern(undisguised(text.decode(errors="replace")))
        )

    @property
    def readers(self) -> dict[str, Callable[[Node], Fact | None]]:
        """Each capture's reader, which may return a fact.

        A node with several captures is read in this order.
        """
        return {
            "assignment": self._read_assignment,
            "import": self._read_import,
            "require": self._read_require,
            "field": self._read_field,
            "function": self._read_function,
            "class": self._read_class,
            **{
                f"control.{kind.value}": partial(self._read_control, kind)
                for kind in ControlKind
            },
            "block": self._read_block,
            "body": self._read_body,
            "parameter": partial(self._count_parameters, 1),
            "receiver": partial(self._count_parameters, -1),
            "package": self._read_package,
            "module": self._read_module,
            "key": self._read_key,
            "target": self._read_target,
            "variable": self._read_variable,
            "nothing": self._read_nothing,
            "name": self._read_name,
            "literal": self._read_literal,
            "keyword": self._read_keyword,
            "branch": self._read_branch,
            "ternary": self._read_ternary,
            "command": self._read_command,
        }

    def read(self, captures: Captures) -> list[Fact]:
        readers = self.readers
        for capture, nodes in captures.items():
            if capture in _MARKS_OF_PATHS:
                self._ends[capture] = {node.end_byte for node in nodes}
            elif capture not in readers or capture == "variable":
                self._ids[capture] = {node.id for node in nodes}
        # Only one node of each capture waits at a time, to keep the memory low.
        streams = [
            _in_order(captures.pop(capture, []), rank)
            for rank, capture in enumerate(readers)
        ]
        captures.clear()
        by_rank, facts = list(readers.values()), []
        for start, _, rank, node in merge(*streams):
            while start >= self._place.end:
                self._place = self._outer_places.pop()
            if fact := by_rank[rank](node):
                facts.append(fact)
        self._name_the_uses()
        return facts

    def _name_the_uses(self) -> None:
        """Say what each name stands for, now that all the variables are known."""
        for binding in self._bindings:
            binding.declare_variables()
        known: dict[Name, Name] = {}  # Equal names share one object, to save memory.
        for use, mention in self._mentions:
            name = name_of(mention)
            use.name = known.setdefault(name, name)

    def _text_of(self, node: Node) -> str:
        return self._decoded(self._code[node.start_byte : node.end_byte])

    def _word_of(self, node: Node) -> str:
        """Return a name without Kotlin's backticks, or JavaScript's `#`."""
        return self._text_of(node).strip("`#")

    def _here(self, node: Node) -> tuple[int, Scope]:
        line = line_of(node)
        self._line = self._line if line == self._line else line  # Its facts share it.
        return self._line, self._place.scope

    def _is(self, capture: str, node: Node) -> bool:
        return node.id in self._ids[capture]

    def _enter(self, place: _Place) -> None:
        self._outer_places.append(self._place)
        self._place = place

    def _read_block(self, node: Node) -> None:
        block = Block(self._place.block)
        self._enter(self._place._replace(end=node.end_byte, block=block))

    def _read_function(self, node: Node) -> Fact:
        outer = self._place
        line, name = self._name_of_definition(node)
        is_a_lambda = self._is("lambda", node)
        function = Function(line, outer.scope, name, is_a_lambda=is_a_lambda)
        function.last_line = _last_code_of(node).end_point[0] + 1
        if self._is("declaration", node):
            outer.block.functions_and_imports[name] = Name(OWN, name)
        around = outer.scope.function
        function.scope = outer.scope._replace(
            function=name or (ANONYMOUS if around is TOP_LEVEL else around),
            definition=function if name else outer.scope.definition,
            constant=None if name else outer.scope.constant,
        )
        self._enter(_Place(node.end_byte, function.scope, Block(outer.block), function))
        return function

    def _read_body(self, opening: Node) -> None:
        """Count the lines below a body's opening, but not one that only closes it."""
        function = self._place.definition
        if isinstance(function, Function) and opening.parent:
            end = _last_code_of(opening.parent).end_byte
            last_code = self._code[self._code.rfind(b"\n", 0, end) + 1 : end]
            only_closes = opening.type != ":" and not last_code.strip(_CLOSERS)
            function.lines_inside = function.last_line - line_of(opening) - only_closes

    def _read_class(self, node: Node) -> Fact:
        outer = self._place
        line, name = self._name_of_definition(node)
        declared = Class(line, outer.scope, name, is_an_enum=self._is("enum", node))
        if name:
            classes = (*outer.scope.classes, declared)
            declared.scope = outer.scope._replace(definition=declared, classes=classes)
        block = Block(outer.block, is_hidden=self._is("hidden", node))
        self._enter(
            _Place(node.end_byte, declared.scope, block, declared, outer.control)
        )
        return declared

    def _name_of_definition(self, node: Node) -> tuple[int, str]:
        """Return a name's line and word. `a = () => {}` takes its variable's."""
        if name := node.child_by_field_name("name"):
            return line_of(name), self._word_of(name)
        if (binding := self._place.binding) and self._is("value", node):
            return line_of(node), "".join(binding.targets[:1])
        titles = (part.type for part in node.children if self._is("title", part))
        return line_of(node), next(titles, "")

    def _count_parameters(self, count: int, _: Node) -> None:
        if self._place.definition:
            self._place.definition.parameters += count

    def _read_field(self, node: Node) -> None:
        if isinstance(self._place.definition, Class):
            self._place.definition.field_lines.append(line_of(node))

    def _read_control(self, kind: ControlKind, node: Node) -> Fact | None:
        if self._is("else_if", node):
            return None
        place, outer = self._place, self._place.control
        is_short = node.start_point[0] == node.end_point[0]
        is_doubtful = kind is ControlKind.OTHER or (
            is_short and self._is("operand", node)
        )
        control = Control(
            *self._here(node),
            kind,
            outer=place.scope.control,
            depth=(outer.depth if outer else 0) + (not is_doubtful),
            doubtful_depth=(outer.doubtful_depth if outer else 0) + 1,
        )
        control.scope = place.scope._replace(control=control)
        self._enter(
            place._replace(end=node.end_byte, scope=control.scope, control=control)
        )
        return control

    def _read_branch(self, node: Node) -> Fact:
        control = self._place.control
        while control and not control.is_a_loop:
            control = control.outer if control.doubtful_depth > 1 else None
        return Branch(*self._here(node), node.type, bool(control))

    def _read_ternary(self, node: Node) -> Fact:
        return Ternary(*self._here(node))

    def _read_command(self, node: Node) -> Fact:
        return Command(*self._here(node), node.end_point[0] + 1)

    def _read_keyword(self, node: Node) -> Fact:
        return Keyword(*self._here(node), self._text_of(node))

    def _read_literal(self, node: Node) -> Fact | None:
        if self._import:
            return None
        return Literal(*self._here(node), self._text_of(node).strip("'"))

    def _read_package(self, node: Node) -> Fact:
        return Package(*self._here(node), self._text_of(node))

    def _read_assignment(self, node: Node) -> Fact:
        adds, is_a_key = self._is("increase", node), self._is("pair", node)
        return self._open(Assignment(*self._here(node), adds, is_a_key), node)

    def _read_import(self, node: Node) -> Fact:
        return self._open(Import(*self._here(node)), node)

    def _read_require(self, node: Node) -> Fact:
        """Read `require("a")`, which stands for the name `a` in the code round it."""
        required, outer = Import(*self._here(node), is_a_call=True), self._place.binding
        if outer and node.end_byte in self._ends["path"]:
            outer.required = required
        return self._open(required, node)

    def _open(self, fact: Assignment | Import, node: Node) -> Fact:
        binding, scope = Binding(fact, self._place.block), fact.scope
        if isinstance(fact, Assignment) and scope.function is TOP_LEVEL:
            scope = scope._replace(constant=fact)
        self._bindings.append(binding)
        self._enter(
            self._place._replace(end=node.end_byte, scope=scope, binding=binding)
        )
        return fact

    @property
    def _import(self) -> Import | None:
        binding = self._place.binding
        return binding.fact if binding and isinstance(binding.fact, Import) else None

    def _read_module(self, node: Node) -> None:
        binding, imported = self._place.binding, self._import
        if not (binding and imported):
            return
        imported.module, imported.line = self._text_of(node), line_of(node)
        if self._is("file", node):  # "./view/Input-View.js" stands for `Input_View`.
            stem = PurePosixPath(imported.module.removeprefix("node:")).stem
            binding.value = Name("", stem.replace("-", "_"))
        else:
            steps = ["", *imported.module.split(".")]
            binding.value = Name(*steps[-2:])
        if imported.is_a_call:
            self._end_path(
                binding.value, self._place.end, self._outer_places[-1].binding
            )

    def _read_key(self, node: Node) -> None:
        if binding := self._place.binding:
            binding.key = self._word_of(node)
            if imported := self._import:
                imported.members += (binding.key,)

    def _read_target(self, node: Node) -> None:
        binding = self._place.binding
        if binding and isinstance(binding.fact, Assignment):
            binding.fact.targets += (self._word_of(node),)

    def _read_variable(self, node: Node) -> Fact | None:
        word, binding = self._word_of(node), self._place.binding
        key = binding.key if binding else None
        if binding and binding.block is self._place.block:
            binding.variables[word], binding.key = key, None
            if not key:
                self._read_target(node)
        else:
            self._place.block.variables.setdefault(word, []).append(Name(OWN, word))
        if self._import:
            return None
        return Variable(*self._here(node), word, self._is("text", node), bool(key))

    def _read_nothing(self, _: Node) -> None:
        if binding := self._place.binding:
            binding.is_empty = True

    def _read_name(self, node: Node) -> Fact | None:
        if self._import or self._is("variable", node) or self._is("label", node):
            return None
        use, end, place = self._use_at(node), node.end_byte, self._place
        mention = Mention(use.word, place.block)
        if use.is_a_member:
            owner, owners_end = self._last_path
            mention.owner = owner if owners_end in self._ends["owner"] else _UNKNOWN
        if isinstance(use, Call):
            # The call in `val readLine = readLine()` is not of that variable.
            is_a_target = place.binding and use.word in place.binding.targets
            mention.may_be_a_variable = self._syntax.calls_variables and not is_a_target
        if end in self._ends["supertype"] and isinstance(place.definition, Class):
            place.definition.supertypes += (use.word,)
        self._mentions.append((use, mention))
        self._end_path(mention, end, place.binding)
        return use

    def _use_at(self, node: Node) -> Use:
        """Return a name's fact, whose kind depends on the marks of its path."""
        end, word = node.end_byte, self._word_of(node)
        parts = *self._here(node), word, _UNKNOWN, self._is("member", node)
        if end in self._ends["called"]:
            is_awaited = end in self._ends["awaited"]
            return Call(*parts, is_awaited, end in self._ends["returned"])
        return Catch(*parts) if end in self._ends["caught"] else Use(*parts)

    def _end_path(self, meaning: Meaning, end: int, binding: Binding | None) -> None:
        """Keep a dotted path for the next member, and give it to its variable."""
        self._last_path = meaning, end
        if not binding:
            return
        # Outside any block, `view = InputView()` makes a second name for the view.
        is_a_class = isinstance(meaning, Mention) and meaning.word[:1].isupper()
        is_made = end in self._ends["maker"] and is_a_class and not binding.block.outer
        if is_made or end in self._ends["path"]:
            binding.value = meaning


def _in_order(nodes: list[Node], rank: int) -> Iterator[tuple[int, int, int, Node]]:
    """Take the nodes out of the list in the code's order, each before those in it."""
    nodes.sort(key=attrgetter("end_byte"))
    nodes.sort(key=attrgetter("start_byte"), reverse=True)
    while nodes:
        node = nodes.pop()
        yield node.start_byte, -node.end_byte, rank, node


def _last_code_of(node: Node) -> Node:
    """Return a node's last token. A parser may count a comment below as a part too."""
    while code := [part for part in node.children if not part.is_extra]:
        node = code[-1]
    return node
