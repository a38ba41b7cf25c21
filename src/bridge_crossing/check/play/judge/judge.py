"""Hears each game, and keeps what they all show."""

import os
from collections.abc import Iterable

from .. import rules
from ..rules import PlayRule
from ..talk.turn import Game
from .blame import blame
from .finding import Finding, Held, Observation, Symptom
from .games import before_flood, judge_game
from .notes import Difference, Sighting, differences
from .survey import Luck, Retries

_NATIVE_TO_WINDOWS = (Difference.CRLF, Difference.CP949)


class Judge:
    def __init__(self) -> None:
        self.games: list[Game] = []
        self.luck = Luck()
        self.sightings: dict[object, Sighting] = {}
        self._retries = Retries()
        self._held: set[PlayRule] = {rules.EXACT_TEXT}
        self._findings: list[Finding] = []

    def hear(self, game: Game) -> None:
        self.games.append(game)
        findings = self._sift(judge_game(game))
        self._findings += findings
        self._retries.add(before_flood(game))
        self.luck.add(before_flood(game))
        for sighting in differences(game, {finding.turn for finding in findings}):
            self.sightings.setdefault(sighting.subject, sighting)

    def failures(self) -> dict[PlayRule, Finding]:
        return blame(self._all_findings(), self.games) | self._inexact()

    def broken_rules(self) -> set[PlayRule]:
        """With good answers alone, and whether or not another fault explains it."""
        return {
            one.rule for one in self._all_findings() if not one.turn.due.bad_answers
        }

    def held_rules(self) -> set[PlayRule]:
        broken = self.broken_rules()
        return self._held - broken

    def _all_findings(self) -> list[Finding]:
        surveyed = self._sift([*self._retries.judge(), *self.luck.judge()])
        return self._findings + surveyed

    def _sift(self, observations: Iterable[Observation]) -> list[Finding]:
        """Note the rules that held, and return the findings."""
        observations = list(observations)
        self._held |= {one.rule for one in observations if isinstance(one, Held)}
        return [one for one in observations if isinstance(one, Finding)]

    def _inexact(self) -> dict[PlayRule, Finding]:
        rule = rules.EXACT_TEXT
        for difference, turn, _ in self.sightings.values():
            if os.name != "nt" or difference not in _NATIVE_TO_WINDOWS:
                return {rule: Finding(rule, turn, Symptom.WRONG, difference.value)}
        return {}
