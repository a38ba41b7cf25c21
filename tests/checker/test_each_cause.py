"""Each cause is chosen for a snippet of a game, with no program started.

A row has the rule and the symptom, the answers, the last reply and the cause's words.
The bridge is UUU, so D falls. In a reply, `/` ends a line.
"""

import re
from importlib import import_module
from pkgutil import iter_modules

import pytest
from snippets import clues_in

from bridge_crossing.check import diagnosis
from bridge_crossing.check.diagnosis.accidents import accident_behind
from bridge_crossing.check.diagnosis.causes import cause_of
from bridge_crossing.check.diagnosis.code import Code
from bridge_crossing.check.diagnosis.record import Diagnosis
from bridge_crossing.check.facts.store import read_facts
from bridge_crossing.check.languages.javascript.dialect import Dialect, Manifest
from bridge_crossing.check.languages.javascript.language import JavaScriptProject
from bridge_crossing.check.languages.javascript.library import PUBLISHED
from bridge_crossing.check.languages.javascript.vocabulary import vocabulary_in
from bridge_crossing.check.play.contract import Position
from bridge_crossing.check.play.judge.compare import Observation, Symptom
from bridge_crossing.check.play.lines import LineBuffer
from bridge_crossing.check.play.played import Finding
from bridge_crossing.check.play.reply import Ending, Reply
from bridge_crossing.check.play.trace import Trace
from bridge_crossing.check.play.turn import Game, Turn
from bridge_crossing.check.process.protocol import Mark
from bridge_crossing.check.results.ids import RuleId
from bridge_crossing.check.results.records import SourceLine

GREETING, LENGTH = "다리 건너기 게임을 시작합니다.", "다리의 길이를 입력해주세요."
MOVE = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
RETRY = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
STEP, FALL, WON = "[ O ]/[   ]", "[   ]/[ X ]", "[ O | O | O ]/[   |   |   ]"
ERROR, HEADING = "[ERROR] 틀렸습니다.", "최종 게임 결과"
CRASH = {"ending": "EXIT", "status": 1}
VIEW = "const View = { show() {} };"


def result(rows=FALL, outcome="실패", attempts=1):
    return f"{HEADING}/{rows}/게임 성공 여부: {outcome}/총 시도한 횟수: {attempts}"


def reply_of(text, ending="READ", status=None, marks=()):
    buffer = LineBuffer()
    buffer.feed(f"{text}/".replace("/", "\n").encode() if text else b"")
    return Reply(buffer.everything(), Ending[ending], status, marks=marks)


def game_of(answers, last_reply, following):
    """Return a game that is right up to its last answer, and that answer's turn."""
    position, turns = Position(set_bridge="UUU"), []
    *earlier, last = ["", *answers.split(" ")] if answers else [""]
    for answer in earlier:
        due = position.after(answer, fell=answer == "D")
        rows = due.rows if position.is_move(answer) else [ERROR] * due.just_refused
        turns.append(Turn(position, answer, reply_of("/".join([*rows, *due.lines]))))
        position = turns[-1].due
    turn = Turn(position, last, last_reply)
    later = [Turn(turn.due, "3", reply_of(following))] if following else []
    return Game([*turns, turn, *later], "", []), turn


def cause(fault, answers, reply, code=("js", ""), said=(), errors="", **details):
    """`said` has the trace's marks, each as "word: text", at the snippet's `@0`."""
    clues = clues_in(*code)
    lines = clues.mark.stack or [SourceLine("A.js", 1)]
    marks = [
        mark
        if isinstance(mark, Mark)
        else Mark(mark.split(": ")[0], lines, mark.partition(": ")[2])
        for mark in said
    ]
    earlier = Trace(
        "",
        [Mark("draws", lines, "")] * details.get("drawn", 0)
        or [clues.refusal.answer_read or Mark("reads", lines, "")],
    )
    trace = Trace(errors, marks, earlier, details.get("identity", False))
    last = reply_of(reply, details.get("ending", "READ"), details.get("status"), marks)
    game, turn = game_of(answers, last, details.get("following"))
    if view := details.get("view"):
        other = read_facts("View.js", view, JavaScriptProject.syntax, 10)
        clues = clues._replace(code=Code([*clues.code.files.values(), other]))
    dialect = Dialect(Manifest(), PUBLISHED[0], False, False, True, 14, "play")
    words = vocabulary_in(dialect, details.get("awaits", False), {})
    clues = clues._replace(trace=trace, vocabulary=words)
    rule, symptom = fault.split()
    fault = Observation(RuleId(rule), Symptom[symptom.upper()], turn)
    finding = Finding(fault, game, trace)
    return (accident_behind(finding, clues) or cause_of(finding, clues)).cause.en


def row(fault, answers, reply, words, **details):
    return pytest.param(fault, answers, reply, words, details, id=words)


def crash(text, words, **details):
    said = [f"threw: {text}", *details.pop("said", [])]
    return row("greeting crashed", "", "", words, said=said, **CRASH, **details)


def refusal(answer, text, words, reply="", **details):
    said = [f"threw: {text}", *details.pop("said", [])]
    details |= {"said": said, "errors": text, **CRASH}
    return row("error-recovery crashed", answer, reply, words, **details)


def draws(*lines):
    return [Mark("draws", [SourceLine("A.js", line)], "") for line in lines]


RECURSION = "function read() {\nask(); @a0 @b0\nreturn read(); @b1\n}"
ROWS = [
    # These faults come at a good answer.
    row("greeting ended", "", "", f"ends before it prints '{GREETING}'", ending="EXIT"),
    row(
        "move ended",
        "3 U",
        "",
        "things to do before it prints the map",
        ending="LEFT_OPEN",
    ),
    row("quit ended", "3 D Q", "", "Have OutputView print the result", ending="EXIT"),
    row("move-question ended", "3", MOVE, "ends without reading", ending="EXIT"),
    row("move-question ended", "3 U", STEP, "does not come back to", ending="EXIT"),
    row("retry-question question", "3 D", f"{FALL}/{RETRY}/{MOVE}", "straight after"),
    row("move missing", "3 U U U", result(WON), "only under the result's heading"),
    row(
        "bridge-numbers wrong",
        "3 U",
        FALL,
        "takes no number from the exercise's generator",
        code=("js", "Math.random(); @0"),
    ),
    row("greeting missing", "", LENGTH, "leaves out the greeting"),
    row("greeting missing", "", LENGTH, "greets only after", following=GREETING),
    row(
        "move-question missing",
        "3",
        "",
        "reads without asking, or words",
        following=STEP,
    ),
    row("move-question missing", "3", "", "reads once more", following=MOVE),
    row("move-question silent", "3", "", "or is stuck", ending="SILENCE"),
    row("valid-length question", "3", LENGTH, "asks the same question again"),
    row("valid-length refused", "3", ERROR, "must accept 3 to 20, with both"),
    row("move refused", "3 U", ERROR, "it must accept U, D."),
    row("bridge-length result", "3 U", f"{STEP}/{HEADING}", "after 1 of 3 steps"),
    row(
        "bridge-length question", "3 U U U", f"{WON}/{MOVE}", "move after the last step"
    ),
    row("retry-question question", "3 D", f"{FALL}/{MOVE}", "At an X, stop the moves"),
    row("last-step-fall wrong", "3 U U D", "", "last move was an O too"),
    row("retry question", "3 D R", LENGTH, "starts the whole game again"),
    row("retry result", "3 D R", result(), "before the bridge is crossed"),
    row("quit question", "3 D Q", MOVE, "Leave the loop at Q"),
    row("quit question", "3 D Q", f"{result()}/{MOVE}", "question after the result"),
    row("move missing", "3 U", f"[U, D]/{MOVE}", "print a list as it is"),
    row("move missing", "3 U", MOVE, "prints no map after this move"),
    row("map unseen_fall", "3 U", f"{STEP}/{RETRY}", "marks the move O, and yet"),
    row("retry-reset wrong", "3 D R U", "", "Empty the map at R"),
    row("retry-reset drift", "3 D R U", "", "compare a move with another step"),
    row("same-bridge wrong", "3 D R D", "", "gives O in one attempt and X in another"),
    row("random-bridge missing", "3", "", "The same lane is safe at every step"),
    row("random-bridge fixed", "3", "", "the same bridge in every game"),
    row("bridge-numbers wrong", "3 U", FALL, "do not follow the numbers"),
    row("win unseen_fall", "3 U U U", RETRY, "retry after a crossing"),
    row("result-once result", "3 U", HEADING, "before the game is over"),
    row("result-map missing", "3 D Q", HEADING, "no map under the heading"),
    row("endless-output wrong", "3", "", "keeps printing", ending="FLOOD"),
    row("exit wrong", "3 D Q", result(), "Call Console.close()", ending="LEFT_OPEN"),
    row("exit wrong", "3 D Q", result(), "of library 2 leaves", said=["no close"]),
    row("exit wrong", "3 D Q", result(), "waits for input after the result"),
    row("exit wrong", "3 D Q", result(), "a timer or a thread", ending="HANG"),
    # These are in the text of a map or a result.
    row("one-safe-panel wrong", "3 D", FALL, "U and D both give X."),
    row("one-safe-panel missing", "3 U", STEP, "The move U never fell"),
    row("map wrong", "3 U", "[ 0 ]/[   ]", "Use a capital O and X"),
    row("map wrong", "3 U", "[O]/[ ]", "spaces or separators differ"),
    row("map wrong", "3 U", "[   ]/[ O ]", "A mark is in the wrong place"),
    row("map wrong", "3 U", "[ O ]", "The map has only one line"),
    row("map wrong", "3 U", "[ O ]/[ O ]", "shows 2 mark(s) after 1 move(s)"),
    row("result-map wrong", "3 D R U U U", result(), "the map of an earlier attempt"),
    row("result-text wrong", "3 D Q", result(outcome="false"), "has 'false' in place"),
    row("result-text wrong", "3 D Q", result(outcome=""), "lacks a line of the form"),
    row("outcome wrong", "3 D Q", result(outcome="성공"), "of this game is '실패'"),
    row("outcome wrong", "3 D R U U U", f"{WON}/{result(WON)}", "only after a retry"),
    row("result-once wrong", "3 D Q", result(), "gives the outcome twice"),
    row("result-once wrong", "3 D Q", f"{result()}/{result()}", "more than once"),
    row("attempts wrong", "3 D Q", result(attempts=0), "seems to start at 0"),
    row("attempts wrong", "3 D Q", result(attempts=2), "counts too many attempts"),
    row(
        "attempts wrong", "3 a D Q", result(attempts=2), "only after a bad answer. Val"
    ),
    row("attempts wrong", "3 D R D Q", result(), "add 1 to it in retry"),
    row(
        "attempts wrong",
        "3 D R D Q",
        result(),
        "neither makes a new BridgeGame",
        code=("js", "class A { retry() { this.n += 1; }\nend() { show(this.n); } } @0"),
    ),
    # These faults come at a bad answer, or after one.
    row("bad-length wrong", "21", MOVE, "Check both bounds"),
    row("bad-length wrong", "3.5", MOVE, "check that it is all digits"),
    row("bad-move wrong", "3 ", STEP, "accepts an empty line"),
    row("error-line missing", "a", f"길이를 숫자로 입력해주세요/{LENGTH}", "Put that"),
    row("bad-move wrong", "3 u", STEP, "lower case is a bad answer"),
    row("bad-move wrong", "3 |", STEP, "Inside a pattern's [ ]"),
    row("bad-command wrong", "3 D RR", MOVE, "is one of R, Q."),
    row("error-line wrong", "a", f"Error: {ERROR}", "something before [ERROR]"),
    row("error-line wrong", "a", "", "to standard error", errors=ERROR),
    row("error-line wrong", "a", "틀렸습니다.", "does not start with [ERROR]"),
    row("error-line wrong", "a", "undefined", "prints undefined in place of"),
    row("error-line missing", "a", LENGTH, "prints no message"),
    row("error-line wrong", "a", "For input string", "conversion's own message"),
    row("error-line wrong", "-", "For input string", "a sign alone"),
    row("error-line wrong", "99999999999", "For input string", "too large to become"),
    refusal(
        "a", "TypeError: no", "This answer makes the program throw (TypeError: no)"
    ),
    refusal(
        "a", "a.b.IllegalStateException: [ERROR]", "exception (IllegalStateException)."
    ),
    refusal(
        "a", "Error: [ERROR]", "(Error) from readLine's", said=["hint: in a callback"]
    ),
    row(
        "error-line wrong",
        "a",
        "no",
        "makes the program throw (TypeError: no)",
        said=["caught: TypeError: no"],
    ),
    refusal("a", "ValueError: invalid literal", "and then goes on", reply=ERROR),
    refusal("a a", "Error: [ERROR]", "survives only one bad answer"),
    refusal("99999999999", "OutOfMemoryError", "before it tests the range"),
    refusal("a 3", "Error: [ERROR]", "again. If a recursive call reads again, return"),
    refusal("a 3", "TypeError: no", "throws only after a bad answer (TypeError: no)"),
    row("error-recovery ended", "a", ERROR, "does not go back", ending="EXIT"),
    row("error-recovery question", "a", f"{ERROR}/{MOVE}", "without a new answer"),
    row("error-recovery refused", "a 3", ERROR, "refuses a good one too"),
    row(
        "error-recovery question", "a", ERROR, "its caller must return", said=["ran on"]
    ),
    row("error-state wrong", "a 3", MOVE, "Validate before changing any state"),
    # An accident comes before the fault in these.
    crash("Error: no", "An exception ended the program (Error: no)."),
    crash("", "save it as UTF-8", said=["hint: not utf-8"]),
    crash("", "random.py hides", said=["hint: hides a module: random.py"]),
    crash("", "`const { Console } = require(", said=["hint: no console"]),
    crash("", "no function to draw with", said=["hint: no generator"]),
    crash("", "Convert the length with int()", said=["hint: text for a number"]),
    crash("", "after Console.close()", errors="ERR_USE_AFTER_CLOSE"),
    crash("", "out of memory or of stack", errors="RecursionError"),
    crash(
        "ReferenceError: View is not defined",
        'write: `const View = require("./View.js");`',
        code=("js", "View.show(); @0"),
        view=VIEW,
    ),
    crash(
        "TypeError: View.show is not a function",
        "write: `module.exports = View;`",
        code=("js", 'const View = require("./View");\nView.show(); @0'),
        view=VIEW,
    ),
    crash(
        "TypeError: Cannot read property 'show' of undefined",
        'no braces: `const View = require("./View");`',
        code=("js", 'const { View } = require("./View");\nView.show(); @0'),
        view=f"{VIEW} module.exports = View;",
    ),
    crash(
        "TypeError: Cannot read properties of undefined (reading 'game')",
        "`(answer) => this.step(answer)`",
        code=("js", "class A { f() { read(this.step); }\nstep() { this.game; } } @0"),
    ),
    row("move ended", "3 U", "", "of its own making", said=["caught: TypeError: no"]),
    row("move silent", "3 U", "", "keeps adding to a list", ending="MEMORY"),
    row("move silent", "3 U", "", "keeps running", ending="HANG", said=["busy"]),
    row(
        "move-question wrong", "3", "", "Put await before the call", said=["unawaited"]
    ),
    refusal(
        "a",
        "Error: [ERROR]",
        "A call inside a try has no await",
        code=("js", "try {\nread(); @a0\n} catch {}"),
        awaits=True,
    ),
    row(
        "move-question ended", "3", MOVE, "Move what needs the answer", said=["ran on"]
    ),
    row(
        "move-question ended",
        "3",
        MOVE,
        "In place of the loop",
        said=["ran on"],
        code=("js", "while (a) read(); @0"),
    ),
    row(
        "move-question ended",
        "3",
        "",
        "Take a callback",
        code=("js", "function f() {\nconst a = read(); @0\nuse(a); }"),
    ),
    row(
        "move wrong",
        "3 U",
        "",
        "Write `a.equals(b)`",
        identity=True,
        code=("java", 'class A { boolean a = b == "U"; }'),
    ),
    row(
        "bridge-length wrong",
        "3",
        "",
        "draws 4 number(s) for 3",
        said=draws(1, 1, 1, 1),
    ),
    row("bridge-length wrong", "3", "", "from two calls", said=draws(1, 2, 1, 2)),
    row("same-bridge wrong", "3 U", STEP, "draws again during", said=draws(2), drawn=3),
]


@pytest.mark.parametrize(("fault", "answers", "reply", "words", "details"), ROWS)
def test_a_cause(fault, answers, reply, words, details):
    assert words in cause(fault, answers, reply, **details)


def test_every_cause_has_a_snippet():
    modules = iter_modules(diagnosis.__path__, f"{diagnosis.__name__}.")
    namespaces = [vars(import_module(module.name)) for module in modules]
    values = [value for namespace in namespaces for value in namespace.values()]
    tables = [value for value in values if isinstance(value, dict)]
    values += [value for table in tables for value in table.values()]
    records = [value for value in values if isinstance(value, Diagnosis)]
    causes = {record.cause.en for record in records if record.cause}
    given = [cause(*row.values[:3], **row.values[4]) for row in ROWS]
    patterns = [".*".join(map(re.escape, re.split(r"{\d?}", text))) for text in causes]
    unseen = [
        pattern
        for pattern in patterns
        if not any(re.fullmatch(pattern, text) for text in given)
    ]
    assert (len(causes) > 80, unseen) == (True, [])


@pytest.mark.parametrize("keyword", ["return", ""])
def test_a_recursive_read_that_returns_is_not_told_to(keyword):
    code = "js", RECURSION.replace("return", keyword)
    advice = cause("error-state wrong", "a 3", MOVE, code)
    assert ("return its result" in advice) == (not keyword)
