"""Whether the exercise would accept a project: its runtime, and its public tests.

A built project and the report on its play go in. That report comes out, with the
results of `required-runtime` and `public-tests` added.
"""

from .check import Acceptance as Acceptance
from .check import acceptance_rules as acceptance_rules
