"""A report names the line to change, and no line that may stay as it is."""

import pytest
from checking import check
from folders import marks_of, needs, project, write
from ladders import JAVASCRIPT
from running import call

VIEW = "src/main/java/bridge/OutputView.java"
INPUT = "src/main/java/bridge/InputView.java"
GAME = "src/main/java/bridge/BridgeGame.java"
MAKER = "src/main/java/bridge/BridgeMaker.java"
RETRY_DRAWS = (
    "game.retry()",
    "game.retry()\n            game.bridge = BridgeGame(len(game.bridge)).bridge",
)
NUMBERED_LANES = [
    ('"DU"[draw()]', "(draw() === LANE.UP ? LANE.UPPER : LANE.LOWER)"),
    ("const BridgeMaker = {", 'const LANE = require("./Lane");\nconst BridgeMaker = {'),
]


pytestmark = pytest.mark.slow  # test_finders.py covers the search with no game played.


def likely(line, word):
    return f"A likely place is {line}, which has `{word}`."


def failures(tmp_path, language, *changes):
    return check(str(project(tmp_path, language, *changes)), runner=call).rules


def fault(name, language, change, rule, where):
    marks = marks_of(language)
    return pytest.param(language, change, rule, where, marks=marks, id=name)


@pytest.mark.parametrize(
    ("language", "change", "rule", "where"),
    [
        fault(
            "swapped 0 and 1 in Java",
            "java",
            ('of("D", "U")', 'of("U", "D")'),
            "bridge-numbers",
            likely(f"{MAKER}:16", "U"),
        ),
        fault(
            "swapped 0 and 1 in Python",
            "python",
            ('"DU"[rand', '"UD"[rand'),
            "bridge-numbers",
            likely("game.py:8", "UD"),
        ),
        fault(
            "a retry that draws",
            "python",
            RETRY_DRAWS,
            "same-bridge",
            "The call at game.py:30 leads to a draw.",
        ),
        fault(
            "a path that survives R",
            "javascript",
            (
                'this.path = "";\n    this.attempts +=',
                "this.path = this.path.slice(0, -1);\n    this.attempts +=",
            ),
            "retry-reset",
            likely("src/BridgeGame.js:12", "retry")
            + " The call at src/App.js:20 leads to this.",
        ),
        fault(
            "a count from 0",
            "java",
            ("attempts = 1", "attempts = 0"),
            "attempts",
            likely(f"{GAME}:8", "attempts")
            + f" Another is {GAME}:20, which has `attempts`.",
        ),
        fault(
            "a count in twos",
            "javascript",
            ("attempts += 1", "attempts += 2"),
            "attempts",
            likely("src/BridgeGame.js:14", "attempts")
            + " "
            + "Another is src/BridgeGame.js:5, which has `attempts`.",
        ),
        fault(
            "a result at the fall",
            "python",
            (
                "OutputView.print_map(game)",
                "OutputView.print_map(game)\n"
                "        if game.has_fallen(): OutputView.print_result(game)",
            ),
            "result-once",
            "The call at game.py:26 leads to this.",
        ),
        fault(
            "a fall that counts as a crossing",
            "javascript",
            (
                "if (this.game.hasFallen())",
                "if (this.game.path.length === this.game.bridge.length)"
                " return this.end();\nif (this.game.hasFallen())",
            ),
            "last-step-fall",
            "The call at src/App.js:21 leads to this.",
        ),
        fault(
            "a length of 21",
            "python",
            ("range(3, 21)", "range(3, 22)"),
            "bad-length",
            likely("views.py:13", "3") + " The bad answer was read at views.py:7.",
        ),
        fault(
            "a lower-case move",
            "java",
            ('"[UD]"', '"[UDu]"'),
            "bad-move",
            likely(f"{INPUT}:13", "[UDu]") + f" The bad answer was read at {INPUT}:23.",
        ),
        fault(
            "a refused Q",
            "javascript",
            ("!pattern.test(answer)", '!pattern.test(answer) || answer === "Q"'),
            "quit",
            "The exception was thrown at src/InputView.js:4."
            " That code was called at src/InputView.js:9.",
        ),
        fault(
            "a tight map",
            "javascript",
            ('join(" | ")', 'join("|")'),
            "map",
            likely("src/OutputView.js:8", "|")
            + " This was printed at src/OutputView.js:15.",
        ),
        fault(
            "swapped rows",
            "python",
            ('("UD", "DU")', '("DU", "UD")'),
            "map",
            likely("views.py:28", "DU") + " This was printed at views.py:32.",
        ),
        fault(
            "rows that are right, but in the wrong order",
            "javascript",
            ('"U")}\\n${row(game, "D")', '"D")}\\n${row(game, "U")'),
            "map",
            likely("src/OutputView.js:15", "D"),
        ),
        fault(
            "a constant with wrong words",
            "python",
            (
                'print("총 시도한 횟수:", game.attempts)',
                'print(COUNT, game.attempts)\n\n\nCOUNT = "총 시도한 횟수 :"',
            ),
            "result-text",
            likely("views.py:43", "총 시도한 횟수")
            + " This was printed at views.py:40.",
        ),
    ],
)
def test_a_fault_names_the_line_that_decides(language, change, rule, where, tmp_path):
    assert failures(tmp_path, language, change)[rule]["where"] == where


@needs("node")
def test_a_lane_is_followed_into_its_constants(tmp_path):
    lanes = 'module.exports = {\n  UPPER: "U",\n  LOWER: "D",\n  UP: 0,\n};'
    folder = write(
        project(tmp_path, "javascript", *NUMBERED_LANES), {"src/Lane.js": lanes}
    )
    report = check(str(folder), runner=call)
    assert report.rules["bridge-numbers"]["where"] == (
        likely("src/BridgeMaker.js:3", "UPPER")
    )
    step = report.data["next"]
    assert (step["file"], step["line"]) == ("src/BridgeMaker.js", 3)


@needs("node")
def test_a_right_maker_is_not_blamed_for_a_wrong_move(tmp_path):
    rung = next(rung for rung in JAVASCRIPT.rungs if rung.name == "compares one move")
    game = JAVASCRIPT.build(tmp_path, rung) / "src/BridgeGame.js"
    game.write_text(game.read_text().replace("lane ===", "lane !=="))
    assert check(str(tmp_path), runner=call).rules["bridge-numbers"]["where"] == (
        likely("src/BridgeGame.js:4", "!==")
    )


def test_where_the_source_shows_nothing_the_traced_line_stays(tmp_path):
    hidden_count = ("game.attempts)", "len(game.path) * 0)")
    failure = failures(tmp_path, "python", hidden_count, ("self.attempts += 1", "pass"))
    assert failure["attempts"]["where"] == "This was printed at views.py:40."


@needs("javac")
def test_an_exception_printed_halfway_through_the_result_is_the_cause(tmp_path):
    half_a_map = (
        "printMap(game);\n        System",
        "try { System.out.println(row(game, 'U', 'D')); java.util.List.of().get(3); }"
        " catch (RuntimeException e) { System.out.println(e.getMessage()); }\nSystem",
    )
    failure = failures(tmp_path, "java", half_a_map)["result-map"]
    assert failure["where"].startswith(f"The exception was thrown at {VIEW}:14.")
    assert "IndexOutOfBoundsException" in failure["cause"]


@needs("javac")
def test_a_file_in_its_place_with_another_package_line(tmp_path):
    maker = "package bridge;\n\nimport java.util.ArrayList;"
    moved = "package bridge.model;\nimport bridge.*;\nimport java.util.ArrayList;"
    use = (
        "public class Application",
        "import bridge.model.*;\npublic class Application",
    )
    folder = project(tmp_path, "java", (maker, moved), use)
    out = " ".join(call("check", "--lang=en", str(folder)).out.split())
    assert "BridgeMaker.java:1: BridgeMaker is not in the package bridge." in out
    assert "(supplied-parts) BridgeMaker is not in the package bridge." in out
    assert "cannot find symbol" in out
    assert "PublicTestCalls" not in out


@needs("node")
def test_a_retry_that_is_called_but_empty_is_the_place(tmp_path):
    empty = (
        'retry() {\n    this.path = "";\n    this.attempts += 1;\n  }',
        "retry() {}",
    )
    where = failures(tmp_path, "javascript", empty)["retry-reset"]["where"]
    assert where.startswith(likely("src/BridgeGame.js:12", "retry"))
