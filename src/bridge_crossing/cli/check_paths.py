"""Turns the words of a command line into paths, whichever shell they came through."""

import os
import re
from glob import glob

# PowerShell's Tab completes a path from one of these starts.
_START_OF_A_PATH = re.compile(r"(?<!\S)(?=\.{1,2}[\\/]|[A-Za-z]:\\)")


def matches(word: str) -> list[str]:
    """Return the paths that a word names. No Windows shell expands a wildcard."""
    if os.path.exists(word):
        return [word]
    return sorted(glob(word.replace("[", "[[]"))) if {"*", "?"} & set(word) else []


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
