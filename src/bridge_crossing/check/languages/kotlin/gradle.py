"""Builds a Kotlin project with its Gradle wrapper, or with the user's own Gradle."""

import json
import re
import sys
from pathlib import Path

from ...process.program import find_executable
from ...project.scratch_copy import Errors, ScratchCopy
from ..jvm.build import JvmBuild
from ..jvm.jdk import compilers, find_jdk, home_of

_SCRIPT = "../init.gradle"
_OPTIONS = ["--no-daemon", "--quiet", "-I", _SCRIPT, "copyClasses"]
# For each JDK, this is the first version of Gradle that runs on it.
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
_VERSION = r"(?m)^(?:Gradle |distributionUrl.*gradle-)(\d+)\.(\d+)"


def gradle_command(copy: ScratchCopy) -> list[str]:
    """Return the command that starts Gradle for this project, or [] if none."""
    is_windows = sys.platform == "win32"
    wrapper = copy.folder / ("gradlew.bat" if is_windows else "gradlew")
    if not wrapper.exists():
        installed = any(copy.folder.glob("build.gradle*")) and find_executable("gradle")
        return [installed] if installed else []
    if is_windows:
        return [str(wrapper)]
    # A downloaded wrapper may have lost its permissions, and gained Windows line ends.
    copy.write("gradlew", copy.text_of("gradlew"))
    return ["/bin/sh", "gradlew"]


def run_gradle(
    command: list[str], jvm: JvmBuild, sources: list[str], as_declared: bool
) -> Errors:
    """Build on a JDK that this Gradle supports, and return the errors.

    Gradle goes by the project's build file, so it needs neither of the last arguments.
    """
    copy, jdk = jvm.copy, jvm.jdk
    if "gradlew" in command[-1]:
        about = jvm.build_file.wrapper
    else:
        about = copy.output_of([*command, "--version"], JAVA_HOME=str(jdk.home))
    if found := re.search(_VERSION, about):
        version = int(found[1]), int(found[2])
        too_new = [java for java, since in _GRADLE_SINCE.items() if version < since]
        newest = min(too_new) - 1 if too_new else None
        jdk = find_jdk(copy, 17 if version >= (9, 0) else 11, newest)
    jvm.jdk = max(jvm.jdk, jdk)  # The game's JDK must read Gradle's classes.
    # The build file may ask for yet another JDK, which Gradle would otherwise download.
    homes = ",".join(str(home_of(javac)) for javac in compilers())
    # The setting goes in a file, since gradlew.bat may split an argument at = or ",".
    escaped_homes = json.dumps(homes)[1:-1]  # A properties file has the same escapes.
    setting = f"org.gradle.java.installations.paths={escaped_homes}"
    copy.write("gradle.properties", f"{copy.text_of('gradle.properties')}\n{setting}\n")
    script = Path(__file__).with_name("stand_in") / "init.gradle"
    copy.write(_SCRIPT, script.read_text())
    return jdk.errors_of([*command, *_OPTIONS], copy)
