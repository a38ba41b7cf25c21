"""Finds in the source what the project's declared runtime or library lacks."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from ...terminal.text import Text
from ..languages import Build, Lapse, NewerFeature
from ..project.files import plain_bytes
from ..project.finding import Project
from ..results import Place
from ..source.syntax_tree import SyntaxTree, Unparsed

_HANGUL_STRING = re.compile(r"""(?m)^(?!\s*(//|/?\*))[^/\n]*["'`].*[가-힣]""")
_NOT_UTF_8 = Text(
    "이 파일은 UTF-8이 아니어서 과제의 도구에서는 한글이 깨집니다. UTF-8로"
    " 저장해주세요.",
    "This file is not in UTF-8, so the exercise's tools garble it. Save it as UTF-8.",
)


def lapses_in(
    project: Project, build: Build, seconds: float
) -> tuple[list[Lapse], bool]:
    """Return them, and whether every file could be read."""
    found: dict[int, list[Lapse]] = {
        number: [] for number in range(len(build.novelties))
    }
    lapses, texts, is_whole = list(build.lapses), [], True
    for name in build.loaded:
        code = plain_bytes(project.root / name)
        lapses += _of_encoding(name, (project.root / name).read_bytes(), code.decode())
        try:
            tree = SyntaxTree(name.as_posix(), code, project.language, seconds)
        except Unparsed:
            is_whole = False
            continue
        texts.append(" ".join(token.word for token in tree.tokens))
        for number, novelty in enumerate(build.novelties):
            found[number] += _uses(novelty, tree, texts[-1])
        del tree  # Before the next one is made.
    everything = " ".join(texts)
    for novelty, uses in zip(build.novelties, found.values(), strict=True):
        if uses and not (novelty.unless and re.search(novelty.unless, everything)):
            lapses += uses
    return lapses, is_whole


def _uses(novelty: NewerFeature, tree: SyntaxTree, text: str) -> Iterator[Lapse]:
    if matches := list(re.finditer(novelty.pattern, text)):
        ends = list(accumulate(len(token.word) + 1 for token in tree.tokens))
        for match in matches:
            token = tree.tokens[bisect_right(ends, match.start())]
            if not novelty.inside or not novelty.inside.isdisjoint(token.scope.owners):
                yield Lapse.at(tree.name, token.line, novelty)


def _of_encoding(name: Path, data: bytes, text: str) -> Iterator[Lapse]:
    """Hangul in a comment does no harm, unless the whole file is UTF-16."""
    if data.decode(errors="ignore").encode() != data:
        is_wide, harmed = b"\0" in data, _HANGUL_STRING.search(text)
        if is_wide or harmed:
            line = text.count("\n", 0, harmed.end()) + 1 if harmed else 1
            yield Lapse(Place(name.as_posix(), line, _NOT_UTF_8), is_fatal=is_wide)
