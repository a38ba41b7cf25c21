"""How the checker reads a program's text, and how long it waits for more."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge_crossing.check.play.contract import LineKind
from bridge_crossing.check.play.lines import LineBuffer


def read(*chunks):
    buffer = LineBuffer()
    for chunk in chunks:
        buffer.feed(chunk)
    return buffer.everything()


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("다리 길이를 입력해 주세요", "ASK_LENGTH"),
        ("다리의 길이를 입력하세요. (3~20)", "ASK_LENGTH"),
        ("다리 길이 입력:", "ASK_LENGTH"),
        ("입력한 다리의 길이: 3", "OTHER"),
        ("이동할 칸을 입력해주세요", "ASK_MOVE"),
        ("게임을 재시도할지 입력해주세요.(재시도 : R, 종료 : Q)", "ASK_RETRY"),
        ("다리건너기 게임을 시작 합니다!", "GREETING"),
        ("게임을 시작합니다.", "OTHER"),
        ("게임을 다시 시도해보세요!", "OTHER"),
        ("게임 결과", "OTHER"),
        ("|", "OTHER"),
        ("다리의 길이는 3 이상 20 이하입니다.", "OTHER"),
        ("게임을 종료합니다.", "OTHER"),
        ("[U, D, D]", "OTHER"),
        ("bridge: [ 'U', 'D' ]", "OTHER"),
        ("[ERROR] 다리의 길이를 입력해주세요.", "ERROR"),
        ("Error: [ERROR] 숫자가 아닙니다.", "ERROR"),
        ("BridgeLength: [ERROR] 숫자가 아닙니다.", "ERROR"),
        ("bridge.Oops: [ERROR] 숫자가 아닙니다.", "ERROR"),
        ("> [ERROR] 숫자가 아닙니다.", "ERROR"),
        ("다리의 길이를 입력해주세요.[ERROR] 숫자가 아닙니다.", "ASK_LENGTH ERROR"),
        ("[   ]이동할 칸을 선택해주세요.", "ROW ASK_MOVE"),
        ("[ O ][   ]", "ROW"),
        ("게임 성공 여부 : 성공성공", "OUTCOME"),
        ("총 시도 횟수 : 2", "ATTEMPTS"),
    ],
)
def test_the_kinds_of_a_line(text, kinds):
    assert [line.kind for line in read(f"{text}\n".encode())] == [
        LineKind[name] for name in kinds.split()
    ]


PIECES = ["다리의 길이를 입력해주세요.", "[ O ]", "[ERROR]", "\n", "\r\n", "\x1b[0m"]
OUTPUT = st.lists(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3))


@given(OUTPUT.map(b"".join), st.integers(0, 100))
def test_lines_do_not_depend_on_how_the_bytes_arrive(data, cut):
    assert read(data[:cut], data[cut:]) == read(data)
