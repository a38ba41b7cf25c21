"""What Java and Kotlin share: a JDK, the stand-in library and the template."""

import os
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from zipfile import ZipFile

from ...terminal.text import Text
from ..excerpts import beginning
from ..project.scratch_copy import ScratchCopy
from ..results import Obstacle, Stopped
from . import (
    DELETE,
    SHARED_PARTS,
    STAND_INS,
    Build,
    Fit,
    Language,
    Lapse,
    NewerFeature,
    Part,
    Template,
    names,
)
from .jdk import Jdk, find_jdk

LIBRARY, CLASSES = "../library", "../classes"

_CLASS_PATH = [LIBRARY, CLASSES, f"{CLASSES}/*", "src/main/resources"]
_QUICK = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_UTF_8 = [f"-D{name}.encoding=UTF-8" for name in ("file", "stdout", "stderr")]
_HEAP = "-Xmx256m"  # Some start on a bridge of 99999999999 steps.
_JAVAC = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "20"]
_TEMPLATES_JDK = 11
# A catch block tells the stand-in what it has caught: `catch (e: E)` or `catch (E e)`.
_CATCH = re.compile(
    rb"\}\s*catch\s*\(\s*(?:([A-Za-z]\w*)\s*:[^()]*|[^():]*\s([A-Za-z]\w*)\s*)\)\s*\{"
)
# A compiler's errors quote the copy, where the checker has added these to some lines.
_ADDED_CODE = re.compile(
    r' standin\.Marks\.caught\(\w+\);|@file:Suppress\("NO_ELSE_IN_WHEN"\) '
)
_CALLS = "PublicTestCalls"
_ERROR = re.compile(r"(src[/\\]main[/\\].*?\.(?:java|kt))(?:: \(|:)(\d+)")
_DECLARED_JDK = re.compile(
    r"(?:JavaLanguageVersion\.of|jvmToolchain|(?:source|target)Compatibility|jvmTarget"
    r"|options\.release|maven\.compiler\.\w+)\W*(?:set|JavaVersion|JvmTarget)?\W*"
    r"(?:VERSION_|JVM_)?(\d+)"
)
# What a compiler's complaint holds, and the older way to write that.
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
    "The build failed. Fix the error shown above, and check again. {}",
)
_TOOL_FAILED = Text(
    "빌드 도구가 소스를 읽기 전에 멈췄습니다. 소스의 잘못이 아니니, 위의 메시지를 보고"
    " 도구의 설치와 설정을 확인해주세요. {}",
    "The build tool stopped before it read the source, which is no fault of the code."
    " Read the message above, and check how the tool is installed and set up. {}",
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
    return Template(parts, path, 1, 1)


class JvmBuild:
    def __init__(self, workshop: ScratchCopy) -> None:
        names = ("build.gradle", "build.gradle.kts", "pom.xml")
        self.declared = re.sub(
            r"(?m)(^|\s)//.*", "", "\n".join(map(workshop.text_of, names))
        )
        versions = map(int, _DECLARED_JDK.findall(self.declared))
        self.release = self._declared_release = max([_TEMPLATES_JDK, *versions])
        try:
            self.jdk = find_jdk(workshop, self.release)
        except Stopped:  # The code may need less than it declares.
            self.jdk = find_jdk(workshop, _TEMPLATES_JDK)
            self.release = self.jdk.version
        self._workshop = workshop
        self._stand_in = workshop.scratch / "jvm"
        shutil.copytree(
            STAND_INS / "jvm", self._stand_in, copy_function=shutil.copyfile
        )
        workshop.edit(partial(_CATCH.sub, rb"\g<0> standin.Marks.caught(\1\2);"))
        self.jars: list[str] = []  # The real test libraries, if wanted and here.
        self._in_jars: set[str] = set()  # Their classes and packages.
        self._test_imports: set[str] = set()  # Those that no jar serves.
        codes = ((workshop.copy / name).read_bytes() for name in workshop.sources)
        if any(map(_TEST_IMPORT.search, codes)):
            self.jars = list(_cached_jars(workshop))
            for jar in self.jars:
                self._in_jars.update(_names_in(workshop.copy / jar))
            workshop.edit(lambda code: _TEST_IMPORT.sub(self._kept_import, code))

    def javac(self, *arguments: str) -> list[str]:
        """A command that compiles the stand-ins too."""
        files, tests = [*self._stand_in.glob("*.java")], self._stand_in / "tests"
        for file in tests.rglob("*.java") if self._test_imports else []:
            if ".".join(file.parent.relative_to(tests).parts) not in self._in_jars:
                files.append(file)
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
        lines = self._workshop.complaints_of(command, **variables)
        return [_ADDED_CODE.sub("", line) for line in lines]

    def failure(self, complaints: list[str], hint: Text | str = "") -> Stopped:
        text = "\n".join(complaints)
        lacking = (one for one in self._test_imports if _is_named_in(text, one))
        if not _ERROR.search(text):
            obstacle = Obstacle("tool-failed", _TOOL_FAILED.format(hint))
        elif name := min(lacking, default=None):
            obstacle = Obstacle("missing-library", _NO_TEST_LIBRARY.format(name))
        else:
            obstacle = Obstacle("build-failed", _BUILD_FAILED.format(hint))
        return Stopped(obstacle._replace(stderr=beginning(complaints)))

    def compiled(
        self,
        compiler: Callable[[bool], list[str]],
        folder: str,
        entry: str,
        hint: Text | str = "",
    ) -> Build:
        """Compile the project and the public tests' calls, as the exercise would.

        If that fails, compile what can be played. `compiler` returns its complaints,
        and is told whether to keep to the declared JDK.
        """
        workshop, (original,) = self._workshop, (self._stand_in / folder).iterdir()
        calls = workshop.copy / "src" / "main" / folder / original.name
        calls.parent.mkdir(exist_ok=True)
        shutil.copyfile(original, calls)
        try:
            errors = uncompiled = compiler(True)
        finally:
            calls.unlink()
        files = {found[1] for line in errors if (found := _ERROR.search(line))}
        if errors and not files:
            raise self.failure(errors, hint)
        if any(_CALLS in file for file in files):
            errors = compiler(True)
        if errors and (
            rest := compiler(False) if self.jdk.version > self.release else errors
        ):
            raise self.failure(rest, hint)

        options = [*_QUICK, *_UTF_8, _HEAP, "-cp", os.pathsep.join(_CLASS_PATH)]
        java = [self.jdk.java, *options]
        return Build(
            workshop.program(
                [*java, "standin.Launcher", entry, str(self._declared_release)]
            ),
            workshop.program([*java, "standin.PublicTests"]),
            ("maker", "error", "game"),  # JUnit goes by the hashes of their names.
            uncompiled=() if errors else uncompiled,
            lapses=list(self._lapses(errors)),
            novelties=list(self._library_novelties()),
            loaded=workshop.sources,
        )

    def _lapses(self, errors: list[str]) -> Iterator[Lapse]:
        """Each error that a newer JDK does not give."""
        pieces = _ERROR.split("\n".join(errors))
        for file, line, said in zip(
            pieces[1::3], pieces[2::3], pieces[3::3], strict=True
        ):
            symbol = re.search(r"(?:symbol: +\w+ |reference:? '?)(\w+)", said)
            known = (word for word in _OLDER if re.search(rf"\b{word}s?\b", said))
            name = symbol[1] if symbol else next(known, None)
            name = name or said.partition("\n")[0].partition("error: ")[2]
            older = _OLDER.get(name, _ANY_OLDER)
            novelty = NewerFeature(
                "", name, f"JDK {self.release}", older, is_fatal=True
            )
            yield Lapse.at(file.replace("\\", "/"), int(line), novelty)

    def _library_novelties(self) -> Iterator[NewerFeature]:
        if not re.search(r"mission-utils:(?!1\.0\.)", self.declared):
            yield NewerFeature(
                r"\bConsole (\.|::) close\b",
                "Console.close()",
                "mission-utils 1.0.0",
                DELETE,
                unless=r"<(class|object|interface)> Console\b",
                is_fatal=True,
            )

    def _kept_import(self, line: re.Match[bytes]) -> bytes:
        """An import that nothing here can serve is usually idle, so it goes."""
        name = line[2].decode()
        if name.rpartition(".")[0] in self._in_jars:
            return line[0]
        self._test_imports.add(name)
        *path, last = name.split(".")
        folder = self._stand_in.joinpath("tests", *path)
        owner = folder.with_suffix(".java")
        has_member = owner.exists() and (
            last == "*" or f" {last}(" in owner.read_text()
        )
        return line[0] if has_member or any(folder.glob(f"{last}.java")) else b""


def _is_named_in(errors: str, imported: str) -> bool:
    last = imported.rpartition(".")[2]
    sign = r"cannot find symbol|(?i:unresolved)" if last == "*" else rf"\b{last}\b"
    return bool(re.search(sign, errors))


def _names_in(jar: Path) -> Iterator[str]:
    with ZipFile(jar) as archive:
        for entry in archive.namelist():
            if entry.endswith(".class"):
                name = re.sub("[/$]", ".", entry.removesuffix(".class"))
                yield from (name, name.rpartition(".")[0])


def _cached_jars(workshop: ScratchCopy) -> Iterator[str]:
    """Whoever has built the exercise with Gradle has these."""
    home = os.environ.get("GRADLE_USER_HOME") or os.path.expanduser("~/.gradle")
    for name in _TEST_JARS.split():
        artifact, _, version = name.rpartition("-")
        pattern = f"caches/modules-2/files-2.1/*/{artifact}/{version}/*/{name}.jar"
        if jar := next(Path(home).glob(pattern), None):
            (workshop.copy / CLASSES).mkdir(exist_ok=True)
            shutil.copyfile(jar, workshop.copy / CLASSES / jar.name)
            yield f"{CLASSES}/{jar.name}"
