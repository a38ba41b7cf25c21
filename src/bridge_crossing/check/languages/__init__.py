"""All that the checker knows about Java, Kotlin, JavaScript and Python.

A project's scratch copy goes in, and a `Build` comes out: a program that is ready to
play, with a stand-in from `stand_ins/` in place of the exercise's library. Each
language also says how its projects are recognised, and what its parser calls things.
"""

from .java import Java
from .javascript import JavaScript
from .kotlin import Kotlin
from .python import Python

LANGUAGES = (Java(), Kotlin(), JavaScript(), Python())
LANGUAGE_BY_ID = {language.name.lower(): language for language in LANGUAGES}
