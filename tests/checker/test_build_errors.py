"""A compiler's or a runtime's error is shown whole, and with nothing that misleads."""

import pytest
from checking import check, check_one_game
from folders import needs, project, tool, write
from running import posix_only
from screens import flat, screen_of


@needs("javac")
@pytest.mark.slow
def test_a_long_error_is_wrapped(tmp_path):
    static_call = ("output.printGreeting();", "OutputView.printGreeting();")
    screen = screen_of(project(tmp_path, "java", static_call))
    assert (
        "error non-static method printGreeting() cannot be referenced from a static"
        " context src/main/java/bridge/Application.java:12 "
    ) in flat(screen)


@needs("javac")
@pytest.mark.slow
def test_a_backslash_in_an_error_stays(tmp_path):
    bad_cast = ("output.printGreeting();", "char end = '\\n;")
    screen = screen_of(project(tmp_path, "java", bad_cast))
    assert ("'\\n;" in screen, "/n" in screen) == (True, False)


@needs("node")
@pytest.mark.parametrize("name", ["./Inputs", "inputs"])
def test_a_missing_module_shows_no_frames_of_node(name, tmp_path):
    screen = screen_of(project(tmp_path, "javascript", ("./InputView", name)))
    assert f"Cannot find module '{name}'" in flat(screen)
    assert screen.split("\n\n")[2].startswith("    4 | const InputView = require(")
    assert f'4 | const InputView = require("{name}");' in screen


@posix_only
@needs("javac")
@pytest.mark.parametrize(
    ("error", "has_hint"),
    [
        ("argument type mismatch: actual type is 'String'.", False),
        ("syntax error: Expecting ')'.", False),
        ("'fun String.toUpperCase(): String' is deprecated.", True),
    ],
)
@pytest.mark.slow
def test_only_an_error_of_kotlin_2_gets_its_hint(error, has_hint, tmp_path):
    line = f"src/main/kotlin/bridge/Views.kt:3:1: error: {error}"
    write(tmp_path, {"error.txt": line})
    script = f"echo >>'{tmp_path}/runs'; cat '{tmp_path}/error.txt' >&2; exit 1"
    path = tool(tmp_path / "bin", "kotlinc", script)
    message = check(str(project(tmp_path, "kotlin")), env={"PATH": path}).error[
        "message"
    ]
    assert (tmp_path / "runs").read_text() == "\n", "it is compiled once"
    assert ("Kotlin 2" in message, "internet" in message) == (has_hint, False)


@needs("node")
def test_a_missing_comma_shows_the_line_that_lacks_it(tmp_path):
    no_comma = ("  },\n\n  printResult", "  }\n\n  /** Prints it. */\n  printResult")
    screen = flat(screen_of(project(tmp_path, "javascript", no_comma)))
    assert "Look at the end of the code before it, for a comma" in screen
    assert " 16 | } 19 | printResult(game) {" in screen


def test_an_empty_python_class_is_told_to_pass(tmp_path):
    code = "class OutputView:\n\n# It reads.\nclass InputView:\n    pass"
    screen = flat(screen_of(write(tmp_path, {"game.py": code})))
    assert "write an indented `pass`." in screen
    assert " 1 | class OutputView: 4 | class InputView:" in screen


@needs("node")
@pytest.mark.parametrize(
    ("place", "scores_zero"),
    [("class App {", True), ('OutputView.print("");', False)],
    ids=["at the start", "after the length"],
)
def test_a_missing_file_gives_zero_only_if_the_start_needs_it(
    place, scores_zero, tmp_path
):
    folder = project(tmp_path, "javascript", (place, f'require("./Lost"); {place}'))
    data = check_one_game(folder, "play").data
    assert (data["error"]["id"], data["zero_score"]) == ("build-failed", scores_zero)
