"""Each kind of fact is read from a snippet, in each language that has it."""

from operator import attrgetter

import pytest
from checking import check_one_game
from folders import marks_of, project

from bridge_crossing.check.facts import records, store
from bridge_crossing.check.languages import LANGUAGES


def facts_in(suffix, code):
    (language,) = (known for known in LANGUAGES if f".{suffix}" in known.suffixes)
    file = store.read_facts(f"A.{suffix}", code, language.syntax, 10)
    assert file.error_line is None
    return file


def method(code):
    return f"class A {{ void f() {{ {code} }} }}"


# Each row has a kind of fact, the fields to look at, and their values in the snippet.
ROWS = [
    ("Package", "name", "java", "package a.b;", ["a.b"]),
    ("Package", "name", "kt", "package bridge", ["bridge"]),
    ("Command", "line last_line", "py", "os.system(\na)\nprint(b)", [(1, 2)]),
    (
        "Import",
        "module members variables",
        "java",
        "import static a.B.*; import a.C;",
        [("a.B", ("*",), ()), ("a.C", (), ("C",))],
    ),
    ("Import", "module variables", "kt", "import a.B as C", [("a.B", ("C",))]),
    (
        "Import",
        "module members variables",
        "py",
        "import a.b as c, d\nfrom ..e import f as g, h",
        [("a.b", (), ("c",)), ("d", (), ()), ("..e", ("f", "h"), ("g", "h"))],
    ),
    (
        "Import",
        "line module members is_a_call",
        "js",
        'import {\na } from "./a";\nconst { b: c } = require("b"); require(d);\n'
        "// require('e')\n\"from './f'\".trim();",
        [(2, "./a", ("a",), False), (3, "b", ("b",), True), (3, "", (), True)],
    ),
    (
        "Function",
        "name parameters is_a_lambda",
        "js",
        "const f = (a, /* b */ { c, d }) => g((e) => e); o = { h() {} };",
        [("f", 2, False), ("", 1, False), ("h", 0, False)],
    ),
    (
        "Function",
        "name parameters last_line lines_inside",
        "py",
        "def f(self, a, *, b):\n    a()\n    b()\n    # below",
        [("f", 2, 3, 2)],
    ),
    (
        "Function",
        "line name is_a_lambda",
        "kt",
        "class A {\ninit {\n}\nfun f() = 1\n}",
        [(2, "init", True), (4, "f", False)],
    ),
    (
        "Class",
        "name supertypes field_lines is_an_enum",
        "java",
        "class A extends B<C> implements D { int a;\nstatic int b; }\nenum E {}",
        [("A", ("B", "D"), [1], False), ("E", (), [], True)],
    ),
    (
        "Class",
        "name field_lines",
        "js",
        "const A = { b: {}, c: d };",
        [("A", [1]), ("b", [])],
    ),
    (
        "Control",
        "depth doubtful_depth is_a_loop",
        "py",
        "with a:\n while b:\n  if c: pass\n  elif d: pass",
        [(0, 1, False), (1, 2, True), (2, 3, False)],
    ),
    (
        "Branch",
        "keyword is_in_a_loop",
        "js",
        "while (a) { if (b) {} else {} f(() => { if (b) {} else {} }); }",
        [("else", True), ("else", False)],
    ),
    ("Ternary", "line", "java", method("List<?> a;\nb = c ? 1 : 2;"), [2]),
    (
        "Keyword",
        "word",
        "js",
        "async () => { return await a === b; }",
        ["return", "await", "==="],
    ),
    ("Keyword", "word", "java", method("List<A> a; f(b < c);"), ["<"]),
    ("Literal", "text", "py", '"""doc"""\nf("a", 3)  # "b"', ["a", "3"]),
    ("Literal", "text", "kt", "val a = listOf('U', \"D\")", ["U", "D"]),
    ("Literal", "text", "js", "/[U|D]/.test(`a${b}`)", ["[U|D]", "a"]),
    (
        "Variable",
        "word holds_text",
        "java",
        method("String a; int b = 1;"),
        [("a", True), ("b", False)],
    ),
    (
        "Assignment",
        "targets adds",
        "py",
        "a, b = 1, 2\nself.c += 1\nd = d + ONE\ne = e + f\ng += h",
        [
            (("a", "b"), False),
            (("c",), True),
            (("d",), True),
            (("e",), False),
            (("g",), False),
        ],
    ),
    (
        "Assignment",
        "targets adds",
        "kt",
        "fun f() {\na.b++\nc--\n}",
        [(("b",), True), (("c",), False)],
    ),
    (
        "Assignment",
        "targets is_a_key",
        "js",
        "a = { b };",
        [(("a",), False), (("b",), True)],
    ),
    (
        "Call",
        "name",
        "js",
        'const { readLine: ask } = require("a").Console;\n'
        "ask(); function f(ask) { ask(); } g().h();",
        [("Console", "readLine"), ("<own>", "ask"), ("", "g"), ("<result>", "h")],
    ),
    (
        "Call",
        "word is_awaited is_returned",
        "js",
        "async () => { await a.b(c()); return d(); }; () => e();",
        [
            ("b", True, False),
            ("c", False, False),
            ("d", False, True),
            ("e", False, True),
        ],
    ),
    (
        "Call",
        "name",
        "java",
        "import static a.B.c;" + method("int c; c(); f(D::e);"),
        [("B", "c"), ("<own>", "f"), ("D", "e")],
    ),
    (
        "Use",
        "word is_a_member",
        "py",
        "f(key=a.b)",
        [("f", False), ("a", False), ("b", True)],
    ),
    ("Catch", "word", "kt", "val a = try { b } catch (e: c.D) { 1 }", ["D"]),
]


@pytest.mark.parametrize(("kind", "fields", "suffix", "code", "values"), ROWS)
def test_a_fact(kind, fields, suffix, code, values):
    facts = facts_in(suffix, code).of(getattr(records, kind))
    assert list(map(attrgetter(*fields.split()), facts)) == values


def test_every_kind_of_fact_has_a_snippet():
    kinds = [records.Fact]
    for kind in kinds:
        kinds += kind.__subclasses__()
    names = {kind.__name__ for kind in kinds} - {"Fact", "Definition"}
    assert names == {row[0] for row in ROWS}


def test_a_fact_has_its_scope():
    code = "class A { f() { while (a) g(() => b); } }\nconst C = [\nc];"
    *_, b, c = facts_in("js", code).of(records.Use)
    assert (b.scope.class_names, b.scope.function) == (("A",), "f")
    assert (b.scope.control.is_a_loop, c.scope.constant.targets) == (True, ("C",))


@pytest.mark.parametrize(
    ("language", "files"),
    [("python", 2), pytest.param("javascript", 6, marks=marks_of("javascript"))],
)
def test_a_whole_check_parses_each_file_once(language, files, tmp_path, monkeypatch):
    parsed, parse = [], store.parse
    monkeypatch.setattr(
        store, "parse", lambda code, *rest: parsed.append(code) or parse(code, *rest)
    )
    report = check_one_game(project(tmp_path, language, ("다리 건너기", "숫자 야구")))
    assert report.rules["greeting"]["where"]
    assert len(parsed) == len(set(parsed)) == files
