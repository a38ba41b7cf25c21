"""What building a project gives."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..process.program import Program
from ..results.records import SourceFault
from .features import NewerFeature


class Build(NamedTuple):
    """A project that is ready to play, and what is known of it from building it."""

    program: Program
    tests: Program | None = None  # This does what the exercise's public tests do.
    test_order: Sequence[str] = ()  # The exercise's test runner goes in this order.
    test_seconds: int = 0  # The test runner's own time limits add up to this.
    test_compile_errors: Sequence[str] = ()
    runtime_faults: Sequence[SourceFault] = ()  # These break `required-runtime`.
    # These break that rule too, if the source has them.
    newer_features: Sequence[NewerFeature] = ()
    loaded_files: Sequence[Path] = ()  # The game's code is in these files.
    # With a file's name added, this command fails if that file has a syntax error. It
    # is empty where the build has compiled every file.
    syntax_check: Sequence[str] = ()
    # Whether the code has any means to touch a file. If not, games run side by side.
    may_touch_files: bool = True

    def in_restored_folder(self, restore: Callable[[], None]) -> "Build":
        """Return this build, with its folder restored before each game and test."""
        return self._replace(
            program=self.program._replace(restore_folder=restore),
            tests=self.tests and self.tests._replace(restore_folder=restore),
        )
