"""The command line of `bridge-crossing check`."""

from argparse import REMAINDER
from contextlib import suppress
from itertools import takewhile

from ..cli.parser import Parser
from ..terminal.console import Console
from ..terminal.endings import UsageError
from ..terminal.text import Text, translate
from .judging.ledger import Ledger
from .reporting.data import JsonReport
from .reporting.text import TextReport
from .verdict import EXIT_STATUSES, Settings, Verdict, check

_MANUAL = Text(
    """\
사용법: bridge-crossing check [--strict] [--json] [--timeout SECONDS]
                              [--lang ko|en] [--color WHEN] -- COMMAND...

직접 만든 다리 건너기 프로그램과 게임을 해보고, 어긴 규칙을 알려드립니다.
COMMAND는 셸을 거치지 않고 사용자님의 권한으로 여러 번 실행됩니다.
For English, add --lang en.

옵션:
  --strict           과제가 정하지 않은 차이도 실패로 처리합니다.
  --json             결과를 JSON 객체 하나로 출력합니다.
  --timeout SECONDS  응답 하나를 기다리는 시간입니다. 기본값은 10초입니다.
  --lang ko|en       보고서의 언어입니다. 기본값은 ko입니다.
  --color WHEN       auto, always, never 중 하나입니다. 기본값은 auto입니다.
  -h, --help         이 도움말을 보여줍니다.

예시:
  bridge-crossing check -- java -cp "$CLASSPATH" bridge.Application
  bridge-crossing check -- node src/App.js
  bridge-crossing check -- python game.py

종료 코드: 0 모두 통과, 1 실패한 규칙이 있음, 2 검사하지 못함""",
    """\
usage: bridge-crossing check [--strict] [--json] [--timeout SECONDS]
                             [--lang ko|en] [--color WHEN] -- COMMAND...

Play your own bridge-crossing program, and say which rule it breaks.
COMMAND runs several times, with your own rights and with no shell.

options:
  --strict           also fail differences that the exercise leaves open
  --json             print the report as one JSON object
  --timeout SECONDS  how long to wait for each reply (default: 10)
  --lang ko|en       the language of the report (default: ko)
  --color WHEN       auto, always or never (default: auto)
  -h, --help         show this help

examples:
  bridge-crossing check -- java -cp "$CLASSPATH" bridge.Application
  bridge-crossing check -- node src/App.js
  bridge-crossing check -- python game.py

exit status: 0 every rule passed, 1 a rule failed, 2 could not check""",
)
_NO_COMMAND = Text(
    "검사할 프로그램의 실행 명령을 -- 뒤에 적어주세요. (예: -- python game.py)",
    "Give the command that starts your program after --, as in: -- python game.py",
)
_BAD_TIMEOUT = Text(
    "--timeout에는 0보다 크고 86,400 이하인 초를 지정해주세요. (예: 10)",
    "--timeout takes seconds, above 0 and at most 86,400, such as 10.",
)
_LONGEST_TIMEOUT = 86_400


def check_with_options(argv: list[str], console: Console) -> int:
    try:
        return _run(argv, console)
    except UsageError as error:
        if "--json" in takewhile("--".__ne__, argv):
            report = JsonReport(console.language, Ledger())
            console.screen().show(report.of_usage_error(translate(error.cause, console.language)))
        raise


def _run(argv: list[str], console: Console) -> int:
    parser = _parser(console)
    options = parser.read(argv)
    if options.help:
        console.screen().show(_MANUAL)
        return 0
    settings = Settings(_command(parser), _timeout(parser))
    report = {True: _check_for_a_program, False: _check_for_a_person}[options.json]
    return EXIT_STATUSES[report(settings, Ledger(options.strict), console).name]


def _parser(console: Console) -> Parser:
    parser = Parser(console, _MANUAL)
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--timeout", default="10")
    parser.add_argument("command", nargs=REMAINDER)
    return parser


def _command(parser: Parser) -> list[str]:
    command: list[str] = parser.options.command
    if command[:1] == ["--"]:
        command = command[1:]
    if not command:
        raise parser.refusal(_NO_COMMAND)
    return command


def _timeout(parser: Parser) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(parser.options.timeout)) <= _LONGEST_TIMEOUT:
            return seconds
    raise parser.refusal(_BAD_TIMEOUT)


def _check_for_a_person(
    settings: Settings, ledger: Ledger, console: Console
) -> Verdict:
    report = TextReport(console.screen(), console.language, ledger)
    report.begin(settings.command)
    verdict = check(settings, ledger, report.announce)
    report.finish(verdict)
    return verdict


def _check_for_a_program(
    settings: Settings, ledger: Ledger, console: Console
) -> Verdict:
    verdict = check(settings, ledger, lambda settled: None)
    console.screen().show(JsonReport(console.language, ledger).of_verdict(verdict))
    return verdict
