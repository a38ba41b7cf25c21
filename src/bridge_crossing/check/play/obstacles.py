"""Recognises what keeps a program from being played, when no rule is to blame."""

import re
from collections.abc import Callable

from ...terminal.text import Text
from ..languages import LANGUAGES
from ..process.protocol import THREW
from ..results.records import Obstacle
from ..text import excerpts
from ..text.excerpts import LABELLED
from .contract import LineKind
from .dialogue import Dialogue
from .loading import failure_to_load
from .matching import first_match
from .reply import Ending
from .trace import Trace
from .turn import Game, Turn

CANNOT_START = Obstacle(
    "cannot-start",
    Text(
        "명령을 실행할 수 없습니다. 이름과 경로를 확인해주세요. 명령은 따옴표로 묶지"
        " 말고 -- 뒤에 그대로 적어주세요. 폴더나 소스 파일은 -- 없이 적습니다.",
        "The command cannot be started. Check its name and path. No shell is used, so"
        " write it after --, and not as one quoted string. A folder or a source file"
        " needs no --.",
    ),
)
NOT_REACHED = Obstacle(
    "not-reached",
    Text(
        "게임이 일부 규칙을 확인할 상황까지 가지 못했습니다. 다시 검사하거나"
        " --timeout을 늘려주세요.",
        "The games never got far enough to check some rules. Check again, or raise"
        " --timeout.",
    ),
)
_ENDED_EARLY = Obstacle(
    "ended-early",
    Text(
        "프로그램이 첫 입력을 받기 전에 끝났습니다. 같은 명령을 직접 실행해보세요."
        " App.js가 App을 내보내기만 한다면 play()를 호출하는 곳이 없습니다. 프로젝트"
        " 폴더에서 bridge-crossing check만 입력하면 알아서 실행합니다.",
        "The program ended before it took an answer. Try the command by itself. If"
        " App.js only exports App, nothing calls play(). In the project's folder, a"
        " plain bridge-crossing check starts it for you.",
    ),
)
_BUFFERED = Obstacle(
    "buffered",
    Text(
        "프로그램이 입력이 닫힌 뒤에야 질문을 출력했습니다. 입력을 읽기 전에 출력을"
        " flush해주세요. (Python은 python -u, C는 fflush(stdout)) 시작이 느릴 뿐이라면"
        " --timeout을 늘려주세요.",
        "The question came only when the input was closed. Flush the output before"
        " each read (python -u in Python, fflush(stdout) in C). If the program just"
        " starts slowly, raise --timeout.",
    ),
)
_SILENT = Obstacle(
    "silent",
    Text(
        "프로그램이 제한 시간 안에 첫 질문('다리의 길이를 입력해주세요.')을 하고"
        " 입력을 읽지 않았습니다. 출력을 flush하는지, 터미널이 아닐 때도 질문을"
        " 출력하는지 확인해주세요. 시작이 느리다면 --timeout을 늘려주세요.",
        "The program did not ask the first question ('다리의 길이를 입력해주세요.')"
        " and read in time. Check that it flushes its output, and that it asks on a"
        " pipe as it does on a terminal. Raise --timeout if it starts slowly.",
    ),
)
_GARBLED_OUTPUT = Obstacle(
    "unreadable",
    Text(
        "한글이 깨져서 질문을 알아볼 수 없습니다. Java는 javac -encoding UTF-8로"
        ' 컴파일하고 java "-Dfile.encoding=UTF-8"로 실행해주세요. JDK 19부터는'
        ' "-Dstdout.encoding=UTF-8"입니다. PowerShell에서는 따옴표가 필요합니다.',
        "The Hangul is garbled, so no question can be recognised. In Java, compile with"
        ' javac -encoding UTF-8, and run java "-Dfile.encoding=UTF-8", or from JDK 19'
        ' "-Dstdout.encoding=UTF-8". PowerShell needs the quotes.',
    ),
)
_FLOODED = Obstacle(
    "flooded",
    Text(
        "프로그램이 첫 질문 없이 계속 출력만 합니다. 끝나지 않는 반복문이 있는지"
        " 확인해주세요.",
        "The program prints without end before its first question. Look for a loop"
        " that never ends.",
    ),
)
_MEMORY_LIMIT = Obstacle(
    "memory-limit",
    Text(
        "프로그램이 검사기의 메모리 한도에 닿아서 더 검사하지 못했습니다. 메모리를 많이"
        " 쓸 이유가 없다면, 목록에 값을 끝없이 넣는 반복문이 있는지 확인해주세요.",
        "The program reached the checker's memory limit, so the check could not go on."
        " Unless it needs that much, look for a loop that adds to a list without end.",
    ),
)
_NO_INPUT = Obstacle(
    "no-input",
    Text(
        "입력이 프로그램에 전달되지 않습니다. gradle run처럼 입력을 넘겨주지 않는"
        " 명령 대신, 프로젝트 폴더에서 bridge-crossing check만 입력해주세요.",
        "No input reaches the program: launchers such as gradle run pass none on. Start"
        " java itself, or run a plain bridge-crossing check in the project's folder.",
    ),
)
_GARBLED_SOURCE = Text(
    "출력된 한글이 깨져서 질문을 알아볼 수 없습니다. 소스의 문구가 깨져 있지 않은지"
    " 확인하고 UTF-8로 저장해주세요.",
    "The Hangul is garbled, so no question can be recognised. Check that the sentences"
    " in the source are whole, and save it as UTF-8.",
)
STUCK = Text(
    "프로그램이 입력을 읽지 않고 계속 실행 중입니다. 끝나지 않는 반복문이나 대기가"
    " 있는지 확인해주세요.",
    "The program keeps running, and reads nothing. Look for a loop or a wait that never"
    " ends.",
)
# This matches question marks, and UTF-8 that was read as cp949 or as Latin-1.
_GARBLED = r"\?\? \?\?|\ufffd|[\u4e00-\u9fff].*\?|\?.*[\u4e00-\u9fff]|\xeb.\xa4"


def at_start(first: Turn, dialogue: Dialogue, is_project: bool) -> Obstacle | None:
    """Return why the program takes no first answer, unless a rule can say why."""
    reply = first.reply
    is_garbled = re.search(_GARBLED, " ".join(reply.texts(LineKind.OTHER))[:1000])
    if is_garbled and not (reply.is_flood or reply.question):
        return (
            Obstacle("unreadable", _GARBLED_SOURCE) if is_project else _GARBLED_OUTPUT
        )
    if is_project or (reply.question and reply.is_waiting):
        return None
    if reply.is_flood:
        return _FLOODED
    if reply.ending is Ending.EXIT:
        return _ENDED_EARLY
    rest = dialogue.rest_after_hanging_up()
    if rest.question:
        return _BUFFERED
    # A program that greets, and reacts when its input closes, read without asking.
    was_reading = rest.kinds or rest.ending is Ending.EXIT
    return None if was_reading and LineKind.GREETING in reply.kinds else _SILENT


def of_project(game: Game) -> Obstacle | None:
    """Return what stopped a project, as its stand-in tells it."""
    reply, errors = game.last.reply, excerpts.lines_of(game.error_output)
    if obstacle := failure_to_load(game, errors):
        return obstacle
    if len(game.turns) > 1:
        return None
    output = " ".join(errors + reply.texts(LineKind.ERROR))
    signs = (language.signs_of_a_broken_runtime for language in LANGUAGES)
    obstacle, _ = first_match(output, signs)
    if obstacle:
        return obstacle
    if reply.timed_out:  # This is no failure, since the machine may just be slow.
        return _SILENT
    # To end or crash at the start, or to ask and then flood, is for a rule to judge.
    return _FLOODED if reply.is_flood and not reply.question else None


def of_memory(game: Game) -> Obstacle | None:
    """Return the memory limit, unless a bad answer has made the program reach it."""
    return _MEMORY_LIMIT if game.ran_out_of_memory and game.last.is_clean else None


def at_its_line(obstacle: Obstacle, trace: Callable[[], Trace]) -> Obstacle:
    """Add the line at which a program keeps running, where that is the obstacle."""
    if obstacle.id not in (_SILENT.id, _MEMORY_LIMIT.id):
        return obstacle
    seen = trace()
    if not (mark := seen.busy or seen.last(THREW)):
        return obstacle
    # The supplied generator may be running, but only because the learner's loop does.
    line = min(mark.stack, key=lambda line: "NumberGenerator" in line.file)
    remedy = STUCK if obstacle.id == "silent" else obstacle.remedy
    return obstacle._replace(remedy=LABELLED.format(line, remedy), line=line)


def of_command(game: Game) -> Obstacle | None:
    """Return what a command's last output shows to be wrong with the command itself."""
    last, reply = game.last, game.last.reply
    output = " ".join(
        [*(line.raw for line in reply.lines), excerpts.decode(game.error_output)]
    )
    # Under `gradle run`, the very first read finds the input already at its end.
    is_first_read = len(game.turns) == 2 or (
        len(game.turns) == 1 and reply.ending is Ending.EXIT
    )
    got_further = reply.input_closed or reply.question is LineKind.ASK_MOVE
    signs = filter(None, (language.sign_of_ended_input for language in LANGUAGES))
    has_no_input = any(sign in output for sign in signs)
    if is_first_read and last.is_clean and not got_further and has_no_input:
        return _NO_INPUT
    tables = (language.signs_of_a_wrong_command for language in LANGUAGES)
    obstacle, _ = first_match(output, tables)
    return obstacle


def with_output(obstacle: Obstacle, game: Game) -> Obstacle:
    """Add the game's last reply and its error output to an obstacle."""
    actual = excerpts.beginning(line.raw for line in game.last.reply.lines)
    stderr = obstacle.stderr or excerpts.end(excerpts.lines_of(game.error_output))
    return obstacle._replace(actual=actual, stderr=stderr)
