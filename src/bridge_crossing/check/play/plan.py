"""Keeps track of the situations still to be played, and steers a game to them."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from .contract import TOO_LARGE, Position, Stage
from .reply import Ending
from .situations import BAD_ANSWER_GROUPS, Situation, SituationGroup
from .turn import Game, Turn, TurnKind

_MOST_ATTEMPTS = 60  # No situation needs this many.
_MOST_SINGLE_HANGS = 2  # After these, each hang bars all the steps that are like it.


class _Step(NamedTuple):
    """The facts of a turn that likely send a program down the same lines of code.

    A program that crashes at `R` after a fall in the upper lane of the first step will
    do so in every game, so each situation behind that step can be dropped.
    """

    start: Stage
    end: Stage
    is_on_last_step: bool = False
    follows_bad_answer: bool = False
    # A rough step leaves the rest out.
    answer: str = ""
    moves: int = 0
    bad_answers: int = 0
    length: int = 0
    fall_lane: str = ""
    attempts: int = 0


class Plan:
    """Wants each situation until a game reaches it, or a fault bars the way to it."""

    def __init__(self, situations: list[Situation]) -> None:
        self.situations = self.wanted = situations
        self._seen: set[Situation] = set()
        # These were seen only in a game that had had other bad answers before them.
        self._seen_after_bad_answers: set[Situation] = set()
        # At these questions, one bad answer makes the program refuse every later one.
        self._stuck_refusing = SituationGroup(0)
        self._hangs: set[object] = set()  # The program hung at these answers or steps.

    @property
    def groups_seen(self) -> SituationGroup:
        """The groups whose situations have all been seen."""
        groups = ~SituationGroup(0)
        for situation in set(self.situations) - self._seen:
            groups &= ~situation.group
        return groups

    def tick_off(self, game: Game, is_last_try: bool) -> None:
        """Take in a game that was played for the first wanted situation."""
        turns = (
            game.evidence if game.has_left_the_dialogue or game.obstacle else game.turns
        )
        aim, last = self.wanted[0], turns[-1]
        # A program that could not cross a long bridge once will not do so next time.
        done = {aim} if is_last_try or aim.group is SituationGroup.CROSSING else set()
        for situation, turn in reached(self.wanted, turns):
            if turn.due.bad_answers > situation.end.bad_answers:
                if _broke_off(turn):
                    continue  # Earlier bad answers may be to blame, so try it alone.
                self._seen_after_bad_answers.add(situation)
            done.add(situation)
            got_a_reply = turn.next_position or turn.reply.kinds
            is_telling = turn.reply.has_result if turn.is_ending else got_a_reply
            if is_telling and turn.reply.ending is not Ending.ABANDONED:
                self._seen.add(situation)
        wanted = [situation for situation in self.wanted if situation not in done]
        wanted += self._take_back_empty_refusals(last, aim)
        self.wanted = self._still_worth_trying(wanted, last, game)

    def _still_worth_trying(
        self, wanted: list[Situation], last: Turn, game: Game
    ) -> list[Situation]:
        """Drop the situations that this game has shown to be barred, or harmful."""
        if last.kind is TurnKind.START:
            return []  # The program does not even reach its first question.
        if last.due.is_contradicted and last.is_clean:
            # No retry can be steered on a bridge that changes between attempts.
            wanted = [situation for situation in wanted if situation.end.attempts == 1]
        if last.answer == "21" and not game.has_refused(last):
            # Such a program would fill the memory with a bridge of a huge length.
            wanted = [
                situation for situation in wanted if situation.script not in TOO_LARGE
            ]
        if not (_broke_off(last) or game.has_left_the_dialogue):
            return wanted
        dead_ends = self._dead_ends_at(last, game)
        return [situation for situation in wanted if not _passes(dead_ends, situation)]

    def _take_back_empty_refusals(self, last: Turn, aim: Situation) -> list[Situation]:
        """Return the bad answers to try again, because their refusal proved nothing.

        A program that keeps an error flag after `a` refuses `3.5` too, although it
        would have accepted `3.5` as a first answer.
        """
        asks_again = last.reply.question in (None, last.stage.question)
        if last.is_recovery and last.reply.has_error and asks_again:
            self._stuck_refusing |= BAD_ANSWER_GROUPS[last.stage]
        self._seen_after_bad_answers.discard(aim)
        unproven = [
            situation
            for situation in self.situations
            if situation in self._seen_after_bad_answers
            and situation.group in self._stuck_refusing
        ]
        self._seen_after_bad_answers.difference_update(unproven)
        self._seen.difference_update(unproven)
        return unproven

    def _dead_ends_at(self, last: Turn, game: Game) -> set[_Step]:
        """Return the steps that no later game need take, since this one broke off."""
        exact, rough = _steps(last.before, last.due)
        dead_ends = {exact}
        if last.reply.timed_out or last.reply.is_flood or game.ran_out_of_memory:
            self._hangs.add(last.answer if last.is_bad_answer else exact)
            if len(self._hangs) > _MOST_SINGLE_HANGS:
                dead_ends.add(rough)
        if last.kind is TurnKind.NO_MOVE:  # With no map, this may have been a fall.
            dead_ends.add(_steps(last.before, last.before.after(last.answer, True))[0])
        return dead_ends


class Player:
    """Heads for the first wanted situation that it can still reach, then crosses."""

    def __init__(self, wanted: list[Situation], guess: str, chance: Random) -> None:
        self._wanted, self._guess, self._chance = wanted, guess, chance

    def answer(self, last: Turn, here: Position) -> str:
        self._wanted = [
            situation for situation in self._wanted if not situation.is_reached_in(last)
        ]
        if here.is_contradicted or here.overrun or here.attempts > _MOST_ATTEMPTS:
            # Random moves tell a new bridge at each retry from a position left unreset.
            if here.stage is Stage.MOVE:
                return self._chance.choice("UD")
            return "R" if here.attempts < _MOST_ATTEMPTS and not here.overrun else "Q"
        likely_bridge = here.bridge + self._guess[len(here.bridge) :]
        safe_lane = likely_bridge[len(here.path) :][:1]
        for situation in self._wanted:
            if situation.is_open(here):
                return situation.answer_at(here, safe_lane)
        if here.stage is Stage.LENGTH:
            return str(len(self._guess))
        return "R" if here.stage is Stage.COMMAND else safe_lane


def reached(
    situations: list[Situation], turns: Sequence[Turn]
) -> list[tuple[Situation, Turn]]:
    """Return each situation that these turns reach, with the turn that reaches it."""
    length = turns[-1].due.length
    fitting = [
        situation for situation in situations if situation.end.length in (0, length)
    ]
    return [
        (situation, turn)
        for turn in turns
        for situation in fitting
        if situation.is_reached_in(turn)
    ]


def _broke_off(turn: Turn) -> bool:
    """Whether the game could not go on after this turn, although it was not over."""
    return not (turn.next_position or (turn.is_ending and turn.reply.is_final))


def _steps(before: Position, due: Position) -> tuple[_Step, _Step]:
    """Describe the step between two positions, exactly and roughly."""
    answered = _Step(
        before.stage,
        due.stage,
        answer="".join(due.answers[-1:]),
        moves=len(before.path),
        bad_answers=due.bad_answers,
    )
    if due.just_refused:  # A bad answer is handled alike on any bridge and attempt.
        return answered, _Step(before.stage, due.stage)
    rough = _Step(before.stage, due.stage, due.on_last_step, before.just_refused)
    exact = answered._replace(
        is_on_last_step=due.on_last_step,
        follows_bad_answer=before.just_refused,
        length=due.length,
        fall_lane=before.fall_lane,
        attempts=before.attempts,
    )
    return exact, rough


def _passes(steps: set[_Step], situation: Situation) -> bool:
    """Whether the way to a situation goes through any of these steps."""
    return any(steps.intersection(_steps(*pair)) for pair in pairwise(situation.route))
