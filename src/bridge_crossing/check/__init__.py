"""`bridge-crossing check`, which says which rule a learner's program breaks.

A folder or a command goes in, and a `Report` comes out. Start reading at
`whole_check.py`. The checker imports none of the game's rules or messages, so that it
can check our own game too.
"""
