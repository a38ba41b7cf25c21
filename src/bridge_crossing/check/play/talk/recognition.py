"""What kind of line this is, allowing for slips in its wording."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from ..contract import QUESTIONS, SENTENCES, Kind

LONGEST_KNOWN_LINE = 1000

# The first that matches decides. An error comes early: it may quote a question.
_PATTERNS = {
    Kind.EMPTY: r"^$",
    Kind.ERROR: r"(?i)(error|exception)\b|^\W*(에러|오류)\s*[\]:]",
    Kind.ROW: r"^(?=.*[\[\]]|.*[OX].*\||.*\|.*[OX])[\[\]|OXox0,\s]+$"
    r"|^\[[^가-힣]*\|[^가-힣]*$",
    Kind.HEADING: r"^\W*(최종\s*(게임)?|게임\s*최종)\s*결과\W*$|최종 게임 결과",
    Kind.OUTCOME: r"^\W*게임\s*성공\s*여부",
    Kind.ATTEMPTS: r"^\W*총\s*시도\S*\s*[횟회]수",
    Kind.GREETING: r"다리\s*건너기\s*게임을\s*시작\s*합니다(?!.*길이)",
}
_COMPILED = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}

# With its key words in place, a question may stray further from the exact one.
_REQUEST = "(?=.*(세요|시오|니까|까요|바랍|(입력|선택)(?![했한된되값])))"
_KEY_WORDS = {
    Kind.ASK_LENGTH: f"{_REQUEST}.*길이",
    Kind.ASK_MOVE: f"{_REQUEST}.*(이동|칸)",
    Kind.ASK_RETRY: f"{_REQUEST}(?=.*(입력|선택|여부|까|종료)).*(시도|재시작|여부)",
}
_ONE_TYPO = 0.9
_CLOSE = 0.8
_CLOSE_WITH_KEY_WORDS = 0.55


@lru_cache(maxsize=4096)
def kind_of(text: str) -> Kind:
    text = text[:LONGEST_KNOWN_LINE]
    for kind, pattern in _COMPILED.items():
        if pattern.search(text):
            return kind
    return _nearest_sentence(_hangul(text))


def ends_in_a_fall(rows: Sequence[str]) -> bool:
    """Whether the last cell of the last map holds an X, however it is drawn."""
    last_cells = (row.rpartition("|")[2] for row in rows[-2:])
    return "X" in "".join(last_cells).upper()


@lru_cache(maxsize=4096)
def _nearest_sentence(letters: str) -> Kind:
    if not 5 <= len(letters) <= 60:
        return Kind.OTHER
    scores = {kind: _likeness(letters, kind) for kind in (Kind.GREETING, *QUESTIONS)}
    close = [kind for kind in scores if scores[kind] >= _threshold(letters, kind)]
    return max(close, key=scores.__getitem__, default=Kind.OTHER)


def _likeness(letters: str, kind: Kind) -> float:
    return SequenceMatcher(None, letters, _hangul(SENTENCES[kind])).ratio()


def _threshold(letters: str, kind: Kind) -> float:
    if kind is Kind.GREETING:
        return _ONE_TYPO
    if re.search(_KEY_WORDS[kind], letters):
        return _CLOSE_WITH_KEY_WORDS
    return _CLOSE


def _hangul(text: str) -> str:
    return re.sub("[^가-힣]", "", text)
