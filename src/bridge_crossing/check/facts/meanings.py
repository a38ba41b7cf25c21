"""Says what a name stands for, by the nearest block that declares it."""

from dataclasses import dataclass, field

from .records import OWN, RESULT, Name, words

# A variable with one of these names is not the runtime's own object of that name.
_GLOBALS = words("process console stdout sys stdin")
_MOST_ALIASES = 8  # No longer a chain of `a = b` is followed.


@dataclass(slots=True, eq=False)
class Block:
    """A stretch of code that keeps its variables to itself."""

    outer: "Block | None" = None
    is_hidden: bool = False  # A Python method does not see the names of its class.
    # Each variable has the values that it is declared with, unless they are None.
    variables: dict[str, list["Meaning"]] = field(default_factory=dict)
    functions_and_imports: dict[str, "Meaning"] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class Mention:
    """A word whose meaning is found only when the whole file has been read."""

    word: str
    block: Block
    owner: "Meaning | None" = None  # This stands before the word's dot.
    may_be_a_variable: bool = True


Meaning = Mention | Name


def name_of(meaning: Meaning, aliases_left: int = _MOST_ALIASES) -> Name:
    if isinstance(meaning, Name):
        return meaning
    word, owner = meaning.word, meaning.owner
    if owner is None:
        return _name_of_bare_word(meaning, aliases_left)
    if isinstance(owner, Mention) and owner.owner is not None:
        return Name(owner.word, word)
    qualifier, holder = name_of(owner, aliases_left)
    return Name(RESULT if qualifier == OWN and holder in _GLOBALS else holder, word)


def _name_of_bare_word(mention: Mention, aliases_left: int) -> Name:
    """Follow an import, or a variable's only value. Any other stands for itself."""
    word = mention.word
    block: Block | None = mention.block
    while block:
        if block is mention.block or not block.is_hidden:
            if mention.may_be_a_variable and word in block.variables:
                values = block.variables[word]
                if len(values) == 1 and aliases_left:
                    return name_of(values[0], aliases_left - 1)
                return Name(OWN, word)
            if meaning := block.functions_and_imports.get(word):
                return name_of(meaning)
        block = block.outer
    return Name("", word)
