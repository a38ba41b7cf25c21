"""The stand-in for Python, which lets the checker see reads and set bridges.

Python imports any `sitecustomize` on its path before it runs a script, so the learner's
game starts just as it does under `python game.py`. This package runs on the project's
own Python, from 3.8, and imports nothing of the checker.

It loads only modules that Python itself has already loaded or has built in. Any other,
such as `types`, could take the place of a learner's file with the same name.
"""

from .start import install

install()
