"""Cuts a program's bytes into lines, and recognises each despite slips of wording."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ..process.protocol import Mark, without_marks
from ..text.excerpts import decode
from .contract import QUESTIONS, SENTENCES, LineKind

_LONGEST_KNOWN_LINE = 1000
# The exercise's Java library prints this on newer Java versions, before each read.
_LIBRARY_NOISE = b"unable to determine if the scanner is closed."
# This matches a terminal's control sequences, such as a colour or a window's title.
_ESCAPE = re.compile(
    r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(\x07|\x1b\\)"
    r"|[ -/]*[0-~])|[\x0e\x0f]"
)
# One of these starts a new sentence or row, even where no line end came before it.
_OPENING = re.compile(r"\[|다리 건너기|다리의 길이|이동할|게임을 다시|최종 게임")

# The first pattern that matches decides. ERROR is early, as it may quote a question.
_PATTERNS = {
    LineKind.EMPTY: r"^$",
    LineKind.ERROR: r"(?i)(error|exception)\b|^\W*(에러|오류)\s*[\]:]",
    LineKind.ROW: r"^(?=.*[\[\]]|.*[OX].*\||.*\|.*[OX])[\[\]|OXox0,\s]+$"
    r"|^\[[^가-힣]*\|[^가-힣]*$",
    LineKind.HEADING: r"^\W*(최종\s*(게임)?|게임\s*최종)\s*결과\W*$|최종 게임 결과",
    LineKind.OUTCOME: r"^\W*게임\s*성공\s*여부",
    LineKind.ATTEMPTS: r"^\W*총\s*시도\S*\s*[횟회]수",
    LineKind.GREETING: r"다리\s*건너기\s*게임을\s*시작\s*합니다(?!.*길이)",
}

# A question with its key words, such as "다리 길이 입력:", may differ more from the
# exact one. The lookahead asks for a request, which "입력한 길이: 3" is not.
_REQUEST = "(?=.*(세요|시오|니까|까요|바랍|(입력|선택)(?![했한된되값])))"
_KEY_WORDS = {
    LineKind.ASK_LENGTH: f"{_REQUEST}.*길이",
    LineKind.ASK_MOVE: f"{_REQUEST}.*(이동|칸)",
    LineKind.ASK_RETRY: f"{_REQUEST}(?=.*(입력|선택|여부|까|종료)).*(시도|재시작|여부)",
}
# A line must be this like a sentence, on a scale of 0 to 1, to be taken for it.
_LIKE_GREETING, _LIKE_QUESTION, _LIKE_QUESTION_WITH_KEY_WORDS = 0.9, 0.8, 0.55


class Line(NamedTuple):
    """One line of output, without its colour codes and its line end."""

    raw: str
    kind: LineKind
    ended: bool  # Whether a line end followed.
    data: bytes  # These are the bytes of the whole line, as they came.

    @property
    def text(self) -> str:
        return self.raw.strip()


class LineBuffer:
    """Holds a program's output, and its stand-in's marks, until a reply takes them."""

    def __init__(self) -> None:
        self.finished: list[Line] = []
        self.marks: list[Mark] = []
        self._unfinished = b""

    def feed(self, output: bytes) -> None:
        output, marks = without_marks(self._unfinished + output)
        self.marks += marks
        *lines, self._unfinished = output.split(b"\n")
        for line in lines:
            self.finished += _parse(line, ended=True)

    def everything(self) -> list[Line]:
        """Return the finished lines, and then any text that has no line end yet."""
        lines = [*self.finished, *_parse(self._unfinished, ended=False)]
        # Unfinished text straight after a question is a prompt, even `[U|D] `.
        if len(lines) > 1 and lines[-2].kind in QUESTIONS:
            last = lines[-1]
            if last.kind is LineKind.ROW and not last.ended:
                lines[-1] = last._replace(kind=LineKind.OTHER)
        return lines

    def take(self, count: int) -> list[Line]:
        taken, self.finished = self.finished[:count], self.finished[count:]
        return taken

    def take_everything(self) -> list[Line]:
        taken = self.everything()
        self.finished, self.marks, self._unfinished = [], [], b""
        return taken


@lru_cache(maxsize=1024)
def _parse(data: bytes, ended: bool) -> list[Line]:
    data, noise, _ = data.partition(_LIBRARY_NOISE)
    ended = ended and not noise  # That line end was the library's, not the program's.
    text = _ESCAPE.sub("", decode(data)).removesuffix("\r").removeprefix("\ufeff")
    *unended, last = _split_run_on_line(text)
    lines = [Line(raw, kind_of(raw), False, data) for raw in unended]
    if last or ended:
        lines.append(Line(last, kind_of(last), ended, data))
    return lines


def _split_run_on_line(text: str) -> Iterator[str]:
    """Split `...입력해주세요.[ERROR] ...`, which a question with no line end leaves."""
    start = 0
    for opening in _OPENING.finditer(text, 1, _LONGEST_KNOWN_LINE):
        head = text[start : opening.start()]
        kind = kind_of(head)
        is_whole_row = kind is LineKind.ROW and opening[0] != "["
        if is_whole_row or kind in (LineKind.GREETING, *QUESTIONS):
            yield head
            start = opening.start()
    yield text[start:]


@lru_cache(maxsize=4096)
def kind_of(line: str) -> LineKind:
    text = line.strip()[:_LONGEST_KNOWN_LINE]
    for kind, pattern in _PATTERNS.items():
        if re.search(pattern, text):
            return kind
    return _nearest_sentence(_hangul_in(text))


@lru_cache(maxsize=4096)
def _nearest_sentence(letters: str) -> LineKind:
    """Return the greeting or the question that these letters are most like, if any."""
    if not 5 <= len(letters) <= 60:
        return LineKind.OTHER
    least = {LineKind.GREETING: _LIKE_GREETING}
    for question, key_words in _KEY_WORDS.items():
        has_key_words = re.search(key_words, letters)
        least[question] = (
            _LIKE_QUESTION_WITH_KEY_WORDS if has_key_words else _LIKE_QUESTION
        )
    nearest, best = LineKind.OTHER, 0.0
    for kind in least:
        likeness = SequenceMatcher(None, letters, _hangul_in(SENTENCES[kind])).ratio()
        if likeness >= least[kind] and likeness > best:
            nearest, best = kind, likeness
    return nearest


def _hangul_in(text: str) -> str:
    return re.sub("[^가-힣]", "", text)
