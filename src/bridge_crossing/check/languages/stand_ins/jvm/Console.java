package camp.nextstep.edu.missionutils;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.NoSuchElementException;

/** Stands in for the exercise's Console. Programs rely on the exception at the end of input. */
public class Console {
    private static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    private Console() {
    }

    public static String readLine() {
        String line = lineOrNull();
        if (line == null) {
            throw new NoSuchElementException("No line found");
        }
        return line;
    }

    /** Later versions of the library have this. */
    public static void close() {
        try {
            INPUT.close();
        } catch (IOException ignored) {
            // It is closed either way.
        }
    }

    private static String lineOrNull() {
        try {
            return INPUT.readLine();
        } catch (IOException closed) {
            return null;
        }
    }
}
