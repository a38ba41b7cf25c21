"""Kotlin, which is built by kotlinc or by Gradle."""

import json
import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ....terminal.text import Text
from ...facts.parsing import Syntax
from ...facts.records import RESULT, Class, FileFacts, Name, Use, names
from ...process.program import find_executable
from ...project.scratch_copy import Errors, ScratchCopy
from ...results.ids import RuleId
from ...results.records import Obstacle, Stopped
from ..build import Build
from ..features import NewerFeature, keyword, member
from ..jvm.build import LIBRARY, JvmBuild
from ..jvm.errors import build_failure
from ..jvm.jdk import WITHOUT_VERIFYING
from ..jvm.language import JvmProject, template_in, vocabulary_with
from ..jvm.test_libraries import CLASSES
from .gradle import gradle_command, run_gradle
from .spelling import respelt

_CALLS = Path(__file__).with_name("stand_in") / "PublicTestCalls.kt"
_KOTLINC = [
    "-nowarn",
    "-Xstring-concat=inline",
    "-include-runtime",
    "-d",
    f"{CLASSES}/app.jar",
]
_ARGUMENT_FILE = "../kotlinc-arguments"
_DECLARED_KOTLIN = r"""(?:"jvm"\)|kotlin\.jvm\W*) version ["'](\d+)\.(\d+)"""
_NO_KOTLIN = Obstacle(
    "missing-tool",
    Text(
        "kotlinc 명령도, 프로젝트의 gradlew도 찾지 못했습니다. 과제의 Gradle 파일을"
        " 되돌려 놓거나 Kotlin 컴파일러를 설치해주세요.",
        "There is no kotlinc command, and the project has no gradlew. Restore the"
        " exercise's Gradle files, or install the Kotlin compiler.",
    ),
)
_KOTLIN_2_HINT = Text(
    "{} 과제는 Kotlin 1.6을 쓰는데, Kotlin 2는 1.6에서 되던 이런 코드를 거부하기도"
    " 합니다.",
    "{} The exercise uses Kotlin 1.6, and Kotlin 2 refuses some such code that 1.6"
    " takes.",
)
_GRADLE_HINT = Text(
    "{} 과제의 Gradle에는 JDK 11이 필요하고, 첫 실행 때는 인터넷 연결도 필요합니다.",
    "{} The exercise's Gradle needs JDK 11 and, the first time, the internet.",
)
# Kotlin 2 gives these errors for some code that 1.6 takes.
_OF_KOTLIN_2 = "(?i)deprecated|exhaustive|smart cast|must be initialized"
# An unknown name may belong to a newer JDK, or to a library that only Gradle has.
_UNKNOWN_NAME = "(?i:unresolved reference)"
_DECLARATIONS = {
    "InputView": "class InputView {}",
    "OutputView": "class OutputView { fun printMap() {}; fun printResult() {} }",
    "BridgeGame": "class BridgeGame { fun move() {}; fun retry() {} }",
    "BridgeNumberGenerator": "interface BridgeNumberGenerator { fun generate(): Int }",
    "BridgeRandomNumberGenerator": "import camp.nextstep.edu.missionutils.Randoms\n"
    "class BridgeRandomNumberGenerator : BridgeNumberGenerator {\n"
    "override fun generate() = Randoms.pickNumberInRange(0, 1) }",
    "BridgeMaker": "class BridgeMaker(val bridgeNumberGenerator:"
    " BridgeNumberGenerator) {\n"
    "fun makeBridge(size: Int): List<String> { return listOf() } }",
}


def _spellings(code: str) -> Iterator[str]:
    yield respelt(code)
    yield code


class KotlinProject(JvmProject):
    language = "Kotlin"
    suffixes = (".kt",)
    template = template_in("src/main/kotlin/bridge/{}.kt")
    noted_rules = {RuleId.NO_ELSE}
    absent_rules = {RuleId.NO_TERNARY}
    exits = names("System.exit exitProcess system.exitProcess")
    reads = names("readLine readln readlnOrNull")
    draws = {Name("Math", "random"), Name(RESULT, "random")}  # As `(0..1).random()`.
    vocabulary = vocabulary_with(template, _DECLARATIONS, "println", "", "")
    syntax = Syntax("kotlin", _spellings)

    def build(self, copy: ScratchCopy) -> Build:
        jvm = JvmBuild(self, copy)
        kotlinc, gradle = find_executable("kotlinc"), gradle_command(copy)
        if not (kotlinc or gradle):
            raise Stopped(_NO_KOTLIN)
        copy.edit_sources(_allow_partial_when)
        if errors := jvm.javac("--release", "11", "-d", LIBRARY):
            raise build_failure(errors, jvm.test_libraries)
        build = _compiled(jvm, kotlinc, gradle)
        features = [*build.newer_features, *_newer_features(jvm)]
        return build._replace(newer_features=features)


def _compiled(jvm: JvmBuild, kotlinc: str | None, gradle: list[str]) -> Build:
    """Build with kotlinc, and then with Gradle if Gradle may know better."""
    failures, entry = [], "bridge.ApplicationKt"
    if kotlinc:
        try:
            compiler = partial(_run_kotlinc, kotlinc, jvm)
            return jvm.compiled(compiler, _CALLS, entry, _UNKNOWN_NAME)
        except Stopped as stop:
            failure, errors = stop.obstacle, "\n".join(stop.obstacle.stderr)
            if re.search(_OF_KOTLIN_2, errors):
                remedy = _KOTLIN_2_HINT.format(failure.remedy)
                failure = failure._replace(remedy=remedy, is_fatal=False)
            elif failure.id == "build-failed" and not re.search(_UNKNOWN_NAME, errors):
                raise
            failures.append(failure)
    if gradle:
        try:
            return jvm.compiled(partial(run_gradle, gradle, jvm), _CALLS, entry, None)
        except Stopped as stop:
            failure = stop.obstacle
            if failure.id == "tool-failed":
                failure = failure._replace(remedy=_GRADLE_HINT.format(failure.remedy))
            failures.append(failure)
    # An error in the source tells the learner more than the other tool's failure.
    raise Stopped(min(failures, key=lambda failure: failure.id != "build-failed"))


def _run_kotlinc(
    kotlinc: str, jvm: JvmBuild, sources: list[str], as_declared: bool
) -> Errors:
    release = [f"-Xjdk-release={jvm.release}"] if as_declared else []
    class_path = os.pathsep.join([LIBRARY, *jvm.test_libraries.jars])
    arguments = [*_KOTLINC, *release, "-cp", class_path]
    # The Kotlin code may use the constants of a Java file.
    files = jvm.project.files
    names = [*sources, *(name.as_posix() for name in files if name.suffix == ".java")]
    arguments += (json.dumps(name, ensure_ascii=False) for name in names)
    # kotlinc.bat would split an argument on its command line at each ; and =.
    jvm.copy.write(_ARGUMENT_FILE, "\n".join(arguments))
    command = [kotlinc, f"@{_ARGUMENT_FILE}"]
    return jvm.jdk.errors_of(command, jvm.copy, *WITHOUT_VERIFYING)


def _newer_features(jvm: JvmBuild) -> Iterator[NewerFeature]:
    """List the commonest features since 1.6, because Kotlin 2 cannot act as 1.6."""
    found = re.search(_DECLARED_KOTLIN, jvm.build_file.text)
    version = (int(found[1]), int(found[2])) if found else (1, 6)
    feature = partial(
        NewerFeature, lacked_by="Kotlin {}.{}".format(*version), is_fatal=True
    )
    if version < (1, 7):
        for name in ("maxBy", "minBy"):
            yield feature(member(name), name, older=f"{name}OrNull", own_name=name)
    if version < (1, 8):
        yield feature(keyword("..<"), "..<", older="until")
    if version < (1, 9):
        yield feature(keyword("data"), "data object", older="object")
        classes = (found for file in jvm.project.facts for found in file.of(Class))
        enums = {declared.name for declared in classes if declared.is_an_enum}
        entries = partial(_entries_of, enums)
        yield feature(entries, "entries", older="values()", own_name="entries")


def _entries_of(enums: set[str], file: FileFacts) -> Iterator[Use]:
    """Find `Lane.entries`, and a bare `entries` inside the enum `Lane`."""
    for use in file.of(Use):
        owners = [use.name.qualifier] if use.is_a_member else use.scope.class_names
        if use.word == "entries" and not enums.isdisjoint(owners):
            yield use


def _allow_partial_when(code: str) -> str:
    """Let a `when` statement miss a case, as Kotlin 1.6 does. Kotlin 2 has no flag."""
    if "when" in code and "@file:Suppress" not in code:
        return f'@file:Suppress("NO_ELSE_IN_WHEN") {code}'
    return code
