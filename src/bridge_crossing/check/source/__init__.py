"""The exercise's design rules, which are read from the source without running it.

A project goes in, and the results of those rules come out. Each rule is a function
that asks the `Codebase`, which holds the facts of every file that parses.
"""

from .reader import SourceReader as SourceReader
