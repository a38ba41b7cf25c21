"""Shows a Report to a person or to a program. It knows nothing of how one is made."""
