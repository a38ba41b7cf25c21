"""A design rule follows a name to its meaning, and a Python import to its file."""

import pytest
from checking import check_one_game
from folders import needs, project, read, source_file, write
from modules import IMPORT, MODULES

READ, LIBRARY, EXIT = "input-in-input-view", "library-use", "no-exit"
VIEWS = "game-without-views"
UTILS = 'const Utils = require("@woowacourse/mission-utils");'
STATIC = "import static camp.nextstep.edu.missionutils.Console.readLine;"
KOTLIN_READ = "import camp.nextstep.edu.missionutils.Console.readLine\n"
OUTPUT = 'require("./OutputView");'


def java(rule, body, head=""):
    return rule, "BridgeGame.java", f"{head} class BridgeGame {{ {body} }}"


def javascript(rule, body, head=""):
    return rule, "BridgeGame.js", f"{head} class BridgeGame {{ {body} }}"


def kotlin(rule, body, head=""):
    return rule, "BridgeGame.kt", f"{head}\nclass BridgeGame {{\n{body}\n}}\n"


def python(rule, body, head="", foot=""):
    return rule, "a.py", f"{head}\nclass BridgeGame:\n def f(self):\n  {body}\n{foot}"


BREAKING = [
    java(READ, "void f() { String readLine = readLine().trim(); }", STATIC),
    java(READ, "void f() { int readLine = Integer.parseInt(readLine()); }", STATIC),
    java(READ, 'void f() { String readLine = ""; g(readLine()); }', STATIC),
    java(LIBRARY, "int f() { Random random = new Random(); return random.nextInt(); }"),
    java(LIBRARY, "void f() { double random = Math.random(); }"),
    java(LIBRARY, "Scanner in = new Scanner(System.in); void f() { in.nextLine(); }"),
    java(EXIT, "void f() { Runtime runtime = Runtime.getRuntime(); runtime.exit(0); }"),
    java(VIEWS, "OutputView view = new OutputView();"),
    java(VIEWS, "void f(OutputView out) {}"),
    javascript(READ, "f() { const { Console } = Utils; Console.readLine(); }", UTILS),
    javascript(READ, "f() { const { readLine } = Utils.Console; readLine(); }", UTILS),
    javascript(READ, "f() { readLine(); }", "const { readLine, a } = Utils.Console;"),
    javascript(READ, "f() { io.readLine(); }", "const a = 1, io = Utils.Console;"),
    javascript(READ, 'f() { const { Console } = require("a"); Console.readLine(); }'),
    javascript(EXIT, "f() { process.exit(); }", 'const process = require("process");'),
    javascript(EXIT, "f() { exit(); }", 'const { exit } = require("node:process");'),
    javascript(EXIT, "process() {} f() { process.exit(); }"),
    javascript(EXIT, "f() { const { exit } = process; exit(); }"),
    javascript(
        LIBRARY, "f() { console.log(); }", 'const console = require("console");'
    ),
    javascript(LIBRARY, "f() { const { log } = console; log(); }"),
    javascript(LIBRARY, "f() { random(); }", "const { floor, random } = Math;"),
    javascript(
        LIBRARY,
        "f() { createInterface({ input }).question(); }",
        'const { stdin: input } = require("process");',
    ),
    javascript(VIEWS, f"f() {{ const View = {OUTPUT} View.printMap(); }}"),
    javascript(
        VIEWS, "f() { const a = printMap; }", f"const {{ printMap }} = {OUTPUT}"
    ),
    javascript(VIEWS, "f() { printMap(); }", "const { printMap, a } = OutputView;"),
    javascript(VIEWS, "f() { view.printMap(); }", f"let view = {OUTPUT}"),
    javascript(VIEWS, "f(outputView) { outputView.printMap(); }"),
    javascript(
        VIEWS, "f() { this.a = { OutputView }; }", f"const OutputView = {OUTPUT}"
    ),
    kotlin(LIBRARY, "fun f() {\nval input = readln()\n}"),
    kotlin(LIBRARY, "fun f() {\nval readLine: String = readLine()!!\n}"),
    kotlin(LIBRARY, "fun f() = Random.nextInt(2)", "import kotlin.random.Random"),
    kotlin(LIBRARY, "fun f() {\nval random = (0..1).random()\n}"),
    kotlin(READ, "fun f() {\nval readLine = readLine()\n}", KOTLIN_READ),
    kotlin(VIEWS, "fun f() = view.printMap()", "private val view = OutputView"),
    kotlin(VIEWS, "fun f() = a.printMap()", "val a: OutputView = OutputView"),
    python(READ, "input()", "import sys\ninput = sys.stdin.readline"),
    python(READ, "input = sys.stdin.readline; input()"),
    python(READ, "input()", "input = lambda: sys.stdin.readline()"),
    python(READ, "pass", foot=" def input(self): return input()"),
    python(READ, "stdin.readline()", "from sys import stdin"),
    python(READ, "import sys; sys.stdin.readline()"),
    python(VIEWS, "view.show()", "view: OutputView = OutputView()"),
    python(VIEWS, "view.show()", foot="if __name__:\n view = OutputView()"),
    python(VIEWS, "view.show()", "view = None\nview = OutputView()"),
    python(VIEWS, "a.show()", "import OutputView as a"),
    python(VIEWS, "show()", "from OutputView import show"),
    python(VIEWS, "from views import OutputView as V; V.show()"),
]
KEEPING = [
    java(EXIT, "boolean exit; void exit() { exit = true; } void f() { exit(); }"),
    javascript(EXIT, "process(exit) { exit(); } f() { this.process(() => 1); }"),
    javascript(READ, "f(readLine) { readLine(); }"),
    javascript(LIBRARY, "f() { console.log(); }", "const console = Utils.Console;"),
    javascript(VIEWS, "f(view) { const preview = view; return { view, review: 1 }; }"),
    kotlin(LIBRARY, "fun f() {\nval readLine = readLine()\n}", KOTLIN_READ),
    kotlin(
        LIBRARY, 'fun f(readLine: () -> A) = readLine()\nval a = f(readLine = { "" })'
    ),
    python(READ, "pass", foot="def g(input): return input.strip()"),
    python(VIEWS, "return size", foot="size = InputView.read_bridge_size()"),
]


@pytest.mark.parametrize(("rule", "name", "code"), BREAKING + KEEPING)
def test_a_name_has_its_meaning(rule, name, code, tmp_path):
    status = "failed" if (rule, name, code) in BREAKING else "passed"
    assert read(source_file(tmp_path, name, code)).rules[rule]["status"] == status


WIDE = "def f(a, b, c, d): pass\n"
START = f"{IMPORT}Controller().run()\n"


def failing_files(folder, imports, files, path=""):
    write(folder, MODULES | {"main.py": f"{imports}\n{START}"} | files)
    places = read(folder / path).rules["parameters"].get("places", [])
    return [place["file"] for place in places]


@pytest.mark.parametrize("path", ["", "main.py"])
@pytest.mark.parametrize(
    ("imports", "file", "others"),
    [
        ("from a import (\n    b,  # why\n)", "a/b.py", {}),
        ("import 도우미", "도우미.py", {}),
        ("import a", "a/b.py", {"a/__init__.py": "from .b import *"}),
        ("from a import *", "a/b.py", {"a/__init__.py": "__all__ = ['b']"}),
        ("from a import *", "a/b.py", {"a/__init__.py": "__all__ = names()"}),
        ("from a import *", "a/b.py", {"a/__init__.py": "__all__ = []; f(__all__)"}),
        ("from a.b import c", "a/d/e.py", {"a/b/c.py": "from ..d import e"}),
        ("from sys import path\npath.append('a')\nimport b", "a/b.py", {}),
        ("import importlib\nimportlib.import_module('a')", "a.py", {}),
        ("__import__('a')", "a.py", {}),
        ("import b", "a/b.py", {}),
    ],
)
def test_a_module_that_python_loads_is_read(imports, file, others, path, tmp_path):
    assert failing_files(tmp_path, imports, others | {file: WIDE}, path) == [file]


@pytest.mark.parametrize(
    ("imports", "draft", "others"),
    [
        ("import a", "a.py", {"a/__init__.py": ""}),
        ("import a.b", "c.py", {"a/b.py": "from .c import *", "a/c.py": ""}),
        ("import a.b", "a/c.py", {"a/b.py": "import c", "c.py": ""}),
        ("from a import *", "a/c.py", {"a/__init__.py": "__all__ = ['b']"}),
    ],
)
def test_a_draft_that_python_never_loads_is_not(imports, draft, others, tmp_path):
    assert failing_files(tmp_path, imports, others | {draft: WIDE}) == []


@needs("node")
@pytest.mark.parametrize(
    "text", ["// TODO: readLineAsync\n", "const NOTE = \"moved from './inputView'\";\n"]
)
def test_a_comment_or_a_string_costs_no_points(text, tmp_path):
    folder = project(tmp_path, "javascript", ("class App", f"{text}class App"))
    (folder / "package.json").unlink()
    passed = check_one_game(folder, "play").having("passed")
    assert {"required-runtime", "public-tests"} <= set(passed)


@pytest.mark.parametrize(
    ("name", "code", "status"),
    [
        ("BridgeGame.js", f"const view = {OUTPUT} view.printMap();", "failed"),
        ("bridge_game.py", "OutputView().print_map()", "passed"),
    ],
)
def test_only_pythons_file_of_the_game_may_be_the_whole_program(
    name, code, status, tmp_path
):
    assert read(source_file(tmp_path, name, code)).rules[VIEWS]["status"] == status
