"""A learner's folder: which project it holds, its files, and its scratch copy.

A path goes in. Out come a `Project`, which lists the files, and a `ScratchCopy`, in
which the project can be built and run without a change to the learner's own folder.
"""
