"""Why a program could not be checked, and what to try."""

from ..terminal.text import Text
from .contract import Kind
from .message import Message
from .talking.reply import Ending, Reply


class Problem(Message):
    CANNOT_START = Text(
        "명령을 실행할 수 없습니다. 이름과 경로를 확인해주세요. 셸을 거치지 않으므로"
        " 명령 전체를 따옴표로 묶지 말고, -- 뒤에 그대로 적어주세요.",
        "The command cannot be started. Check its name and path. No shell is used, so"
        " write it after --, and not as one quoted string.",
    )
    ENDED_EARLY = Text(
        "프로그램이 첫 질문 전에 끝났습니다. 같은 명령을 직접 실행해보세요. Java라면"
        " 클래스 경로에 라이브러리 jar가 있는지, JavaScript라면 play()를 호출하는지"
        " 확인해주세요.",
        "The program ended before its first question. Try the command by itself. In"
        " Java, put the library's jar on the class path; in JavaScript, see that"
        " something calls play().",
    )
    BUFFERED = Text(
        "입력을 닫은 뒤에야 질문이 출력되었습니다. 입력을 읽기 전에 출력을"
        " flush해주세요. (Python은 python -u, C는 fflush(stdout)) 시작이 느릴 뿐이라면"
        " --timeout을 늘려주세요.",
        "The question came only when the input was closed. Flush the output before"
        " each read (python -u in Python, fflush(stdout) in C). If it just starts"
        " slowly, raise --timeout.",
    )
    SILENT = Text(
        "제한 시간 안에 첫 질문('다리의 길이를 입력해주세요.')이 나오지 않았습니다."
        " 같은 명령을 직접 실행해보세요."
        " 출력을 flush하는지 확인하고, 시작이 느리다면 --timeout을 늘려주세요.",
        "The first question ('다리의 길이를 입력해주세요.') did not come in time. Try"
        " the command by itself. See that it flushes its output, and raise --timeout"
        " if it starts slowly.",
    )
    UNREADABLE = Text(
        "한글이 깨져서 질문을 알아볼 수 없습니다. UTF-8이나 cp949로 출력해주세요."
        " (Java는 javac -encoding UTF-8, java -Dfile.encoding=UTF-8)",
        "The Hangul is garbled, so no question can be recognised. Print UTF-8 or cp949"
        " (in Java: javac -encoding UTF-8, and java -Dfile.encoding=UTF-8).",
    )
    FLOODED = Text(
        "첫 질문 없이 출력만 계속됩니다. 같은 명령을 직접 실행해보세요.",
        "It prints without end before its first question. Try the command by itself.",
    )
    NOT_REACHED = Text(
        "확인하지 못한 규칙이 있습니다. 다시 검사하거나 --timeout을 늘려주세요.",
        "Some rules were never reached. Check again, or raise --timeout.",
    )


class CannotCheck(Exception):
    def __init__(self, problem: Problem, reply: Reply) -> None:
        super().__init__(problem.id)
        self.problem = problem
        self.reply = reply


def problem_at_start(opening: Reply, after_hang_up: Reply) -> Problem | None:
    """None if it greeted and then read without asking, which breaks a rule instead."""
    signs = {
        Problem.UNREADABLE: _is_garbled(opening),
        Problem.FLOODED: opening.ending is Ending.FLOOD,
        Problem.ENDED_EARLY: opening.ending is Ending.EXIT,
        Problem.BUFFERED: after_hang_up.question,
        Problem.SILENT: not _was_reading(opening, after_hang_up),
    }
    return next((problem for problem, seen in signs.items() if seen), None)


def _is_garbled(reply: Reply) -> bool:
    text = " ".join(reply.texts(Kind.OTHER))
    return reply.ending is not Ending.FLOOD and ("?? ??" in text or "\ufffd" in text)


def _was_reading(opening: Reply, after_hang_up: Reply) -> bool:
    reacted = after_hang_up.kinds or after_hang_up.ending is Ending.EXIT
    return Kind.GREETING in opening.kinds and bool(reacted)
