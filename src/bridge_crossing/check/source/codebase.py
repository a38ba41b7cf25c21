"""Keeps an outline of each file, for the design rules that span a whole project.

A syntax tree takes a hundred times its file's size, so only the outlines are kept.
"""

from collections.abc import Iterator, Set
from pathlib import PurePosixPath
from typing import NamedTuple

from ..languages.grammar import Name, names
from ..languages.language import Language
from ..languages.parsing import line_of, text_of
from .names import NameUse, name_uses
from .statements import statements_of
from .syntax_tree import SyntaxTree

# A wildcard import, such as `import static System.*`, may bring these in.
_LIBRARY_MEMBERS = names(
    "Console.readLine System.exit System.in Math.random Randoms.pickNumberInRange"
)


def plain(word: str) -> str:
    """Give `InputView`, `inputView` and `input_view` one spelling."""
    return word.replace("_", "").lower()


class Declaration(NamedTuple):
    """A function or a class. The qualifier of its name is the class around it."""

    name: Name
    line: int
    parameters: int
    supertypes: tuple[str, ...]
    field_lines: tuple[int, ...]  # A class has one of these for each instance field.


class Outline:
    """What one file declares, and the names that it uses."""

    def __init__(self, tree: SyntaxTree) -> None:
        grammar = tree.grammar
        self.name, self.stem = tree.name, PurePosixPath(tree.name).stem
        self.classes = list(_declarations(tree, grammar.classes))
        self.functions = list(_declarations(tree, grammar.functions))
        self.throws = any(token.word == "<throw>" for token in tree.tokens)
        self.has_mixins = bool(tree.nodes(grammar.mixins))
        self.properties = {
            text_of(node).partition(":")[0]
            for node, _ in tree.nodes(grammar.properties)
        }
        self.package, self.package_line = [], 1
        for node, _ in tree.nodes(grammar.packages):
            self.package = list(map(text_of, node.named_children))
            self.package_line = line_of(node)
        self.statements = statements_of(tree)
        self.wildcards: list[str] = []
        self.uses: list[NameUse] = []
        own_functions = {function.name.member for function in self.functions}
        for use in name_uses(tree):
            qualifier, member = use.name
            if member == "*":
                self.wildcards.append(qualifier)
            if not qualifier and member in own_functions:
                use = use._replace(name=Name("this", member))
            self.uses.append(use)

    def classes_named(self, name: str) -> list[Declaration]:
        return [declared for declared in self.classes if declared.name.member == name]


class Codebase:
    """The outlines of all of a project's files."""

    def __init__(
        self, language: Language, files: list[Outline], is_whole: bool
    ) -> None:
        self.language, self.files = language, files
        self.is_whole = is_whole  # Whether every file has parsed.
        self.declared = {function.name for file in files for function in file.functions}
        for file in files:
            # A bare name, such as `exit`, may come from one of the file's wildcards.
            for owner in file.wildcards:
                for index, use in enumerate(file.uses):
                    name = Name(owner, use.name.member)
                    if not use.name.qualifier and (
                        name in _LIBRARY_MEMBERS or name in self.declared
                    ):
                        file.uses[index] = use._replace(name=name)
        self.uses = [
            use for file in files for use in file.uses if not use.scope.is_import
        ]
        self.classes = [declared for file in files for declared in file.classes]

    def uses_of(self, wanted: Set[Name]) -> list[NameUse]:
        """Return the uses of these names, outside imports."""
        return [use for use in self.uses if use.name in wanted]


def _declarations(tree: SyntaxTree, types: Set[str]) -> Iterator[Declaration]:
    for node, scope in tree.nodes(types):
        if name := tree.name_of(node):
            member = name.rpartition(".")[2].removeprefix("#")  # As in `A.b` and `#b`.
            owner = scope.classes[-1] if scope.classes else ""
            fields = (
                tree.language.instance_fields(node)
                if types is tree.grammar.classes
                else []
            )
            yield Declaration(
                Name(owner, member),
                line_of(node),
                tree.parameter_count(node),
                scope.supertypes,
                tuple(map(line_of, fields)),
            )
