"""The examples in the READMEs and the manual are true."""

import doctest
import re
import subprocess
import sys

import pytest
from folders import marks_of
from running import PATIENCE, ROOT, environment, lines, posix_only, run

from bridge_crossing.check.languages import LANGUAGES
from bridge_crossing.check.play.rules import NEEDS as PLAY_RULES
from bridge_crossing.check.results.ids import RuleId
from bridge_crossing.check.source.rules import DESIGN_RULES

READMES = ["README.md", "README.ko.md"]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", READMES)
def test_the_short_game(name):
    example = r"```text\n\$ bridge-crossing (.*?)\n(.*?)```"
    options, dialogue = re.search(example, text_of(name), re.S).groups()
    typed = lines(*re.findall(r"^> (.*)$", dialogue, re.M))
    shown = re.sub(r"^> .*\n", "", dialogue, flags=re.M)
    assert run(*options.split(), typed=typed).out == shown


@pytest.mark.parametrize("name", [*READMES, "docs/library.md"])
def test_the_python_examples(name):
    results = doctest.testfile(
        str(ROOT / name), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, results.attempted) == (0, 6)


@posix_only
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("game.svg", []),
        pytest.param("check.svg", ["en"], marks=marks_of("javascript", ["javascript"])),
        pytest.param(
            "check.ko.svg", ["ko"], marks=marks_of("javascript", ["javascript"])
        ),
    ],
)
def test_a_picture_is_what_its_command_draws(name, arguments):
    command = [sys.executable, ROOT / "tools" / "picture.py", *arguments]
    drawn = subprocess.check_output(command, env=environment(), timeout=PATIENCE)
    assert drawn.decode() == text_of(f"docs/{name}")


def test_the_design_page_names_real_files():
    names = re.findall(r"`([\w/]+\.py)`", text_of("docs/design.md"))
    files = [path for top in ("src", "tests") for path in (ROOT / top).rglob("*.py")]
    missing = [name for name in names if not any(path.match(name) for path in files)]
    assert (len(names) > 20, missing) == (True, [])


@pytest.mark.parametrize(
    ("page", "language", "fail", "note"),
    [("checker.md", "en", "fail", "note"), ("checker.ko.md", "ko", "실패", "참고")],
)
def test_the_manual_has_every_rule_as_the_code_has_it(page, language, fail, note):
    def row(rule, *cells):
        sentence = getattr(rule.sentence, language)
        return f"| `{rule}` | {' | '.join([sentence, *cells])} |"

    def cells(rule):
        for language in LANGUAGES:
            mark = note if rule in language.noted_rules else fail
            yield "-" if rule in language.absent_rules else mark

    manual = text_of(f"docs/{page}")
    accepted = map(row, [RuleId.REQUIRED_RUNTIME, RuleId.PUBLIC_TESTS])
    for rows in (
        map(row, PLAY_RULES),
        accepted,
        (row(rule, *cells(rule)) for rule in DESIGN_RULES),
    ):
        assert "--- |\n" + "\n".join(rows) + "\n\n" in manual
