"""From finished games to findings. It is pure: no process, and no clock."""
