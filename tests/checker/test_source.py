"""The design rules, and how each is counted."""

import os
import shutil

import pytest
from folders import project, read, source_file, write
from running import ROOT, call, posix_only


def statements(count, text="a();"):
    return f"    {text}\n" * count


def lines_of(places, name):
    return [place["line"] for place in places if place["file"].endswith(name)]


# `<<fail` and `<<note` mark the lines that the rule must report, and no others.
CASES = [
    (
        "game-without-views",
        "game.py",
        "class BridgeGame:\n def move(self, direction): return direction == 'U'\n"
        " def f(self): return size, g(view=1), [view for view in a]\n"
        " def g(self): view = 1; return view\n"
        " def h(self): view.read() #<<fail\n def view(self): return twice\n"
        "direction = InputView().read_moving()\nsize = InputView.read_size()\n"
        "view = InputView()\ntwice = InputView()\ntwice = twice.read()\n",
    ),
    (
        "game-without-views",
        "local.py",  # Only outside any function does a variable take a view's name.
        "class BridgeGame:\n def f(self):\n"
        "  keys = InputView() #<<fail\n  keys.read()\n",
    ),
    (
        "game-without-views",
        "game.js",
        'const out = require("./OutputView"), size = new InputView().read();\n'
        "class BridgeGame { f(out) { return [out, size]; }\n"
        "g() { { const out = 1; h(out); }\nout.print(); //<<fail\n"
        "return { out: 1 }; } }",
    ),
    (
        "game-without-views",
        "Game.kt",
        "val view = InputView()\nval size = InputView().read()\n"
        "class BridgeGame(val size: Int) {\nfun f(view: Int) = g(view, size)\n"
        "fun g() = h(view = 1)\nfun h() = view.read() //<<fail\n}\n",
    ),
    (
        "game-without-views",
        "BridgeGame.java",
        "import static view.OutputView.map;\n"
        "class BridgeGame { int f(int map) { return map; }\n"
        "int g() { return map; } } //<<fail",
    ),
    (
        "input-in-input-view",
        "a.py",
        "def f(input):\n for letter in input: input()\n"
        "def g():\n return input() #<<fail\n"
        "class InputView:\n def f(self): return input()\n"
        "answer = InputView().f()\nfor letter in answer: pass\n",
    ),
    (
        "input-in-input-view",
        "A.kt",
        "fun f(readln: () -> String) = readln()\n"
        "fun g() {\nval readLine = readLine() //<<fail\n}\n",
    ),
    (
        "no-exit",
        "a.js",
        "function f(process) { process.exit(); }\nprocess.exit(); //<<fail",
    ),
    (
        "library-use",
        "a.js",
        "[].map((console) => console.log(1));\nconsole.log(1); //<<fail",
    ),
    (
        "no-exit",
        "A.java",
        "class A { void f() {\nRuntime.getRuntime().exit(0); //<<fail\n"
        "Runtime now = Runtime.getRuntime();\nnow.halt(1); //<<fail\n} }",
    ),
    (
        "no-exit",
        "a.js",
        'const { exit: end } = require("node:process");\nend(); //<<fail\n'
        'import { exit } from "node:process";\nexit(); //<<fail\n'
        'require("process").exit(); //<<fail\nthis.exit();',
    ),
    (
        "game-without-views",
        "BridgeGame.js",
        "class BridgeGame { f() {\ng(ERROR.INPUT_VIEW, INPUT_VIEW.size);\n"
        "g(ERROR.inputView.size, Messages.outputView.trim());\n"
        "App.outputView.printMap(); //<<fail\n} }\nclass OutputView { printMap() {} }",
    ),
    (
        "exceptions",
        "A.java",
        "class A { void f() throws Exception {\ntry { E.valueOf(a); }\n"
        "catch (A | java.lang.Throwable e) { Exception f; } //<<fail\n"
        "catch (final Exception e) {} //<<fail\ncatch (RuntimeException e) {} } }",
    ),
    (
        "exceptions",
        "A.kt",
        "fun f() {\ntry { require(a) }\ncatch (e: Exception) {} //<<fail\n}\n",
    ),
    (
        "exceptions",
        "A.java",
        "class Exception extends IllegalArgumentException {}\n"
        "class A { void f() { try { g(new Exception()); } catch (Exception e) {} } }",
    ),
    (
        "exceptions",
        "A.java",
        "class A { int f() throws IllegalArgumentException { //<<fail\n"
        "if (a) throw new IllegalStateException(String.valueOf(a));\n"
        "return Integer.parseInt(a); } }",
    ),
    (
        "exceptions",
        "A.java",
        "class A { void f() { a.orElseThrow(IllegalArgumentException::new); } }",
    ),
    (
        "exceptions",
        "A.kt",
        "fun f() = try { a.toInt() } catch (e: NumberFormatException) { 0 }\n",
    ),
    (
        "exceptions",
        "A.java",
        "class Bad extends IllegalArgumentException { //<<fail\n"
        "Bad(String a) { super(a); } }\n"
        "class A { void f() { try { g(); } catch (Bad e) {} } }",
    ),
    (
        "exceptions",
        "A.kt",
        "class BadException(a: String) : IllegalArgumentException(a) //<<fail\n",
    ),
    (
        "exceptions",
        "A.java",
        "class Bad extends IllegalArgumentException {}\n"
        "class Worse extends Bad { static Worse of() { return new Worse(); } }\n"
        "class A { void f() { a.orElseThrow(Worse::of); } }",
    ),
    ("exceptions", "a.js", "try { new Error('throw'); } catch (e) {} //<<fail"),
    (
        "function-length",
        "A.java",
        f"class A {{\n@Override\nvoid f() {{ //<<fail\n{statements(9)}\n// why\n}}\n"
        f"void g() {{ //<<note\n{statements(10)}}}\n"
        f"@Override\nvoid h() {{\n{statements(8)}}}\n"
        f"A() //<<fail\n{{\n{statements(11)}}}\n"
        f"Runnable r = () -> {{ //<<note\n{statements(11)}}};\n}}",
    ),
    (
        "function-length",
        "A.kt",
        f"fun f() {{ //<<fail\n{statements(11)}}}\n"
        f"fun g() = when {{ //<<note\n{statements(10, 'a -> 1')}}}\n"
        f"fun h() = //<<fail\n a\n{statements(10, '.b()')}",
    ),
    (
        "function-length",
        "a.js",
        f"const f = () => {{ //<<fail\n{statements(11)}}};\n"
        f"const o = {{ g() {{ //<<note\n{statements(9)}}} }};\n",
    ),
    (
        "function-length",
        "a.py",
        f"def f(): #<<fail\n{statements(11, 'a()')}\n"
        f"def g(): #<<note\n{statements(10, 'a()')}\n"
        f"@cache\ndef h():\n{statements(9, 'a()')}    # after\n",
    ),
    (
        "parameters",
        "A.java",
        "class A {\nA(int a, int b, int c, int... d) {} //<<fail\n"
        "void f(A this, Map<K, V> a, /* x, */ int b, int c) {}\n}\n"
        "record R(int a, int b, int c, int d) {} //<<note\n",
    ),
    (
        "parameters",
        "A.kt",
        "class A(val a: A, val b: A, val c: A, val d: A) { //<<note\n"
        "constructor(a: A, b: A, c: A, d: B) : this(a, b, c, a) {} //<<fail\n"
        "fun f(a: Int = 1, b: Int = g(1, 2), vararg c: Int) {}\n}\n",
    ),
    (
        "parameters",
        "a.js",
        "function f({ a, b, c, d }, e = 1, ...g) {}\n"
        "const h = (a, b, c, d) => 1; //<<fail",
    ),
    (
        "parameters",
        "a.py",
        "class A:\n def f(self, a, /, b, *, c=1): pass\n"
        " def g(self, a, b, *c, **d): pass #<<fail\n",
    ),
    (
        "depth",
        "A.java",
        "class A { void f() {\nwhile (a) { if (b) {} else if (c) {} else if (d) {} }\n"
        "try { } catch (E e) { if (a) { g(() -> { if (b) { if (c) {} } }); } }\n"
        "for (;;) try {\nif (a) {} //<<fail\nelse if (b) {}\n} finally {}\n"
        "if (a) {} else { if (b) {\nswitch (c) {} //<<fail\n} }\n} }",
    ),
    (
        "depth",
        "A.kt",
        "fun f() {\nwhile (a) {\nif (b) g() else if (c) l.map { if (d) g() }\n"
        "if (b) {\nwhen (c) { //<<fail\n1 -> g()\n}\n"
        "val x = if (c) 1 else 2 //<<note\n}\n}\n}\n",
    ),
    (
        "depth",
        "a.js",
        "for (a of b) { if (c) {} else if (d) {\ndo {} while (e); //<<fail\n"
        "g(() => { if (a) {} }); } }",
    ),
    (
        "depth",
        "a.py",
        "def f():\n while a:\n  if b: pass\n  elif c:\n   for d in e: pass #<<fail\n"
        " with a:\n  if b:\n   if c: pass #<<note\n",
    ),
    (
        "no-else",
        "A.java",
        'class A { void f() { // else\ng("else switch");\nif (a) {}\nelse {} //<<fail\n'
        "switch (a) {} //<<fail\n} }",
    ),
    (
        "no-else",
        "A.kt",
        "fun f() {\nif (a) b() else c() //<<note\nwhen (a) {\nelse -> b()\n}\n}\n",
    ),
    ("no-else", "a.js", "if (a) {} else {} //<<note\nswitch (a) {}"),
    (
        "no-else",
        "a.py",
        "for a in b: pass\nelse: pass #<<note\nif a: pass\nelif b: pass #<<note\n"
        "match a: #<<note\n case 1: pass\nmatch = re.match(a)\nx = a if b else c\n"
        "try: pass\nexcept E: pass\nelse: pass #<<note\n",
    ),
    ("no-ternary", "A.java", "class A { List<?> a;\nint b = c ? 1 : 2; //<<fail\n}"),
    ("no-ternary", "a.py", "a = [b for b in c if d]\ne = 1 if f else 2 #<<note\n"),
    (
        "no-exit",
        "A.java",
        "import static java.lang.System.exit;\nclass A { void f() {\n"
        'g("System.exit(0)"); game.exit();\n'
        "System.exit(0); //<<fail\nexit(1); //<<fail\n} }",
    ),
    (
        "no-exit",
        "A.kt",
        "import kotlin.system.exitProcess\nfun f() {\nexitProcess(0) //<<fail\n}\n",
    ),
    ("no-exit", "a.js", "// process.exit()\nthis.exit();\nprocess.exit(); //<<fail"),
    (
        "game-without-views",
        "BridgeGame.java",
        "import static view.OutputView.printMap;\n/** No InputView. */\n"
        "class BridgeGame {\nInputView in; //<<fail\nvoid f() {\nprintMap(); //<<fail\n"
        "toOutputView(); } }\nclass Other { OutputView out; }",
    ),
    (
        "game-without-views",
        "BridgeGame.kt",
        "import view.InputView //<<note\nclass BridgeGame {\n}\n",
    ),
    (
        "game-without-views",
        "BridgeGame.js",
        'const Out = require("./OutputView");\n'
        'const { readMoving: read } = require("../view/InputView.js");\n'
        "class BridgeGame { f() {\nOut.printMap(); //<<fail\nread(); //<<fail\n"
        "this.#outputView.printMap(); //<<fail\nthis.read(); } }",
    ),
    (
        "game-without-views",
        "game.py",
        "from views import OutputView as Out\nclass BridgeGame:\n def f(self):\n"
        "  Out().print_map() #<<fail\ndef main():\n BridgeGame(); Out()\n",
    ),
    (
        "input-in-input-view",
        "A.java",
        "import static camp.nextstep.edu.missionutils.Console.*;\n"
        "class A { void f() {\nreadLine(); //<<fail\ng(Console::readLine); //<<fail\n"
        "view.readLine(); } }\nclass InputView { void f() { Console.readLine(); } }\n"
        "class Keys implements InputView { void f() { Console.readLine(); } }",
    ),
    (
        "input-in-input-view",
        "A.kt",
        "import camp.nextstep.edu.missionutils.Console as C\n"
        "fun f() {\nC.readLine() //<<fail\nreadln() //<<fail\n}\n",
    ),
    (
        "input-in-input-view",
        "a.js",
        'import { Console as C } from "@woowacourse/mission-utils";\n'
        "const { readLine } = C;\nreadLine('', f); //<<fail\n"
        "MissionUtils.Console.readLineAsync(''); //<<fail\n"
        "const InputView = { f() { C.readLine('', f); } };",
    ),
    (
        "input-in-input-view",
        "a.py",
        "class InputView:\n def f(self): input()\n"
        "def g(input_view):\n input() #<<fail\n"
        " sys.stdin.readline() #<<fail\n for line in sys.stdin: pass #<<fail\n"
        " sys.stdin.isatty(); self.input()\n",
    ),
    (
        "library-use",
        "A.java",
        "class A { void f() {\nnew Scanner(System.in).nextLine(); //<<fail\n"
        "new Random().nextInt(2); //<<fail\nMath.random(); //<<fail\n"
        "Randoms.pickNumberInRange(0, 1); //<<fail\nSystem.out.println(); } }\n"
        "class BridgeRandomNumberGenerator {"
        " int f() { Randoms.pickNumberInRange(0, 1); } }",
    ),
    (
        "library-use",
        "A.java",
        "class A { Scanner idle = new Scanner(System.in); Random unused; }",
    ),
    (
        "library-use",
        "A.kt",
        "fun f() {\nreadLine() //<<fail\n(0..1).random() //<<fail\n"
        "Console.readLine()\n}\n",
    ),
    (
        "library-use",
        "A.kt",
        "import camp.nextstep.edu.missionutils.Console.readLine\n"
        "fun f() = readLine()\n",
    ),
    (
        "library-use",
        "a.js",
        "console.log(1); //<<fail\nConsole.print('console.log');\n"
        "createInterface({ input: process.stdin }).question(); //<<fail",
    ),
]


@pytest.mark.parametrize(
    ("rule", "name", "code"), CASES, ids=[f"{c[0]} {c[1]}" for c in CASES]
)
def test_a_rule_reports_the_marked_lines(rule, name, code, tmp_path):
    report = read(source_file(tmp_path, name, code))
    notes = [note for note in report.data["notes"] if note["id"] == rule]
    found = {
        "fail": lines_of(report.rules[rule].get("places", []), name),
        "note": [line for note in notes for line in lines_of(note["places"], name)],
    }
    numbered = list(enumerate(code.splitlines(), start=1))
    assert report.error is None
    assert found == {m: [n for n, line in numbered if f"<<{m}" in line] for m in found}


@pytest.mark.parametrize(
    ("rule", "code", "words"),
    [
        (
            "exceptions",
            "try { g() } catch (e: java.lang.Exception) {}",
            "catches Exception.",
        ),
        ("no-exit", "kotlin.system.exitProcess(0)", "calls exitProcess."),
        ("library-use", "java.util.Random().nextInt(2)", "with Random."),
    ],
)
def test_a_name_is_not_quoted_with_half_its_package(rule, code, words, tmp_path):
    report = read(source_file(tmp_path, "A.kt", f"\nfun f() {{\n{code}\n}}\n"))
    assert words in report.rules[rule]["places"][-1]["message"]


SHARED = ["function-length", "parameters", "depth", "no-else"]
VIEWS = ["game-without-views", "input-in-input-view"]
TEMPLATED = ["no-exit", *VIEWS, "library-use", "supplied-parts", "exceptions"]


@pytest.mark.parametrize(
    ("language", "rules"),
    [
        ("java", [*SHARED, "no-ternary", *TEMPLATED]),
        ("kotlin", [*SHARED, *TEMPLATED]),
        ("javascript", [*SHARED, *TEMPLATED]),
    ],
)
def test_each_language_has_its_own_rules(language, rules, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert read(project(tmp_path, language), "--strict").having("passed") == rules


def test_the_game_keeps_the_rules(tmp_path):
    but_the_checker = shutil.ignore_patterns("check*")
    shutil.copytree(ROOT / "src", tmp_path / "src", ignore=but_the_checker)
    report = read(tmp_path, "--strict")
    assert report.having("passed") == [*SHARED, "no-ternary", *VIEWS]


@pytest.mark.parametrize(
    ("language", "change", "place", "words"),
    [
        ("java", ("void retry", "void again"), "BridgeGame.java:5", "no method retry"),
        ("java", ("class InputView", "class Keys"), "InputView.java:1", "is not there"),
        ("java", ("(int size)", "(int size, int x)"), "BridgeMaker.java:13", "2 param"),
        (
            "kotlin",
            ("package bridge", "package game"),
            "Application.kt:1",
            "package line",
        ),
        (
            "javascript",
            ("printMap(game) {", "draw(game) {"),
            "OutputView.js:11",
            "printMap",
        ),
        ("javascript", ("(size, draw)", "(size)"), "BridgeMaker.js:2", "1 param"),
        (
            "java",
            ("Generator numbers;", "Generator numbers, a; static int b;"),
            "BridgeMaker.java:7",
            "2 instance",
        ),
        (
            "kotlin",
            ("    fun makeBridge", "val a = 1\nval b get() = 2\nfun makeBridge"),
            "Bridge.kt:14",
            "2 instance",
        ),
        (
            "javascript",
            ("  makeBridge:", "  a: [], b() {}, makeBridge:"),
            "BridgeMaker.js:2",
            "1 instance",
        ),
    ],
)
def test_a_supplied_part_is_changed(language, change, place, words, tmp_path):
    report = read(project(tmp_path, language, change))
    assert report.having("failed") == ["supplied-parts"]
    assert report.places("supplied-parts")[0].endswith(f"/{place}")
    assert words in report.rules["supplied-parts"]["places"][0]["message"]


@pytest.mark.parametrize(
    ("name", "failed"), [("InputView", []), ("BridgeMaker", ["supplied-parts"])]
)
def test_only_some_parts_may_move(name, failed, tmp_path):
    folder = project(tmp_path, "javascript")
    (folder / "src/lib").mkdir()
    (folder / f"src/{name}.js").rename(folder / f"src/lib/{name}.js")
    assert read(folder).having("failed") == failed


WIDE = (
    "class 다리 {\n\t// 한글 주석\n\tvoid 이동(int 가, int 나, int 다, int 라) {}\n}\n"
)


@pytest.mark.parametrize(
    "data",
    [
        WIDE.encode(),
        WIDE.replace("\n", "\r\n").encode("cp949"),
        WIDE.replace("\n", "\r").encode("utf-8-sig"),
        WIDE.encode("utf-16"),
        WIDE.encode() + b"// caf\xe9",
    ],
    ids=["plain", "cp949 and CRLF", "a mark and CR", "UTF-16", "a stray byte"],
)
def test_source_as_people_save_it(data, tmp_path):
    report = read(write(tmp_path, {"src/main/java/다리.java": data}))
    assert report.rules["parameters"]["places"] == [
        {
            "file": "src/main/java/다리.java",
            "line": 3,
            "message": "이동: This takes 4 parameters, and the limit is 3."
            " Put those that go together in one object.",
        }
    ]


def test_a_file_that_does_not_parse_passes_no_rule(tmp_path):
    report = read(project(tmp_path, "java", ("attempts++;", "attempts++")))
    assert (report.verdict, report.error["id"]) == ("error", "unparsed")
    assert "src/main/java/bridge/BridgeGame.java:20" in report.error["message"]
    assert report.having("not_checked") == list(report.rules)


BAD = "def f(a, b, c, d): pass\n"


@posix_only
def test_what_is_not_read(tmp_path):
    skipped = ["tests/a.py", "test_a.py", "build/a.py", "node_modules/a.py", "my/a.py"]
    files = dict.fromkeys([*skipped, ".hidden/a.py", "../outside/a.py", "read.py"], BAD)
    (folder := tmp_path / "game").mkdir()
    write(folder, files | {"my/pyvenv.cfg": ""})
    (folder / "link").symlink_to(tmp_path / "outside")
    (folder / "link.py").symlink_to(tmp_path / "outside/a.py")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.py")
    assert read(folder).places("parameters") == ["read.py:1"]


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({"a.py": "#" * (1024 * 1024 + 1)}, "a.py is over 1 MiB"),
        ({f"{n}.py": "#" * 1_000_000 for n in range(9)}, "over 8 MiB of source"),
        ({"a.py": "\na = 1" + " + 1" * 2000}, "a.py:2 has an expression or blocks"),
        ({f"{number}.py": "" for number in range(2001)}, "over 2,000 source files"),
    ],
    ids=["size", "size in all", "nesting", "files"],
)
def test_a_refusal_names_the_one_limit_that_was_passed(files, limit, tmp_path):
    error = read(write(tmp_path, files)).error
    assert (error["id"], error["message"].count("over ")) == ("too-large", 1)
    assert limit in error["message"]


def test_a_folder_with_too_many_entries_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge_crossing.check.project.files._MOST_ENTRIES", 2)
    error = read(write(tmp_path, dict.fromkeys(["a.py", "b", "c"], ""))).error
    assert (error["id"], "over 20,000 entries" in error["message"]) == (
        "too-large",
        True,
    )


def test_the_whole_report_gives_the_places_of_a_note(tmp_path):
    write(tmp_path, {"a.py": "a = 1 if b else 2\n"})
    assert (
        "  - The code must not use a conditional expression.\n"
        "    a.py:1: (outside any function): This line uses a conditional expression."
    ) in call("check", "--lang=en", "--only=source", str(tmp_path)).out


def test_a_note_fails_under_strict(tmp_path):
    write(tmp_path, {"a.py": "a = 1 if b else 2\n"})
    assert (read(tmp_path).verdict, read(tmp_path).notes) == ("pass", ["no-ternary"])
    assert read(tmp_path, "--strict").having("failed") == ["no-ternary"]


def test_a_long_list_is_cut_on_screen_and_whole_in_json(tmp_path):
    write(tmp_path, {"a.py": BAD * 11})
    out = call("check", "--lang=en", "--only=source", str(tmp_path)).out
    assert (
        "  a.py:8: f: This takes 4 parameters, and the limit is 3."
        " Put those that go together in one object.\n"
        "  ... and 3 more (--json has all)\n"
    ) in out
    assert len(read(tmp_path).places("parameters")) == 11


def test_the_next_step_counts_the_other_places_and_claims_no_milestone(tmp_path):
    assert read(write(tmp_path, {"a.py": BAD * 3})).data["next"]["message"] == (
        "a.py:1: f: This takes 4 parameters, and the limit is 3. Put those that go"
        " together in one object. This rule is broken in 2 more place(s)."
        " (parameters)"
    )
