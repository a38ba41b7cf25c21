"""Bytes cut into lines, whatever their encoding and colour, and the kind of each."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ..excerpts import decode
from ..process.program import Mark, without_marks
from .contract import QUESTIONS, SENTENCES, LineKind

_LONGEST_KNOWN_LINE = 1000
# The exercise's Java library prints this on newer Java versions, before each read.
_LIBRARY_NOISE = b"unable to determine if the scanner is closed."
# Control sequences, strings such as a window's title, and the short escapes.
_ESCAPE = re.compile(
    r"\x1b(\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(\x07|\x1b\\)"
    r"|[ -/]*[0-~])|[\x0e\x0f]"
)
_OPENING = re.compile(r"\[|다리 건너기|다리의 길이|이동할|게임을 다시|최종 게임")

# The first that matches decides. An error comes early: it may quote a question.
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

# With its key words in place, a question may stray further from the exact one.
_REQUEST = "(?=.*(세요|시오|니까|까요|바랍|(입력|선택)(?![했한된되값])))"
_KEY_WORDS = {
    LineKind.ASK_LENGTH: f"{_REQUEST}.*길이",
    LineKind.ASK_MOVE: f"{_REQUEST}.*(이동|칸)",
    LineKind.ASK_RETRY: f"{_REQUEST}(?=.*(입력|선택|여부|까|종료)).*(시도|재시작|여부)",
}
_ONE_TYPO = 0.9
_CLOSE = 0.8
_CLOSE_WITH_KEY_WORDS = 0.55


class Line(NamedTuple):
    raw: str
    kind: LineKind
    ended: bool = True
    data: bytes = b""  # The whole line as it came.

    @property
    def text(self) -> str:
        return self.raw.strip()


class LineBuffer:
    """Output that no reply has claimed yet."""

    def __init__(self) -> None:
        self.finished: list[Line] = []
        self.marks: list[Mark] = []  # What a stand-in library has said.
        self._rest = b""

    def feed(self, data: bytes) -> None:
        data, marks = without_marks(self._rest + data)
        self.marks += marks
        *whole, self._rest = data.split(b"\n")
        for line in whole:
            self.finished += _parse(line, ended=True)

    def everything(self) -> list[Line]:
        lines = self.finished + list(_parse(self._rest, ended=False))
        # Unfinished text straight after a question is a prompt, even `[U|D] `.
        kinds = [line.kind for line in lines[-2:]]
        if (
            kinds[1:] == [LineKind.ROW]
            and kinds[0] in QUESTIONS
            and not lines[-1].ended
        ):
            lines[-1] = lines[-1]._replace(kind=LineKind.OTHER)
        return lines

    def take(self, count: int) -> list[Line]:
        taken, self.finished = self.finished[:count], self.finished[count:]
        return taken

    def take_everything(self) -> list[Line]:
        taken = self.everything()
        self.finished, self.marks, self._rest = [], [], b""
        return taken


@lru_cache(maxsize=1024)
def _parse(data: bytes, ended: bool) -> tuple[Line, ...]:
    if _LIBRARY_NOISE in data:
        data, ended = data.partition(_LIBRARY_NOISE)[0], False
    text = _ESCAPE.sub("", decode(data)).removesuffix("\r").removeprefix("\ufeff")
    *heads, last = _unglued(text)
    pieces = [*((head, False) for head in heads), (last, ended)]
    lines = (Line(raw, kind_of(raw.strip()), end, data) for raw, end in pieces)
    return tuple(line for line in lines if line.raw or line.ended)


def _unglued(text: str) -> Iterator[str]:
    """Part a sentence or a row that had no line end from what was printed next."""
    start = 0
    for opening in _OPENING.finditer(text, 1, _LONGEST_KNOWN_LINE):
        head = text[start : opening.start()]
        kind = kind_of(head.strip())
        is_whole_row = kind is LineKind.ROW and opening[0] != "["
        if is_whole_row or kind in (LineKind.GREETING, *QUESTIONS):
            yield head
            start = opening.start()
    yield text[start:]


@lru_cache(maxsize=4096)
def kind_of(text: str) -> LineKind:
    """What kind of line this is, allowing for slips in its wording."""
    text = text[:_LONGEST_KNOWN_LINE]
    for kind, pattern in _PATTERNS.items():
        if re.search(pattern, text):
            return kind
    return _nearest_sentence(_hangul(text))


@lru_cache(maxsize=4096)
def _nearest_sentence(letters: str) -> LineKind:
    if not 5 <= len(letters) <= 60:
        return LineKind.OTHER
    scores = {}
    for kind in (LineKind.GREETING, *QUESTIONS):
        if kind is LineKind.GREETING:
            least = _ONE_TYPO
        elif re.search(_KEY_WORDS[kind], letters):
            least = _CLOSE_WITH_KEY_WORDS
        else:
            least = _CLOSE
        likeness = SequenceMatcher(None, letters, _hangul(SENTENCES[kind])).ratio()
        if likeness >= least:
            scores[kind] = likeness
    return max(scores, key=scores.__getitem__, default=LineKind.OTHER)


def _hangul(text: str) -> str:
    return re.sub("[^가-힣]", "", text)
