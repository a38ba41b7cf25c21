"""The exercise's design rules, which are read from the source without running it.

A project goes in, and the results of those rules come out. `reader` parses each file
into a `SyntaxTree`. The rules in `shape` look at one tree. Those in `calls`, `parts`
and `throwing` look at the `Codebase`, which keeps an outline of every file.
"""

from .reader import SourceReader as SourceReader
