"""Turns the words of a command line into paths, whichever shell they came through."""

import os
import re
from glob import escape, glob
from itertools import takewhile

# PowerShell's Tab completes a path from one of these starts.
_START_OF_A_PATH = re.compile(r"(?<!\S)(?=\.{1,2}[\\/]|[A-Za-z]:\\)")


def matches(word: str) -> list[str]:
    """Return the paths that a word names. No Windows shell expands a wildcard."""
    if os.path.exists(word):
        return [word]
    return sorted(glob(word.replace("[", "[[]"))) if {"*", "?"} & set(word) else []


def could_be_a_wildcard(words: list[str]) -> bool:
    """Whether a shell makes just these words of one pattern, such as `class/*`."""
    if not words or not os.path.isdir(words[0]) or words[0] in words[1:]:
        return False
    paths = list(map(os.path.normpath, words))
    start, end = os.path.join(os.path.dirname(paths[0]), ""), ""
    if paths[1:]:
        start = _shared_start(paths)
        end = _shared_start([path[len(start) :][::-1] for path in paths])[::-1]
    # A shell sorts its matches. The order of other letters depends on the locale.
    is_sorted = not "".join(paths).isascii() or any(
        min(paths, key=spelling) == paths[0] for spelling in (str, str.casefold)
    )
    folders = filter(os.path.isdir, glob(f"{escape(start)}*{escape(end)}"))
    return is_sorted and set(folders) == set(filter(os.path.isdir, paths))


def _shared_start(texts: list[str]) -> str:
    columns = map(set, zip(*texts, strict=False))
    shared = takewhile(lambda letters: len(letters) == 1, columns)
    return "".join(letter for (letter,) in shared)


def unglued(words: list[str]) -> list[str]:
    r"""Undo what Windows PowerShell 5.1 does to a quoted path that ends in a backslash.

    It hands over `'.\my game\' --all` as the one word `.\my game" --all`, since the
    backslash escapes its closing quote.
    """
    for index, word in enumerate(words):
        if word == "--":
            break
        if '"' in word and not os.path.exists(word):
            first, *others, rest = " ".join(words[index:]).split('"')
            repaired = [*words[:index], first]
            for piece in others:  # Each holds any plain words, and then another path.
                *plain, path = _START_OF_A_PATH.split(piece)
                repaired += [*"".join(plain).split(), path.strip()]
            return repaired + rest.split()
    return words
