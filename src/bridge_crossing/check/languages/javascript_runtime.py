"""What works on a learner's machine, but not on the declared Node under Linux."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...terminal.text import Text
from ..project.scratch_copy import ScratchCopy
from ..results import Place
from . import DELETE, Lapse, NewerFeature


class _Addition(NamedTuple):
    since: int
    name: str
    older: str
    pattern: str = ""  # Of syntax. Any other is a built-in.


_ADDITIONS = [
    _Addition(15, "String.prototype.replaceAll", ".replace(/a/g, b)"),
    _Addition(15, "Promise.any", "Promise.race(...)"),
    _Addition(16, "Array.prototype.at", "list[list.length - 1]"),
    _Addition(16, "String.prototype.at", "list[list.length - 1]"),
    _Addition(16, "Object.hasOwn", "Object.prototype.hasOwnProperty.call(a, key)"),
    _Addition(17, "structuredClone", "JSON.parse(JSON.stringify(a))"),
    _Addition(18, "Array.prototype.findLast", "[...list].reverse().find(f)"),
    _Addition(18, "Array.prototype.findLastIndex", "list.map(f).lastIndexOf(true)"),
    _Addition(20, "Array.prototype.toReversed", "[...list].reverse()"),
    _Addition(20, "Array.prototype.toSorted", "[...list].sort(f)"),
    _Addition(20, "Array.prototype.toSpliced", "copy.splice(...)"),
    _Addition(20, "Array.prototype.with", "copy[index] = value"),
    _Addition(21, "Object.groupBy", "list.reduce(...)"),
    _Addition(21, "Map.groupBy", "list.reduce(...)"),
    _Addition(22, "Array.fromAsync", "Promise.all(...)"),
    _Addition(22, "Promise.withResolvers", "new Promise(...)"),
    _Addition(15, "??=", "a = a ?? b", r"\?\?="),
    _Addition(15, "||=", "a = a || b", r"\|\|="),
    _Addition(15, "&&=", "a = a && b", "&&="),
    _Addition(16, "static { }", "static a = ...", r"<static> \{"),
]
# A comment matches too, so that an import in it is passed over.
_IMPORT = re.compile(
    r"""(?s://[^\n]*|/\*.*?\*/)|\b(?:require\s*\(|from|import\b\s*\(?)\s*["'`](\.[^"'`]*)"""
)
_ENDINGS = ("", ".js", ".json", "/index.js")
_CASE = Text(
    "{} 파일의 대소문자가 달라서 Linux에서는 찾지 못합니다. 이렇게 바꿔주세요: {}",
    "{} is not the file's letter case, so Linux does not find it. Write instead: {}",
)


def built_ins_after(node: int) -> list[str]:
    return [one.name for one in _ADDITIONS if one.since > node and not one.pattern]


def novelties(node: int, library: int) -> Iterator[NewerFeature]:
    for since, name, older, syntax in _ADDITIONS:
        owner, _, word = name.rpartition(".")
        if since <= node:
            continue
        if syntax:
            yield NewerFeature(syntax, name, f"Node {node}", older, is_fatal=True)
        elif owner.endswith(".prototype"):
            own = rf"(?<!\. )\b{word} [(:=,}}]|\. {word} = "
            yield NewerFeature(rf"\. {word} \(", word, f"Node {node}", older, own)
        else:
            spaced = name.replace(".", r" \. ")
            own = rf"\b{word} = |<function> {word} |[{{,] {word} [,}}]"
            yield NewerFeature(
                rf"(?<!\. )\b{spaced} \(", name, f"Node {node}", older, own
            )
    version = f"mission-utils {library}"
    if library == 1:
        own = r"(?<!\. )\breadLineAsync (= |\( [^()]*\) \{|: )"
        older = "Console.readLine(query, callback)"
        yield NewerFeature(r"\. readLineAsync\b", "readLineAsync", version, older, own)
        taken = (
            r"\bMissionUtils (?:[:,] [\w ,:]*)?\} (= require \(|<from>) . mission_utils"
        )
        older = 'const MissionUtils = require("@woowacourse/mission-utils")'
        unused = r"\A(?!(.*?\bMissionUtils\b){2})"
        for pattern in (taken, r"mission_utils . \) \. MissionUtils"):
            yield NewerFeature(pattern, "{ MissionUtils }", version, older, unused)
    else:
        yield NewerFeature(r"\bConsole \. close\b", "Console.close()", version, DELETE)


def mend_imports(workshop: ScratchCopy) -> tuple[list[Path], list[Lapse]]:
    """Give each import in the copy its file's letter case, so that it can be played.

    Return the files that the entry and the maker load, and the imports that were wrong.
    """
    files = (
        one.relative_to(workshop.copy).as_posix() for one in workshop.copy.rglob("*")
    )
    present = {name for name in files if (workshop.copy / name).is_file()}
    by_lower_case = {name.lower(): name for name in sorted(present)}
    loaded = sorted(present & {"src/App.js", "src/BridgeMaker.js"})
    lapses = []
    for name in loaded:
        code, folder = workshop.text_of(name), posixpath.dirname(name)
        for found in reversed([one for one in _IMPORT.finditer(code) if one[1]]):
            path = posixpath.normpath(posixpath.join(folder, found[1]))
            if path.startswith("node_modules/"):
                # The copy has no installed packages. Node finds them by their names.
                package = path.removeprefix("node_modules/")
                code = code[: found.start(1)] + package + code[found.end(1) :]
                (workshop.copy / name).write_text(code, encoding="utf-8")
                continue
            exact = (path + ending for ending in _ENDINGS if path + ending in present)
            alike = (
                by_lower_case.get(f"{path}{ending}".lower()) for ending in _ENDINGS
            )
            if not (target := next(exact, None) or next(filter(None, alike), None)):
                continue
            if not target.startswith(path):
                right = posixpath.relpath(f"/{target[: len(path)]}", f"/{folder}")
                right = right if right.startswith(".") else f"./{right}"
                line = code.count("\n", 0, found.start(1)) + 1
                lapses.append(
                    Lapse(Place(name, line, _CASE.format(found[1], right)), True)
                )
                code = code[: found.start(1)] + right + code[found.end(1) :]
                (workshop.copy / name).write_text(code, encoding="utf-8")
            if target not in loaded and not target.endswith(".json"):
                loaded.append(target)
    return list(map(Path, loaded)), lapses
