"""All that is particular to Java. What it shares with Kotlin is in `jvm`."""
