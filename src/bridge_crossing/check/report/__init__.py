"""Shows a report to a person or to a program, and knows nothing of how one is made.

A `Report` goes in. Out comes text for a screen, a line of JSON, a row of a table or a
saved file.
"""
