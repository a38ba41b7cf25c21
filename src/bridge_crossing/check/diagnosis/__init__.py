"""Says why a rule of play has failed, and where to look. No grade rests on any of it.

A report goes in, and comes out with each failure's cause and quoted lines. The modules
`accidents`, `awaiting`, `modules`, `draws` and `*causes` hold a `Diagnosis` for each
mistake, and choose one. Most of its finders are in `traced`, for what the trace saw,
and in `searches`, for guesses.
"""

from .code import Code as Code
from .diagnose import diagnosed as diagnosed
from .quotes import with_quotes as with_quotes
