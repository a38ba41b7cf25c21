"""A JavaScript project is played, and advised, in its own dialect."""

import re

import pytest
from checking import check, check_one_game
from folders import needs, project, read, write
from running import call
from screens import flat, screen_of, shown

pytestmark = needs("node")
slow = pytest.mark.slow
TO_PLAY = [
    ("this.play(", "this.loop("),
    ("async play(", "async loop("),
    ("run(", "play("),
]


def screen(tmp_path, language, *changes):
    report = check_one_game(project(tmp_path, language, *changes), "play")
    text = shown(report.found)
    assert len(text.splitlines()) <= 22
    return flat(text)


@pytest.mark.slow
@pytest.mark.parametrize("changes", [[], pytest.param(TO_PLAY, marks=slow)])
def test_library_2_starts_at_run_or_at_play(changes, tmp_path):
    report = check("--strict", str(project(tmp_path, "modules", *changes)), runner=call)
    assert report.verdict == "pass"


@pytest.mark.parametrize(
    ("changes", "failed"),
    [(TO_PLAY, []), ([*TO_PLAY, ("play(", "begin(")], ["supplied-parts"])],
)
def test_either_name_is_a_supplied_part(changes, failed, tmp_path):
    assert read(project(tmp_path, "modules", *changes)).having("failed") == failed


@pytest.mark.parametrize(
    ("call", "place"),
    [
        ("InputView.readBridgeSize", "src/App.js:10, the call of `readBridgeSize`"),
        ("this.play", "src/App.js:13, the call of `play`"),
        ("this.step", "src/App.js:19, the call of `step`"),
        ("InputView.readGameCommand", "src/App.js:21, the call of `readGameCommand`"),
        ("InputView.readMoving", "src/App.js:28, the call of `readMoving`"),
        ("Console.readLineAsync", "src/InputView.js:4, the call of `readLineAsync`"),
        ("checked", "src/InputView.js:12, the call of `checked`"),
    ],
)
@slow
def test_a_missing_await_is_named_at_its_call(call, place, tmp_path):
    text = flat(screen_of(project(tmp_path, "modules", (f"await {call}", call))))
    assert f"At {place} has no await." in text
    assert "callback" not in text


@pytest.mark.parametrize(
    ("language", "change", "words"),
    [
        (
            "modules",
            ('"./InputView.js"', '"./InputView"'),
            "src/App.js:4 imports ./InputView, but an import needs the file's whole"
            " name. Write instead: `./InputView.js`",
        ),
        (
            "modules",
            ('"./InputView.js"', '"./Inputs.js"'),
            "src/App.js:4 imports a file that is not there (./Inputs.js)",
        ),
        (
            "modules",
            ("export default InputView;", ""),
            "src/App.js:4 imports ./InputView.js, which has no export default",
        ),
        (
            "modules",
            ("import InputView", "import { InputView }"),
            "src/App.js:4 imports InputView in braces",
        ),
        (
            "modules",
            ("export default InputView", "module.exports = InputView"),
            "src/InputView.js:25 uses module.exports, which an ES module does not"
            " have. Write instead: `export default InputView;`",
        ),
        (
            "modules",
            ("async step", "step"),
            "src/App.js:28 has an await in a function that is not async",
        ),
        (
            "modules",
            ('import InputView from "./InputView.js"', 'require("./InputView.js")'),
            "src/App.js:4 uses require, which an ES module does not have",
        ),
        (
            "modules",
            ("class App", 'import "left";\nclass App'),
            "src/App.js:7 imports a module that is not there",
        ),
        (
            "modules",
            ("export default App;", ""),
            "End the file with: `export default App;`",
        ),
        (
            "modules",
            ('"module"', '"commonjs"'),
            'src/App.js:1: A file with import or export needs the line `"type"',
        ),
        (
            "javascript",
            ("  play() {", "  run() {"),
            "The exercise's tests call App's play(), and App has none.",
        ),
        (
            "javascript",
            ("this.game.move(lane);", "await this.game.move(lane);"),
            "src/App.js:19 has an await in a function that is not async",
        ),
        (
            "javascript",
            ("class BridgeGame", 'import "fs";\nclass BridgeGame'),
            "src/BridgeGame.js:1 uses import or export, in a file that has module.",
        ),
    ],
)
def test_an_error_in_loading_has_its_line_and_remedy(language, change, words, tmp_path):
    assert words in screen(tmp_path, language, change)


@pytest.mark.parametrize(
    ("code", "is_refused"),
    [
        ("module.exports = {};", True),
        ('if (typeof module === "object") module.exports = {};', False),
        ("function never() { module.exports = {}; }", False),
    ],
)
@slow
def test_an_es_module_may_not_run_module_exports(code, is_refused, tmp_path):
    folder = project(tmp_path, "modules", ("class App", 'import "./a.js";\nclass App'))
    report = check_one_game(write(folder, {"src/a.js": code}), "play")
    assert ("greeting" in report.having("passed")) != is_refused
    assert ("src/a.js:1 uses module.exports" in shown(report.found)) == is_refused


@slow
def test_import_with_no_type_is_told_to_declare_it(tmp_path):
    text = flat(screen_of(project(tmp_path, "modules", ('"type": "module", ', ""))))
    assert "src/App.js:1" in text
    assert 'needs the line `"type": "module",`' in text


@pytest.mark.parametrize(
    ("language", "changes", "words"),
    [
        (
            "javascript",
            [("const OutputView = require", "require")],
            [
                'write: `const OutputView = require("./OutputView.js");`',
                'It is loaded at src/App.js:5. 5 | require("./OutputView");',
            ],
        ),
        (
            "modules",
            [('import OutputView from "./OutputView.js";', "")],
            ['write: `import OutputView from "./OutputView.js";`'],
        ),
        (
            "javascript",
            [("const OutputView = require", "const { OutputView } = require")],
            [
                'with no braces: `const OutputView = require("./OutputView");`',
                "It is loaded at src/App.js:5.",
            ],
        ),
        (
            "javascript",
            [("module.exports = OutputView;", "")],
            [
                "src/OutputView.js exports nothing. At the end of that file, write:"
                " `module.exports = OutputView;`",
                "It is defined at src/OutputView.js:11.",
            ],
        ),
        (
            "javascript",
            [
                (
                    "readMoving((lane) => {",
                    "readMoving(this.onMove); }\nonMove(lane) { (() => {",
                ),
                ("return this.askMove();\n    });\n  }\n\n  askC", "})(); }\n  askC"),
            ],
            [
                "Pass this instead: `(answer) => this.onMove(answer)`",
                "The method is passed by itself at src/App.js:18.",
            ],
        ),
        (
            "modules",
            [('import { Console } from "@woowacourse/mission-utils";', "")],
            ['`import { Console } from "@woowacourse/mission-utils";`'],
        ),
    ],
)
@slow
def test_a_crash_is_explained(language, changes, words, tmp_path):
    text = screen(tmp_path, language, *changes)
    assert [word for word in words if word not in text] == [], text


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        (("attempts = 1", "attempts = 0"), "attempts"),
        (('"DU"[draw()]', '"UD"[draw()]'), "bridge-numbers"),
        (('this.path = "";\n    this.attempts +=', "this.attempts +="), "retry-reset"),
        (("[UD]", "[U|D]"), "bad-move"),
        (("[3-9]", "[2-9]"), "bad-length"),
        (("Console.print(error.message)", "throw error"), "error-recovery"),
        (("OutputView.printResult(game);", ""), "quit"),
    ],
)
@slow
def test_a_fault_on_library_2_gets_no_word_of_library_1(change, rule, tmp_path):
    report = check(str(project(tmp_path, "modules", change)), runner=call)
    assert report.data["next"]["id"] == rule
    assert not re.search(r"require\(|callback|Console\.close", str(report.data))


@slow
def test_the_read_that_was_seen_decides_the_lesson(tmp_path):
    manifest = '{"dependencies": {"@woowacourse/mission-utils": "2.1.0"}}'
    changes = [("if (isGood(answer, pattern)) return", "return"), ("try {", "if (a) {")]
    changes += [("catch (error) {", "{")]
    folder = project(
        tmp_path, "javascript", *changes, ("Console.close()", "process.exit()")
    )
    write(folder, {"package.json": manifest})
    message = check("--only=play", str(folder), runner=call).data["next"]["message"]
    assert "Catch it inside readLine's callback" in message


@pytest.mark.parametrize(
    ("files", "verdict"),
    [({".babelrc": "{}"}, "passed"), ({}, "not_checked")],
    ids=["with Babel", "without"],
)
def test_only_babel_imports_from_library_1_in_braces(files, verdict, tmp_path):
    folder = project(tmp_path, "modules", ("^2.2.0", "1.0.7"), *TO_PLAY)
    report = check_one_game(write(folder, files), "play")
    assert report.rules["greeting"]["status"] == verdict
    assert ("public-tests" in report.rules) == (not files)
