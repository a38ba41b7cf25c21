"""Words each harmless difference as a note, with the line that prints it."""

from ...terminal.text import Text
from ..play.contract import LineKind
from ..play.judge.notes import Difference
from ..results.ids import NoteId
from ..results.records import Note
from ..text.excerpts import short
from .pointers import pointers_of
from .record import Clues, Diagnosis
from .searches import wording
from .traced import as_seen
from .transcript import transcript_of

# The expected and the actual lines show these differences. For others, they look alike.
_VISIBLE = (NoteId.WORDING, NoteId.SPACES, NoteId.ECHO, NoteId.EXTRA_LINES)
# The exercise leaves the wording of an error free, so only this can be amiss in one.
_SPACE_AFTER_ERROR = Text(
    "오류 메시지의 공백이 다릅니다. [ERROR] 앞은 띄우지 말고, 뒤는 한 칸 띄워주세요.",
    "An error line's spaces differ. Put one space after [ERROR], and none before.",
)
_IN_THIS_LINE = Text("{} 해당 줄: '{}'", "{} The line is: '{}'")


def note_on(difference: Difference, clues: Clues) -> Note:
    note_id, game, turn, line, trace = difference
    quote = short(line.raw) if line else ""
    advice = message = note_id.sentence
    if line and line.kind is LineKind.ERROR and note_id is NoteId.WORDING:
        advice = message = _SPACE_AFTER_ERROR
    if quote and note_id not in _VISIBLE:
        advice = _IN_THIS_LINE.format(message, quote)
    printed = trace.print_of(line.text if line and line.text else turn.text_astray)
    where = pointers_of(Diagnosis(advice, (wording, as_seen), printed), clues)
    evidence = transcript_of(turn, game)._replace(cause=advice, where=where)
    return Note(note_id, message, evidence, quote)
