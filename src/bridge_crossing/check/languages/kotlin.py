"""Kotlin, built by kotlinc or by Gradle."""

import os
import re
import sys
from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from ...terminal.text import Text
from ..process.program import find_executable
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped
from . import Build, Grammar, NewerFeature, names, words
from .jdk import compilers, find_jdk, home_of
from .jvm import CLASSES, LIBRARY, JvmBuild, JvmLanguage, template_in
from .kotlin_spelling import respelt

_KOTLINC = ["-nowarn", "-include-runtime", "-d", f"{CLASSES}/app.jar"]
_GRADLE = ["--no-daemon", "--quiet", "-I", "../jvm/init.gradle", "copyClasses"]
# The first Gradle that runs on each JDK.
_GRADLE_SINCE = {
    12: (5, 4),
    13: (6, 0),
    14: (6, 3),
    15: (6, 7),
    16: (7, 0),
    17: (7, 3),
    18: (7, 5),
    19: (7, 6),
    20: (8, 3),
    21: (8, 5),
    22: (8, 8),
    23: (8, 10),
    24: (8, 14),
    25: (9, 1),
}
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

    def build(self, workshop: ScratchCopy) -> Build:
        jvm = JvmBuild(workshop)
        kotlinc, gradle = find_executable("kotlinc"), _gradle(workshop)
        tools = [partial(_kotlinc, kotlinc, jvm)] if kotlinc else []
        tools += [partial(_run_gradle, gradle, jvm, workshop)] if gradle else []
        if not tools:
            raise Stopped(_NO_KOTLIN)
        workshop.edit(_allow_partial_when)
        if complaints := jvm.complaints_of(jvm.javac("--release", "11", "-d", LIBRARY)):
            raise jvm.failure(complaints)
        failures = []
        for tool in tools:
            try:
                build = jvm.compiled(
                    tool, "kotlin", "bridge.ApplicationKt", _KOTLIN_HINT
                )
            except Stopped as stop:
                failures.append(stop)
            else:
                novelties = _novelties(jvm.declared, workshop)
                return build._replace(novelties=[*build.novelties, *novelties])
        # An error in the source says more than another tool's trouble.
        raise min(failures, key=lambda stop: stop.obstacle.id != "build-failed")

    def instance_fields(self, declaration: Node) -> list[Node]:
        """A property with nothing but a getter has no field."""
        parts = [part for child in declaration.children for part in child.children]
        parameters = [
            one for p in parts if p.type == "class_parameters" for one in p.children
        ]
        fields = []
        for member in parameters + [
            p for p in parts if p.type == "property_declaration"
        ]:
            kinds = {child.type for child in member.children}
            if kinds & {"val", "var"} and ("getter" not in kinds or "=" in kinds):
                fields.append(member)
        return fields

    def spellings(self, code: bytes) -> Iterator[bytes]:
        yield respelt(code.decode()).encode()
        yield code


def _gradle(workshop: ScratchCopy) -> list[str]:
    """The command of the project's wrapper, or of the user's own Gradle."""
    wrapper = workshop.copy / ("gradlew.bat" if sys.platform == "win32" else "gradlew")
    if not wrapper.exists():
        own = any(workshop.copy.glob("build.gradle*")) and find_executable("gradle")
        return [own] if own else []
    if sys.platform == "win32":
        return [str(wrapper)]
    # A download may have lost its permissions, and gained Windows line ends.
    wrapper.write_text(workshop.text_of("gradlew"), encoding="utf-8")
    return ["/bin/sh", "gradlew"]


def _run_gradle(
    gradle: list[str], jvm: JvmBuild, workshop: ScratchCopy, as_declared: bool
) -> list[str]:
    """Gradle keeps to what the project declares, whatever it is told."""
    if "gradlew" in gradle[-1]:
        about = workshop.text_of("gradle/wrapper/gradle-wrapper.properties")
    else:
        about = workshop.ask([*gradle, "--version"], JAVA_HOME=str(jvm.jdk.home))
    jdk = jvm.jdk
    if found := re.search(
        r"(?m)^(?:Gradle |distributionUrl.*gradle-)(\d+)\.(\d+)", about
    ):
        version = int(found[1]), int(found[2])
        lacking = [one for one, since in _GRADLE_SINCE.items() if version < since]
        newest = min(lacking) - 1 if lacking else None
        jdk = find_jdk(workshop, 17 if version >= (9, 0) else 11, newest)
    # The build file may ask for yet another JDK, which Gradle would download.
    homes = ",".join(str(home_of(javac)) for javac in compilers())
    options = [*_GRADLE, f"-Porg.gradle.java.installations.paths={homes}"]
    jvm.jdk = max(jvm.jdk, jdk)  # It must read what Gradle's has written.
    return jvm.complaints_of([*gradle, *options], jdk)


def _kotlinc(kotlinc: str, jvm: JvmBuild, as_declared: bool) -> list[str]:
    release = [f"-Xjdk-release={jvm.release}"] if as_declared else []
    class_path = ["-cp", os.pathsep.join([LIBRARY, *jvm.jars])]
    return jvm.complaints_of([kotlinc, *_KOTLINC, *release, *class_path, "src/main"])


def _novelties(declared: str, workshop: ScratchCopy) -> Iterator[NewerFeature]:
    """Kotlin 2 cannot act as 1.6, so the commonest newer things are looked for."""
    found = re.search(
        r"""(?:"jvm"\)|kotlin\.jvm\W*) version ["'](\d+)\.(\d+)""", declared
    )
    version = (int(found[1]), int(found[2])) if found else (1, 6)
    novelty = partial(
        NewerFeature, lacked_by="Kotlin {}.{}".format(*version), is_fatal=True
    )
    code = "\n".join(map(workshop.text_of, workshop.sources))
    enums = set(re.findall(r"\benum\s+class\s+(\w+)", code))
    if version < (1, 7):
        for name in ("maxBy", "minBy"):
            yield novelty(
                rf"\. {name} [({{]",
                name,
                older=f"{name}OrNull",
                unless=rf"<fun> [^(]*\b{name} ",
            )
    if version < (1, 8):
        yield novelty(r"\.\.<", "..<", older="until")
    if version < (1, 9):
        yield novelty("<data> <object>", "data object", older="object")
    if version < (1, 9) and enums:
        entries = partial(
            novelty,
            name="entries",
            older="values()",
            unless=r"<va[lr]> entries\b|\bentries (:|->|<in>)",
        )
        yield entries(rf"\b({'|'.join(enums)}) \. entries\b")
        yield entries(r"(?<!\. )\bentries\b", inside=enums)


def _allow_partial_when(code: bytes) -> bytes:
    """The exercise's Kotlin 1.6 lets a `when` statement miss a case; 2 has no flag."""
    if b"when" in code and b"@file:Suppress" not in code:
        return b'@file:Suppress("NO_ELSE_IN_WHEN") ' + code
    return code
