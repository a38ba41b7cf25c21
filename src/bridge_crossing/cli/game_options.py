"""The game's options."""

from contextlib import suppress

from ..game.bridge import Bridge, as_bridge
from ..terminal.console import Console
from ..terminal.text import Text
from .parser import Parser
from .setup import Setup
from .version import VERSION

_MANUAL = Text(
    """\
사용법: bridge-crossing [--bridge PATTERN | --seed N] [--lang ko|en]
                        [--color auto|always|never]
        bridge-crossing check [--help] [FOLDER...] [-- COMMAND...]

다리 건너기 게임입니다. 칸마다 위(U)와 아래(D) 중 한쪽만 안전합니다.
For English, add --lang en.

옵션:
  --bridge PATTERN  정해진 다리로 게임합니다. U와 D로 3~20자입니다.
  --seed N          같은 N(0 이상의 정수)이면 언제나 같은 다리가 나옵니다.
  --lang ko|en      언어입니다. 기본값은 ko입니다.
  --color WHEN      auto, always, never 중 하나입니다. 기본값은 auto입니다.
  --version         버전을 보여줍니다.
  -h, --help        이 도움말을 보여줍니다.

예시:
  bridge-crossing                무작위 다리 건너기
  bridge-crossing --seed 42      친구와 같은 다리 건너기
  bridge-crossing --bridge UDD   위, 아래, 아래가 안전한 다리 건너기
  bridge-crossing check --help   직접 만든 프로그램을 검사하는 방법 보기""",
    """\
usage: bridge-crossing [--bridge PATTERN | --seed N] [--lang ko|en]
                       [--color auto|always|never]
       bridge-crossing check [--help] [FOLDER...] [-- COMMAND...]

Cross a bridge on which each step has one safe panel, up (U) or down (D).

options:
  --bridge PATTERN  play this bridge: 3 to 20 letters, each U or D
  --seed N          the same N, a whole number from 0, gives the same bridge
  --lang ko|en      the language (default: ko)
  --color WHEN      auto, always or never (default: auto)
  --version         show the version
  -h, --help        show this help

examples:
  bridge-crossing --lang en                play a random bridge
  bridge-crossing --lang en --seed 42      play the same bridge as a friend
  bridge-crossing --lang en --bridge UDD   play the bridge up, down, down
  bridge-crossing check --lang en --help   see how to check your own program""",
)
_BOTH = Text(
    "--bridge와 --seed는 함께 쓸 수 없습니다. 하나만 지정해주세요.",
    "--bridge and --seed cannot be used together. Give one of them.",
)
_BAD_PATTERN = Text(
    "--bridge에는 대문자 U와 D만으로 3~20자를 지정해주세요. (예: UDD)",
    "--bridge takes 3 to 20 letters, each a capital U or D, such as UDD.",
)
_BAD_SEED = Text(
    "--seed에는 0 이상의 정수를 4,300자리 이내로 지정해주세요. (예: 42)",
    "--seed takes a whole number from 0, of at most 4,300 digits, such as 42.",
)


def read_setup(argv: list[str], console: Console) -> Setup | None:
    """None if there is no game to play, because the help or the version is shown."""
    parser = game_parser(console)
    options = parser.read(argv)
    if not (options.help or options.version):
        return _setup(parser)
    console.screen().show(_information(options.help))
    return None


def _information(wants_help: bool) -> Text | str:
    if wants_help:
        return _MANUAL
    return f"bridge-crossing {VERSION}"


def game_parser(console: Console) -> Parser:
    parser = Parser(console, _MANUAL)
    parser.add_argument("--bridge")
    parser.add_argument("--seed")
    parser.add_argument("--version", action="store_true")
    return parser


def _setup(parser: Parser) -> Setup:
    pattern, seed = parser.options.bridge, parser.options.seed
    if pattern is not None and seed is not None:
        raise parser.refusal(_BOTH)
    if pattern is not None:
        return Setup(fixed=_bridge(pattern, parser))
    if seed is not None:
        return Setup(seed=_seed(seed, parser))
    return Setup()


def _bridge(pattern: str, parser: Parser) -> Bridge:
    with suppress(ValueError):
        return as_bridge(pattern)
    raise parser.refusal(_BAD_PATTERN)


def _seed(digits: str, parser: Parser) -> int:
    if digits.isascii() and digits.isdigit():
        with suppress(ValueError):  # int() has a limit of 4,300 digits.
            return int(digits)
    raise parser.refusal(_BAD_SEED)
