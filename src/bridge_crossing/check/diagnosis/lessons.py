"""Says what is left to do of a milestone, starting from what the learner has.

A step that is not written is given. One that is written, but that nothing calls, is
named by the learner's own function. Any other is left out.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import PurePosixPath

from ...terminal.text import Text
from ..facts.records import Call
from ..languages.vocabulary import Vocabulary
from ..play.contract import LineKind
from ..play.turn import Game
from ..process.protocol import DRAWS, READS
from ..results.records import Evidence, Milestone, Pointer, SourceLine
from ..text.excerpts import short_name
from .code import Body, Statement
from .pointers import first_two
from .record import Clues
from .steps import Event, Step, imports_of, steps_of
from .traced import outside_the_views

_STARTS = Text("프로그램이 시작하는 곳은 {}입니다.", "The program starts at {}.")
_GOT_THIS_FAR = Text("게임은 {}까지 실행되었습니다.", "The game got as far as {}.")
_UNCALLED = Text(
    "{0}에 {1} 코드가 있지만 아무 데서도 호출하지 않습니다. {2}에서 호출해주세요.",
    "{} has {}, but nothing calls it. Call it from {}.",
)
_UNCALLED_ABOVE = Text(
    "{0}에 {1} 코드가 있지만, 거기로 이어지는 {3} 함수를 아무 데서도 호출하지 않습니다."
    " 그 함수를 {2}에서 호출해주세요.",
    "{0} has {1}. It is reached from {3}, but nothing calls that. Call it from {2}.",
)
_UNREACHED = Text(
    "{0}에 {1} 코드가 있지만 게임이 그 코드까지 가지 않습니다. {2}에서 호출해주세요.",
    "{} has {}, but the game never gets there. Call it from {}.",
)
_UNREACHED_ABOVE = Text(
    "{0}에 {1} 코드가 있지만, 거기로 이어지는 {3} 함수까지 게임이 가지 않습니다. 그"
    " 함수를 {2}에서 호출해주세요.",
    "{0} has {1}. It is reached from {3}, but the game never gets there. Call that from"
    " {2}.",
)
_UNUSED = Text(
    "{0}에 {1} 내용이 있지만 아무 데서도 쓰지 않습니다. 뷰의 메서드에서 출력하고, 그"
    " 메서드를 {2}에서 호출해주세요.",
    "{} holds {}, but nothing uses it. Print it in a view's method, and call that from"
    " {}.",
)
_END_OF_THE_FILE = Text("파일의 끝", "the end of the file")
_CALLBACK = Text("답을 받는 콜백", "the callback that gets the answer")
_WITH_PIECES = Text("{} {}", "{} {}")


class Lesson:
    """The steps that one unfinished program still needs."""

    def __init__(self, clues: Clues, words: Vocabulary, games: Sequence[Game]) -> None:
        self._clues, self._code, self._seen = clues, clues.code, set(_events_in(games))
        self._words, self._main = words, words.main
        self._named: set[Body] = set()  # The lesson has said to call these functions.
        own = [
            statement
            for statement in self._code.statements
            if statement.body.file == clues.entry
        ]
        start = [statement for statement in own if statement.body.name == self._main]
        # A function that is only one call, such as a `greet`, is no place to go on.
        # Nor is the line that starts the program, as `new App().play()` does.
        running = [
            frame
            for frame in outside_the_views(clues)
            if frame.body.name or not self._main
        ]
        reached = [
            statement for statement in running if self._code.bodies[statement.body][2:]
        ] or running[-1:]
        # Python starts at the top of its file, and a new call goes at the end.
        self._place = (reached or (start if self._main else start[::-1]) or own)[:1]
        self._caption = _GOT_THIS_FAR if reached or not self._main else _STARTS

    def added_to(self, evidence: Evidence) -> Evidence:
        """Return the evidence with the steps, and the line at which to go on."""
        milestone, words = evidence.milestone, self._words
        # A game that stops at the length goes on with its bridge, if that is missing.
        if milestone is Milestone.MOVE and len(evidence.answers) == 1:
            draw, *_ = steps_of(Milestone.BRIDGE, words)
            milestone = Milestone.BRIDGE if self._is_missing(draw) else milestone
        steps = self._words_of(steps_of(milestone, words))
        place = [Pointer(self._caption, statement.line) for statement in self._place]
        # The cause has the better line, where the source leaves no step to take.
        own = evidence.where if not steps or milestone is Milestone.BAD_ANSWERS else []
        where = first_two([*own[:1], *place]) if not steps else own[:1] or place
        return evidence._replace(milestone=milestone, lesson=steps, where=where)

    def _words_of(self, steps: list[Step]) -> list[Text]:
        steps = [
            half
            for step in steps
            for half in (
                step.halves if step.halves and not self._is_missing(step) else [step]
            )
        ]
        missing = list(filter(self._is_missing, steps))
        after = list(filter(self._is_missing, chain(*(step.after for step in missing))))
        before = chain(*(step.before for step in missing))
        before_after = chain(*(step.before for step in after))
        pieces: dict[Text, list[str]] = {}
        for step in [*before, *steps, *before_after, *after]:
            for due in [step] if self._is_missing(step) else self._calls_for(step):
                # Steps with the same words join the last of them.
                pieces[due.words] = [*pieces.pop(due.words, []), due.piece]
        return [
            _WITH_PIECES.format(words, _joined(own)) if any(own) else words
            for words, own in pieces.items()
        ]

    def _is_missing(self, step: Step) -> bool:
        return step.event not in self._seen and not step.sign(self._code)

    def _calls_for(self, step: Step) -> list[Step]:
        """Say what to call, if no call leads from the start to a step's code."""
        if not step.role or step.event in self._seen:
            return []
        code, caller = self._code, self._caller_of(step)
        way = list(code.upstream_of(code.at[line] for line in step.sign(code)))
        functions = [statement for statement in way if statement.body.name]
        bodies = {function.body for function in functions}
        if any(map(self._is_a_start, way)) or bodies & self._named:
            return []
        if not functions:
            words = _UNUSED.format(self._shown(way[0]), step.role, caller)
            return [step._replace(words=words)]
        # Where the callers only call each other, the nearest of them is named.
        top = next(filter(self._is_uncalled, functions), functions[:2][-1])
        self._named.add(top.body)
        is_above = top.body != functions[0].body
        sentence = _UNCALLED_ABOVE if is_above else _UNCALLED
        if any(user.body != top.body for user in code.users_of(top)):
            sentence = _UNREACHED_ABOVE if is_above else _UNREACHED
        words = sentence.format(
            self._shown(functions[0]), step.role, caller, self._shown(top)
        )
        # App.js must load a view before it can call that view.
        view = code.files[top.body.file].stem
        is_in_app = all(place.body.file == self._clues.entry for place in self._place)
        imports = imports_of(self._words, view) if is_in_app else []
        return [step._replace(words=words), *filter(self._is_missing, imports)]

    def _is_uncalled(self, function: Statement) -> bool:
        """Whether nothing calls a function but the result, which draws the map too."""
        callers = (user.body.name for user in self._code.users_of(function))
        return all(name in ("printResult", "print_result") for name in callers)

    def _caller_of(self, step: Step) -> Text | str:
        """Return the place for a new call. What needs an answer goes in a callback."""
        calls_back = self._words.repeat and not self._words.awaits
        needs_the_answer = step.event not in (LineKind.GREETING, LineKind.ASK_LENGTH)
        if calls_back and needs_the_answer and self._clues.mark.word == READS:
            return _CALLBACK
        name = "".join(statement.body.name for statement in self._place)
        return f"`{short_name(name)}`" if name else _END_OF_THE_FILE

    def _is_a_start(self, statement: Statement) -> bool:
        """Whether a statement runs as the program starts, with no call of its own."""
        file, _, name = statement.body
        if name:
            return file == self._clues.entry and name in (self._main, "constructor")
        runs = file == self._clues.entry or not statement.assigned
        return runs and bool(statement.of(Call))

    def _shown(self, statement: Statement) -> str:
        """Return the name and the first line of a statement's function or constant."""
        body = statement.body
        name = body.title or min(statement.assigned, default="")
        file, number = (self._code.bodies[body][0] if body.name else statement).line
        return f"`{short_name(name)}` ({SourceLine(PurePosixPath(file).name, number)})"


def _events_in(games: Sequence[Game]) -> Iterator[Event]:
    for turn in (turn for game in games for turn in game.turns):
        yield turn.stage
        yield from turn.reply.kinds
        if turn.next_position or turn.reply.has_result:
            yield turn.kind
        if turn.reply.marked(DRAWS):
            yield DRAWS


def _joined(pieces: list[str]) -> str:
    """Join names with commas, and pieces of code with spaces."""
    return (" " if pieces[0].startswith("`") else ", ").join(dict.fromkeys(pieces))
