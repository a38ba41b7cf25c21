"""Lets main code compile that imports from AssertJ, JUnit or Mockito.

The exercise's real library brings those along, so an editor may complete a name such
as `Strings` to `org.assertj.core.util.Strings`, and the learner's own build accepts it.
"""

import fnmatch
import os
import re
import shutil
from pathlib import Path

from ...project.scratch_copy import ScratchCopy

CLASSES = "../classes"  # Compiled code and jars go here, beside the project's copy.

_IMPORT = (
    r"(?m)^import (?:static )?((?:org\.(?:junit|assertj|mockito|opentest4j|objenesis)"
    r"|net\.bytebuddy|camp\.nextstep\.edu\.missionutils\.test)\b[\w.*]*);?"
)
_JARS = (
    "assertj-core-3.21.0 junit-jupiter-api-5.8.1 junit-jupiter-params-5.8.1"
    " junit-platform-commons-1.8.1 opentest4j-1.2.0 apiguardian-api-1.1.2"
    " mockito-core-3.12.4 byte-buddy-1.11.13 objenesis-3.2"
)


class TestLibraries:
    """Serves each such import from Gradle's cache or from a stand-in, or deletes it."""

    def __init__(self, copy: ScratchCopy) -> None:
        self.jars: list[str] = []
        self._stand_ins = copy.scratch / "jvm" / "tests"
        self._in_jars: set[str] = set()  # These are their classes and packages.
        self._not_in_jars: set[str] = set()  # These imports found no real jar.
        if any(re.search(_IMPORT, copy.text_of(name)) for name in copy.sources):
            self._take_cached_jars(copy.folder / CLASSES)
            copy.edit_sources(lambda code: re.sub(_IMPORT, self._kept_import, code))

    def stand_in_files(self) -> list[Path]:
        """Return the stand-ins to compile: those of the packages that no jar has."""
        files = self._stand_ins.rglob("*.java") if self._not_in_jars else []
        return [
            file
            for file in files
            if ".".join(file.parent.relative_to(self._stand_ins).parts)
            not in self._in_jars
        ]

    def missed_in(self, errors: str) -> str | None:
        """Return an import whose missing jar explains these compile errors, if any."""
        for name in sorted(self._not_in_jars):
            last = name.rpartition(".")[2]
            sign = (
                r"cannot find symbol|(?i:unresolved)" if last == "*" else rf"\b{last}\b"
            )
            if re.search(sign, errors):
                return name
        return None

    def _take_cached_jars(self, target: Path) -> None:
        """Whoever has built the exercise with Gradle has these jars in its cache."""
        from zipfile import ZipFile  # It is slow to load, and few projects need it.

        home = os.environ.get("GRADLE_USER_HOME") or os.path.expanduser("~/.gradle")
        target.mkdir(exist_ok=True)
        for name in _JARS.split():
            artifact, _, version = name.rpartition("-")
            pattern = f"caches/modules-2/files-2.1/*/{artifact}/{version}/*/{name}.jar"
            if jar := next(Path(home).glob(pattern), None):
                shutil.copyfile(jar, target / jar.name)
                self.jars.append(f"{CLASSES}/{jar.name}")
                with ZipFile(jar) as archive:
                    for entry in fnmatch.filter(archive.namelist(), "*.class"):
                        class_name = re.sub("[/$]", ".", entry.removesuffix(".class"))
                        self._in_jars |= {class_name, class_name.rpartition(".")[0]}

    def _kept_import(self, line: re.Match[str]) -> str:
        """Delete an import that nothing here can serve, since it is usually unused."""
        *path, last = line[1].split(".")
        if ".".join(path) in self._in_jars:
            return line[0]
        self._not_in_jars.add(line[1])
        package = self._stand_ins.joinpath(*path)
        owner = package.with_suffix(".java")  # A static import names a class's member.
        has_member = owner.exists() and (
            last == "*" or f" {last}(" in owner.read_text()
        )
        return line[0] if has_member or any(package.glob(f"{last}.java")) else ""
