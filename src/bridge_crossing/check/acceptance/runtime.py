"""Finds in the source what the project's declared runtime or library lacks."""

import re
from pathlib import Path

from ...terminal.text import Text
from ..facts.records import FileFacts, Literal
from ..languages.build import Build
from ..languages.features import NOT_IN_VERSION
from ..languages.project import Project
from ..results.records import Faults, SourceFault

_NOT_UTF_8 = Text(
    "이 파일은 UTF-8이 아니어서 과제의 도구에서는 한글이 깨집니다. UTF-8로"
    " 저장해주세요.",
    "This file is not in UTF-8, so the exercise's tools garble it. Save it as UTF-8.",
)


def runtime_faults(project: Project, build: Build) -> tuple[list[SourceFault], bool]:
    """Return the faults in order, and whether every loaded file could be searched."""
    loaded = map(project.facts_of, build.loaded_files)
    files = [file for file in loaded if not (file.error_line or file.too_deep_line)]
    faults = {*build.runtime_faults}
    for file in files:
        faults.update(_encoding_faults(project.root, file))
    for feature in build.newer_features:
        message = NOT_IN_VERSION.format(feature.name, feature.lacked_by, feature.older)
        faults.update(
            SourceFault(*fact.source_line, message, is_fatal=feature.is_fatal)
            for fact in feature.found_among(files)
        )
    return sorted(faults), len(files) == len(build.loaded_files)


def _encoding_faults(root: Path, file: FileFacts) -> Faults:
    """Find a UTF-16 file, or a cp949 file that has Hangul in a string."""
    content = (root / file.name).read_bytes()
    if content.decode(errors="ignore").encode() != content:
        lines = [
            literal.line
            for literal in file.of(Literal)
            if re.search("[가-힣]", literal.text)
        ]
        if (is_utf_16 := b"\0" in content) or lines:
            line = min(lines, default=1)
            yield SourceFault(file.name, line, _NOT_UTF_8, is_fatal=is_utf_16)
