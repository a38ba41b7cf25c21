"""All that is particular to Kotlin. What it shares with Java is in `jvm`."""
