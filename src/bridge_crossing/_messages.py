"""Every sentence of the game, in Korean and English.

Each must encode in cp949, the encoding of Korean Windows.
"""

ERROR_PREFIX = "[ERROR]"


class Messages:
    """The sentences of one language. A plain class: `dataclasses` is slow to load."""

    greeting: str
    ask_size: str
    ask_move: str
    ask_command: str
    result: str
    success: str
    failure: str
    attempts: str
    bad_size: str
    other_size: str
    bad_choice: str
    lower_case: str
    hangul_keyboard: str
    input_ended: str
    line_too_long: str
    cannot_write: str


class Korean(Messages):
    greeting = "다리 건너기 게임을 시작합니다."
    ask_size = "다리의 길이를 입력해주세요."
    ask_move = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
    ask_command = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
    result = "최종 게임 결과"
    success = "게임 성공 여부: 성공"
    failure = "게임 성공 여부: 실패"
    attempts = "총 시도한 횟수: {}"
    bad_size = "다리 길이는 3부터 20 사이의 숫자여야 합니다."
    other_size = "--bridge로 정한 다리의 길이는 {}입니다. 같은 길이를 입력해주세요."
    bad_choice = "{} 또는 {} 중 하나를 입력해주세요."
    lower_case = "소문자는 사용할 수 없습니다. 대문자 {}로 입력해주세요."
    hangul_keyboard = "한/영 키를 눌러 영문으로 바꾼 뒤 {} 또는 {}를 입력해주세요."
    input_ended = "게임 도중에 입력이 끝났습니다. 다시 실행해 끝까지 답해주세요."
    line_too_long = "한 줄은 {:,}자를 넘을 수 없습니다. 한 줄에 하나씩 답해주세요."
    cannot_write = "출력할 수 없습니다. 출력 대상과 디스크 공간을 확인해주세요. ({})"


class English(Messages):
    greeting = "Welcome to Bridge Crossing."
    ask_size = "Enter the length of the bridge."
    ask_move = "Choose a panel to step on. (up: U, down: D)"
    ask_command = "Do you want to try again? (retry: R, quit: Q)"
    result = "Final result"
    success = "Outcome: success"
    failure = "Outcome: failure"
    attempts = "Total attempts: {}"
    bad_size = "The length must be a number from 3 to 20."
    other_size = "The bridge given with --bridge has {} steps. Enter that length."
    bad_choice = "Enter {} or {}."
    lower_case = "Lower case is not accepted. Enter a capital {}."
    hangul_keyboard = "Press the 한/영 (Hangul/English) key, then enter {} or {}."
    input_ended = (
        "The input ended before the game did. Give an answer to each question."
    )
    line_too_long = "A line can have at most {:,} characters. Give one answer a line."
    cannot_write = "Cannot write the output. Check its target and the disk space. ({})"


LANGUAGES = {"ko": Korean(), "en": English()}
