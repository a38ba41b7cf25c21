"""A beginner's mistake is named at its line, and only where it is the cause."""

import pytest
from folders import marks_of, needs, project, write
from screens import flat, screen_of

CALLBACK = "`readBridgeSize(callback) { Console.readLine("
EQUALS = "Write `a.equals(b)`"
SIZE_IN_A_CALLBACK = """InputView.readBridgeSize((size) => {
      OutputView.print("");
      this.game = new BridgeGame(BridgeMaker.makeBridge(Number(size), BridgeRandomNumberGenerator.generate));
      this.askMove();
    });"""  # noqa: E501
MAKE = "this.bridge = BridgeMaker.makeBridge(size, () => 1);"
HEARS = """    if (isGood(answer, pattern)) return then(answer);
    return ask(question, pattern, then);
  };
"""
HELPER = """    validate(answer);
    then(answer);
  };
  function validate(answer) {
    if (!isGood(answer, pattern)) return ask(question, pattern, then);
  }
"""


def mistake(name, language, changes, *shown):
    marks = marks_of(language)
    return pytest.param(language, changes, shown, marks=marks, id=name)


@pytest.mark.parametrize(
    ("language", "changes", "shown"),
    [
        mistake(
            "== at R",
            "java",
            [('.equals("R")', ' == "R"')],
            EQUALS,
            '29 | boolean again = input.readGameCommand() == "R";',
        ),
        mistake(
            "== of two variables",
            "java",
            [
                ("path += lane;", 'String up = "U";\npath += lane == up ? up : "D";'),
            ],
            EQUALS,
            "16 | path += lane == up",
        ),
        mistake(
            "== at a move, beside one at R that is never reached",
            "java",
            [
                ('.equals("R")', ' == "R"'),
                ("path += lane;", 'path += lane == "U" ? "U" : "D";'),
            ],
            EQUALS,
            '15 | path += lane == "U"',
        ),
        mistake(
            "Kotlin's 0..size",
            "kotlin",
            [("List(size) {", "(0..size).map {")],
            "draws 4 number(s) for 3 steps",
            "14 | fun makeBridge(size: Int) = (0..size).map {",
        ),
        mistake(
            "a loop with <=",
            "java",
            [("lanes.size() < size", "lanes.size() <= size")],
            "draws 4 number(s) for 3 steps",
            "15 | while (lanes.size() <= size) {",
        ),
        mistake(
            "a fourth draw that only the test minds",
            "java",
            [
                ("lanes.size() < size", "lanes.size() <= size"),
                ("return lanes;", "return lanes.subList(0, size);"),
            ],
            "draws 4 number(s) for 3 steps",
            "15 | while (lanes.size() <= size) {",
        ),
        mistake(
            "two draws a step",
            "javascript",
            [('() => "DU"[draw()]', '() => {\ndraw();\nreturn "DU"[draw()];\n}')],
            "draws 6 numbers for 3 steps, from two calls",
            '4 | return "DU"[draw()];',
        ),
        mistake(
            "a returned answer",
            "javascript",
            [
                (
                    SIZE_IN_A_CALLBACK,
                    f"const size = InputView.readBridgeSize();\n{MAKE}",
                ),
                ("readBridgeSize: (then)", "readBridgeSize: (then = (size) => size)"),
            ],
            CALLBACK,
            "10 | const size = InputView.readBridgeSize();",
        ),
        mistake(
            "a variable that the callback sets",
            "javascript",
            [
                (
                    SIZE_IN_A_CALLBACK,
                    "let size;\n    InputView.readBridgeSize((answer) => {\n"
                    f"      size = answer;\n    }});\n    {MAKE}",
                )
            ],
            CALLBACK,
            "11 | InputView.readBridgeSize((answer) => {",
        ),
        mistake(
            "a while round readMoving",
            "javascript",
            [
                (
                    "this.askMove();\n    });\n  }\n\n  askM",
                    "while (!this.game.isCrossed()) {\n"
                    "        this.askMove();\n      }\n    });\n  }\n\n  askM",
                )
            ],
            "In place of the loop, end the callback by calling",
            "13 | while (!this.game.isCrossed()) {",
        ),
        mistake(
            "a caller that runs on",
            "javascript",
            [(HEARS, HELPER)],
            "its caller must return too",
            "19 | validate(answer);",
        ),
        mistake(
            "no return after asking again",
            "javascript",
            [
                (
                    HEARS,
                    "    if (!isGood(answer, pattern)) {\n"
                    "      ask(question, pattern, then);\n    }\n"
                    "    then(answer);\n  };\n",
                )
            ],
            "Return at the place where it decides to ask again.",
            "20 | ask(question, pattern, then);",
        ),
        mistake(
            "an undefined count",
            "javascript",
            [("${game.attempts}", "${game.tries}")],
            "After '총 시도한 횟수:' the result has 'undefined' in place of its value.",
            "22 | Console.print(`총 시도한 횟수: ${game.tries}`);",
        ),
        mistake(
            "an outcome that is printed twice",
            "python",
            [
                (
                    'print("총 시도',
                    'print("게임 성공 여부: 실패")\n        print("총 시도',
                )
            ],
            "The result gives the outcome twice.",
            '40 | print("게임 성공 여부: 실패")',
        ),
        mistake(
            "a fall that outlives R",
            "python",
            [
                (
                    '"실패"][game.has_fallen()]',
                    '"실패"][game.has_fallen() or game.attempts > 1]',
                )
            ],
            "The outcome is wrong only after a retry.",
            "14 | def retry(self):",
        ),
    ],
)
@pytest.mark.slow
def test_a_mistake_is_named_at_its_line(language, changes, shown, tmp_path):
    screen = screen_of(project(tmp_path, language, *changes))
    assert [text for text in shown if text not in flat(screen)] == [], screen
    assert len(screen.splitlines()) <= 22


@needs("javac")
@pytest.mark.slow
def test_a_comparison_that_works_is_not_blamed_for_another_fault(tmp_path):
    works = (
        "if (game.hasFallen()) {\n            cells",
        'if (outcome(game) == "실패") {\n            cells',
    )
    screen = screen_of(
        project(tmp_path, "java", works, ("attempts = 1", "attempts = 0"))
    )
    assert ("start at 0" in flat(screen), "equals" in screen) == (True, False)


@needs("node")
@pytest.mark.slow
def test_a_callback_that_keeps_its_own_variable_is_no_mistake(tmp_path):
    unfinished = (
        "InputView.readBridgeSize((answer) => {\n      const size = Number(answer);\n"
        f"      {MAKE}\n    }});"
    )
    screen = screen_of(
        project(tmp_path, "javascript", (SIZE_IN_A_CALLBACK, unfinished))
    )
    assert "before it prints" in flat(screen)
    assert "Take a callback" not in flat(screen)


def test_an_else_in_a_loop_is_told_to_become_a_function(tmp_path):
    choice = "if a:\n{0}    pass\n{0}else:\n{0}    pass\n"
    code = f"def f(a):\n    while a:\n        {choice.format(' ' * 8)}"
    in_a_loop = screen_of(write(tmp_path, {"a.py": code}), strict=True, only="source")
    assert "Move the choice to a new function" in flat(in_a_loop)
    code = f"def f(a):\n    {choice.format(' ' * 4)}"
    alone = screen_of(write(tmp_path, {"a.py": code}), strict=True, only="source")
    assert "Return early from an if instead." in flat(alone)


@pytest.mark.parametrize(("is_used", "has_lesson"), [(False, True), (True, False)])
def test_constants_alone_still_get_the_lesson(is_used, has_lesson, tmp_path):
    constants = (
        'GREETING = "다리 건너기 게임을 시작합니다."\n'
        'ASK = (\n    "다리의 길이를 입력해주세요."\n)\n'
    )
    use = "def start():\n    print(GREETING)\n    input(ASK)\n"
    screen = screen_of(write(tmp_path, {"game.py": constants + use * is_used}))
    assert ("holds the greeting, but nothing uses it" in flat(screen)) == has_lesson


@needs("node")
@pytest.mark.slow
def test_library_2_is_never_told_to_call_close(tmp_path):
    manifest = '{"dependencies": {"@woowacourse/mission-utils": "2.1.0"}}'
    folder = project(tmp_path, "javascript", ("Console.close()", "0"))
    screen = flat(screen_of(write(folder, {"package.json": manifest})))
    assert "Read with `await Console.readLineAsync(question)`." in screen
    assert "Console.close" not in screen


@pytest.mark.slow
@needs("node")
def test_an_uncalled_greeting_belongs_in_play_and_not_in_a_callback(tmp_path):
    files = {
        "package.json": "{}",
        "src/OutputView.js": "module.exports = {\n"
        'hello() { console.log("다리 건너기 게임을 시작합니다."); } };',
        "src/App.js": 'const { Console } = require("@woowacourse/mission-utils");\n'
        "class App {\nplay() {\n"
        'Console.readLine("다리의 길이를 입력해주세요.", (size) => {});\n} }\n'
        "new App().play();\nmodule.exports = App;",
    }
    screen = flat(screen_of(write(tmp_path, files), only="play"))
    assert "has the greeting, but nothing calls it. Call it from `play`." in screen
    assert "The game got as far as src/App.js:4." in screen
