"""Random answers against a model of the game that shares no code with it."""

import re

from hypothesis import given
from hypothesis import strategies as st
from running import ASK_MOVE, ASK_RETRY, ASK_SIZE, CLEAN_WIN, GREETING, call, lines

BAD = ["", "a", "u", "r", "2", "21", "UU", "ㅕ", "3.0"]


def draw(cells):
    rows = ([mark if lane == row else " " for lane, mark in cells] for row in "UD")
    return "".join(f"[ {' | '.join(row)} ]\n" for row in rows) + "\n"


def model(bridge, answers):
    """Return the exit status and the output, with each error's wording left out."""
    out, question, cells, attempts = GREETING + ASK_SIZE, ASK_SIZE, [], 1
    valid = {ASK_SIZE: [str(len(bridge))], ASK_MOVE: ["U", "D"], ASK_RETRY: ["R", "Q"]}
    for answer in answers:
        if answer not in valid[question]:
            out += "[ERROR]\n"
        elif question == ASK_SIZE:
            out, question = out + "\n", ASK_MOVE
        elif answer == "R":
            question, cells, attempts = ASK_MOVE, [], attempts + 1
        elif answer == "Q":
            return 0, out + result(cells, "실패", attempts)
        elif answer != bridge[len(cells)]:
            cells.append((answer, "X"))
            out, question = out + draw(cells), ASK_RETRY
        else:
            cells.append((answer, "O"))
            out += draw(cells)
            if len(cells) == len(bridge):
                return 0, out + result(cells, "성공", attempts)
        out += question
    return 1, out


def result(cells, outcome, attempts):
    return (
        f"최종 게임 결과\n{draw(cells)}"
        f"게임 성공 여부: {outcome}\n총 시도한 횟수: {attempts}\n"
    )


@st.composite
def games(draw):
    bridge = draw(st.text("UD", min_size=3, max_size=20))
    size = str(len(bridge))
    walk = st.integers(1, len(bridge)).map(lambda steps: list(bridge[:steps]))
    single = st.sampled_from([*"UUDDRRRQ", size, "4", *BAD]).map(lambda a: [a])
    pieces = draw(st.lists(walk | single, min_size=3, max_size=25))
    opening = draw(st.lists(st.sampled_from(BAD), max_size=2))
    return bridge, [*opening, size, *(answer for piece in pieces for answer in piece)]


@given(games())
def test_any_answers_match_the_model(game):
    bridge, answers = game
    status, out, _ = call("--bridge", bridge, typed=lines(*answers))
    assert (status, re.sub(r"\[ERROR\] .+", "[ERROR]", out)) == model(bridge, answers)


FRAGMENTS = [b"3", b"U", b"D", b"R", b"Q", b"\n", b"\r", b"\0", b"\xff\xfe", b"\xe3"]
NOISE = st.lists(st.binary(max_size=4) | st.sampled_from(FRAGMENTS)).map(b"".join)
STARTS = [b"", b"3\n", b"3\nD\n", b"3\nU\nU\n", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb"]


@given(st.sampled_from(STARTS), NOISE, st.sampled_from([[], ["--bridge", "UUU"]]))
def test_any_bytes_end_with_a_documented_status(opening, noise, options):
    status, out, err = call(*options, typed=opening + noise)
    finished = "총 시도한 횟수" in out
    assert status == (0 if finished else 1)
    assert re.fullmatch("" if finished else r"\[ERROR\] .+\n", err)


# A bad line holds a byte that no answer has, and no line end.
SCRAPS = st.binary(max_size=8).map(lambda data: data.translate(None, b"\r\n"))
BAD_LINES = st.tuples(SCRAPS, st.sampled_from([b"x", b"\0", b"\xff"]), SCRAPS).map(
    lambda parts: b"".join(parts) + b"\n"
)
GAPS = st.lists(st.lists(BAD_LINES, max_size=3), min_size=4, max_size=4).filter(
    lambda gaps: not b"".join(gaps[0]).startswith((b"\xff\xfe", b"\xfe\xff"))
)


@given(GAPS)
def test_bad_lines_never_change_a_game(gaps):
    good = [b"3\n", b"U\n", b"U\n", b"U\n"]
    typed = b"".join(b"".join(gap) + line for gap, line in zip(gaps, good, strict=True))
    status, out, _ = call("--bridge", "UUU", typed=typed)
    tidy, errors = re.subn(r"\[ERROR\] .+\n.+\n", "", out)
    assert (status, tidy, errors) == (0, CLEAN_WIN, sum(map(len, gaps)))
