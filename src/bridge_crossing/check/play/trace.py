"""What a stand-in tells of one reply, when a game is played again to find a cause."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..process.program import (
    BUSY,
    CAUGHT,
    HINT,
    LEFT_OPEN,
    PRINTS,
    RAN_ON,
    READS,
    THREW,
    Mark,
)

# The runtime throws these at a slip in the code. A learner's own hold a message in
# Korean, or none.
_SLIP = re.compile(
    r"(TypeError|ReferenceError|RangeError|NameError|AttributeError|IndexError|KeyError"
    r"|UnboundLocalError): (?!.*([가-힣]|\[ERROR\])).+"
    r"|[\w.]*(NullPointer|OutOfBounds|ClassCast|UnsupportedOperation|UninitializedProperty"
    r"|ConcurrentModification|EmptyStack|Arithmetic)\w*(?!.*(\[ERROR\]|[가-힣]))"
    r"|Error: (the callback must|the query must|readLine takes|readline was closed)"
)


class Trace(NamedTuple):
    """It is empty for a command, which has no stand-in."""

    marks: Sequence[Mark] = ()
    marks_before: Sequence[Mark] = ()  # Of the reply before.

    @property
    def crash(self) -> Mark | None:
        return next((one for one in reversed(self.marks) if one.word == THREW), None)

    @property
    def hint(self) -> Mark | None:
        """What the stand-in knows about the reason for the crash."""
        return next((mark for mark in self.marks if mark.word == HINT), None)

    @property
    def swallowed(self) -> Mark | None:
        """An exception that the learner did not mean to throw, and so not to catch."""
        caught = (one for one in self.marks if one.word == CAUGHT)
        return next((one for one in caught if _SLIP.match(one.text)), None)

    def ran_on_at(self, with_reply_before: bool) -> str:
        """Return the place of a `readLine` that the code ran past with no answer."""
        marks = [*self.marks, *(self.marks_before if with_reply_before else ())]
        return next((mark.place for mark in marks if mark.word == RAN_ON), "")

    @property
    def busy_at(self) -> str:
        return self._place(BUSY)

    @property
    def reads_at(self) -> str:
        return self._place(READS)

    @property
    def left_open_at(self) -> str:
        """The last read of a program that has no more to do."""
        return self._place(LEFT_OPEN)

    def printed_at(self, text: str) -> str:
        """Of the last print that holds this text."""
        letters = "".join(text.split())[:100]  # A mark's text is cut short.
        prints = (one for one in reversed(self.marks) if one.word == PRINTS)
        found = (one for one in prints if letters in "".join(one.text.split()))
        return next((one.place for one in found if one.text.strip()), "")

    def _place(self, word: str) -> str:
        places = (one.place for one in reversed(self.marks) if one.word == word)
        return next(filter(None, places), "")
