"""Plays game after game, until the plan has nothing left to see."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from random import Random

from ..excerpts import short
from ..process.process import Process, run_to_end
from ..process.program import MAKER_ONLY, NUMBERS, Program
from ..results import Evidence, Stopped
from . import obstacles
from .bridges import Bridges, GuessedBridges, SetBridges
from .contract import Position
from .cues import CuedDialogue, Patience, PossiblePrompt
from .dialogue import Deadlines, Dialogue, MarkedDialogue
from .judge import judge
from .judge.blame import intricacy
from .judge.compare import Finding
from .judge.explain import fault_of_maker
from .plan import Plan, Player, reached
from .situations import Situation, situations
from .turn import Game, Reply, Scene

_MOST_GAMES = 300  # The longest odds, 1 in 8, miss that often once in 10 ** 17.
_MOST_REPLAYS = 14  # For a shorter game that shows one failure.
_SPARE_NUMBERS = 401  # For a program that draws more than its bridge needs.
_NUMBER_OF_LANE = str.maketrans("UD", "10")

Progress = Callable[[int, int], None]
"""Is told how many things are done, and of how many."""


class Examiner:
    def __init__(self, program: Program, timeout: float) -> None:
        self.games: list[Game] = []
        self._program = program
        self._deadlines = Deadlines(timeout)
        self._talk: Callable[[Process, Deadlines], Dialogue]
        self._bridges: Bridges
        if program.has_stand_in:
            self._chance = Random(0)  # Every check of one project is the same.
            self._talk, self._bridges = MarkedDialogue, SetBridges(self._chance)
        else:
            self._chance = Random()
            self._talk = partial(CuedDialogue, patience=Patience())
            self._bridges = GuessedBridges(self._chance)

    def examine(self, progress: Progress) -> Plan:
        for length in (3, 4):
            plan = Plan(situations(length))
            while plan.wanted and self._may_go_on():
                total = len(plan.situations)
                progress(total - len(plan.wanted), total)
                game = self._play(plan.wanted)
                plan.tick_off(game, self._bridges.is_retry_useless)
            if not any(map(_refuses_three, self.games)):
                break
        return plan

    def shorten(self, finding: Finding, plan: Plan) -> Finding:
        """Replay the situations on the way to it, the latest first, each by itself."""
        way = reached(plan.situations, finding.game.way_to(finding.turn))
        passed = dict.fromkeys(situation for situation, _ in reversed(way))
        count = len(finding.turn.due.answers)
        shortcuts = [one for one in passed if len(one.end.answers) < count]
        for situation in shortcuts[:_MOST_REPLAYS]:
            if self._may_go_on():
                self._play([situation])
            best = judge(self.games, plan.topics_seen).failed.get(finding.rule, finding)
            if intricacy(best) < intricacy(finding):
                return best
        return finding

    def try_maker(self) -> Evidence | None:
        """The library's own numbers are the opposite, in case the maker draws those."""
        alone = self._program.given(MAKER_ONLY, "1").given(NUMBERS, "011")
        return fault_of_maker(run_to_end(Process(alone), self._deadlines.timeout))

    def _may_go_on(self) -> bool:
        return len(self.games) < _MOST_GAMES and not self._deadlines.exhausted

    def _play(self, wanted: list[Situation]) -> Game:
        given, guess = self._bridges.next_for(wanted[0])
        game = None
        while game is None:
            with suppress(PossiblePrompt):  # It is raised once in a check.
                game = self._game(given, Player(wanted, guess, self._chance))
        self.games.append(game)
        self._bridges = self._bridges.after(game)
        return game

    def _game(self, given: str, player: Player) -> Game:
        spare = f"{self._chance.getrandbits(_SPARE_NUMBERS):0{_SPARE_NUMBERS}b}"
        program = self._program.given(NUMBERS, given.translate(_NUMBER_OF_LANE) + spare)
        try:
            process = Process(program)
        except (OSError, ValueError) as error:
            reason = short(f"{program.command[0]}: {getattr(error, 'strerror', error)}")
            raise Stopped(obstacles.CANNOT_START._replace(stderr=[reason])) from error
        with closing(process):
            dialogue = self._talk(process, self._deadlines)
            turns = [first := dialogue.exchange(Position(given=given), "")]
            obstacle = obstacles.of_encoding(first.reply)
            if not obstacle and not first.after:
                hang_up = partial(dialogue.hang_up, Reply())
                obstacle = obstacles.at_start(
                    first.reply, hang_up, program.has_stand_in
                )
            while not obstacle and (here := turns[-1].after):
                turns.append(dialogue.exchange(here, player.answer(turns[-1], here)))
        game = Game(turns, process.error_output)
        if obstacle := obstacles.given_away_in(game) or obstacle:
            raise Stopped(obstacles.with_last_words(obstacle, game))
        return game


def _refuses_three(game: Game) -> bool:
    last = game.last
    return last.scene is Scene.LENGTH and last.due.answers == ("3",) and not last.after
