"""A Kotlin project is built by a Gradle as old as the exercise's own."""

import os
import shutil

from checking import check
from folders import project, write

BUILD = """
plugins { kotlin("jvm") version "1.6.21" }
repositories { mavenCentral() }
dependencies { implementation("com.github.woowacourse-projects:mission-utils:1.0.0") }
java { toolchain { languageVersion.set(JavaLanguageVersion.of(11)) } }
"""
SETTINGS = """
pluginManagement {
    repositories { mavenCentral() }
    resolutionStrategy.eachPlugin {
        useModule("org.jetbrains.kotlin:kotlin-gradle-plugin:${requested.version}")
    }
}
"""


def test_gradle_6_is_given_the_jdk_11_that_intellij_installed(tmp_path, monkeypatch):
    monkeypatch.setattr("running.PATIENCE", 900)  # It downloads the Kotlin compiler.
    files = {
        "build.gradle.kts": BUILD,
        "settings.gradle.kts": SETTINGS,
        "gradlew": f'exec "{os.environ["GRADLE_6"]}" "$@"',
        "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=gradle-6.8.2-bin",
    }
    (tmp_path / ".jdks").mkdir()
    (tmp_path / ".jdks/eleven").symlink_to(os.environ["JDK_11"])
    path = [
        folder
        for folder in os.get_exec_path()
        if not shutil.which("kotlinc", path=folder)
    ]
    env = {"HOME": str(tmp_path), "PATH": os.pathsep.join(path)}

    folder = write(project(tmp_path, "kotlin"), files)
    report = check("--timeout=25", str(folder), env=env)

    assert report.verdict == "pass", report.error
    assert report.data["tools"][-1]["name"] == "JDK 11"
