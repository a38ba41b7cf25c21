"""All that the checker knows about Java, Kotlin, JavaScript and Python.

A project's scratch copy goes in, and a `Build` comes out: a program that is ready to
play, with a stand-in in place of the exercise's library. Each language has a folder,
with a subclass of `Project`. The modules beside those folders say what it must provide.
"""

from .java.language import JavaProject
from .javascript.language import JavaScriptProject
from .kotlin.language import KotlinProject
from .project import Project
from .python.language import PythonProject

LANGUAGES: list[type[Project]] = [
    JavaProject,
    KotlinProject,
    JavaScriptProject,
    PythonProject,
]
