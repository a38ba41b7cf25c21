"""Shows the findings to a person or to a program."""
