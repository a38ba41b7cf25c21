"""Gives each variable of an assignment or an import its meaning."""

from dataclasses import dataclass, field

from .meanings import Block, Meaning, Mention
from .records import OWN, Assignment, Import, Name


@dataclass(slots=True)
class Binding:
    """An assignment or an import, and the variables that get their meaning from it."""

    fact: Assignment | Import
    block: Block
    # Each variable has the key that it is taken out under, as in `{ key: variable }`.
    variables: dict[str, str | None] = field(default_factory=dict)
    key: str | None = None  # This key waits for its variable.
    value: Meaning | None = None  # This is known if the value is only a dotted path.
    is_empty: bool = False  # The value is `None` or `null`.
    required: Import | None = None  # The value is this call of `require`.

    @property
    def targets(self) -> tuple[str, ...]:
        return self.fact.targets if isinstance(self.fact, Assignment) else ()

    def declare_variables(self) -> None:
        """Put the variables in their block. Call it once the whole file is read."""
        block, fact = self.block, self.fact
        for word, key in self.variables.items():
            meaning: Meaning = Name(OWN, word)
            if self.value:
                meaning = Mention(key, block, self.value) if key else self.value
            if isinstance(fact, Import):
                block.functions_and_imports[word] = meaning
            else:
                values = block.variables.setdefault(word, [])
                values += [] if self.is_empty else [meaning]
        if isinstance(fact, Import) and not fact.is_a_call:
            fact.variables = tuple(self.variables)
        elif self.required:
            self.required.variables = tuple(self.variables)
            self.required.members = tuple(filter(None, self.variables.values()))
