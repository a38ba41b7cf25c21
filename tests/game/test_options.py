import pytest
from running import ASK_SIZE, CLEAN_WIN, GREETING, call, lines, run


def test_the_seed_sets_the_bridge():
    status, out, _ = call("--seed", "42", typed=lines(20, *"UDDDUUUDDDDUDDUUDUUD"))
    assert status == 0
    assert out.endswith("게임 성공 여부: 성공\n총 시도한 횟수: 1\n")


def test_seed_zero_is_a_seed():
    typed = lines(8, *"UUDDUDUD")
    assert {call("--seed", "0", typed=typed).status for _ in range(5)} == {0}


def test_another_length_than_the_patterns_is_asked_again():
    error = "[ERROR] --bridge로 정한 다리의 길이는 3입니다. 같은 길이를 입력해주세요.\n"
    shown = CLEAN_WIN.replace(ASK_SIZE, ASK_SIZE + error + ASK_SIZE)
    assert call("--bridge", "UUU", typed=lines(4, 3, *"UUU")) == (0, shown, "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(
            (["--bridge", pattern], "--bridge takes 3 to 20 letters")
            for pattern in ["", "UD", "U" * 21, "udd", "UXD"]
        ),
        *(
            (["--seed", seed], "--seed takes a whole number from 0")
            for seed in ["", "-1", "1.5", "a", "1_0", "٣", "9" * 5000]
        ),
        (["--seed", "0", "--bridge", "UDD"], "cannot be used together"),
        (["--color", "red"], "--color takes one of: auto, always, never."),
        (["--seed"], "--seed: expected one argument"),
        (["echo", "hello", "check"], "Unknown argument: 'echo'"),
        (["--bridge", "check"], "--bridge takes 3 to 20 letters"),
        (["--seed", "check"], "--seed takes a whole number from 0"),
        (["--brid", "UDD"], "Unknown argument: '--brid'"),
        (["\x1b[2J"], r"Unknown argument: '\x1b[2J'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_usage_error_names_its_cause(options, cause):
    status, out, err = call("--lang", "en", *options)
    assert (status, out) == (2, "")
    assert err.startswith("usage: bridge-crossing [")
    assert cause in err.splitlines()[-1]


def test_a_usage_error_is_korean_by_default():
    status, out, err = run("--lang", "fr")
    assert (status, out) == (2, "")
    assert err.startswith("사용법: bridge-crossing ")
    assert err.endswith("[ERROR] --lang에는 ko, en 중 하나를 지정해주세요.\n")


def test_korean_is_the_default_under_an_english_locale():
    assert run(env={"LANG": "en_US.UTF-8", "LANGUAGE": "en"}).out == GREETING + ASK_SIZE


def test_help_has_examples_and_says_in_english_how_to_switch():
    status, out, _ = call("--help")
    assert status == 0
    assert "For English, add --lang en." in out
    assert "예시:\n  bridge-crossing " in out


@pytest.mark.parametrize("options", [["--lang", "en", "-h"], ["--help", "--lang=en"]])
def test_english_help(options):
    status, out, _ = call(*options)
    assert (status, out.isascii()) == (0, True)
    assert "examples:\n  bridge-crossing " in out


def test_version():
    assert call("--version") == (0, "bridge-crossing 6.0.0\n", "")
