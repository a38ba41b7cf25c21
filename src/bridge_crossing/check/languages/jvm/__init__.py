"""What Java and Kotlin share: the JDK, the build file, the build and the stand-in."""
