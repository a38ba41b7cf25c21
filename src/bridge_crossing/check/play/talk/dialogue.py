"""One game with a running program: an answer after each cue, and never ahead of it."""

from collections.abc import Callable

from ...process.process import Process
from ..contract import ERROR_PREFIX
from .cue import Cue
from .listener import Listener
from .patience import Patience
from .position import Position
from .reply import Ending, Reply
from .turn import Game, Turn


class PossiblePrompt(Exception):
    """A reply starts with text that may have been there before the answer."""


class Dialogue:
    def __init__(self, process: Process, patience: Patience, marked: bool) -> None:
        """`marked` says that a stand-in library marks each read in the output."""
        self._process = process
        self._patience = patience
        self._marked = marked
        self._listener = Listener(process, patience)

    def begin(self, given: str) -> Turn:
        start = Position(given=given)
        return Turn(start, "", self._listen(start, ""))

    def play(self, turn: Turn, player: Callable[[Turn], str]) -> Game:
        """Return this turn, and each that follows from it."""
        game = [turn]
        while turn.after:
            answer = player(turn)
            turn = Turn(turn.after, answer, self._reply_to(answer, turn))
            self._look_for_prompt(turn)
            game.append(turn)
        return game

    def hang_up(self, last: Reply) -> Reply:
        """Close the input, without which Node never exits, and hear the rest."""
        self._process.close_input()
        reply = last.then(self._listener.until_mark("exit"))
        reply.input_closed = True
        return reply

    def _reply_to(self, answer: str, last: Turn) -> Reply:
        assert last.after
        reply = self._exchange(answer, last.after)
        if _was_dropped(last, reply):
            self._patience.note_dropped_answer()
            reply = reply.then(self._exchange(answer, last.after))
        if reply.is_final and reply.ending is Ending.CUE:
            return self.hang_up(reply)
        return reply

    def _exchange(self, answer: str, position: Position) -> Reply:
        self._process.send(answer)
        return self._listen(position, answer)

    def _listen(self, position: Position, answer: str) -> Reply:
        cue = Cue(position, answer)
        if self._marked:
            return self._listener.until_mark(cue.context)
        return self._listener.until_cue(cue)

    def _look_for_prompt(self, turn: Turn) -> None:
        """Waiting for prompts takes time, so it starts only at a sign of one."""
        if self._marked or self._patience.waits_for_prompts or not turn.reply.lines:
            return
        first = turn.reply.lines[0].raw
        if first and not first.startswith(ERROR_PREFIX) and first not in turn.expected:
            self._patience.note_possible_prompt()
            raise PossiblePrompt


def _was_dropped(last: Turn, reply: Reply) -> bool:
    """Node drops an answer sent between an error and a question that comes late."""
    if not (last.due.just_refused and last.reply.has_lone_error):
        return False
    return reply.ending is Ending.CUE and reply.kinds == [last.due.stage.value]
