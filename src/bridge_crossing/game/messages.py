"""Every sentence of the game."""

from ..terminal.text import Text

GREETING = Text("다리 건너기 게임을 시작합니다.", "Welcome to Bridge Crossing.")
ASK_SIZE = Text("다리의 길이를 입력해주세요.", "Enter the length of the bridge.")
ASK_MOVE = Text(
    "이동할 칸을 선택해주세요. (위: U, 아래: D)",
    "Choose a panel to step on. (up: U, down: D)",
)
ASK_COMMAND = Text(
    "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)",
    "Do you want to try again? (retry: R, quit: Q)",
)

RESULT = Text("최종 게임 결과", "Final result")
SUCCESS = Text("게임 성공 여부: 성공", "Outcome: success")
FAILURE = Text("게임 성공 여부: 실패", "Outcome: failure")
ATTEMPTS = Text("총 시도한 횟수: {}", "Total attempts: {}")

BAD_SIZE = Text(
    "다리 길이는 3부터 20 사이의 숫자여야 합니다.",
    "The length must be a number from 3 to 20.",
)
OTHER_SIZE = Text(
    "--bridge로 정한 다리의 길이는 {}입니다. 같은 길이를 입력해주세요.",
    "The bridge given with --bridge has {} steps. Enter that length.",
)
BAD_CHOICE = Text("{} 또는 {} 중 하나를 입력해주세요.", "Enter {} or {}.")
LOWER_CASE = Text(
    "소문자는 사용할 수 없습니다. 대문자 {}로 입력해주세요.",
    "Lower case is not accepted. Enter a capital {}.",
)
HANGUL_KEYBOARD = Text(
    "한/영 키를 눌러 영문으로 바꾼 뒤 {} 또는 {}를 입력해주세요.",
    "Press the 한/영 (Hangul/English) key, then enter {} or {}.",
)
