"""Explains why a stand-in could not load a project, or found nothing to start."""

import re

from ...terminal.text import Text
from ..languages import LANGUAGES
from ..process.protocol import (
    BAD_SYNTAX,
    NO_ENTRY,
    NO_EXPORT,
    NO_FILE,
    NO_MODULE,
    NO_PLAY,
    NO_START,
    UNDECLARED,
    Mark,
)
from ..results.records import Obstacle, SourceLine
from ..text.excerpts import beginning, short
from .matching import first_match
from .turn import Game

_BAD_SYNTAX = Text(
    "{}: 문법 오류가 있습니다({}). 이 줄을 고친 뒤 다시 검사해주세요.",
    "{} has a syntax error ({}). Fix that line, and check again.",
)
_NO_MODULE = Text(
    "{}: 불러오는 모듈을 찾지 못했습니다({}). 이름을 바로잡거나, 프로젝트에"
    " 설치하거나, 쓰지 않는다면 그 줄을 지워주세요.",
    "{} imports a module that is not there ({}). Correct its name, install it for"
    " the project, or delete the line if nothing uses it.",
)
_NO_FILE = Text(
    "{}: 불러오는 파일이 그 자리에 없습니다({}). 경로와 이름을 바로잡아주세요.",
    "{} imports a file that is not there ({}). Correct its path and name.",
)
_NO_ENTRY = Text(
    "과제가 게임을 시작하는 곳({})을 찾지 못했습니다. 이름과 위치, 선언을 과제에서"
    " 제공한 대로 되돌려주세요.",
    "The place where the exercise starts the game ({}) is not there. Restore it as it"
    " was supplied, with its name, its place and its declaration.",
)
# A stand-in sends one of these marks when it finds nothing to start.
_UNSTARTED = {
    NO_ENTRY: _NO_ENTRY,
    NO_EXPORT: Text(
        "src/App.js가 App 클래스를 내보내지 않습니다. 파일 끝에 적어주세요: `{}`",
        "src/App.js does not export the class App. End the file with: `{}`",
    ),
    NO_PLAY: Text(
        "과제의 테스트는 App의 play()를 호출하는데 그 메서드가 없습니다. 게임을"
        " 시작하는 메서드의 이름을 play로 해주세요.",
        "The exercise's tests call App's play(), and App has none. Give that name to"
        " the method that starts the game.",
    ),
    NO_START: Text(
        "App에 play()도 run()도 없습니다. 게임을 시작하는 메서드의 이름을 둘 중 하나로"
        " 해주세요.",
        "App has neither play() nor run(). Give one of those names to the method that"
        " starts the game.",
    ),
}
# A stand-in sends one of these marks when a file cannot be loaded.
_UNLOADABLE = {
    BAD_SYNTAX: Obstacle("build-failed", _BAD_SYNTAX, is_fatal=True),
    NO_FILE: Obstacle("build-failed", _NO_FILE, is_fatal=True),
    NO_MODULE: Obstacle("missing-library", _NO_MODULE),
    UNDECLARED: Obstacle("missing-library", _NO_MODULE, is_fatal=True),
}


def failure_to_load(game: Game, errors: list[str]) -> Obstacle | None:
    """Return the obstacle that the last reply's marks tell of, if there is one."""
    reply = game.last.reply
    if entry := next(filter(None, map(reply.marked, _UNSTARTED)), None):
        remedy = _UNSTARTED[entry.word].format(entry.text)
        line = next(iter(entry.stack), None)
        return Obstacle("ended-early", remedy, line=line, is_fatal=True)
    if mark := next(filter(None, map(reply.marked, _UNLOADABLE)), None):
        obstacle = _of_unloadable_file(mark, errors)
        # The exercise's tests may never load a file that only a later step does.
        return obstacle._replace(is_fatal=False) if game.turns[1:] else obstacle
    return None


def _of_unloadable_file(mark: Mark, errors: list[str]) -> Obstacle:
    # A runtime may name the line only in its own report, as Node does for an ES module.
    in_report = re.findall(r"(\S+\.\w+):(\d+)", " ".join(beginning(errors)))
    lines = (SourceLine(file, int(number)) for file, number in in_report)
    line, message = next(iter(mark.stack or lines), None), short(mark.text)
    place, report = line or "src", "\n".join([mark.text, *errors, ""])
    # After a failed import, the error output adds only the runtime's own frames.
    obstacle = _UNLOADABLE[mark.word]._replace(line=line, stderr=[message])
    remedies = (language.remedies_for_loading for language in LANGUAGES)
    remedy, details = first_match(report, remedies)
    if remedy:
        return obstacle._replace(remedy=remedy.format(place, *map(short, details)))
    if mark.word == BAD_SYNTAX:
        slips = (language.slips_on_the_line_above for language in LANGUAGES)
        remedy, _ = first_match(report, slips)
        obstacle = obstacle._replace(stderr=[], may_start_above=bool(remedy))
    return obstacle._replace(remedy=(remedy or obstacle.remedy).format(place, message))
