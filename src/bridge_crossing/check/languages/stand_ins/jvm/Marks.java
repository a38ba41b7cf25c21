package standin;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** What the stand-ins tell the checker, on standard output. */
public final class Marks {
    static final PrintStream SCREEN = inUtf8(FileDescriptor.out);

    public static void say(String word, String place, String text) {
        String line = text.substring(0, Math.min(text.length(), 300)).replace('\n', ' ').replace('\0', ' ');
        // Joined without +, which is slow to start.
        SCREEN.print(String.join("", "\0", word, "\t", place, "\t", line, "\0"));
        SCREEN.flush();
    }

    static void threw(String word, Throwable error) {
        while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        say(word, place(error), error.toString());
    }

    /** The innermost line of the learner's own. */
    static String place(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            String name = frame.getClassName();
            boolean isForeign = frame.getModuleName() != null || name.contains("PublicTestCalls");
            for (String owner : new String[] {"standin.", "camp.nextstep.", "kotlin.", "org.", "jdk."}) {
                isForeign |= name.startsWith(owner);
            }
            if (!isForeign && frame.getFileName() != null) {
                return String.join(":", frame.getFileName(), String.valueOf(frame.getLineNumber()));
            }
        }
        return "";
    }

    static PrintStream inUtf8(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
