"""Reads a compiler's errors: whose fault they are, and which newer Java they show."""

import re

from ....terminal.text import Text
from ...project.scratch_copy import Errors
from ...results.records import Faults, Obstacle, SourceFault, SourceLine, Stopped
from ...text.excerpts import beginning, short
from ..features import NOT_IN_VERSION
from .test_libraries import TestLibraries

# javac writes `A.java:12`, and Kotlin writes `A.kt:12` or `A.kt: (12, 5)`.
ERROR_PLACE = re.compile(r"(src[/\\]main[/\\].*?\.(?:java|kt))(?:: \(|:)(\d+)")

# Each key is a word of the compiler's error, and its value is what to write instead.
_OLDER: dict[str, Text | str] = {
    "toList": ".collect(Collectors.toList())",
    "formatted": "String.format(...)",
    "getFirst": ".get(0)",
    "getLast": ".get(list.size() - 1)",
    "removeFirst": ".remove(0)",
    "removeLast": ".remove(list.size() - 1)",
    "addFirst": ".add(0, item)",
    "addLast": ".add(item)",
    "reversed": "Collections.reverse(copy)",
    "record": Text(
        "필드와 생성자가 있는 class", "a class with fields and a constructor"
    ),
    "sealed": Text(
        "sealed와 permits가 없는 선언", "the declaration without sealed and permits"
    ),
    "text block": '"...\\n" + "..."',
    "switch": Text("if와 return", "if and return"),
    "instanceof": "if (a instanceof B) { B b = (B) a; ... }",
}
_ANY_OLDER = Text(
    "그 버전에 있는 문법과 메서드", "only the syntax and methods of that version"
)
_BUILD_FAILED = Text(
    "빌드에 실패했습니다. 컴파일러가 알려준 오류를 고친 뒤 다시 검사해주세요.",
    "The build failed. Fix the compiler's error, and check again.",
)
_NOT_IMPORTED = Text(
    "이 파일에 {} 클래스의 import가 없거나 잘못되어 빌드에 실패했습니다. package 줄"
    " 아래에 이렇게 적어주세요: `import {}{}`",
    "The build failed, because this file does not import the right {}. Below its"
    " package line, write: `import {}{}`",
)
# These are the packages of the classes that a beginner forgets to import.
_PACKAGES = {
    **dict.fromkeys(
        ["Console", "Randoms", "DateTimes"], "camp.nextstep.edu.missionutils"
    ),
    **dict.fromkeys(["List", "ArrayList", "StringJoiner", "Collections"], "java.util"),
}
# This finds the name that a compiler does not know. The last form is java.io.Console's.
_UNKNOWN_NAME = (
    r"symbol: +(?:variable|class) (\w+)|reference:? '?(\w+)|static method (readLine)"
)
_TOOL_FAILED = Text(
    "빌드 도구가 소스를 읽기 전에 멈췄습니다. 소스의 잘못이 아니니, 그 메시지를 보고"
    " 도구의 설치와 설정을 확인해주세요.",
    "The build tool stopped before it read the source, which is no fault of the code."
    " Read its message, and check how the tool is installed and set up.",
)
_NO_TEST_LIBRARY = Text(
    "main 코드가 쓰는 테스트 라이브러리({})가 이 컴퓨터에 없습니다. gradlew build를"
    " 한 번 실행해 내려받은 뒤 다시 검사해주세요.",
    "The main code uses a test library ({}) that is not on this machine. Run gradlew"
    " build once, which downloads it, and check again.",
)


def build_failure(errors: Errors, libraries: TestLibraries) -> Stopped:
    """Blame the tool, a missing test library or the source, as the errors show."""
    text = "\n".join(errors)
    if not (first := ERROR_PLACE.search(text)):
        return Stopped(Obstacle("tool-failed", _TOOL_FAILED, stderr=beginning(errors)))
    line = SourceLine(first[1].replace("\\", "/"), int(first[2]))
    if name := libraries.missed_in(text):
        obstacle_id, remedy = "missing-library", _NO_TEST_LIBRARY.format(name)
    else:
        first_error = ERROR_PLACE.split(text)[3]
        obstacle_id = "build-failed"
        remedy = _missing_import(first_error, line) or _BUILD_FAILED
    obstacle = Obstacle(obstacle_id, remedy, stderr=beginning(errors), line=line)
    # A package that is missing here may be one that the build file has Gradle fetch.
    return Stopped(obstacle._replace(is_fatal=not (name or _imports_a_library(text))))


def _imports_a_library(errors: str) -> bool:
    return bool(re.search(r"(?m)^import (static )?(?!java|bridge|camp|static)", errors))


def _missing_import(error: str, line: SourceLine) -> Text | None:
    found = re.search(_UNKNOWN_NAME, error)
    name = found and (found[1] or found[2] or "Console")
    if not name or name not in _PACKAGES:
        return None
    semicolon = ";" if line.file.endswith(".java") else ""
    return _NOT_IMPORTED.format(name, f"{_PACKAGES[name]}.{name}", semicolon)


def uses_of_newer_java(errors: Errors, release: int) -> Faults:
    """Turn the errors that only the declared, older JDK gives into places to change."""
    # The split gives each error's file, its line, and the text up to the next error.
    _, *pieces = ERROR_PLACE.split("\n".join(errors))
    while pieces:
        file, line, text, *pieces = pieces
        name = _feature_named_in(text)
        message = NOT_IN_VERSION.format(
            short(name), f"JDK {release}", _OLDER.get(name, _ANY_OLDER)
        )
        yield SourceFault(file.replace("\\", "/"), int(line), message, is_fatal=True)


def _feature_named_in(error: str) -> str:
    """Return `toList` for "symbol: method toList()", or `record` for "records are"."""
    if symbol := re.search(r"(?:symbol: +\w+ |reference:? '?)(\w+)", error):
        return symbol[1]
    for word in _OLDER:
        if re.search(rf"\b{word}s?\b", error):
            return word
    return error.partition("\n")[0].partition("error: ")[2]
