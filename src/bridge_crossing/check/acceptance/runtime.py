"""Finds in the source what the project's declared runtime or library lacks."""

import re
from pathlib import Path

from ...terminal.text import Text
from ..languages.language import NOT_IN_VERSION, Build
from ..results import Faults, SourceFault
from ..source import SourceReader
from ..source.syntax_tree import SyntaxTree

_NOT_UTF_8 = Text(
    "이 파일은 UTF-8이 아니어서 과제의 도구에서는 한글이 깨집니다. UTF-8로"
    " 저장해주세요.",
    "This file is not in UTF-8, so the exercise's tools garble it. Save it as UTF-8.",
)


def runtime_faults(
    root: Path, build: Build, reader: SourceReader
) -> tuple[list[SourceFault], bool]:
    """Return the faults in order, and whether every loaded file could be searched."""
    texts, found, faults = [], [], {*build.runtime_faults}
    for tree in reader.trees(build.loaded_files):
        text = " ".join(token.word for token in tree.tokens)
        texts.append(text)
        faults.update(_encoding_faults(root, tree))
        for feature in build.newer_features:
            message = NOT_IN_VERSION.format(
                feature.name, feature.lacked_by, feature.older
            )
            for match in re.finditer(feature.pattern, text):
                token = tree.tokens[text.count(" ", 0, match.start())]
                line, scope = token.line, token.scope
                if not feature.inside or not feature.inside.isdisjoint(scope.classes):
                    fault = SourceFault(
                        tree.name, line, message, is_fatal=feature.is_fatal
                    )
                    found.append((feature.unless, fault))
    everything = " ".join(texts)
    faults |= {
        fault
        for unless, fault in found
        if not (unless and re.search(unless, everything))
    }
    return sorted(faults), len(texts) == len(build.loaded_files)


def _encoding_faults(root: Path, tree: SyntaxTree) -> Faults:
    """Find a UTF-16 file, or a cp949 file that has Hangul in a string."""
    content = (root / tree.name).read_bytes()
    if content.decode(errors="ignore").encode() != content:
        lines = [one.line for one in tree.tokens if re.search("[가-힣]", one.literal)]
        if (is_utf_16 := b"\0" in content) or lines:
            line = min(lines, default=1)
            yield SourceFault(tree.name, line, _NOT_UTF_8, is_fatal=is_utf_16)
