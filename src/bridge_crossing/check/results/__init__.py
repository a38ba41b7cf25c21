"""What a check has found, as plain data, and which of it comes first."""
