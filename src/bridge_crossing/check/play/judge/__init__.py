"""Judges the records of games. Nothing here starts a process or reads the clock.

Games go in. `compare` and `survey` make observations of them, `blame` keeps one fault
for each mistake, and `judgement` says which rules have passed.
"""
