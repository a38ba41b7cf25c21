"""Which situations are still to be played."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import pairwise

from .situation import Situation, Topic
from .talk.position import Position
from .talk.reply import Ending
from .talk.turn import Game, Scene, Turn


class Plan:
    """A situation stays wanted until a game reaches it, or a fault bars its route."""

    def __init__(self, situations: list[Situation]) -> None:
        self.situations = situations
        self.wanted = list(situations)
        self._seen: set[Situation] = set()
        self._dead_ends: set[Hashable] = set()
        self._hangs: Counter[Hashable] = Counter()

    def has_seen(self, topics: Topic) -> bool:
        return all(one in self._seen for one in self.situations if one.topic & topics)

    def tick_off(self, game: Game, played_for: Situation) -> None:
        for situation, turn in reached(self.wanted, game):
            self._tick(situation, turn)
        # Another try is no use on a bridge that was set, nor on a long one.
        if game[0].due.given or played_for.topic is Topic.CROSSING:
            self.drop(played_for)
        if _broke_off(game[-1]):
            self._bar(game[-1])
        self._spare_what_cannot_come(game[-1])

    def _bar(self, last: Turn) -> None:
        if last.reply.ending in (Ending.TIMEOUT, Ending.FLOOD):
            self._hangs[_ways(last.before, last.due)[1]] += 1
        self._dead_ends |= set(self._dead_ends_at(last))
        self.wanted = [one for one in self.wanted if not self._is_barred(one)]

    def _spare_what_cannot_come(self, last: Turn) -> None:
        if last.scene is Scene.START:
            self.wanted = []
        if last.due.contradicted and not last.due.bad_answers:
            self.wanted = [one for one in self.wanted if one.end.attempts == 1]

    def _tick(self, situation: Situation, turn: Turn) -> None:
        """If earlier bad answers may have stopped the game, try again without them."""
        if turn.due.bad_answers > situation.end.bad_answers and _broke_off(turn):
            return
        self.drop(situation)
        if _was_heard(turn):
            self._seen.add(situation)

    def drop(self, situation: Situation) -> None:
        self.wanted = [one for one in self.wanted if one is not situation]

    def _dead_ends_at(self, last: Turn) -> Iterator[Hashable]:
        exact, rough = _ways(last.before, last.due)
        yield exact
        if self._hangs[rough] > 1:  # Hangs take long, so the second bars all its like.
            yield rough
        if last.scene is Scene.NO_MOVE:  # It may have been a fall.
            yield _ways(last.before, last.before.after(last.answer, fell=True))[0]

    def _is_barred(self, situation: Situation) -> bool:
        ways = (way for pair in pairwise(situation.route) for way in _ways(*pair))
        return not self._dead_ends.isdisjoint(ways)


def reached(situations: list[Situation], game: Game) -> list[tuple[Situation, Turn]]:
    length = game[-1].due.length
    fitting = [one for one in situations if one.end.length in (0, length)]
    return [(one, turn) for turn in game for one in fitting if one.is_reached_in(turn)]


def _broke_off(turn: Turn) -> bool:
    ended = turn.scene in (Scene.WIN, Scene.QUIT) and turn.reply.is_final
    return not turn.after and not ended


def _was_heard(turn: Turn) -> bool:
    if turn.scene in (Scene.WIN, Scene.QUIT):
        return turn.reply.has_result
    return bool(turn.after or turn.reply.kinds)


def _ways(before: Position, due: Position) -> tuple[Hashable, Hashable]:
    """What turns share that a program would take exactly, or roughly, the same way."""
    if due.just_refused:
        exact = (before.stage, len(before.path), due.bad_answers, due.answers[-1])
        return exact, exact
    rough = (before.stage, due.stage, due.on_last_step, before.just_refused)
    place = (due.length, len(before.path), before.fall_lane)
    return (rough, place, before.attempts, due.bad_answers, due.answers[-1:]), rough
