"""A project's folder is found, built and played, with the real toolchains."""

import re

import pytest
from checking import check, check_one_game
from folders import built_with_its_tools, files_in, needs, project, write
from running import call

LANGUAGES = built_with_its_tools("kotlin", "java", "javascript", "python")
SWAPS = dict.fromkeys(["javascript", "python"], ('"DU"[', '"UD"['))
EXPORT = "module.exports = App;"
C_LOCALE = {"LC_ALL": "C", "LANG": "C"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_correct_project_passes_and_nothing_is_left(language, tmp_path):
    folder, scratch = project(tmp_path, language), tmp_path / "임시 폴더"
    scratch.mkdir()
    before = {path: path.read_bytes() for path in files_in(folder)}
    env = C_LOCALE | {"TMPDIR": str(scratch)}

    report = check("--strict", cwd=folder, env=env)

    assert (report.verdict, report.data["language"]) == ("pass", language), report.error
    assert report.having("passed") == list(report.rules)
    assert {"bridge-numbers", "exact-text", "depth"} <= set(report.rules)
    assert {path: path.read_bytes() for path in files_in(folder)} == before
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_swapped_numbers_fail_one_rule(language, tmp_path):
    swap = SWAPS.get(language, ('"D", "U"', '"U", "D"'))
    report = check(str(project(tmp_path, language, swap)))
    failure = report.rules["bridge-numbers"]
    assert set(report.having("failed")) - {"public-tests"} == {"bridge-numbers"}
    assert (failure["bridge"], failure["answers"]) == ("DUD", ["3", "D"])
    assert failure["expected"][:2] == ["[   ]", "[ O ]"]
    assert failure["actual"][:2] == ["[   ]", "[ X ]"]
    assert "make 1 a U and 0 a D" in failure["cause"]
    assert report.data["next"]["message"].startswith("milestone 2 of 8")


@needs("javac")
@pytest.mark.slow
def test_a_trace_shows_the_exception_and_the_learners_own_frames(tmp_path):
    digits = ('"[3-9]|1[0-9]|20"', '"[3-9]|1[0-9]|20|9+"')
    imports = (
        "import camp.nextstep.edu.missionutils.Console;",
        "import org.junit.Test;",
    )
    scanner = ("Console.readLine()", "new java.util.Scanner(System.in).nextLine()")
    report = check(str(project(tmp_path, "java", digits, imports, scanner)))
    assert report.having("failed") == ["error-recovery", "public-tests", "library-use"]
    assert report.rules["error-recovery"]["stderr"] == [
        'Exception in thread "main" java.lang.NumberFormatException:'
        ' For input string: "99999999999"',
        "    at bridge.InputView.readBridgeSize(InputView.java:7)",
        "    at bridge.Application.play(Application.java:14)",
        "    at bridge.Application.main(Application.java:8)",
    ]


@needs("javac")
@pytest.mark.slow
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
        (EXPORT, "if (require.main === module) new App().play();\n" + EXPORT),
    ],
    ids=["starts itself", "starts itself as the main module"],
)
@pytest.mark.slow
def test_either_way_of_starting_javascript(change, tmp_path):
    report = check("--strict", str(project(tmp_path, "javascript", change)))
    assert report.verdict == "pass"


@needs("node")
@pytest.mark.slow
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
    report = check("--strict", str(folder))
    assert (report.verdict, "public-tests" in report.rules) == ("pass", False)


@needs("node")
@pytest.mark.slow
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
@pytest.mark.slow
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
@pytest.mark.slow
def test_a_maker_that_the_public_tests_cannot_call(tmp_path):
    changes = ("draw()", "draw.generate()"), ("Generator.generate)", "Generator)")
    report = check(str(project(tmp_path, "javascript", *changes)))
    assert report.having("failed") == ["bridge-numbers", "public-tests"]
    assert report.rules["bridge-numbers"]["expected"] == ["makeBridge(3) = [U, D, D]"]


@needs("node")
def test_a_project_that_starts_no_game(tmp_path):
    app = "module.exports = class { play() {} };"
    write(tmp_path, {"src/App.js": app, "src/BridgeGame.js": "class BridgeGame {}"})
    write(
        tmp_path,
        {"package.json": '{"dependencies": {"@woowacourse/mission-utils": "1"}}'},
    )
    report = check("--only", "play", str(tmp_path))
    assert (report.having("failed")[0], report.error) == ("greeting", None)


@needs("node")
def test_a_project_that_asks_and_does_not_wait(tmp_path):
    hasty = ("  }\n\n  askMove", "    InputView.close();\n  }\n\n  askMove")
    report = check(str(project(tmp_path, "javascript", hasty)))
    assert report.having("failed") == ["length-question"]


def test_the_report_ends_with_what_it_does_not_cover(tmp_path):
    folder = str(project(tmp_path, "javascript"))
    out = call("check", folder, "--only", "source", "--lang", "en").out
    assert "This check covers the design rules. It cannot cover the grader's" in out


@needs("javac")
@pytest.mark.parametrize(
    ("release", "main", "starts"),
    [
        (25, "static void main(String[] args)", True),
        (25, "void main()", True),
        (11, "static void main(String[] args)", False),
    ],
)
@pytest.mark.slow
def test_from_java_25_main_need_not_be_public(release, main, starts, tmp_path):
    folder = project(tmp_path, "java", ("public static void main(String[] args)", main))
    write(folder, {"build.gradle": f"JavaLanguageVersion.of({release})"})
    report = check_one_game(folder, "play")
    assert ("greeting" in report.having("passed")) == starts


@needs("node")
def test_a_crash_inside_a_catch_quotes_only_the_learners_code(tmp_path):
    line = "try { throw 1; } catch { this.pth += lane.a.b; }"
    folder = project(tmp_path, "javascript", ("this.path += lane;", line))
    stderr = check_one_game(folder).rules["move"]["stderr"]
    assert line in [printed.strip() for printed in stderr]
