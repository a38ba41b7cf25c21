"""All that the checker knows about Java, Kotlin, JavaScript and Python.

A project's scratch copy goes in, and a `Build` comes out: a program that is ready to
play, with a stand-in in place of the exercise's library. Each language has a folder,
and the modules beside those folders say what a language must provide.
"""

from .java.language import Java
from .javascript.language import JavaScript
from .kotlin.language import Kotlin
from .python.language import Python

LANGUAGES = (Java(), Kotlin(), JavaScript(), Python())
LANGUAGE_BY_ID = {language.name.lower(): language for language in LANGUAGES}
