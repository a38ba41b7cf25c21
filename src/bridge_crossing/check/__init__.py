"""`bridge-crossing check`: plays someone else's program and says which rule it breaks.

It imports none of the game's rules or messages, so it can check the game too.
"""
