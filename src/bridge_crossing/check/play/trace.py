"""What a stand-in saw during one reply, when a game was replayed to find a cause."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..process.protocol import (
    BUSY,
    CAUGHT,
    HINT,
    PRINTS,
    RAN_ON,
    READS,
    THREW,
    Mark,
    last_mark,
)

# The runtime throws these at a slip in the code. An exception that a learner throws on
# purpose has [ERROR], a message in Korean, or no message.
_SLIP = re.compile(
    r"(TypeError|ReferenceError|RangeError|NameError|AttributeError|IndexError|KeyError"
    r"|UnboundLocalError): (?!.*([가-힣]|\[ERROR\])).+"
    r"|[\w.]*(NullPointer|OutOfBounds|ClassCast|UnsupportedOperation|UninitializedProperty"
    r"|ConcurrentModification|EmptyStack|Arithmetic)\w*(?!.*(\[ERROR\]|[가-힣]))"
    r"|Error: (the callback must|the query must|readLine takes|readline was closed)"
)


class Trace(NamedTuple):
    """The clues behind one reply. A command has no stand-in, so it has no marks."""

    errors: str  # This is the standard error that bears on the reply.
    marks: Sequence[Mark] = ()
    marks_before: Sequence[Mark] = ()  # The marks of the reply before this one.

    @property
    def crash(self) -> Mark | None:
        return last_mark(self.marks, THREW)

    @property
    def hint(self) -> Mark | None:
        """What the stand-in knows about the reason for the crash."""
        return last_mark(self.marks, HINT)

    @property
    def caught(self) -> Mark | None:
        """The last exception that the program caught."""
        return last_mark(self.marks, CAUGHT)

    @property
    def swallowed(self) -> Mark | None:
        """A caught exception that the learner never meant, such as a TypeError."""
        caught = (mark for mark in self.marks if mark.word == CAUGHT)
        return next((mark for mark in caught if _SLIP.match(mark.text)), None)

    @property
    def busy_at(self) -> str:
        return _last_place(self.marks, BUSY)

    @property
    def reads_at(self) -> str:
        """The place of the read that waits for the next answer."""
        return _last_place(self.marks, READS)

    @property
    def answer_read_at(self) -> str:
        """The place of the read that took the answer to which this is the reply."""
        return _last_place(self.marks_before, READS)

    def ran_on_at(self, with_reply_before: bool) -> str:
        """Return the place of a `readLine` that the code ran past with no answer."""
        marks_before = self.marks_before if with_reply_before else ()
        return _last_place([*marks_before, *self.marks], RAN_ON)

    def printed_at(self, line: str, is_last: bool) -> str:
        """Return the place of the first print that gave this line, or of the last.

        A map is often printed cell by cell, so a print of the line's start counts too.
        """
        wanted = "".join(line.split())[:100]  # A mark's text is cut short.
        for mark in reversed(self.marks) if is_last else self.marks:
            printed = "".join(mark.text.split())
            is_part = wanted in printed or wanted.startswith(printed)
            if mark.word == PRINTS and printed and is_part:
                return mark.place
        return ""


def _last_place(marks: Sequence[Mark], word: str) -> str:
    mark = last_mark([mark for mark in marks if mark.place], word)
    return mark.place if mark else ""
