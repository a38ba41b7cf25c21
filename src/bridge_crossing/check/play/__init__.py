"""The rules that show in play.

A program goes in, and the results of those rules come out. The flow is one way: `plan`
chooses what to try, `launcher` plays one game, `turn` records it, and `judge/` compares
the records with `contract`, the game that the exercise asks for.
"""

from .check import MOST_GAMES as MOST_GAMES
from .check import check_play as check_play
