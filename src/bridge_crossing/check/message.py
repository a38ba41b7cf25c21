"""What the report's notes and obstacles have in common."""

from enum import Enum

from ..terminal.text import Text


class Message(Enum):
    """A text with a public id: its name, in lower case with hyphens."""

    _value_: Text

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")
