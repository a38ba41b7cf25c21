"""Programs that earn the causes which no program of `test_faults.py` earns."""

import pytest
from checking import check_one_game
from folders import needs, project
from learner import ASK_MOVE, ASK_RETRY, ASK_SIZE, Learner
from simulation import simulate
from snippets import clues_in

from bridge_crossing.check.diagnosis.causes import cause_of
from bridge_crossing.check.play.contract import Position, Stage
from bridge_crossing.check.play.judge.compare import Observation, Symptom
from bridge_crossing.check.play.played import Finding
from bridge_crossing.check.play.reply import Reply
from bridge_crossing.check.play.trace import Trace
from bridge_crossing.check.play.turn import Game, Turn
from bridge_crossing.check.results.ids import RuleId


class RecursesForEver(Learner):
    def make_bridge(self, size):
        return self.make_bridge(size)


class AsksTheLengthTwice(Learner):
    def make_bridge(self, size):
        return super().make_bridge(int(self.ask(ASK_SIZE)))


class OneRow(Learner):
    def show_move(self):
        self.say(self.row("U") + self.row("D"))


class MarksBothRows(Learner):
    def row(self, row):
        return super().row(row).replace("   ", " O ")


class AsksToRetryAfterO(Learner):
    def show_move(self):
        self.show_map()
        if self.position == len(self.cells) == 1:
            self.ask(ASK_RETRY)


class AsksAfterTheResult(Learner):
    def show_result(self):
        super().show_result()
        self.ask(ASK_MOVE)


class ReadsAfterTheResult(Learner):
    def show_result(self):
        super().show_result()
        self.read()


class NoPrefix(Learner):
    def complain(self, question):
        self.say("잘못된 입력입니다.")


class PrintsNoMessage(Learner):
    def complain(self, question):
        self.say("undefined")


class NeverCatches(Learner):
    def complain(self, question):
        raise ValueError("[ERROR] 잘못된 입력입니다.")


class GoesOnAfterTheError(Learner):
    def ask(self, question):
        self.prompt(question)
        if self.accepts(question, answer := self.read()):
            return answer
        self.complain(question)
        return {ASK_SIZE: "3", ASK_MOVE: "U", ASK_RETRY: "Q"}[question]


class BuildsBeforeValidating(Learner):
    def accepts(self, question, answer):
        if len(answer) > 10:
            raise MemoryError
        return super().accepts(question, answer)


class StaysDeaf(Learner):
    def accepts(self, question, answer):
        return not self.errors and super().accepts(question, answer)


class TakesALetterForALength(Learner):
    def accepts(self, question, answer):
        is_letter = (question, answer) == (ASK_SIZE, "a")
        return is_letter or super().accepts(question, answer)

    def make_bridge(self, size):
        return super().make_bridge(size or 3)


@pytest.mark.parametrize(
    ("learner", "rule", "words"),
    [
        (RecursesForEver, "valid-length", "ran out of memory or of stack"),
        (AsksTheLengthTwice, "valid-length", "asks the same question again"),
        (OneRow, "map", "The map has only one line"),
        (MarksBothRows, "map", "shows 2 mark(s) after 1 move(s)"),
        (AsksToRetryAfterO, "map", "marks the move O, and yet asks about a retry"),
        (AsksAfterTheResult, "quit", "asks another question after the result"),
        (ReadsAfterTheResult, "exit", "waits for input after the result"),
        (NoPrefix, "error-line", "does not start with [ERROR]"),
        (PrintsNoMessage, "error-line", "prints undefined in place of"),
        (NeverCatches, "error-recovery", "catches this exception (ValueError)"),
        (GoesOnAfterTheError, "error-recovery", "goes on without a new answer"),
        (BuildsBeforeValidating, "error-recovery", "before it tests the range"),
        (StaysDeaf, "error-recovery", "refuses a good one too"),
        (TakesALetterForALength, "bad-length", "accepts the length 'a'"),
    ],
)
@pytest.mark.slow
def test_a_simulated_program_gets_its_cause(learner, rule, words):
    assert words in simulate(learner, stand_in=True).rules[rule]["cause"]


@pytest.mark.parametrize("symptom", Symptom)
@pytest.mark.parametrize("answer", ["3", "a"])
def test_a_rule_with_no_cause_of_its_own_gets_none(symptom, answer):
    turn = Turn(Position(Stage.LENGTH), answer, Reply())
    fault = Observation(RuleId.EXACT_TEXT, symptom, turn)
    finding = Finding(fault, Game([turn], "", []), Trace(""))
    assert cause_of(finding, clues_in("py", "")).cause is None


def taken_out(call_text, member, owner):
    """Return the changes that take a method out of the library as a file loads."""
    library = f'{{ {owner} }} = require("@woowacourse/mission-utils");'
    return [
        (library, f"{library} const {{ {member} }} = {owner};"),
        (call_text, member),
    ]


@needs("node")
@pytest.mark.parametrize(
    ("changes", "rule", "words"),
    [
        (
            [('OutputView.print("");', "InputView.close();")],
            "valid-length",
            "asks a question after Console.close()",
        ),
        (
            [("lanes.join", "[...lanes].map((l) => (l === 'U' ? 'D' : 'U')).join")],
            "bridge-numbers",
            "makeBridge is right, but",
        ),
        (
            taken_out("Random.pickNumberInRange", "pickNumberInRange", "Random"),
            "public-tests",
            "Call Random.pickNumberInRange each time",
        ),
        (
            taken_out("Console.print", "print", "Console"),
            "public-tests",
            "Call Console.print each time",
        ),
        (
            [
                (
                    "module.exports = App;",
                    "module.exports = App; if (require.main !== module) throw 1;",
                )
            ],
            "public-tests",
            "The tests stop as they require",
        ),
        (
            [("InputView.close();", "process.exit();")],
            "public-tests",
            "Return, and never call exit",
        ),
    ],
)
@pytest.mark.slow
def test_a_javascript_project_gets_its_cause(changes, rule, words, tmp_path):
    report = check_one_game(project(tmp_path, "javascript", *changes))
    assert words in report.rules[rule]["cause"]


@needs("javac", "kotlinc")
@pytest.mark.slow
def test_kotlins_readln_is_told_to_be_the_librarys_read(tmp_path):
    folder = project(tmp_path, "kotlin", ("Console.readLine()", "readln()"))
    cause = check_one_game(folder).rules["public-tests"]["cause"]
    assert "the library's `Console.readLine()`" in cause
