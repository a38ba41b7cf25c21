"""Reads the text of a learner's file, however it was saved."""

import math
from pathlib import Path

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "cp949", "utf_16"]


def text_in(path: Path) -> str:
    """Return a file's text with plain line ends, or "" if there is no such file."""
    if not path.is_file():
        return ""
    content = path.read_bytes()
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    text = str(decoded or content.decode(errors="replace")).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")
