"""The one layer that knows about real terminals, pipes, files and keyboards.

Above it, an answer is a tidy string and a line of output is simply shown.
"""
