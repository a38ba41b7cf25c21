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

_MESSAGES = {
    NoteId.WORDING: Text(
        "문구가 조금 다릅니다. 과제의 문구와 똑같이 고쳐주세요.",
        "A sentence is worded differently. Copy the exercise's own.",
    ),
    NoteId.EMPTY_LINES: Text(
        "빈 줄이 더 있거나 빠졌습니다. 빈 줄은 시작 문구, 길이 입력, 각 지도 뒤에만"
        " 하나씩 출력해주세요.",
        "Empty lines are added or missing. Print one after the greeting, the length and"
        " each map, and no other.",
    ),
    NoteId.SPACES: Text(
        "줄의 앞이나 끝에 공백이 있습니다. 그 공백을 지워주세요.",
        "A line starts or ends with spaces. Delete them.",
    ),
    NoteId.NO_LINE_END: Text(
        "줄바꿈이 없는 줄이 있습니다. 그 문구 끝에 \\n을 붙여주세요.",
        "A line has no line end. Add \\n at the end of its text.",
    ),
    NoteId.NOT_ASKED_AGAIN: Text(
        "프로그램이 오류 뒤에 질문을 다시 출력하지 않습니다. 다시 읽기 전에 질문도"
        " 출력해주세요.",
        "The program does not repeat the question after an error. Print it before each"
        " read.",
    ),
    NoteId.ECHO: Text(
        "프로그램이 입력한 값을 다시 출력합니다. 그 출력을 지워주세요.",
        "The program prints the answer back. Delete that print.",
    ),
    NoteId.EXTRA_LINES: Text(
        "프로그램이 과제에 없는 줄을 출력합니다. 디버깅용이라면 지워주세요.",
        "The program prints extra lines. Delete them, if they are for debugging.",
    ),
    NoteId.ORDER: Text(
        "줄의 순서가 다릅니다. 기대한 순서대로 출력해주세요.",
        "The lines come in another order. Print them in the expected one.",
    ),
    NoteId.CRLF: Text(
        "줄 끝이 CRLF입니다. \\r을 지워주세요.",
        "The lines end with CRLF. Delete the \\r.",
    ),
    NoteId.CP949: Text(
        "출력의 인코딩이 cp949입니다. UTF-8로 출력해주세요.",
        "The output's encoding is cp949. Print in UTF-8.",
    ),
    NoteId.COLOUR: Text(
        "프로그램이 터미널 제어 코드를 출력합니다. 색 없이 글자만 출력해주세요.",
        "The program prints terminal codes. Print plain text.",
    ),
    NoteId.BYTE_ORDER_MARK: Text(
        "프로그램이 BOM을 출력합니다. BOM 없는 UTF-8로 출력해주세요.",
        "The program prints a byte-order mark. Print UTF-8 without one.",
    ),
}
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
    advice = message = _MESSAGES[note_id]
    if line and line.kind is LineKind.ERROR and note_id is NoteId.WORDING:
        advice = message = _SPACE_AFTER_ERROR
    if quote and note_id not in _VISIBLE:
        advice = _IN_THIS_LINE.format(message, quote)
    printed = trace.print_of(line.text if line and line.text else turn.text_astray)
    where = pointers_of(Diagnosis(advice, (wording, as_seen), printed), clues)
    evidence = transcript_of(turn, game)._replace(cause=advice, where=where)
    return Note(note_id, message, evidence, quote)
