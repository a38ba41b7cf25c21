"""Compiles a Java or Kotlin project against the stand-in library."""

import os
import re
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ....terminal.text import Text
from ...facts.records import FileFacts, Import, Package, Use
from ...process.program import find_executable
from ...project.scratch_copy import Errors, ScratchCopy
from ...results.records import Obstacle, Stopped
from ..build import Build
from ..project import Project
from .build_file import TEMPLATES_JDK, BuildFile
from .errors import ERROR_PLACE, build_failure, uses_of_newer_java
from .jdk import JVM_OPTIONS, WITHOUT_VERIFYING, find_jdk
from .test_libraries import CLASSES, TestLibraries

LIBRARY = "../library"  # Kotlin finds the compiled stand-in here.

_CLASS_PATH = os.pathsep.join([LIBRARY, CLASSES, f"{CLASSES}/*", "src/main/resources"])
_COLLECTOR = "-XX:+UseSerialGC"  # Small programs start sooner with this collector.
_JAVA = [
    *JVM_OPTIONS,
    _COLLECTOR,
    "-Xmx256m",  # Some programs start on a bridge of 99999999999 steps.
    "-XX:CompileThresholdScaling=10",  # A game is over before compiled code pays off.
    "-cp",
    _CLASS_PATH,
]
_JAVAC = [
    f"-J{_COLLECTOR}",
    "-XDstringConcat=inline",  # A game starts sooner with no call site for each `+`.
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-g",
    "-nowarn",
    "-Xmaxerrs",
    "20",
]
# This matches Kotlin's `catch (e: E) {` and Java's `catch (E e) {`, and captures `e`.
_CATCH = re.compile(
    r"\}\s*catch\s*\(\s*(?:([A-Za-z]\w*)\s*:[^()]*|[^():]*\s([A-Za-z]\w*)\s*)\)\s*\{",
    re.ASCII,
)
_OTHER_PACKAGE = Text(
    "{}: 이 과제는 bridge 패키지의 Application에서 시작합니다. 이 줄은"
    " `package bridge{}` 줄로 바꾸고, 파일은 {}/bridge 폴더에 넣어주세요.",
    "{}: This exercise starts at the Application of the package bridge. Change this"
    " line to `package bridge{}`, and keep the file in the folder {}/bridge.",
)
# This matches the name of a class, a method or a package that can reach a file.
_WAY_TO_FILES = re.compile(
    r"File|Print(Writer|Stream)|Formatter|ProcessBuilder|getRuntime|kotlin\.io"
    r"|java\.(nio|sql)|util\.(logging|prefs)"
)


class JvmBuild:
    """One project's build, on a JDK that suits the version in its build file."""

    def __init__(self, project: Project, copy: ScratchCopy) -> None:
        self.project, self.copy = project, copy
        self.build_file = BuildFile(copy, project.build_files)
        self.release = self.build_file.jdk
        try:
            self.jdk = find_jdk(copy, self.release)
        except Stopped:  # The code may need less than its build file declares.
            self.jdk = find_jdk(copy, TEMPLATES_JDK)
            self.release = self.jdk.version
        self._stand_in = copy.scratch / "jvm"
        shutil.copytree(
            Path(__file__).with_name("stand_in"),
            self._stand_in,
            copy_function=shutil.copyfile,
        )
        # Each catch block tells the stand-in what it has caught, for a traced game.
        copy.edit_sources(partial(_CATCH.sub, r"\g<0> standin.Marks.caught(\1\2);"))
        self.test_libraries = TestLibraries(copy)

    def javac(self, *arguments: str) -> Errors:
        """Run javac on the stand-ins and these arguments, and return its errors."""
        files = [*self._stand_in.glob("*.java"), *self.test_libraries.stand_in_files()]
        names = sorted(os.path.relpath(file, self.copy.folder) for file in files)
        command = [self.jdk.javac, *_JAVAC, *names, *arguments]
        return self.jdk.errors_of(command, self.copy, *WITHOUT_VERIFYING)

    def compiled(
        self,
        compiler: Callable[[list[str], bool], Errors],
        calls: Path,
        entry: str,
        sign_of_newer_code: str | None,
    ) -> Build:
        """Compile the project as the exercise would, or else in any way that plays.

        `compiler` gets the sources, and whether to keep to the declared JDK. It returns
        its errors. `calls` is a file with the calls that the public tests make, and
        `entry` is the class with `main`. Errors that match `sign_of_newer_code` get a
        second try, on the JDK as it is.
        """
        copy, sources = self.copy, [name.as_posix() for name in self.project.sources]
        calls_in_copy = f"src/main/{self.project.language.lower()}/{calls.name}"
        copy.write(calls_in_copy, calls.read_text())
        try:
            errors = errors_with_calls = compiler([*sources, calls_in_copy], True)
        finally:
            (copy.folder / calls_in_copy).unlink()
        faulty_files = [file for file, _ in ERROR_PLACE.findall("\n".join(errors))]
        if any(calls.name in file for file in faulty_files):
            errors = compiler(sources, True)  # It may compile without those calls.
        # Code that is too new for the declared JDK can still be played on a newer one.
        may_be_too_new = (
            faulty_files
            and self.jdk.version > self.release
            and sign_of_newer_code
            and re.search(sign_of_newer_code, "\n".join(errors))
        )
        if lasting_errors := compiler(sources, False) if may_be_too_new else errors:
            raise build_failure(lasting_errors, self.test_libraries)
        _refuse_another_package(self.project)

        # The `java` beside `javac` is sure to read its class files.
        java = find_executable(str(self.jdk.home / "bin" / "java")) or "java"
        command = [java, *_JAVA]
        declared = self.build_file
        options = ["-Dstandin.losesInput=true"] if declared.loses_input else []
        return Build(
            copy.program([*command, "standin.Launcher", entry, str(declared.jdk)]),
            copy.program([*command, *options, "standin.PublicTests"]),
            ("maker", "error", "game"),  # JUnit goes by the hashes of the tests' names.
            test_seconds=11,
            test_compile_errors=() if errors else errors_with_calls,
            runtime_faults=[
                *declared.faults(),
                *uses_of_newer_java(errors, self.release),
            ],
            newer_features=list(declared.library_features()),
            loaded_files=self.project.sources,
            may_touch_files=any(map(_may_touch_files, self.project.facts)),
        )


def _refuse_another_package(project: Project) -> None:
    """Raise Stopped if Application is not in the package where the tests look."""
    (entry,) = project.entries
    for package in project.facts_of(entry).of(Package):
        if package.name != project.template.package:
            line, folder = package.source_line, "/".join(entry.parts[:3])
            remedy = _OTHER_PACKAGE.format(
                line, ";" * (entry.suffix == ".java"), folder
            )
            raise Stopped(Obstacle("ended-early", remedy, line=line, is_fatal=True))


def _may_touch_files(file: FileFacts) -> bool:
    names = {".".join(use.name) for use in file.of(Use)}
    names.update(imported.module for imported in file.of(Import))
    is_unread = bool(file.error_line or file.too_deep_line)
    return is_unread or any(map(_WAY_TO_FILES.search, names))
