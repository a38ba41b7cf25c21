"""A learner's folder: its files, and its scratch copy.

A folder and its sources go in. Out comes a `ScratchCopy`, in which the project can be
built and run without a change to the learner's own folder.
"""
