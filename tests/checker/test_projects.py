"""A project's folder is found, built and played, with the real toolchains."""

import json
import os
import re
import signal
import sys
import time

import pytest
from checking import check
from folders import built_with_its_tools, files_in, needs, project, tool, write
from running import PATIENCE, call, posix_only, run, start

LANGUAGES = built_with_its_tools("kotlin", "java", "javascript")
SWAPS = {"javascript": ('"DU"[', '"UD"[')}
EXPORT = "module.exports = App;"
C_LOCALE = {"LC_ALL": "C", "LANG": "C"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_correct_project_passes_and_nothing_is_left(language, tmp_path):
    folder, scratch = project(tmp_path, language), tmp_path / "임시 폴더"
    scratch.mkdir()
    before = {path: path.read_bytes() for path in files_in(folder)}
    env = C_LOCALE | {"TMPDIR": str(scratch)}

    report = check("--strict", cwd=folder / "src", env=env)

    assert (report.verdict, report.data["language"]) == ("pass", language), report.error
    assert report.having("passed") == list(report.rules)
    assert {"bridge-numbers", "exact-text", "supplied-parts"} <= set(report.rules)
    assert {path: path.read_bytes() for path in files_in(folder)} == before
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_swapped_numbers_fail_one_rule(language, tmp_path):
    swap = SWAPS.get(language, ('"D", "U"', '"U", "D"'))
    report = check(str(project(tmp_path, language, swap)))
    failure = report.rules["bridge-numbers"]
    assert report.having("failed") == ["bridge-numbers"]
    assert (failure["bridge"], failure["answers"]) == ("DUD", ["3", "D"])
    assert failure["expected"][:2] == ["[   ]", "[ O ]"]
    assert failure["actual"][:2] == ["[   ]", "[ X ]"]
    assert "make 1 a U and 0 a D" in failure["cause"]


@needs("javac")
def test_a_trace_shows_the_exception_and_the_learners_own_frames(tmp_path):
    digits = ('"[3-9]|1[0-9]|20"', '"[3-9]|1[0-9]|20|9+"')
    imports = (
        "import camp.nextstep.edu.missionutils.Console;",
        "import org.junit.Test;",
    )
    scanner = ("Console.readLine()", "new java.util.Scanner(System.in).nextLine()")
    report = check(str(project(tmp_path, "java", digits, imports, scanner)))
    assert report.having("failed") == ["error-recovery", "library-use"]
    assert report.rules["error-recovery"]["stderr"] == [
        'Exception in thread "main" java.lang.NumberFormatException:'
        ' For input string: "99999999999"',
        "    at bridge.InputView.readBridgeSize(InputView.java:7)",
        "    at bridge.Application.play(Application.java:14)",
        "    at bridge.Application.main(Application.java:8)",
    ]


@needs("javac")
def test_a_compile_error_is_named_and_the_design_is_still_read(tmp_path):
    report = check(str(project(tmp_path, "java", ("attempts++", "tries++"))))
    assert (report.verdict, report.error["id"]) == ("error", "build-failed")
    assert report.error["stderr"][0].replace("\\", "/") == (
        "src/main/java/bridge/BridgeGame.java:20: error: cannot find symbol"
    )
    assert "greeting" in report.having("not_checked")
    assert "function-length" in report.having("passed")


@needs("node")
@pytest.mark.parametrize(
    "change",
    [
        (EXPORT, f"new App().play();\n{EXPORT}"),
        (EXPORT, "if (require.main === module) new App().play();"),
    ],
    ids=["starts itself", "starts itself as the main module"],
)
def test_either_way_of_starting_javascript(change, tmp_path):
    report = check("--strict", str(project(tmp_path, "javascript", change)))
    assert report.verdict == "pass"


@needs("node")
def test_es_modules_with_version_2_of_the_library(tmp_path):
    folder = project(
        tmp_path,
        "javascript",
        ("Console.close()", "null"),
        (
            "readLine(`${question}\\n`, hear)",
            "readLineAsync(`${question}\\n`).then(hear)",
        ),
        ("module.exports =", "export default"),
        ('"^1.0.6" }', '"^2.1.1" }, "type": "module"'),
    )
    for path in folder.glob("src/*.js"):
        code = re.sub(rb'require\("(\./\w+)', rb'require("\1.js', path.read_bytes())
        path.write_bytes(
            re.sub(rb"const (.*) = require\((.*)\)", rb"import \1 from \2", code)
        )
    assert check("--strict", str(folder)).verdict == "pass"


@needs("node")
def test_javascript_that_never_closes_its_input_or_never_asks(tmp_path):
    mute = (
        'ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"',
        'ask(""',
    )
    report = check(str(project(tmp_path, "javascript", ("Console.close()", "0"), mute)))
    assert report.having("failed") == ["retry-question", "exit"]
    assert "Call Console.close()" in report.rules["exit"]["cause"]
    assert {"quit", "retry", "bad-command"} <= set(report.having("passed"))


@needs("node")
def test_the_same_folder_gives_the_same_report_with_its_own_file_names(tmp_path):
    crash = ("this.attempts += 1;", "this.attempts += this.count.next;")
    folder = str(project(tmp_path, "javascript", crash))
    first, second = check(folder), check(folder)
    assert first.data == second.data
    frames = [line for line in first.rules["retry"]["stderr"] if "    at " in line]
    assert (
        frames[0].replace("\\", "/")
        == "    at BridgeGame.retry (src/BridgeGame.js:14:33)"
    )
    assert all("src" in frame for frame in frames)


@needs("node")
def test_a_maker_that_the_public_tests_cannot_call(tmp_path):
    changes = ("draw()", "draw.generate()"), ("Generator.generate)", "Generator)")
    report = check(str(project(tmp_path, "javascript", *changes)))
    assert report.having("failed") == ["bridge-numbers"]
    assert report.rules["bridge-numbers"]["expected"] == ["makeBridge(3) = [U, D, D]"]


@needs("node")
def test_a_project_that_starts_no_game(tmp_path):
    write(tmp_path, {"src/App.js": "module.exports = class { play() {} };"})
    report = check("--only", "play", str(tmp_path))
    assert (report.verdict, report.error["id"]) == ("error", "ended-early")


@needs("node")
def test_a_project_that_asks_and_does_not_wait(tmp_path):
    hasty = ("  }\n\n  askMove", "    InputView.close();\n  }\n\n  askMove")
    report = check(str(project(tmp_path, "javascript", hasty)))
    assert report.having("failed") == ["length-question"]


@pytest.mark.parametrize(
    ("language", "remedy"),
    [("java", "Install a JDK"), ("kotlin", "Install a JDK"), ("javascript", "Node.js")],
)
def test_a_missing_tool(language, remedy, tmp_path):
    env = {"PATH": str(tmp_path), "JAVA_HOME": str(tmp_path)}
    report = check(str(project(tmp_path, language)), env=env)
    assert (report.verdict, report.error["id"]) == ("error", "missing-tool")
    assert remedy in report.error["message"]


@posix_only
def test_kotlin_is_built_by_its_own_wrapper_if_there_is_no_kotlinc(tmp_path):
    folder = project(tmp_path, "kotlin")
    tool(tmp_path / "bin", "javac", "true")
    env = {"PATH": str(tmp_path / "bin")}
    assert "no kotlinc" in check(str(folder), env=env).error["message"]

    write(folder, {"gradlew": 'echo "e: $PWD/src/A.kt: (1, 2): $1" >&2\r\nexit 1\r\n'})
    assert check(str(folder), env=env).error["stderr"] == [
        "e: src/A.kt: (1, 2): --no-daemon"
    ]


@posix_only
@pytest.mark.parametrize("count", [1, 2], ids=["one folder", "many"])
def test_ctrl_c_in_a_build_leaves_nothing(count, tmp_path):
    scratch, record = tmp_path / "scratch", tmp_path / "pids"
    scratch.mkdir()
    path = tool(tmp_path / "bin", "javac", f"echo $$ >>'{record}'; exec sleep 600")
    folders = [str(project(tmp_path, "java"))] * count
    with start(
        "check", *folders, env={"PATH": path, "TMPDIR": str(scratch)}
    ) as checker:
        deadline = time.monotonic() + PATIENCE
        while not (record.exists() and record.read_text().endswith("\n")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        checker.send_signal(signal.SIGINT)
        _, err = checker.communicate(timeout=PATIENCE)
    assert (checker.returncode, err, list(scratch.iterdir())) == (130, b"", [])
    for pid in record.read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


@posix_only
def test_a_build_has_a_time_limit(tmp_path):
    env = {"PATH": tool(tmp_path / "bin", "javac", "exec sleep 600")}
    report = check("--timeout", "0.01", str(project(tmp_path, "java")), env=env)
    assert (report.verdict, report.error["id"]) == ("error", "build-timeout")


def test_a_folder_with_no_project(tmp_path):
    write(tmp_path, {"src/unrelated.js": "", "inner/notes.txt": ""})
    report = check(str(tmp_path / "inner"), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "no-project")


def test_an_unreadable_folder(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    folder = project(tmp_path, "java")
    monkeypatch.setattr("pathlib.Path.read_bytes", refuse)
    report = check(str(folder), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "unreadable-folder")


def test_a_python_folder_needs_its_command(tmp_path):
    write(
        tmp_path, {"game.py": "from bridge_crossing.cli.main import main\nmain([])\n"}
    )
    status, out, _ = run("check", "--lang", "en", cwd=tmp_path)
    assert (status, "Found a Python project: " in out) == (2, True)
    assert "check -- python game.py" in " ".join(out.split())

    report = check(".", "--", sys.executable, "game.py", cwd=tmp_path)
    assert report.verdict == "pass"
    assert {"greeting", "depth"} <= set(report.rules)
    assert {"bridge-numbers", "no-exit"}.isdisjoint(report.rules)


def test_the_report_ends_with_the_public_tests(tmp_path):
    folder = str(project(tmp_path, "javascript"))
    out = call("check", folder, "--only", "source", "--lang", "en").out
    assert out.endswith("\nRun the exercise's own tests too: npx jest\n")


@pytest.fixture
def group(tmp_path):
    project(tmp_path, "java", name="007")
    project(tmp_path, "kotlin", ("fun retry", "fun again"), name="둘째 조")
    (tmp_path / "빈 폴더").mkdir()
    return tmp_path


def test_many_folders_make_a_table(group):
    done = run("check", "--only", "source", "*", cwd=group)
    assert done == (
        1,
        "폴더     언어    판정       실패한 규칙\n"
        "007      java    통과\n"
        "둘째 조  kotlin  실패       supplied-parts\n"
        "빈 폴더  -       검사 불가  (no-project)\n"
        "\n"
        "통과 1개, 실패 1개, 검사 불가 1개입니다."
        " 자세한 내용은 폴더를 하나씩 검사하면 볼 수 있습니다.\n",
        "",
    )


@pytest.mark.parametrize(
    ("folders", "verdicts", "status"),
    [
        (["빈 폴더", "둘째 조", "007"], ["error", "fail", "pass"], 1),
        (["007", "빈 폴더"], ["pass", "error"], 2),
        (["007", "007"], ["pass", "pass"], 0),
    ],
)
def test_many_folders_as_json(group, folders, verdicts, status):
    write(group, {"json.py": "raise SystemExit('a learner file was imported')"})
    done = run("check", *folders, "--json", "--only=source", cwd=group)
    reports = [json.loads(line) for line in done.out.splitlines()]
    assert [report["folder"] for report in reports] == folders
    assert ([report["verdict"] for report in reports], done.status) == (
        verdicts,
        status,
    )
