"""The sentences by which a project in any language shows that it is this exercise."""

import re

# A learner's small slips still match. Half a sentence does not, since a maze also asks
# for a 칸 to move to.
SENTENCE = re.compile(
    r"(?P<greeting>다리\s*건너기\s*게임을?\s*시작)"
    r"|(?P<length>다리의?\s*길이를\s*입력)"
    r"|(?P<move>이동할\s*칸을.{,20}\(\s*위\s*:)"
    r"|(?P<retry>게임을\s*다시\s*시도할지\s*여부)"
)
