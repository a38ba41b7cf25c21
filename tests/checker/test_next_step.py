"""A project's report ends with one true thing to do, also while it is being written."""

import pytest
from checking import check, check_one_game
from folders import marks_of, needs, project, write
from running import call

GREET = 'Console.print("다리 건너기 게임을 시작합니다.");'
ASK = 'Console.readLine("다리의 길이를 입력해주세요.", (answer) => { size = answer; });'


def next_step(folder, *options):
    return check("--only=play", *options, str(folder), runner=call).data["next"][
        "message"
    ]


def app(folder, body):
    library = 'const { Console } = require("@woowacourse/mission-utils");'
    code = f"{library}\nlet size;\nmodule.exports = class {{ play() {{\n{body}\n}} }};"
    return write(
        folder, {"src/App.js": code, "src/BridgeGame.js": "class BridgeGame {}"}
    )


def step_after_one_game(folder):
    return check_one_game(folder, "play").data["next"]["message"]


@needs("node")
@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            f'{GREET} Console.print("다리의 길이를 입력해주세요.");',
            "without reading the answer",
        ),
        (
            f'{GREET}{ASK}\nConsole.readLine("", (lane) => {{}});',
            "return after asking. The program does not wait at src/App.js:4.",
        ),
        (
            f"{GREET}{ASK}\nsize.trim();",
            "{});` A likely place is src/App.js:4, which has `size`.",
        ),
        (
            f"{GREET}\ngreet();",
            "greet is not defined). The exception was thrown at src/App.js:5.",
        ),
        ("let a = ;", "src/App.js:4 has a syntax error"),
        ('require("./Gone");', "src/App.js:4 imports a file that is not there"),
        ('require("chalky");', "src/App.js:4 imports a module that is not there"),
        (f"{GREET}\nfor (;;) {{}}", "src/App.js:5: The program keeps running"),
    ],
)
@pytest.mark.slow
def test_an_unfinished_program(body, words, tmp_path):
    assert words in step_after_one_game(app(tmp_path, body))


@needs("node")
@pytest.mark.slow
def test_asking_in_a_loop_that_no_answer_can_end_is_a_failure(tmp_path):
    folder = app(tmp_path, f"{GREET}\nwhile (!size) {ASK}")
    report = check("--only=play", str(folder), runner=call)
    assert (report.data["next"]["id"], report.error) == ("endless-output", None)
    assert "asks again. The loop is at src/App.js:5." in report.data["next"]["message"]


def case(language, change, words):
    return pytest.param(
        language, change, words, marks=marks_of(language, ["java"]), id=words
    )


@pytest.mark.parametrize(
    ("language", "change", "words"),
    [
        case(
            "java",
            ("new Application().play();", ""),
            "The program ends before it prints",
        ),
        case(
            "java",
            ("void main", "void start"),
            "(bridge.Application: main) is not there",
        ),
        case(
            "java",
            ("new Application().play();", "while (args != null) {}"),
            "src/main/java/bridge/Application.java:8: The program keeps running",
        ),
        case(
            "python",
            ("    print()\n    play(game)", "    return"),
            "before it prints '이동할 칸을",
        ),
        case(
            "python",
            ("self.path += lane", "self.path += lan"),
            "'lan' is not defined). The exception was thrown at game.py:12.",
        ),
        case(
            "python",
            ("\n    main()", "\n    while True: pass"),
            "game.py:41: The program keeps running",
        ),
        case(
            "javascript",
            ("if (!pattern.test(answer))", "if (!pattern.matches(answer))"),
            "that exception first. The exception was thrown at src/InputView.js:4.",
        ),
    ],
)
@pytest.mark.slow
def test_a_project_in_trouble(language, change, words, tmp_path):
    assert words in step_after_one_game(project(tmp_path, language, change))


@needs("node")
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            [("return ask(question", "return asq(question")],
            "fix that line. The exception was thrown at src/InputView.js:20.",
        ),
        (
            [
                (
                    "return ask(question, pattern, then)",
                    "return ask(question, pattern)",
                ),
                (
                    "if (isGood(answer, pattern)) return then(answer);",
                    "try { check(answer, pattern); return then(answer); }"
                    ' catch { Console.print("[ERROR] 잘못된 입력입니다."); }',
                ),
            ],
            "that exception first. The exception was thrown at src/InputView.js:19.",
        ),
    ],
)
@pytest.mark.slow
def test_a_mistake_in_asking_again_is_named(changes, words, tmp_path):
    assert words in next_step(project(tmp_path, "javascript", *changes))


@pytest.mark.slow
def test_a_loop_that_never_ends_at_a_bad_answer_is_found(tmp_path):
    change = ('print("[ERROR] 잘못된 입력입니다.")', 'while answer == "-3": pass')
    report = check("--only=play", str(project(tmp_path, "python", change)))
    assert "The loop is at views.py:8" in report.rules["error-recovery"]["where"]


@pytest.mark.slow
def test_going_on_after_a_recursive_read_is_shown_on_the_shortest_game(tmp_path):
    changes = [
        ("while (answer", "if (answer"),
        (
            '입력입니다.")',
            '입력입니다.")\n            InputView.ask(question, answers)',
        ),
    ]
    report = check("--only=play", str(project(tmp_path, "python", *changes)))
    failure = report.rules[report.data["next"]["id"]]
    assert failure["answers"] == ["a", "3"]
    assert "return its result at once" in failure["cause"]


@pytest.mark.slow
def test_a_bad_move_that_costs_a_step_is_shown_on_the_bridge_that_was_set(tmp_path):
    changes = [
        ("ASK_RETRY = ", "REFUSED = []\nASK_RETRY = "),
        (
            '입력입니다.")',
            '입력입니다.")\n            REFUSED.append("칸" in question)',
        ),
        ("import InputView,", "import REFUSED, InputView,"),
        ("return not self.bridge", "return any(REFUSED) or not self.bridge"),
    ]
    report = check("--only=play", str(project(tmp_path, "python", *changes)))
    failure = report.rules["error-state"]
    assert (failure["bridge"], failure["answers"]) == ("UDU", ["3", "a", "U"])
    assert (failure["expected"][0], failure["actual"][0]) == ("[ O ]", "[ X ]")


@needs("node")
@pytest.mark.slow
def test_going_on_after_asking_again_in_a_callback(tmp_path):
    changes = [
        ("if (isGood(answer, pattern)) return then(answer);", ""),
        ("return ask(", "if (!isGood(answer, pattern)) ask("),
        ("then);\n  };", "then);\n    then(answer);\n  };"),
    ]
    folder = project(tmp_path, "javascript", *changes)
    assert "and then runs on with the bad answer" in next_step(folder)


@pytest.mark.slow
def test_the_results_do_not_depend_on_the_number_of_cores(tmp_path, monkeypatch):
    folder = project(tmp_path, "python", ("range(size))", "range(size - (size > 12)))"))
    reports = []
    for cores in (1, 3):
        monkeypatch.setattr(
            "bridge_crossing.check.play.examiner.cores", lambda n=cores: n
        )
        reports.append(check(str(folder), runner=call))
    assert reports[0].having("failed") == ["bridge-length"]
    assert reports[0].data == reports[1].data


@needs("node")
@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "if (isLast) return this.end(); if (fell) return this.askCommand();"
            " this.askMove(); OutputView.print('[debug]');",
            "The number of moves alone",
        ),
        (
            "if (fell) this.askCommand(); if (isLast) return this.end();"
            " if (!fell) this.askMove();",
            "returns at once",
        ),
    ],
    ids=["harmless", "harmful"],
)
@pytest.mark.slow
def test_running_past_a_read_is_the_cause_only_if_it_did_harm(code, words, tmp_path):
    start = "if (this.game.hasFallen()) return this.askCommand();"
    facts = (
        "const fell = this.game.hasFallen();"
        " const isLast = this.game.path.length === this.game.bridge.length;"
    )
    folder = project(tmp_path, "javascript", (start, f"{facts} {code} return;"))
    report = check("--only=play", str(folder))
    assert words in report.rules["last-step-fall"]["cause"]
