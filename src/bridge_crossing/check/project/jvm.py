"""Java and Kotlin projects, built and made ready to start."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...terminal.text import Text
from ..process.lookup import find_executable
from ..process.program import Program
from ..results import Obstacle, Stopped
from .workshop import STAND_INS, Workshop

_LIBRARY, _CLASSES = "../library", "../classes"
_CLASS_PATH = [_LIBRARY, _CLASSES, f"{_CLASSES}/*", "src/main/resources"]
_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_UTF_8 = [f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")]
_HEAP = "-Xmx256m"  # Some start on a bridge of 99999999999 steps.
_JAVAC = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5"]
_AS_JDK_11 = ["--release", "11"]
_KOTLINC = ["-nowarn", "-include-runtime", "-cp", _LIBRARY, "-d", f"{_CLASSES}/app.jar"]
_GRADLE = [
    "--no-daemon",
    "--quiet",
    "--init-script",
    "../jvm/init.gradle",
    "copyClasses",
]
# The real library brings its test libraries along, and editors import from them.
_TEST_IMPORT = re.compile(
    rb"(?m)^import (static )?(org\.(junit|assertj|mockito|opentest4j|objenesis)"
    rb"|net\.bytebuddy|camp\.nextstep\.edu\.missionutils\.test)\b"
    rb"(?!\.core\.util\.Lists\b)[\w.*]*;?"
)

_NO_JDK = Obstacle(
    "missing-tool",
    Text(
        "javac 명령을 찾지 못했습니다. JDK 11 이상을 설치하고, PATH나 JAVA_HOME에"
        " 등록한 뒤 터미널을 새로 열어주세요.",
        "There is no javac command. Install a JDK, 11 or later, put it on PATH or in"
        " JAVA_HOME, and open a new terminal.",
    ),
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
_KOTLIN_HINT = Text(
    "과제는 Kotlin 1.6과 JDK 11을 씁니다. Kotlin 2는 1.6에서 되던 코드를 거부하기도"
    " 하고, 과제의 Gradle은 JDK 11과 첫 실행 때 인터넷 연결이 필요합니다.",
    "The exercise uses Kotlin 1.6 and JDK 11. Kotlin 2 refuses some code that 1.6"
    " takes, and the exercise's Gradle needs JDK 11 and, the first time, the internet.",
)


def build_java(workshop: Workshop) -> Program:
    """Code that a newer JDK refuses may be right on the exercise's own, 11."""
    javac = _prepare(workshop)
    files = [*_stand_in_files(workshop), *map(str, workshop.sources)]
    command = [javac, *_JAVAC, "-cp", _CLASSES, "-d", _CLASSES, *files]
    _first_that_works(workshop, [command, command + _AS_JDK_11], "")
    return _launcher(workshop, javac, "bridge.Application")


def build_kotlin(workshop: Workshop) -> Program:
    javac = _prepare(workshop)
    if not (commands := [*_kotlinc(), *_gradle(workshop)]):
        raise Stopped(_NO_KOTLIN)
    _allow_partial_when(workshop)
    stand_in = [javac, *_JAVAC, *_AS_JDK_11, "-d", _LIBRARY, *_stand_in_files(workshop)]
    workshop.run(_tool(workshop, stand_in))
    _first_that_works(workshop, commands, _KOTLIN_HINT)
    return _launcher(workshop, javac, "bridge.ApplicationKt")


def _prepare(workshop: Workshop) -> str:
    """Return the path of javac."""
    in_home = os.path.join(os.environ.get("JAVA_HOME", os.devnull), "bin", "javac")
    if not (javac := find_executable("javac") or find_executable(in_home)):
        raise Stopped(_NO_JDK)
    stand_in = workshop.scratch / "jvm"
    shutil.copytree(STAND_INS / "jvm", stand_in, copy_function=shutil.copyfile)
    for source in (workshop.copy / name for name in workshop.sources):
        source.write_bytes(_TEST_IMPORT.sub(b"", source.read_bytes()))
    return javac


def _allow_partial_when(workshop: Workshop) -> None:
    """The exercise's Kotlin 1.6 lets a `when` statement miss a case; 2 has no flag."""
    for source in (workshop.copy / name for name in workshop.sources):
        code = source.read_bytes()
        if b"when" in code and b"@file:Suppress" not in code:
            source.write_bytes(b'@file:Suppress("NO_ELSE_IN_WHEN") ' + code)


def _stand_in_files(workshop: Workshop) -> list[str]:
    files = sorted((workshop.scratch / "jvm").rglob("*.java"))
    return [os.path.relpath(path, workshop.copy) for path in files]


def _kotlinc() -> Iterator[list[str]]:
    if kotlinc := find_executable("kotlinc"):
        yield [kotlinc, *_KOTLINC, "src/main"]


def _gradle(workshop: Workshop) -> Iterator[list[str]]:
    """The wrapper goes through `sh`, because a download may lose its permissions."""
    on_windows = sys.platform == "win32"
    if on_windows and (workshop.copy / "gradlew.bat").exists():
        yield [str(workshop.copy / "gradlew.bat"), *_GRADLE]
    if not on_windows and (workshop.copy / "gradlew").exists():
        yield ["/bin/sh", "gradlew", *_GRADLE]
    if any(workshop.copy.glob("build.gradle*")) and (own := find_executable("gradle")):
        yield [own, *_GRADLE]


def _first_that_works(
    workshop: Workshop, commands: list[list[str]], hint: Text | str
) -> None:
    """If none does, the first one's failure is the one to show."""
    try:
        workshop.run(_tool(workshop, commands[0]), hint)
    except Stopped as stop:
        if stop.obstacle.id != "build-failed" or not _any_works(workshop, commands[1:]):
            raise


def _any_works(workshop: Workshop, commands: list[list[str]]) -> bool:
    for command in commands:
        with suppress(Stopped):
            workshop.run(_tool(workshop, command))
            return True
    return False


def _tool(workshop: Workshop, command: list[str]) -> Program:
    """Every JVM that a tool starts reads this variable."""
    in_one_process = "-Dkotlin.compiler.execution.strategy=in-process"
    own = [*_QUICK, *_UTF_8, in_one_process, f'-Djava.io.tmpdir="{workshop.scratch}"']
    options = " ".join([os.environ.get("JAVA_TOOL_OPTIONS", ""), *own])
    return workshop.program(command, JAVA_TOOL_OPTIONS=options)


def _launcher(workshop: Workshop, javac: str, entry: str) -> Program:
    """The `java` beside `javac` is sure to read its class files."""
    java = find_executable(str(Path(javac).with_name("java"))) or "java"
    class_path = ["-cp", os.pathsep.join(_CLASS_PATH)]
    options = [*_QUICK, *_UTF_8, _HEAP, *class_path]
    return workshop.program([java, *options, "standin.Launcher", entry])
