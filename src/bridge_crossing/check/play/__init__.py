"""The rules that show in play.

A program goes in, and a `Played` comes out, with a finding for each rule that fails.
The flow is one way: `plan` chooses what to try, `launcher` plays one game, `turn`
records it, and `judge/` compares the records with `contract`, the exercise's game.
"""

from .check import MOST_GAMES as MOST_GAMES
from .check import check_play as check_play
