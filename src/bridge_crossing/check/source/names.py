"""Finds the names that a file's code uses, and traces each back through its imports.

After `const { readLine: ask } = Console`, a call of `ask` is a use of
`Console.readLine`.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..languages.grammar import Name
from .syntax_tree import TOP_LEVEL, Scope, SyntaxTree

_DOTS = (".", "?.", "::", "#")
# These tokens may stand between the names of an import's path.
_IN_A_PATH = {*_DOTS, "<import>", "<from>", "<static>", "<new>", "'", '"', "`"}
_LONGEST_IMPORT = 200  # No more tokens than this are read of one import or assignment.


class NameUse(NamedTuple):
    """One place where the code uses a name."""

    name: Name
    line: int
    scope: Scope
    is_call: bool  # A loop over the name, as in `for line in sys.stdin`, counts too.
    is_caught: bool  # The name stands in the head of a `catch`.


def name_uses(tree: SyntaxTree) -> Iterator[NameUse]:
    """Work on the parser's tokens, so that no comment or string can hold a name."""
    words = [token.word for token in tree.tokens]
    origins: dict[str, Name] = {}  # This says what each imported name stands for.
    for types in (tree.grammar.imports, tree.grammar.assignments):
        for node, scope in tree.nodes(types):
            if scope.is_import or (scope.function is TOP_LEVEL and not scope.classes):
                first = bisect_left(tree.starts, node.start_byte)
                end = bisect_left(tree.starts, node.end_byte)
                origins |= _names_made_by(
                    words[first : min(end, first + _LONGEST_IMPORT)]
                )

    def origin_of(word: str) -> Name:
        return origins.get(word) or Name("", word)

    padded, is_caught = ["", "", "", *words, "", ""], False
    for index, token in enumerate(tree.tokens):
        word, scope = token.word, token.scope
        is_caught = word == "<catch>" or (is_caught and word != "{")
        if not (_is_name(word) or (word == "*" and scope.is_import)):
            continue
        # In `in sys . stdin :`, the lead is `in`, and the owner is `sys`.
        lead, owner, dot, _, following, beyond = padded[index : index + 6]
        if dot not in _DOTS or (dot == "::" and not _is_name(owner)):
            origin = origin_of(word)
            lead, owner, word = dot, origin.qualifier, origin.member
        is_reference = dot == "::" or (following, beyond) == ("::", "<new>")
        is_looped_over = lead == "<in>" and following != "."
        is_call = following == "(" or is_reference or is_looped_over
        name = Name(origin_of(owner).member, word)
        yield NameUse(name, token.line, scope, is_call, is_caught)


def _is_name(word: str) -> bool:
    return word[:1].isalpha() or word[:1] in ("_", "$")


def _names_made_by(words: list[str]) -> dict[str, Name]:
    """Return the names that an import or assignment makes, and what each means."""
    if words[0] == "<from>" and "<import>" in words:  # from views import a, b as c
        module, _, targets = _split(words, "<import>")
        return _members_of(_end_of_path(module), targets)
    targets, separator, value = _split(words, "=", "<from>")
    if not separator:  # import camp.Console as C
        path, _, alias = _split(words, "<as>")
        origin = _end_of_path(path)
        return {alias[0] if alias else origin.member: origin}
    whole, _, parts = _split(targets, "{")  # import Views, { a } from "./Views"
    origin = _end_of_path(value)
    whole_name = next(filter(_is_name, whole), None)
    return _members_of(origin, parts) | ({whole_name: origin} if whole_name else {})


def _members_of(owner: Name, words: list[str]) -> dict[str, Name]:
    """Read the list `a, b as c` or `a, b: c`, in which `c` is a new name for `b`."""
    members = {}
    for item in " ".join(words).split(","):
        if names := list(filter(_is_name, item.split())):
            members[names[-1]] = Name(owner.member, names[0])
    return members


def _end_of_path(words: list[str]) -> Name:
    """Return the last two names of the dotted path that these words start with."""
    if words[:1] == ["require"]:
        words = [word for word in words[1:] if word not in ("(", ")")]
    path = takewhile(lambda word: _is_name(word) or word in _IN_A_PATH, words)
    *_, qualifier, member = "", "", *filter(_is_name, path)
    return Name(qualifier, member)


def _split(words: list[str], *separators: str) -> tuple[list[str], str, list[str]]:
    """Split a list at the first of these separators, as `str.partition` splits text."""
    for index, word in enumerate(words):
        if word in separators:
            return words[:index], word, words[index + 1 :]
    return words, "", []
