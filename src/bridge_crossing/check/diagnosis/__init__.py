"""Says why a rule has failed, and where to look. No grade rests on any of it.

The findings of play go in, and a report comes out. Start reading at `diagnose`. The
modules `accidents`, `awaiting`, `modules`, `draws` and `*causes` hold a `Diagnosis` for
each mistake, and choose one. Most of its finders are in `traced`, for what the trace
saw, and in `searches`, for guesses. A part that is missing gets a lesson instead, from
the table in `steps`.
"""

from .diagnose import Diagnoser as Diagnoser
