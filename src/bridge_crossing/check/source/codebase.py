"""What is kept of each file, for the rules that span a project.

A tree takes a hundred times its file's size, so only one is held at a time.
"""

from collections.abc import Iterator, Set
from pathlib import PurePosixPath
from typing import NamedTuple

from ...terminal.text import Text
from ..languages import Language, Name, names
from ..results import Place
from .names import NameUse, mentions_in
from .syntax_tree import Scope, SyntaxTree, line_of, name_of, text_of

# What a wildcard import brings in from outside the project.
_LIBRARY_MEMBERS = names(
    "Console.readLine System.exit System.in Math.random Randoms.pickNumberInRange"
)


class Offence(NamedTuple):
    place: Place
    is_doubtful: bool = False  # Not every reading of the exercise forbids it.


def offence(
    file: str, line: int, scope: Scope, message: Text, is_doubtful: bool = False
) -> Offence:
    """The message starts with the name of the function that holds the line."""
    named = Text("{}: {}", "{}: {}").format(scope.function, message)
    return Offence(Place(file, line, named), is_doubtful)


def plain(word: str) -> str:
    """`InputView`, `inputView` and `input_view` are one word."""
    return word.replace("_", "").lower()


class Declaration(NamedTuple):
    """A function or a class."""

    name: Name
    line: int
    parameters: int
    supertypes: tuple[str, ...]
    fields: list[int]  # The line of each instance field.


class Outline:
    """What one file declares, and the names that it mentions."""

    def __init__(self, tree: SyntaxTree) -> None:
        grammar = tree.grammar
        self.name, self.stem = tree.name, PurePosixPath(tree.name).stem
        self.classes = list(_declarations(tree, grammar.classes))
        self.functions = list(_declarations(tree, grammar.functions))
        self.throws = any(token.word == "<throw>" for token in tree.tokens)
        self.has_mixins = bool(tree.spots(grammar.mixins))
        keys = (text_of(node) for node, _ in tree.spots(grammar.properties))
        self.properties = {key.partition(":")[0] for key in keys}
        headers = [node for node, _ in tree.spots(grammar.packages)]
        self.packages = [
            text_of(name) for node in headers for name in node.named_children
        ]
        self.package_line = line_of(headers[0]) if headers else 1
        self.wildcards: list[str] = []
        self.mentions: list[NameUse] = []
        own = {one.name.member for one in self.functions}
        for mention in mentions_in(tree):
            qualifier, member = mention.name
            if member == "*":
                self.wildcards.append(qualifier)
            if not qualifier and member in own:
                mention = mention._replace(name=Name("this", member))
            self.mentions.append(mention)


class Codebase:
    def __init__(
        self, language: Language, files: list[Outline], is_whole: bool
    ) -> None:
        self.language = language
        self.files = files
        self.is_whole = is_whole  # Whether every file parsed.
        self.declared = {one.name for file in files for one in file.functions}
        self.mentions = {file: list(self._resolved(file)) for file in files}
        everything = (one for found in self.mentions.values() for one in found)
        self.code = [one for one in everything if not one.scope.is_import]

    def _resolved(self, file: Outline) -> Iterator[NameUse]:
        """A bare name may come from a wildcard import."""
        known = _LIBRARY_MEMBERS | self.declared if file.wildcards else set()
        for mention in file.mentions:
            owners = [] if mention.name.qualifier else file.wildcards
            imported = (Name(owner, mention.name.member) for owner in owners)
            name = next((one for one in imported if one in known), mention.name)
            yield mention._replace(name=name)


def _declarations(tree: SyntaxTree, kinds: Set[str]) -> Iterator[Declaration]:
    for node, scope in tree.spots(kinds):
        if name := name_of(node):
            member = name.rpartition(".")[2].removeprefix("#")  # Of `A.b`, or of `#b`.
            owner = ("", *scope.owners)[-1]
            count, fields = tree.parameter_count(node), []
            if kinds is tree.grammar.classes:
                fields = list(map(line_of, tree.language.instance_fields(node)))
            yield Declaration(
                Name(owner, member), line_of(node), count, scope.supertypes, fields
            )
