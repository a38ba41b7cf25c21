"""The rule public-tests agrees with Jest on Node 14, and with JUnit on JDK 11."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from checking import check
from variants import ALL, VARIANTS, assert_is_judged

HERE = Path(__file__).parent
JDK = Path(os.environ["JDK_11"])


def succeeds(*command, cwd):
    env = os.environ | {"JAVA_HOME": str(JDK), "LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, timeout=600
    )
    return done.returncode == 0


@pytest.fixture(scope="module")
def jest(tmp_path_factory):
    folder = shutil.copytree(HERE / "jest", tmp_path_factory.mktemp("tools") / "jest")
    assert succeeds("npm", "install", "--no-package-lock", "--no-audit", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def junit(tmp_path_factory):
    folder = shutil.copytree(HERE / "junit", tmp_path_factory.mktemp("tools") / "junit")
    assert succeeds(os.environ["GRADLE_6"], "--no-daemon", "gather", cwd=folder)
    javac = [JDK / "bin/javac", "-cp", "jars/junit/*", "-d", "classes"]
    assert succeeds(*javac, *folder.glob("library/*"), cwd=folder)
    return folder


def failed_under_jest(folder, jest):
    shutil.copy(jest / "public.test.js", folder)
    (folder / "node_modules").symlink_to(jest / "node_modules")
    command = [os.environ["NODE_14"], "node_modules/jest/bin/jest.js", "--forceExit"]
    succeeds(*command, "--json", "--outputFile=results.json", cwd=folder)
    (suite,) = json.loads((folder / "results.json").read_bytes())["testResults"]
    passed = {
        result["title"]
        for result in suite["assertionResults"]
        if result["status"] == "passed"
    }
    return set(ALL) - passed


def failed_under_junit(folder, junit):
    jars = [*junit.glob("jars/junit/*"), *junit.glob("jars/kotlin/kotlin-stdlib*")]
    options = ["-cp", os.pathsep.join(map(str, ["out", junit / "classes", *jars]))]
    if sources := list(folder.rglob("*.java")):
        compiler = [JDK / "bin/javac", junit / "bridge/ApplicationTest.java", *sources]
    else:
        compiler = [JDK / "bin/java", "-cp", junit / "jars/kotlin/*"]
        compiler += ["org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-no-stdlib"]
        compiler += [junit / "bridge/ApplicationTest.kt", "src"]
    if not succeeds(*compiler, *options, "-d", "out", cwd=folder):
        return set(ALL)
    # A project that declares a newer JDK is run on this machine's own, 17 or later.
    java = "java" if (folder / "build.gradle").exists() else JDK / "bin/java"
    launcher = [java, *options, "org.junit.platform.console.ConsoleLauncher"]
    succeeds(*launcher, "-c", "bridge.ApplicationTest", "--reports-dir=.", cwd=folder)
    cases = ElementTree.parse(folder / "TEST-junit-jupiter.xml").iter("testcase")
    passed = (
        case.get("name")
        for case in cases
        if not {"failure", "error"} & {c.tag for c in case}
    )
    return set(ALL) - {name.replace("_", " ").removesuffix("()") for name in passed}


@pytest.mark.parametrize("name", VARIANTS)
def test_the_rule_agrees_with_the_real_tool(name, tmp_path, request):
    variant = VARIANTS[name]
    folder = variant.made_in(tmp_path)
    report = check("--only=play", str(folder))
    assert_is_judged(report, variant)
    if variant.language == "javascript":
        failed = failed_under_jest(folder, request.getfixturevalue("jest"))
    else:
        failed = failed_under_junit(folder, request.getfixturevalue("junit"))
    assert failed == set(report.rules["public-tests"].get("tests", []))
