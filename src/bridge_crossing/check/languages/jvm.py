"""What Java and Kotlin have in common: their folders, names and template."""

import os
import re
from pathlib import Path

from ..project.layout import Fit
from .grammar import names
from .language import Language
from .template import SHARED_PARTS, Part, Template


class JvmLanguage(Language):
    folder = "src/main"
    not_source = re.compile("$^")  # Gradle compiles every file, whatever it is called.
    exits = names("System.exit")
    exit_holders = {"getRuntime"}
    exception = "IllegalArgumentException"
    streams = names("System.in System.console")
    draws = names("Math.random")
    random_types = {"Random", "SecureRandom", "ThreadLocalRandom", "SplittableRandom"}

    def fit(self, root: Path) -> Fit:
        return Fit.CERTAIN if os.path.isdir(root / self.folder) else Fit.NONE


def template_in(path: str) -> Template:
    parts = [
        Part("Application", ("main",), must_stay=True, may_be_a_file=True),
        Part("BridgeNumberGenerator", ("generate",), must_stay=True),
        *SHARED_PARTS,
    ]
    return Template(parts, path, maker_parameters=1, maker_fields=1)
