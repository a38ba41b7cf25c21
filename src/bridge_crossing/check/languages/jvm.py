"""What Java and Kotlin share: a JDK, the stand-in library and the template."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...terminal.text import Text
from ..excerpts import beginning
from ..process.program import Program
from ..results import Obstacle, Stopped
from ..workshop import Workshop
from . import SHARED_PARTS, STAND_INS, Fit, Language, Part, Template, names
from .jdk import Jdk, find_jdk

LIBRARY, CLASSES = "../library", "../classes"
AS_JDK_11 = ["--release", "11"]

_CLASS_PATH = [LIBRARY, CLASSES, f"{CLASSES}/*", "src/main/resources"]
_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_UTF_8 = [f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")]
_HEAP = "-Xmx256m"  # Some start on a bridge of 99999999999 steps.
_JAVAC = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5"]
_IN_A_SOURCE = re.compile(r"src[/\\]main[/\\].*\.(java|kt)\b")
# The real library brings its test libraries along, and editors import from them.
_TEST_IMPORT = re.compile(
    rb"(?m)^import (static )?((?:org\.(?:junit|assertj|mockito|opentest4j|objenesis)"
    rb"|net\.bytebuddy|camp\.nextstep\.edu\.missionutils\.test)\b[\w.*]*);?"
)
_TEST_JARS = (
    "assertj-core-3.21.0 junit-jupiter-api-5.8.1 junit-jupiter-params-5.8.1"
    " junit-platform-commons-1.8.1 opentest4j-1.2.0 apiguardian-api-1.1.2"
    " mockito-core-3.12.4 byte-buddy-1.11.13 objenesis-3.2"
)

_BUILD_FAILED = Text(
    "빌드에 실패했습니다. 위에 나온 파일과 줄의 오류를 고친 뒤 다시 검사해주세요. {}",
    "The build failed. Mend the error shown above, and check again. {}",
)
_TOOL_FAILED = Text(
    "빌드 도구가 소스를 읽기 전에 멈췄습니다. 소스의 잘못이 아니니, 위의 메시지를 보고"
    " 도구의 설치와 설정을 확인해주세요. {}",
    "The build tool stopped before it read the source, which is no fault of the code."
    " By the message above, check how the tool is installed and set up. {}",
)
_NO_TEST_LIBRARY = Text(
    "main 코드가 쓰는 테스트 라이브러리({})가 이 컴퓨터에 없습니다. gradlew build를"
    " 한 번 실행해 내려받은 뒤 다시 검사해주세요.",
    "The main code uses a test library ({}) that is not on this machine. Run gradlew"
    " build once, which downloads it, and check again.",
)


class JvmLanguage(Language):
    folder = "src/main"
    not_source = re.compile("$^")  # Gradle compiles it all, whatever it is called.
    exits = names("System.exit")
    exit_holders = {"getRuntime"}
    exception = "IllegalArgumentException"
    streams = names("System.in System.console")
    draws = names("Math.random")
    random_types = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}

    def fit(self, root: Path) -> Fit:
        return Fit.CERTAIN if os.path.isdir(root / self.folder) else Fit.NONE


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), stays=True, is_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), stays=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, 1, 1, os.path.join(".", "gradlew test"))


class JvmBuild:
    def __init__(self, workshop: Workshop) -> None:
        self.jdk = find_jdk(workshop, 11)
        self._workshop = workshop
        self._stand_in = workshop.scratch / "jvm"
        shutil.copytree(
            STAND_INS / "jvm", self._stand_in, copy_function=shutil.copyfile
        )
        self._test_imports: set[str] = set()
        self.jars: list[
            str
        ] = []  # The real test libraries, if they are wanted and here.
        codes = ((workshop.copy / name).read_bytes() for name in workshop.sources)
        self._uses_tests = any(map(_TEST_IMPORT.search, codes))
        if self._uses_tests:
            self.jars = list(_cached_jars(workshop))
            workshop.edit(lambda code: _TEST_IMPORT.sub(self._kept_import, code))

    def javac(self, *arguments: str) -> list[str]:
        """A command that compiles the stand-ins too."""
        with_tests = self._uses_tests and not self.jars
        files = self._stand_in.glob("**/*.java" if with_tests else "*.java")
        names = sorted(os.path.relpath(file, self._workshop.copy) for file in files)
        return [self.jdk.javac, *_JAVAC, *names, *arguments]

    def complaints_of(
        self, command: Sequence[str], jdk: Jdk | None = None
    ) -> list[str]:
        """Every JVM that a tool starts reads JAVA_TOOL_OPTIONS."""
        users = os.environ.get("JAVA_TOOL_OPTIONS", "")
        options = [
            *re.findall(r'(?<!\S)-D(?:"[^"]*"|\S)+', users),  # Gradle may need a proxy.
            *_QUICK,
            *_UTF_8,
            "-Duser.language=en",
            "-Dkotlin.compiler.execution.strategy=in-process",
            f'-Djava.io.tmpdir="{self._workshop.scratch}"',
        ]
        home = str((jdk or self.jdk).home)
        variables = {"JAVA_TOOL_OPTIONS": " ".join(options), "JAVA_HOME": home}
        return self._workshop.complaints_of(command, **variables)

    def failure(self, complaints: list[str], hint: Text | str = "") -> Stopped:
        text = "\n".join(complaints)
        lacking = (one for one in self._test_imports if _is_named_in(text, one))
        if not _IN_A_SOURCE.search(text):
            obstacle = Obstacle("tool-failed", _TOOL_FAILED.format(hint))
        elif not self.jars and (name := min(lacking, default=None)):
            obstacle = Obstacle("missing-library", _NO_TEST_LIBRARY.format(name))
        else:
            obstacle = Obstacle("build-failed", _BUILD_FAILED.format(hint))
        return Stopped(obstacle._replace(stderr=beginning(complaints)))

    def launcher(self, entry: str) -> Program:
        options = [*_QUICK, *_UTF_8, _HEAP, "-cp", os.pathsep.join(_CLASS_PATH)]
        return self._workshop.program(
            [self.jdk.java, *options, "standin.Launcher", entry]
        )

    def _kept_import(self, line: re.Match[bytes]) -> bytes:
        """An import that nothing here can serve is usually idle, so it goes."""
        name = line[2].decode()
        self._test_imports.add(name)
        if self.jars:
            return b"" if name.startswith("camp.") else line[0]
        *path, last = name.split(".")
        folder = self._stand_in.joinpath("tests", *path)
        owner = folder.with_suffix(".java")
        has_member = owner.exists() and (
            last == "*" or f" {last}(" in owner.read_text()
        )
        return line[0] if has_member or any(folder.glob(f"{last}.java")) else b""


def _is_named_in(errors: str, imported: str) -> bool:
    last = imported.rpartition(".")[2]
    return (
        re.search(
            r"cannot find symbol|(?i:unresolved)" if last == "*" else rf"\b{last}\b",
            errors,
        )
        is not None
    )


def _cached_jars(workshop: Workshop) -> Iterator[str]:
    """Whoever has built the exercise with Gradle has these."""
    home = os.environ.get("GRADLE_USER_HOME") or os.path.expanduser("~/.gradle")
    for name in _TEST_JARS.split():
        artifact, _, version = name.rpartition("-")
        pattern = f"caches/modules-2/files-2.1/*/{artifact}/{version}/*/{name}.jar"
        if jar := next(Path(home).glob(pattern), None):
            (workshop.copy / CLASSES).mkdir(exist_ok=True)
            shutil.copyfile(jar, workshop.copy / CLASSES / jar.name)
            yield f"{CLASSES}/{jar.name}"
