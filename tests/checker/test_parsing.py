"""Valid code parses, and half-typed code ends in a verdict."""

import pytest
from checking import check
from folders import project, read, source_file
from hypothesis import given, settings
from hypothesis import strategies as st
from running import ROOT

WIDE = {
    "kt": "fun 넷(a: A, b: A, c: A, d: A) {}",
    "java": "class B { void 넷(A a, A b, A c, A d) {} }",
    "js": "function 넷(a, b, c, d) {}",
    "py": "def 넷(a, b, c, d): pass",
}
BODY = "    fun f() = 1\n" * 12


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        ("kt", 'class A { companion object { val b = "${c}" } }'),
        ("kt", "class A\n(val b: B) { fun f() {} }"),
        ("kt", "class A\n@Inject\nprivate constructor(val b: B)"),
        ("kt", "enum class 칸(val 기호: Char) { 위('가'), 아래('\"') }"),
        ("kt", 'val 글 = """$칸 "${if (a) "}" else "$b"}"\n"""" + "\\"$"'),
        ("kt", "fun f() {\ntry {\n}\ncatch (e: A) {\n}\n// why\ncatch (e: B) {\n}\n}"),
        ("kt", "fun f() {\ntry {\n}\ncatch (e: A) {\n}\nfinally {\n}\n}"),
        ("kt", "class P(s: List<String>) : List<String> by s {\n" + BODY + "}"),
        ("kt", "class P : A by a.b(), B by c {\nval d by lazy { 1 }\n" + BODY + "}"),
        ("kt", "fun f(value: A) {\nvar open = data\nopen = !open\nfinal.g(inner)\n}"),
        ("kt", "open class A {\n/* a /* b */ c */ val a = 1 /* d */ }"),
        ("kt", "fun f() {\nl@ for (a in b) { c.map { return@map 1 } }\n}"),
        ("kt", "class A<out B>(val f: suspend () -> B)"),
        ("java", "import module java.base;\nclass A { A() { int a = 1; this(a); } }"),
        ("js", "const using = 1;\nusing(2);"),
        ("py", "def f():\n    return (a +\n  b)"),
    ],
)
def test_valid_code_that_a_grammar_refuses_as_written(suffix, code, tmp_path):
    report = read(source_file(tmp_path, f"A.{suffix}", f"{code}\n{WIDE[suffix]}"))
    (place,) = report.rules["parameters"]["places"]
    assert (report.error, "function-length" in report.notes) == (None, False)
    assert (place["line"], place["message"][:2]) == (code.count("\n") + 2, "넷:")


@pytest.mark.parametrize("ending", ["@Test", "@A(", "@A(b", '"${', "/* a", "'"])
def test_kotlin_that_stops_in_the_middle_of_a_line(ending, tmp_path):
    report = read(source_file(tmp_path, "A.kt", f"class A {{\nval a = 1\n{ending}"))
    assert report.error["id"] == "unparsed"


SOURCES = sorted((ROOT / "tests/support/projects").rglob("*View*.*"))


@settings(max_examples=40)
@given(st.sampled_from(SOURCES), st.floats(0, 1))
def test_a_file_cut_short_anywhere_gets_a_verdict(tmp_path_factory, path, share):
    code = path.read_bytes()
    folder = tmp_path_factory.mktemp("cut")
    report = read(source_file(folder, path.name, code[: int(share * len(code))]))
    assert report.rules
    assert report.error is None or report.error["id"] == "unparsed"


def test_parsing_stops_when_its_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr("bridge_crossing.check.facts.store.SECONDS_FOR_A_FILE", 0)
    report = read(source_file(tmp_path, "a.py", "a = 1\n" * 9000), "--timeout=1e-6")
    assert report.error["id"] == "unparsed"
    assert "ran out of time" in report.error["message"]
    assert "syntax" not in report.error["message"]


@pytest.mark.parametrize(
    ("options", "words"),
    [([], "the limit is the checker's"), (["--only=source"], "Fix its syntax")],
)
@pytest.mark.slow
def test_only_a_file_that_has_run_is_known_to_be_valid(options, words, tmp_path):
    lacked = 'pair = *"a", *[1]\n'  # This is valid, but the grammar lacks it.
    file = project(tmp_path, "python") / "views.py"
    with file.open("a", encoding="utf-8") as source:
        source.write(lacked)
    report = check(*options, str(file.parent))
    assert (report.error["id"], words in report.error["message"]) == ("unparsed", True)
