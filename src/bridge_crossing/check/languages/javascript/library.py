"""The published versions of the exercise's JavaScript library, and their stand-in."""

import json
import re
import shutil
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from ...facts.records import words

LIBRARY = "@woowacourse/mission-utils"
_STAND_IN = Path(__file__).with_name("stand_in")
_IN_EVERY_VERSION = words("Console Random")
_METHODS = words("close readLineAsync")
# This finds a lower bound in a range, such as `>=1.0` or `^2.1.1`, but not `<3`.
_LOWER_BOUND = r"(?<!\S)(>(?!=))?[>=~^v]*(\d+(?:\.\d+){0,2})"

Version = tuple[int, ...]


class Library(NamedTuple):
    """One published version."""

    version: Version
    extras: Set[str]  # It has these exports and methods, which some other one lacks.

    @property
    def is_first(self) -> bool:
        """Whether this is library 1, which the exercise's own template has."""
        return self.version[0] == 1


PUBLISHED = [
    Library((1, 0, 6), words("close")),
    Library((1, 0, 7), words("close")),
    Library((2, 1, 1), words("readLineAsync MissionUtils")),
    Library((2, 2, 0), words("readLineAsync MissionUtils DateTimes")),
]


def lowest_allowed(version_range: str) -> Version | None:
    """Return an npm range's lowest version, or None if it has no number, as `*`."""
    lowest = []
    for choice in version_range.split("||"):
        # In `1 - 2` the second version is an upper bound, and `< 2` is `<2`.
        bounds = re.sub(r"(?<=[<>=]) +", "", choice.replace(" - ", " <"))
        versions: list[Version] = [(0,)] if "<" in bounds else []
        for is_above, number in re.findall(_LOWER_BOUND, bounds):
            *first, last = map(int, number.split("."))
            versions.append((*first, last + bool(is_above)))
        lowest += sorted(versions)[-1:]
    return min(lowest, default=None)


def published_from(lowest: Version) -> Library:
    allowed = (library for library in PUBLISHED if library.version >= lowest)
    return next(allowed, PUBLISHED[-1])


def install_stand_in(folder: Path, library: Library, filled_in: Set[str]) -> None:
    """Put in this folder a package that is like the real one, seen from outside.

    It also has what is `filled_in`, so that a game can be played past a known fault.
    """
    shutil.copytree(_STAND_IN, folder, copy_function=shutil.copyfile)
    extras = {"own": sorted(library.extras), "filledIn": sorted(filled_in)}
    (folder / "extras.json").write_text(json.dumps(extras))
    # Node finds only one name in library 1 for an ES module, and that one is undefined.
    names = {"MissionUtils"} if library.is_first else _IN_EVERY_VERSION | library.extras
    names = (names | filled_in) - _METHODS
    with (folder / "index.mjs").open("a") as module:
        module.write(f"export const {{ {', '.join(sorted(names))} }} = library;\n")
        module.write("export default library;\n" if library.is_first else "")
