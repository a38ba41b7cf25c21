"""What a stand-in saw during a game, when it was replayed to find a cause."""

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

# The runtime throws these at a mistake in the code. An exception that a learner throws
# on purpose has [ERROR], a message in Korean, or no message.
_UNMEANT = (
    r"(TypeError|ReferenceError|RangeError|NameError|AttributeError|IndexError|KeyError"
    r"|UnboundLocalError): (?!.*([가-힣]|\[ERROR\])).+"
    r"|[\w.]*(NullPointer|OutOfBounds|ClassCast|UnsupportedOperation|UninitializedProperty"
    r"|ConcurrentModification|EmptyStack|Arithmetic)\w*(?!.*(\[ERROR\]|[가-힣]))"
    r"|Error: (the (callback|query|list|range) must|readLine takes|readline was closed)"
)


class Trace(NamedTuple):
    """The lines of the learner's code that read, printed and threw, up to one reply.

    Only a stand-in can report them, so the trace of a command has no marks.
    """

    errors: str  # This is the standard error of that reply.
    marks: Sequence[Mark] = ()
    earlier: "Trace | None" = None  # This is the trace up to the reply before.
    # The replay went another way, as it does if Java compares an answer with ==.
    compares_identity: bool = False

    def last(self, word: str) -> Mark | None:
        """Return this reply's last mark of one kind, among those that name a line."""
        return last_mark([mark for mark in self.marks if mark.stack], word)

    def back(self, replies: int) -> "Trace":
        """Return the trace as it was this many replies ago."""
        trace = self
        for _ in range(replies):
            trace = trace.earlier or Trace("")
        return trace

    @property
    def crash(self) -> Mark | None:
        return last_mark(self.marks, THREW)

    @property
    def hint(self) -> Mark | None:
        """What the stand-in knows about the reason for an exception."""
        return last_mark(self.marks, HINT)

    @property
    def swallowed(self) -> Mark | None:
        """A caught exception that the learner never meant, such as a TypeError."""
        caught = (mark for mark in self.marks if mark.word == CAUGHT)
        return next((mark for mark in caught if re.match(_UNMEANT, mark.text)), None)

    @property
    def busy(self) -> Mark | None:
        return self.last(BUSY)

    @property
    def answer_read(self) -> Mark | None:
        """The read that took the answer to which this is the reply."""
        return self.back(1).last(READS)

    def ran_on(self, with_reply_before: bool) -> Mark | None:
        """Return a `readLine` that the code ran past with no answer."""
        before = self.back(1).last(RAN_ON) if with_reply_before else None
        return self.last(RAN_ON) or before

    def print_of(self, line: str) -> Mark | None:
        """Return the first print that gave this line, with the line as its text.

        A map is often printed cell by cell, so a print of the line's start counts too.
        """
        wanted = "".join(line.split())[:100]  # A mark's text is cut short.
        for mark in self.marks:
            printed = "".join(mark.text.split())
            is_part = wanted in printed or wanted.startswith(printed)
            if mark.word == PRINTS and printed and wanted and is_part:
                return mark._replace(text=line)
        return None
