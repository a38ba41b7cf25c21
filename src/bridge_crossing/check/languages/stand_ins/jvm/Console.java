package camp.nextstep.edu.missionutils;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.NoSuchElementException;

/** Stands in for the exercise's Console. Programs rely on the exception at the end of input. */
public class Console {
    private static InputStream source;
    private static BufferedReader input;

    private Console() {
    }

    public static String readLine() {
        String line = lineOrNull();
        if (line == null) {
            throw new NoSuchElementException("No line found");
        }
        return line;
    }

    /** Closes the input, as later versions of the library can. */
    public static void close() {
        try {
            input().close();
        } catch (IOException ignored) {
            // The input can no longer be read either way.
        }
    }

    /** Returns a reader of the current System.in, which each public test replaces. */
    private static BufferedReader input() {
        if (source != System.in) {
            source = System.in;
            input = new BufferedReader(new InputStreamReader(source));
        }
        return input;
    }

    private static String lineOrNull() {
        try {
            return input().readLine();
        } catch (IOException closed) {
            return null;
        }
    }
}
