"""The rules public-tests and required-runtime. `real_tools/` checks them further."""

import pytest
from checking import check_one_game
from folders import marks_of, needs, project, write
from running import call
from variants import GAME, VARIANTS, assert_is_judged

FAULTY = [
    pytest.param(name, marks=marks_of(variant.language, ["java"]))
    for name, variant in VARIANTS.items()
    if variant.language != "kotlin" and (variant.changes or variant.files)
]


def played(folder):
    return check_one_game(folder, "play")


@pytest.mark.parametrize("name", FAULTY)
def test_a_project_that_plays_rightly(name, tmp_path):
    assert_is_judged(played(VARIANTS[name].made_in(tmp_path)), VARIANTS[name])


@needs("javac", "node")
@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("Stream.toList", {"build.gradle": "// of(11)\nsourceCompatibility = '17'"}),
        ("java", {"build.gradle": "'mission-utils:1.1.0' JavaLanguageVersion.of(17)"}),
        ("replaceAll", {"package.json": '{"engines": {"node": ">=16.0.0"}}'}),
    ],
)
@pytest.mark.slow
def test_a_project_may_use_what_it_declares(name, files, tmp_path):
    report = played(write(VARIANTS[name].made_in(tmp_path), files))
    assert report.having("passed")[-2:] == ["required-runtime", "public-tests"]


@needs("javac")
@pytest.mark.slow
def test_a_gradle_that_opens_the_scanner_keeps_the_first_library_working(tmp_path):
    folder = VARIANTS["JDK 17 with the first library"].made_in(tmp_path)
    write(folder, {"gradle/wrapper/gradle-wrapper.properties": "gradle-7.4.2-bin.zip"})
    assert "public-tests" in played(folder).having("passed")


@needs("node")
@pytest.mark.slow
def test_a_failure_that_play_explains_is_told_in_a_line(tmp_path):
    folder = project(tmp_path, "javascript", ('"DU"[', '"UD"['))
    assert (
        "Failed: public-tests\n"
        "  The project must pass the exercise's three public tests.\n"
        "  Failing tests: 다리 생성 테스트, 기능 테스트\n"
        "  These tests fail because bridge-numbers fails.\n\n"
    ) in call("check", "--lang=en", str(folder)).out


@needs("node")
def test_a_failure_says_what_the_test_expected_and_saw(tmp_path):
    failure = played(VARIANTS["a promise"].made_in(tmp_path)).rules["public-tests"]
    assert (failure["tests"][0], failure["answers"]) == (GAME, ["3", "U", "D", "U"])
    assert failure["expected"][0] == "최종 게임 결과"
    assert failure["actual"] == ["다리 건너기 게임을 시작합니다."]


@needs("node")
def test_korean_text_that_is_not_in_utf_8(tmp_path):
    view = project(tmp_path, "javascript") / "src/OutputView.js"
    view.write_bytes(view.read_bytes().decode().encode("cp949"))
    assert played(view).places("required-runtime") == ["src/OutputView.js:19"]


@needs("javac")
@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("record Size(int steps) {}", "record"),
        ('String text = """\n""";', "text block"),
        ("boolean is(Object a) { return a instanceof String b; }", "instanceof"),
    ],
)
def test_newer_java_is_named_at_its_line(code, words, tmp_path):
    head = "public class Application {"
    report = played(project(tmp_path, "java", (head, f"{head}\n{code}")))
    (place,) = report.rules["required-runtime"]["places"]
    assert (place["line"], place["message"][: len(words)]) == (4, words)
    assert report.rules["greeting"]["status"] == "passed"
