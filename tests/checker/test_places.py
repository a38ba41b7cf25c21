"""A report names the line to change, and no line that may stay as it is."""

import pytest
from checking import check
from folders import marks_of, needs, project
from running import call

VIEW = "src/main/java/bridge/OutputView.java"


def failures(tmp_path, language, *changes):
    return check(str(project(tmp_path, language, *changes)), runner=call).rules


@pytest.mark.parametrize(
    ("language", "change", "place"),
    [
        pytest.param(
            "java",
            (
                "'U', 'D') + \"\\n\" + row(game, 'D', 'U')",
                "'D', 'U') + \"\\n\" + row(game, 'U', 'D')",
            ),
            f"{VIEW}:9",
            marks=marks_of("java", ["java"]),
        ),
        ("python", ('("UD", "DU")', '("DU", "UD")'), "views.py:32"),
        (
            "python",
            ("""print(f"[ {' | '.join(cells)} ]")""", 'print("[", *cells, "]")'),
            "views.py:32",
        ),
    ],
    ids=["swapped in Java", "swapped in Python", "cell by cell"],
)
@pytest.mark.slow
def test_a_wrong_map_names_where_it_was_printed(language, change, place, tmp_path):
    where = failures(tmp_path, language, change)["map"]["where"]
    assert where == f"This was printed at {place}."


def test_an_accepted_answer_names_the_read_that_took_it(tmp_path):
    own_read = (
        "        sizes = [",
        '        if (text := input("다리의 길이를 입력해주세요.\\n")) == "3.5":\n'
        "            return 3\n"
        "        if text.isdigit() and 3 <= int(text) <= 20:\n"
        "            return int(text)\n"
        '        print("[ERROR] 잘못된 입력입니다.")\n'
        "        return cls.read_bridge_size()\n"
        "        sizes = [",
    )
    assert failures(tmp_path, "python", own_read)["bad-length"]["where"] == (
        "This answer was read at views.py:13."
    )


def test_a_wrong_count_names_its_print(tmp_path):
    failure = failures(tmp_path, "python", ('"", 1', '"", 0'))["attempts"]
    assert failure["where"] == "This was printed at views.py:40."


@needs("javac")
@pytest.mark.slow
def test_an_exception_printed_halfway_through_the_result_is_the_cause(tmp_path):
    half_a_map = (
        "printMap(game);\n        System",
        "try { System.out.println(row(game, 'U', 'D')); java.util.List.of().get(3); }"
        " catch (RuntimeException e) { System.out.println(e.getMessage()); }\nSystem",
    )
    failure = failures(tmp_path, "java", half_a_map)["result-map"]
    assert failure["where"] == f"The exception was thrown at {VIEW}:14."
    assert "IndexOutOfBoundsException" in failure["cause"]


@needs("javac")
@pytest.mark.slow
def test_a_file_in_its_place_with_another_package_line(tmp_path):
    maker = "package bridge;\n\nimport java.util.ArrayList;"
    moved = "package bridge.model;\nimport bridge.*;\nimport java.util.ArrayList;"
    use = (
        "public class Application",
        "import bridge.model.*;\npublic class Application",
    )
    folder = project(tmp_path, "java", (maker, moved), use)
    out = " ".join(call("check", "--lang=en", str(folder)).out.split())
    assert "BridgeMaker.java:1: BridgeMaker is not in the package bridge." in out
    assert out.endswith("correct the imports of the class. (supplied-parts)")
    assert "cannot find symbol" in out
    assert "PublicTestCalls" not in out
