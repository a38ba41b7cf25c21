"""Tools are found where people have them, and their trouble is not the learner's."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from checking import check
from folders import needs, project, tool, write
from running import PATIENCE, call, posix_only, start, wait_until

AS_JDK_17 = 'case "$*" in *-version) echo javac 17.0.1; exit;; esac'


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """One with no tool, whose home and PATH are `tmp_path` and its `bin`."""
    monkeypatch.setattr("bridge_crossing.check.languages.jvm.jdk._SYSTEM_FOLDERS", ())
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def jdk(home, version, complaint=""):
    """It tells its version, and then fails with the complaint if there is one."""
    about = f'case "$*" in *-version) echo javac {version}; exit;; esac'
    tool(home / "bin", "javac", f"{about}\necho '{complaint}'; test -z '{complaint}'")


def checked(folder, language):
    return check("--only=play", str(project(folder, language)), runner=call)


@pytest.mark.parametrize(
    ("language", "remedy"),
    [("java", "Install a JDK"), ("kotlin", "Install a JDK"), ("javascript", "Node.js")],
)
def test_a_missing_tool(language, remedy, machine):
    report = checked(machine, language)
    assert (report.verdict, report.error["id"]) == ("error", "missing-tool")
    assert remedy in report.error["message"]


@posix_only
@pytest.mark.parametrize(
    "home",
    [
        "named",
        ".jdks/corretto-11",
        ".gradle/jdks/adoptium-11/jdk-11.0.2",
        "Library/Java/JavaVirtualMachines/temurin-11/Contents/Home",
    ],
)
def test_a_stub_and_an_old_jdk_are_passed_over(home, machine, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(machine / "named"))
    tool(machine / "bin", "javac", "echo Unable to locate a Java Runtime; exit 1")
    jdk(machine / ".jdks/a-1.8", "1.8.0_392")
    jdk(machine / home, "11.0.2", "Could not reserve enough space")
    report = checked(machine, "java")
    assert report.data["tools"] == [{"name": "JDK 11", "path": str(machine / home)}]
    assert report.error["id"] == "tool-failed"
    assert "no fault of the code" in report.error["message"]


@posix_only
def test_a_jvm_that_does_not_start_is_no_fault_of_the_code(machine):
    jdk(machine, "11.0.2")
    tool(machine / "bin", "java", "echo Error occurred during initialization of VM")
    report = checked(machine, "java")
    assert (report.error["id"], report.data["zero_score"]) == ("tool-failed", False)
    assert report.error["message"].startswith("Java itself did not start")


@posix_only
def test_tools_that_are_too_old(machine):
    jdk(machine, "1.8.0_392")
    assert "has only JDK 8." in checked(machine, "java").error["message"]
    tool(machine / "bin", "node", "echo v12.22.0")
    assert checked(machine / "js", "javascript").error["id"] == "missing-tool"


@posix_only
def test_gradle_gets_a_jdk_that_it_can_run_on(machine):
    folder = project(machine, "kotlin")
    jdk(machine, "17.0.1")
    assert "no kotlinc" in check(str(folder), runner=call).error["message"]

    wrapper = {
        "gradlew": 'echo "e: $PWD/src/main/A.kt: (1, 2): ${JAVA_HOME##*/}" >&2\r\n'
        "exit 1\r\n",
        "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=gradle-6.8.1-bin",
    }
    error = check(str(write(folder, wrapper)), runner=call).error
    assert "No working JDK from 11 to 15" in error["message"]

    jdk(machine / ".jdks/eleven", "11.0.2")
    error = check(str(folder), runner=call).error
    assert (error["id"], error["stderr"]) == (
        "build-failed",
        ["e: src/main/A.kt: (1, 2): eleven"],
    )


@needs("javac")
@pytest.mark.slow
@pytest.mark.parametrize("is_cached", [False, True], ids=["stand-in", "Gradle's cache"])
def test_main_code_that_uses_a_test_library(is_cached, tmp_path):
    owner = "org.assertj.core.util.Strings"
    changes = [
        (
            "import camp.",
            f"import org.mockito.Mock;\nimport static {owner}.*;\nimport camp.",
        ),
        ("if (answer.matches", "if (!isNullOrEmpty(answer) && answer.matches"),
    ]
    env = {"GRADLE_USER_HOME": str(tmp_path), "JAVA_TOOL_OPTIONS": "-Xms512m"}
    if is_cached:
        # The cache holds AssertJ alone, so JUnit still needs its stand-in.
        changes += [
            ("isNullOrEmpty", "isVoid"),
            (
                "import org.mockito",
                "import org.junit.jupiter.api.Test;\nimport org.mockito",
            ),
            ("int readBridgeSize", "@Test int readBridgeSize"),
        ]
        folder = project(tmp_path, "java", *changes, name="uncached")
        assert check(str(folder), env=env).error["id"] == "missing-library"
        code = "public class Strings { public static boolean isVoid(String s)"
        code += " { return false; } }"
        write(tmp_path, {"Strings.java": f"package org.assertj.core.util; {code}"})
        subprocess.run(
            ["javac", "--release", "11", "-d", "jar", "Strings.java"],
            cwd=tmp_path,
            check=True,
        )
        cache = (
            tmp_path / "caches/modules-2/files-2.1/org.assertj/assertj-core/3.21.0/0a"
        )
        archive = Path(shutil.make_archive(cache / "made", "zip", tmp_path / "jar"))
        archive.rename(cache / "assertj-core-3.21.0.jar")
    report = check("--only=play", str(project(tmp_path, "java", *changes)), env=env)
    assert report.verdict == "pass", report.error


@needs("node")
def test_a_package_json_with_a_comma_too_many(tmp_path):
    error = check(str(project(tmp_path, "javascript", ('"^1.0.6"', '"^1.0.6",')))).error
    assert error["message"].startswith("package.json:1 is not valid JSON.")


@posix_only
@pytest.mark.parametrize("count", [1, 2], ids=["one folder", "many"])
def test_ctrl_c_in_a_build_leaves_nothing(count, tmp_path):
    scratch, record = tmp_path / "scratch", tmp_path / "pids"
    scratch.mkdir()
    path = tool(
        tmp_path / "bin", "javac", f"{AS_JDK_17}; echo $$ >>'{record}'; exec sleep 600"
    )
    folders = [str(project(tmp_path, "java"))] * count
    with start(
        "check", *folders, env={"PATH": path, "JAVA_HOME": "", "TMPDIR": str(scratch)}
    ) as checker:
        wait_until(lambda: record.exists() and record.read_text().endswith("\n"))
        checker.send_signal(signal.SIGINT)
        _, err = checker.communicate(timeout=PATIENCE)
    assert (checker.returncode, err, list(scratch.iterdir())) == (130, b"", [])
    for pid in record.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


@posix_only
def test_a_build_has_a_time_limit(tmp_path):
    env = {
        "JAVA_HOME": "",
        "PATH": tool(tmp_path / "bin", "javac", f"{AS_JDK_17}; exec sleep 600"),
    }
    report = check("--timeout", "0.01", str(project(tmp_path, "java")), env=env)
    assert (report.verdict, report.error["id"]) == ("error", "build-timeout")
