"""Finds the names that a file's code uses, and what each means in its nearest scope.

After `const { readLine: ask } = Console`, a call of `ask` is a use of
`Console.readLine`, except in a function that has an `ask` of its own.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ..languages.grammar import Name
from .syntax_tree import Scope, SyntaxTree

_DOTS = (".", "?.", "::", "#")
# These tokens may stand between the names of an import's path.
_IN_A_PATH = {*_DOTS, "<import>", "<from>", "<static>", "<new>", "'", '"', "`"}
# A name in one of these roles only labels something, as the key in `{ view: 1 }` does.
_LABELS = ("definition.name", "declaration.name", "definition.property", "pair.key")
_OWN = "<own>"  # This qualifies a variable or a label of the program's own.
_GLOBALS = ("process", "console", "stdout", "sys", "stdin")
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
    meanings = _meanings_in(tree, words)

    def meaning_of(word: str, blocks: tuple[int, ...]) -> Name:
        found = (meanings.get((block, word)) for block in blocks)
        return next(filter(None, found), Name("", word))

    padded, is_caught = ["", "", "", *words, "", ""], False
    for index, (word, line, scope, role, _) in enumerate(tree.tokens):
        is_caught = word == "<catch>" or (is_caught and word != "{")
        if not (_is_name(word) or (word == "*" and scope.is_import)):
            continue
        # In `in sys . stdin :`, the lead is `in`, and the owner is `sys`.
        lead, owner, dot, _, following, beyond = padded[index : index + 6]
        if dot in _DOTS and (dot != "::" or _is_name(owner)):
            meaning = meaning_of(owner, scope.blocks)
            name = Name(meaning.member, word)
            if meaning.qualifier == _OWN and owner in _GLOBALS:
                continue  # A parameter called `process` is not Node's own.
        elif role.endswith(_LABELS) or (following == "=" and not scope.is_import):
            lead, name = dot, Name(_OWN, word)
        else:
            # The call in `val readLine = readLine()` is not of that new variable.
            blocks = scope.blocks[1:] if (owner, dot) == (word, "=") else scope.blocks
            qualifier, member = meaning_of(word, blocks)
            lead, name = dot, Name(meaning_of(qualifier, blocks).member, member)
        is_reference = dot == "::" or (following, beyond) == ("::", "<new>")
        is_looped_over = lead == "<in>" and following != "."
        is_call = following == "(" or is_reference or is_looped_over
        if is_call or name.qualifier != _OWN or "view" in word.lower():
            yield NameUse(name, line, scope, is_call, is_caught)


def _meanings_in(tree: SyntaxTree, words: list[str]) -> dict[tuple[int, str], Name]:
    """Return what each name of each block stands for.

    An import gives a name a meaning, and so does a file's only `view = InputView()`.
    Any other variable stands for itself.
    """
    declarations = Counter(
        (token.scope.blocks[0], token.word)
        for token in tree.tokens
        if token.role in tree.grammar.variables
    )
    meanings = {key: Name(_OWN, key[1]) for key in declarations}
    for node, scope in tree.nodes({*tree.grammar.imports, *tree.grammar.assignments}):
        first = bisect_left(tree.starts, node.start_byte)
        end = min(bisect_left(tree.starts, node.end_byte), first + _LONGEST_IMPORT)
        if scope.is_import or (scope.blocks == (0,) and _is_an_alias(words[first:end])):
            for word, name in _names_made_by(words[first:end]).items():
                if scope.is_import or declarations[0, word] == 1:
                    meanings[scope.blocks[0], word] = name
    return meanings


def _is_an_alias(assignment: list[str]) -> bool:
    """Whether the value is a dotted path or a new object, and no call's result."""
    path, _, call = _split(_split(assignment, "=")[2], "(")
    is_a_path = all(_is_name(word) or word in _IN_A_PATH for word in path)
    makes_an_object = _end_of_path(path).member[:1].isupper() and "." not in call
    return is_a_path and (makes_an_object or not call)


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
