"""What Java and Kotlin share: a JDK, the stand-in library and the template."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from ...terminal.text import Text
from ..process.program import Program, find_executable
from ..results import Obstacle, Stopped
from ..workshop import Workshop
from . import SHARED_PARTS, STAND_INS, Language, Part, Template, names

LIBRARY, CLASSES = "../library", "../classes"
AS_JDK_11 = ["--release", "11"]

_CLASS_PATH = [LIBRARY, CLASSES, f"{CLASSES}/*", "src/main/resources"]
_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_UTF_8 = [f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")]
_HEAP = "-Xmx256m"  # Some start on a bridge of 99999999999 steps.
_JAVAC = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5"]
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


class JvmLanguage(Language):
    folder = "src/main"
    signs = (["src/main"], ["src/main"])
    not_source = re.compile("$^")  # Gradle compiles it all, whatever it is called.
    exits = names("System.exit")
    streams = names("System.in System.console")
    draws = names("Math.random")
    random_types = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), stays=True, is_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), stays=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, 1, os.path.join(".", "gradlew test"))


class JvmBuild:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        in_home = os.path.join(os.environ.get("JAVA_HOME", os.devnull), "bin", "javac")
        if not (javac := find_executable("javac") or find_executable(in_home)):
            raise Stopped(_NO_JDK)
        self._javac = javac
        self._stand_in = workshop.scratch / "jvm"
        shutil.copytree(
            STAND_INS / "jvm", self._stand_in, copy_function=shutil.copyfile
        )
        workshop.edit(lambda code: _TEST_IMPORT.sub(b"", code))

    def javac(self, *arguments: str) -> list[str]:
        """A command that compiles the stand-in too."""
        files = [f"../jvm/{one.name}" for one in sorted(self._stand_in.glob("*.java"))]
        return [self._javac, *_JAVAC, *files, *arguments]

    def run(self, *commands: Sequence[str], hint: Text | str = "") -> None:
        """Run the first that works. If none does, the first one's failure is shown."""
        failures = []
        for command in commands:
            try:
                return self._workshop.run(self._tool(command), hint)
            except Stopped as stop:
                failures.append(stop)
                if failures[0].obstacle.id != "build-failed":
                    break
        raise failures[0]

    def launcher(self, entry: str) -> Program:
        """The `java` beside `javac` is sure to read its class files."""
        java = find_executable(str(Path(self._javac).with_name("java"))) or "java"
        options = [*_QUICK, *_UTF_8, _HEAP, "-cp", os.pathsep.join(_CLASS_PATH)]
        return self._workshop.program([java, *options, "standin.Launcher", entry])

    def _tool(self, command: Sequence[str]) -> Program:
        """Every JVM that a tool starts reads this variable."""
        options = [
            os.environ.get("JAVA_TOOL_OPTIONS", ""),
            *_QUICK,
            *_UTF_8,
            "-Dkotlin.compiler.execution.strategy=in-process",
            f'-Djava.io.tmpdir="{self._workshop.scratch}"',
        ]
        return self._workshop.program(command, JAVA_TOOL_OPTIONS=" ".join(options))
