package camp.nextstep.edu.missionutils;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.NoSuchElementException;

/** Stands in for the exercise's Console. Programs rely on the exception at the end of input. */
public class Console {
    /** On JDK 16 or later, version 1.0.0 starts anew at each read, and drops what it had read ahead. */
    private static final boolean LOSES_INPUT = Boolean.getBoolean("standin.losesInput");

    private static InputStream source;
    private static BufferedReader input;

    private Console() {
    }

    public static String readLine() {
        String line = lineOrNull();
        if (line == null) {
            if (LOSES_INPUT) {
                standin.Marks.say("hint", "", "lost input");
            }
            throw new NoSuchElementException("No line found");
        }
        // A traced game shows what the program would do if == worked on its answers.
        return standin.Marks.TRACED == null ? line : line.intern();
    }

    /** Closes the input, as the library can from version 1.1. Before the first read, it does nothing. */
    public static void close() {
        try {
            if (source == System.in) {
                input.close();
            }
        } catch (IOException ignored) {
            // The input can no longer be read either way.
        }
    }

    /** Returns a reader of the current System.in, which each public test replaces. */
    private static BufferedReader input() {
        if (source != System.in || LOSES_INPUT) {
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
