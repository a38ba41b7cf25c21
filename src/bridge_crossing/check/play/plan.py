"""Which situations are still to be played, and the answers that lead to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from .contract import LineKind, Position, Stage
from .situations import REFUSALS, Situation, SituationGroup
from .turn import TIMEOUTS, Ending, Game, Turn, TurnKind

_MOST_ATTEMPTS = 60  # All that a game can be asked to see takes fewer.


class _Way(NamedTuple):
    """What two turns share that a program would take the same way.

    With the first four fields alone, that is roughly the same way.
    """

    start: Stage
    end: Stage
    is_on_last_step: bool = False
    follows_refusal: bool = False
    length: int = 0
    step: int = 0
    fall_lane: str = ""
    attempts: int = 0
    bad_answers: int = 0
    answer: str | None = None


class Plan:
    """A situation stays wanted until a game reaches it, or a fault bars its route."""

    def __init__(self, situations: list[Situation]) -> None:
        self.situations = situations
        self.wanted = list(situations)
        self._seen: set[Situation] = set()
        self._after_others: set[Situation] = set()  # Seen after needless bad answers.
        self._deaf: set[Stage] = set()  # Where one bad answer has it refuse all.
        self._hung: Counter[_Way] = Counter()

    @property
    def topics_seen(self) -> SituationGroup:
        """Those whose situations were all seen."""
        topics = ~SituationGroup(0)
        for situation in set(self.situations) - self._seen:
            topics &= ~situation.group
        return topics

    def tick_off(self, game: Game, is_last_try: bool) -> None:
        """Take in a game that was played for the first wanted situation."""
        first, last = self.wanted[0], game.last
        # Another try is no use on a long bridge.
        done = (
            {first} if is_last_try or first.group is SituationGroup.CROSSING else set()
        )
        for situation, turn in reached(self.wanted, game.turns):
            # If earlier bad answers may have stopped the game, try again without them.
            if turn.due.bad_answers > situation.end.bad_answers:
                if _broke_off(turn):
                    continue
                self._after_others.add(situation)
            done.add(situation)
            is_end = turn.kind in (TurnKind.WIN, TurnKind.QUIT)
            if turn.reply.has_result if is_end else turn.after or turn.reply.kinds:
                self._seen.add(situation)
        wanted = [one for one in self.wanted if one not in done]
        wanted += self._refused_in_vain(last, but=first)
        if last.kind is TurnKind.START:
            wanted = []
        if last.due.contradicted and not last.due.bad_answers:
            wanted = [one for one in wanted if one.end.attempts == 1]
        if _broke_off(last):
            dead_ends = self._dead_ends_at(last)
            wanted = [one for one in wanted if dead_ends.isdisjoint(_ways_to(one))]
        self.wanted = wanted

    def _refused_in_vain(self, last: Turn, but: Situation) -> list[Situation]:
        """Take back the refusals that a program would have given to any answer."""
        asks_again = last.reply.question in (None, last.before.stage.value)
        is_refused = LineKind.ERROR in last.reply.kinds and asks_again
        if last.before.just_refused and not last.due.just_refused and is_refused:
            self._deaf.add(last.before.stage)
        topics = [REFUSALS[stage] for stage in self._deaf]
        doubtful = {one for one in self._after_others - {but} if one.group in topics}
        self._after_others -= {but, *doubtful}
        self._seen -= doubtful
        return [one for one in self.situations if one in doubtful]

    def _dead_ends_at(self, last: Turn) -> set[_Way]:
        exact, rough = _ways(last.before, last.due)
        dead_ends = {exact}
        if last.reply.ending in (*TIMEOUTS, Ending.FLOOD):
            self._hung[rough] += 1
        if self._hung[rough] > 1:  # Hangs take long, so the second bars all its like.
            dead_ends.add(rough)
        if last.kind is TurnKind.NO_MOVE:  # It may have been a fall.
            dead_ends.add(_ways(last.before, last.before.after(last.answer, True))[0])
        return dead_ends


class Player:
    """Heads for the first wanted situation that is still open, and then crosses."""

    def __init__(self, wanted: list[Situation], guess: str, chance: Random) -> None:
        self._wanted = wanted
        self._guess = guess
        self._chance = chance

    def answer(self, last: Turn, here: Position) -> str:
        self._wanted = [one for one in self._wanted if not one.is_reached_in(last)]
        if here.contradicted or here.overrun or here.attempts > _MOST_ATTEMPTS:
            # Random moves tell apart the faults that make a bridge seem to change.
            if here.stage is Stage.MOVE:
                return self._chance.choice("UD")
            return "R" if here.attempts < _MOST_ATTEMPTS and not here.overrun else "Q"
        step = len(here.path)
        safe = here.bridge[step : step + 1] or self._guess[step : step + 1]
        if situation := next((one for one in self._wanted if one.is_open(here)), None):
            return situation.answer_at(here, safe)
        if here.stage is Stage.LENGTH:
            return str(len(self._guess))
        return "R" if here.stage is Stage.COMMAND else safe


def reached(
    situations: list[Situation], turns: Sequence[Turn]
) -> list[tuple[Situation, Turn]]:
    fitting = [one for one in situations if one.end.length in (0, turns[-1].due.length)]
    return [(one, turn) for turn in turns for one in fitting if one.is_reached_in(turn)]


def _broke_off(turn: Turn) -> bool:
    ended = turn.kind in (TurnKind.WIN, TurnKind.QUIT) and turn.reply.is_final
    return not turn.after and not ended


def _ways(before: Position, due: Position) -> tuple[_Way, _Way]:
    """The exact way, and the rough one."""
    exact = _Way(
        before.stage,
        due.stage,
        step=len(before.path),
        bad_answers=due.bad_answers,
        answer=due.answers[-1] if due.answers else None,
    )
    if due.just_refused:
        return exact, exact
    rough = _Way(before.stage, due.stage, due.on_last_step, before.just_refused)
    exact = exact._replace(
        is_on_last_step=due.on_last_step,
        follows_refusal=before.just_refused,
        length=due.length,
        fall_lane=before.fall_lane,
        attempts=before.attempts,
    )
    return exact, rough


def _ways_to(situation: Situation) -> Iterator[_Way]:
    return (way for pair in pairwise(situation.route) for way in _ways(*pair))
