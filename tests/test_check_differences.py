"""What the exercise leaves open passes, with a note."""

import os

import pytest
from checking import Report, program
from support import COMMAND, posix_only

NOTES = {
    "Exact": [],
    "NoEmptyLines": ["empty-lines"],
    "MoreEmptyLines": ["empty-lines"],
    "TrailingSpaces": ["spaces"],
    "Slips": ["wording"] * 4,  # The greeting and each question, once.
    "NoLineEnd": ["no-line-end"],
    "NotAskedAgain": ["not-asked-again"],
    "Echo": ["echo", "extra-lines"],
    "Debugging": ["extra-lines"],
    "DebuggingInKorean": ["extra-lines"],
    "SecondErrorLine": ["extra-lines"],
    "TwoErrorLinesAndNoQuestion": ["extra-lines", "not-asked-again"],
    "QuestionsTwice": ["extra-lines"],
    "GreetsAgain": ["extra-lines"],
    "ErrorQuotesQuestion": [],
    "Crlf": ["crlf"],
    "Cp949": ["cp949"],
    "Colour": ["colour"],
    "ByteAtATime": [],
    "PausesInTheLastLine": [],
    "JavaLibrary": [],
    "JavaLibraryAndNoLineEnd": ["no-line-end"],
    "WaitsForInputToClose": [],
    "LateQuestion": [],
    "SeededByTheClock": [],
    "FloodsStderr": [],
    "NotText": ["extra-lines"],
}


@pytest.mark.parametrize("name", NOTES)
def test_a_harmless_difference_passes(name):
    report = Report(program("harmless", name))
    assert (report.verdict, report.status, report.err) == ("pass", 0, "")
    assert len(report.having("passed")) == 30
    assert sorted(report.notes) == NOTES[name]


def test_a_prompt_after_the_question_passes():
    report = Report(program("harmless", "Prompt"))
    assert (report.verdict, "extra-lines" in report.notes) == ("pass", True)


@posix_only
def test_an_answer_dropped_before_a_late_question_is_sent_again():
    assert Report(program("harmless", "DropsEarlyLines")).verdict == "pass"


@pytest.mark.parametrize(
    "name",
    [
        "NoEmptyLines",
        "TrailingSpaces",
        "Slips",
        "NoLineEnd",
        "Prompt",
        "NotAskedAgain",
        "Echo",
        "QuestionsTwice",
        "Colour",
        pytest.param("Crlf", marks=posix_only),
        pytest.param("Cp949", marks=posix_only),
    ],
)
def test_strict_fails_a_difference(name):
    report = Report(program("harmless", name), "--strict")
    assert (report.having("failed"), report.status) == (["exact-text"], 1)


@pytest.mark.parametrize("name", ["ErrorQuotesQuestion", "LateQuestion", "JavaLibrary"])
def test_strict_passes_the_exact_text_with_any_error_wording(name):
    assert Report(program("harmless", name), "--strict").verdict == "pass"


@pytest.mark.parametrize("repeat", range(10))
def test_our_own_game_passes_strict(repeat):
    report = Report([COMMAND], "--strict")
    assert (len(report.having("passed")), report.status) == (31, 0)
    assert report.notes == ["crlf"] * (os.name == "nt")
