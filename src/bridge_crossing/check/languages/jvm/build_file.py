"""Reads which JDK, and which version of the exercise's library, a project declares."""

import re
from collections.abc import Iterator, Sequence

from ....terminal.text import Text
from ...facts.records import Fact, FileFacts, Import, Use
from ...project.scratch_copy import ScratchCopy
from ...results.records import Faults, SourceFault
from ..features import DELETE, NewerFeature, use

TEMPLATES_JDK = 11
_JDK_OF_LIBRARY_1_2 = 21
_PACKAGE = "camp.nextstep.edu.missionutils"
_JDK = (
    r"(?:JavaLanguageVersion\.of|jvmToolchain|(?:source|target)Compatibility|jvmTarget"
    r"|options\.release|maven\.compiler\.\w+)\W*(?:set|JavaVersion|JvmTarget)?\W*"
    r"(?:VERSION_|JVM_)?(\d+)"
)
_LIBRARY = r"mission-utils(?:(?:\W|artifactId|version)+(\d+)\.(\d+))?"
# From JDK 16, the first library cannot look inside its Scanner, and so makes a new one
# at each read. These let it look: an option, and the Gradle versions that pass it on.
_OPENS_SCANNER = r"java\.base/java\.util\b|gradle-7\.[0-4]\b"
_JDK_TOO_OLD = Text(
    "mission-utils 1.2는 Java 21용이어서 이 버전으로는 빌드되지 않습니다. 이 줄의 Java"
    " 버전을 21로 올리거나, 라이브러리의 버전을 1.1.0으로 바꿔주세요.",
    "mission-utils 1.2 is built for Java 21, so nothing compiles with this version."
    " Write 21 on this line, or change the library's version to 1.1.0.",
)


class BuildFile:
    """A project's build file. Where it is silent, the exercise's template counts."""

    def __init__(self, copy: ScratchCopy, names: Sequence[str]) -> None:
        self._texts = {
            name: re.sub(r"(?<!\S)//.*", "", copy.text_of(name)) for name in names
        }
        self.text = "\n".join(self._texts.values())
        self.wrapper = copy.text_of("gradle/wrapper/gradle-wrapper.properties")
        named = re.search(_LIBRARY, self.text)
        # This is the x of the library's 1.x, or None if a variable holds the version.
        self._minor = (named[2] and int(named[2])) if named else 0
        usual = _JDK_OF_LIBRARY_1_2 if self._minor == 2 else TEMPLATES_JDK
        self.jdk = max(TEMPLATES_JDK, *map(int, re.findall(_JDK, self.text) or [usual]))
        # Whether the real library would lose the input of the exercise's tests.
        self.loses_input = (
            self.jdk >= 16
            and bool(named and self._minor == 0)
            and not re.search(_OPENS_SCANNER, self.text + self.wrapper)
        )

    def faults(self) -> Faults:
        """Find a JDK that is too old for the library. Maven compiles all the same."""
        if self._minor == 2 and self.jdk < _JDK_OF_LIBRARY_1_2:
            for name, text in self._texts.items():
                for found in re.finditer(_JDK, text):
                    if not found[0].startswith(("maven", "jvmTarget")):
                        line = text.count("\n", 0, found.start()) + 1
                        yield SourceFault(name, line, _JDK_TOO_OLD, is_fatal=True)

    def library_features(self) -> Iterator[NewerFeature]:
        """Yield what the declared version of the library lacks."""
        version = f"mission-utils 1.{self._minor}.0"
        if self._minor == 0:
            close = use("Console.close")
            yield NewerFeature(
                close, "Console.close()", version, DELETE, "Console", is_fatal=True
            )
        if self._minor in (0, 1):
            older = "java.time.LocalDateTime"
            yield NewerFeature(
                _date_times, "DateTimes", version, older, "DateTimes", is_fatal=True
            )


def _date_times(file: FileFacts) -> Iterator[Fact]:
    name = f"{_PACKAGE}.DateTimes"
    yield from (line for line in file.of(Import) if line.module.startswith(name))
    yield from (used for used in file.of(Use) if used.word == "DateTimes")
