"""The options of `bridge-crossing check`."""

import os
from argparse import REMAINDER
from contextlib import suppress
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from ..check.process.program import find_executable
from ..check.text.excerpts import as_typed, escaped
from ..check.whole_check import Settings
from ..terminal.console import Console
from ..terminal.text import Text
from .check_paths import matches
from .parser import Parser

if TYPE_CHECKING:
    from ..check.report.handouts import Handouts

_MANUAL = Text(
    """\
사용법: bridge-crossing check [OPTIONS] [PATH...]
        bridge-crossing check [OPTIONS] [FOLDER] -- COMMAND...

직접 만든 다리 건너기 프로그램과 게임을 해보고 소스를 읽어서, 어긴 규칙을
알려드립니다. 프로그램은 이 컴퓨터에서 그대로 여러 번 실행됩니다.
For English, add --lang en.

옵션:
  --all               터미널에서도 한 화면이 아니라 전체 보고서를 보여줍니다.
  --only play|source  게임만 해보거나 소스만 읽습니다. source는 코드를 실행하지
                      않습니다.
  --strict            참고 사항도 실패로 처리합니다.
  --json              결과를 폴더마다 한 줄의 JSON으로 출력합니다.
  --out DIR           폴더별 보고서와 표를 텍스트 파일로 저장합니다.
  --timeout SECONDS   응답 하나를 기다리는 시간입니다. 기본값은 10초입니다.
  --lang ko|en        보고서의 언어입니다. 기본값은 ko입니다.
  --color WHEN        auto, always, never 중 하나입니다. 기본값은 auto입니다.
  -h, --help          이 도움말을 보여줍니다.

예시:
  bridge-crossing check                 현재 폴더 (Java, Kotlin, JavaScript, Python)
  bridge-crossing check game.py         Python 파일 하나
  bridge-crossing check submissions/*   여러 폴더
  bridge-crossing check -- ./game       그 밖의 언어

종료 코드: 0 모두 통과, 1 실패한 규칙이 있음, 2 검사하지 못함""",
    """\
usage: bridge-crossing check [OPTIONS] [PATH...]
       bridge-crossing check [OPTIONS] [FOLDER] -- COMMAND...

Play your own bridge-crossing program, read its source, and say which rule it
breaks. The program runs several times, with your own rights and with no shell.

options:
  --all               show the whole report in a terminal, and not one screen
  --only play|source  run one half; source runs none of the program's code
  --strict            also fail what is otherwise a note
  --json              print the report as JSON, one line a folder
  --out DIR           save each folder's report there, and the table
  --timeout SECONDS   how long to wait for each reply (default: 10)
  --lang ko|en        the language of the report (default: ko)
  --color WHEN        auto, always or never (default: auto)
  -h, --help          show this help

examples:
  bridge-crossing check                 this folder (Java, Kotlin, JavaScript, Python)
  bridge-crossing check game.py         one Python file
  bridge-crossing check submissions/*   many folders
  bridge-crossing check -- ./game       any other language

exit status: 0 every rule passed, 1 a rule failed, 2 could not check""",
)
_NO_COMMAND = Text(
    "검사할 프로그램의 실행 명령을 -- 뒤에 적어주세요. (예: -- python game.py)",
    "Give the command that starts your program after --, as in: -- python game.py",
)
_ONE_FOLDER = Text(
    "실행 명령과 함께 쓸 때는 폴더를 하나만 적어주세요.",
    "A command goes with one folder only.",
)
_NO_FOLDER = Text(
    "{}에는 실행 명령이 아니라 폴더를 적어주세요. 폴더 이름도 확인해주세요.",
    "{} is for folders, and runs no command. Check each folder's name.",
)
_BAD_OUT = Text(
    "--out에는 보고서를 저장할 폴더를 지정해주세요.",
    "--out takes the folder in which to save the reports.",
)
_UNWRITABLE_OUT = Text(
    "{!r} 폴더에 보고서를 저장할 수 없습니다({}). --out에 다른 폴더를 지정해주세요.",
    "No report can be saved in {!r} ({}). Give --out another folder.",
)
_NO_SUCH_PATH = Text(
    "그런 폴더나 파일이 없습니다: {!r}", "There is no such folder or file: {!r}"
)
_MAY_BE_A_COMMAND = Text(
    "{}. 실행 명령이라면 -- 뒤에 적어주세요:\n{}",
    "{}. If this is a command, put it after --:\n{}",
)
_BAD_HALF = Text(
    "--only에는 play, source 중 하나를 지정해주세요.",
    "--only takes one of: play, source.",
)
_BAD_TIMEOUT = Text(
    "--timeout에는 0보다 크고 86,400 이하인 초를 지정해주세요. (예: 10)",
    "--timeout takes seconds, above 0 and at most 86,400, such as 10.",
)
_LONGEST_TIMEOUT = 86_400


class Request(NamedTuple):
    folders: list[str]
    settings: Settings
    json: bool
    is_whole: bool  # The user has asked for the whole report.
    handouts: "Handouts | None"


def read_request(argv: list[str], console: Console) -> Request | None:
    """Read the command line. Return None if it asks only for the help."""
    parser = check_parser(console)
    folders, command = _subjects(parser, argv)
    options = parser.options
    if options.help:
        console.screen().show(_MANUAL)
        return None
    if "--" in argv and not command:
        raise parser.refusal(_NO_COMMAND)
    settings = Settings(command, _timeout(parser), options.strict, options.only)
    if options.only not in (None, "play", "source"):
        raise parser.refusal(_BAD_HALF)
    if command and len(folders) > 1:
        raise parser.refusal(_ONE_FOLDER)
    if not folders and (options.only == "source" or options.out is not None):
        raise parser.refusal(
            _NO_FOLDER.format("--only source" if options.out is None else "--out")
        )
    if options.out is None:
        return Request(folders, settings, options.json, options.all, None)
    from .check_out import objection_to, without_reports  # Only --out needs these.

    if objection := objection_to(options.out, folders, argv):
        raise parser.refusal(objection)
    folders = without_reports(folders, options.out)
    handouts = _handouts(parser, folders, console.language)
    return Request(folders, settings, options.json, options.all, handouts)


def check_parser(console: Console) -> Parser:
    parser = Parser(console, _MANUAL)
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--timeout", default="10")
    parser.add_argument("--only")
    parser.add_argument("--out")
    parser.add_argument("words", nargs=REMAINDER)
    return parser


def _subjects(parser: Parser, argv: list[str]) -> tuple[list[str], list[str]]:
    """Return the paths, which stand before `--`, and the command, which follows it."""
    head = list(takewhile("--".__ne__, argv))
    tail, words = argv[len(head) :], parser.read(head).words
    start = len(head) - len(words)
    as_a_command = ["bridge-crossing", "check", *argv[:start], "--", *argv[start:]]
    paths: list[str] = []
    while words:
        word, *words = words
        if not (found := matches(word)):
            cause = _NO_SUCH_PATH.format(word)
            has_arguments = words and not paths
            if not tail and (has_arguments or find_executable(argv[start])):
                cause = _MAY_BE_A_COMMAND.format(cause, escaped(as_typed(as_a_command)))
            raise parser.refusal(cause)
        paths += found
        if words and words[0].startswith("-"):  # Options may stand among the paths.
            words = parser.read(words).words
    return (paths, tail[1:]) if tail else (paths or ["."], [])


def _handouts(parser: Parser, folders: list[str], language: str) -> "Handouts":
    from ..check.report.handouts import Handouts  # Only --out needs it.

    out = parser.options.out
    if not out or os.path.isfile(out):
        raise parser.refusal(_BAD_OUT)
    try:
        return Handouts(out, folders, language)
    except OSError as error:
        raise parser.refusal(_UNWRITABLE_OUT.format(out, error.strerror)) from error


def _timeout(parser: Parser) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(parser.options.timeout)) <= _LONGEST_TIMEOUT:
            return seconds
    raise parser.refusal(_BAD_TIMEOUT)
