"""One observation about one rule."""

from typing import NamedTuple

from ...terminal.text import Text
from ..contract import Kind
from ..talking.reply import Reply
from ..talking.turn import Turn
from . import causes
from .rules import Rule


class Finding(NamedTuple):
    """With a cause, the rule was broken in this turn. Without, it held in `case`."""

    rule: Rule
    turn: Turn
    cause: Text | None = None
    case: object = None

    def unless(self, held: object, cause: Text) -> "Finding":
        """This finding if the rule held, and a failure with this cause if not."""
        if held:
            return self
        return self._replace(cause=cause)


def trouble(reply: Reply) -> Text:
    """Say what happened in place of what was due."""
    signs = {
        causes.CRASHED: reply.status and not reply.has_result,
        causes.RESULT_INSTEAD: reply.has_result,
        causes.REFUSED: Kind.ERROR in reply.kinds,
        causes.ENDED: reply.status == 0,
        causes.OTHER_QUESTION: reply.question,
    }
    return next((cause for cause, seen in signs.items() if seen), causes.SILENT)
