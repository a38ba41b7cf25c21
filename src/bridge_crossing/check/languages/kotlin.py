"""Kotlin, which is built by kotlinc or by Gradle."""

import json
import os
import re
from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from ...terminal.text import Text
from ..ids import RuleId
from ..process.program import find_executable
from ..project.scratch_copy import Errors, ScratchCopy
from ..results import Obstacle, Stopped
from .gradle import gradle_command, run_gradle
from .grammar import Grammar, names, words
from .jvm import JvmLanguage, template_in, vocabulary_with
from .jvm_build import LIBRARY, JvmBuild
from .jvm_errors import build_failure
from .jvm_test_libraries import CLASSES
from .kotlin_spelling import respelt
from .language import Build, NewerFeature

_KOTLINC = ["-nowarn", "-include-runtime", "-d", f"{CLASSES}/app.jar"]
_ARGUMENT_FILE = "../kotlinc-arguments"
_DECLARED_KOTLIN = re.compile(
    r"""(?:"jvm"\)|kotlin\.jvm\W*) version ["'](\d+)\.(\d+)"""
)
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


class Kotlin(JvmLanguage):
    name = "Kotlin"
    suffixes = (".kt",)
    template = template_in("src/main/kotlin/bridge/{}.kt")
    noted_rules = {RuleId.NO_ELSE}
    absent_rules = {RuleId.NO_TERNARY}
    exits = names("System.exit exitProcess system.exitProcess")
    reads = names("readLine readln readlnOrNull")
    draws = names("Math.random ).random")  # The second is as in `(0..1).random()`.
    vocabulary = vocabulary_with(
        print="println",
        import_line="import camp.nextstep.edu.missionutils.Console",
        main="Application.kt: main",
        maker="BridgeMaker(BridgeRandomNumberGenerator())",
    )
    grammar = Grammar(
        "tree_sitter_kotlin",
        functions={"function_declaration", "secondary_constructor"},
        lambdas=words(
            "lambda_literal anonymous_function anonymous_initializer getter setter"
        ),
        classes={"class_declaration", "object_declaration"},
        controls=words(
            "if_expression for_statement while_statement do_while_statement"
            " when_expression try_expression"
        ),
        values=words(
            "property_declaration assignment return_expression value_argument"
            " interpolation binary_expression parenthesized_expression"
        ),
        branches={"else"},
        not_branching={"when_entry"},
        imports={"import"},
        assignments={"property_declaration"},
        packages={"package_header"},
        bodies={"block", "function_body"},
        parameter_lists=words(
            "function_value_parameters class_parameters lambda_parameters"
        ),
        not_parameters={"parameter_modifiers"},
        variables=words("variable_declaration parameter class_parameter catch_block"),
        blocks=words("block for_statement catch_block"),
        keyword_names=words("constructor init get set"),
        supertypes={"delegation_specifiers"},
    )

    def build(self, copy: ScratchCopy) -> Build:
        jvm = JvmBuild(copy)
        kotlinc, gradle = find_executable("kotlinc"), gradle_command(copy)
        if not (kotlinc or gradle):
            raise Stopped(_NO_KOTLIN)
        copy.edit_sources(_allow_partial_when)
        if errors := jvm.javac("--release", "11", "-d", LIBRARY):
            raise build_failure(errors, jvm.test_libraries)
        build = _compiled(jvm, kotlinc, gradle)
        features = [*build.newer_features, *_newer_features(jvm)]
        return build._replace(newer_features=features)

    def instance_fields(self, declaration: Node) -> list[Node]:
        """Count the constructor's and the body's properties, unless only a getter."""
        members = []
        for header_or_body in declaration.children:
            for node in header_or_body.children:
                members += node.children if node.type == "class_parameters" else [node]
        fields = []
        for member in members:
            kinds = {child.type for child in member.children}
            if kinds & {"val", "var"} and ("getter" not in kinds or "=" in kinds):
                fields.append(member)
        return fields

    def parts_with_parameters(self, declaration: Node) -> list[Node]:
        """Look inside a class's primary constructor, if it has one."""
        for part in declaration.children:
            if part.type == "primary_constructor":
                return part.children
        return declaration.children

    def spellings(self, code: str) -> Iterator[str]:
        yield respelt(code)
        yield code


def _compiled(jvm: JvmBuild, kotlinc: str | None, gradle: list[str]) -> Build:
    """Build with kotlinc, and then with Gradle if Gradle may know better."""
    failures, entry = [], "bridge.ApplicationKt"
    if kotlinc:
        try:
            compiler = partial(_run_kotlinc, kotlinc, jvm)
            return jvm.compiled(compiler, "kotlin", entry, _UNKNOWN_NAME)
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
            return jvm.compiled(partial(run_gradle, gradle, jvm), "kotlin", entry, None)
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
    files = jvm.copy.project.files
    names = [*sources, *(name.as_posix() for name in files if name.suffix == ".java")]
    arguments += (json.dumps(name, ensure_ascii=False) for name in names)
    # kotlinc.bat would split an argument on its command line at each ; and =.
    jvm.copy.write(_ARGUMENT_FILE, "\n".join(arguments))
    return jvm.jdk.errors_of([kotlinc, f"@{_ARGUMENT_FILE}"], jvm.copy)


def _newer_features(jvm: JvmBuild) -> Iterator[NewerFeature]:
    """List the commonest features since 1.6, because Kotlin 2 cannot act as 1.6."""
    found = _DECLARED_KOTLIN.search(jvm.build_file)
    version = (int(found[1]), int(found[2])) if found else (1, 6)
    feature = partial(
        NewerFeature, lacked_by="Kotlin {}.{}".format(*version), is_fatal=True
    )
    if version < (1, 7):
        for name in ("maxBy", "minBy"):
            own_function = rf"<fun> [^(]*\b{name} "
            yield feature(
                rf"\. {name} [({{]", name, older=f"{name}OrNull", unless=own_function
            )
    if version < (1, 8):
        yield feature(r"\.\.<", "..<", older="until")
    if version < (1, 9):
        yield feature("<data> <object>", "data object", older="object")
        code = "\n".join(map(jvm.copy.text_of, jvm.copy.sources))
        if enums := set(re.findall(r"\benum\s+class\s+(\w+)", code)):
            own_variable = r"<va[lr]> entries\b|\bentries (:|->|<in>)"
            entries = partial(
                feature, name="entries", older="values()", unless=own_variable
            )
            yield entries(rf"\b({'|'.join(enums)}) \. entries\b")  # As `Lane.entries`.
            yield entries(r"(?<!\. )\bentries\b", inside=enums)


def _allow_partial_when(code: str) -> str:
    """Let a `when` statement miss a case, as Kotlin 1.6 does. Kotlin 2 has no flag."""
    if "when" in code and "@file:Suppress" not in code:
        return f'@file:Suppress("NO_ELSE_IN_WHEN") {code}'
    return code
