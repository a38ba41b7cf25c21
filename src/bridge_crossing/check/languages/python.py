"""Python, which has no template."""

import tokenize
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO

from ...terminal.text import Text
from ..process.program import Program
from ..results import Obstacle, Stopped
from ..workshop import Workshop
from . import Grammar, Language, names, words

_NEEDS_COMMAND = Obstacle(
    "needs-command",
    Text(
        "Python에는 정해진 시작 파일이 없어서 실행 명령이 필요합니다. 게임만 검사하려면"
        " bridge-crossing check -- python game.py, 소스까지 검사하려면"
        " bridge-crossing check . -- python game.py처럼 입력해주세요.",
        "Python has no template, so give the command that starts your game:"
        " bridge-crossing check -- python game.py to play it, or"
        " bridge-crossing check . -- python game.py to read its source too.",
    ),
)


class Python(Language):
    name = "Python"
    folder = ""
    suffixes = (".py",)
    signs = (["*.py", "*/*.py", "src/*/*.py"], [])
    noted_rules = {"no-else", "no-ternary"}
    absent_rules = {"no-exit", "library-use", "supplied-parts"}
    receivers = {"self", "cls"}
    reads = names("input stdin.read stdin.readline stdin.readlines sys.stdin")
    grammar = Grammar(
        "tree_sitter_python",
        functions={"function_definition"},
        lambdas={"lambda"},
        classes={"class_definition"},
        controls=words(
            "if_statement for_statement while_statement match_statement try_statement"
        ),
        doubtful_controls={"with_statement"},
        branches={"else", "elif", "match"},
        not_branching={"conditional_expression"},  # It has a rule of its own.
        ternaries={"conditional_expression"},
        imports={"import_statement", "import_from_statement"},
        assignments={"assignment"},
        bodies={":"},
        parameter_lists={"parameters", "lambda_parameters"},
        not_parameters={"positional_separator", "keyword_separator"},
        supertypes={"argument_list"},
    )

    def spellings(self, code: bytes) -> Iterator[bytes]:
        """Its grammar minds the indentation of a line inside brackets."""
        yield code
        lines, depth = code.split(b"\n"), 0
        with suppress(SyntaxError, tokenize.TokenError):
            for token in tokenize.generate_tokens(StringIO(code.decode()).readline):
                if token.type == tokenize.OP:
                    depth += (token.string in "([{") - (token.string in ")]}")
                elif token.type == tokenize.NL and depth:
                    lines[token.end[0]] = b" " * 80 + lines[token.end[0]]
            yield b"\n".join(lines)

    def build(self, workshop: Workshop) -> Program:
        raise Stopped(_NEEDS_COMMAND)
