"""What merely differs passes, with a note."""

import os

import harmless
import pytest
from checking import check_command, program
from learner import Learner
from running import COMMAND, posix_only
from simulation import simulate

EXTRA = ["extra-lines"]
NOTES = {
    "Exact": [],
    "NoEmptyLines": ["empty-lines"],
    "MoreEmptyLines": ["empty-lines"],
    "TrailingSpaces": ["spaces"],
    "Slips": ["wording"] * 4,  # The greeting and each question, once.
    "DecoratedHeading": ["wording"],
    "NoLineEnd": ["no-line-end"],
    "Prompt": EXTRA,
    "ArrowPrompt": EXTRA,
    "BracketPrompt": EXTRA,
    "ChoicePrompt": EXTRA,
    "RowLikePrompt": EXTRA,
    "SlowPrompt": EXTRA,
    "PromptOnTheSameLine": [*EXTRA, "no-line-end"],
    "PromptAndNotAskedAgain": [*EXTRA, "not-asked-again"],
    "NotAskedAgain": ["not-asked-again"],
    "Echo": ["echo", *EXTRA],
    "Debugging": EXTRA,
    "DebuggingInKorean": EXTRA,
    "LabelAboveEachMap": EXTRA,
    "Goodbye": EXTRA,
    "SecondErrorLine": EXTRA,
    "TwoErrorLinesAndNoQuestion": [*EXTRA, "not-asked-again"],
    "QuestionsTwice": EXTRA,
    "QuestionBeforeGreeting": ["empty-lines"],
    "GreetsAgain": EXTRA,
    "ErrorQuotesQuestion": [],
    "DrawsBeforeValidating": [],
    "Crlf": ["crlf"],
    "Cp949": ["cp949"],
    "ByteOrderMark": ["byte-order-mark"],
    "EmptyLineFirst": ["order"],
    "Colour": ["colour"],
    "Tput": ["colour"],
    "ByteAtATime": [],
    "PausesInTheLastLine": [],
    "JavaLibrary": [],
    "JavaLibraryAndNoLineEnd": ["no-line-end"],
    "WaitsForInputToClose": [],
    "LateQuestion": [],
    "SeededByTheClock": [],
    "FloodsStderr": [],
    "NotText": ["colour", *EXTRA],
}
if os.name == "nt":  # What is native there gets no note.
    NOTES |= {"Crlf": [], "Cp949": []}


@pytest.mark.parametrize(("seed", "name"), list(enumerate(NOTES)), ids=NOTES)
@pytest.mark.slow
def test_a_harmless_difference_fails_nothing_but_strict(seed, name):
    report = simulate(getattr(harmless, name), seed, strict=True)
    assert report.having("failed") == ["exact-text"] * bool(NOTES[name])
    assert (report.having("not_checked"), sorted(report.notes)) == ([], NOTES[name])


def test_every_harmless_program_is_tried():
    programs = {
        name for name, value in vars(harmless).items() if isinstance(value, type)
    }
    assert programs == {Learner.__name__, "DropsEarlyLines", *NOTES}


# With marked reads, one waits for ever and the other ignores the numbers.
@pytest.mark.parametrize(
    "name", sorted(NOTES.keys() - {"WaitsForInputToClose", "SeededByTheClock"})
)
@pytest.mark.slow
def test_a_harmless_difference_on_bridges_that_are_set(name):
    report = simulate(getattr(harmless, name), stand_in=True)
    # A mark keeps the empty line after a late greeting in the same reply.
    notes = ["order"] if name == "QuestionBeforeGreeting" else NOTES[name]
    assert (report.verdict, sorted(report.notes)) == ("pass", notes)
    assert report.launches <= 28


@pytest.mark.parametrize(
    "name",
    ["ArrowPrompt", "ByteAtATime", pytest.param("DropsEarlyLines", marks=posix_only)],
)
@pytest.mark.slow
def test_differences_of_timing_pass_on_real_pipes(name):
    assert check_command(program("harmless", name)).verdict == "pass"


@pytest.mark.slow
def test_our_own_game_passes_strict():
    report = check_command([COMMAND], "--strict")
    assert report.having("passed") == list(report.rules)
    assert report.notes == []
