"""Holds a project's lines of code, and says which lines each of them depends on.

It goes by names and by indentation alone, so it only helps to choose a line to show. No
rule passes or fails by it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..languages.language import Language
from ..project.files import text_in
from ..project.layout import Project
from ..results import SourceLine
from .codebase import Outline, plain

_LONGEST_LINE = 300  # No search reads further into a line than this.
_COMMENT = re.compile(r"(?s:/\*.*?\*/)|(?<![^\s;])(//|# ).*")
_STRING = r""""[^"\n]*"|'[^'\n]*'|`[^`]*`"""
_VALUE = rf"(?:{_STRING}|\d+|/\S+/)"
# This finds `A = "U"`, `a: 1` and an enum's `UP("U", 1)`, but not `print("U")`.
_CONSTANT = re.compile(
    rf"""\b(\w+)(?:["']?(?:: \w+)? ?[=:]|(?<=[A-Z\d])\()[\s(]*"""
    rf"({_VALUE}(?:, *{_VALUE})*)"
)
_ASSIGNED_NAME = re.compile(r"\b(\w+)(?:: \w+)?(?: ?\+?=(?![=>])|\+\+|;)|\+\+([\w.#]+)")


class Function(NamedTuple):
    name: str  # This is spelt as `plain` gives it.
    owner: str  # This is the class around the function, if there is one.
    lines: list[SourceLine]


class Listing:
    """The lines of a project's sources, without comments and empty lines."""

    def __init__(self, project: Project[Language], outlines: list[Outline]) -> None:
        self.code: dict[SourceLine, str] = {}
        # Each of these lines holds a constant's value.
        self.constants: set[SourceLine] = set()
        self._functions: dict[SourceLine, Function] = {}
        self._values: dict[str, str] = defaultdict(str)
        # These lines are the functions of each name, and those that assign to it.
        self._lines_of_name: dict[str, list[SourceLine]] = defaultdict(list)
        for outline in outlines:
            self._add(outline, without_comments(source_of(outline.name, project)))

    def function_at(self, line: SourceLine) -> Function:
        """Return the named function round a line, or else one of that line alone."""
        return self._functions.get(line) or Function("", "", [line])

    def text_of(self, lines: Iterable[SourceLine]) -> str:
        """Return the code of these lines, with each constant's value for its name."""
        return re.sub(
            rf"{_STRING}|[\w.]+",
            lambda word: self._values.get(word[0].rpartition(".")[2], word[0]),
            "\n".join(self.code.get(line, "") for line in lines),
        )

    def named(self, name: str) -> list[SourceLine]:
        """Return the lines of the functions of this name, and those that set it."""
        return self._lines_of_name.get(plain(name), [])

    def leading_to(self, starts: Iterable[SourceLine]) -> Iterator[SourceLine]:
        """Yield these lines, and then all that their names lead to, nearest first."""
        queue, followed = [line for line in starts if line in self.code], set()
        for line in queue:
            yield line
            for name in re.findall(r"\w+", self.code[line]):
                if name not in followed:
                    followed.add(name)
                    queue += self.named(name)

    def running(self, stack: list[SourceLine]) -> list[SourceLine]:
        """Return the lines of a stack, and then the rest of their functions."""
        return stack + [
            line for frame in stack for line in self.function_at(frame).lines
        ]

    def enclosing(self, lines: Iterable[SourceLine]) -> Iterator[SourceLine]:
        """Yield each line, and the start of each block round it within its function."""
        for line in lines:
            least = _LONGEST_LINE
            for earlier in reversed(self.function_at(line).lines):
                code = self.code.get(earlier, "")
                indent = len(code) - len(code.lstrip())
                if earlier <= line and indent < least:
                    least = indent
                    yield earlier

    def matching(self, pattern: str, lines: Iterable[SourceLine]) -> list[SourceLine]:
        return [line for line in lines if re.search(pattern, self.code.get(line, ""))]

    def _add(self, outline: Outline, text: str) -> None:
        codes = [code[:_LONGEST_LINE] for code in text.split("\n")]
        lines = {
            number: SourceLine(outline.name, number)
            for number, code in enumerate(codes, start=1)
            if code.strip() and not code.startswith(("import ", "package "))
        }
        self.code |= {line: codes[number - 1] for number, line in lines.items()}
        # An inner function comes after its outer one, and takes its own lines from it.
        for declared in sorted(outline.functions, key=lambda declared: declared.line):
            numbers = range(declared.line, declared.last_line + 1)
            function = Function(
                plain(declared.name.member),
                declared.name.qualifier,
                [lines[number] for number in numbers if number in lines],
            )
            self._functions |= dict.fromkeys(function.lines, function)
            self._lines_of_name[function.name] += function.lines
        for number, line in lines.items():
            for found in _ASSIGNED_NAME.finditer(self.code[line]):
                name = re.split("[.#]", found[1] or found[2])[-1]
                self._lines_of_name[plain(name)].append(line)
            if line in self._functions:
                continue
            # A constant's value may stand on the line after its name.
            two_lines = "\n".join(codes[number - 1 : number + 1])
            for found in _CONSTANT.finditer(two_lines):
                if found.start() < len(self.code[line]):
                    self._values[found[1]] += found[2]
                    below = two_lines.count("\n", 0, found.start(2))
                    holder = lines.get(number + below, line)
                    self.constants.add(holder)
                    self._lines_of_name[plain(found[1])].append(holder)


def source_of(file: str, project: Project[Language]) -> str:
    """Return a source's text. A program can name any file, so no other is read."""
    return text_in(project.root / file) if Path(file) in project.sources else ""


def without_comments(text: str) -> str:
    """Return the text without its comments, and with each line where it was."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
