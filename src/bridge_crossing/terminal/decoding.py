"""Turns the player's bytes into text, in whichever encoding they come.

No single library call does this. A detector needs the whole input, but the game must
answer a line of two bytes at once. A codec of the standard library takes the bytes as
they come, but knows either UTF-8's byte-order mark or UTF-16's, and never both.
"""

import codecs
from collections.abc import Iterator
from itertools import chain

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(chunks: Iterator[bytes], system_encoding: str) -> Iterator[str]:
    """Decode each chunk as it arrives. A broken byte becomes U+FFFD."""
    head = _head(chunks)
    encoding = _encoding(head, system_encoding)
    yield from codecs.iterdecode(chain([head], chunks), encoding, "replace")


def _head(chunks: Iterator[bytes]) -> bytes:
    """Read just enough to tell whether the input starts with a byte-order mark."""
    head = b""
    for chunk in chunks:
        head += chunk
        if not any(mark.startswith(head) for mark in _BYTE_ORDER_MARKS):
            break
    return head


def _encoding(head: bytes, system_encoding: str) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    if codecs.lookup(system_encoding).name in ("cp949", "euc_kr"):
        return "cp949"
    return "utf-8"
