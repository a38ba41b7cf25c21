"""One fault is reported once, as what it is, and with only its own evidence."""

import faulty
import pytest
from checking import check
from folders import marks_of, needs, project, read, source_file, write
from learner import ASK_RETRY, ASK_SIZE, Learner
from running import call
from simulation import simulate

both_ways = pytest.mark.parametrize(
    "stand_in", [False, True], ids=["command", "folder"]
)


class ReadsTheCommandTwice(Learner):
    def wants_retry(self):
        self.prompt(ASK_RETRY)
        self.read()
        while not self.accepts(ASK_RETRY, answer := self.read()):
            self.complain(ASK_RETRY)
            self.prompt(ASK_RETRY)
        return answer == "R"


class ReadsAgainAfterValidating(Learner):
    def wants_retry(self):
        self.ask(ASK_RETRY)
        return self.read() == "R"


class ReadsAgainUnlessR(Learner):
    def wants_retry(self):
        return self.ask(ASK_RETRY) == "R" or self.read() != "Q"


class ReadsTheLengthTwice(Learner):
    def ask(self, question):
        answer = super().ask(question)
        while question == ASK_SIZE and not self.accepts(question, self.read()):
            self.complain(question)
        return answer


class ReadsTheMoveTwice(Learner):
    def is_safe(self, lane):
        return super().is_safe(self.read())


@pytest.mark.parametrize(
    ("learner", "rule"),
    [
        (ReadsTheCommandTwice, "retry"),
        (ReadsAgainAfterValidating, "retry"),
        (ReadsAgainUnlessR, "quit"),
        (ReadsTheLengthTwice, "move-question"),
        (ReadsTheMoveTwice, "move"),
    ],
)
def test_an_extra_read_is_one_failure(learner, rule):
    report = simulate(learner, stand_in=True)
    assert report.having("failed") == [rule]
    assert "reads once more without asking" in report.rules[rule]["cause"]


@pytest.mark.slow
def test_an_extra_read_is_given_its_line(tmp_path):
    change = ('command() == "Q"', 'command() and input() == "Q"')
    report = check("--only=play", str(project(tmp_path, "python", change)), runner=call)
    assert report.having("failed") == ["retry"]
    assert "game.py:26" in report.rules["retry"]["where"]


@both_ways
def test_a_winning_map_of_xs_is_a_wrong_map(stand_in):
    class AllX(Learner):
        def row(self, row):
            drawn = super().row(row)
            return drawn.replace("O", "X") if self.crossed() else drawn

    report = simulate(AllX, stand_in=stand_in)
    assert report.having("failed") == ["map"]
    assert "X" not in "".join(report.rules["map"]["expected"])


def test_a_failure_quotes_only_the_errors_of_its_own_answer(tmp_path):
    skips_empty_lines = [
        ("ASK_RETRY =", "import sys\nASK_RETRY ="),
        (
            'print("[ERROR] 잘못된 입력입니다.")',
            'print("[ERROR] " if answer else "?"); print([answer], file=sys.stderr)',
        ),
    ]
    folder = project(tmp_path, "python", *skips_empty_lines)
    failure = check("--only=play", str(folder), runner=call).rules["error-line"]
    assert (failure["answers"][-1], failure["stderr"]) == ("", ["['']"])


@needs("javac")
@pytest.mark.slow
def test_a_scanner_that_skips_an_empty_line(tmp_path):
    changes = [
        ("Console.readLine()", "IN.next()"),
        (
            "int readB",
            "static java.util.Scanner IN = new java.util.Scanner(System.in);\n"
            "int readB",
        ),
        ("getMessage());", "getMessage()); error.printStackTrace();"),
    ]
    report = check("--only=play", str(project(tmp_path, "java", *changes)))
    failure = report.rules["error-line"]
    assert (failure["answers"], failure["stderr"]) == ([""], [])
    assert "prints no message" in failure["cause"]


@pytest.mark.parametrize(
    ("language", "change", "place"),
    [
        pytest.param(*case, marks=marks_of(case[0], ["java", "kotlin"]), id=case[0])
        for case in [
            ("javascript", ("retry() {", "retry()"), "src/BridgeGame.js:13"),
            ("python", ("def retry(self):", "def retry(self)"), "game.py:14"),
            ("java", ("void retry() {", "void retry()"), "BridgeGame.java:"),
        ]
    ],
)
def test_a_syntax_error_has_one_status(language, change, place, tmp_path):
    report = check(str(project(tmp_path, language, change)), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "build-failed")
    assert place in report.error["message"] + "".join(report.error["stderr"])


@needs("node")
@pytest.mark.parametrize("options", [["--only=play"], []])
@pytest.mark.slow
def test_a_draft_that_never_loads_keeps_a_rule_unchecked(options, tmp_path):
    unused = ("class App", 'const later = () => require("./Draft");\nclass App')
    folder = write(
        project(tmp_path, "javascript", unused), {"src/Draft.js": "\nlet = (;"}
    )
    report = check(*options, str(folder), runner=call)
    assert (report.verdict, report.error["id"]) == ("error", "unparsed")
    assert "(src/Draft.js:2). This file has a syntax error" in report.error["message"]


@pytest.mark.slow
def test_python_is_asked_about_a_file_that_it_never_imports(tmp_path):
    unused = ("def main():", "def later():\n    import draft\ndef main():")
    folder = write(project(tmp_path, "python", unused), {"draft.py": "a = (;"})
    assert "has a syntax error" in check(str(folder), runner=call).error["message"]


@needs("node")
@pytest.mark.slow
def test_spaces_in_a_token_shift_no_line(tmp_path):
    code = 'module.exports = App;\n() => require("./a b c d e f g");\n() => [1].at(0)'
    folder = project(tmp_path, "javascript", ("module.exports = App;\n", code))
    assert check(str(folder), runner=call).places("required-runtime") == [
        "src/App.js:43"
    ]


def test_the_innermost_error_is_named(tmp_path):
    code = "class A {\n" + "int a() { return 1; }\n" * 11 + 'String x = "\\uu0058";\n}'
    assert "A.java:13)" in read(source_file(tmp_path, "A.java", code)).error["message"]


def test_a_long_name_is_cut_and_the_places_are_counted(tmp_path):
    code = "".join(f"def {'f' * 5000}{n}(a, b, c, d): pass\n" for n in range(11))
    message = read(source_file(tmp_path, "a.py", code)).data["next"]["message"]
    assert f"a.py:1: {'f' * 60}...: This takes 4" in message
    assert "broken in 10 more place(s)." in message


class Hangs(Learner):
    def hang(self, *_):
        self.world.sleep(600)


HANGS = {
    "after the result": faulty.RunsOn,
    "after an error": faulty.StopsReadingAfterError,
    **{
        f"in {method}": type("Hanging", (Hangs,), {method: Hangs.hang})
        for method in ("make_bridge", "is_safe", "retry", "complain", "outcome")
    },
}


@both_ways
@pytest.mark.parametrize("name", HANGS)
@pytest.mark.slow
def test_one_kind_of_hang_is_waited_out_once(name, stand_in):
    """The clock is simulated, so this counts the checker's waits and not its speed."""
    report = simulate(HANGS[name], stand_in=stand_in)
    waited = report.seconds - 1 - 0.05 * report.launches
    assert (report.verdict, 10 <= round(waited) <= 15) == ("fail", True), waited


def test_a_slow_reply_is_not_taken_for_a_hang_that_was_seen_elsewhere():
    class SlowAndStuck(Learner):
        def accepts(self, question, answer):
            self.world.sleep({"-": 600, "|": 3}.get(answer, 0))
            return super().accepts(question, answer)

    report = simulate(SlowAndStuck, stand_in=True)
    assert report.having("failed") == ["error-recovery"]
    assert report.rules["error-recovery"]["answers"] == ["-"]


class HangsAtR(Learner):
    def retry(self):
        self.world.sleep(600)


class HangsAtQ(Learner):
    def wants_retry(self):
        return super().wants_retry() or self.world.sleep(600)


class HangsAtRAfterTheLastStep(Learner):
    def retry(self):
        if len(self.cells) == len(self.bridge):
            self.world.sleep(600)
        super().retry()


@both_ways
@pytest.mark.parametrize(
    ("learner", "rule"),
    [
        (HangsAtR, "retry"),
        (HangsAtQ, "quit"),
        (HangsAtRAfterTheLastStep, "last-step-fall"),
    ],
)
def test_a_hang_is_the_last_steps_only_if_other_falls_work(learner, rule, stand_in):
    assert simulate(learner, stand_in=stand_in).having("failed") == [rule]
