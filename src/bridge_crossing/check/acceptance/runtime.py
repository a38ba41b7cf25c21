"""Finds in the source what the project's declared runtime or library lacks."""

import re
from pathlib import Path

from ...terminal.text import Text
from ..facts.records import Assignment, Definition, FileFacts, Literal, Variable
from ..languages.language import NOT_IN_VERSION, Build, Language
from ..project.layout import Project
from ..results import Faults, SourceFault

_NOT_UTF_8 = Text(
    "이 파일은 UTF-8이 아니어서 과제의 도구에서는 한글이 깨집니다. UTF-8로"
    " 저장해주세요.",
    "This file is not in UTF-8, so the exercise's tools garble it. Save it as UTF-8.",
)


def runtime_faults(
    project: Project[Language], build: Build
) -> tuple[list[SourceFault], bool]:
    """Return the faults in order, and whether every loaded file could be searched."""
    loaded = map(project.facts_of, build.loaded_files)
    files = [file for file in loaded if not (file.error_line or file.too_deep_line)]
    faults = {*build.runtime_faults}
    own_names = {name for file in files for name in _names_defined_in(file)}
    features = [one for one in build.newer_features if one.own_name not in own_names]
    for file in files:
        faults.update(_encoding_faults(project.root, file))
        for feature in features:
            message = NOT_IN_VERSION.format(
                feature.name, feature.lacked_by, feature.older
            )
            faults.update(
                SourceFault(file.name, fact.line, message, is_fatal=feature.is_fatal)
                for fact in feature.found_in(file)
            )
    return sorted(faults), len(files) == len(build.loaded_files)


def _names_defined_in(file: FileFacts) -> set[str]:
    return {
        *(definition.name for definition in file.of(Definition)),
        *(variable.word for variable in file.of(Variable)),
        *(
            target
            for assignment in file.of(Assignment)
            for target in assignment.targets
        ),
    }


def _encoding_faults(root: Path, file: FileFacts) -> Faults:
    """Find a UTF-16 file, or a cp949 file that has Hangul in a string."""
    content = (root / file.name).read_bytes()
    if content.decode(errors="ignore").encode() != content:
        lines = [one.line for one in file.of(Literal) if re.search("[가-힣]", one.text)]
        if (is_utf_16 := b"\0" in content) or lines:
            line = min(lines, default=1)
            yield SourceFault(file.name, line, _NOT_UTF_8, is_fatal=is_utf_16)
