"""The terms in which a language describes its syntax to the design rules."""

import re
from collections.abc import Mapping, Set
from typing import Any, NamedTuple

NodeTypes = Set[str]
NONE: Set[Any] = frozenset()


class Grammar(NamedTuple):
    """The node types that a language's parser gives to what the design rules count."""

    module: str  # This Python package holds the parser.
    functions: NodeTypes
    classes: NodeTypes
    controls: NodeTypes  # Each of these statements nests one level deeper.
    branches: NodeTypes  # These keywords are `else` and its relatives.
    imports: NodeTypes
    bodies: NodeTypes  # These open a function's body.
    parameter_lists: NodeTypes
    supertypes: NodeTypes
    variables: Set[str]  # A name in one of these roles, as `walk` gives them, is new.
    # These keep their variables to themselves, as functions and classes do.
    blocks: NodeTypes
    lambdas: NodeTypes = NONE  # Not everyone calls these functions, so they get notes.
    doubtful_controls: NodeTypes = NONE  # Not everyone counts these as a level.
    values: NodeTypes = NONE  # A one-line `if` in one of these is a doubtful level.
    not_branching: NodeTypes = NONE  # An `else` inside one of these is allowed.
    not_parameters: NodeTypes = NONE
    ternaries: NodeTypes = NONE
    assignments: NodeTypes = NONE
    packages: NodeTypes = NONE
    properties: NodeTypes = NONE  # These are the properties of a JavaScript object.
    mixins: NodeTypes = NONE  # These bring in another object's methods, like `...a`.
    # A function inside one of these takes its name from this field, as in `a = () =>`.
    name_givers: Mapping[str, str] = {}
    keyword_names: NodeTypes = NONE  # One of these names a function that has no name.

    @property
    def types_to_keep(self) -> set[str]:
        """The types of the nodes that a rule may ask a tree for."""
        return set(self.functions).union(
            self.lambdas,
            self.classes,
            self.controls,
            self.doubtful_controls,
            self.branches,
            self.ternaries,
            self.imports,
            self.assignments,
            self.packages,
            self.properties,
            self.mixins,
            self.blocks,
        )


class Name(NamedTuple):
    """A name in source: `Console.readLine` has the qualifier `Console`."""

    qualifier: str
    member: str


def words(text: str) -> set[str]:
    return set(text.split())


def names(text: str) -> set[Name]:
    """Turn text such as "System.exit readln" into names."""
    parts = (word.rpartition(".") for word in text.split())
    return {Name(qualifier, member) for qualifier, _, member in parts}


def disguised(name: str) -> str:
    """Spell a name so that every parser accepts it, and none takes it for a keyword."""
    return f"_respelt_{name.encode().hex()}"


def undisguised(text: str) -> str:
    """Restore each name that `disguised` has respelt in this text."""
    return re.sub(
        "_respelt_((?:[0-9a-f]{2})+)",
        lambda found: bytes.fromhex(found[1]).decode(errors="replace"),
        text,
    )
