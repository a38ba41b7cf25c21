"""Follows a JavaScript project's imports, and corrects those that fail in the copy.

`require("./inputView")` finds `InputView.js` on Windows and macOS, but not on Linux,
where the exercise is graded. Such a project is still played, and is told of the fault.
"""

import posixpath
import re
from pathlib import Path

from ...terminal.text import Text
from ..project.scratch_copy import ScratchCopy
from ..results import SourceFault

_RELATIVE_IMPORT = re.compile(
    r"(?s://[^\n]*|/\*.*?\*/)"  # A comment matches too, so its imports are passed over.
    r"|\b(?:require\s*\(|from|import\b\s*\(?)"  # `require(`, `from` or `import(`
    r"""\s*["'`](\.[^"'`]*)"""  # The group is a path that starts with a dot.
)
_ENDINGS = ("", ".js", ".json", "/index.js")
_WRONG_CASE = Text(
    "{} 파일의 대소문자가 달라서 Linux에서는 찾지 못합니다. 이렇게 바꿔주세요: {}",
    "{} is not the file's letter case, so Linux does not find it. Write instead: {}",
)


def follow_imports(copy: ScratchCopy) -> tuple[list[Path], list[SourceFault]]:
    """Return the files that App.js and BridgeMaker.js load, and the wrong imports."""
    files = (path for path in sorted(copy.folder.rglob("*")) if path.is_file())
    present = [file.relative_to(copy.folder).as_posix() for file in files]
    loaded = sorted({"src/App.js", "src/BridgeMaker.js"}.intersection(present))
    faults = []
    for name in loaded:  # This list grows as the imports are followed.
        code, folder = copy.text_of(name), posixpath.dirname(name)
        imports = [found for found in _RELATIVE_IMPORT.finditer(code) if found[1]]
        for found in reversed(imports):  # A change leaves the earlier offsets valid.
            written, (start, end) = found[1], found.span(1)
            path = posixpath.normpath(posixpath.join(folder, written))
            if path.startswith("node_modules/"):
                # The copy has no installed packages, but Node finds them by name.
                code = code[:start] + path.removeprefix("node_modules/") + code[end:]
            elif target := _file_meant_by(path, present):
                if not target.startswith(path):
                    right = posixpath.relpath(f"/{target[: len(path)]}", f"/{folder}")
                    right = right if right.startswith(".") else f"./{right}"
                    line, message = (
                        code.count("\n", 0, start) + 1,
                        _WRONG_CASE.format(written, right),
                    )
                    faults.append(SourceFault(name, line, message, is_fatal=True))
                    code = code[:start] + right + code[end:]
                if target not in loaded and not target.endswith(".json"):
                    loaded.append(target)
        copy.write(name, code)
    return list(map(Path, loaded)), faults


def _file_meant_by(path: str, present: list[str]) -> str | None:
    """Return the file that Node finds for this path, in any letter case if need be."""
    for spelling in (str, str.lower):
        by_spelling = {spelling(name): name for name in present}
        for ending in _ENDINGS:
            if name := by_spelling.get(spelling(path + ending)):
                return name
    return None
