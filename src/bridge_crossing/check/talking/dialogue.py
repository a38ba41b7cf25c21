"""One game with a running program: an answer after each cue, and never ahead of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..running.program import Program
from .cue import Cue
from .listener import Listener
from .patience import Patience
from .position import Position
from .reply import Ending, Reply
from .turn import Turn

Player = Callable[[Position], str | None]
"""Chooses the next answer, or None to leave the game there."""


class Dialogue:
    def __init__(self, program: Program, patience: Patience) -> None:
        self._program = program
        self._patience = patience
        self._listener = Listener(program, patience)

    def begin(self) -> Turn:
        return Turn(Position(), "", self._listener.until_cue(Cue(Position(), "")))

    def play(self, turn: Turn, player: Player) -> Iterator[Turn]:
        """Give this turn, and each that follows from it."""
        yield turn
        while turn.after and (answer := player(turn.after)) is not None:
            turn = Turn(turn.after, answer, self._reply_to(answer, turn))
            yield turn

    def hang_up(self) -> Reply:
        """Close the input, without which Node never exits, and hear the rest."""
        self._program.close_input()
        return replace(self._listener.until_exit(), input_closed=True)

    def _reply_to(self, answer: str, last: Turn) -> Reply:
        assert last.after
        reply = self._exchange(answer, last.after)
        if _was_dropped(last, reply):
            self._patience.note_dropped_answer()
            reply = _joined(reply, self._exchange(answer, last.after))
        if reply.is_final and reply.ending is Ending.CUE:
            return _joined(reply, self.hang_up())
        return reply

    def _exchange(self, answer: str, position: Position) -> Reply:
        self._program.send(answer)
        return self._listener.until_cue(Cue(position, answer))


def _was_dropped(last: Turn, reply: Reply) -> bool:
    """Node drops an answer sent between an error and a question that comes late."""
    answered_early = last.due.just_refused and last.reply.has_lone_error
    only_asked = reply.ending is Ending.CUE and reply.kinds == [last.due.cue]
    return answered_early and only_asked


def _joined(first: Reply, second: Reply) -> Reply:
    return replace(second, lines=first.lines + second.lines)
