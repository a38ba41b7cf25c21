package standin;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sends marks to the checker on standard output, as process/protocol.py describes. */
public final class Marks {
    static final PrintStream SCREEN = inUtf8(FileDescriptor.out);

    public static final String TRACED = System.getenv("BRIDGE_CROSSING_TRACED");
    private static final Set<String> TOLD = new HashSet<>(); // These were sent since the last read.

    /** Reports a caught exception. The checker adds a call of this to each of the learner's catch blocks. */
    public static void caught(Throwable error) {
        if (TRACED != null) {
            trace("caught", error.getStackTrace(), error.toString());
        }
    }

    static synchronized void trace(String word, StackTraceElement[] frames, String text) {
        if (TOLD.add(word + place(frames) + text)) {
            say(word, place(frames), text);
        }
    }

    static synchronized void reads() {
        TOLD.clear();
        say("reads", hereIfTraced(), "");
    }

    static String hereIfTraced() {
        return TRACED == null ? "" : place(new Throwable().getStackTrace());
    }

    public static void say(String word, String place, String text) {
        String line = text.substring(0, Math.min(text.length(), 300)).replace('\n', ' ').replace('\0', ' ');
        SCREEN.print("\0" + word + "\t" + place + "\t" + line + "\0");
        SCREEN.flush();
    }

    static void threw(Throwable error) {
        while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        say("threw", place(error.getStackTrace()), error.toString());
    }

    /** Returns FILE:LINE for the learner's own lines in a stack trace, with the innermost first. */
    static String place(StackTraceElement[] frames) {
        List<String> lines = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            String name = frame.getClassName();
            boolean isForeign = frame.getModuleName() != null || name.contains("PublicTestCalls");
            for (String owner : new String[] {"standin.", "camp.nextstep.", "kotlin.", "org.", "jdk."}) {
                isForeign |= name.startsWith(owner);
            }
            if (!isForeign && frame.getFileName() != null && lines.size() < 5) {
                String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
                String top = frame.getFileName().endsWith(".kt") ? "src/main/kotlin/" : "src/main/java/";
                String path = top + folder + frame.getFileName();
                String found = new File(path).exists() ? path : fileCalled(frame.getFileName(), "src/main");
                lines.add((found == null ? frame.getFileName() : found) + ":" + frame.getLineNumber());
            }
        }
        return String.join("\u001f", lines);
    }

    /** Looks for a source that is not in the folder of its package, and returns null if there is none. */
    private static String fileCalled(String name, String folder) {
        String[] entries = new File(folder).list();
        for (String entry : entries == null ? new String[0] : entries) {
            String path = String.join("/", folder, entry);
            String found = entry.equals(name) ? path : fileCalled(name, path);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static PrintStream inUtf8(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
