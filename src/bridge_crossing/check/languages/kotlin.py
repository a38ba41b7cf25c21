"""Kotlin, built by kotlinc or by Gradle."""

import sys
from collections.abc import Iterator

from ...terminal.text import Text
from ..process.program import Program, find_executable
from ..results import Obstacle, Stopped
from ..workshop import Workshop
from . import Grammar, names, words
from .jvm import AS_JDK_11, CLASSES, LIBRARY, JvmBuild, JvmLanguage, template_in
from .kotlin_spelling import respelt

_KOTLINC = ["-nowarn", "-include-runtime", "-cp", LIBRARY, "-d", f"{CLASSES}/app.jar"]
_GRADLE = ["--no-daemon", "--quiet", "-I", "../jvm/init.gradle", "copyClasses"]
_NO_KOTLIN = Obstacle(
    "missing-tool",
    Text(
        "kotlinc 명령도, 프로젝트의 gradlew도 찾지 못했습니다. 과제의 Gradle 파일을"
        " 되돌려 놓거나 Kotlin 컴파일러를 설치해주세요.",
        "There is no kotlinc command, and the project has no gradlew. Restore the"
        " exercise's Gradle files, or install the Kotlin compiler.",
    ),
)
_KOTLIN_HINT = Text(
    "과제는 Kotlin 1.6과 JDK 11을 씁니다. Kotlin 2는 1.6에서 되던 코드를 거부하기도"
    " 하고, 과제의 Gradle은 JDK 11과 첫 실행 때 인터넷 연결이 필요합니다.",
    "The exercise uses Kotlin 1.6 and JDK 11. Kotlin 2 refuses some code that 1.6"
    " takes, and the exercise's Gradle needs JDK 11 and, the first time, the internet.",
)


class Kotlin(JvmLanguage):
    name = "Kotlin"
    suffixes = (".kt",)
    template = template_in("src/main/kotlin/bridge/{}.kt")
    noted_rules = {"no-else"}
    absent_rules = {"no-ternary"}
    exits = JvmLanguage.exits | names("exitProcess system.exitProcess")
    reads = names("readLine readln readlnOrNull")
    draws = JvmLanguage.draws | names(").random")  # Of a range or a list.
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
        supertypes={"delegation_specifiers"},
    )

    def build(self, workshop: Workshop) -> Program:
        build = JvmBuild(workshop)
        if not (commands := list(_compilers(workshop))):
            raise Stopped(_NO_KOTLIN)
        workshop.edit(_allow_partial_when)
        build.run(build.javac(*AS_JDK_11, "-d", LIBRARY))
        build.run(*commands, hint=_KOTLIN_HINT)
        return build.launcher("bridge.ApplicationKt")

    def spellings(self, code: bytes) -> Iterator[bytes]:
        yield respelt(code.decode()).encode()
        yield code


def _compilers(workshop: Workshop) -> Iterator[list[str]]:
    if kotlinc := find_executable("kotlinc"):
        yield [kotlinc, *_KOTLINC, "src/main"]
    if sys.platform == "win32":
        if (workshop.copy / "gradlew.bat").exists():
            yield [str(workshop.copy / "gradlew.bat"), *_GRADLE]
    elif (workshop.copy / "gradlew").exists():
        yield ["/bin/sh", "gradlew", *_GRADLE]  # A download may lose its permissions.
    if any(workshop.copy.glob("build.gradle*")) and (own := find_executable("gradle")):
        yield [own, *_GRADLE]


def _allow_partial_when(code: bytes) -> bytes:
    """The exercise's Kotlin 1.6 lets a `when` statement miss a case; 2 has no flag."""
    if b"when" in code and b"@file:Suppress" not in code:
        return b'@file:Suppress("NO_ELSE_IN_WHEN") ' + code
    return code
