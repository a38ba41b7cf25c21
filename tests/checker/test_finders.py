"""Each finder points at the right line of a snippet, and says only what is true of it.

`snippets.py` says what `@0` and `@a0` mark.
"""

import re

import pytest
from snippets import clues_in

from bridge_crossing.check.diagnosis import awaiting, searches, traced
from bridge_crossing.check.diagnosis.pointers import pointers_of
from bridge_crossing.check.diagnosis.record import Diagnosis
from bridge_crossing.check.play.contract import Stage
from bridge_crossing.check.play.trace import Trace
from bridge_crossing.terminal.text import Text


def said(finder, *snippet, **settings):
    pointer = finder(clues_in(*snippet, **settings))
    return pointer and pointer.in_words.en


def likely(line, word):
    return f"A likely place is {line}, which has `{word}`."


COUNT = """class BridgeMaker { void make() {
int count = 0;
while (count < 3) { count++; } } }
class Game { int position = 0;
int round = 0;
void move() { position++; }
void retry() { round += 1; }
int round() { return round; }
void end() { new BridgeMaker().make();
print(round()); @0
} }"""
SEARCHES = [
    (
        searches.lanes,
        "js",
        'const UP = "U";\nfunction makeBridge() {\nreturn lane(); }\n'
        "function lane() {\nreturn draw() ? UP : DOWN; }",
        likely("A.js:5", "UP"),
    ),
    (
        searches.lanes,
        "py",
        'def make_bridge():\n """U"""\n #"U"\n return "DU"[draw()]',
        likely("A.py:4", "DU"),
    ),
    (searches.lanes, "kt", "fun makeBridge() =\nlistOf('D')", likely("A.kt:2", "D")),
    (
        searches.lanes,
        "js",
        'const L = {\nUP: "U" };\nfunction makeBridge() {\nconst { UP } = L;\n'
        "return [UP]; }",
        likely("A.js:5", "UP"),
    ),
    (searches.lanes, "js", 'function other() { return "U"; }', None),
    (
        searches.step_comparison,
        "java",
        "class A { boolean move(String a) {\nreturn isSafe(a); }\n"
        "boolean isSafe(String a) {\nreturn lanes.get(at).equals(a); } }",
        likely("A.java:4", "equals"),
    ),
    (
        searches.crossing,
        "java",
        "class A { int position = 0;\nvoid move() { position++; }\n"
        "boolean isOver() {\nreturn position == bridge.size(); }\n"
        "void play() { isOver(); } @0\n}",
        likely("A.java:4", "size"),
    ),
    (
        searches.small_mark,
        "js",
        'const FELL = "x";\nshow(FELL); @0',
        likely("A.js:1", "x"),
    ),
    (
        searches.count_growth,
        "js",
        "class A { #n = 1;\nf() { return ++this.#n; }\ng() { show(this.#n); } } @0",
        likely("A.js:2", "n"),
    ),
    (
        searches.separators,
        "java",
        'class A { static final String BAR =\n"|";\nvoid f() { g(BAR); } @0\n}',
        likely("A.java:2", "|"),
    ),
    (
        searches.range_test,
        "js",
        "function read(n) { @0\nif (n < 2 || n > 20) throw new Error(SIZE_ERROR);\n}",
        likely("A.js:2", "2"),
    ),
    (
        searches.range_test,
        "py",
        'MOST = 21\ndef read(n): @0\n print("3", "20")\n if n > MOST: raise E',
        likely("A.py:4", "MOST"),
    ),
    (
        searches.number_test,
        "js",
        "function read(input) { @0\nvalidate(input);\nstart(parseInt(input)); }\n"
        "function validate(a) {\nif (isNaN(a)) throw e; }",
        likely("A.js:5", "isNaN"),
    ),
    (
        searches.letter_test,
        "js",
        'function read(a) { @0\nask("위: U, 아래: D");\n'
        "/[R|Q]/.test(a);\n/[U|D]/.test(a) }",
        likely("A.js:4", "[U|D]"),
    ),
    (
        searches.retry,
        "js",
        "function retry() {}\nclass BridgeGame {\nretry() {} }\ngame.retry();",
        likely("A.js:3", "retry"),
    ),
    (searches.retry, "js", "class BridgeGame {\nretry() {} }", None),
    (searches.retry, "py", 'a = "R"\nif read() == a: pass', likely("A.py:2", "a")),
    (
        searches.count_start,
        "js",
        "class A { f() { this.a = { n: 0 }; }\ng() { this.a = { n: old.n + 1 }; }\n"
        "h() { show(this.a.n); } } @0",
        likely("A.js:1", "n"),
    ),
    (
        searches.deciding_test,
        "py",
        "def has_fallen(): pass\ndef play():\n show() @0\n if has_fallen(): pass",
        likely("A.py:1", "has_fallen"),
    ),
    (searches.count_start, "java", COUNT, likely("A.java:5", "round")),
    (searches.count_growth, "java", COUNT, likely("A.java:7", "round")),
    (searches.count_growth, "java", COUNT.replace("round += 1;", ""), None),
    (
        searches.count_growth,
        "py",
        "def show(n):\n print(n) @0\ndef main():\n tries = 1\n while a:\n"
        "  tries = tries + 1\n show(tries) @1",
        likely("A.py:6", "tries"),
    ),
    (
        searches.string_comparison,
        "java",
        "class A { void f(String lane, int n) { @0\nif (lane == null || n == 0) g();\n"
        'if (read() == "R") g();\nif (lanes.get(n) != lane) g(); } }',
        likely("A.java:4", "!="),
    ),
    (
        searches.early_use,
        "js",
        "function play() {\nconst size = read(); @0\nmake(size); }",
        likely("A.js:2", "size"),
    ),
    (
        searches.early_use,
        "js",
        "function play() { let size;\nread((a) => { @0\nsize = a;\n});\nmake(size); }",
        likely("A.js:2", "size"),
    ),
    (
        searches.early_use,
        "js",
        "function play() {\nread((a) => { @0\nconst size = a;\n});\nmake(size, a); }",
        None,
    ),
    (
        searches.early_use,
        "js",
        "async function play() {\nconst size = await read(); @0\nmake(size); }",
        None,
    ),
]
VIEW = """class OutputView { void show() {
print("최종 게임 결과"); @0
} }
class Game { void end() {
view.show(); @1
}
void play() { while (a) {
if (b) end(); @2
} } }"""
ASKING = """class InputView { String read() {
return Console.readLine(); @a0 @b0
}
int size() { try {
return check(read()); @a1 @b1
} catch (E e) {
size(); @b2
} return 0; } }
class Game { void main() { try {
view.size(); @a2 @b3
} catch (E e) {} } }"""
HELPED = """class InputView { String read() {
return Console.readLine(); @0
} }
class Game { <T> T retry(Supplier<T> supplier) { while (true) {
return supplier.get(); @1
} }
void play() { if (a)
retry(view::read); @2
} }"""
AWAITING = """async function read() {
return Console.readLineAsync(); @0
}
async function ask() { try {
return read(); @1
} catch {} }
async function play() {
check(await size(), ask()); @2
}"""
TRACED = [
    (traced.view_call, "java", HELPED, "The view was called at A.java:8."),
    (traced.decision, "java", HELPED, "The call at A.java:8 leads to this."),
    (
        traced.view_call,
        "java",
        HELPED.replace("supplier.get", "supplier.read"),
        "The view was called at A.java:5.",
    ),
    (
        awaiting.unawaited_call,
        "js",
        AWAITING,
        "At A.js:8, the call of `ask` has no await.",
    ),
    (awaiting.unawaited_call, "js", AWAITING.replace(", ask", ", await ask"), None),
    (
        awaiting.unawaited_call_in_a_try,
        "js",
        AWAITING,
        "At A.js:5, the call of `read` has no await.",
    ),
    (
        traced.guard,
        "py",
        "class View:\n def show(a):\n  if a:\n   print(1) @0",
        "The test at A.py:3 chooses this.",
    ),
    (traced.loop, "py", "a = [draw() for _ in b] @0", "The loop is at A.py:1."),
    (traced.caller, "java", VIEW, "That code was called at A.java:5."),
    (traced.view_call, "java", VIEW, "The view was called at A.java:5."),
    (traced.view_call, "java", VIEW.replace("OutputView", "B"), None),
    (traced.decision, "java", VIEW, "The call at A.java:8 leads to this."),
    (traced.loop, "java", VIEW, "The loop is at A.java:7."),
    (traced.loop, "py", "while a:\n b()\nprint() @0", None),
    (traced.bad_answer_read, "java", ASKING, "The bad answer was read at A.java:5."),
    (traced.second_read, "java", ASKING, "The call at A.java:7 reads again."),
    (traced.second_read, "py", "while a:\n input() @a0 @b0", None),
    (traced.bad_answer_caller, "java", ASKING, "The view was called at A.java:10."),
]


@pytest.mark.parametrize(("finder", "suffix", "snippet", "sentence"), SEARCHES + TRACED)
def test_a_finder(finder, suffix, snippet, sentence):
    assert said(finder, suffix, snippet) == sentence


SEEN = {
    "threw": "The exception was thrown at A.py:2.",
    "caught": "The exception was thrown at A.py:2.",
    "hint": "The trouble shows at A.py:2.",
    "ran on": "The program does not wait at A.py:2.",
    "busy": "The program keeps running at A.py:2.",
    "prints": "This was printed at A.py:3.",
    "reads": "The program reads at A.py:3.",
    "draws": "The call at A.py:3 leads to a draw.",
}
LAST_PRINTED = "The program last printed at A.py:3."
ANOTHER = "Another is A.java:5, which has `round`."
ONE_RESULT = "The call at A.py:3 leads to one result."
HELPER = "def helper(a):\n return call(a) @0\nhelper(1) @1"


@pytest.mark.parametrize("word", SEEN)
def test_a_mark_passes_over_a_helper_unless_the_trouble_is_in_it(word):
    assert said(traced.as_seen, "py", HELPER, word=word) == SEEN[word]


def test_with_no_line_found_the_last_line_seen_is_given():
    clues = clues_in("py", HELPER)
    clues = clues._replace(trace=Trace("", [clues.mark]))
    (pointer,) = pointers_of(Diagnosis(None, [searches.retry]), clues)
    assert pointer.in_words.en == LAST_PRINTED


def test_every_sentence_about_a_line_is_tested():
    tested = [row[-1] for row in SEARCHES + TRACED]
    tested += [*SEEN.values(), LAST_PRINTED, ANOTHER, ONE_RESULT]
    forms = {
        re.sub(r"A\.\w+:\d+|(?<=`).+(?=`)", "{}", sentence)
        for sentence in tested
        if sentence
    }
    values = [*vars(traced).values(), *vars(searches).values()]
    values += vars(awaiting).values()
    values += traced.SENTENCES.values()
    assert {value.en for value in values if isinstance(value, Text)} == forms


def test_wrong_words_are_found_in_their_constant_and_not_in_a_comment():
    snippet = '#총 시도 횟수\nCOUNT = "총 시도 횟수 :"\nprint(COUNT, 1) @0'
    sentence = said(searches.wording, "py", snippet, text="총 시도 횟수 : 1")
    assert sentence == likely("A.py:2", "총 시도 횟수")


def test_a_retry_answer_is_tested_by_its_own_letters():
    snippet = 'def read(a): @0\n a in "UD"\n a in "RQ"'
    sentence = said(searches.letter_test, "py", snippet, stage=Stage.COMMAND)
    assert sentence == likely("A.py:3", "RQ")


def test_a_second_guess_has_a_sentence_of_its_own():
    diagnosis = Diagnosis(None, [searches.count_growth, searches.count_start])
    _, second = pointers_of(diagnosis, clues_in("java", COUNT))
    assert second.in_words.en == ANOTHER


def test_two_lines_of_one_quote_are_given_once():
    finders = [traced.as_seen, traced.view_call, traced.decision]
    clues = clues_in("java", VIEW)
    pointers = pointers_of(Diagnosis(None, finders), clues)
    assert [pointer.line.number for pointer in pointers] == [2, 8]


def test_a_second_result_is_traced_to_a_call_that_the_other_lacks():
    clues = clues_in("py", HELPER, text="최종 게임 결과")
    other = clues.mark._replace(stack=clues.mark.stack[:1])
    pointer = traced.result_calls(clues._replace(trace=Trace("", [clues.mark, other])))
    assert pointer.in_words.en == ONE_RESULT


def test_quoted_words_are_whole():
    text = "길이는 반드시 숫자여야 합니다"
    sentence = said(searches.wording, "py", f'print("{text}") @0', text=text)
    assert sentence == likely("A.py:1", "길이는 반드시 숫자여야")
